import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface Props {
  look?: "main" | "plain" | "quiet" | "danger" | "row";
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** Without one, the button submits its form. */
  onPress?: () => unknown;
  children?: ComponentChildren;
}

/** While a press waits for the server, an impatient second one does nothing. */
export function Button({ look = "plain", icon, label, disabled, pressed, onPress, children }: Props): VNode {
  const busy = useRef(false);
  async function press(): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    try {
      await onPress?.();
    } finally {
      busy.current = false;
    }
  }
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={`button ${look}${label ? " round" : ""}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
