// Keeps the socket alive and the page current. The server sends the whole view at each change.

import { drawJoin, drawPlayer } from "./player.js";
import { drawTable } from "./table.js";

const REVOKED = 4403;
const RETRY = 1000; // milliseconds, as are the next three
const PATIENCE = 5000; // for a socket to open, or a declaration to be acknowledged
const STILL_HERE = 15000;
const REFUSAL_SHOWS = 6000;

const storageKey = `unsent ${location.pathname}`;
let socket, timer, refusalTimer, view, asked, ended;
let unsent = stored(); // declarations that the server has not shown yet

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey)) || [];
  } catch {
    return []; // The browser forbids storage.
  }
}

function keep(declarations) {
  unsent = declarations;
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(unsent));
  } catch {
    // They then last as long as the page does.
  }
}

function say(id, text) {
  document.getElementById(id).textContent = text;
}

function connectIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(connect, delay);
}

function connect() {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  socket = new WebSocket(location.href.split("#")[0].replace(/^http/, "ws"));
  connectIn(PATIENCE);
  socket.onopen = () => [...unsent, ...(asked ? [{ type: "join", name: asked.name }] : [])].forEach(send);
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = ({ code }) => {
    ended ||= code === REVOKED;
    document.body.classList.add("stale");
    say("link", ended ? "This link no longer works. Ask your GM for another." : "Reconnecting… This may be out of date.");
    connectIn(ended ? PATIENCE : RETRY); // A link comes back if the GM redoes its character.
  };
}

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function declare(message) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  keep([...unsent, { ...message, id }]);
  send(unsent.at(-1));
  if (socket.readyState === WebSocket.OPEN) connectIn(PATIENCE);
  draw();
}

function join(name) {
  asked = { name };
  send({ type: "join", name });
  draw();
}

function hear(message) {
  if (message.link) return location.assign(message.link);
  if (message.code && asked) asked = { ...asked, code: message.code };
  if (message.refused) {
    keep(message.id ? unsent.filter((it) => it.id !== message.id) : []);
    asked = null;
    say("refusal", message.refused);
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(say, REFUSAL_SHOWS, "refusal", "");
  }
  if (message.table) {
    buzz(view, message);
    view = message;
    ended = false;
    const known = new Set(view.you?.sent.map((it) => it.id));
    keep(unsent.filter((it) => !known.has(it.id)));
    document.body.classList.remove("stale");
    say("link", "");
  }
  unsent.length ? connectIn(PATIENCE) : clearTimeout(timer);
  draw();
}

const isMyTurn = (it) => Boolean(it?.you) && it.table.up === it.you.name;

// For a phone in a pocket.
function buzz(old, now) {
  const asks = (it) => it.you?.can.rolls.length || 0;
  const wanted = old && ((isMyTurn(now) && !isMyTurn(old)) || asks(now) > asks(old));
  if (wanted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 80, 120]);
}

function draw() {
  if (!view) return;
  document.body.classList.toggle("player", "you" in view);
  document.body.classList.toggle("my-turn", isMyTurn(view));
  document.title = [isMyTurn(view) && "Your turn", view.you?.name || view.table.title].filter(Boolean).join(" · ");
  drawTable(view.table, view.you);
  drawPlayer(view.you, unsent, declare);
  drawJoin(view.players, asked, join);
}

// A sleeping phone's socket dies without a word.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("online", connect);
setInterval(send, STILL_HERE, { type: "here" });
connect();
