import { type ReadonlySignal, signal } from "@preact/signals";

function watch(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const calm = watch("(prefers-reduced-motion: reduce)");
/** Room for players and chat beside the dial. */
export const roomy = watch("(min-width: 68.75em) and (min-height: 35em) and (min-aspect-ratio: 7/5)");

/** iOS lays its keyboard over the page instead of resizing it, so the page follows the part that is left. */
export function followKeyboard(): void {
  const viewport = window.visualViewport;
  const update = (): void => {
    const covered = viewport && viewport.scale < 1.01 && viewport.height < innerHeight - 1;
    document.documentElement.style.setProperty("--visible-height", covered ? `${viewport.height}px` : "100%");
    document.documentElement.style.setProperty("--visible-top", covered ? `${viewport.offsetTop}px` : "0px");
  };
  viewport?.addEventListener("resize", () => {
    update();
    // A screen that shrinks under a focused field has a keyboard on it, and is not just zoomed in.
    document.body.classList.toggle("typing", Boolean(document.activeElement?.matches(".field")));
  });
  viewport?.addEventListener("scroll", update);
}
