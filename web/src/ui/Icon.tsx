import type { VNode } from "preact";

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const DRAWINGS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  onward: "M9 5l7 7-7 7",
  left: "M20 12H4m6-6l-6 6 6 6",
  right: "M4 12h16m-6-6l6 6-6 6",
  across: "M3 12h18M8 7l-5 5 5 5m8-10l5 5-5 5",
  chat: "M7 4h10a4 4 0 0 1 4 4v5a4 4 0 0 1-4 4h-5l-5 4v-4a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4z",
  help: `${ring(12, 12, 9.5)}M9.3 9.5a2.8 2.8 0 1 1 4 2.5q-1.3.7-1.3 2m0 3v.1`,
  bulb: "M9 17v-1.5a6.5 6.5 0 1 1 6 0V17zM10 21h4",
  eye: `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12z${ring(12, 12, 2.8)}`,
  shut: "M3 9q4 6 9 6t9-6M12 15v4M6.5 13l-2 3.5M17.5 13l2 3.5",
  keys: "M4 6h16l1 1v10l-1 1H4l-1-1V7zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  pin: `M12 22q-7-7-7-12a7 7 0 0 1 14 0q0 5-7 12z${ring(12, 10, 2)}`,
  sun: `${ring(12, 12, 4)}M12 2v2.5M12 19.5V22M2 12h2.5M19.5 12H22M5 5l1.7 1.7M17.3 17.3L19 19M5 19l1.7-1.7M17.3 6.7L19 5`,
  moon: "M10 3.5a8.8 8.8 0 1 0 10.5 10.5A8 8 0 0 1 10 3.5z",
  comet: `${ring(8, 16, 4.5)}M9 8l5-5M13.5 10.5L21 3M16 15l5-5`,
  cloud: "M7 19a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 1 4 4 0 0 1-.5 8z",
  bolt: "M13.5 2.5L5 13.5h6l-1 8 9-11.5h-6.5z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  grip: "M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1",
  smile: `${ring(12, 12, 9.5)}M9 9.5v.5M15 9.5v.5M8 14q4 5 8 0`,
  pen: "M4 20l1-5L16 4l4 4L9 19z",
  robot: "M6 8h12l2 2v8l-2 2H6l-2-2v-8zM12 8V4M9 13v2M15 13v2",
  phone: "M8 2.5h8l1.5 1.5v16L16 21.5H8L6.5 20V4zM11 18h2",
  phones: "M3.5 7h6l1 1v11l-1 1h-6l-1-1V8zM14.5 4h6l1 1v11l-1 1h-6l-1-1V5z",
  tv: "M3.5 4.5h17l1 1v10l-1 1h-17l-1-1v-10zM8 20.5h8",
  shuffle: "M3 7h3q3 0 5 5t5 5h5M3 17h3q3 0 5-5t5-5h5m-3-3l3 3-3 3m0 4l3 3-3 3",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  cards: "M9 3h10l1 1v12l-1 1H9l-1-1V4zM4 8v11l2 2h9",
  sliders: `M3 7h10m5 0h3M3 17h3m5 0h10${ring(15.5, 7, 2.5)}${ring(8.5, 17, 2.5)}`,
  save: "M12 3v12m-5-5l5 5 5-5M4 20h16",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  miss: "M3 19q2-14 9-14 5 0 5 4t-4 4q-3 0-2-3 2-5 10 8",
  wave: "M2 12q2.5-12 5 0t5 0 5 0 5 0",
  back: "M15 5l-7 7 7 7",
  ban: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M5.8 5.8l12.4 12.4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
};

export type IconName = keyof typeof DRAWINGS;

export function Icon({ name, label }: { name: IconName; label?: string }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={DRAWINGS[name]} />
    </svg>
  );
}
