import { useRef } from "preact/hooks";

/** While an action waits for the server, an impatient second try does nothing. */
export function useOneAtATime(action: (() => unknown) | undefined): () => Promise<void> {
  const busy = useRef(false);
  return async () => {
    if (busy.current) return;
    busy.current = true;
    try {
      await action?.();
    } finally {
      busy.current = false;
    }
  };
}
