import { t } from "../i18n";
import { EVERYONE, type Reveal } from "../protocol";
import type { ModeScreen } from "../session/screens";
import { RoundTrack, Track } from "./parts";
import { outOfPossible, sync } from "./sync";

const isPerfect = ({ line, points }: Reveal): boolean => points[EVERYONE] === line.length - 1;

export const lineup: ModeScreen = {
  Score({ view, standing }) {
    const { turn, game } = view;
    const score = standing.scores[EVERYONE] ?? 0;
    const clues = turn.line.length || turn.writers.length;
    const length = game.rules.rounds * Math.max(clues - 1, 1);
    return (
      <div class="scores">
        <Track side={EVERYONE} label={t("score.points")} value={score} filled={score} length={length} />
        <RoundTrack view={view} />
      </div>
    );
  },

  spokenScore: outOfPossible,

  scoring: "first.scoring_lineup",

  verdict(view, reveal) {
    const score = reveal.points[EVERYONE] ?? 0;
    const cheer = isPerfect(reveal) ? "line.perfect" : 2 * score >= reveal.line.length - 1 ? "line.good" : "line.poor";
    const scored = score ? t("reveal.points", { count: score }) : t("reveal.no_points");
    return { title: `${t(cheer)}\n${scored}`, detail: outOfPossible(view) };
  },

  luck: (_, reveal) => (isPerfect(reveal) ? 4 : reveal.points[EVERYONE] ? 2 : 0),

  outcome: sync.outcome,
};
