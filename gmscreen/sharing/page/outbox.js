// What the player has declared or taken back, until the server shows that it knows. It outlasts a reload.

import { recall, remember } from "./memory.js";

let known = []; // the server's own list
let unknown = recall("unknown", []); // shaped as the server's are, with the message to send
let withdrawals = recall("withdrawals", []); // ids

export const isPending = (it) => ["sending", "waiting", "withdrawing"].includes(it.status);

function save() {
  remember("unknown", unknown);
  remember("withdrawals", withdrawals);
}

// Oldest first.
export function declarations() {
  const asShown = (it) => (isPending(it) && withdrawals.includes(it.id) ? { ...it, status: "withdrawing", result: "" } : it);
  return [...known, ...unknown].map(asShown);
}

export function hear(sent) {
  known = sent;
  unknown = unknown.filter((it) => !sent.some((each) => each.id === it.id));
  withdrawals = withdrawals.filter((id) => unknown.some((it) => it.id === id) || sent.some((it) => it.id === id && isPending(it)));
  save();
}

export function declare(form, values, secret, said, send) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const message = { type: "declare", id, form, values, private: secret };
  unknown = [...unknown.filter(isPending), { id, form, said, status: "sending", result: "", message, left: isOnline() }];
  save();
  send(message);
  return id;
}

const isOnline = () => !document.body.classList.contains("stale");

export function withdraw(id, send) {
  const unsent = unknown.find((it) => it.id === id && !it.left);
  if (unsent) unsent.status = "withdrawn";
  withdrawals.push(id);
  save();
  send({ type: "withdraw", id });
}

// One that was taken back is not declared again. If it did arrive, the server's word replaces this one.
export function sendAgain(send) {
  for (const it of unknown.filter(isPending)) {
    it.left = true;
    if (withdrawals.includes(it.id)) it.status = "withdrawn";
    else send(it.message);
  }
  save();
  withdrawals.forEach((id) => send({ type: "withdraw", id }));
}

// A refusal with no id is of a message that the server could not read.
export function refuse(id, reason) {
  for (const it of unknown.filter((each) => isPending(each) && (!id || each.id === id))) {
    Object.assign(it, withdrawals.includes(it.id) ? { status: "withdrawn" } : { status: "refused", result: reason });
  }
  withdrawals = withdrawals.filter((each) => each !== id);
  save();
}

export function wipe() {
  [known, unknown, withdrawals] = [[], [], []];
  save();
}
