import { expect, test } from "vitest";
import { FACE, median, pointAt, positionAt, wedges } from "./geometry";

test("every position is found again from its point on the face", () => {
  for (let position = 0; position <= 1000; position++) expect(positionAt(...pointAt(position, FACE))).toBe(position);
});

test("a finger below the hub counts as at the nearer end", () => {
  expect([positionAt(-50, 20), positionAt(50, 20), positionAt(-50, 0), positionAt(50, 0)]).toEqual([0, 1000, 0, 1000]);
});

test("five wedges lie side by side around the target", () => {
  expect(wedges(500, 40).map(({ points, from, to }) => [points, from, to])).toEqual([
    [2, 400, 440],
    [3, 440, 480],
    [4, 480, 520],
    [3, 520, 560],
    [2, 560, 600],
  ]);
});

test("wedges are cut at the ends and never wrap", () => {
  expect(wedges(0, 40).map(({ points }) => points)).toEqual([4, 3, 2]);
  expect(wedges(0, 40)[0]).toEqual({ points: 4, from: 0, to: 20 });
  expect(wedges(1000, 40).at(-1)).toEqual({ points: 4, from: 980, to: 1000 });
});

test("the median sorts by number and splits an even count", () => {
  expect([median([1000, 90, 200]), median([100, 900, 200, 300]), median([])]).toEqual([200, 250, 500]);
});
