/** The daily puzzle: five clues, and one go. It needs no room. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../i18n";
import { fetchJson, giveUpAfter, type Refusal } from "../../net/api";
import type { DailyAnswer, DailyGuess, Daily as Puzzle } from "../../protocol";
import { go as goTo } from "../../session/route";
import { Button } from "../../ui/Button";
import { complain, refusalText } from "../../ui/toasts";
import { Arriving } from "../room/Arriving";
import { Clue } from "./Clue";
import { datedTitle, useToday } from "./days";
import { type Go, goDue, goOn, today, withGuess } from "./record";
import { Summary } from "./Summary";

const ANSWER_MS = 8000;

function ask<Answer>({ language, day }: Go, request?: RequestInit): Promise<Answer> {
  return fetchJson(`api/daily/${language}/${day}`, { ...request, signal: giveUpAfter(ANSWER_MS) });
}

/** The server answers only for a date that it still is somewhere. */
const isTooOld = ({ day }: Go, { code }: Refusal): boolean => code === "unknown_day" && day !== today();

export function Daily(): VNode {
  const [opened, setOpened] = useState<{ go: Go; puzzle: Puzzle } | Error | null>(null);
  function open(go: Go): void {
    setOpened(null);
    ask<Puzzle>(go).then(
      (puzzle) => setOpened({ go: { ...go, language: puzzle.language }, puzzle }),
      (refusal: Refusal) => (isTooOld(go, refusal) ? openToday() : setOpened(refusal)),
    );
  }
  const openToday = (): void => open(goOn(today(), language()));
  const load = (): void => open(goDue(today(), language()));
  useEffect(load, []);

  if (!opened) return <Arriving />;
  if (!(opened instanceof Error)) return <Attempt begun={opened.go} puzzle={opened.puzzle} onOutdated={load} />;
  return (
    <main class="page">
      <div class="scroll">
        <div class="middle">
          <h1>{t("daily.title")}</h1>
          <p>{refusalText(opened)}</p>
          <Button look="main" onPress={load}>
            {t("ended.try_again")}
          </Button>
          <Button onPress={() => goTo("")}>{t("ended.home")}</Button>
        </div>
      </div>
    </main>
  );
}

function Attempt({ begun, puzzle, onOutdated }: { begun: Go; puzzle: Puzzle; onOutdated(): void }): VNode {
  const [go, setGo] = useState(begun);
  const [index, setIndex] = useState(go.guesses.length);
  const [locking, setLocking] = useState(false);
  const isPast = useToday() > go.day;
  const isUntouched = !go.guesses.length && !locking;
  useEffect(() => {
    if (isPast && isUntouched) onOutdated();
  }, [isPast, isUntouched]);

  async function lock(at: number): Promise<void> {
    setLocking(true);
    try {
      const body = JSON.stringify({ index, at } satisfies DailyGuess);
      const next = withGuess(go, index, { ...(await ask<DailyAnswer>(go, { method: "POST", body })), at });
      if (next.language === go.language) setGo(next);
      else onOutdated();
    } catch (refusal) {
      complain(refusal);
      if (isTooOld(go, refusal as Refusal)) onOutdated();
    }
    setLocking(false);
  }
  if (index >= puzzle.clues.length) return <Summary go={go} puzzle={puzzle} onToday={isPast ? onOutdated : null} />;
  return (
    <Clue
      puzzle={puzzle}
      name={isPast ? datedTitle(go.day) : t("daily.title")}
      index={index}
      guesses={go.guesses}
      locking={locking}
      onLock={lock}
      onNext={() => setIndex(index + 1)}
    />
  );
}
