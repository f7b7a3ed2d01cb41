// Hands each message to the part of the page that draws it, and says how the link stands.

import { sha256 } from "./cipher.js";
import { joining } from "./join.js";
import { connected, drawPhone, forget, refused } from "./player.js";
import { keepConnected } from "./socket.js";
import { keepPicture } from "./table.js";
import { drawTv } from "./tv.js";

const STATES = {
  open: "",
  lost: "Reconnecting… This may be out of date.",
  unreached: "Cannot reach your GM's computer. Trying again…",
  away: "Your character is not in the game now. This page will come back if they do.",
  revoked: "This link no longer works: your GM has replaced it. Ask for the new one.",
  unknown: "This link is mistyped, or is not for the game that is being shared. Ask your GM for another.",
  keyless: "This link is cut short. Open all of it, with the letters after the #.",
};

const [notice, join, tv, phone] = ["link", "join", "tv", "phone"].map((id) => document.getElementById(id));
const linkKey = location.hash.toLowerCase().replace(/%20|[^a-z]/g, "");
const send = linkKey ? keepConnected(linkKey, { opened, heard, closed }) : null;
const joiner = joining(join, send);
let view = null;

function say(state) {
  notice.textContent = STATES[state];
  notice.classList.toggle("alone", !view);
  document.body.classList.toggle("stale", state !== "open");
}

function clear(state) {
  view = null;
  forget();
  joiner.forget();
  tv.textContent = phone.textContent = "";
  document.title = "gmscreen";
  say(state);
}

function opened() {
  connected(send);
  joiner.connected();
}

function closed(why) {
  if (why === "lost") say(view ? "lost" : "unreached");
  else clear(why);
}

function heard(message) {
  if (message.link) return location.assign(`#${message.link}`);
  if (message.away) return clear("away");
  if (message.picture) keepPicture(message);
  if (message.table) view = message;
  if (!view) return;
  say("open");
  if (!("you" in view)) {
    joiner.hear(message);
    drawTv(tv, view.table);
  } else if (message.refused) refused(message);
  else drawPhone(phone, view, send);
  const { you, table } = view;
  document.title = you ? `${table.up === you.name ? "Your turn · " : ""}${you.name}` : table.title || "gmscreen";
}

// What one link left unsent in this tab is not for the next. The mark is too short to give the key away.
function forgetOtherLinks() {
  const mark = sha256(new TextEncoder().encode(linkKey)).slice(0, 3).join();
  try {
    if (sessionStorage.getItem("link") !== mark) forget();
    sessionStorage.setItem("link", mark);
  } catch (error) {
    // The browser forbids storage, so nothing was left.
  }
}

document.documentElement.classList.add("started");
window.addEventListener("hashchange", () => location.reload());
forgetOtherLinks();
if (!linkKey) say("keyless");
