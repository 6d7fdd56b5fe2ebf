import type { VNode } from "preact";

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** On a square of 48: the ground's colour, a filled shape, and lines over it. */
type Art = readonly [ground: string, shape: string, lines: string];

const FROM_A_FOLDER: Art = ["soft", "M8 14h11l4 4h17v18H8z", "M8 23h32"];
const COVERS: Record<string, Art> = {
  classic: ["action", "M7 33a17 17 0 0 1 34 0z", `M24 33l8-12M14 25l-2-2M22 20v-3${ring(24, 33, 2)}`],
  quirky: [
    "rose",
    `M12 35Q14 24 8 19q9-2 12 6q0-9 4-13q4 4 4 13q3-8 12-6q-6 5-4 16zM12 35h24v5H12z${ring(24, 9, 2.5)}`,
    "M7 23v.1M41 23v.1M19 31v.1M29 31v.1",
  ],
  firstwords: ["mint", "M8 10h32v23H23l-9 7v-7H8z", "M14 28l4.5-13 4.5 13M16 24h5M28 15v13h3a4 4 0 0 0 0-8h-3"],
  advanced: ["star", "M24 9l16 28H8z", `M16 29q8-8 16 0q-8 7-16 0${ring(24, 28.6, 0.8)}`],
  kids: ["cloud", "M29 7l11 11-6 13-16-2z", "M29 7l5 24M40 18L18 29q-9 1-6 6t-5 6"],
  work: ["moon", "M8 17h32v20H8z", "M19 17v-5h10v5M8 25q16 6 32 0M24 26v4"],
  film: ["comet", "M9 22h30v16H9zM9 22l-1-7 29-6 1 7z", "M15 14l4 6M23 12l4 6M31 10l4 6M15 30h12"],
  music: ["bolt", `${ring(15, 34, 5)}${ring(32, 31, 5)}M20 12l17-4v7l-17 4z`, "M20 34V19M37 31V15"],
  food: ["amber", "M8 25h32q-1 11-11 14H19Q9 36 8 25z", "M17 20q-3-3 0-6t0-5M24 20q-3-3 0-6t0-5M30 25l10-13"],
  sport: ["mint", "M15 9h18v11a9 9 0 0 1-18 0zM17 35h14v5H17z", "M15 12H9q0 10 7 11M33 12h6q0 10-7 11M24 29v6"],
  places: ["cloud", "M6 38l13-23 8 13 5-7 10 17z", `M14 24l5 3 4-5${ring(35, 12, 3)}`],
  school: ["bolt", "M20 9h8v11l10 16-2 3H12l-2-3 10-16z", "M17 9h14M14 30h20M21 35h.1M27 34h.1"],
  couples: ["rose", "M24 39C2 25 9 7 24 17 39 7 46 25 24 39z", "M19 23v1M29 23v1M20 29q4 3 8 0"],
  afterdark: ["violet", "M22 9a15 15 0 1 0 17 19A12 12 0 0 1 22 9z", "M14 26q2 2 4 0M19 33q3 2 6 0"],
  custom: ["mint", "M11 37l2-9L31 10l7 7-18 18z", "M27 14l7 7M13 28l7 7M26 39h12"],
};

export function Cover({ pack }: { pack: string }): VNode {
  const [ground, shape, lines] = COVERS[pack.split("-")[0] ?? ""] ?? FROM_A_FOLDER;
  return (
    <svg class="pack-cover" viewBox="0 0 48 48" aria-hidden="true" style={{ background: `var(--${ground})` }}>
      <path d={shape} />
      <path d={lines} fill="none" />
    </svg>
  );
}
