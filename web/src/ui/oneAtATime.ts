import { useRef, useState } from "preact/hooks";

/** While an action waits for the server, an impatient second try does nothing. */
export function useOneAtATime(action: (() => unknown) | undefined): { run(): Promise<void>; waiting: boolean } {
  // The second try can come before the page is drawn again.
  const busy = useRef(false);
  const [waiting, setWaiting] = useState(false);
  async function run(): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setWaiting(true);
    try {
      await action?.();
    } finally {
      busy.current = false;
      setWaiting(false);
    }
  }
  return { run, waiting };
}
