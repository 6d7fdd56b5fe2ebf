/** What the shapes with one clue and one target have in common. */

import { wedges } from "../dial/geometry";
import { t } from "../i18n";
import { EVERYONE, type Reveal, type View } from "../protocol";
import { quoted, seatOf } from "../session/selectors";
import type { Row, TurnShape } from "./shape";

export const SUSPENSE_MS = 1550;

/** What the Psychic's own side gained. */
export const pointsOf = (turn: Reveal): number =>
  turn.points[turn.team ?? turn.psychic ?? ""] ?? turn.points[EVERYONE] ?? 0;

/** A presenter's clue earns nothing, and a puzzle's is nobody's. */
export const earnsPoints = (view: View, { psychic, points }: Reveal): boolean =>
  psychic ? !seatOf(view, psychic)?.presenter : EVERYONE in points;

export const clueRow = ({ psychic, clue, target }: Reveal): Row => ({ psychic, clue, target });

export const dialled: Omit<TurnShape, "sharedNeedle" | "guesses" | "rows"> = {
  listed: false,
  targets: ({ target }) => [target ?? 0],
  wedges: ({ target }, width) => wedges(target ?? 0, width),
  clueText: ({ clue }) => (clue ? quoted(clue) : t("recap.spoken")),
  partOf: (turn) => turn,
  suspenseMs: () => SUSPENSE_MS,
  suspenseText: () => t("reveal.suspense"),
};
