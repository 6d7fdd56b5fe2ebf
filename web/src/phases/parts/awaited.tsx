/** Whom a turn is waiting for, and the host's way out when they have all gone. */

import type { VNode } from "preact";
import { listOf, t } from "../../i18n";
import type { SeatAction } from "../../protocol";
import { type RescueAction, rescue } from "../../session/rescues";
import { isLate, nameOf, type PlayView, teamName } from "../../session/selectors";
import { Button } from "../../ui/Button";

const NAMED = 2;

export function awaitedNames(view: PlayView): string {
  const { seats, count } = view.turn.awaited;
  const names = seats.map((seat) => nameOf(view, seat));
  if (count <= NAMED + 1) return listOf(names);
  return listOf([...names.slice(0, NAMED), t("players.others", { count: count - NAMED })]);
}

/** Why nothing is happening, when all of them are offline. */
export function absence(view: PlayView): string {
  const { count, offline, approval } = view.turn.awaited;
  const { host, settings } = view.room;
  if (host?.online === false && (approval || (count && offline)))
    return t(settings.stand_in ? "turn.host_away" : "turn.host_awaited");
  return count && offline ? t("turn.away", { names: awaitedNames(view) }) : "";
}

/** Everybody at this device who may do it. */
export const namesThatMay = (view: PlayView, action: SeatAction): string =>
  listOf(view.you.seats.filter(({ actions }) => actions.includes(action)).map(({ id }) => nameOf(view, id)));

export const lateness = (view: PlayView): string => (isLate(view) ? t("turn.latecomer") : "");

/** Whose turn it is, and why if it is no ordinary one. */
export function turnKicker(view: PlayView): string {
  const { twist } = view.game.standing;
  const team = view.turn.team ? teamName(view, view.turn.team) : "";
  if (twist && twist !== "bonus_card") return t(`turn.${twist}`, { team });
  return team && t("turn.of_team", { team });
}

/** It is always in the menu too. */
export function Rescue({ view, action }: { view: PlayView; action: RescueAction }): VNode | null {
  const offer = rescue(view, action);
  if (!offer || !view.turn.awaited.offline) return null;
  return (
    <Button look="main" onPress={offer.run}>
      {offer.label}
    </Button>
  );
}
