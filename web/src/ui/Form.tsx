import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

interface FormProps {
  class?: string;
  onSend(): unknown;
  children: ComponentChildren;
}

/** Sends once, however often Enter is pressed while it waits. */
export function Form({ onSend, ...rest }: FormProps): VNode {
  const busy = useRef(false);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    try {
      await onSend();
    } finally {
      busy.current = false;
    }
  }
  return <form {...rest} onSubmit={submit} />;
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
