import { expect, test, vi } from "vitest";

vi.mock("./session", () => ({}));
vi.mock("./newRoom", () => ({}));
const { withVisit } = await import("./visits");

const after = (...visits) =>
  visits.reduce((list, visit, playedAt) => withVisit(list, { ...visit, playedAt }), []).map(({ code }) => code);
const many = (start, facts) => Array.from({ length: 20 }, (_, number) => ({ code: start + number, ...facts }));

test("solo games take one place, after the rooms with other people", () => {
  const solos = many("S", { solo: true, unfinished: true });
  expect(after({ code: "FAMILY", unfinished: false }, ...solos)).toEqual(["FAMILY", "S19"]);
});

test("finished games do not push out an unfinished one", () => {
  const codes = after({ code: "FAMILY", unfinished: true }, ...many("G", { unfinished: false }));
  expect([codes.length, codes[0], codes.at(-1)]).toEqual([10, "G19", "FAMILY"]);
});

test("a room that was made for friends stays one while its host tries it with a computer", () => {
  expect(after({ code: "CLUB" }, { code: "CLUB", solo: true }, { code: "S", solo: true })).toEqual(["CLUB", "S"]);
});
