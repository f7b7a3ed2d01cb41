// One player's own page: puts its parts together, and draws it again at each change.

import { el } from "./dom.js";
import { remember } from "./memory.js";
import * as outbox from "./outbox.js";
import { header, pane, play, tabBar, tabsOf } from "./panes.js";
import { patch } from "./patch.js";
import { Phone } from "./phone.js";
import { markUnsettled, steadily, watchTaps } from "./taps.js";

const roomForTwo = matchMedia("(min-width: 52rem) and (min-height: 32rem)"); // panes
let root, phone;

export function drawPhone(node, view, send) {
  if (!view.you) return;
  if (root !== node) watchTaps(node);
  root = node;
  phone = phone || new Phone(afterTap);
  phone.follow(view, send);
  redraw();
}

export function connected(send) {
  outbox.sendAgain(send);
  redraw();
}

export function refused(message) {
  outbox.refuse(message.id, message.refused);
  if (phone) phone.refused(message.id);
  redraw();
}

// The Private switch stays as it is, so that a page that comes back does nothing in the open by surprise.
export function forget() {
  phone = null;
  outbox.wipe();
  remember("handout", null);
}

function redraw() {
  if (phone) steadily(root, draw);
}

function afterTap(focus) {
  draw();
  const scrolls = (node) => node.scrollHeight > node.clientHeight;
  if (!phone.tall && Array.from(root.querySelectorAll(".opened .body, .opened .options")).some(scrolls)) {
    phone.tall = true;
    draw();
  }
  markUnsettled(root);
  // So that the phone's own Back button closes a form, and does not leave the game.
  if ((phone.opened || phone.menu || phone.tab !== "Play") && !history.state) history.pushState("opened", "");
  const target = focus && root.querySelector(focus);
  if (target) target.focus();
}

function draw() {
  phone.prepare();
  const all = tabsOf(phone);
  if (!all.includes(phone.tab)) phone.tab = "Play";
  const both = roomForTwo.matches && phone.tab !== "Ending";
  const tabs = both ? all.slice(1) : all;
  if (phone.tab !== "Play" || !tabs.includes(phone.beside)) phone.beside = phone.tab === "Play" ? all[1] : phone.tab;
  const current = both ? phone.beside : phone.tab;
  const handout = fingerprint([phone.table.handout, phone.table.picture]);
  if (current === "Handout" || current === "Ending") phone.readHandout(handout);
  phone.newHandout = Boolean(phone.table.handout) && handout !== phone.handoutRead;
  const panes = [(both || current === "Play") && play(phone, !both), current !== "Play" && pane(phone, current, !both)];
  patch(root, [el(`div.app${both ? ".both" : ""}`, header(phone), el("main", panes), tabBar(phone, tabs, current))]);
  if (root.querySelector(".answers")) phone.answered.unseen.clear();
}

// Tells one handout from another, without storing its words.
function fingerprint(data) {
  return String(Array.from(JSON.stringify(data)).reduce((sum, char) => (sum * 31 + char.codePointAt(0)) | 0, 0));
}

function goBack() {
  if (phone && phone.tab !== "Play") phone.show("Play");
  else if (phone && (phone.opened || phone.menu)) phone.close();
}

roomForTwo.addListener(redraw);
addEventListener("popstate", goBack);
addEventListener("keydown", (event) => event.key === "Escape" && goBack());
