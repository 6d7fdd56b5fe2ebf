import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../i18n";
import type { GuestCardView } from "../../protocol";
import { onLeaving } from "../../session/session";
import { showSheet } from "../../session/sheets";
import { Button } from "../../ui/Button";
import "../sheets/door.css";

/** The newest card when the host last put this off. A newer one brings it back. */
const putOff = signal(0);

onLeaving(() => {
  putOff.value = 0;
});

/** Tells the host that guests' cards wait for approval. */
export function CardsWaiting({ cards }: { cards: readonly GuestCardView[] }): VNode | null {
  const newest = Math.max(...cards.map(({ id }) => id));
  if (newest <= putOff.value) return null;
  const later = (): void => {
    putOff.value = newest;
  };
  return (
    <div class="claim cards-waiting">
      <p class="who">
        <span class="line">{t("cards.count", { count: cards.length })}</span> <small>{t("cards.waiting")}</small>
      </p>
      <Button look="quiet" icon="close" label={t("waiting_cards.later")} onPress={later} />
      <Button look="main" onPress={() => showSheet({ name: "guestCards" })}>
        {t("waiting_cards.review")}
      </Button>
    </div>
  );
}
