import type { VNode } from "preact";
import { t } from "../../i18n";
import { ended, latestView, link } from "../../session/session";
import { lazy, MissingCode } from "../../ui/lazy";
import "./banners.css";

const Requests = lazy(async () => (await import("../sheets/Door")).Requests);
const CardsWaiting = lazy(async () => (await import("./CardsWaiting")).CardsWaiting);
const HostAway = lazy(async () => (await import("./HostAway")).HostAway);

/** What cannot wait for any particular screen: a lost connection, an absent host, or something for the host to answer. */
export function Banners(): VNode | null {
  if (ended.value) return null;
  const view = latestView.value;
  const hosting = view?.you.host ? view : null;
  const asked = hosting && hosting.you.claims.length + hosting.you.knocks.length > 0;
  const cards = hosting?.you.guest_cards.filter(({ dealt }) => !dealt) ?? [];
  return (
    <>
      <div class="claims" role="status">
        {asked ? <Requests view={hosting} /> : cards.length > 0 && <CardsWaiting cards={cards} />}
        {view?.room.host?.online === false && <HostAway view={view} />}
      </div>
      <div class="banners" role="status">
        {(link.value === "reconnecting" || link.value === "blocked") && (
          <p class="toast trouble">
            <span class="spinner" />
            {t(`link.${link.value}`)}
          </p>
        )}
        <MissingCode />
      </div>
    </>
  );
}
