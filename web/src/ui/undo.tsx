/** Undo for whatever one tap takes away. Only the latest is on offer. */

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import "./undo.css";

const HOLD_MS = 8000;

interface Offer {
  /** What happened, such as "Removed". */
  done: string;
  /** What it happened to. */
  what: string;
  undo(): unknown;
  /** For what cannot be brought back: it is only hidden at first, and this deletes it as the offer ends. */
  finish?(): unknown;
}

const offer = signal<Offer | null>(null);

export function offerUndo(made: Offer): void {
  endUndo();
  offer.value = made;
  if (made.finish) setTimeout(() => offer.peek() === made && endUndo(), HOLD_MS);
}

export function endUndo(): void {
  const ended = offer.peek();
  offer.value = null;
  ended?.finish?.();
}

// A hidden page may never run again.
document.addEventListener("visibilitychange", () => offer.peek()?.finish && endUndo());

/** Goes under the list that it is about. The offer ends when this leaves the screen. */
export function UndoBar(): VNode {
  useLayoutEffect(() => endUndo, []);
  const shown = offer.value;
  function undo(): void {
    offer.value = null;
    shown?.undo();
  }
  return (
    <div class="undo" role="status">
      {shown && (
        <div class="line">
          <p>
            <b>{shown.done}</b> <bdi class="clipped">{shown.what}</bdi>
          </p>
          <Button onPress={undo}>{t("cards.undo")}</Button>
        </div>
      )}
    </div>
  );
}
