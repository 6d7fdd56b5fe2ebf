/** The dial holds no rules: state in, callbacks out. */

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { DIAL_END, type Direction, type Spectrum } from "../protocol";
import { classes } from "../ui/classes";
import { BODY, BOX, FACE, onDial, percent, positionAt, sector, VIEW_BOX } from "./geometry";
import { NeedleMotion } from "./motion";
import { Cover, Markers, Needles, type Pin, Spokes, Target, Ticks } from "./parts";
import "./dial.css";

export interface Handle {
  /** Says whether the needle went along. */
  drag(at: number): boolean;
  release(): void;
  /** From the keyboard or a screen reader. */
  step(at: number): void;
  mark?: (at: number) => void;
}

interface Props {
  needle: ReadonlySignal<number>;
  showsNeedle?: boolean;
  spectrum: Spectrum | null;
  target: number | null;
  /** With no width, the target is a point. */
  wedge: number;
  /** The number on the middle wedge, where it is not the usual one. */
  bullseye?: number;
  /** Several targets, as points. */
  spokes?: readonly number[];
  /** By default, the screen is open exactly when there is a target to see. */
  open?: boolean;
  revealing?: boolean;
  /** Drawn on its face. */
  children?: ComponentChildren;
  lit?: { side: Direction; of: number } | null;
  markers?: readonly Pin[];
  needles?: readonly Pin[];
  handle?: Handle | null;
  /** What the handle moves, if that is not the needle. */
  handleLabel?: string;
}

/** So near the hub, a finger points nowhere. */
const KNOB = 34;
/** How far below the hub the dial's base begins. */
const BASE = 8;
const FINE = 5;
const COARSE = 50;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -FINE,
  ArrowDown: -FINE,
  ArrowRight: FINE,
  ArrowUp: FINE,
  PageDown: -COARSE,
  PageUp: COARSE,
  Home: -DIAL_END,
  End: DIAL_END,
};

export function spokenPosition(at: number, spectrum: Spectrum | null): string {
  return t("dial.position", { percent: percent(at), left: spectrum?.left ?? "", right: spectrum?.right ?? "" });
}

export function Dial(props: Props): VNode {
  const { needle, showsNeedle = true, spectrum, target, wedge, revealing, lit, markers, needles, handle } = props;
  const { spokes, open = target !== null } = props;
  const clip = useId();
  const pointer = useRef<SVGSVGElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const motion = useRef<NeedleMotion>(null);
  const touch = useRef<{ id: number; box: DOMRect; marking: boolean; drag: Handle["drag"]; turning?: boolean }>(null);

  useLayoutEffect(() => {
    if (!pointer.current) return;
    const moving = new NeedleMotion(pointer.current);
    motion.current = moving;
    const unsubscribe = needle.subscribe((at) => moving.glide(at));
    return () => {
      unsubscribe();
      moving.stop();
    };
  }, [needle]);

  const canTurn = Boolean(handle);
  useLayoutEffect(() => {
    if (!canTurn) return;
    // Only where the needle comes to rest is spoken, or a teammate's drag would flood a screen reader.
    let timer = 0;
    const unsubscribe = needle.subscribe((at) => {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (!slider.current) return;
        slider.current.value = String(at);
        slider.current.setAttribute("aria-valuetext", spokenPosition(at, spectrum));
      }, 120);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [needle, canTurn, spectrum]);

  function locate(event: PointerEvent, box: DOMRect): { at: number; radius: number; onBase: boolean } {
    const scale = BOX.width / box.width;
    const x = (event.clientX - box.left) * scale + BOX.x;
    const y = (event.clientY - box.top) * scale + BOX.y;
    return { at: positionAt(x, y), radius: Math.hypot(x, y), onBase: y > BASE };
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!handle || touch.current || event.button) return;
    const box = event.currentTarget.getBoundingClientRect();
    const marking = Boolean(handle.mark) && locate(event, box).radius > FACE;
    touch.current = { id: event.pointerId, box, marking, drag: handle.drag };
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  }

  function follow(event: PointerEvent): void {
    if (touch.current?.id !== event.pointerId || touch.current.marking) return;
    const { at, radius, onBase } = locate(event, touch.current.box);
    // A finger that came down on one needle does not carry on with the next.
    if (handle?.drag !== touch.current.drag || radius < KNOB || (onBase && !touch.current.turning)) return;
    touch.current.turning = true;
    if (handle.drag(at)) motion.current?.jump(at);
  }

  function lift(event: PointerEvent): void {
    if (touch.current?.id !== event.pointerId) return;
    if (!touch.current.marking) handle?.release();
    else if (event.type === "pointerup") handle?.mark?.(locate(event, touch.current.box).at);
    touch.current = null;
  }

  function type(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    handle?.step(onDial(needle.peek() + (event.shiftKey && Math.abs(step) === FINE ? (step / FINE) * COARSE : step)));
  }

  const called: [number, number] | undefined = lit
    ? lit.side === "left"
      ? [0, lit.of]
      : [lit.of, DIAL_END]
    : undefined;
  return (
    <div
      class={classes("dial", open && "open", revealing && "revealing", handle && "turnable", !showsNeedle && "bare")}
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={lift}
      onPointerCancel={lift}
      // Chrome would take a flick for a fling, and swallow the next tap to stop it.
      onTouchMove={(event) => handle && event.preventDefault()}
    >
      {handle && (
        <input
          ref={slider}
          type="range"
          max={DIAL_END}
          step={FINE}
          aria-label={props.handleLabel ?? t("dial.needle")}
          onKeyDown={type}
          onInput={(event) => handle.step(event.currentTarget.valueAsNumber)}
        />
      )}
      <svg viewBox={VIEW_BOX} aria-hidden="true">
        <clipPath id={clip}>
          <rect x={BOX.x} y={BOX.y} width={BOX.width} height={-BOX.y} />
        </clipPath>
        <path class="body" d={BODY} />
        <Ticks />
        <path class="face" d={sector(0, DIAL_END)} />
        {target !== null && (
          <Target
            at={target}
            width={wedge}
            bullseye={props.bullseye}
            hit={revealing && showsNeedle ? needle.peek() : null}
          />
        )}
        {spokes && <Spokes at={spokes} />}
        <g clip-path={`url(#${clip})`}>
          <Cover />
        </g>
        {called && <path class="lit" d={sector(...called)} />}
        {called && <path class="called" d={sector(...called, FACE + 5, FACE)} />}
        {props.children}
        {needles?.length ? <Needles pins={needles} /> : null}
        {markers && <Markers pins={markers} />}
      </svg>
      {/* A layer of its own, so that turning it repaints nothing. */}
      <svg ref={pointer} class="pointer" viewBox="-30 -150 60 180" aria-hidden="true">
        <rect class="needle" x="-4.5" y="-143" width="9" height="143" rx="4.5" />
        <circle class="hub" r="27" />
        <circle class="hub-ring" r="14" />
      </svg>
    </div>
  );
}
