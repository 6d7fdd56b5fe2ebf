/** The screen after a game. */

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { isSolo } from "../../modes";
import type { View } from "../../protocol";
import { catchUp } from "../../session/leftBehind";
import { allHere, hostName, inPlay, may } from "../../session/selectors";
import { act, isDisplay } from "../../session/session";
import { showSheet } from "../../session/sheets";
import { shortageText } from "../../session/waiting";
import { Button } from "../../ui/Button";
import { confetti } from "../../ui/celebration";
import { play } from "../../ui/sound";
import { Invite } from "../parts/Invite";
import { TopBar } from "../parts/TopBar";
import { Recap } from "./Recap";
import { SoloEnd } from "./SoloEnd";
import { asTold, useStory } from "./story";

export function Results({ view, game }: { view: View; game: number }): VNode {
  const story = useStory(view, game);
  const current = inPlay(view) && view.game.id === game;
  const told = story && asTold(view, story);

  const heading = useRef<HTMLHeadingElement>(null);
  const celebrate = Boolean(told?.game.standing.winners.length);
  useEffect(() => {
    if (!document.querySelector("dialog[open]")) heading.current?.focus();
    if (celebrate) confetti();
    // The finale is music, which is for a screen that everybody shares.
    if (told?.game.played && isDisplay.peek()) play("finale");
    else if (celebrate) play(allHere(view) ? "finale" : "bullseye");
  }, [Boolean(told)]);

  const { past_games } = view.room;
  return (
    <div class="page">
      {!isDisplay.value && <TopBar view={view} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <main class="scroll results" tabIndex={0}>
        {told ? (
          <Recap view={told} story={story} heading={heading}>
            {current && isSolo(view) && <SoloEnd view={view} />}
            {isDisplay.value
              ? view.you.code && <Invite view={view} />
              : past_games > 1 && (
                  <Button icon="star" onPress={() => showSheet({ name: "memory" })}>
                    {t("lobby.memory")}
                  </Button>
                )}
          </Recap>
        ) : (
          <p class="soft">{t("link.connecting")}</p>
        )}
        {told && current && isDisplay.value && (
          <p class="up-next">{shortageText(view) || t("recap.waiting", { name: hostName(view) })}</p>
        )}
      </main>
      {!isDisplay.value && (current ? <Again view={view} /> : <WayOn view={view} />)}
    </div>
  );
}

function Again({ view }: { view: View }): VNode {
  const shortage = shortageText(view);
  const { puzzle } = view.room;
  const rest = puzzle ? t("live.left", { count: puzzle.rounds }) : view.game?.rules.puzzle && t("live.used_up");
  const note = [rest, shortage].filter(Boolean).join(" ");
  if (!may(view, "start")) return <footer class="soft">{t("recap.waiting", { name: hostName(view) })}</footer>;
  return (
    <footer class="stack">
      {note && <p class="soft">{note}</p>}
      <div class="pair">
        <Button onPress={() => act({ type: "open_lobby" })}>{t("recap.lobby")}</Button>
        <Button look="main" disabled={Boolean(shortage)} onPress={() => act({ type: "start" })}>
          {t("recap.rematch")}
        </Button>
      </div>
    </footer>
  );
}

/** The room has moved on, and one tap catches up with it. */
function WayOn({ view }: { view: View }): VNode {
  const { turn } = view;
  const moves = ["choose", "clue", "place", "lean", "arrange"] as const;
  const wanted = view.you.seats.some(({ actions }) => moves.some((move) => actions.includes(move)));
  const news = turn ? (turn.phase === "over" ? "recap.another_ended" : "recap.begun") : "recap.lobby_open";
  return (
    <footer class={wanted ? "stack way-on wanted" : "stack way-on"}>
      <p role="alert">{t(wanted ? "recap.your_turn" : news)}</p>
      <Button look="main" onPress={catchUp}>
        {t(turn ? "recap.to_game" : "recap.to_lobby")}
      </Button>
    </footer>
  );
}
