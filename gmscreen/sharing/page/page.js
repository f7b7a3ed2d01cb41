// Hands each message to the part of the page that draws it.

import { drawJoin } from "./join.js";
import { connected, drawPhone, forget, refused } from "./player.js";
import { keepPicture } from "./table.js";
import { drawTv } from "./tv.js";

const REVOKED = 4403;
const [link, join, tv, phone] = ["link", "join", "tv", "phone"].map((id) => document.getElementById(id));
let socket, view;

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect() {
  socket = new WebSocket(location.href.replace(/^http/, "ws"));
  socket.onopen = () => connected(send);
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = ({ code }) => {
    document.body.classList.add("stale");
    link.textContent = "Reconnecting… This may be out of date.";
    if (code !== REVOKED) return setTimeout(connect, 1000);
    link.textContent = "This link no longer works. Ask your GM for another.";
    tv.textContent = phone.textContent = join.textContent = "";
    forget();
  };
}

function hear(message) {
  if (message.link) return location.assign(message.link);
  if (message.refused) return refused(message);
  if (message.picture) keepPicture(message);
  if (message.table) view = message;
  if (!view) return;
  document.body.classList.remove("stale");
  link.textContent = "";
  if ("you" in view) return drawPhone(phone, view, send);
  drawTv(tv, view.table);
  drawJoin(join, view.players, send);
}

connect();
