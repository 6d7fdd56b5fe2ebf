/** Everybody sees the last reveal and the results, however soon the host goes on. */

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { revealStep, showResults, showsResults } from "../../phases/reveal/show";
import type { Story, View } from "../../protocol";
import { catchUp, leftBehind } from "../../session/leftBehind";
import { inPlay, type PlayView } from "../../session/selectors";
import { ask, isDisplay, latestView, onLeaving } from "../../session/session";
import { asItEnded, bareStory } from "../recap/story";

/** After the reveal has played out. By then the next game may be waiting for this player. */
const REVEAL_STAYS_MS = 2000;
const DISPLAY_HOLDS_MS = 4000;

let onScreen: View | null = null;
/** The game whose results a display has shown for long enough. */
const shownInFull = signal(0);

onLeaving(() => {
  onScreen = null;
  shownInFull.value = 0;
});

function stayWith(last: PlayView): void {
  const seats = last.you.seats.map((seat) => ({ ...seat, actions: seat.actions.filter((one) => one !== "applaud") }));
  leftBehind.value = { ...last, you: { ...last.you, seats } };
}

/** For a device that slept through the end. Its old screen stays until the story comes. */
async function fetchEnding(last: PlayView): Promise<void> {
  leftBehind.value = last;
  const reply = await ask({ type: "recap", game: last.game.id }).catch(() => null);
  if (leftBehind.peek() !== last) return;
  const ended = reply?.story && asItEnded(last, reply.story);
  if (ended) stayWith(ended);
  else catchUp();
}

function onGoingOn(last: PlayView): void {
  if (last.turn.phase === "over") {
    if (last.game.played && shownInFull.peek() !== last.game.id) stayWith(last);
  }
  // A game that was stuck has no end to see, and a display may not fetch one.
  else if (!last.turn.stuck && !isDisplay.peek()) void fetchEnding(last);
}

latestView.subscribe((view) => {
  const [last, held] = [onScreen, leftBehind.peek()];
  if (!view || !last) return;
  onScreen = view;
  // The host is the one who went on.
  if (!held && !view.you.host && inPlay(last) && view.game?.id !== last.game.id) onGoingOn(last);
  const kept = leftBehind.peek();
  if (!kept || kept.room.revision === view.room.revision) return;
  // Words have left the game, and only a story that is fetched again is without them.
  if (isDisplay.peek()) catchUp();
  else if (kept.turn.phase === "over") showResults(kept);
});

/** The view to draw: the room's, or that of the game that it has left behind. */
export function useEnding(view: View): View {
  const held = leftBehind.value;
  const shown = held ? { ...held, chat: view.chat } : view;
  useLayoutEffect(() => {
    onScreen = view;
    return () => {
      onScreen = null;
    };
  }, []);

  const playedOut = held?.turn.phase === "over" && revealStep(held) === "aftermath";
  useEffect(() => {
    if (!playedOut) return;
    const timer = setTimeout(() => showResults(held), REVEAL_STAYS_MS);
    return () => clearTimeout(timer);
  }, [playedOut]);

  const displayed = isDisplay.value && inPlay(shown) && showsResults(shown) && shown.game.id;
  useEffect(() => {
    if (!displayed) return;
    const timer = setTimeout(() => {
      shownInFull.value = displayed;
      catchUp();
    }, DISPLAY_HOLDS_MS);
    return () => clearTimeout(timer);
  }, [displayed]);
  return shown;
}

/** A display may not fetch a past game, so it asks as soon as the game ends. If that is too late, the last view will do. */
export function useStoryInHand(view: View): Story | undefined {
  const [early, setEarly] = useState<{ story: Story | null; revision: number }>();
  const { revision } = view.room;
  const ended = isDisplay.value && view.turn?.phase === "over" && view.game?.id;
  useEffect(() => {
    if (!ended) return;
    ask({ type: "recap", game: ended }).then(
      ({ story }) => setEarly({ story: story ?? null, revision }),
      () => setEarly(undefined),
    );
  }, [ended, revision]);
  const held = leftBehind.value;
  if (!held || !isDisplay.value) return undefined;
  const story = early?.revision === revision ? early.story : null;
  return story?.game?.id === held.game.id ? { ...story, awards: held.game.awards } : bareStory(held);
}
