import { expect, test, vi } from "vitest";

vi.stubGlobal("location", new URL("http://party.test/party/r/friday%20club"));
vi.stubGlobal("document", { baseURI: "http://party.test/party/" });
vi.stubGlobal("addEventListener", () => undefined);
const { place, typedCode } = await import("./route");

test.each([
  [" kqptm ", "KQPTM"],
  ["Friday  club", "FRIDAY-CLUB"],
  ["http://party.test/r/kqptm?from=chat#top", "KQPTM"],
  ["Join us: https://party.test/r/games/r/KQPTM/ tonight", "KQPTM"],
])("%s is read as %s", (typed, code) => {
  expect(typedCode(typed)).toBe(code);
});

test("an address under a sub-path names its room", () => {
  expect(place.value).toEqual({ code: "FRIDAY-CLUB" });
});
