import type { VNode } from "preact";
import { t } from "../i18n";
import { screenOf } from "../modes";
import { isMine, isShared, may, nameOf, type PlayView, teamName } from "../room/reading";
import { act, isDisplay } from "../room/session";
import { Button } from "../ui/Button";
import { revealStep, showResults } from "./stage";
import { Tray } from "./Tray";

export function RevealControls({ view }: { view: PlayView }): VNode | null {
  const { turn, reveal, game } = view;
  if (!reveal || revealStep(view) === "suspense") return null;
  const { twist, up } = game.standing;
  const twistText =
    twist && t(`twist.${twist}`, { team: up ? teamName(up) : "", count: game.standing.turns_left ?? 0 });
  const { Aside, verdict } = screenOf(view);
  const over = turn.phase === "over";
  const next = turn.next_psychic && t("reveal.next_up", { name: nameOf(view, turn.next_psychic) });
  const yours = isMine(view, turn.next_psychic) && !isShared(view) && !turn.waiting_clues;
  return (
    <Tray hint={verdict(view, reveal).detail}>
      {Aside && !isDisplay.value && <Aside view={view} standing={game.standing} brief />}
      {twistText && !over && (
        <p class="twist" role="status">
          {twistText}
        </p>
      )}
      {over && !isDisplay.value && (
        <Button look="main" onPress={() => showResults(view)}>
          {t("reveal.results")}
        </Button>
      )}
      {may(view, "next") ? (
        <Button look="main" onPress={() => act({ type: "next", turn: turn.id })}>
          {t(yours ? "reveal.your_go" : "reveal.next")}
        </Button>
      ) : (
        next && <p class="next-up">{next}</p>
      )}
    </Tray>
  );
}
