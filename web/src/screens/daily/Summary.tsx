import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { Daily } from "../../protocol";
import { addressOf, go as goTo } from "../../session/route";
import { quoted } from "../../session/selectors";
import { playSolo } from "../../session/solo";
import { Button } from "../../ui/Button";
import { shareText } from "../../ui/sharing";
import { WithFriends } from "../parts/WithFriends";
import { datedTitle } from "./days";
import { BANDS, bandOf, type Go, goesPlayed, MOST_POINTS, scoreOf, spreadOf, streakOf } from "./record";
import "./daily.css";

const SQUARES: Record<number, string> = { 4: "🎯", 3: "🟧", 2: "🟨", 0: "⬛" };

/** It gives away no clue and no place on the dial. An address that is not https would be no use to a friend. */
function resultText({ day, guesses }: Go): string {
  const lines = [
    `Wavedial · ${t("daily.title")} · ${day}`,
    `${guesses.map(({ points }) => SQUARES[points]).join("")} ${scoreOf(guesses)}/${MOST_POINTS}`,
    location.protocol === "https:" && addressOf("daily").href,
  ];
  return lines.filter(Boolean).join("\n");
}

/** `onToday` is given once there is a newer puzzle than this one. */
export function Summary({ go, puzzle, onToday }: { go: Go; puzzle: Daily; onToday: (() => void) | null }): VNode {
  const goes = goesPlayed();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class="page">
      <header class="top-bar">
        <Button look="quiet" icon="close" label={t("ended.home")} onPress={() => goTo("")} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <main class="scroll daily-summary" tabIndex={0}>
        <header>
          <p class="soft">{datedTitle(go.day)}</p>
          <h1 ref={heading} tabIndex={-1}>
            {scoreOf(go.guesses)}
            <small>/{MOST_POINTS}</small>
          </h1>
          <p>{t(onToday ? "daily.streak_so_far" : "daily.streak", { count: streakOf(goes, go.day) })}</p>
        </header>
        <ol class="daily-clues">
          {go.guesses.map(({ points }, index) => (
            <li key={index}>
              <b class={`worth-${points}`}>{points}</b>
              <span lang={puzzle.language}>{quoted(puzzle.clues[index]?.clue ?? "")}</span>
            </li>
          ))}
        </ol>
        <Spread counts={spreadOf(goes)} latest={bandOf(go)} />
        <div class="stack">
          <WithFriends />
          <Button icon="robot" onPress={() => playSolo(null)}>
            {t("home.solo")}
          </Button>
        </div>
      </main>
      <footer class="stack">
        {onToday && (
          <Button look="main" icon="sun" onPress={onToday}>
            {t("daily.today")}
          </Button>
        )}
        <Button
          look={onToday ? "plain" : "main"}
          icon="link"
          onPress={() => shareText(resultText(go), t("daily.copied"))}
        >
          {t("daily.share")}
        </Button>
      </footer>
    </div>
  );
}

function Spread({ counts, latest }: { counts: readonly number[]; latest: number }): VNode {
  return (
    <table class="spread panel">
      <caption>{t("daily.spread")}</caption>
      <tbody>
        {BANDS.map((least, band) => (
          <tr key={least} class={band === latest ? "latest" : undefined}>
            <th scope="row">{`${least}–${(BANDS[band + 1] ?? MOST_POINTS + 1) - 1}`}</th>
            <td>
              <span style={{ width: `${(100 * (counts[band] ?? 0)) / Math.max(...counts)}%` }}>{counts[band]}</span>
            </td>
          </tr>
        )).reverse()}
      </tbody>
    </table>
  );
}
