import { signal } from "@preact/signals";
import { onLeaving } from "../../session/session";

/** The game whose recap this device is reading. It stays on screen until they leave it, whatever the host starts. */
export const openRecap = signal<number | null>(null);

onLeaving(() => {
  openRecap.value = null;
});
