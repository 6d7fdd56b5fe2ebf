/** The wedge's score. It repeats `rules/dial.py`, so that the offline page can play a puzzle without Python. */

export const WEDGE = 56;
export const BULLSEYE = 4;

/** A needle on a border takes the higher value. */
export function pointsFor(target: number, at: number): number {
  const wedges = (2 * Math.abs(at - target)) / WEDGE;
  return wedges <= 1 ? BULLSEYE : wedges <= 3 ? 3 : wedges <= 5 ? 2 : 0;
}

/** What needles that came back in a link score, round by round. */
export const scoreOfNeedles = (rounds: readonly { target: number }[], needles: readonly number[]): number =>
  rounds.reduce((sum, { target }, round) => sum + pointsFor(target, needles[round] ?? NaN), 0);

export const scoreOf = (guesses: readonly { points: number }[]): number =>
  guesses.reduce((sum, { points }) => sum + points, 0);
