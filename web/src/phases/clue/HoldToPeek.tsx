import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { closeScreen, openScreen, type Psychic } from "./peek";

const GLANCE_MS = 6000;

export function HoldToPeek({ psychic, look }: { psychic: Psychic; look: "main" | "plain" | "round" }): VNode {
  const glance = useRef(0);
  useEffect(() => {
    document.addEventListener("visibilitychange", closeScreen);
    return () => {
      document.removeEventListener("visibilitychange", closeScreen);
      clearTimeout(glance.current);
    };
  }, []);

  function key(event: KeyboardEvent): void {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (event.type === "keyup") closeScreen();
    else void openScreen(psychic);
  }

  /** A screen reader or a switch can press but not hold, so it gets a timed look. */
  function press(event: MouseEvent): void {
    if (event.detail) return;
    void openScreen(psychic);
    clearTimeout(glance.current);
    glance.current = window.setTimeout(closeScreen, GLANCE_MS);
  }

  return (
    <button
      type="button"
      class={`button hold ${look}`}
      aria-label={t("psychic.hold")}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        void openScreen(psychic);
      }}
      onPointerUp={closeScreen}
      onPointerCancel={closeScreen}
      onBlur={closeScreen}
      onKeyDown={key}
      onKeyUp={key}
      onClick={press}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="eye" />
      {look !== "round" && t("psychic.hold")}
    </button>
  );
}
