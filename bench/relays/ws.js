/** The floor: bare `ws`, passing on each frame's bytes without reading them. */

import { WebSocketServer } from "ws";

const AS_TEXT = { binary: false };
const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0, perMessageDeflate: false });

server.on("connection", (socket) => {
  socket.once("message", (greeting) => {
    const { room } = JSON.parse(greeting);
    if (!rooms.has(room)) rooms.set(room, new Set());
    const members = rooms.get(room).add(socket);
    socket.on("message", (data) => {
      for (const member of members) if (member !== socket) member.send(data, AS_TEXT);
    });
    socket.on("close", () => members.delete(socket));
    socket.send('{"type":"welcome"}');
  });
});
server.on("listening", () => console.log(server.address().port));
process.stdin.on("end", () => process.exit()).resume();
