// What the player can do: a button for each form, and the form or list that one of them has opened.

import { badge } from "./answers.js";
import { el } from "./dom.js";
import { isCall, isChoice, isOneChoice } from "./draft.js";
import { disabled, fields, formOf, sendButton, switchButton, warning } from "./form.js";
import { button, key } from "./patch.js";
import { inPlace } from "./taps.js";

const COLUMNS = 3;
const MORE = { id: " more", kind: "more", label: "More…", note: "", private: "never", fields: [] };

export const isAsked = (form) => form.kind === "owed" || form.kind === "reaction";

// An act has a new id each turn, but is the same to the player.
export function successor(old, forms) {
  const isSame = (it) => !isAsked(it) && it.kind === old.kind && it.label === old.label;
  return forms.find((it) => it.id === old.id) || forms.find(isSame);
}

// The grid's buttons, with null for a gap. None ever moves: a newcomer takes a gap, or starts a row on top.
export function tilesAfter(old, forms) {
  const wanted = forms.filter((it) => it.kind === "main");
  if (forms.some((it) => it.kind === "more")) wanted.push(MORE);
  const laid = old.filter(Boolean).map((it) => successor(it, wanted) || it);
  const all = inPlace(laid, wanted);
  const newcomers = all.slice(laid.length);
  const tiles = old.map((it) => (it ? all.shift() : newcomers.shift() || null));
  while (newcomers.length % COLUMNS) newcomers.push(null);
  return [...newcomers, ...tiles];
}

export function deck(phone) {
  const { forms } = phone.you;
  const ofKind = (kind) => forms.filter((it) => it.kind === kind).map((it) => tile(phone, it, `.is-${kind}`));
  return el(
    "div.deck",
    key("deck"),
    { role: "group", "aria-label": "What you can do" },
    phone.asked.map((draft) => asked(phone, draft)).reverse(),
    el("div.tiles", key("tiles"), phone.tiles.map((it) => (it ? tile(phone, it, "") : el("span")))),
    el("div.always", key("always"), privateSwitch(phone, forms), ofKind("words"), ofKind("end")),
  );
}

function tile(phone, form, spec) {
  const off = form.gone || phone.isWaiting(form);
  const tap = () => off || (form.id === MORE.id ? phone.openMenu("More", moreChoices) : phone.start(form));
  const classes = `.tile${spec}${form.gone ? ".gone" : ""}${phone.isPrivate(form) ? ".secret" : ""}`;
  const note = !form.fields.length && form.note; // Any other shows its note once it is open.
  return button(classes, form.id, tap, disabled(off), el("b", form.label), note && [" ", el("small", note)], badge(phone, form));
}

function moreChoices(phone) {
  const forms = phone.you.forms.filter((it) => it.kind === "more");
  return forms.map((form) => ({ id: form.id, label: form.label, detail: form.note, form }));
}

export function privateSwitch(phone, forms) {
  const flip = () => phone.setPrivate(!phone.secret);
  return forms.some((it) => it.private === "may" || phone.wouldExpose(it)) && switchButton(".privacy", "private", phone.secret, flip, el("b", "Private"));
}

// A roll that is owed, or a reaction. One with nothing to choose is answered where it stands.
function asked(phone, draft) {
  const { form } = draft;
  const title = [el("b", form.label), form.note && [" ", el("small", form.note)]];
  if (!form.fields.length || form.fields.some(isChoice)) {
    const kind = el("span.kind", form.kind === "owed" ? "Asked of you " : "You may react ");
    return button(".asked", form.id, () => phone.start(form), kind, title);
  }
  return formOf(".asked", phone, draft, el("h2", title), warning(phone, draft), el("div.row", fields(phone, draft, draft.rows), sendButton(phone, draft)));
}

function heading(phone, title, forms) {
  const fixed = forms.every((it) => it.private === "only") ? "Always private" : phone.secret && "Not private";
  return el(
    "div.heading",
    button(".back", "back", () => phone.close(), { "aria-label": "Back" }, "‹"),
    el("h2", { tabindex: "-1" }, title),
    privateSwitch(phone, forms) || (fixed && el("small.privacy", fixed)),
  );
}

const isBox = ({ field }) => !isChoice(field) && !isCall(field);

export function openForm(phone, draft) {
  const { form, rows } = draft;
  const choices = fields(phone, draft, rows.filter((it) => isChoice(it.field)));
  const boxes = el("div.row", key("boxes"), fields(phone, draft, [...rows.filter(isBox), ...rows.filter((it) => isCall(it.field))]));
  return formOf(
    ".opened",
    phone,
    draft,
    heading(phone, form.label, [form]),
    el("div.body", form.note && el("p.note", form.note), choices, boxes),
    warning(phone, draft),
    !isOneChoice(form) && sendButton(phone, draft),
  );
}

// Each choice starts a form, perhaps with one of its options chosen.
export function openMenu(phone, { title, choices }) {
  const item = ({ id, label, detail, form, option, gone }) => {
    const off = gone || phone.isWaiting(form);
    const spec = `.option${gone ? ".gone" : ""}${phone.isPrivate(form) ? ".secret" : ""}`;
    return button(spec, id, () => off || phone.start(form, option), disabled(off), el("b", label), detail && [" ", el("small", detail)]);
  };
  return el(
    "div.opened",
    key("menu"),
    { role: "group", "aria-label": title },
    heading(phone, title, choices.map((it) => it.form)),
    el("div.body", el("div.options.of-2", choices.map(item))),
  );
}
