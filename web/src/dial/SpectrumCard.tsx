import type { VNode } from "preact";
import type { Spectrum } from "../protocol";
import { Fit } from "../ui/Fit";
import { Icon } from "../ui/Icon";

/** Face down until a side is chosen. */
export function SpectrumCard({ spectrum }: { spectrum: Spectrum | null }): VNode {
  if (!spectrum) {
    return (
      <div class="card face-down">
        <Icon name="wave" />
      </div>
    );
  }
  const text = `${spectrum.left} ${spectrum.right}`;
  return (
    <Fit key={text} class="card" text={text}>
      {(["left", "right"] as const).map((end) => (
        <span key={end} class="end">
          <Icon name={end} />
          <bdi>{spectrum[end]}</bdi>{" "}
        </span>
      ))}
    </Fit>
  );
}
