/** One needle for all, and perhaps the other team's call. */

import { t } from "../i18n";
import { EVERYONE, type Reveal } from "../protocol";
import { otherTeam, type PlayView, teamName } from "../session/selectors";
import { clueRow, dialled, pointsOf } from "./dialled";
import type { TurnShape } from "./shape";

const callPoints = (view: PlayView, { team, points }: Reveal): number => points[otherTeam(view, team) ?? ""] ?? 0;

/** The other team's call of left or right, and what it won. */
export function callText(view: PlayView, turn: Reveal): string {
  if (!turn.call) return "";
  const team = teamName(view, otherTeam(view, turn.team));
  return `${t(`recap.call_${turn.call}`, { team })} +${callPoints(view, turn)}`;
}

export const shared: TurnShape = {
  ...dialled,
  sharedNeedle: ({ dial }) => dial,
  guesses: (_, { dial }) => ({ needle: dial, dots: [] }),
  Footnote: ({ view, turn }) => turn.call && <small>{callText(view, turn)}</small>,
  rows: (view, turn) => [
    {
      ...clueRow(turn),
      dial: turn.dial,
      points: pointsOf(turn),
      call: turn.call,
      call_points: turn.team && callPoints(view, turn),
      scorer: turn.team ?? EVERYONE,
    },
  ],
};
