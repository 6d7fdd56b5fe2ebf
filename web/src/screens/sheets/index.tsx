/** Everything that is one tap away. The code for each is fetched on first use. */

import type { VNode } from "preact";
import { latestView } from "../../session/session";
import type { SheetRequest } from "../../session/sheets";
import { lazy } from "../../ui/lazy";

const HowToPlay = lazy(async () => (await import("./HowToPlay")).HowToPlay);
const OneDevice = lazy(async () => (await import("../home/OneDevice")).OneDevice);
const Player = lazy(async () => (await import("./Player")).Player);
const RefusedNames = lazy(async () => (await import("../home/OneDevice")).RefusedNames);
const TeamName = lazy(async () => (await import("./Player")).TeamName);
const Look = lazy(async () => (await import("./Look")).Look);
const OF_THE_ROOM = {
  menu: lazy(async () => (await import("./Menu")).Menu),
  chat: lazy(async () => (await import("./Chat")).ChatSheet),
  cards: lazy(async () => (await import("../cards/Cards")).Cards),
  houseRules: lazy(async () => (await import("./HouseRules")).HouseRules),
  addPlayer: lazy(async () => (await import("./Player")).AddPlayer),
  safety: lazy(async () => (await import("./Safety")).Safety),
  recovery: lazy(async () => (await import("./Recovery")).Recovery),
  door: lazy(async () => (await import("./Door")).Door),
  devices: lazy(async () => (await import("./Devices")).Devices),
  computerCards: lazy(async () => (await import("./ComputerCards")).ComputerCards),
  modes: lazy(async () => (await import("./Modes")).Modes),
  reach: lazy(async () => (await import("./Reach")).Reach),
  memory: lazy(async () => (await import("../recap/Memory")).Memory),
  guestCards: lazy(async () => (await import("../cards/GuestCards")).GuestCards),
};

export function drawSheet(request: SheetRequest): VNode | null {
  if (request.name === "howToPlay") return <HowToPlay first={request.topic ?? "basics"} />;
  if (request.name === "oneDevice") return <OneDevice wishes={request.wishes} />;
  const view = latestView.value;
  if (!view) return null;
  if (request.name === "player") return <Player view={view} id={request.seat} />;
  if (request.name === "look") return <Look view={view} id={request.seat} />;
  if (request.name === "refusedNames") return <RefusedNames refused={request.refused} onMended={request.onMended} />;
  if (request.name === "team") return <TeamName view={view} team={request.team} />;
  const Sheet = OF_THE_ROOM[request.name];
  return <Sheet view={view} />;
}
