import type { ComponentChildren, VNode } from "preact";
import { useOneAtATime } from "./oneAtATime";

interface FormProps {
  class?: string;
  onSend(): unknown;
  children: ComponentChildren;
}

export function Form({ onSend, ...rest }: FormProps): VNode {
  const { run, waiting } = useOneAtATime(onSend);
  function submit(event: Event): void {
    event.preventDefault();
    void run();
  }
  return <form {...rest} data-waiting={waiting || undefined} onSubmit={submit} />;
}

/** Safari ends a composition before the Enter that confirms it arrives, so only its key code tells that Enter apart. */
export function ignoreConfirmingEnter(): void {
  function ignore(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.keyCode !== 229) return;
    event.stopPropagation();
    if (!event.isComposing) event.preventDefault();
  }
  addEventListener("keydown", ignore, true);
}

interface FieldProps {
  label: string;
  placeholder?: string;
  value: string;
  limit?: number;
  capitals?: "words" | "sentences" | "characters";
  onInput(value: string): void;
}

export function Field({ label, placeholder = label, value, limit, capitals = "words", onInput }: FieldProps): VNode {
  return (
    <input
      class="field"
      type="text"
      dir="auto"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      maxLength={limit}
      autocomplete="off"
      autocapitalize={capitals}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}
