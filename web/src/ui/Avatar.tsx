import type { VNode } from "preact";
import type { SeatView } from "../protocol";
import { Icon } from "./Icon";

const COLOURS = ["#9fe3c4", "#ffb3c1", "#ffd98a", "#b5c4ff", "#e2b8ff", "#8fdcec", "#ffbf99", "#cfe88f"];

export const colourOf = (seat: string): string => COLOURS[Number(seat) % COLOURS.length] ?? "";

/** "Player 3" is told from "Player 4" by its number. */
export const initialOf = (name: string): string =>
  (/\s(\d{1,2})$/.exec(name)?.[1] ?? Array.from(name)[0] ?? "").toUpperCase();

export function Avatar({ seat }: { seat: SeatView }): VNode {
  return (
    <span class={seat.online ? "avatar" : "avatar away"} style={{ "--colour": colourOf(seat.id) }} aria-hidden="true">
      {seat.computer ? <Icon name="robot" /> : initialOf(seat.name)}
    </span>
  );
}
