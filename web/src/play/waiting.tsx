/** Controls for when the game waits on someone else, with the host's way out. */

import type { VNode } from "preact";
import { t } from "../i18n";
import { canFallBack } from "../modes/fallback";
import { Avatar } from "../room/Avatar";
import { hostName, may, type PlayView, seatOf, shortageText } from "../room/reading";
import { act } from "../room/session";
import { Offers } from "../sheets/Offers";
import { rescue } from "../sheets/rescues";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { absence, awaited } from "./awaited";
import { Tray } from "./Tray";

/** Offered to the host when everyone that the turn waits for has gone. It is always in the menu. */
export function Rescue({ view }: { view: PlayView }): VNode | null {
  const offer = rescue(view, view.turn.phase === "call" ? "move_on" : "skip");
  if (!offer || awaited(view).some((seat) => seat.online)) return null;
  return (
    <Button look="main" onPress={offer.run}>
      {offer.label}
    </Button>
  );
}

export function WaitingControls({ view }: { view: PlayView }): VNode {
  const { turn } = view;
  const latecomer = view.you.seats.some(({ id }) => seatOf(view, id)?.waiting);
  if (!turn.writers.length) {
    return (
      <Tray hint={absence(view) || t(latecomer ? "turn.latecomer" : "turn.get_ready")}>
        <Rescue view={view} />
      </Tray>
    );
  }
  const offer = rescue(view, "move_on");
  return (
    <>
      <ul class="writers">
        {turn.writers.map(({ seat: id, done, total }) => {
          const seat = seatOf(view, id);
          return (
            seat && (
              <li key={id} title={seat.name}>
                <Avatar seat={seat} />
                <bdi class="clipped">{seat.name}</bdi>
                {done < total ? `${done}/${total}` : <Icon name="check" label={t("writing.finished")} />}
              </li>
            )
          );
        })}
      </ul>
      {offer && <Button onPress={offer.run}>{offer.label}</Button>}
    </>
  );
}

export function ChallengeControls({ view }: { view: PlayView }): VNode {
  const turn = view.turn.id;
  if (!may(view, "play_on")) return <Tray hint={t("challenge.waiting", { name: hostName(view) })} />;
  return (
    <Tray hint={t("challenge.rule")}>
      <div class="pair">
        <Button onPress={() => act({ type: "redo", turn })}>{t("host.redo")}</Button>
        <Button look="main" onPress={() => act({ type: "play_on", turn })}>
          {t("challenge.play_on")}
        </Button>
      </div>
    </Tray>
  );
}

export function ShortageControls({ view }: { view: PlayView }): VNode {
  const offers = [
    view.room.shortage?.team && rescue(view, "shuffle"),
    canFallBack(view) && rescue(view, "start"),
  ].filter((offer) => typeof offer === "object" && offer !== null);
  const shown = offers.length ? offers : [rescue(view, "end_game")];
  return (
    <Tray hint={shortageText(view) ?? ""}>
      <div class="pair">
        <Offers offers={shown} />
      </div>
    </Tray>
  );
}
