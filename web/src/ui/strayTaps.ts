/** A control takes a tap only if it has been under that spot, meaning the same, for long enough to have been aimed at. */

/** Longer than a slow double tap. */
const SETTLE_MS = 450;
const SURVEY_AFTER_MS = 50;
/** A sheet rises and a pressed button shrinks by less than this. */
const SLACK = 12;

/** A dialog stands for its backdrop. */
const CONTROLS = "button, a, label, summary, input, select, textarea, dialog, .turnable";
const STATES = ["aria-checked", "aria-pressed"];

interface Sighting {
  meaning: string;
  since: number;
  /** Disabled ever since it came, so no tap can have been meant for what it said. */
  unused: boolean;
  box: DOMRect;
  earlier: { box: DOMRect; until: number }[];
}

type Point = { x: number; y: number };

let sightings = new Map<Element, Sighting>();
/** What a survey finds is dated to the page's last change, so the player's own scrolling holds nothing up. */
let changedAt = 0;
let surveyTimer = 0;

/** Not the counts, faces and notes that come after, which others change without changing what the control does. */
function firstWords(control: Element): string {
  const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const words = texts.currentNode.nodeValue?.replace(/\d/g, "").trim();
    if (words) return words;
  }
  return control.getAttribute("aria-label")?.replace(/\d/g, "") ?? "";
}

/** `data-subject` tells apart what a control acts on, where its words stay the same. */
function meaningOf(control: Element): string {
  const subject = control.closest("[data-subject]")?.getAttribute("data-subject") ?? "";
  if (control.matches("dialog, .turnable")) return subject;
  const unfolded = control.matches("[open] > summary");
  return [firstWords(control), subject, unfolded, ...STATES.map((state) => control.getAttribute(state))].join();
}

/** Notes every control that can be reached. One that a dialog covers is new again when the dialog closes. */
function survey(): void {
  clearTimeout(surveyTimer);
  surveyTimer = 0;
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const before = sightings;
  sightings = new Map();
  for (const control of [top, ...top.querySelectorAll(CONTROLS)]) {
    if (control.closest("details:not([open]) > :not(summary)")) continue;
    const box = control.getBoundingClientRect();
    if (box.bottom <= 0 || box.top >= innerHeight || getComputedStyle(control).visibility === "hidden") continue;
    const [meaning, known] = [meaningOf(control), before.get(control)];
    const disabled = control.matches(":disabled");
    if (known && (known.meaning === meaning || (known.unused && !disabled))) {
      const earlier = known.earlier.filter(({ until }) => changedAt - until < SETTLE_MS);
      const unused = known.unused && disabled;
      sightings.set(control, { ...known, meaning, unused, box, earlier: withMove(earlier, known.box, box) });
    } else sightings.set(control, { meaning, since: changedAt, unused: disabled, box, earlier: [] });
  }
}

function withMove(earlier: Sighting["earlier"], from: DOMRect, to: DOMRect): Sighting["earlier"] {
  const moved = (["top", "right", "bottom", "left"] as const).some((edge) => from[edge] !== to[edge]);
  return moved ? [...earlier, { box: from, until: changedAt }] : earlier;
}

function surveySoon(): void {
  surveyTimer ||= window.setTimeout(survey, SURVEY_AFTER_MS);
}

function noteChange(): void {
  changedAt = performance.now();
  surveySoon();
}

const covers = ({ left, right, top, bottom }: DOMRect, { x, y }: Point, slack: number): boolean =>
  x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;

/** A phone gives a near miss to the nearest control. */
const nearestIn = ({ left, right, top, bottom }: DOMRect, { x, y }: Point): Point => ({
  x: Math.min(Math.max(x, left), right),
  y: Math.min(Math.max(y, top), bottom),
});

function isStray(target: EventTarget | null, point: Point, pressedAt: number): boolean {
  survey();
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const sighting = control && sightings.get(control);
  if (!sighting) return false;
  const isRecent = (time: number): boolean => pressedAt - time < SETTLE_MS;
  const wasElsewhere = (box: DOMRect): boolean =>
    control.matches("dialog") ? covers(box, point, 0) : !covers(box, nearestIn(sighting.box, point), SLACK);
  return isRecent(sighting.since) || sighting.earlier.some(({ box, until }) => isRecent(until) && wasElsewhere(box));
}

function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopPropagation();
}

/** For the whole document, ahead of every handler. */
export function ignoreStrayTaps(): void {
  const attributeFilter = [...STATES, "aria-label", "data-subject", "class", "open"];
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter };
  new MutationObserver(noteChange).observe(document.body, changes);
  addEventListener("resize", noteChange);
  for (const type of ["scroll", "animationend"]) addEventListener(type, surveySoon, true);

  let hover: Point | undefined;
  let press: { point: Point; at: number; stray: boolean } | undefined;
  function onMove(event: PointerEvent): void {
    hover = event;
  }
  function onPress(event: PointerEvent): void {
    // A screen reader acts out a mouse, which has not travelled to the place where it presses.
    const travelled = hover && Math.hypot(hover.x - event.x, hover.y - event.y) < SLACK;
    const real = travelled || event.pointerType === "touch" || event.pointerType === "pen";
    const at = event.timeStamp;
    press = real ? { point: event, at, stray: isStray(event.target, event, at) } : undefined;
    if (press?.stray) swallow(event);
  }
  function onClick(event: MouseEvent): void {
    // A key's click has no count. And the page may have changed while the finger was down.
    if (event.detail && press && (press.stray || isStray(event.target, press.point, press.at))) swallow(event);
    press = undefined;
  }
  /** A drag ends in no click, and a later one is not its own. */
  function onRelease(): void {
    const ended = press;
    setTimeout(() => {
      if (press === ended) press = undefined;
    }, SETTLE_MS);
  }
  addEventListener("pointermove", onMove, true);
  addEventListener("pointerdown", onPress, true);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, onRelease, true);
  addEventListener("click", onClick, true);
  // These would focus a field or open a list.
  for (const type of ["mousedown", "touchend"]) addEventListener(type, (event) => press?.stray && swallow(event), true);
}

/** A held key acts once. Otherwise it would go on to whichever control gets the focus next. */
export function ignoreHeldKeys(): void {
  function ignore(event: KeyboardEvent): void {
    const presses = event.key === " " && (event.target as Element).matches("button, summary, [type=radio]");
    if (event.repeat && (presses || event.key === "Enter" || event.key === "Escape")) swallow(event);
  }
  addEventListener("keydown", ignore, true);
}
