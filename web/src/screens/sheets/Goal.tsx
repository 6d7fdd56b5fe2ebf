import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../protocol";
import { may } from "../../session/selectors";
import { act } from "../../session/session";
import { everyNumber, Segments, Select } from "../../ui/Choices";

const USUAL = [
  [6, "rules.short"],
  [10, "rules.normal"],
  [15, "rules.long"],
] as const;

/** The points to win: three lengths of game, with every other number behind them. */
export function Goal({ view }: { view: View }): VNode | null {
  const { settings, options } = view.room;
  const wantsOther = useSignal(false);
  const lastChoice = useRef<number | null>(null);
  if (!options.goal) return null;
  const other = wantsOther.value || !USUAL.some(([points]) => points === settings.goal);
  const disabled = !may(view, "configure");
  async function choose(goal: number | null): Promise<void> {
    lastChoice.current = goal;
    // Other stays until the answer, or the length from before it would show.
    if (goal !== null) await act({ type: "configure", goal });
    if (lastChoice.current === goal) wantsOther.value = goal === null;
  }
  return (
    <div class="stack goal">
      <p class="setting-name">{t("rules.goal")}</p>
      <Segments<number | null>
        label={t("rules.goal")}
        value={other ? null : settings.goal}
        options={[
          ...USUAL.map(([points, name]) => [points, `${t(name)}\n${points}`] as const),
          [null, t("rules.other")],
        ]}
        disabled={disabled}
        onChange={choose}
      />
      {other && (
        <Select
          label={t("rules.exactly")}
          value={settings.goal}
          options={everyNumber(options.goal)}
          disabled={disabled}
          onChange={(goal) => {
            // The list stays while the arrow keys pass over a usual number.
            wantsOther.value = true;
            return act({ type: "configure", goal });
          }}
        />
      )}
    </div>
  );
}
