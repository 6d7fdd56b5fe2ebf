/** Draws attention to what just happened: toasts, sound, the tab's title, and a voice for screen readers. */

import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { floatReaction } from "../feedback/celebration";
import { play } from "../feedback/sound";
import { t } from "../i18n";
import { narrate } from "../play/narration";
import { showsResults } from "../play/stage";
import type { View } from "../protocol";
import { toast } from "../ui/toasts";
import { inPlay, nameOf, seatThatMay } from "./reading";
import { lastReaction, latestView } from "./session";

export function Herald({ view }: { view: View }): VNode {
  const lastNotice = useRef(view.notices.at(-1)?.id ?? 0);
  useEffect(() => {
    for (const { id, code, name } of view.notices) {
      // The recap's own headline says that the host ended the game.
      if (id > lastNotice.current && code !== "ended") toast(t(`notice.${code}`, { name }));
    }
    lastNotice.current = view.notices.at(-1)?.id ?? 0;
  }, [view.notices]);

  useSignalEffect(() => {
    const [reaction, seen] = [lastReaction.value, latestView.peek()];
    if (reaction && seen) floatReaction(reaction.emoji, nameOf(seen, reaction.seat));
    lastReaction.value = null;
  });

  const { turn } = view;
  const mine = (["choose", "clue", "place", "lean", "cancel"] as const).some((action) => seatThatMay(view, action));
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
    <p class="unseen" role="status" id="herald">
      {inPlay(view) && !showsResults(view) && narrate(view).spoken}
    </p>
  );
}
