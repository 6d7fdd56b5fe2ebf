/** What the host is asked for: a seat, a way into a locked room, or leave to be a display. */

import type { VNode } from "preact";
import { t } from "../../i18n";
import type { View } from "../../protocol";
import { may, nameOf, seatOf } from "../../session/selectors";
import { act } from "../../session/session";
import { showSheet } from "../../session/sheets";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import "./door.css";

interface Asked {
  id: number;
  who: string;
  what: string;
  yes: string;
}

/** The oldest first. */
function requestsOf(view: View): Asked[] {
  if (!view.you.host) return [];
  const claims = view.you.claims.map(({ id, seat }) => ({
    id,
    who: nameOf(view, seat),
    what: t(seatOf(view, seat)?.online ? "claim.second_device" : "claim.returning"),
    yes: t("claim.grant"),
  }));
  const knocks = view.you.knocks.map(({ id, name, display }) => ({
    id,
    who: name || t(display ? "door.screen" : "door.guest", { number: String(id) }),
    what: t(display ? "door.display" : "door.knocks"),
    yes: t("door.let_in"),
  }));
  return [...claims, ...knocks].sort((a, b) => a.id - b.id);
}

/** One request at a time, with its buttons always in the same place, so that a queue takes one tap a guest. */
export function Requests({ view }: { view: View }): VNode | null {
  const [first, ...waiting] = requestsOf(view);
  return first ? <Row asked={first} more={waiting.length} /> : null;
}

function Row({ asked: { id, who, what, yes }, more }: { asked: Asked; more?: number }): VNode {
  const answer = (granted: boolean): Promise<unknown> => act({ type: "answer_claim", claim: id, granted });
  const name = <bdi class="clipped">{who}</bdi>;
  return (
    <div class="claim" data-subject={id}>
      {more ? (
        <button type="button" class="who" aria-haspopup="dialog" onClick={() => showSheet({ name: "door" })}>
          <span class="line">
            {name}{" "}
            <small class="more">
              {t("players.more", { count: more })}
              <Icon name="onward" />
            </small>
          </span>{" "}
          <small>{what}</small>
        </button>
      ) : (
        <p class="who">
          <span class="line">{name}</span> <small>{what}</small>
        </p>
      )}
      <Button look="quiet" icon="close" label={t("claim.refuse")} onPress={() => answer(false)} />
      <Button look="main" onPress={() => answer(true)}>
        {yes}
      </Button>
    </div>
  );
}

/** Everyone who is waiting. The first request is in the row above, as on any sheet. */
export function Door({ view }: { view: View }): VNode {
  const [first, ...waiting] = requestsOf(view);
  return (
    <Sheet title={t("door.title")}>
      {may(view, "decline_all") && (
        <Button look="danger" onPress={() => act({ type: "decline_all" })}>
          {t("door.decline_all")}
        </Button>
      )}
      {waiting.map((asked) => (
        <Row key={asked.id} asked={asked} />
      ))}
      {!first && <p class="soft">{t("door.nobody")}</p>}
    </Sheet>
  );
}
