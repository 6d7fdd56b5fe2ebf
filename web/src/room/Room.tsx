import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { stayAwake } from "../feedback/awake";
import { CodeForm } from "../home/CodeForm";
import { t } from "../i18n";
import { DisplayLobby } from "../lobby/DisplayLobby";
import { Join } from "../lobby/Join";
import { Lobby } from "../lobby/Lobby";
import { keepToken, newToken } from "../net/identity";
import { recall, remember } from "../net/memory";
import { Play } from "../play/Play";
import { showsResults } from "../play/stage";
import type { RefusalCode, View } from "../protocol";
import { go, type Place } from "../route";
import { Button } from "../ui/Button";
import { lazy } from "../ui/lazy";
import { closeOverlays } from "../ui/Sheet";
import { Herald } from "./Herald";
import { makeOpeningMoves, openingMoves } from "./opening";
import { inPlay, seatOf } from "./reading";
import { connection, enter, isDisplay, latestView } from "./session";

const Results = lazy(async () => (await import("../recap/Results")).Results);

export function Room({ place }: { place: Place }): VNode {
  const watching = useSignal(false);
  const ownSeat = useRef<string>(undefined);

  useLayoutEffect(() => {
    closeOverlays();
    const [leave, allowSleep] = [enter(place), stayAwake()];
    document.documentElement.classList.toggle("display", "watchKey" in place);
    void makeOpeningMoves();
    return () => {
      leave();
      allowSleep();
      closeOverlays();
      openingMoves.value = [];
      document.documentElement.classList.remove("display");
    };
  }, [place]);

  useSignalEffect(() => {
    const view = latestView.value;
    if (view?.game) Results.preload();
    if (!view?.you.code) return;
    const { code, host, seats } = view.you;
    if ((seats.length || host) && recall("last-room") !== code) remember("last-room", code);
    // Someone who gives up their seat stays to watch. If it went to another device, they are shown the way back in.
    if (ownSeat.current && !seats.length) watching.value = !seatOf(view, ownSeat.current);
    ownSeat.current = seats[0]?.id;
  });

  const ended = connection.value?.ended.value;
  const view = latestView.value;
  if (ended) return <Ended reason={ended} code={"code" in place ? place.code : null} />;
  const ready = view && !openingMoves.value.length;
  const watch = (): void => {
    watching.value = true;
  };
  return (
    <>
      {ready ? <Screen view={view} watching={watching.value} onWatch={watch} /> : <Arriving />}
      {ready && <Herald view={view} />}
    </>
  );
}

function Screen({ view, watching, onWatch }: { view: View; watching: boolean; onWatch(): void }): VNode {
  if (!isDisplay.value && !watching && !view.you.seats.length) return <Join view={view} onWatch={onWatch} />;
  if (!inPlay(view)) return isDisplay.value ? <DisplayLobby view={view} /> : <Lobby view={view} />;
  return showsResults(view) ? <Results view={view} /> : <Play view={view} />;
}

function Arriving(): VNode {
  return (
    <main class="middle arriving">
      <h1 class="unseen">Wavedial</h1>
      <p class="soft">{t("link.connecting")}</p>
    </main>
  );
}

function Ended({ reason, code }: { reason: RefusalCode; code: string | null }): VNode {
  useEffect(() => {
    closeOverlays();
    if (!code || !["removed", "room_deleted", "unknown_room"].includes(reason)) return;
    if (recall("last-room") === code) remember("last-room", "");
    // The old token is dead. They may knock again as a newcomer, unless the host locks the room.
    if (reason === "removed") keepToken(code, newToken());
  }, [reason, code]);
  const mistyped = code !== null && reason === "unknown_room";
  return (
    <main class="page">
      <div class="scroll">
        <div class="middle">
          <h1>{t("ended.title")}</h1>
          <p role="alert">{t(`refusal.${reason}`)}</p>
          {mistyped && <CodeForm initial={code} />}
          <Button look={mistyped ? "quiet" : "main"} onPress={() => go("")}>
            {t("ended.home")}
          </Button>
        </div>
      </div>
    </main>
  );
}
