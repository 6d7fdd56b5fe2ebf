import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Wait } from "../../protocol";
import { waitReadAt } from "../../session/session";
import { minutesAndSeconds, useSecondsLeft } from "../../session/Timer";

/** Somebody who only reloads is not worth moving everybody's screen for. */
const GRACE_MS = 2000;

/** That the host is missed, and how long it will be until the game does without them or without a player. */
export function WaitBanner({ wait }: { wait: Wait }): VNode | null {
  const [missed, setMissed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setMissed(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  const next = (wait.moves_on ?? Infinity) < (wait.stand_in ?? Infinity) ? "moves_on" : "stand_in";
  const seconds = useSecondsLeft(wait[next], true, waitReadAt.value);
  if (!missed) return null;
  return (
    <p class="hold-up">
      {wait.host_away && t(wait[next] === null && !wait.count ? "away.waits" : "away.host")}{" "}
      {wait[next] !== null && <span aria-live="off">{t(`away.${next}`, { time: minutesAndSeconds(seconds) })}</span>}
    </p>
  );
}
