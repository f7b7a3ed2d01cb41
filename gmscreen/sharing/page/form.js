// Draws a draft: its fields, and the button that sends it.

import { el } from "./dom.js";
import { chosenIn, isBlank, isCall, isChoice, isNumber, isOneChoice, limits, problem } from "./draft.js";
import { button, key } from "./patch.js";

const FOLDS_AT = 5; // options: a longer list folds away once one is chosen
const SCROLLS_AT = 10; // options: such a list scrolls by itself, if it must, to keep the boxes in sight
const STEPS_UP_TO = 30; // a number with no more values than this has − and + buttons

export const disabled = (off) => off && { "aria-disabled": "true" };

export function formOf(spec, phone, draft, ...children) {
  const node = el(`form${spec}`, key(draft.key), { "aria-label": draft.form.label, novalidate: "" }, children);
  node.onsubmit = (event) => {
    event.preventDefault();
    phone.submit(draft);
  };
  return node;
}

export function fields(phone, draft, rows) {
  return rows.map((row) => {
    const draw = isChoice(row.field) || isCall(row.field) ? choice : row.field.kind === "switch" ? toggle : box;
    const wrong = draft.tried && row === draft.unfinished;
    const long = row.options.length >= SCROLLS_AT && !isFolded(draft, row);
    const next = draft.rows[draft.rows.indexOf(row) + 1];
    const leads = row.field.kind === "roll" && next && (next.field.kind === "switch" || isCall(next.field));
    return el(`div.field.is-${row.field.kind}${long ? ".long" : ""}${leads ? ".leads" : ""}`, key(row.id), wrong && { "data-wrong": "" }, draw(phone, draft, row));
  });
}

export function sendButton(phone, draft) {
  const { form, leavesRolls } = draft;
  const words = leavesRolls ? "Roll for me" : "Send";
  const classes = `${draft.unfinished ? "" : ".ready"}${phone.isPrivate(form) ? ".secret" : ""}`;
  const how = phone.isPrivate(form) ? " in private" : "";
  return el(`button.send${classes}`, { type: "submit" }, disabled(draft.gone || phone.wouldExpose(form)), words + how);
}

// Why it cannot be sent as the player left it.
export function warning(phone, draft) {
  const lost = draft.rows.filter((row) => row.lost.length).map((row) => `${row.lost.join(", ")} can no longer be chosen.`);
  const wrong = draft.tried && draft.unfinished;
  const open = phone.wouldExpose(draft.form) ? "This cannot be private now. To do it in the open, turn Private off." : "";
  const said = draft.gone ? ["You cannot do this now."] : [open, ...lost, wrong ? `${wrong.field.label}: ${problem(wrong)}.` : ""];
  return el("p.warning", { role: "alert" }, said.join(" ").trim());
}

const caption = ({ label }, hint) => el("span.caption", el("b", label), hint && [" ", el("small", hint)]);

function isFolded(draft, { field, options, chosen, unfolded }) {
  const folds = field.kind === "one" && (options.length >= FOLDS_AT || options.length === 1) && !isOneChoice(draft.form);
  return folds && chosen.length > 0 && !unfolded;
}

function choice(phone, draft, row) {
  const { field, options } = row;
  const [chosen] = chosenIn(row);
  const group = { role: "group", "aria-label": field.label };
  if (isFolded(draft, row)) {
    const unfold = () => phone.change(() => (row.unfolded = true));
    const words = [el("span", el("small", `${field.label} `), el("b", chosen.label), chosen.detail && [" ", el("small", chosen.detail)])];
    if (options.length === 1 && !field.optional) return el("p.folded", words);
    return button(".folded", "unfold", unfold, words, " ", el("u", "Change"));
  }
  const hint = [field.hint, field.kind === "many" ? counted(row) : field.optional && "optional"].filter(Boolean).join(" · ");
  row.columns = row.columns || (isCall(field) ? Math.min(3, options.length) : columnsFor(options));
  const buttons = options.map((it) => option(phone, draft, row, it));
  return [caption(field, hint), buttons.length ? el(`div.options.of-${row.columns}`, group, buttons) : el("p.quiet", "There is nothing to choose.")];
}

function counted({ field, chosen }) {
  return field.most < field.options.length ? `${chosen.length} of ${field.most} chosen` : `${chosen.length} chosen`;
}

function columnsFor(options) {
  const longest = (part) => Math.max(0, ...options.map((it) => it[part].length));
  if (longest("label") <= 7 && longest("detail") <= 8 && options.length > 6) return 4;
  if (longest("label") <= 11 && longest("detail") <= 14 && options.length > 4) return 3;
  return longest("label") <= 34 && longest("detail") <= 48 ? 2 : 1;
}

function option(phone, draft, row, { id, label, detail, gone }) {
  const sends = isOneChoice(draft.form);
  const off = gone || draft.gone || (sends && phone.wouldExpose(draft.form));
  const pick = () => {
    if (off) return;
    phone.change(() => draft.choose(row, id));
    if (sends) phone.submit(draft);
  };
  const pressed = !sends && { "aria-pressed": String(row.chosen.includes(id)) };
  const spec = `.option${gone ? ".gone" : ""}${sends && phone.isPrivate(draft.form) ? ".secret" : ""}`;
  return button(spec, id, pick, pressed, disabled(off), el("b", label.charAt(0).toUpperCase() + label.slice(1)), detail && [" ", el("small", detail)]);
}

function toggle(phone, draft, row) {
  const flip = () => phone.change(() => (row.on = !row.on));
  return switchButton("", row.id, row.on, flip, caption(row.field, row.field.hint));
}

export function switchButton(spec, name, on, flip, words) {
  return button(`.switch${spec}`, name, flip, { role: "switch", "aria-checked": String(on) }, el("i"), words);
}

function box(phone, draft, row) {
  const { field } = row;
  const [least, most] = limits(field);
  // A phone's number pad has no minus sign.
  const digits = isNumber(field) && (field.kind === "roll" ? !/[-−]/.test(field.hint) : least >= 0);
  const input = el(
    "input",
    { type: "text", autocomplete: "off", enterkeyhint: "send", "aria-invalid": String(!isBlank(row) && Boolean(problem(row))) },
    digits && { inputmode: "numeric", pattern: "[0-9]*" },
    field.kind === "text" && most < Infinity && { maxlength: most },
  );
  input.value = row.typed;
  input.oninput = (event) => phone.change(() => (row.typed = event.target.value));
  const stepped = field.kind === "number" && most - least <= STEPS_UP_TO;
  const step = (sign, by, name) => {
    const next = () => (row.typed = String(Math.max(least, Math.min(most, (parseInt(row.typed, 10) || 0) + by))));
    return button(".repeats", name, () => phone.change(next), { "aria-label": `${field.label}: ${name}` }, sign);
  };
  const hint = field.hint || (stepped ? `${least} to ${most}` : "");
  return [el(stepped ? "label.stepped" : "label", caption(field, hint), input), stepped && el("span.steps", step("−", -1, "fewer"), step("+", 1, "more"))];
}
