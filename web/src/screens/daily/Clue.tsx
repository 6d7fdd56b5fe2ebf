import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Dial } from "../../dial/Dial";
import { SpectrumCard } from "../../dial/SpectrumCard";
import { toyHandle } from "../../dial/toy";
import { t } from "../../i18n";
import { groupVerdict, Track } from "../../modes/parts";
import { type Daily, type DailyClue, DIAL_END, EVERYONE } from "../../protocol";
import { go } from "../../session/route";
import { quoted } from "../../session/selectors";
import { showSheet } from "../../session/sheets";
import { Button } from "../../ui/Button";
import { confetti } from "../../ui/celebration";
import { Fit } from "../../ui/Fit";
import { calm } from "../../ui/media";
import { play } from "../../ui/sound";
import { Tray } from "../../ui/Tray";
import { Toasts } from "../../ui/toasts";
import { Controls } from "../play/Controls";
import { type Guess, MOST_POINTS, scoreOf } from "./record";
import "../../modes/score.css";
import "../parts/room.css";
import "../play/play.css";
import "../play/controls.css";
import "../play/layouts.css";
import "../play/scrolling.css";

const SWEEP_MS = 1500;

interface Props {
  puzzle: Daily;
  name: string;
  index: number;
  guesses: readonly Guess[];
  /** The answer has been asked for. */
  locking: boolean;
  onLock(at: number): Promise<void>;
  onNext(): void;
}

/** Whether the screen has swept open on the guess. */
function useShown(guess: Guess | undefined): boolean {
  const [shown, setShown] = useState<Guess>();
  useEffect(() => {
    if (!guess) return;
    if (!calm.peek()) play("suspense");
    const timer = setTimeout(
      () => {
        setShown(guess);
        play(guess.points === 4 ? "bullseye" : guess.points ? "hit" : "miss");
        if (guess.points === 4) confetti();
      },
      calm.peek() ? 0 : SWEEP_MS,
    );
    return () => clearTimeout(timer);
  }, [guess]);
  return Boolean(guess) && shown === guess;
}

export function Clue({ puzzle, name, index, guesses, locking, onLock, onNext }: Props): VNode {
  const { spectrum, clue } = puzzle.clues[index] as DailyClue;
  const [guess, count] = [guesses[index], puzzle.clues.length];
  const needle = useSignal(DIAL_END / 2);
  useLayoutEffect(() => {
    needle.value = guess?.at ?? DIAL_END / 2;
  }, [guess, index]);
  const shown = useShown(guess);
  const score = scoreOf(guesses.slice(0, index + Number(shown)));
  const verdict = guess && (shown ? groupVerdict(guess.points, guess.points) : t("reveal.suspense"));
  const [kicker, title] = verdict ? [quoted(clue), verdict] : [name, quoted(clue)];
  return (
    <div class="frame">
      <div class="play daily">
        <header class="top-bar">
          <Button look="quiet" icon="close" label={t("ended.home")} onPress={() => go("")} />
          <div class="scores">
            <Track side={EVERYONE} label={t("score.points")} value={score} filled={score} length={MOST_POINTS} />
            <Track
              side="count"
              label={t("score.clue")}
              value={`${index + 1}/${count}`}
              filled={index + 1}
              length={count}
            />
          </div>
          <Button look="quiet" icon="help" label={t("how.title")} onPress={() => showSheet({ name: "howToPlay" })} />
        </header>
        <main>
          <Fit class="headline" text={kicker + title}>
            <p>{kicker}</p>
            <h1 key={title}>{title}</h1>
          </Fit>
          <div class="board">
            <div>
              <Dial
                needle={needle}
                spectrum={spectrum}
                target={guess?.target ?? null}
                wedge={puzzle.wedge}
                revealing={Boolean(guess)}
                handle={guess || locking ? null : toyHandle(needle)}
              />
              <SpectrumCard spectrum={spectrum} />
              <Toasts place="turn" />
            </div>
          </div>
          <Controls hasToasts={false}>
            {guess ? (
              <Tray key={`next ${shown}`}>
                <Button look="main" disabled={!shown} onPress={onNext}>
                  {t(index + 1 < count ? "daily.next" : "reveal.results")}
                </Button>
              </Tray>
            ) : (
              <Tray key="lock" hint={t(locking ? "daily.checking" : "dial.drag")}>
                <Button look="main" onPress={() => onLock(needle.peek())}>
                  {locking && <span class="spinner" />}
                  {t("dial.lock")}
                </Button>
              </Tray>
            )}
          </Controls>
          <p class="unseen" role="status">
            {guess ? shown && title : `${title}. ${t("dial.card", { ...spectrum })}`}
          </p>
        </main>
      </div>
    </div>
  );
}
