import { describe, expect, test } from "vitest";
import english from "./locales/en.json";

const catalogues = import.meta.glob("./locales/*.json", { eager: true, import: "default" });
const sources = Object.values(
  import.meta.glob(["../**/*.{ts,tsx}", "!../**/*.test.ts"], { eager: true, query: "?raw", import: "default" }),
).join("\n");

const forms = (message) => (typeof message === "string" ? [message] : Object.values(message));
const placeholders = (text) => [...new Set(text.match(/\{\w*\}/g))].sort();
const lines = (text) => text.split("\n").length;

test("there are seven languages", () => {
  expect(Object.keys(catalogues).map((path) => path.slice(10, -5))).toEqual(
    expect.arrayContaining(["de", "en", "es", "fr", "it", "pt", "zh"]),
  );
});

test("every message is used", () => {
  const built = [...sources.matchAll(/`([a-z]+\.[\w.]*)\$\{/g)].map(([, start]) => start);
  const unused = Object.keys(english).filter(
    (key) => !sources.includes(`"${key}"`) && !built.some((start) => key.startsWith(start)),
  );
  expect(unused).toEqual([]);
});

describe.each(Object.entries(catalogues))("%s", (path, catalogue) => {
  test("has the keys of the English catalogue", () => {
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(english).sort());
  });

  test("keeps every placeholder and line", () => {
    for (const [key, message] of Object.entries(catalogue)) {
      const original = forms(english[key]).at(-1);
      for (const form of forms(message)) {
        expect([key, placeholders(form), lines(form)]).toEqual([key, placeholders(original), lines(original)]);
        expect(form.trim(), key).not.toBe("");
      }
    }
  });

  test("has a form for each number that a game can reach", () => {
    const rules = new Intl.PluralRules(path.slice(10, -5));
    const needed = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))].sort();
    for (const [key, message] of Object.entries(catalogue)) {
      if (typeof english[key] === "string" && typeof message === "string") continue;
      expect([key, Object.keys(message).sort()]).toEqual([key, needed]);
    }
  });
});
