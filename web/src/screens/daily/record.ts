/** The daily puzzles played on this device. Nothing of them is kept anywhere else. */

import { recallList, rememberList } from "../../net/lists";
import { DAILY_CLUES, type DailyAnswer } from "../../protocol";

const DAY_MS = 86_400_000;
export const MOST_POINTS = DAILY_CLUES * 4;
export const BANDS = [0, 4, 8, 12, 16];

export type Guess = DailyAnswer & { at: number };

export interface Go {
  day: string;
  language: string;
  guesses: Guess[];
}

const isGuess = (guess: Guess): boolean => [guess?.at, guess?.target, guess?.points].every(Number.isInteger);

const isFinished = ({ guesses }: Go): boolean => guesses.length >= DAILY_CLUES;

const goesStored = (): Go[] =>
  recallList<Go>(
    "daily",
    ({ day, language, guesses }) =>
      /^\d{4}-\d\d-\d\d$/.test(day) &&
      /^[a-z]{2,3}$/.test(language) &&
      Array.isArray(guesses) &&
      guesses.every(isGuess),
  );

/** One a day. A stored list can hold a go for each language, and then the first to be finished counts. */
export function goesPlayed(): Go[] {
  const byDay = new Map<string, Go>();
  for (const go of goesStored()) {
    const other = byDay.get(go.day);
    if (!other || !isFinished(other)) byDay.set(go.day, go);
  }
  return [...byDay.values()];
}

/** It stays in the language in which it began. */
export const goOn = (day: string, language: string): Go =>
  goesPlayed().find((go) => go.day === day) ?? { day, language, guesses: [] };

/** A go belongs to the day on which it began, so one that midnight cut short comes before a new one. */
export function goDue(day: string, language: string): Go {
  const fresh = goOn(day, language);
  const last = goOn(new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10), language);
  return !fresh.guesses.length && last.guesses.length && !isFinished(last) ? last : fresh;
}

/** If another tab has answered this clue meanwhile, or begun in another language, its go stands. */
export function withGuess({ day, language }: Go, index: number, guess: Guess): Go {
  const before = goOn(day, language);
  if (before.language !== language || before.guesses.length !== index) return before;
  const go = { day, language, guesses: [...before.guesses, guess] };
  rememberList("daily", [...goesStored().filter((other) => other.day !== day || other.language !== language), go]);
  return go;
}

/** By the player's own clock, so that the puzzle changes at their midnight. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const scoreOf = (guesses: readonly Guess[]): number => guesses.reduce((sum, { points }) => sum + points, 0);

/** How many days in a row, up to `day`, have a finished puzzle. */
export function streakOf(goes: readonly Go[], day: string): number {
  const days = new Set(goes.filter(isFinished).map((go) => Date.parse(go.day)));
  let streak = 0;
  while (days.has(Date.parse(day) - streak * DAY_MS)) streak++;
  return streak;
}

export const bandOf = (go: Go): number => BANDS.filter((least) => least <= scoreOf(go.guesses)).length - 1;

export const spreadOf = (goes: readonly Go[]): number[] =>
  BANDS.map((_, band) => goes.filter((go) => isFinished(go) && bandOf(go) === band).length);
