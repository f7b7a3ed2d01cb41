// What everyone at the table sees.

import { el, fill } from "./dom.js";

export function drawTable(table, you) {
  fill("turn", [table.round, table.up, table.next, table.title, you?.name], turn);
  fill("newest", you ? you.news[0]?.text : table.log.at(-1), (text) => text);
  fill("clocks", table.clocks, clocks);
  fill("order", [table.seats, table.up, table.next, table.round], order);
  fill("handout", table.handout, (it) => it && [el("h2", it[0]), el("p", it[1])]);
  fill("map", [table.panel, table.places], map);
  fill("chases", table.chases, (all) => all.map(chase));
  fill("log", you ? [] : table.log, latest);
  if (!you) keepInView(document.querySelector("#order .up"), document.querySelector(".people"));
}

// On a television, where the order scrolls by itself and the page does not.
function keepInView(row, pane) {
  if (row) pane.scrollTop += row.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 2;
}

function turn([round, up, next, title, me]) {
  const mine = me && up === me;
  const headline = mine ? "Your turn" : up || (round ? "…" : me || title);
  return [
    el("p.round", round ? `Round ${round}` : me ? title : "Between fights"),
    el("h1", headline, up && !mine && el("span.quiet", " to act")),
    next && el("p.next", next === me ? "You are next" : `Next: ${next}`),
  ];
}

function clocks(all) {
  return Object.entries(all).map(([name, left]) =>
    el(`li.${left < 2 ? "urgent" : ""}`, el("b", left ? `${left}` : "now"), " ", name),
  );
}

function order([seats, up, next, round]) {
  const ridden = new Set(seats.map((seat) => seat.mount));
  const rows = seats.filter((seat) => !ridden.has(seat.name) || seat.mount);
  const size = rows.length > 18 ? "crowd" : rows.length > 9 ? "many" : "";
  if (!rows.length) return el("p.quiet", "Nobody is here yet.");
  return [
    el("h2", round ? "Order" : "Here"),
    el(`ol.${size}`, rows.map((seat) => row(seat, seat.name === up, seat.name === next))),
  ];
}

function row(seat, isUp, isNext) {
  const gone = ["out", "down", "fled", "surrendered"].includes(seat.state);
  const kinds = [seat.friendly ? "friend" : "foe", isUp && "up", isNext && "next", gone && "gone"];
  const about = [seat.looks, seat.mount && `on ${seat.mount}`].filter(Boolean).join(", ");
  const tracks = Object.entries(seat.tracks).map(([name, level]) => gauge(name, ...level));
  const figures = tracks.length > 0 || seat.standing;
  const plain = ["unhurt", "hurt", "badly hurt"].includes(seat.state);
  return el(
    `li.${kinds.filter(Boolean).join(".")}`,
    isUp && { "aria-current": "step" },
    el(
      "span.name",
      seat.colour && el(`span.dot.${seat.colour}`, { role: "img", "aria-label": seat.colour }, "● "),
      seat.name,
      about && el("small", ` ${about}`),
    ),
    el(
      "span.figures",
      seat.effects.map((effect) => el("span.effect", effect)),
      seat.state && !(figures && plain) && el(`span.state.${seat.state.replace(" ", "-")}`, seat.state),
      seat.standing && gauge("standing", ...seat.standing),
      tracks,
    ),
  );
}

function gauge(name, now, most) {
  const figure = el("span", el("b", most ? `${now}/${most}` : `${now}`), el("small", ` ${name}`));
  if (!most) return el("span.gauge", figure);
  const share = Math.min(1, now / most);
  const filled = el(`i.${share > 0.5 ? "good" : share > 0.25 ? "warn" : "bad"}`);
  filled.style.width = `${100 * share}%`;
  return el("span.gauge", figure, el("span.bar", { "aria-hidden": "true" }, filled));
}

function map([lines, places]) {
  if (!lines.length) return null;
  const said = Object.entries(places).map(([name, place]) => `${name} in ${place}`);
  const rows = lines.map((line) => [line.map(([text, style]) => el(`span.${style}`, text)), "\n"]);
  const picture = el("pre", { role: "img", "aria-label": said.join("; ") || "The map" }, rows.flat());
  const widths = lines.map((line) => line.reduce((sum, [text]) => sum + text.length, 0));
  picture.style.setProperty("--columns", Math.max(...widths));
  return [el("h2", "Map"), picture];
}

// A lane for each pursuer, which runs towards the quarry.
function chase({ escaper, rungs, gained }) {
  const steps = Object.keys(rungs);
  const lane = (name, rung, at) => {
    const where = { caught: "caught them", escaped: "lost them" }[rung] || `at ${rung}`;
    const mark = gained[name] > 0 ? "▸●" : gained[name] < 0 ? "●◂" : "●";
    const marks = steps.map((_, each) => (each === at ? el("b", mark) : el("i", "·")));
    return el("li", el("p", el("b", name), " ", where), el("p.lane", marks, el("span", "▶")));
  };
  const lanes = steps.flatMap((rung, at) => rungs[rung].map((name) => lane(name, rung, at)));
  return [el("h2", `After ${escaper}`), el("ol.track", lanes.reverse())];
}

function latest(log) {
  const newest = log.slice(-6).reverse();
  return newest.length > 0 && [el("h2", "Latest"), el("ol.news", newest.map((it) => el("li", it)))];
}
