import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";

const GLANCE_MS = 6000;

interface Props {
  look: "main" | "plain" | "round";
  show(): unknown;
  hide(): void;
}

export function HoldToPeek({ look, show, hide }: Props): VNode {
  const glance = useRef(0);
  useEffect(() => {
    document.addEventListener("visibilitychange", hide);
    return () => {
      document.removeEventListener("visibilitychange", hide);
      clearTimeout(glance.current);
    };
  }, []);

  function key(event: KeyboardEvent): void {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (event.type === "keyup") hide();
    else show();
  }

  /** A screen reader or a switch can press but not hold, so it gets a timed look. */
  function press(event: MouseEvent): void {
    if (event.detail) return;
    show();
    clearTimeout(glance.current);
    glance.current = window.setTimeout(hide, GLANCE_MS);
  }

  return (
    <button
      type="button"
      class={`button hold ${look}`}
      aria-label={t("psychic.hold")}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        show();
      }}
      onPointerUp={hide}
      onPointerCancel={hide}
      onBlur={hide}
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
