import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Spectrum } from "../../protocol";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Standing } from "./inRoom";

export function Ends({ card, language }: { card: Spectrum; language?: string }): VNode {
  return (
    <span class="two-ends" lang={language}>
      <bdi>{card.left}</bdi> <bdi>{card.right}</bdi>
    </span>
  );
}

export function StandingMark({ standing }: { standing: Standing }): VNode {
  return <span class={`standing ${standing}`}>{t(`cards.${standing}`)}</span>;
}

export function Pending({ trouble }: { trouble?: string }): VNode {
  return (
    <p class={trouble ? "trouble-text" : "soft"} role="status">
      {trouble ?? <span class="spinner" />}
    </p>
  );
}

interface Page<Item> {
  items: readonly Item[];
  index: number;
  size: number;
  total: number;
}

/** Only a page is drawn at a time, so 5,000 rows cost no more than a few. */
export function pageOf<Item>(all: readonly Item[], size: number, wanted: number): Page<Item> {
  const index = Math.max(0, Math.min(wanted, Math.ceil(all.length / size) - 1));
  return { items: all.slice(index * size, (index + 1) * size), index, size, total: all.length };
}

export function Pager({ page, onTurn }: { page: Page<unknown>; onTurn(index: number): void }): VNode | null {
  const { index, size, total } = page;
  const count = Math.ceil(total / size);
  if (count < 2) return null;
  function turn(to: number): void {
    onTurn((to + count) % count);
    document.querySelector(".sheet .card-list, .page .card-list")?.previousElementSibling?.scrollIntoView();
  }
  return (
    <div class="line setting pager">
      <Button label={t("cards.previous")} onPress={() => turn(index - 1)}>
        <Icon name="back" />
      </Button>
      <select aria-label={t("cards.page")} value={index} onChange={(event) => turn(event.currentTarget.selectedIndex)}>
        {Array.from({ length: count }, (_, each) => (
          <option key={each} value={each}>
            {`${each * size + 1}–${Math.min(total, (each + 1) * size)}`}
          </option>
        ))}
      </select>
      <Button icon="onward" label={t("cards.next")} onPress={() => turn(index + 1)} />
    </div>
  );
}
