import { t } from "../../i18n";
import type { PhaseScreen } from "../../session/screens";
import { may, nameOf, quoted } from "../../session/selectors";
import { act } from "../../session/session";
import { waitText } from "../../session/waiting";
import { Button } from "../../ui/Button";
import { Tray } from "../../ui/Tray";

export const challenged: Pick<PhaseScreen, "words" | "controls"> = {
  words: ({ view }) => ({
    kicker: view.turn.clue ? quoted(view.turn.clue) : "",
    title: t("challenge.open", { name: nameOf(view, view.turn.challenger) }),
  }),

  controls({ view }) {
    const turn = view.turn.id;
    if (!may(view, "play_on")) return <Tray key="challenge" hint={waitText(view)} />;
    return (
      <Tray key="challenge" hint={t("challenge.rule")}>
        <div class="pair">
          <Button onPress={() => act({ type: "redo", turn })}>{t("host.redo")}</Button>
          <Button look="main" onPress={() => act({ type: "play_on", turn })}>
            {t("challenge.play_on")}
          </Button>
        </div>
      </Tray>
    );
  },
};
