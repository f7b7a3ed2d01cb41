// What everyone at the table sees. Each part is a function of the view that gives nodes, or null.

import { el } from "./dom.js";

const MOST_LANES = 6; // Past this, those who run level share a lane.
const MOST_PIPS = 12;
const IN_WORDS = ["unhurt", "hurt", "badly hurt"];
const GONE = ["out", "down", "fled", "surrendered"];
let kept = {}; // the latest picture

const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const dot = (colour) => colour && el(`span.dot.${colour}`, { role: "img", "aria-label": colour });

// A mount is drawn as part of its rider, unless it is up.
export function rowsOf({ seats, up }) {
  const ridden = new Set(seats.map((seat) => seat.mount));
  return seats.filter((seat) => !ridden.has(seat.name) || seat.mount || seat.name === up);
}

export function order(table, rows = rowsOf(table)) {
  if (!rows.length) return null;
  return el("ol.order", { "aria-label": table.round && !table.spotlight ? "The order" : "Who is here" }, rows.map((seat) => row(seat, table)));
}

function row(seat, { seats, up, next }) {
  const isUp = seat.name === up;
  const kinds = [seat.friendly ? "friend" : "foe", isUp && "up", seat.name === next && "next", GONE.includes(seat.state) && "gone"];
  const about = [seat.looks, seat.mount && riding(seats.find((it) => it.name === seat.mount) || { name: seat.mount })];
  const gauges = Object.entries(seat.tracks).map(([name, level]) => gauge(name, ...level));
  if (seat.standing && !GONE.includes(seat.state)) gauges.unshift(gauge("standing", ...seat.standing));
  const state = gauges.length && IN_WORDS.includes(seat.state) ? "" : seat.state;
  return el(
    `li.${kinds.filter(Boolean).join(".")}`,
    isUp && { "aria-current": "step" },
    el("span.who", dot(seat.colour), el("span.name", seat.name), about.map((it) => it && el("small", ` ${it}`))),
    el(
      "span.figures",
      seat.effects.map((effect) => el("span.effect", effect)),
      state && el(`span.state.${state.replace(" ", "-")}`, state),
      gauges,
    ),
  );
}

function riding({ name, state, effects = [] }) {
  return [`on ${name}`, state !== "unhurt" && state, ...effects].filter(Boolean).join(", ");
}

function gauge(name, now, most) {
  const figure = el("span", el("b", most ? `${now}/${most}` : `${now}`), el("small", ` ${name}`));
  if (!most) return el("span.gauge", figure);
  const share = Math.max(0, Math.min(1, now / most));
  const filled = el(`i.${share > 0.5 ? "good" : share > 0.25 ? "warn" : "bad"}`);
  filled.style.width = `${100 * share}%`;
  return el("span.gauge", figure, el("span.bar", { "aria-hidden": "true" }, filled));
}

export function clocks(table) {
  const all = Object.entries(table.clocks).map(([name, left]) =>
    Array.isArray(left) ? filling(name, ...left) : el(`li.${left < 2 ? "urgent" : ""}`, el("b", left ? `${left}` : "now"), " ", name),
  );
  Object.entries(table.values).forEach(([title, value]) => all.push(el("li.value", `${title} `, el("b", value))));
  if (table.hour) all.push(el("li.hour", capital(table.hour)));
  return all.length ? el("ul.clocks", { "aria-label": "Clocks" }, all) : null;
}

function filling(name, filled, size) {
  const segments = Array.from({ length: size <= MOST_PIPS ? size : 0 }, (_, at) => el(at < filled ? "i.filled" : "i"));
  const pips = el("span.segments", { "aria-hidden": "true" }, segments);
  return el(`li.${size - filled < 2 ? "urgent" : ""}`, `${name} `, pips, el("b", `${filled}/${size}`));
}

export function chases(table) {
  return table.chases.length ? table.chases.map(chase) : null;
}

// A lane for each pursuer, which runs from having lost the quarry to having caught it.
function chase({ escaper, rungs, ladder, gained }) {
  const steps = ladder.length ? ladder : Object.keys(rungs);
  const lanes = [];
  steps.forEach((rung, at) =>
    rungs[rung].forEach((name) => {
      const moved = gained[name] || 0;
      const level = Object.keys(gained).length > MOST_LANES && lanes.find((it) => it.at === at && it.moved === moved);
      if (level) level.names.push(name);
      else lanes.push({ names: [name], at, moved });
    }),
  );
  const labels = steps.map((rung) => (rung === "escaped" ? "Lost" : capital(rung)));
  const track = (spec, cells) => {
    const node = el(spec, { "aria-hidden": "true" }, cells);
    node.style.flexBasis = `${steps.length * (1 + 0.4 * Math.min(12, Math.max(...labels.map((it) => it.length))))}em`;
    return node;
  };
  const lane = ({ names, at, moved }) => {
    const change = moved > 0 ? "gained" : moved < 0 ? "fell back" : "";
    const token = el(`b.token.${change.replace(" ", "-")}.${steps[at] === "caught" ? "caught" : ""}`);
    return el(
      "li",
      el("p", el("b", names.join(", ")), el("span.unseen", ` ${labels[at]}`), change && el("small", ` ${change}`)),
      track("div.lane", steps.map((_, each) => el("span", each === at ? token : el("i")))),
    );
  };
  return el(
    "div.chase",
    el("h2", "The chase", el("span.quarry", el("span.quiet", "after "), escaper)),
    el("ol", el("li", el("p"), track("div.rungs", labels.map((it) => el("span", it)))), lanes.sort((a, b) => b.at - a.at).map(lane)),
  );
}

export function handout(table) {
  if (!table.handout) return null;
  const [name, words] = table.handout;
  return el("div.handout", el("h2", name), picture(table), words && el("p", words));
}

// It stays hidden until its data has come, and for good if that is damaged.
export function picture(table) {
  if (!table.picture) return null;
  const node = el("img.picture", { alt: table.handout[0], hidden: "", "data-picture": table.picture });
  node.onload = () => node.removeAttribute("hidden");
  if (kept.picture === table.picture) node.src = kept.data;
  return node;
}

export function keepPicture(message) {
  kept = message;
  for (const node of document.querySelectorAll("img.picture")) {
    if (node.dataset.picture === kept.picture) node.src = kept.data;
  }
}

export function ending(table) {
  if (!table.ending) return null;
  const { verdict, scores } = table.ending;
  const heading = (text) => el("th", { scope: "col" }, text);
  const line = ({ name, colour, role, score, note, won }) =>
    el(
      `tr.${won ? "won" : score === null ? "lost" : ""}`,
      el("th", { scope: "row" }, dot(colour), name),
      el("td", role, score !== null && note && el("small", note)),
      el("td", score === null ? note : el("b", `${score}`)),
    );
  return el(
    "div.ending",
    el("h2", "The end"),
    el("p.verdict", verdict),
    el("table", el("thead", el("tr", heading("Player"), heading("Role"), heading("Score"))), el("tbody", scores.map(line))),
  );
}
