import { batch, signal } from "@preact/signals";
import { address } from "../net/api";
import { Connection, type News, type Request } from "../net/connection";
import { randomId, tokenFor } from "../net/identity";
import { recall, remember } from "../net/memory";
import type { Ack, Drag, React, View } from "../protocol";
import type { Place } from "../route";
import { complain } from "../ui/toasts";

const RELOAD_GAP_MS = 30_000;

export const connection = signal<Connection | null>(null);
export const latestView = signal<View | null>(null);
export const isDisplay = signal(false);
/** When the view's clock was read, on this page's own time line. */
export const clockReadAt = signal(0);
export const inviteBase = signal("");
export const lastDrag = signal<Drag | null>(null);
export const lastReaction = signal<React | null>(null);

/** For state outside components. Ids start again in every room, and what was typed in one stays there. */
export function onLeaving(forget: () => void): void {
  connection.subscribe((current) => current ?? forget());
}

export function enter(place: Place): () => void {
  const opened = new Connection(
    "code" in place
      ? { type: "hello", room: place.code, token: tokenFor(place.code), tab: randomId(6) }
      : { type: "watch", key: place.watchKey },
    takeIn,
  );
  batch(() => {
    connection.value = opened;
    isDisplay.value = !("code" in place);
  });
  return () => {
    opened.close();
    batch(() => {
      connection.value = null;
      latestView.value = null;
    });
  };
}

/** Rejects with a `Refusal`. */
export function ask(request: Request): Promise<Ack> {
  return connection.peek()?.request(request) ?? new Promise(() => {});
}

/** Tells the player why, if the server says no. */
export const act = (request: Request): Promise<Ack | undefined> => ask(request).catch(complain);

function takeIn(news: News): void {
  if (news.type === "drag") lastDrag.value = news;
  else if (news.type === "react") lastReaction.value = news;
  else if (news.type === "view") {
    batch(() => {
      if ("clock" in news) clockReadAt.value = performance.now();
      latestView.value = { ...latestView.value, ...news } as View;
    });
  } else {
    inviteBase.value = news.invite_base ?? address(".").href;
    const build = document.querySelector("base")?.dataset.build;
    if (build && build !== news.build) reloadForNewBuild();
  }
}

/** Old and new processes can serve side by side during an upgrade, so this must not loop. */
function reloadForNewBuild(): void {
  const key = `reloaded:${location.pathname}`;
  if (Date.now() - Number(recall(key)) < RELOAD_GAP_MS) return;
  remember(key, String(Date.now()));
  location.reload();
}
