import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Sheet";
import { filled } from "./draft";
import { accept, arrival, importing, importTrouble, previewAs } from "./importing";
import { LayoutChoice } from "./LayoutChoice";
import { Ends } from "./parts";
import { countText } from "./wording";

const PREVIEWED = 3;

/** Asks about a file before any of it joins the list. Only Add and Replace change anything. */
export function Arrival(): VNode | null {
  const waiting = arrival.value;
  if (!waiting) return null;
  const { name, reading, unclear } = waiting;
  const replaces = name !== undefined && filled().length > 0;
  const cancel = (): void => {
    arrival.value = null;
  };
  return (
    <Dialog kind="question" title={unclear ? t("cards.columns_ask") : (name ?? "")} onClose={cancel}>
      <div class="stack arrival">
        {unclear && <LayoutChoice reading={reading} onChange={previewAs} />}
        <ul class="card-list" aria-live="polite">
          {reading.rows.slice(0, PREVIEWED).map((row, index) => (
            <li key={index} class="line">
              <Ends card={row} />
            </li>
          ))}
        </ul>
        <small>{countText(reading.cards.length)}</small>
        {importTrouble.value && <p class="trouble-text">{importTrouble.value}</p>}
        {replaces && <p>{t("cards.replace_note")}</p>}
        <div class="pair">
          {replaces && (
            <Button disabled={importing.value} onPress={() => accept(waiting, true)}>
              {t("cards.replace")}
            </Button>
          )}
          <Button look="main" disabled={importing.value} onPress={() => accept(waiting, false)}>
            {t("cards.add")}
          </Button>
        </div>
        <Button look="quiet" onPress={cancel}>
          {t("cancel")}
        </Button>
      </div>
    </Dialog>
  );
}
