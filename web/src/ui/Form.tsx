import type { ComponentChildren, VNode } from "preact";
import { useOneAtATime } from "./oneAtATime";

interface FormProps {
  class?: string;
  onSend(): unknown;
  children: ComponentChildren;
}

export function Form({ onSend, ...rest }: FormProps): VNode {
  const send = useOneAtATime(onSend);
  function submit(event: Event): void {
    event.preventDefault();
    void send();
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
