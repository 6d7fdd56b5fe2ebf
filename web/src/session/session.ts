import { batch, computed, signal } from "@preact/signals";
import { Refusal } from "../net/api";
import { backOff, Connection, type News, type Request, WORTH_RETRYING } from "../net/connection";
import { type Identity, identify, keepToken, randomId } from "../net/identity";
import { recall, remember } from "../net/memory";
import { socketPath } from "../net/routing";
import type { Ack, Drag, Hello, React, RefusalCode, View, Watch } from "../protocol";
import { complain } from "../ui/toasts";
import { followInvitation, invitation } from "./invitation";
import { type Place, showAddress } from "./route";

const RELOAD_GAP_MS = 30_000;

export const connection = signal<Connection | null>(null);
export const latestView = signal<View | null>(null);
export const isDisplay = signal(false);
/** When the view's clock and its wait were read, on this page's own time line. */
export const clockReadAt = signal(0);
export const waitReadAt = signal(0);
export const lastDrag = signal<Drag | null>(null);
export const lastReaction = signal<React | null>(null);

export const identity = signal<Identity | null>(null);
/** This browser keeps neither storage nor cookies, so its seat ends with the page. */
export const forgetful = signal(false);
/** Why the server has not yet said which room was meant. */
const doorTrouble = signal<RefusalCode | null>(null);

export const link = computed(() => connection.value?.link.value ?? (doorTrouble.value && "reconnecting"));
export const ended = computed(() => {
  const trouble = connection.value?.ended.value ?? doorTrouble.value;
  return trouble && !WORTH_RETRYING.includes(trouble) ? trouble : null;
});

/** For state outside components. Ids start again in every room, and what was typed in one stays there. */
export function onLeaving(forget: () => void): void {
  connection.subscribe((current) => current ?? forget());
}

/** Returns the way out. `onConnect` is called once requests can be made. */
export function enter(place: Place, onConnect: () => void): () => void {
  let left = false;
  async function connect(greeting: Hello | Watch): Promise<void> {
    const path = await socketPath(greeting.type === "watch" ? { key: greeting.key } : { room: greeting.room });
    if (left) return;
    connection.value = new Connection(path, greeting, takeIn);
    onConnect();
  }
  async function knock(typed: string, failures: number): Promise<void> {
    const answer = await identify(typed).catch((refusal: Refusal) => refusal);
    if (left) return;
    if (answer instanceof Refusal) {
      doorTrouble.value = answer.code;
      if (WORTH_RETRYING.includes(answer.code)) setTimeout(() => left || knock(typed, failures + 1), backOff(failures));
      return;
    }
    doorTrouble.value = null;
    identity.value = answer;
    showAddress(`r/${answer.code}`);
    await connect({ type: "hello", room: answer.code, token: answer.token, tab: randomId(6) });
  }

  isDisplay.value = "watchKey" in place;
  if ("typed" in place) void knock(place.typed, 0);
  else void connect({ type: "watch", key: place.watchKey });
  return () => {
    left = true;
    connection.peek()?.close();
    batch(() => {
      connection.value = latestView.value = identity.value = doorTrouble.value = invitation.value = null;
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
      if ("wait" in news) waitReadAt.value = performance.now();
      latestView.value = { ...latestView.value, ...news } as View;
    });
  } else if (news.type === "invite") followInvitation(news);
  else {
    followInvitation(news);
    void keepSeat();
    const build = document.querySelector("base")?.dataset.build;
    if (build && build !== news.build) reloadForNewBuild();
  }
}

/** Only once the room is known to exist, so that a mistyped code leaves no cookie. */
async function keepSeat(): Promise<void> {
  if (identity.value) forgetful.value = !(await keepToken(identity.value));
}

/** Old and new processes can serve side by side during an upgrade, so this must not loop. */
function reloadForNewBuild(): void {
  const key = `reloaded:${location.pathname}`;
  if (Math.abs(Date.now() - Number(recall(key))) < RELOAD_GAP_MS) return;
  remember(key, String(Date.now()));
  location.reload();
}
