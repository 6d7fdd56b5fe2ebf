/** Whose turn it is, and the host's way out when they have all gone. */

import type { VNode } from "preact";
import { listOf, t } from "../../i18n";
import type { SeatAction } from "../../protocol";
import { type RescueAction, rescue } from "../../session/rescues";
import { nameOf, type PlayView, seatOf, teamName } from "../../session/selectors";
import { Button } from "../../ui/Button";

/** Everybody at this device who may do it. */
export const namesThatMay = (view: PlayView, action: SeatAction): string =>
  listOf(view.you.seats.filter(({ actions }) => actions.includes(action)).map(({ id }) => nameOf(view, id)));

/** For a device whose players all came too late for this turn. */
export function lateness(view: PlayView): string {
  const { seats } = view.you;
  return seats.length && seats.every(({ id }) => seatOf(view, id)?.waiting) ? t("turn.latecomer") : "";
}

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
  if (!offer || view.wait?.reason !== "offline") return null;
  return (
    <Button look="main" onPress={offer.run}>
      {offer.label}
    </Button>
  );
}
