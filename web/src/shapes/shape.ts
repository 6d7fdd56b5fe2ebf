import type { FunctionComponent } from "preact";
import type { Wedge } from "../dial/geometry";
import type { Reveal } from "../protocol";
import type { PlayView } from "../session/selectors";

/** A row of a saved table. Its people and teams are still ids. */
export interface Row {
  psychic: string | null;
  clue: string | null;
  target: number | null;
  /** The seat or team whose hidden needle this is. */
  player?: string;
  dial?: number | null;
  points?: number;
  call?: string | null;
  call_points?: number | null;
  /** Whose final score goes beside it. */
  scorer?: string;
}

/** All that differs between the shapes of a finished turn. */
export interface TurnShape {
  /** Its clues are shown as a list, which takes the room that a dial's controls would have. */
  listed: boolean;
  /** The one needle that everybody turned. */
  sharedNeedle(turn: Reveal): number | null;
  /** On a small dial: the one needle that stands for the turn on this device, and the others as dots. */
  guesses(view: PlayView, turn: Reveal): { needle: number | null; dots: number[] };
  targets(turn: Reveal): number[];
  wedges(turn: Reveal, width: number): Wedge[];
  clueText(turn: Reveal): string;
  /** The turn with no clue but that player's. */
  partOf(turn: Reveal, seat: string): Reveal;
  suspenseMs(turn: Reveal): number;
  suspenseText(): string;
  /** Its last line in a list of turns. */
  Footnote?: FunctionComponent<{ view: PlayView; turn: Reveal }>;
  rows(view: PlayView, turn: Reveal): Row[];
}
