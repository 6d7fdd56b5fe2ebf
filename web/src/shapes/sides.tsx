/** A hidden needle for each player, or for each team. */

import { isShared, teamName, teamOf } from "../session/selectors";
import { Icon } from "../ui/Icon";
import { clueRow, dialled, pointsOf } from "./dialled";
import type { TurnShape } from "./shape";

export const sides: TurnShape = {
  ...dialled,
  sharedNeedle: () => null,

  /** The needle is that of the Psychic's team, or else this player's own. */
  guesses(view, { dials, team }) {
    const seat = isShared(view) ? undefined : view.you.seats[0]?.id;
    const side = team ?? (seat && view.game.teams.length ? teamOf(view, seat) : seat);
    const dots = Object.entries(dials).flatMap(([each, at]) => (each === side ? [] : [at]));
    return { needle: dials[side ?? ""] ?? null, dots };
  },

  Footnote: ({ view, turn }) =>
    view.game.teams.length ? (
      <small class="team-points">
        {view.game.teams.map(({ id }) => (
          <span key={id} class={id}>
            <Icon name={id} label={teamName(view, id)} />
            {turn.points[id] ?? 0}
          </span>
        ))}
      </small>
    ) : null,

  rows(view, turn) {
    const clue = clueRow(turn);
    const needles = Object.entries(turn.dials).map(([side, dial]) => ({
      ...clue,
      player: side,
      dial,
      points: turn.points[side] ?? 0,
      scorer: side,
    }));
    // Each team's points are on its needle's row.
    return [
      view.game.teams.length || !turn.psychic ? clue : { ...clue, points: pointsOf(turn), scorer: turn.psychic },
      ...needles,
    ];
  },
};
