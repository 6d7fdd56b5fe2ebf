import type { VNode } from "preact";
import { t } from "../i18n";
import { MODES, type View } from "../protocol";
import { may } from "../room/reading";
import { act } from "../room/session";
import { openAddPlayer } from "../sheets/open";
import { Button } from "../ui/Button";

export function Seating({ view }: { view: View }): VNode {
  return (
    <div class="seating">
      {may(view, "join") && (
        <Button look="quiet" icon="plus" onPress={openAddPlayer}>
          {t(view.you.seats.length ? "players.add" : "players.take_seat")}
        </Button>
      )}
      {may(view, "add_computer") && (
        <Button look="quiet" icon="robot" onPress={() => act({ type: "add_computer" })}>
          {t("players.add_computer")}
        </Button>
      )}
      {may(view, "shuffle") && MODES[view.room.settings.mode].has_teams && (
        <Button look="quiet" icon="shuffle" onPress={() => act({ type: "shuffle" })}>
          {t("players.shuffle")}
        </Button>
      )}
    </div>
  );
}
