/** Draws attention to what just happened: toasts, sound, the tab's title, and a voice for screen readers. */

import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { listOf, t } from "../../i18n";
import { remember } from "../../net/memory";
import type { View } from "../../protocol";
import { nameOf, seatThatMay, seesAsPupil } from "../../session/selectors";
import { lastReaction, latestView } from "../../session/session";
import { floatReaction } from "../../ui/flying";
import { play, quietByDefault } from "../../ui/sound";
import { toast } from "../../ui/toasts";
import { isGivenName } from "../parts/NameForm";

export function Announcer({ view, children }: { view: View; children: ComponentChildren }): VNode {
  const latestNotice = view.notices[view.notices.length - 1]?.id ?? 0;
  const lastNotice = useRef(view.you.outside ? Infinity : latestNotice);
  useEffect(() => {
    for (const { id, code, name } of view.notices) {
      // The recap's own headline says that the host ended the game.
      if (id > lastNotice.current && code !== "ended")
        toast(t(code === "removed" && !name ? "notice.removed_someone" : `notice.${code}`, { name }));
    }
    // What happened behind a locked door is no news to someone who is let in.
    lastNotice.current = view.you.outside ? Infinity : latestNotice;
  }, [view.notices, view.you.outside]);

  const givenName = isGivenName(view) && listOf(view.you.seats.map(({ id }) => nameOf(view, id)));
  useEffect(() => {
    if (!givenName) return;
    toast(t("join.you_are", { name: givenName }));
    remember("given-name", givenName);
  }, [givenName]);

  const unerased = listOf(view.you.shut_out.filter(({ in_past_games }) => in_past_games).map(({ name }) => name));
  useEffect(() => {
    if (unerased) toast(t("notice.still_in_past_games", { name: unerased }));
  }, [unerased]);

  useSignalEffect(() => {
    const [reaction, seen] = [lastReaction.value, latestView.peek()];
    if (reaction && seen) floatReaction(reaction.emoji, nameOf(seen, reaction.seat));
    lastReaction.value = null;
  });

  // A whole class's phones would sound at once.
  const isPupil = seesAsPupil(view);
  useLayoutEffect(() => {
    quietByDefault.value = isPupil;
    return () => {
      quietByDefault.value = false;
    };
  }, [isPupil]);

  const { turn } = view;
  const mine = (["choose", "clue", "place", "lean", "arrange", "cancel"] as const).some((action) =>
    seatThatMay(view, action),
  );
  const cue = mine ? "yourTurn" : turn?.phase === "dial" ? "clue" : turn?.phase === "call" ? "lock" : null;
  const moment = `${turn?.id} ${turn?.phase}`;
  useEffect(() => {
    if (cue) play(cue);
  }, [moment]);

  const title = mine ? `● ${t("your_turn")} · Wavedial` : "Wavedial";
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = "Wavedial";
    };
  }, [title]);

  return (
    <p class="unseen" role="status" id="announcer">
      {children}
    </p>
  );
}
