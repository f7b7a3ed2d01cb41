// On the table's link: asking the GM to play a character.

import { el, fill } from "./dom.js";

const DOUBLE_TAP = 500; // milliseconds: Cancel appears under the finger that chose a name

export function joining(root, send) {
  let players = [];
  let asked = null; // a name, and then the code that the GM sees too
  let refusal = "";
  let unfolded = false; // on a television
  let askedAt = 0;

  function button(spec, text, pressed) {
    const node = el(`button${spec}`, { type: "button" }, text);
    node.addEventListener("click", () => {
      pressed();
      draw();
    });
    return node;
  }

  function ask(name) {
    asked = name === null ? null : { name };
    askedAt = Date.now();
    refusal = "";
    send({ type: "join", name });
  }

  function waiting() {
    const code = asked.code && el("b", `Your code is ${asked.code}.`);
    return [
      el("p", { role: "status" }, `Waiting for the GM to let you play ${asked.name}. `, code),
      button("", "Cancel", () => Date.now() - askedAt > DOUBLE_TAP && ask(null)),
    ];
  }

  function choices() {
    return [
      el(
        `div.names.${unfolded ? "unfolded" : ""}`,
        { role: "group", "aria-label": "Play as" },
        refusal && el("p.refusal", { role: "alert" }, refusal),
        el("p", "Play as"),
        players.map((name) => button("", name, () => ask(name))),
      ),
      button(".fold", unfolded ? "Close" : "Join", () => (unfolded = !unfolded)),
    ];
  }

  function draw() {
    fill(root, [players, asked, refusal, unfolded], () => (asked ? waiting() : players.length > 0 && choices()));
  }

  return {
    connected() {
      if (asked) ask(asked.name);
    },
    hear(message) {
      if (message.players) players = message.players;
      if (message.code && asked && message.name === asked.name) asked = { name: asked.name, code: message.code };
      if (message.refused && asked) [asked, refusal] = [null, message.refused];
      draw();
    },
    forget() {
      [players, asked] = [[], null];
      draw();
    },
  };
}
