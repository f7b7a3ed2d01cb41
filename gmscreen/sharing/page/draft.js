// A form as the player has filled it in so far.

import { inPlace } from "./taps.js";

export const isChoice = (field) => field.kind === "one" || field.kind === "many";
export const isCall = (field) => field.kind === "called"; // how the roll before it fell: a choice that goes with its total
export const isNumber = (field) => field.kind === "number" || field.kind === "roll";

// The tap on an option sends such a form.
export function isOneChoice({ fields }) {
  return fields.length === 1 && fields[0].kind === "one" && !fields[0].optional && fields[0].options.every((it) => !it.fields.length);
}

export class Draft {
  constructor(form, seats) {
    this.key = form.id; // The form's own may change.
    this.entries = new Map();
    this.follow(form, seats);
  }

  // Takes the server's newest version of the form. With none, the form is no longer on offer.
  follow(form, seats) {
    this.gone = !form;
    this.form = form || this.form;
    this.seats = seats;
    this.rows = this.rowsOf(this.form.fields, "");
  }

  // A row for each field that applies. What is typed outlasts a change of the option that it came with.
  rowsOf(fields, path) {
    const rows = [];
    for (const field of fields) {
      const id = `${isChoice(field) ? path : ""}/${field.name} ${field.kind}`;
      if (!this.entries.has(id)) this.entries.set(id, { id, typed: "", on: false, options: [], chosen: this.obvious(field), lost: [] });
      const row = Object.assign(this.entries.get(id), { field });
      row.options = inPlace(row.options, field.options || []);
      const lost = chosenIn(row).filter((it) => it.gone);
      row.lost.push(...lost.map((it) => it.label));
      row.chosen = row.chosen.filter((each) => !lost.some((it) => it.id === each));
      rows.push(row);
      for (const option of chosenIn(row)) rows.push(...this.rowsOf(option.fields, `${id}/${option.id}`));
    }
    return rows;
  }

  // A lone weapon or the like is chosen from the start. A person never is.
  obvious(field) {
    if (field.kind !== "one" || field.optional || field.options.length !== 1 || isOneChoice(this.form)) return [];
    const [{ id, label }] = field.options;
    return this.seats.some((seat) => ` ${label} `.includes(` ${seat.name} `)) ? [] : [id];
  }

  choose(row, id) {
    const others = row.chosen.filter((each) => each !== id);
    if (others.length < row.chosen.length && (row.field.kind !== "one" || row.field.optional)) row.chosen = others;
    else row.chosen = row.field.kind === "many" ? [...others, id] : [id];
    Object.assign(row, { lost: [], unfolded: false });
    this.rows = this.rowsOf(this.form.fields, "");
  }

  // The first row that stops it from being sent.
  get unfinished() {
    const rolls = this.rows.filter((it) => it.field.kind === "roll" || it.field.kind === "switch" || isCall(it.field));
    rolls.forEach((row, at) => (row.isSpared = isCall(row.field) && isBlank(rolls[at - 1])));
    rolls.forEach((row, at) => (row.leadsOthers = row.field.kind === "roll" && !rolls.slice(at).every(isBlank)));
    return this.rows.find(problem);
  }

  get values() {
    const values = {};
    for (const row of this.rows.filter((it) => !isBlank(it))) values[row.field.name] = valueOf(row);
    return values;
  }

  // In words, until the server gives its own.
  get said() {
    const words = (row) => {
      if (row.chosen.length) return chosenIn(row).map((it) => it.label).join(", ");
      return row.field.kind === "switch" ? row.field.label : row.typed.trim();
    };
    const parts = this.rows.filter((it) => !isBlank(it)).map(words);
    return parts.length ? `${this.form.label}: ${parts.join(", ")}` : this.form.label;
  }

  // Whether gmscreen is to roll every die.
  get leavesRolls() {
    const rolls = this.rows.filter((it) => it.field.kind === "roll");
    return rolls.length > 0 && rolls.every((it) => it.field.optional && isBlank(it));
  }
}

export const chosenIn = (row) => row.options.filter((it) => row.chosen.includes(it.id));

export const isBlank = (row) => !row.chosen.length && !row.on && !row.typed.trim();

function valueOf({ field, chosen, typed }) {
  if (chosen.length) return field.kind === "many" ? chosen : chosen[0];
  if (isNumber(field)) return Number(typed);
  return field.kind === "switch" || typed.trim();
}

export function limits({ least, most }) {
  return [Number.isInteger(least) ? least : -Infinity, Number.isInteger(most) ? most : Infinity];
}

// What the player has yet to put right in a row, or "".
export function problem(row) {
  const { field, chosen, typed } = row;
  const [least, most] = limits(field);
  if (isBlank(row) && row.leadsOthers) return "fill this in too, or leave the rest blank";
  if (isBlank(row) && (field.optional || field.kind === "switch" || row.isSpared)) return "";
  if (field.kind === "many" && chosen.length > most) return `choose no more than ${most}`;
  if (field.kind === "many" && chosen.length < least && least > 1) return `choose at least ${least}`;
  if (isBlank(row)) return isChoice(field) || isCall(field) ? "choose one" : "fill this in";
  if (!isNumber(field)) return "";
  if (!/^\s*-?\d+\s*$/.test(typed)) return "type a whole number";
  if (Number(typed) < least) return `it must be at least ${least}`;
  return Number(typed) > most ? `it can be at most ${most}` : "";
}
