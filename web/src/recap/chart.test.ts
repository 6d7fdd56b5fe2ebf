import { expect, test } from "vitest";
import { chartLines } from "./chart";

test("the leader comes first and ends at the top right", () => {
  const course = [
    { sun: 0, moon: 1 },
    { sun: 2, moon: 4 },
  ];
  expect(chartLines(course, 100, 40, 10).map(({ side, final, path }) => [side, final, path])).toEqual([
    ["moon", 4, "M0 30L100 0"],
    ["sun", 2, "M0 40L100 20"],
  ]);
});

test("labels of level scores stay apart and inside the box", () => {
  const labels = (score: number): number[] =>
    chartLines([{ a: score, b: score, c: score }], 100, 40, 10).map(({ labelY }) => labelY);
  expect(labels(5)).toEqual([0, 10, 20]);
  expect(labels(0)).toEqual([20, 30, 40]);
});

test("a game with no turns or no points still draws", () => {
  expect(chartLines([], 100, 40, 10)).toEqual([]);
  expect(chartLines([{ all: 0 }], 100, 40, 10)[0]?.path).toBe("M0 40");
});
