import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { screenOf } from "../../modes";
import { phaseOf } from "../../phases";
import { revealStep, standingShown, useRevealShow } from "../../phases/reveal/show";
import { isFirstTurn } from "../../session/firstTurn";
import { allHere, type PlayView } from "../../session/selectors";
import { isDisplay } from "../../session/session";
import { Fit } from "../../ui/Fit";
import { lazy } from "../../ui/lazy";
import { roomy } from "../../ui/media";
import { Invite } from "../parts/Invite";
import { Roster } from "../parts/Roster";
import { TopBar } from "../parts/TopBar";
import { Controls } from "./Controls";
import { Crew } from "./Crew";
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
  const { kicker, title, quotes } = phase.words(scene);
  const { Score, Aside } = scene.mode;
  const panels = roomy.value && !isDisplay.value && !allHere(view);
  const listed = phase.listed?.(view) ?? false;
  const states = [
    panels && "panels",
    turn.writers.length && !turn.stuck && "writing",
    listed && "lining",
    isFirstTurn(view) && "first-turn",
  ];
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Where the turn scrolls, each step is read from its top.
    scroller.current?.scrollTo(0, 0);
  }, [turn.id, turn.phase]);
  return (
    <div class="frame">
      <div ref={scroller} class={["play", ...states.filter(Boolean)].join(" ")} data-phase={turn.phase}>
        <TopBar view={view} chatInSight={panels}>
          <Score view={view} standing={standingShown(view)} />
        </TopBar>
        <main>
          <Fit class={quotes ? "headline quotes" : "headline"} text={kicker + title}>
            <p>{kicker}</p>
            <h1 key={title}>{title}</h1>
          </Fit>
          {phase.board(view)}
          {!isDisplay.value && <Crew view={view} team={phase.crew?.(view) ?? turn.team} />}
          <Controls hasToasts={listed} withheld={revealStep(view) === "suspense"}>
            {phase.controls(scene)}
          </Controls>
        </main>
        {panels && (
          <>
            <aside class="beside-players" aria-label={t("players.title")}>
              <Roster view={view} most={NAMES_BESIDE_DIAL} />
            </aside>
            <aside class="beside-chat panel" aria-label={t("chat.title")}>
              <Chat view={view} />
            </aside>
          </>
        )}
        {isDisplay.value && !Aside && view.game.teams.map(({ id }) => <Crew key={id} view={view} team={id} />)}
        {isDisplay.value && (
          <aside class="display-corner">
            {Aside && <Aside view={view} standing={standingShown(view)} />}
            {view.you.code && <Invite view={view} />}
          </aside>
        )}
      </div>
    </div>
  );
}
