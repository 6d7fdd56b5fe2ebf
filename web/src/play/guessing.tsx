/** Controls for turning, locking and calling. */

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { play } from "../feedback/sound";
import { t } from "../i18n";
import { MODES } from "../protocol";
import { Avatar } from "../room/Avatar";
import {
  allHere,
  isMine,
  isShared,
  may,
  nameOf,
  type PlayView,
  rival,
  seatOf,
  seatThatMay,
  teamName,
} from "../room/reading";
import { act } from "../room/session";
import { Offers } from "../sheets/Offers";
import { rescue } from "../sheets/rescues";
import { Button } from "../ui/Button";
import { absence, awaited, namesOf } from "./awaited";
import { holder, needle } from "./needle";
import { useSecondsLeft } from "./Timer";
import { Tray } from "./Tray";
import { Rescue } from "./waiting";

const LEANERS_SHOWN = 3;

function dialHint(view: PlayView): string {
  const { turn } = view;
  const mover = seatThatMay(view, "place");
  if (MODES[view.game.mode].own_needles) {
    const holdouts = view.seats.filter(({ id }) => turn.holdouts.includes(id));
    if (!mover && holdouts.length) return t("turn.waiting_for", { names: namesOf(holdouts) });
    if (!mover) return t("dial.locked_count", { count: turn.locked_count, total: turn.guessers });
    return isShared(view) ? t("dial.own_named", { name: nameOf(view, mover.id) }) : t("dial.own");
  }
  if (holder.value) return t("dial.holding", { name: nameOf(view, holder.value) });
  if (mover && isShared(view) && allHere(view)) return t("dial.drag_named", { names: namesOf(awaited(view)) });
  if (mover && allHere(view) && !view.game.played) return t("dial.first");
  if (mover) return t(allHere(view) || turn.guessers < 2 ? "dial.drag" : "dial.drag_together");
  if (isMine(view, turn.psychic)) return t("dial.silent");
  if (view.you.seats.some(({ id }) => seatOf(view, id)?.waiting)) return t("turn.latecomer");
  if (!turn.team) return t("dial.watching_all");
  return t(view.you.seats.length ? "dial.rivals" : "dial.watching", { team: teamName(turn.team) });
}

export function DialControls({ view }: { view: PlayView }): VNode {
  const turn = view.turn.id;
  const locker = seatThatMay(view, "lock");
  const marker = allHere(view) || view.turn.guessers < 2 ? undefined : seatThatMay(view, "mark");
  const marked = marker ? marker.id in view.turn.markers : false;
  return (
    <Tray hint={absence(view) || dialHint(view)}>
      {locker ? (
        <div class="line">
          {marker && (
            <Button
              icon="pin"
              label={t("dial.mark")}
              pressed={marked}
              onPress={() => act({ type: "mark", seat: marker.id, turn, at: marked ? null : needle.peek() })}
            />
          )}
          <Button look="main" onPress={() => act({ type: "lock", seat: locker.id, turn, at: needle.peek() })}>
            {t("dial.lock")}
          </Button>
        </div>
      ) : may(view, "move_on") ? (
        <Offers offers={[rescue(view, "move_on")]} />
      ) : (
        <Rescue view={view} />
      )}
    </Tray>
  );
}

export function CountdownControls({ view }: { view: PlayView }): VNode {
  const { turn, clock } = view;
  const seconds = Math.max(useSecondsLeft(clock?.countdown ?? null, true), 1);
  const objector = seatThatMay(view, "cancel");
  const name = nameOf(view, turn.committing);
  useEffect(() => {
    if (seconds) play("tick");
  }, [seconds]);
  const who = turn.call ? t(`call.calling_${turn.call}`, { name }) : t("dial.locking", { name });
  const own = turn.call ? t(`call.make_${turn.call}`) : t("dial.locking_now");
  return (
    <Tray hint={isMine(view, turn.committing) ? own : who}>
      <div class="countdown line">
        <strong key={seconds}>{seconds}</strong>
        {objector && (
          <Button onPress={() => act({ type: "cancel", seat: objector.id, turn: turn.id })}>{t("dial.cancel")}</Button>
        )}
      </div>
    </Tray>
  );
}

export function CallControls({ view }: { view: PlayView }): VNode {
  const { turn } = view;
  const caller = seatThatMay(view, "lean");
  if (!caller) {
    return (
      <Tray hint={absence(view) || t("call.stakes_for", { team: teamName(rival(turn.team ?? "sun")) })}>
        <Rescue view={view} />
      </Tray>
    );
  }
  const move = { seat: caller.id, turn: turn.id };
  const leaning = turn.leanings[caller.id];
  return (
    <Tray hint={t("call.stakes")}>
      <div class="pair">
        {(["left", "right"] as const).map((direction) => {
          const others = view.seats.filter(({ id }) => turn.leanings[id] === direction && id !== caller.id);
          return (
            <Button
              key={direction}
              icon={direction}
              pressed={leaning === direction}
              onPress={() => act({ type: "lean", ...move, direction })}
            >
              {t(`call.${direction}`)}
              <span class="leaners">
                {others.slice(0, LEANERS_SHOWN).map((seat) => (
                  <Avatar key={seat.id} seat={seat} />
                ))}
                {others.length > LEANERS_SHOWN && <span aria-hidden="true">+{others.length - LEANERS_SHOWN}</span>}
                <span class="unseen"> {others.map(({ name }) => name).join(", ")}</span>
              </span>
            </Button>
          );
        })}
      </div>
      <Button
        look="main"
        disabled={!leaning}
        onPress={() => leaning && act({ type: "call", ...move, direction: leaning })}
      >
        {t(leaning ? `call.make_${leaning}` : "call.pick")}
      </Button>
    </Tray>
  );
}
