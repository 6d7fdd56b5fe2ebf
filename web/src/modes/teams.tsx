import { t } from "../i18n";
import type { SeatView, Team } from "../protocol";
import { allHere, isMine, type PlayView, rival, TEAMS, teamName } from "../room/reading";
import type { ModeScreen } from ".";
import { cheer, Track } from "./parts";

const scoreOf = (view: PlayView, team: Team): number => view.game.standing.scores[team] ?? 0;

/** This device's player, if all its players are on that team and others are elsewhere. */
function ownSeatIn(view: PlayView, team: Team): SeatView | undefined {
  const mine = view.seats.filter(({ id }) => isMine(view, id));
  return !allHere(view) && mine.every((seat) => seat.team === team) ? mine[0] : undefined;
}

export const teams: ModeScreen = {
  Score: ({ view, standing }) => (
    <div class="scores">
      {TEAMS.map((team) => {
        const score = standing.scores[team] ?? 0;
        const { goal } = view.game.rules;
        const active = view.turn.team === team;
        return (
          <Track
            key={team}
            side={team}
            icon={team}
            label={teamName(team)}
            own={ownSeatIn(view, team)}
            value={score}
            filled={score}
            length={goal}
            active={active}
          />
        );
      })}
    </div>
  ),

  goal: (view) => view.game.rules.goal,

  spokenScore: (view) => TEAMS.map((team) => `${teamName(team)} ${scoreOf(view, team)}`).join(", "),

  verdict(_, { team, wedge_points: wedge, call, points }) {
    const active = team ?? "sun";
    const scored = t(wedge ? "reveal.team_scores" : "reveal.team_misses", {
      team: teamName(active),
      points: wedge ?? 0,
    });
    const luck = points[rival(active)] ? "won" : "lost";
    const key = wedge === 4 ? "reveal.call_void" : call ? (`reveal.call_${luck}_${call}` as const) : "reveal.call_none";
    return { title: `${cheer(wedge)}\n${scored}`, detail: t(key, { team: teamName(rival(active)) }) };
  },

  outcome(view) {
    const winner = TEAMS.find((team) => view.game.standing.winners.includes(team)) ?? "sun";
    return {
      title: t("outcome.team_wins", { team: teamName(winner) }),
      detail: t("outcome.team_score", { won: scoreOf(view, winner), lost: scoreOf(view, rival(winner)) }),
    };
  },
};
