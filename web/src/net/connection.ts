import { signal } from "@preact/signals";
import type {
  Ack,
  ClientFrame,
  Drag,
  Hello,
  Invite,
  React,
  RefusalCode,
  ServerFrame,
  View,
  Watch,
  Welcome,
} from "../protocol";
import { address, Refusal, wellFormed } from "./api";
import { isOvertaken } from "./overtaken";
import { type ViewFrame, withAllSeats } from "./seatChanges";
import { type Socket, transport, WAY_IS_BACK } from "./transport";

type Unnumbered<Frame> = Frame extends { n: number } ? Omit<Frame, "n"> : never;
export type Request = Unnumbered<ClientFrame>;
export type News = Welcome | Invite | Drag | React | ViewFrame;
type Link = "connecting" | "open" | "reconnecting" | "blocked";

interface Pending {
  frame: Request & { n: number };
  resolve(ack: Ack): void;
  reject(refusal: Refusal): void;
}

const QUIET_MS = 10_000;
const ANSWER_MS = 5000;
const LONGEST_WAIT_MS = 4000;
const FAILURES_BEFORE_DIAGNOSIS = 3;
export const WORTH_RETRYING: RefusalCode[] = ["unavailable", "too_fast", "room_too_new"];
const WAKING_EVENTS = ["online", "offline", "visibilitychange", WAY_IS_BACK];

const readable = (_: string, value: unknown): unknown => (typeof value === "string" ? wellFormed(value) : value);

/** How long to wait after so many failures. Jitter keeps a whole server's guests from returning in the same instant. */
export const backOff = (failures: number): number =>
  Math.min(400 * 2 ** failures, LONGEST_WAIT_MS) * (0.25 + 0.75 * Math.random());

/** A socket that comes back by itself. Requests go one at a time, so only the latest is ever sent twice. */
export class Connection {
  readonly link = signal<Link>("connecting");
  readonly ended = signal<RefusalCode | null>(null);
  private socket: Socket | null = null;
  private queue: Pending[] = [];
  private seen: Partial<View> = {};
  private lastNumber = 0;
  private failures = 0;
  private unopened = 0;
  private timer = 0;
  private awaitingAnswer = false;
  private wasHealthy = false;

  constructor(
    private readonly path: string,
    private readonly greeting: Hello | Watch,
    private readonly onNews: (news: News) => void,
  ) {
    for (const event of WAKING_EVENTS) addEventListener(event, this.wake, true);
    this.open();
  }

  request(request: Request): Promise<Ack> {
    return new Promise((resolve, reject) => {
      if (this.queue.push({ frame: { ...request, n: ++this.lastNumber }, resolve, reject }) === 1) this.sendNext();
    });
  }

  /** For what is only worth saying now. */
  signal(frame: Drag | React): void {
    if (this.link.peek() === "open" && !this.socket?.bufferedAmount) this.send(frame);
  }

  close(): void {
    for (const event of WAKING_EVENTS) removeEventListener(event, this.wake, true);
    this.drop();
  }

  private open(): void {
    this.drop();
    const socket = transport.socket(address(this.path).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.unopened++;
    socket.onopen = () => {
      this.unopened = 0;
      this.send({ ...this.greeting, seat_changes: true });
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.after(QUIET_MS, () => this.retry());
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.awaitingAnswer = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private retry(): void {
    this.drop();
    if (this.link.value !== "blocked") this.link.value = "reconnecting";
    if (!ON_SITE && this.unopened >= FAILURES_BEFORE_DIAGNOSIS) void this.diagnose();
    this.after(backOff(this.failures++), () => this.open());
  }

  /** Pages load but sockets do not: something in between is blocking them. */
  private async diagnose(): Promise<void> {
    const healthy = (await fetch(address("healthz")).catch(() => null))?.ok;
    if (this.link.value !== "open") this.link.value = healthy && this.wasHealthy ? "blocked" : "reconnecting";
    this.wasHealthy = Boolean(healthy);
  }

  /** A phone that slept may hold a socket that died without a word. */
  private readonly wake = ({ type }: Event): void => {
    if (type === "visibilitychange" && document.hidden) return;
    if (!this.socket) this.open();
    else if (this.link.value === "open") this.expectAnswer({ type: "ping" });
  };

  private receive(frame: ServerFrame | News): void {
    this.awaitingAnswer = false;
    this.after(this.queue.length ? ANSWER_MS : QUIET_MS, () => this.expectAnswer({ type: "ping" }));
    if (frame.type === "goodbye") {
      if (WORTH_RETRYING.includes(frame.code)) this.retry();
      else {
        this.close();
        this.ended.value = frame.code;
      }
    } else if (frame.type === "ack" || frame.type === "refused") {
      const pending = this.queue[0];
      if (pending?.frame.n !== frame.n) return;
      this.failures = 0;
      this.queue.shift();
      this.sendNext();
      if (frame.type === "ack") pending.resolve(frame);
      else pending.reject(new Refusal(frame.code));
    } else if (frame.type === "view") {
      const before = this.seen;
      const news = withAllSeats(frame, before.seats);
      this.onNews(news);
      this.seen = { ...before, ...news };
      if (this.link.value !== "open") {
        this.dropOvertaken(before);
        this.link.value = "open";
        this.wasHealthy = false;
        if (!this.queue.length) this.failures = 0;
        this.sendNext();
      }
    } else if (frame.type !== "pong") this.onNews(frame);
  }

  private dropOvertaken(before: Partial<View>): void {
    const waiting = this.queue.map(({ frame }) => frame as ClientFrame);
    this.queue = this.queue.filter(({ frame, reject }) => {
      const overtaken = isOvertaken(frame as ClientFrame, waiting, before, this.seen);
      if (overtaken) reject(new Refusal("superseded"));
      return !overtaken;
    });
  }

  private sendNext(): void {
    if (this.queue[0] && this.link.value === "open") this.expectAnswer(this.queue[0].frame);
  }

  private expectAnswer(frame: ClientFrame): void {
    this.send(frame);
    if (!this.awaitingAnswer) this.after(ANSWER_MS, () => this.retry());
    this.awaitingAnswer = true;
  }

  private send(frame: ClientFrame): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame, readable));
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, ms);
  }
}
