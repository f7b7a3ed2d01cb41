// Draws a map of rooms, doors and dots. On a phone, a unit of the drawing is about a pixel.

import { el } from "./dom.js";

const PHONE = { width: 344, height: 330 };
const GAP = 8; // between rooms, where the doors are
const EDGE = 2;
const TEXT = 12.5; // as in page.css
const LINE = 14;
const DOT = 18;
const ruler = document.createElement("canvas").getContext("2d");

function svg(spec, attributes, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  node.setAttribute("class", classes.join(" ").trim());
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function widthOf(text) {
  ruler.font = `600 ${TEXT}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

const between = (least, value, most) => Math.max(least, Math.min(most, value));

// `here` is the reader's room, `open` are those that can be tapped, and `roomy` is for a television.
// A map that is too big for a phone scrolls, and keeps its size.
export function drawMap(map, { here, open = [], onTap, roomy } = {}) {
  if (!map || !map.rooms.length) return null;
  const rooms = onGrid(map.rooms);
  const [columns, rows] = ["column", "row"].map((key) => 1 + Math.max(...rooms.map((it) => it[key])));
  const across = roomy ? 112 : between(68, (PHONE.width - 2 * EDGE) / columns, 112);
  const down = roomy ? 104 : between(64, (PHONE.height - 2 * EDGE) / rows, 84);
  const [width, height] = [columns * across + 2 * EDGE, rows * down + 2 * EDGE];
  const corner = (room) => [EDGE + room.column * across, EDGE + room.row * down];
  const hull = (room) => {
    const [x, y] = corner(room);
    return svg("rect.hull", { x: x - EDGE, y: y - EDGE, width: across + 2 * EDGE, height: down + 2 * EDGE, rx: EDGE });
  };
  const door = (names) => {
    const [one, other] = names.map((name) => corner(rooms.find((it) => it.name === name)));
    const isWay = names.includes(here) && names.some((name) => open.includes(name));
    const middle = { x: (one[0] + other[0] + across) / 2 - 8, y: (one[1] + other[1] + down) / 2 - 8 };
    return svg(`rect.door.${isWay ? "open" : ""}`, { ...middle, width: 16, height: 16 });
  };
  const draw = (room) => {
    const isHere = room.name === here;
    const isOpen = Boolean(onTap) && open.includes(room.name);
    const who = room.dots.map((it) => it.name || "an unknown blip").join(", ");
    const node = svg(
      `g.room.${isHere ? "here" : ""}.${isOpen ? "open" : ""}`,
      {
        transform: `translate(${corner(room).map((it) => it + GAP / 2)})`,
        role: isOpen ? "button" : "img",
        "aria-label": [room.name, isHere && "you are here", who].filter(Boolean).join(": "),
      },
      ...inside(room, roomy ? room.name : room.label, across - GAP, down - GAP),
    );
    if (isOpen) makeButton(node, `room-${rooms.indexOf(room)}`, () => onTap(room.name));
    return node;
  };
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, height, role: "group", "aria-label": `Map of ${map.title}` },
    ...rooms.map(hull),
    ...map.doors.map(door),
    ...rooms.map(draw),
  );
  const frame = el("div.map", drawing);
  if (width > PHONE.width) drawing.style.maxWidth = "none";
  const own = rooms.find((it) => it.name === here);
  if (own) {
    requestAnimationFrame(() => {
      frame.scrollLeft = corner(own)[0] + (across - frame.clientWidth) / 2;
      frame.scrollTop = corner(own)[1] + (down - frame.clientHeight) / 2;
    });
  }
  return frame;
}

function makeButton(node, id, act) {
  node.id = id;
  node.setAttribute("tabindex", "0");
  node.addEventListener("click", act);
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act();
  });
}

// Closes up empty columns and rows. A room with no cell of its own goes below the rest.
function onGrid(rooms) {
  const cells = new Map(rooms.filter((it) => it.at).map((it) => [String(it.at), it]));
  const placed = [...cells.values()];
  const [xs, ys] = [0, 1].map((axis) => [...new Set(placed.map((it) => it.at[axis]))].sort((a, b) => a - b));
  const columns = Math.max(xs.length, 3);
  const others = rooms.filter((it) => !placed.includes(it));
  return [
    ...placed.map((it) => ({ ...it, column: xs.indexOf(it.at[0]), row: ys.indexOf(it.at[1]) })),
    ...others.map((it, n) => ({ ...it, column: n % columns, row: ys.length + Math.floor(n / columns) })),
  ];
}

function inside(room, label, width, height) {
  const lines = wrapped(label, width - 6);
  const top = 4 + lines.length * LINE;
  return [
    svg("rect.floor", { width, height, rx: 7 }),
    ...lines.map((line, n) => svg("text", { x: width / 2, y: 1 + (n + 1) * LINE }, line)),
    ...dots(room.dots, width, top, height - top - 1),
  ];
}

// At most two lines, each cut short if it must be.
function wrapped(label, width) {
  const words = label.split(" ");
  let first = words.length;
  while (first > 1 && widthOf(words.slice(0, first).join(" ")) > width) first -= 1;
  return [words.slice(0, first), words.slice(first)].filter((it) => it.length).map((it) => cut(it.join(" "), width));
}

function cut(text, width) {
  const letters = [...text];
  if (widthOf(text) <= width) return text;
  while (letters.length > 1 && widthOf(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("")}…`;
}

// With names if they all fit, or else initials, and last a count of those left over.
function dots(all, width, top, height) {
  const most = Math.max(1, Math.floor(height / DOT));
  const named = all.map(({ name, colour }) => ({ colour, text: name || "?", size: name ? Math.max(DOT, widthOf(name) + 9) : DOT }));
  const initials = named.map((it) => ({ ...it, text: [...it.text][0], size: DOT }));
  const fits = (marks) => marks.every((it) => it.size <= width - 4) && inLines(marks, width - 4).length <= most;
  let marks = fits(named) ? named : initials;
  for (let shown = all.length - 1; shown >= 0 && !fits(marks); shown -= 1) {
    const text = `+${all.length - shown}`;
    marks = [...initials.slice(0, shown), { text, size: widthOf(text) + 6 }];
  }
  const lines = inLines(marks, width - 4);
  const drawn = [];
  lines.forEach((line, n) => {
    const y = top + (height - lines.length * DOT) / 2 + n * DOT;
    let x = (width - lengthOf(line)) / 2;
    for (const { colour, text, size } of line) {
      const pill = svg("rect", { x: x + 0.5, y: y + 0.5, width: size - 1, height: DOT - 1, rx: DOT / 2 });
      drawn.push(svg(`g.mark.${colour || "blip"}`, {}, pill, svg("text", { x: x + size / 2, y: y + 13.5 }, text)));
      x += size;
    }
  });
  return drawn;
}

const lengthOf = (line) => line.reduce((sum, it) => sum + it.size, 0);

function inLines(marks, width) {
  const lines = [];
  for (const mark of marks) {
    const last = lines[lines.length - 1];
    if (last && lengthOf(last) + mark.size <= width) last.push(mark);
    else lines.push([mark]);
  }
  return lines;
}
