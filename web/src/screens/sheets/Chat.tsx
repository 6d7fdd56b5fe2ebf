import { signal, useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { CHAT_LENGTH, REACTIONS, type Reaction, type View } from "../../protocol";
import { colourOf } from "../../session/Avatar";
import { isMine, may, seatThatMay } from "../../session/selectors";
import { act, connection, lastReaction, onLeaving } from "../../session/session";
import { isOnTop, markRead } from "../../session/sheets";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/Form";
import { closeSheet, Sheet } from "../../ui/Sheet";
import "./sheets.css";

/** Outside the component, so that closing the sheet loses nothing. */
const typed = signal("");
onLeaving(() => {
  typed.value = "";
});

/** A reader this near the end is following the talk. */
const NEAR_END_PX = 40;

export function ChatSheet({ view }: { view: View }): VNode {
  const { chat, reactions } = view.room.settings;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // On a phone, that would raise a keyboard over what there is to read.
    if (matchMedia("(pointer: fine)").matches) box.current?.querySelector("input")?.focus();
  }, []);
  return (
    <Sheet title={t(chat ? "chat.title" : "chat.reactions")}>
      <div ref={box} class={chat ? "chat" : "chat off"}>
        {chat ? <Log view={view} invitation={t("chat.empty")} /> : <small>{t("chat.off")}</small>}
        {(chat || reactions) && <WhySilent view={view} />}
        {reactions && <Reactions view={view} onReact={closeSheet} />}
        {chat && <Message view={view} />}
      </div>
    </Sheet>
  );
}

/** Beside the dial. Until somebody writes, it is only the field. */
export function Chat({ view }: { view: View }): VNode {
  const reacting = useSignal(false);
  // A reveal has reactions of its own.
  const mayReact = !typed.value && !view.reveal && seatThatMay(view, "react");
  const toggle = (): void => {
    reacting.value = !reacting.value;
  };
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // It takes over from the sheet, and so does its field from a message that is half typed.
    if (!isOnTop("chat")) return;
    closeSheet();
    if (typed.peek()) requestAnimationFrame(() => box.current?.querySelector("input")?.focus());
  }, []);
  return (
    <div ref={box} class="chat">
      <Log view={view} />
      {typed.value && <WhySilent view={view} />}
      {mayReact && reacting.value && <Reactions view={view} />}
      <Message view={view}>
        {mayReact && <Button icon="smile" label={t("reveal.react")} pressed={reacting.value} onPress={toggle} />}
      </Message>
    </div>
  );
}

function WhySilent({ view }: { view: View }): VNode | null {
  if (seatThatMay(view, "chat") || seatThatMay(view, "react")) return null;
  return <small>{t(view.you.seats.length ? "refusal.psychic_silent" : "chat.needs_seat")}</small>;
}

function Reactions({ view, onReact }: { view: View; onReact?(): void }): VNode {
  const reactor = seatThatMay(view, "react");
  function react(emoji: Reaction): void {
    if (!reactor) return;
    lastReaction.value = { type: "react", seat: reactor.id, emoji };
    connection.value?.signal({ type: "react", seat: reactor.id, emoji });
    onReact?.();
  }
  return (
    <div class="reactions">
      {REACTIONS.map((emoji) => (
        <Button key={emoji} look="quiet" disabled={!reactor} onPress={() => react(emoji)}>
          {emoji}
        </Button>
      ))}
    </div>
  );
}

/** A child takes the place of the button that sends it. */
function Message({ view, children }: { view: View; children?: ComponentChildren }): VNode {
  const speaker = seatThatMay(view, "chat");
  async function send(): Promise<void> {
    const text = typed.value;
    if (!speaker || !text.trim()) return;
    typed.value = "";
    if (!(await act({ type: "chat", seat: speaker.id, text }))) typed.value ||= text;
  }
  return (
    <Form class="line" onSend={send}>
      <Field
        label={t("chat.message")}
        capitals="sentences"
        limit={CHAT_LENGTH}
        value={typed.value}
        onInput={(text) => {
          typed.value = text;
        }}
      />
      {children || (
        <Button look={typed.value ? "main" : "plain"} icon="right" label={t("chat.send")} disabled={!speaker} />
      )}
    </Form>
  );
}

function Log({ view, invitation }: { view: View; invitation?: string }): VNode {
  const log = useRef<HTMLDivElement>(null);
  const latest = view.chat[view.chat.length - 1];
  // Measured before the new line is drawn.
  const box = log.current;
  const following = !box || box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
  const opened = useRef(false);
  useLayoutEffect(() => {
    markRead(latest?.at ?? 0);
    const toEnd = (): void => log.current?.scrollTo(0, log.current.scrollHeight);
    // A sheet has no size until the frame in which it opens.
    if (!opened.current) requestAnimationFrame(toEnd);
    else if (following || isMine(view, latest?.seat ?? null)) toEnd();
    opened.current = true;
  }, [latest?.id]);

  return (
    // A keyboard must be able to scroll it.
    <div ref={log} class="chat-log" role="log" aria-label={t("chat.messages")} tabIndex={latest ? 0 : undefined}>
      {!latest && invitation && <small>{invitation}</small>}
      {view.chat.map(({ id, seat, name, text }) => (
        <div key={id} class={isMine(view, seat) ? "said own" : "said"}>
          <p style={{ "--colour": colourOf(seat) }}>
            <bdi>{name}</bdi> <span dir="auto">{text}</span>
          </p>
          {may(view, "delete_chat") && (
            <Button
              look="quiet"
              icon="close"
              label={t("chat.delete", { name })}
              onPress={() => act({ type: "delete_chat", line: id })}
            />
          )}
        </div>
      ))}
    </div>
  );
}
