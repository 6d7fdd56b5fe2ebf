import { useEffect, useState } from "preact/hooks";
import { percent } from "../dial/geometry";
import { t } from "../i18n";
import { type Award, EVERYONE, type Reveal, type Story } from "../protocol";
import { colourOf } from "../room/Avatar";
import { nameOf, type PlayView, TEAMS, teamName } from "../room/reading";
import { act } from "../room/session";

/** Less than 1% of the dial. */
const SPOT_ON = 10;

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

export const turnOf = (story: Story, award: Award): Reveal | undefined =>
  story.turns.find(({ turn }) => turn === award.turn);

/** When a team shared the needle, a miss is the clue's and not one player's. */
export function awardTitle(view: PlayView, story: Story, award: Award): string {
  const shared = award.kind === "wildest_miss" && turnOf(story, award)?.dial !== null;
  return t(`award.${shared ? "wildest_clue" : award.kind}`, { name: nameOf(view, award.seat) });
}

export function awardText(story: Story, award: Award): string {
  const played = turnOf(story, award);
  const off = t(played ? "award.off" : "award.off_on_average", { percent: percent(award.distance) });
  const nearness = award.distance < SPOT_ON ? t("award.spot_on") : off;
  return played?.clue ? `${clueText(played)} · ${nearness}` : nearness;
}
