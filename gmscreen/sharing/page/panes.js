// What a player reads: the top of the page, and each tab's pane.

import { answer, answers, unseenAnswer } from "./answers.js";
import { deck, openForm, openMenu, privateSwitch } from "./deck.js";
import { el, fill } from "./dom.js";
import { drawMap } from "./map.js";
import { button, drawnBy, key } from "./patch.js";
import { chases, clocks, ending, handout, order } from "./table.js";

const NEWEST = 8; // lines of news beside the buttons
const IN_ORDER = { mine: "Your turn", soon: "You are next", next: "Next" };
const SPOTLIGHT = { mine: "Your spotlight", soon: "You have waited longest", next: "Waited longest" };

export function header({ table, you, myTurn }) {
  const words = table.spotlight ? SPOTLIGHT : IN_ORDER;
  const waiting = table.up ? `${table.up} to act` : you.name;
  const headline = table.ending ? "The end" : myTurn ? words.mine : waiting;
  const next = table.next && !table.ending && (table.next === you.name ? words.soon : `${words.next}: ${table.next}`);
  const about = [headline !== you.name && you.name, table.round && !table.spotlight ? `Round ${table.round}` : table.title, next];
  return el(
    `header.top${myTurn && !table.ending ? ".mine" : ""}`,
    el("h1", { "aria-live": "polite" }, headline),
    el("p", about.filter(Boolean).join(" · ")),
    el("ul.health", { "aria-label": "Your health" }, you.gauges.map(gauge)),
  );
}

function gauge({ name, now, most }) {
  const share = most ? Math.max(0, Math.min(1, now / most)) : 0;
  const filled = el(`i.${share > 0.5 ? "high" : share > 0.25 ? "middling" : "low"}`);
  filled.style.width = `${100 * share}%`;
  return el("li", el("small", name), " ", el("b", `${now}`, most ? el("small", `/${most}`) : ""), most ? el("span", filled) : "");
}

function facts(spec, pairs) {
  const width = (name, text) => (name.length <= 8 && text.length <= 5 ? "" : name.length <= 22 && text.length <= 16 ? "half" : "whole");
  return el(`dl${spec}`, pairs.map(([name, text]) => el(`div.${width(name, text)}`, el("dt", name), " ", el("dd", text))));
}

const line = (it) => el(`li${it.private ? ".secret" : ""}`, it.private && el("b", "For you "), it.text);

// The newest news, less what the answers already say.
function newest({ you, recent }) {
  return you.news.slice(0, NEWEST).filter((it) => !recent.some((each) => each.result.includes(it.text)));
}

// One line, for when the buttons are out of sight: whatever most wants the player's eye.
function notice(phone, showsAsked) {
  const [asked] = showsAsked ? phone.asked.filter((it) => it !== phone.opened) : [];
  if (asked) {
    const go = () => (phone.opened || phone.menu ? phone.start(asked.form) : phone.show("Play"));
    return button(".notice", asked.form.id, go, `${asked.form.kind === "owed" ? "Asked of you" : "You may react"}: ${asked.form.label}`);
  }
  return phone.newHandout && button(".notice", "handout", () => phone.show("Handout"), "New handout: read it");
}

function strip(phone) {
  const shown = notice(phone, true) || unseenAnswer(phone) || el("ol.lines", phone.you.news.slice(0, 1).map(line));
  return el("div.strip", key("strip"), { "aria-live": "polite" }, shown);
}

export function play(phone, alone) {
  const { opened, menu, table, you } = phone;
  const sheet = opened ? openForm(phone, opened) : menu && openMenu(phone, menu);
  const status = el("div.standing", key("status"), clocks(table), facts(".brief", you.status), alone && chases(table));
  const news = el("ol.lines.newest", key("news"), { "aria-label": "What has just happened" }, newest(phone).map(line));
  const parts = sheet
    ? [el("div.above", strip(phone), status), sheet]
    : [el("div.above", notice(phone, false), status, news, answers(phone)), deck(phone)];
  return el(`section.play${sheet ? ".filling" : ""}${sheet && phone.tall ? ".tall" : ""}`, key("Play"), { "aria-label": "Play" }, parts);
}

// Each option that names a room, as a choice for a menu.
function inRooms(phone) {
  const found = [];
  for (const form of phone.you.forms) {
    for (const field of form.fields) {
      for (const option of field.options.filter((it) => it.place)) {
        found.push({ id: `${form.id} ${option.id}`, label: `${form.label}: ${option.label}`, detail: option.detail, form, option });
      }
    }
  }
  return found;
}

function tapRoom(phone, room) {
  const find = () => inRooms(phone).filter((it) => it.option.place === room);
  const choices = find();
  if (choices.length > 1) phone.openMenu(room, find);
  else if (choices.length) phone.start(choices[0].form, choices[0].option);
}

function map(phone, alone) {
  const choices = inRooms(phone).filter((it) => !phone.isWaiting(it.form));
  const data = [phone.table.map, phone.you.place, choices.map((it) => it.option.place)];
  const picture = ([plan, here, open]) => drawMap(plan, { here, open, onTap: (room) => tapRoom(phone, room) });
  const acts = Array.from(new Set(choices.map((it) => it.form.label)));
  const help = el("p.quiet", acts.length > 0 && `Tap a marked room: ${acts.join(" or ")}`);
  return [
    drawnBy("div.plan", (box) => fill(box, data, picture)),
    alone && [answers(phone), el("div.always", help, privateSwitch(phone, inRooms(phone).map((it) => it.form)))],
  ];
}

function history(phone) {
  const { you, sent } = phone;
  return [
    el("h2", "News"),
    you.news.length ? el("ol.lines", you.news.map(line)) : el("p.quiet", "Nothing has happened yet."),
    sent.length > 0 && [el("h2", "What you sent"), el("ol", sent.map((it) => answer(phone, it)).reverse())],
  ];
}

const handoutOf = ({ table }) => drawnBy("div", (box) => fill(box, [table.handout, table.picture], () => handout(table)));

const PANES = {
  Map: map,
  Order: ({ table }) => [chases(table), order(table)],
  News: history,
  Sheet: ({ table, you }) => [el("h2", you.name), facts(".full", [...you.status, ...you.sheet, ...Object.entries(table.values)])],
  Handout: handoutOf,
  Ending: (phone) => [ending(phone.table), handoutOf(phone)],
};

export function tabsOf({ table }) {
  return ["Play", table.ending ? "Ending" : table.map && "Map", "Order", "News", "Sheet", table.handout && "Handout"].filter(Boolean);
}

// A pane that is alone on the screen also has the strip.
export function pane(phone, tab, alone) {
  const body = el("div.body", { tabindex: "0" }, PANES[tab](phone, alone));
  return el(`section.pane.is-${tab.toLowerCase()}`, key(tab), { "aria-label": tab }, alone && tab !== "Ending" && strip(phone), body);
}

export function tabBar(phone, tabs, current) {
  const calls = { Play: phone.asked.length > 0 || phone.myTurn, Handout: phone.newHandout };
  const tab = (name) => {
    const spec = `.repeats${calls[name] && name !== current ? ".calls" : ""}`;
    return button(spec, name, () => phone.show(name), name === current && { "aria-current": "page" }, name);
  };
  return el("nav", { "aria-label": "Pages" }, tabs.map(tab));
}
