import type { Story } from "../../protocol";

export interface Line {
  side: string;
  final: number;
  path: string;
  end: [number, number];
  /** Where its label goes, clear of the others. */
  labelY: number;
}

/** The score's course as one line a side, in a box whose origin is its top left corner and which has room for the goal. */
export function chartOf(
  course: Story["course"],
  goal: number | undefined,
  width: number,
  height: number,
  labelGap: number,
): { lines: Line[]; goalY: number } {
  const finals = Object.entries(course[course.length - 1] ?? {}).sort((a, b) => b[1] - a[1]);
  const top = Math.max(finals[0]?.[1] ?? 0, goal ?? 1);
  const yOf = (score = 0): number => height - (score / top) * height;
  let labelY = -labelGap;
  const lines = finals.map(([side, final], rank): Line => {
    const points = course.map((scores, turn): [number, number] => [
      (turn / Math.max(course.length - 1, 1)) * width,
      yOf(scores[side]),
    ]);
    const end = points[points.length - 1] ?? [0, 0];
    labelY = Math.min(Math.max(end[1], labelY + labelGap), height - (finals.length - 1 - rank) * labelGap);
    return { side, final, end, labelY, path: `M${points.map((point) => point.join(" ")).join("L")}` };
  });
  return { lines, goalY: yOf(goal) };
}
