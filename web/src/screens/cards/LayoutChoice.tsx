import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n";
import type { Column, Layout, Reading } from "../../protocol";
import { Select, Switch } from "../../ui/Choices";

const columnName = ({ index, label, sample }: Column): string =>
  label || sample ? `${index + 1}: ${label || sample}` : t("cards.column", { number: index + 1 });

interface Props {
  reading: Reading;
  onChange(layout: Partial<Layout>): unknown;
  children?: ComponentChildren;
}

export function LayoutChoice({ reading: { columns, sheets, layout }, onChange, children }: Props): VNode | null {
  if (!layout) return null;
  const swapped = { ...layout, left: layout.right, right: layout.left };
  return (
    <div class="stack">
      {children}
      {sheets.length > 1 && (
        <Select
          label={t("cards.sheet")}
          value={layout.sheet}
          options={[[null, t("rules.automatic")], ...sheets.map((name) => [name, name] as const)]}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {(["left", "right"] as const).map((end) => (
        <Select
          key={end}
          label={t(`cards.${end}`)}
          value={layout[end]}
          options={columns.map((column) => [column.index, columnName(column)])}
          onChange={(index) => {
            if (columns.some((column) => column.index === index && column.whole)) {
              onChange({ ...layout, left: index, right: index });
            } else onChange(index === swapped[end] ? swapped : { ...layout, [end]: index });
          }}
        />
      ))}
      <Switch on={layout.header} onChange={(header) => onChange({ ...layout, header })}>
        {t("cards.header")}
      </Switch>
    </div>
  );
}
