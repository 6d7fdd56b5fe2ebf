import type { ComponentChildren, VNode } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";
import { useOneAtATime } from "./oneAtATime";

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

export function Button({ look = "plain", icon, label, disabled, pressed, onPress, children }: Props): VNode {
  const { run, waiting } = useOneAtATime(onPress);
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={classes("button", look, label && "round")}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      data-waiting={waiting || undefined}
      onClick={run}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
