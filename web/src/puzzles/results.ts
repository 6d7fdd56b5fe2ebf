/** On the offline page: the results that come back to an author as links. */

import type { GuesserResult } from "../protocol";
import { keepMade, lookOf, type MadePuzzle, MOST_RESULTS, madePuzzle } from "./device";
import type { Result } from "./puzzle";
import { scoreOfNeedles } from "./score";

type Receipt = "added" | "repeat" | "elsewhere" | "misfit" | "full" | "unkept";

/** A guesser's first result stands. */
export function receiveResult({ puzzle, guesser, name, face, needles }: Result): Receipt {
  const made = madePuzzle(puzzle);
  if (!made) return "elsewhere";
  if (made.results.some((result) => result.guesser === guesser)) return "repeat";
  if (needles.length !== made.rounds.length) return "misfit";
  if (made.results.length >= MOST_RESULTS) return "full";
  return keepMade({ ...made, results: [...made.results, { puzzle, guesser, name, face, needles }] })
    ? "added"
    : "unkept";
}

/** As a server gives them: best first, and a second Sam is Sam 2. */
export function rankedResults({ rounds, results }: MadePuzzle): GuesserResult[] {
  const namesakes = new Map<string, number>();
  const scored = results.map(({ name, face, needles }, index) => {
    const number = (namesakes.get(name) ?? 0) + 1;
    namesakes.set(name, number);
    const points = scoreOfNeedles(rounds, needles);
    const shown = number > 1 ? `${name} ${number}` : name;
    return { ...lookOf(face), id: index + 1, name: shown, points, guessed: needles.length, needles };
  });
  scored.sort((a, b) => b.points - a.points);
  return scored.map((each) => ({ ...each, place: scored.findIndex(({ points }) => points === each.points) + 1 }));
}
