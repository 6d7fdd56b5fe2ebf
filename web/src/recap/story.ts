import { useEffect, useState } from "preact/hooks";
import { percent } from "../dial/geometry";
import { t } from "../i18n";
import { EVERYONE } from "../modes/parts";
import type { Award, Reveal, Story } from "../protocol";
import { nameOf, type PlayView, TEAMS, teamName } from "../room/reading";
import { act } from "../room/session";
import { colourOf } from "../ui/Avatar";

export function useStory({ game }: PlayView): Story | undefined {
  const [story, setStory] = useState<Story>();
  useEffect(() => {
    void act({ type: "recap" }).then((reply) => setStory(reply?.story ?? undefined));
  }, [game.id, game.played]);
  return story;
}

const TEAM_COLOURS: Record<string, string> = { sun: "#ffd36b", moon: "#9db4ff", [EVERYONE]: "#ffd36b" };

export const sideColour = (side: string): string => TEAM_COLOURS[side] ?? colourOf(side);

export function sideName(view: PlayView, side: string): string {
  const team = TEAMS.find((name) => name === side);
  return team ? teamName(team) : side === EVERYONE ? t("score.points") : nameOf(view, side);
}

/** What the Psychic's own side gained. */
export const pointsOf = (turn: Reveal): number => turn.points[turn.team ?? turn.psychic] ?? turn.points[EVERYONE] ?? 0;

export const clueText = (turn: Reveal): string => (turn.clue ? t("quoted", { text: turn.clue }) : t("recap.spoken"));

export function awardText(story: Story, { kind, turn, distance }: Award): string {
  const played = story.turns.find((candidate) => candidate.turn === turn);
  const off = t(kind === "in_tune" ? "award.off_on_average" : "award.off", { percent: percent(distance) });
  return played?.clue ? `${clueText(played)} · ${off}` : off;
}
