// Brings what is on screen into line with newly built nodes, and keeps every node that it can.
// So the focus, the keyboard, scrolling and a touch that has begun all outlast a redraw.

import { el } from "./dom.js";

const HANDLERS = ["onclick", "oninput", "onsubmit"];

// A node with a key is only ever reused for the same thing.
export const key = (name) => ({ "data-key": name });

export function button(spec, name, onclick, ...children) {
  return Object.assign(el(`button${spec}`, { type: "button" }, key(name), children), { onclick });
}

// A box whose contents are left to draw(box).
export function drawnBy(spec, draw) {
  return Object.assign(el(spec, key(spec)), { draw });
}

const identity = (node) => `${node.nodeName} ${(node.dataset && node.dataset.key) || ""}`;

export function patch(parent, children) {
  const spare = Array.from(parent.childNodes);
  const pairs = Array.from(children, (wanted) => {
    const at = spare.findIndex((node) => identity(node) === identity(wanted));
    return [at < 0 ? wanted : spare.splice(at, 1)[0], wanted];
  });
  spare.forEach((node) => node.remove());
  pairs.forEach(([node, wanted], at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] || null);
    if (node !== wanted) copy(wanted, node);
    if (wanted.draw) wanted.draw(node);
    else patch(node, wanted.childNodes);
  });
}

function copy(from, to) {
  if (to.nodeType === Node.TEXT_NODE) {
    if (to.data !== from.data) to.data = from.data;
    return;
  }
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    if (name === "style") to.style.cssText = value; // The page's policy forbids the attribute.
    else if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
  for (const name of HANDLERS) to[name] = from[name];
  if (to.nodeName === "INPUT" && to.value !== from.value) to.value = from.value;
}
