import type { Route } from "../protocol";
import { fetchJson, giveUpAfter } from "./api";

const ANSWER_MS = 3000;

/** A room's socket. On a site with several processes it carries a key, by which the proxy keeps the room together. */
export async function socketPath(place: { room: string } | { key: string }): Promise<string> {
  if (!document.querySelector("base[data-routed]")) return "ws";
  return fetchJson<Route>(`api/route?${new URLSearchParams(place)}`, { signal: giveUpAfter(ANSWER_MS) }).then(
    ({ route }) => `ws?route=${route}`,
    () => "ws", // Any process can serve the room.
  );
}
