import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../net/api";
import { fetchReport, hasNews, type Report } from "../../puzzles/authoring";
import { type MadePuzzle, madePuzzle } from "../../puzzles/device";

const POLL_MS = 2500;

interface Followed {
  made: MadePuzzle | undefined;
  report?: Report;
  /** Why the report is missing, or may be out of date. */
  trouble?: Refusal;
}

/** A puzzle's results, kept up to date while the page is in sight, and a way to show a newer report at once. */
export function useReport(id: string): [Followed, (report: Report) => void] {
  const [followed, setFollowed] = useState<Followed>(() => ({ made: madePuzzle(id) }));
  const latest = useRef<Report>(undefined);
  function show(report: Report): void {
    // A slow poll can be overtaken by the answer to a change.
    if (report.revision >= (latest.current?.revision ?? 0)) latest.current = report;
    setFollowed({ made: madePuzzle(id), report: latest.current });
  }
  useEffect(() => {
    let busy = false;
    async function refresh(): Promise<void> {
      const [made, known] = [madePuzzle(id), latest.current];
      if (!made) return setFollowed({ made });
      if (busy || document.hidden) return;
      busy = true;
      try {
        if (ON_SITE || !known || (await hasNews(made, known))) show(await fetchReport(made));
        else setFollowed((shown) => (shown.trouble ? { ...shown, trouble: undefined } : shown));
      } catch (trouble) {
        setFollowed((shown) => ({ ...shown, trouble: trouble as Refusal }));
      }
      busy = false;
    }
    void refresh();
    // On the offline page, results come only through another tab.
    const timer = ON_SITE ? undefined : setInterval(refresh, POLL_MS);
    const events = ["storage", "visibilitychange"];
    for (const event of events) addEventListener(event, refresh);
    return () => {
      clearInterval(timer);
      for (const event of events) removeEventListener(event, refresh);
    };
  }, []);
  return [followed, show];
}
