/** One player in each room drags at 25 Hz, and the other seven count what arrives. */

import { setTimeout as sleep } from "node:timers/promises";
import { Player } from "./player.js";
import { mark, percentile } from "./report.js";
import { openMany, ROOM_SIZE, Room } from "./room.js";

const DRAGS_PER_SECOND = 25;
const POSITIONS = 1001;
const DRAIN_MS = 1000;

async function openGame(urls) {
  const room = await Room.open(urls);
  await room.giveClue();
  const [dragger] = room.who("place");
  return { players: room.players, dragger, seat: dragger.seat.id, turn: dragger.view.turn.id };
}

async function openRelay(server, url, index) {
  const players = Array.from({ length: ROOM_SIZE }, () => new Player(server, url, `room${index}`));
  await Promise.all(players.map((player) => player.welcome()));
  return { players, dragger: players[0], seat: "3", turn: 10 };
}

/** The rooms take turns, evenly spaced. A drag's position tells its receivers when it was sent. */
async function drag(rooms, seconds) {
  const latencies = [];
  for (const room of rooms) {
    const sentAt = new Float64Array(POSITIONS);
    room.sentAt = sentAt;
    for (const player of room.players) {
      player.onDrag = ({ at }) => sentAt[at] && latencies.push(performance.now() - sentAt[at]);
    }
  }
  const perSecond = rooms.length * DRAGS_PER_SECOND;
  const [total, began] = [Math.round(perSecond * seconds), performance.now()];
  for (let sent = 0; sent < total; await sleep(1)) {
    for (const due = Math.min(total, ((performance.now() - began) / 1000) * perSecond); sent < due; sent++) {
      const room = rooms[sent % rooms.length];
      room.at = ((room.at ?? 0) + 1) % POSITIONS;
      room.sentAt[room.at] = performance.now();
      room.dragger.send({ type: "drag", seat: room.seat, turn: room.turn, at: room.at });
    }
  }
  const [expected, deadline] = [total * (ROOM_SIZE - 1), performance.now() + DRAIN_MS];
  while (latencies.length < expected && performance.now() < deadline) await sleep(5);
  return { expected, delivered: latencies.length, p99_ms: percentile(latencies, 0.99) };
}

export async function needle({ server, urls, rooms: count, warm_up, seconds }) {
  const rooms = await openMany(count, (index) =>
    server === "wavedial" ? openGame(urls) : openRelay(server, urls[0], index),
  );
  await drag(rooms, warm_up);
  await mark();
  await mark(await drag(rooms, seconds));
}
