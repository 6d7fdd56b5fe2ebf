/** The usual choice: Socket.IO rooms, set up as its own advice on performance has it. */

import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer();
const io = new Server(http, { transports: ["websocket"], perMessageDeflate: false, serveClient: false });

io.engine.on("connection", (connection) => {
  connection.request = null; // Frees the handshake.
});
io.on("connection", (socket) => {
  socket.once("hello", ({ room }) => {
    socket.join(room);
    socket.on("drag", (drag) => socket.to(room).emit("drag", drag));
    socket.emit("welcome", {});
  });
});
http.listen(0, "127.0.0.1", () => console.log(http.address().port));
process.stdin.on("end", () => process.exit()).resume();
