/** Keeps the screen on until the returned function is called, in browsers that offer a way. */
export function stayAwake(): () => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  const hold = (): void => {
    if (!document.hidden) held = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  hold();
  // A hidden page loses its lock.
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    void held?.then((lock) => lock?.release());
  };
}
