/** The pieces that a dial is drawn from. */

import type { VNode } from "preact";
import { DIAL_END } from "../protocol";
import { colourOf, initialOf } from "../ui/Avatar";
import { degrees, FACE, median, pointAt, RIM, sector, spoke, wedges } from "./geometry";

export interface Pin {
  seat: string;
  name: string;
  at: number;
}

const TICKS = Array.from({ length: 41 }, (_, tick) => spoke(tick * 25, FACE + 7, FACE + (tick % 10 ? 13 : 17))).join(
  "",
);
const RIPPLES = [52, 76, 100, 124, 148]
  .map((radius) => `M${-radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0`)
  .join("");
const NEEDLES_NAMED = 12;
const BIN = 20;

export const Ticks = (): VNode => <path class="ticks" d={TICKS} />;

export function Cover(): VNode {
  return (
    <g class="cover">
      <path class="cover-face" d={sector(0, DIAL_END, FACE + 0.6)} />
      <path class="ripples" d={RIPPLES} />
    </g>
  );
}

export function Target({ at, width, hit }: { at: number; width: number; hit?: number | null }): VNode {
  const all = wedges(at, width);
  const under = all.filter(({ from, to }) => hit != null && from <= hit && hit <= to);
  const scored = under.sort((a, b) => b.points - a.points)[0];
  return (
    <g class="target">
      {all.map(({ points, from, to }) => (
        <g key={from} class={`wedge worth-${points}`}>
          <path d={sector(from, to)} />
          {to - from > width * 0.55 && (
            <text transform={`rotate(${degrees((from + to) / 2)})`} y={22 - FACE}>
              {points}
            </text>
          )}
        </g>
      ))}
      {scored && <path class="scored" d={sector(scored.from, scored.to)} />}
    </g>
  );
}

export function Marker({ pin }: { pin: Pin }): VNode {
  const [x, y] = pointAt(pin.at, RIM - 9);
  return (
    <g class="marker" style={{ transform: `translate(${x}px, ${y}px)`, "--colour": colourOf(pin.seat) }}>
      <circle r="14" />
      <text y="5.5">{initialOf(pin.name)}</text>
    </g>
  );
}

/** Everyone's needle and their median: one by one in a small room, and as a histogram in a large one. */
export function Needles({ pins }: { pins: readonly Pin[] }): VNode {
  const counts = new Map<number, number>();
  for (const { at } of pins) {
    const bin = Math.min(Math.floor(at / BIN) * BIN, DIAL_END - BIN);
    counts.set(bin, (counts.get(bin) ?? 0) + 1);
  }
  const tallest = Math.max(...counts.values());
  return (
    <g class="needles">
      {pins.length > NEEDLES_NAMED
        ? [...counts].map(([bin, count]) => (
            <path key={bin} class="bar" d={sector(bin + 1, bin + BIN - 1, 66 + (76 * count) / tallest, 60)} />
          ))
        : pins.map((pin) => (
            <g key={pin.seat}>
              <path class="thread" d={spoke(pin.at, 0, FACE - 34) + spoke(pin.at, FACE - 6, FACE + 4)} />
              <Marker pin={pin} />
            </g>
          ))}
      {pins.length > 1 && <path class="median" d={spoke(median(pins.map(({ at }) => at)), 28, FACE - 30)} />}
    </g>
  );
}
