import type { Story } from "../protocol";

export interface Line {
  side: string;
  final: number;
  path: string;
  end: [number, number];
  /** Where its label goes, clear of the others. */
  labelY: number;
}

/** The score's course as one line a side, in a box whose origin is its top left corner. */
export function chartLines(course: Story["course"], width: number, height: number, labelGap: number): Line[] {
  const finals = Object.entries(course.at(-1) ?? {}).sort((a, b) => b[1] - a[1]);
  const top = Math.max(finals[0]?.[1] ?? 0, 1);
  let labelY = -labelGap;
  return finals.map(([side, final], rank) => {
    const points = course.map((scores, turn): [number, number] => [
      (turn / Math.max(course.length - 1, 1)) * width,
      height - ((scores[side] ?? 0) / top) * height,
    ]);
    const end = points.at(-1) ?? [0, 0];
    labelY = Math.min(Math.max(end[1], labelY + labelGap), height - (finals.length - 1 - rank) * labelGap);
    return { side, final, end, labelY, path: `M${points.map((point) => point.join(" ")).join("L")}` };
  });
}
