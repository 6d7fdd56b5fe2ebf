/** A display's one control. It asks for sound and full screen, and from then on it mutes. */

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../protocol";
import { classes } from "../../ui/classes";
import { soundChoice, soundOn } from "../../ui/sound";
import { useMusic } from "./music";
import "./tvSound.css";

const SHOWN_MS = 6000;
const SPEAKER = "M3 9.5h3.5L12 5v14l-5.5-4.5H3z";
const [WAVES, CROSS] = ["M15.5 9q2 3 0 6M18.5 6q4.5 6 0 12", "M16 9.5l5 5m0-5l-5 5"];

/** Whether somebody has lately touched the remote or the mouse. */
function useAttention(): boolean {
  const [attended, setAttended] = useState(true);
  useEffect(() => {
    let timer = 0;
    function notice(): void {
      setAttended(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setAttended(false), SHOWN_MS);
    }
    notice();
    const signs = ["keydown", "pointermove", "pointerdown"];
    for (const sign of signs) addEventListener(sign, notice);
    return () => {
      clearTimeout(timer);
      for (const sign of signs) removeEventListener(sign, notice);
    };
  }, []);
  return attended;
}

export function TvSound({ view }: { view: View }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const [answered, setAnswered] = useState(false);
  const attended = useAttention();
  useMusic(view);

  useLayoutEffect(() => {
    // Only somebody in front of this screen knows whether another is playing already. The browser's own choice is a player's.
    const players = soundChoice.peek();
    soundChoice.value = "off";
    // OK reaches the button wherever the focus has gone, as it does to the results.
    const aim = ({ key }: KeyboardEvent): void => {
      if (key === "Enter") button.current?.focus();
    };
    button.current?.focus();
    addEventListener("keydown", aim);
    return () => {
      removeEventListener("keydown", aim);
      soundChoice.value = players;
    };
  }, []);

  function press(): void {
    setAnswered(true);
    soundChoice.value = soundOn.value ? "off" : "on";
    if (soundOn.value && document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => undefined);
  }

  const on = answered && soundOn.value;
  const worded = attended || !(answered || view.game);
  return (
    <aside
      class={classes("tv-sound", !answered && "asking", on && "on", view.game && "in-game", !worded && "resting")}
      aria-label={t("tv.sound")}
    >
      <button ref={button} type="button" onClick={press}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={SPEAKER + (on ? WAVES : CROSS)} />
        </svg>
        <span class={worded ? undefined : "unseen"}>{t(answered ? (on ? "tv.mute" : "tv.unmute") : "tv.ask")}</span>
      </button>
    </aside>
  );
}
