/** The clues in their order. One is moved by dragging it, by its arrow keys, or by tapping it and then a place. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { percent } from "../../dial/geometry";
import { t } from "../../i18n";
import type { LineClue, Placed } from "../../protocol";
import { Avatar, colourOf } from "../../session/Avatar";
import { isMine, nameOf, type PlayView, seatOf, seatThatMay } from "../../session/selectors";
import { classes } from "../../ui/classes";
import { Fit } from "../../ui/Fit";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/toasts";
import { useApplause } from "../parts/Applause";
import { moveClue, moverOf, orderShown } from "./order";
import { useSorting } from "./sorting";

const KEY_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  Home: -99,
  End: 99,
};

/** `revealed` are the first clues of the line, as far as the reveal has got. */
export function ClueList({ view, revealed }: { view: PlayView; revealed: readonly Placed[] }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const shown = orderShown(view);
  const order = shown.map(({ id }) => id);
  const [picked, setPicked] = useState<number | null>(null);
  const open = Boolean(seatThatMay(view, "arrange"));
  const sorting = useSorting(list, order, (id, to) => {
    setPicked(null);
    moveClue(view, id, to);
  });

  // An element that is moved in the document can lose the finger on it, or the focus.
  const inDocument = useRef(shown);
  if (sorting.dragged === null) inDocument.current = shown;
  const focused = list.current?.contains(document.activeElement) ? (document.activeElement as HTMLElement) : null;
  useLayoutEffect(() => focused?.focus({ preventScroll: true }), [inDocument.current.map(({ id }) => id).join()]);

  function mayMove(clue: number): boolean {
    if (!moverOf(view, clue)) toast(t("refusal.own_clue"));
    return Boolean(moverOf(view, clue));
  }

  function tap(clue: number, event: MouseEvent): void {
    if (event.detail && sorting.wasDrag(clue)) return;
    if (picked !== null && picked !== clue) moveClue(view, picked, order.indexOf(clue));
    setPicked(picked === null && mayMove(clue) ? clue : null);
  }

  function press(clue: number, event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to = Math.min(Math.max(order.indexOf(clue) + step, 0), order.length - 1);
    if (mayMove(clue) && order[to] !== clue) moveClue(view, clue, to);
  }

  return (
    <ol ref={list} class="clues" aria-label={t("line.clues")}>
      {inDocument.current.map((clue) => {
        const place = order.indexOf(clue.id);
        const placed = revealed[place];
        const movable = Boolean(moverOf(view, clue.id));
        const states = [
          (sorting.dragged === clue.id || (open && picked === clue.id)) && "held",
          placed && (!place ? "first" : placed.scores ? "in-step" : "out-of-step"),
        ];
        const face = <Face view={view} clue={clue} place={place} placed={placed} />;
        return (
          <li
            key={clue.id}
            data-id={clue.id}
            class={classes(...states)}
            style={{ order: place, "--colour": colourOf(clue.seat) }}
            onPointerMove={sorting.follow}
            onPointerUp={sorting.release}
            onPointerCancel={sorting.release}
          >
            {view.you.seats.length && !view.reveal ? (
              <button
                type="button"
                class="clue"
                aria-disabled={!open}
                aria-pressed={open && picked === clue.id}
                aria-describedby="how-to-move"
                onPointerDown={(event) => movable && sorting.grasp(clue.id, event)}
                // Chrome would take a flick for a fling, and swallow the next tap to stop it.
                onTouchMove={(event) =>
                  getComputedStyle(event.currentTarget).touchAction === "none" && event.preventDefault()
                }
                onClick={(event) => open && tap(clue.id, event)}
                onKeyDown={(event) => open && press(clue.id, event)}
              >
                {face}
                <Icon name={movable ? "grip" : "lock"} label={open && !movable ? t("dial.your_clue") : undefined} />
              </button>
            ) : placed ? (
              <RevealedClue view={view} placed={placed}>
                {face}
              </RevealedClue>
            ) : (
              <div class="clue">{face}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A row has no room for a button of its own, so a tap anywhere on it applauds. */
function RevealedClue({ view, placed, children }: { view: PlayView; placed: Placed; children: VNode }): VNode {
  const { label, tally, joined, applaud } = useApplause({ view, author: placed.seat, applause: placed.applause });
  const count = placed.applause.length;
  const claps = (count > 0 || applaud) && (
    <span
      class={count ? "claps" : "claps none"}
      role="img"
      aria-label={applaud ? label : t("reveal.applause", { count })}
    >
      {tally}
    </span>
  );
  if (!applaud && !joined)
    return (
      <div class="clue">
        {children} {claps}
      </div>
    );
  return (
    <button type="button" class="clue" aria-pressed={!applaud} onClick={applaud}>
      {children} {claps}
    </button>
  );
}

interface FaceProps {
  view: PlayView;
  clue: LineClue;
  place: number;
  placed: Placed | undefined;
}

function Face({ view, clue, place, placed }: FaceProps): VNode {
  const { moved } = view.turn;
  const author = seatOf(view, clue.seat);
  const mover = moved?.clue === clue.id && !view.reveal && !isMine(view, moved.seat) && seatOf(view, moved.seat);
  return (
    <>
      <b class="place">{place + 1}</b>{" "}
      <Fit class="clue-text" text={clue.text}>
        <bdi>{clue.text}</bdi>
      </Fit>{" "}
      <span class="author">
        {author && <Avatar seat={author} />} <bdi class="clipped">{nameOf(view, clue.seat)}</bdi>
      </span>{" "}
      {mover && (
        <span key={`${mover.id} ${place}`} class="mover" aria-hidden="true">
          <bdi class="clipped">{mover.name}</bdi>
        </span>
      )}
      {placed && (
        <>
          <span class="landing" role="img" aria-label={`${percent(placed.target)}%`}>
            <i style={{ width: `${percent(placed.target)}%` }} />
          </span>
          <strong class="result">
            {place > 0 && (placed.scores ? "+1" : <Icon name="close" label={t("reveal.no_points")} />)}
          </strong>
        </>
      )}
    </>
  );
}
