// The table's page. On a television each part is measured, given a box and scaled to fill it.

import { el, fill } from "./dom.js";
import { drawMap } from "./map.js";
import { chases, clocks, ending, handout, order, picture, rowsOf } from "./table.js";
import { bestFit, sum, tile } from "./tiling.js";

const EM = 20; // pixels, of a part before it is scaled, as in tv.css
const WIDTHS = Array.from({ length: 30 }, (_, step) => Math.round(9 * EM * 1.09 ** step)); // at which parts are measured
const MOST_ROWS = 40;
const MOST_COLUMNS = 4; // of the order
const MOST_STRETCH = 1.25; // of its rows, to fill their box
const BANNER_CLOCKS = 3; // More have a part of their own.

// In the order that they are laid out. `data` is what one depends on, `size` the least and the most
// that its text should be on a screen of 1280 by 720, and `shapes` the sizes that hold it.
const PARTS = {
  banner: { data: (t) => [t.title, t.round, t.up, t.next, t.clocks, t.values, t.hour, !t.ending], draw: banner, size: () => [20, 24] },
  ending: { data: (t) => t.ending, draw: ending, size: () => [18, 40] },
  order: { data: (t) => [t.seats, t.round, t.up, t.next, !t.ending], draw: people, size: () => [15, 38], shapes: inColumns },
  clocks: { data: (t) => [t.clocks, t.values, t.hour], draw: (t) => hasManyClocks(t) && clocks(t), size: () => [13, 28] },
  chases: { data: (t) => t.chases, draw: chases, size: () => [14, 30], shapes: (node) => atEachWidth(node, 21) },
  map: { data: (t) => [t.map, !t.ending], draw: map, size: () => [19, 38], shapes: mapShape },
  picture: { data: (t) => t.picture, draw: picture, size: () => [13, 52], shapes: pictureShape },
  handout: { data: (t) => t.handout, draw: (t) => handout({ ...t, picture: "" }), size: handoutSize },
  log: { data: (t) => [t.log, t.handout], draw: latest, size: () => [12, 24], shapes: logShapes, elastic: true },
};
let shown; // the root, and the view in it

export function drawTv(root, table) {
  const section = (name) => el(`section.part.of-${name}`, name === "banner" && { role: "status" });
  if (!root.firstChild) root.append(el("div.stage", Object.keys(PARTS).map(section)));
  shown = { root, table };
  Object.values(PARTS).forEach(({ data, draw }, at) => fill(root.firstChild.children[at], data(table), () => draw(table)));
  fit();
}

addEventListener("resize", fit);
document.addEventListener("load", (event) => event.target.tagName === "IMG" && fit(), true);

// One that fills is twice as wide as the others.
const hasManyClocks = ({ clocks: all, values }) =>
  Object.keys(values).length + Object.keys(all).length + Object.values(all).filter(Array.isArray).length > BANNER_CLOCKS;

function banner(table) {
  const { title, round, spotlight, up, next } = table;
  const playing = round > 0 && !table.ending;
  return [
    el(
      "div.turn",
      playing && el("p.round", spotlight ? el("small", "Spotlight") : [el("small", "Round "), el("b", `${round}`)]),
      el("h1", playing ? up || "…" : title),
      playing && next && next !== up && el("p.following", el("span.quiet", spotlight ? "waited longest: " : "then "), next),
    ),
    !hasManyClocks(table) && clocks(table),
  ];
}

// Of a crowd, only a stretch shows, with whoever is up in it.
function people(table) {
  if (table.ending) return null;
  const rows = rowsOf(table);
  const up = rows.findIndex((seat) => seat.name === table.up);
  const from = Math.max(0, Math.min(up - (up % (MOST_ROWS / 2)), rows.length - MOST_ROWS));
  const after = rows.length - from - MOST_ROWS;
  const left = [from > 0 && `${from} before these`, after > 0 && `${after} more after these`].filter(Boolean);
  return [
    order(table, rows.slice(from, from + MOST_ROWS)) || el("p.quiet", "Nobody is here yet."),
    left.length > 0 && el("p.quiet.more", left.join(", and ")),
  ];
}

function map(table) {
  return !table.ending && drawMap(table.map, { roomy: isFitted() });
}

// A scene that shows a handout also tells it in the log, where it is not needed twice.
function latest(table) {
  const told = table.handout && table.handout.join(": ");
  const lines = table.log.map((it) => (told ? it.replace(told, "").trim() : it)).filter(Boolean).reverse();
  return lines.length > 0 && el("ol.latest", { "aria-label": "The latest results" }, lines.map((it) => el("li", it)));
}

// A long one gives way, so that the rest can still be read.
function handoutSize({ handout: [, words] }) {
  return [14 * Math.min(1, (1200 / words.length) ** 0.5), 40 * Math.min(1, (200 / words.length) ** 0.2)];
}

const isFitted = () => getComputedStyle(shown.root.firstChild).position === "relative";
const overflows = (node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight;

// Tries a part at each width within so many ems, and also notes whatever `read` gives.
function atEachWidth(node, least = 17, most = Infinity, read = () => ({})) {
  return WIDTHS.filter((it) => it >= least * EM && it <= most * EM).map((width) => {
    node.style.width = `${width}px`;
    return { width: Math.max(width, node.scrollWidth), height: node.offsetHeight + 1, ...read() };
  });
}

// The order in one column, or in several. None is so narrow that it would split a usual word.
function inColumns(node) {
  const rows = [...node.querySelectorAll(".order > li")];
  if (!rows.length) return atEachWidth(node);
  const letters = Math.max(...rows.map((it) => Math.max(...it.querySelector(".name").textContent.split(" ").map((word) => word.length))));
  const gap = 0.3 * EM;
  const measured = atEachWidth(node, Math.min(20, 3 + 0.8 * letters), 46, () => ({ heights: rows.map((it) => it.offsetHeight + gap) }));
  const shapes = [];
  for (let columns = 1; columns === 1 || (columns <= MOST_COLUMNS && rows.length > 4 * columns); columns += 1) {
    const lines = Math.ceil(rows.length / columns);
    for (const { width, height, heights } of measured) {
      const tallest = [];
      heights.forEach((it, at) => (tallest[at % lines] = Math.max(tallest[at % lines] || 0, it)));
      shapes.push({ width: columns * (width + gap + (columns > 1 ? EM : 0)), height: height - sum(heights) + sum(tallest), lines });
    }
  }
  return shapes;
}

function mapShape(node) {
  const { width, height } = node.querySelector("svg").viewBox.baseVal;
  return [{ width, height }];
}

function pictureShape(node) {
  const { naturalWidth, naturalHeight } = node.firstChild;
  const ratio = Math.sqrt(Math.max(1 / 3, Math.min(3, naturalWidth / naturalHeight)));
  return naturalWidth ? [{ width: 20 * EM * ratio, height: (20 * EM) / ratio }] : [];
}

// The same whatever it says, so that a new line moves nothing else.
function logShapes() {
  return [[12, 12], [18, 9], [24, 7], [32, 5.6]].map(([width, height]) => ({ width: width * EM, height: height * EM }));
}

// A part is measured again only when it has been redrawn.
const measures = new WeakMap();

function measured(node, shapesOf = atEachWidth) {
  const known = measures.get(node.firstChild) || shapesOf(node);
  if (known.length) measures.set(node.firstChild, known);
  return known;
}

function fit() {
  const stage = shown && shown.root.firstChild;
  if (!stage) return;
  for (const node of stage.querySelectorAll(".part, .order, .latest li")) node.style.cssText = "";
  if (!isFitted()) return;
  const { clientWidth: width, clientHeight: height } = stage;
  const unit = Math.sqrt((innerWidth * innerHeight) / (1280 * 720)) / EM;
  const [top, ...parts] = Object.values(PARTS)
    .map((part, at) => ({ ...part, node: stage.children[at] }))
    .filter(({ node }) => node.firstChild)
    .map(({ node, size, shapes, elastic }) => {
      const [least, most] = size(shown.table).map((it) => it * unit);
      return { name: node.className, node, least, most, elastic, shapes: measured(node, shapes) };
    })
    .filter(({ shapes }) => shapes.length);
  const [gap, head] = [12 * EM * unit, 70 * EM * unit];
  const [first, ...others] = parts;
  const logSecond = [first, ...others.filter((it) => it.elastic), ...others.filter((it) => !it.elastic)];
  place({ part: top, left: 0, top: 0, width, height: head });
  for (const box of tile([parts, logSecond], width, height - head - gap, gap)) place({ ...box, top: box.top + head + gap });
}

function place({ part, left, top, width, height }) {
  const { node } = part;
  let { shape, scale } = bestFit(part, width, height);
  if (shape.lines) {
    const spaced = { gridAutoFlow: "column", maxHeight: `${MOST_STRETCH * shape.height}px`, flexGrow: 1 };
    Object.assign(node.firstChild.style, spaced, { gridTemplateRows: `repeat(${shape.lines}, auto)` });
  }
  const older = [...node.querySelectorAll(".latest li")].slice(1);
  for (let tries = 0; tries < 60; tries += 1) {
    const size = { width: `${width / scale}px`, height: `${height / scale}px` };
    Object.assign(node.style, size, { left: `${left}px`, top: `${top}px`, transform: `scale(${scale})` });
    if (!overflows(node)) return;
    if (older.length) older.pop().style.display = "none";
    else scale *= 0.95;
  }
}
