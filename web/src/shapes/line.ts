/** A clue from everybody, in the order that the group gave them. */

import { onDial } from "../dial/geometry";
import { t } from "../i18n";
import { EVERYONE, type Reveal } from "../protocol";
import type { TurnShape } from "./shape";

const THIN_WEDGE = 16;
const LONGEST_BEAT_MS = 1200;
const LONGEST_LINE_MS = 10_000;

/** The time between one target and the next. A long line goes faster. */
export const beatOf = ({ line }: Reveal): number => Math.min(LONGEST_BEAT_MS, LONGEST_LINE_MS / line.length);

export const line: TurnShape = {
  listed: true,
  sharedNeedle: () => null,
  guesses: () => ({ needle: null, dots: [] }),
  targets: ({ line }) => line.map(({ target }) => target),

  /** A thin one for each clue, drawn as a bullseye unless the clue was out of step. */
  wedges: ({ line }) =>
    line.map(({ target, scores }, place) => ({
      points: scores || !place ? 4 : 3,
      from: onDial(target - THIN_WEDGE),
      to: onDial(target + THIN_WEDGE),
    })),

  /** In their true order. */
  clueText: ({ line }) =>
    [...line]
      .sort((a, b) => a.target - b.target)
      .map(({ clue }) => clue)
      .join(" · "),

  partOf(turn, author) {
    const own = turn.line.filter(({ seat }) => seat === author);
    return { ...turn, line: own, clue: own[0]?.clue ?? "" };
  },

  suspenseMs: (turn) => (turn.line.length + 1) * beatOf(turn),
  suspenseText: () => t("line.suspense"),

  rows: (_, { line }) =>
    line.map(({ seat, clue, target, scores }) => ({
      psychic: seat,
      clue,
      target,
      points: Number(scores),
      scorer: EVERYONE,
    })),
};
