import type { Signal } from "@preact/signals";
import type { Handle } from "./Dial";

/** For a dial outside any game, whose needle goes wherever it is turned. */
export function toyHandle(needle: Signal<number>): Handle {
  const turn = (at: number): boolean => {
    needle.value = at;
    return true;
  };
  return { drag: turn, step: turn, release: () => undefined };
}
