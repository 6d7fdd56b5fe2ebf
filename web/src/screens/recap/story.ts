import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Refusal } from "../../net/api";
import { type Award, EVERYONE, type Reveal, type SeatView, type Story, type TurnView, type View } from "../../protocol";
import { catchUp } from "../../session/leftBehind";
import { type PlayView, quoted, rankable, seatOf, sideName, teamWithId } from "../../session/selectors";
import { ask, isDisplay } from "../../session/session";
import { shapeOf } from "../../shapes";
import { type Look, paintOf } from "../../ui/Face";
import { FACE_COLOURS } from "../../ui/faces";
import { complain } from "../../ui/toasts";
import type { Line } from "./chart";
import { nearness, usualNearness } from "./nearness";

const NO_LOOK = -1;
const OVER: TurnView = {
  id: 0,
  phase: "over",
  step: "over",
  awaited: { seats: [], count: 0, offline: false, approval: false },
  stuck: false,
  psychic: null,
  team: null,
  spectrum: null,
  clue: null,
  needle: null,
  markers: {},
  leanings: {},
  call: null,
  committing: null,
  challenger: null,
  guessers: 0,
  locked_count: 0,
  locked_teams: [],
  holdouts: [],
  writers: [],
  waiting_clues: 0,
  next_psychic: null,
  line: [],
  moved: null,
};

/** Fetched again as the game goes on, when it leaves the table, and when words have to leave it. */
export function useStory(view: View, game: number): Story | undefined {
  const [story, setStory] = useState<Story>();
  const onTable = view.game?.id === game ? view.game : null;
  useEffect(() => {
    ask({ type: "recap", game }).then(
      (reply) => setStory(reply.story ?? undefined),
      (error) => {
        // A game may leave the table just as it is asked for. One with no turns is not kept.
        const justLeft = onTable && error instanceof Refusal && error.code === "unknown_game";
        if (isDisplay.peek()) catchUp();
        else if (!justLeft) complain(error);
      },
    );
  }, [game, onTable?.played, view.room.revision]);
  // The last clue can still be applauded, and every screen must agree on the awards.
  return story && onTable ? { ...story, awards: onTable.awards } : story;
}

/** The room as a story has it: its game, its teams and its people, whatever has happened since. */
export function asTold(view: View, { game, people }: Story): PlayView | undefined {
  if (!game) return undefined;
  const seats: SeatView[] = [];
  const departed: Record<string, string> = {};
  for (const [id, { name, team, computer, face, colour, played, presenter }] of Object.entries(people)) {
    if (played || (presenter && name)) {
      const look = { computer, face: face ?? NO_LOOK, colour: colour ?? NO_LOOK };
      const present = { online: true, host: false, waiting: false };
      seats.push({ id, name: name || t("someone"), team: team ?? "sun", presenter, ...look, ...present });
    } else if (name) departed[id] = name;
  }
  const you = { ...view.you, seats: view.you.seats.filter(({ id }) => people[id]?.played) };
  const room = { ...view.room, teams: game.teams };
  return { ...view, room, seats, you, game: { ...game, departed }, turn: OVER, reveal: null };
}

/** The last view of a game that this device did not see the end of. One that was cut short has no last reveal. */
export function asItEnded(last: View, story: Story): PlayView | undefined {
  const [told, reveal] = [asTold(last, story), story.turns[story.turns.length - 1]];
  if (!told || !reveal) return undefined;
  const { psychic, team, spectrum, clue, dial, call } = reveal;
  const line = reveal.line.map(({ seat, clue }, id) => ({ id, seat, text: clue }));
  const turn = { ...OVER, id: reveal.turn, psychic, team, spectrum, clue, call, line, needle: dial };
  const seats = told.you.seats.map((seat) => ({ ...seat, needle: reveal.dials[seat.id] ?? null }));
  return {
    ...told,
    turn,
    you: { ...told.you, seats },
    clock: null,
    wait: null,
    reveal: told.game.ended_early ? null : reveal,
  };
}

export const lookIn = (view: View, seat: string | null): Look => seatOf(view, seat) ?? { face: null, colour: null };

function sideColour(view: View, side: string): string {
  if (side === EVERYONE) return "var(--action)";
  return teamWithId(view, side) ? `var(--${side})` : paintOf(lookIn(view, side));
}

/** Those of a chart's lines that this device may see. Each has its side's colour, unless an earlier one has that. */
export function shownLines(view: PlayView, lines: readonly Line[]): (Line & { colour: string })[] {
  const ranked = rankable(view, view.game.standing.scores);
  const shown = lines.filter(({ side }) => side in ranked);
  const wanted = shown.map(({ side }) => sideColour(view, side));
  const spare = FACE_COLOURS.filter((colour) => !wanted.includes(colour));
  return shown.map((line, index) => {
    const own = sideColour(view, line.side);
    return { ...line, colour: wanted.indexOf(own) < index ? (spare.shift() ?? own) : own };
  });
}

export const chartName = (view: PlayView, side: string): string =>
  side === EVERYONE ? t("score.points") : sideName(view, side);

export function turnOf(story: Story, award: Award): Reveal | undefined {
  const turn = story.turns.find(({ turn }) => turn === award.turn);
  return turn && shapeOf(turn).partOf(turn, award.seat);
}

/** Unless the needle was their own, a miss is the clue's. */
export function awardTitle(view: PlayView, story: Story, award: Award): string {
  const shared = award.kind === "wildest_miss" && !(award.seat in (turnOf(story, award)?.dials ?? {}));
  return t(`award.${shared ? "wildest_clue" : award.kind}`, { name: sideName(view, award.seat) });
}

/** What it was won with. */
export function awardFeat({ kind, turn, distance, applause }: Award): string {
  if (kind === "applause") return t("award.applauded", { count: applause });
  return turn === null ? usualNearness(distance) : nearness(distance);
}

export function awardClue(story: Story, award: Award): string {
  const clue = turnOf(story, award)?.clue;
  return clue ? quoted(clue) : "";
}

export const awardText = (story: Story, award: Award): string =>
  [awardClue(story, award), awardFeat(award)].filter(Boolean).join(" · ");
