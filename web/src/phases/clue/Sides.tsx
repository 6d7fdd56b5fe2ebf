/** The card that a Psychic has drawn. It takes the dial's place until they pick a side. */

import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { coloursOf } from "../../dial/SpectrumCard";
import { t } from "../../i18n";
import { tip } from "../../session/firstTurn";
import type { PlayView } from "../../session/selectors";
import { act } from "../../session/session";
import { Timer } from "../../session/Timer";
import { Button } from "../../ui/Button";
import { Fit } from "../../ui/Fit";
import { Icon } from "../../ui/Icon";
import { Tray } from "../../ui/Tray";
import { Toasts } from "../../ui/toasts";
import { type Psychic, swapCard } from "./peek";
import "./sides.css";

interface Props {
  view: PlayView;
  psychic: Psychic;
}

export function Sides({ view, psychic: { id, draft } }: Props): VNode {
  const sides = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The next Tab should reach the sides, which come before the controls.
    if (document.activeElement?.matches("body, .controls, .controls *")) sides.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="board">
      <div ref={sides} class="sides" tabIndex={-1}>
        {view.clock && <Timer clock={view.clock} />}
        {draft.card.map((spectrum, side) => (
          <Fragment key={spectrum.left + spectrum.right}>
            {side > 0 && <p>{t("psychic.or")}</p>}
            <button
              type="button"
              style={coloursOf(spectrum)}
              title={t("psychic.side", { ...spectrum })}
              onClick={() => act({ type: "choose", seat: id, turn: draft.turn, side: side ? 1 : 0 })}
            >
              <span class="scale">
                <Icon name="back" />
                <i />
                <Icon name="onward" />
              </span>
              <Fit class="ends" text={spectrum.left + spectrum.right}>
                <bdi>{spectrum.left}</bdi> <bdi>{spectrum.right}</bdi>
              </Fit>{" "}
              <strong>{t("psychic.play_pair")}</strong>
            </button>
          </Fragment>
        ))}
      </div>
    </div>
  );
}

export function SidesControls({ view, psychic }: Props): VNode {
  return (
    <>
      <span class="over-advice">
        <Toasts place="turn" />
      </span>
      <Tray hint={tip(view, "first.pair")}>
        {psychic.actions.includes("swap_card") && (
          <Button icon="shuffle" onPress={() => swapCard(psychic)}>
            {t("psychic.swap")}
          </Button>
        )}
      </Tray>
    </>
  );
}
