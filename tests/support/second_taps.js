// Gives every control a second tap as soon as it turns up under a spot, and notes those that take it.
// The taps are stopped just short of the controls, so a walk through the screens goes on undisturbed.
(() => {
  const GAPS_MS = [80, 160, 240, 320, 400];
  const CONTROLS = "button:enabled, a, label, summary, input:enabled, select:enabled, textarea, .turnable, dialog";
  const CLEARLY = 14;
  const probes = new WeakSet();
  let before = new Map();
  let arrived = 0;
  const tally = { stray: 0, taken: [] };

  for (const type of ["pointerdown", "click"])
    document.addEventListener(type, (event) => {
      if (!probes.has(event)) return;
      arrived++;
      event.preventDefault();
      event.stopImmediatePropagation();
    }, true);

  /** How many of the tap's two events got through. */
  function tap({ x, y }, timeStamp) {
    arrived = 0;
    for (const type of ["pointerdown", "click"]) {
      const options = { bubbles: true, cancelable: true, pointerType: "touch", detail: 1, clientX: x, clientY: y };
      const event = Object.defineProperty(new PointerEvent(type, options), "timeStamp", { value: timeStamp });
      probes.add(event);
      document.elementFromPoint(x, y).dispatchEvent(event);
    }
    return arrived;
  }

  /** What a finger can reach: the middle of each control, and a dialog's backdrop. */
  function reachable() {
    const found = new Map();
    for (const control of document.querySelectorAll(CONTROLS)) {
      const box = control.getBoundingClientRect();
      const backdrop = control.matches("dialog");
      const point = backdrop ? { x: 2, y: 2 } : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      const name = backdrop ? "a backdrop" : control.innerText?.split("\n")[0] || control.ariaLabel || control.tagName;
      if (document.elementFromPoint(point.x, point.y)?.closest(CONTROLS) === control) found.set(control, { point, name });
    }
    return found;
  }

  function look() {
    const covered = (control) => document.querySelector("dialog[open]") && !control.closest("dialog:not(:has(~ dialog))");
    const shown = [...document.querySelectorAll(CONTROLS.replaceAll(":enabled", ""))].filter(
      (control) => !covered(control) && getComputedStyle(control).visibility === "visible",
    );
    const says = (control) => control.matches("button") && `${control.innerText.match(/^\p{L}+/u)} ${control.ariaChecked}`;
    const sight = (control) => ({ box: control.getBoundingClientRect(), says: says(control), disabled: control.disabled });
    before = new Map(shown.map((control) => [control, sight(control)]));
  }

  function tapWhatIsNew(changedAt) {
    const old = before;
    look();
    for (const [control, { point, name }] of reachable()) {
      const { box, says, disabled } = old.get(control) ?? {};
      const away = box && Math.max(box.left - point.x, point.x - box.right, box.top - point.y, point.y - box.bottom);
      const moved = away > CLEARLY && !control.matches("dialog");
      if (box && !moved && (disabled || says === before.get(control)?.says)) continue;
      const gap = GAPS_MS[tally.stray++ % GAPS_MS.length];
      if (tap(point, changedAt + gap)) tally.taken.push(`${name} took a tap ${gap} ms after it came`);
    }
  }

  new MutationObserver(() => {
    const changedAt = performance.now();
    queueMicrotask(() => tapWhatIsNew(changedAt));
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["open"] });
  // Scrolling is the player's own doing.
  for (const type of ["scroll", "pointerdown"]) addEventListener(type, (event) => event.isTrusted && look(), true);

  /** Also taps each control twice, as somebody would who has looked for half a second. */
  window.secondTaps = () => {
    const [controls, later] = [[...reachable().values()], performance.now() + 500];
    const deaf = controls.filter(({ point }) => tap(point, later) + tap(point, later + 80) < 4);
    const faults = [...tally.taken.splice(0), ...deaf.map(({ name }) => `${name} ignored a tap that was meant`)];
    const counts = { stray: tally.stray, meant: controls.length };
    tally.stray = 0;
    return { faults, ...counts };
  };
})();
