import type { VNode } from "preact";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { nameOf } from "./reading";
import { act, connection, latestView } from "./session";

/** What cannot wait for any particular screen: a lost connection, or a request that the host must answer. */
export function Banners(): VNode | null {
  if (connection.value?.ended.value) return null;
  const link = connection.value?.link.value;
  const view = latestView.value;
  const claim = view?.you.host ? view.you.claims[0] : undefined;
  return (
    <div class="banners" role="status">
      {(link === "reconnecting" || link === "blocked") && (
        <p class="toast trouble">
          <span class="spinner" />
          {t(`link.${link}`)}
        </p>
      )}
      {view && claim && (
        <div class="banner panel stack">
          <p>{t("claim.asks", { name: nameOf(view, claim.seat) })}</p>
          <div class="pair">
            <Button onPress={() => act({ type: "answer_claim", claim: claim.id, granted: false })}>
              {t("claim.refuse")}
            </Button>
            <Button look="main" onPress={() => act({ type: "answer_claim", claim: claim.id, granted: true })}>
              {t("claim.grant")}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}
