// On the table's link: asking the GM to play a character.

import { el } from "./dom.js";

export function drawJoin(root, players, send) {
  const choice = (name) => {
    const node = el("button", { type: "button" }, name);
    node.addEventListener("click", () => send({ type: "join", name }));
    return node;
  };
  root.textContent = "";
  root.append(...players.map(choice));
}
