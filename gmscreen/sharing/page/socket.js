// Keeps one sealed connection alive, through sleep, bad Wi-Fi and restarts.

import { channelTo } from "./cipher.js";

const REASONS = { 4403: "revoked", 4404: "unknown" }; // by close code
// In milliseconds:
const FIRST_RETRY = 500;
const LAST_RETRY = { lost: 15000, unknown: 60000 };
const STEADY = 10000; // A connection that lasts this long ends the backing off.
const QUIET_AFTER_SENDING = 1000; // and then it asks if the server is there
const QUIET = 15000;
const LEAST_PATIENCE = 3000;
const MOST_PATIENCE = 60000;

// It calls opened(), heard(message), and closed(why) with "lost", "unknown" or "revoked". It gives send().
export function keepConnected(linkKey, { opened, heard, closed }) {
  let socket, channel, timer, openedAt, askedAt, revoked;
  let pieces = [];
  let failures = 0;
  let patience = LEAST_PATIENCE; // for an answer: it grows on a slow link
  let awaited = false; // something has been sent, and nothing heard since

  function after(delay, next) {
    clearTimeout(timer);
    timer = setTimeout(next, delay);
  }

  function hangUp() {
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    socket = channel = openedAt = askedAt = null;
  }

  function connect() {
    if (revoked) return;
    hangUp();
    socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${location.pathname}`);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => (channel ? receive : greet)(new Uint8Array(data));
    socket.onclose = ({ code }) => lose(REASONS[code]);
    after(Math.min(MOST_PATIENCE, (patience + 2000) * 1.5 ** failures), () => lose());
  }

  function lose(why = "lost") {
    if (openedAt && Date.now() - openedAt > STEADY) failures = 0;
    hangUp();
    clearTimeout(timer);
    revoked = why === "revoked";
    if (!revoked) after(Math.min(LAST_RETRY[why], FIRST_RETRY * 2 ** failures++) * (1 - Math.random() / 4), connect);
    closed(why);
  }

  function greet(serversKey) {
    channel = channelTo(serversKey, linkKey);
    if (channel) socket.send(channel.greeting);
    else lose();
  }

  function receive(sealed) {
    const text = channel.unseal(sealed);
    if (text === null) return lose();
    const message = JSON.parse(text);
    if (askedAt && message.here && Date.now() - askedAt < patience / 4) {
      patience = Math.max(LEAST_PATIENCE, patience / 2);
    }
    askedAt = null;
    awaited = false;
    after(QUIET, ask);
    if (!openedAt) {
      openedAt = Date.now();
      opened();
    }
    if ("piece" in message) gather(message);
    else if (!message.here) heard(message);
  }

  // A long message comes in pieces, with others between them.
  function gather({ piece, at, last }) {
    if (at === 0) pieces = [];
    pieces.push(piece);
    if (last) heard(JSON.parse(pieces.splice(0).join("")));
  }

  function ask() {
    socket.send(channel.seal(JSON.stringify({ type: "here" })));
    askedAt = Date.now();
    awaited = true;
    after(patience, () => {
      patience = Math.min(MOST_PATIENCE, 2 * patience);
      lose();
    });
  }

  // A sleeping phone's socket dies without a word.
  function wake() {
    failures = 0;
    connect();
  }

  document.addEventListener("visibilitychange", () => document.hidden || wake());
  document.addEventListener("resume", wake);
  window.addEventListener("pageshow", (event) => event.persisted && wake());
  window.addEventListener("online", wake);
  connect();

  return function send(message) {
    if (!openedAt) return;
    socket.send(channel.seal(JSON.stringify(message)));
    if (!awaited) after(QUIET_AFTER_SENDING, ask);
    awaited = true;
  };
}
