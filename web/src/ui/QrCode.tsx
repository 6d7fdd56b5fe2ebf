import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const { size, modules } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: 3 });
    return {
      size,
      modules: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  }, [text]);
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <path d={modules} />
    </svg>
  );
}
