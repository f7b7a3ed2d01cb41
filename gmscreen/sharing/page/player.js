// One player's own page.

import { el, fill } from "./dom.js";

export function drawPhone(root, view) {
  fill(root, view.you && view.you.name, (name) => name && el("h1", name));
}

export function connected() {}

export function refused() {}

export function forget() {}
