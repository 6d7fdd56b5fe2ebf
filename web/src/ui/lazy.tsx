import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";

const RETRY_MS = 2000;

/** A component whose code is fetched when it is first drawn, or when `preload` is called. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> & { preload(): void } {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  let started = false;
  function preload(): void {
    if (started) return;
    started = true;
    load().then(
      (component) => {
        loaded.value = component;
      },
      () => setTimeout(recover, RETRY_MS),
    );
  }
  function Lazy(props: Props) {
    preload();
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  }
  return Object.assign(Lazy, { preload });
}

/** Browsers remember a module that failed to load, so only a reload mends it. Seats survive one. */
async function recover(): Promise<void> {
  const page = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (page?.ok) location.reload();
  else setTimeout(recover, RETRY_MS);
}
