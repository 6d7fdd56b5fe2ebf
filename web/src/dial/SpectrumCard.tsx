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
  return (
    <div class="card" key={spectrum.left + spectrum.right}>
      {(["left", "right"] as const).map((end) => (
        <Fit key={end} class={`end end-${end}`} text={spectrum[end]}>
          <Icon name={end} />
          <bdi>{spectrum[end]}</bdi>{" "}
        </Fit>
      ))}
    </div>
  );
}
