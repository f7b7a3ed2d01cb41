import assert from "node:assert/strict";
import test from "node:test";

import { faultsOfScript } from "./scripts.js";
import { faultsOfStyles } from "./styles.js";

function check(faultsOf, { refused, allowed }) {
  for (const source of refused) assert.notDeepEqual(faultsOf(source), [], source);
  for (const source of allowed) assert.deepEqual(faultsOf(source), [], source);
}

test("scripts", () =>
  check(faultsOfScript, {
    refused: [
      ...["a?.b", "a ?? b", "a ||= b", "class A { b = 1 }", "1n", "try {} catch {}", "/(?<=a)b/"],
      ...["a.at(-1)", "a.flat()", "a.flatMap(b)", "a.replaceAll(b, c)", "a.findLast(b)", "a.toSorted()"],
      ...["Object.fromEntries(a)", "Object.hasOwn(a, b)", "Promise.allSettled(a)", "globalThis.a"],
      ...["a.replaceChildren()", "a.toggleAttribute(b)", "a.showModal()", "a.requestSubmit()", "a.inert = b"],
      ...["structuredClone(a)", "window.queueMicrotask(a)", "new WeakRef(a)", "crypto.randomUUID()"],
      ...["navigator.vibrate(1)", "navigator.userActivation", "a.style.aspectRatio = b", "el('dialog.a')"],
    ],
    allowed: ["a.append(...b.map((at) => ({ ...at })))", "Object.entries(a.description)", "new ResizeObserver(a)"],
  }));

test("styles", () =>
  check(faultsOfStyles, {
    refused: [
      ...["a { & b { top: 0 } }", "a { b { top: 0 } }", "a { .b { top: 0 } }", "a { @media print { top: 0 } }"],
      ...["a { display: flex; gap: 1em }", "a { gap: 1em }", "a { display: flex; grid-gap: 1em }"],
      ...["a:has(b) {}", ":is(a, b) {}", "a:focus-visible {}", "a:not(.b, .c) {}", "a:not(b c) {}"],
      ...["a { top: min(1px, 1em) }", "a { --b: clamp(1px, 1em, 2em) }", "a { color: color-mix(in srgb, red, blue) }"],
      ...["a { inset: 0 }", "a { aspect-ratio: 1 }", "a { top: 1cqw }", "a { top: 1dvh }", "a { margin-inline: 0 }"],
      ...["a { overflow-wrap: anywhere }", "a { display: flex; justify-content: end }", "a { content: 'b' / '' }"],
      ...["@container (min-width: 1em) {}", "@layer a {}", "@media (width > 1em) {}"],
    ],
    allowed: [
      ...["a { display: grid; gap: 1em }", "a { grid-gap: 1em }", "a:not(.b) { top: calc(var(--c) * 1em) }"],
      ...["a { height: 100vh; height: 100dvh }", "@supports (inset: 0) { a { inset: 0 } }", "a { -webkit-line-clamp: 2 }"],
    ],
  }));
