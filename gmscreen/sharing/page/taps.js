// A tap must land on what the player saw, and count once.

import { el } from "./dom.js";

const SAME_TAP = 1300; // milliseconds within which another tap in the same place is a repeat
const TO_NOTICE = 600; // milliseconds that it takes to see that a button has moved
const SLIP = 20; // pixels by which a repeated tap may miss the first
const CONTROLS = "button, [role=button]";

let settling;
let allSettled = 0;
const settled = new WeakMap(); // when each button can be tapped again

// Covers each control that is tapped, until the tapping stops. The cover lies outside the root.
export function watchTaps(root) {
  root.addEventListener("click", coverTapped, true);
  root.addEventListener("keydown", holdAfterEnter, true);
}

// A phone's keyboard goes away as its Enter sends, and a repeat would land on whatever was behind it.
function holdAfterEnter({ key, target }) {
  if (key === "Enter" && target.nodeName === "INPUT" && matchMedia("(pointer: coarse)").matches) {
    allSettled = performance.now() + SAME_TAP;
  }
}

function coverTapped(event) {
  const control = event.target.closest(CONTROLS);
  if (!control || !event.detail || control.matches(".repeats, [aria-disabled=true]")) return;
  const box = control.getBoundingClientRect();
  const [left, top] = [Math.min(box.left, event.clientX - SLIP), Math.min(box.top, event.clientY - SLIP)];
  const [right, bottom] = [Math.max(box.right, event.clientX + SLIP), Math.max(box.bottom, event.clientY + SLIP)];
  const node = el("div.tapped", { "aria-hidden": "true" });
  Object.assign(node.style, { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` });
  let timer;
  const stay = () => {
    clearTimeout(timer);
    timer = setTimeout(() => node.remove(), SAME_TAP);
  };
  node.onclick = node.onmousedown = node.ontouchstart = stay;
  stay();
  document.body.append(node);
}

// For changes that the player did not make: a button that appears or moves takes no tap for a moment.
export function steadily(root, draw) {
  const place = (node) => {
    const box = node.getBoundingClientRect();
    return `${Math.round(box.left)} ${Math.round(box.top)} ${node.getAttribute("aria-disabled")}`;
  };
  const buttons = () => Array.from(root.querySelectorAll("button"));
  const before = new Map(buttons().map((node) => [node, place(node)]));
  draw();
  if (!before.size) return;
  for (const node of buttons()) if (before.get(node) !== place(node)) settled.set(node, performance.now() + TO_NOTICE);
  markUnsettled(root);
}

export function markUnsettled(root) {
  const now = performance.now();
  for (const node of root.querySelectorAll("button")) node.classList.toggle("unsettled", Math.max(allSettled, settled.get(node) || 0) > now);
  clearTimeout(settling);
  if (root.querySelector(".unsettled")) settling = setTimeout(markUnsettled, 100, root);
}

// The new items in the order of the old. One that has gone keeps its place, marked, and newcomers go last.
export function inPlace(old, items) {
  const kept = old.map((was) => items.find((it) => it.id === was.id) || { ...was, gone: true });
  return [...kept, ...items.filter((it) => !old.some((was) => was.id === it.id))];
}
