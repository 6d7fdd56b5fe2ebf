import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../i18n";
import { Refusal } from "../net/api";

const AT_ONCE = 2;

const toasts = signal<{ text: string; trouble: boolean }[]>([]);

export function toast(text: string, trouble = false): void {
  const added = { text, trouble };
  toasts.value = [...toasts.peek().filter((other) => other.text !== text), added].slice(-AT_ONCE);
  setTimeout(
    () => {
      toasts.value = toasts.value.filter((other) => other !== added);
    },
    2500 + 45 * text.length,
  );
}

export function refusalText(error: unknown): string {
  if (error instanceof Refusal) return t(`refusal.${error.code}`);
  throw error;
}

export function complain(error: unknown): undefined {
  toast(refusalText(error), true);
}

export function Toasts(): VNode {
  return (
    <div class="toasts" role="log">
      {toasts.value.map(({ text, trouble }) => (
        <p key={text} class={trouble ? "toast trouble" : "toast"}>
          {text}
        </p>
      ))}
    </div>
  );
}
