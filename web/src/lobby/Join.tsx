import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { recall, remember } from "../net/memory";
import type { View } from "../protocol";
import { Avatar } from "../room/Avatar";
import { may, nameOf, someOf } from "../room/reading";
import { act } from "../room/session";
import { Button } from "../ui/Button";
import { toast } from "../ui/toasts";
import { NameForm } from "./NameForm";

const NAMES_LISTED = 6;

export function Join({ view, onWatch }: { view: View; onWatch(): void }): VNode {
  const people = view.seats.filter((seat) => !seat.computer);
  const names = someOf(
    people.map(({ name }) => name),
    NAMES_LISTED,
  );
  const clashed = useSignal(false);

  const claim = view.you.host ? undefined : view.you.claims[0];
  const hadClaim = useRef(false);
  useEffect(() => {
    if (hadClaim.current && !claim) toast(t("claim.refused"), true);
    hadClaim.current = Boolean(claim);
  }, [claim]);

  return (
    <main class="page">
      <div class="scroll">
        <div class="middle">
          <span class="wordmark soft">Wavedial</span>
          <h1>{t(may(view, "join") ? "join.title" : "join.closed")}</h1>
          {people.length > 0 && <p class="soft">{t("join.here", { names, count: people.length })}</p>}
          {may(view, "join") ? (
            <NameForm
              key={claim?.id}
              initial={recall("name") ?? ""}
              label={t("join.name")}
              submit={t("join.submit")}
              request={(name) => ({ type: "join", name })}
              onDone={(name) => remember("name", name)}
              onRefused={() => {
                clashed.value = true;
              }}
            />
          ) : (
            <p>{t(view.room.settings.locked ? "refusal.room_locked" : "refusal.room_full")}</p>
          )}
          <Button look="quiet" onPress={onWatch}>
            {t(view.you.host ? "join.only_host" : "join.only_watch")}
          </Button>
          {claim && <p role="status">{t("claim.waiting", { name: nameOf(view, claim.seat) })}</p>}
          {people.length > 0 && !claim && (
            <details open={clashed.value}>
              <summary>{t("claim.offer")}</summary>
              <div class="stack">
                {[...people]
                  .sort((a, b) => Number(a.online) - Number(b.online))
                  .map((seat) => (
                    <Button key={seat.id} look="row" onPress={() => act({ type: "claim", seat: seat.id })}>
                      <Avatar seat={seat} />
                      <span>{t("claim.ask", { name: seat.name })}</span>
                    </Button>
                  ))}
              </div>
            </details>
          )}
        </div>
      </div>
    </main>
  );
}
