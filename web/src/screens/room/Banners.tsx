import type { VNode } from "preact";
import { t } from "../../i18n";
import { ended, latestView, link } from "../../session/session";
import { lazy, MissingCode } from "../../ui/lazy";
import "./banners.css";

const Requests = lazy(async () => (await import("../sheets/Door")).Requests);
const HostAway = lazy(async () => (await import("./HostAway")).HostAway);

/** What cannot wait for any particular screen: a lost connection, an absent host, or a request to answer. */
export function Banners(): VNode | null {
  if (ended.value) return null;
  const view = latestView.value;
  return (
    <>
      <div class="claims" role="status">
        {view?.you.host && view.you.claims.length + view.you.knocks.length > 0 && <Requests view={view} />}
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
