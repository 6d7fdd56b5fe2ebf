/** One file for each shape that the server gives a finished turn, under the same name. */

import type { Reveal } from "../protocol";
import { line } from "./line";
import type { TurnShape } from "./shape";
import { shared } from "./shared";
import { sides } from "./sides";

const SHAPES: Record<Reveal["shape"], TurnShape> = { shared, sides, line };

export const shapeOf = (turn: Reveal): TurnShape => SHAPES[turn.shape];
