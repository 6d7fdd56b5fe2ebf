import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { screenOf } from "../../modes";
import { phaseOf } from "../../phases";
import { revealStep, standingShown, useRevealShow } from "../../phases/reveal/show";
import { isFirstTurn } from "../../session/firstTurn";
import { allHere, type PlayView } from "../../session/selectors";
import { classes } from "../../ui/classes";
import { lazy } from "../../ui/lazy";
import { roomy } from "../../ui/media";
import { Toasts } from "../../ui/toasts";
import { Roster } from "../parts/Roster";
import { TopBar } from "../parts/TopBar";
import { Controls } from "./Controls";
import { Crew } from "./Crew";
import { Headline } from "./Headline";
import "./play.css";
import "./controls.css";
import "./layouts.css";
import "./scrolling.css";

const NAMES_BESIDE_DIAL = 40;

const Chat = lazy(async () => (await import("../sheets/Chat")).Chat);

export function Play({ view }: { view: PlayView }): VNode {
  const { turn } = view;
  const [phase, scene] = [phaseOf(view), { view, mode: screenOf(view) }];
  useRevealShow(scene);
  const { Score } = scene.mode;
  const panels = roomy.value && !allHere(view);
  const chatInSight = panels && view.room.settings.chat;
  const listed = phase.listed?.(view) ?? false;
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Where the turn scrolls, each step is read from its top.
    scroller.current?.scrollTo(0, 0);
  }, [turn.id, turn.phase]);
  return (
    <div class="frame">
      <div
        ref={scroller}
        class={classes("play", panels && "panels", listed && "lining", isFirstTurn(view) && "first-turn")}
        data-phase={turn.phase}
      >
        <TopBar view={view} chatInSight={chatInSight}>
          <Score view={view} standing={standingShown(view)} />
        </TopBar>
        <main>
          <Headline {...phase.words(scene)} />
          {phase.board(view)}
          <Crew view={view} team={phase.crew?.(view) ?? turn.team} />
          <Toasts place="turn" />
          <Controls withheld={revealStep(view) === "suspense"}>{phase.controls(scene)}</Controls>
        </main>
        {panels && (
          <aside class="beside-players" aria-label={t("players.title")}>
            <Roster view={view} most={NAMES_BESIDE_DIAL} />
          </aside>
        )}
        {chatInSight && (
          <aside class="beside-chat" aria-label={t("chat.title")}>
            <Chat view={view} />
          </aside>
        )}
      </div>
    </div>
  );
}
