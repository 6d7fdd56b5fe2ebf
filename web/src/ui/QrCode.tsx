import { generate } from "lean-qr/nano";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

const QUIET_ZONE = 3;

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { size, modules } = useMemo(() => {
    const code = generate(text);
    const steps = [...Array(code.size).keys()];
    const squares = steps.flatMap((y) => steps.map((x) => (code.get(x, y) ? `M${x} ${y}h1v1h-1z` : "")));
    return { size: code.size + 2 * QUIET_ZONE, modules: squares.join("") };
  }, [text]);
  return (
    <svg
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <path d={modules} />
    </svg>
  );
}
