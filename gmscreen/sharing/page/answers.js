// What has become of the player's declarations.

import { el } from "./dom.js";
import { isPending } from "./outbox.js";
import { button, key } from "./patch.js";

const longestResult = () => innerHeight / 5; // characters beside the buttons. All of it is in the news.

// Each in full, and as it fits on a button.
const STATUSES = {
  sending: ["Sending…", "Sending"],
  waiting: ["Waiting for the GM", "Waiting"],
  withdrawing: ["Taking it back…", "Waiting"],
  done: ["Done", "Done"],
  read: ["Read by the GM", "Read"],
  refused: ["Refused", "Refused"],
  lapsed: ["Lapsed", "Lapsed"],
  undone: ["Undone by the GM", "Undone"],
  withdrawn: ["Taken back", "Taken back"],
};

// Picks those that belong beside the buttons: whatever is pending, or has changed since the player last acted.
export class Recent {
  constructor() {
    this.statuses = null;
    this.changed = []; // ids, the latest change last
    this.unseen = new Set(); // of those, while a form or another tab hid them
  }

  // Bad news stays until it has been on screen.
  clear() {
    this.changed = this.changed.filter((id) => this.unseen.has(id));
  }

  clearGoodNews() {
    this.changed = this.changed.filter((id) => !wentWell({ status: this.statuses.get(id) }));
  }

  among(all) {
    const moved = this.statuses ? all.filter((it) => this.statuses.get(it.id) !== it.status) : all.slice(-1);
    const ids = moved.map((it) => it.id);
    this.changed = [...this.changed.filter((id) => !ids.includes(id)), ...ids];
    moved.forEach((it) => (isPending(it) || wentWell(it) ? this.unseen.delete(it.id) : this.unseen.add(it.id)));
    this.statuses = new Map(all.map((it) => [it.id, it.status]));
    const settled = this.changed.map((id) => all.find((it) => it.id === id)).filter((it) => it && !isPending(it));
    return [...settled.filter((it, at) => !wentWell(it) || at >= settled.length - 2), ...all.filter(isPending)];
  }
}

const wentWell = (it) => ["done", "read", "withdrawn"].includes(it.status);

export function answer(phone, { id, said, status, result }) {
  const canWithdraw = status === "sending" || status === "waiting";
  const isLong = status === "done" && result.length > longestResult();
  const shown = isLong ? `${result.slice(0, result.lastIndexOf(" ", longestResult()))}…` : result;
  return el(
    `li.answer.is-${status}`,
    key(id),
    el("div", el("p", el("b", STATUSES[status][0]), " ", el("span", said)), result && el("p.result", shown)),
    isLong && button("", "read", () => phone.show("News"), "Read all"),
    canWithdraw && button("", "withdraw", () => phone.withdraw(id), { "aria-label": `Take back: ${said}` }, "Take back"),
  );
}

export function answers(phone) {
  const list = el("ol", { "aria-label": "What became of it", "aria-live": "polite" }, phone.recent.map((it) => answer(phone, it)));
  return el("div.answers", key("answers"), { tabindex: "-1" }, list);
}

// Bad news in one line, or null.
export function unseenAnswer({ recent, answered }) {
  const it = recent.find((each) => answered.unseen.has(each.id));
  return it && el(`p.missed.is-${it.status}`, el("b", STATUSES[it.status][0]), ` ${it.said}. ${it.result}`);
}

// For the button that was tapped.
export function badge(phone, form) {
  const last = phone.recent.filter((it) => it.form === form.id).pop();
  return last && el(`span.badge.is-${last.status}`, { "aria-hidden": "true" }, STATUSES[last.status][1]);
}
