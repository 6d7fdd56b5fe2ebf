/** Picks the controls that fit this moment and this device. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import type { PlayView } from "../room/reading";
import { CallControls, CountdownControls, DialControls } from "./guessing";
import { PsychicControls } from "./PsychicControls";
import { RevealControls } from "./RevealControls";
import { awaitsHandover, facesShortage, psychicOf, revealStep } from "./stage";
import { ChallengeControls, ShortageControls, WaitingControls } from "./waiting";

function pick(view: PlayView): [string, VNode] {
  const { turn } = view;
  const psychic = psychicOf(view);
  if (view.reveal) return [`reveal ${revealStep(view) === "suspense"}`, <RevealControls key="reveal" view={view} />];
  if (facesShortage(view)) return ["shortage", <ShortageControls key="shortage" view={view} />];
  if (psychic) {
    const step = `${psychic.draft.turn} ${awaitsHandover(view, psychic)} ${Boolean(psychic.draft.spectrum)}`;
    return [step, <PsychicControls key={step} view={view} psychic={psychic} />];
  }
  if (turn.challenger) return ["challenge", <ChallengeControls key="challenge" view={view} />];
  if (turn.committing) return ["countdown", <CountdownControls key="countdown" view={view} />];
  if (turn.phase === "dial")
    return [`dial ${view.you.seats.filter((seat) => seat.locked).length}`, <DialControls key="dial" view={view} />];
  if (turn.phase === "call") return ["call", <CallControls key="call" view={view} />];
  return ["waiting", <WaitingControls key="waiting" view={view} />];
}

export function Controls({ view }: { view: PlayView }): VNode {
  const [moment, controls] = pick(view);
  const region = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Focus that was on a control that has gone stays nearby. Focus anywhere else is left alone.
    if (document.activeElement === document.body) region.current?.focus({ preventScroll: true });
  }, [moment]);
  return (
    <section ref={region} class="controls" tabIndex={-1} aria-label={t("controls")}>
      <div key={moment}>{controls}</div>
    </section>
  );
}
