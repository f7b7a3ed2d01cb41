// What a player's page remembers between redraws, and what each tap does to it.

import { Recent } from "./answers.js";
import { isAsked, successor, tilesAfter } from "./deck.js";
import { Draft, isOneChoice } from "./draft.js";
import { recall, remember } from "./memory.js";
import * as outbox from "./outbox.js";
import { inPlace } from "./taps.js";

export class Phone {
  // redraw(selector) draws the page, and gives the focus to what the selector finds.
  constructor(redraw) {
    this.redraw = redraw;
    this.tab = "Play";
    this.secret = recall("private", false); // Only the player turns it off, so no repeat goes out in public.
    this.handoutRead = recall("handout", "");
    this.drafts = new Map(); // by form
    this.opened = null; // a draft
    this.menu = null;
    this.tiles = [];
    this.answered = new Recent();
  }

  get myTurn() {
    return this.table.up === this.you.name;
  }

  follow({ table, you }, send) {
    const before = this.table || {};
    Object.assign(this, { table, you, send });
    outbox.hear(you.sent);
    if (before.up !== table.up || before.round !== table.round) {
      this.tiles = [];
      if (this.myTurn) this.answered.clearGoodNews();
    }
    if (table.ending && !before.ending) this.tab = "Ending";
    const drafts = Array.from(this.drafts.values());
    drafts.forEach((it) => it.follow(successor(it.form, you.forms), table.seats));
    this.drafts = new Map(drafts.filter((it) => !it.gone || it === this.opened).map((it) => [it.form.id, it]));
    if (this.menu) this.menu.choices = inPlace(this.menu.choices, this.menu.find(this));
  }

  // Works out what is to be drawn.
  prepare() {
    this.sent = outbox.declarations();
    this.recent = this.answered.among(this.sent);
    this.tiles = tilesAfter(this.tiles, this.you.forms);
    this.you.forms.filter(isAsked).forEach((form) => this.draftOf(form));
    this.asked = Array.from(this.drafts.values()).filter((it) => isAsked(it.form) && !it.gone && !this.isWaiting(it.form));
  }

  isWaiting(form) {
    return form.kind !== "words" && outbox.declarations().some((it) => it.form === form.id && outbox.isPending(it));
  }

  isPrivate(form) {
    return form.private === "only" || (form.private === "may" && this.secret);
  }

  // It would go out in public while the switch says Private, so it waits for the switch.
  wouldExpose(form) {
    return this.secret && form.private === "never" && (form.kind === "main" || form.kind === "more");
  }

  draftOf(form) {
    if (!this.drafts.has(form.id)) this.drafts.set(form.id, new Draft(form, this.table.seats));
    return this.drafts.get(form.id);
  }

  change(make) {
    make();
    this.redraw();
  }

  setPrivate(on) {
    remember("private", on);
    this.change(() => (this.secret = on));
  }

  show(tab) {
    this.change(() => Object.assign(this, { tab, cameFrom: null }));
  }

  readHandout(mark) {
    this.handoutRead = mark;
    remember("handout", mark);
  }

  // Opens a form, with an option chosen if one is given. If that leaves nothing to fill in, it is sent.
  start(form, option) {
    const draft = this.draftOf(form);
    const row = option && draft.rows.find((it) => it.field.options.some((each) => each.id === option.id));
    if (row && !row.chosen.includes(option.id)) draft.choose(row, option.id);
    const isFilled = !form.fields.length || (row && isOneChoice(form));
    if (isFilled && !this.wouldExpose(form)) return this.submit(draft);
    this.open({ opened: draft, menu: null }, form.kind === "words" ? ".opened input" : ".opened h2");
  }

  // find(phone) gives the choices, and is asked again at each change.
  openMenu(title, find) {
    this.open({ opened: null, menu: { title, find, choices: find(this) } }, ".opened h2");
  }

  open(what, focus) {
    if (this.tab === "Map") this.cameFrom = this.tab;
    const grows = what.opened && what.opened.rows.some((row) => row.options.some((it) => it.fields.length > 0));
    Object.assign(this, what, { tab: "Play", tall: Boolean(grows) });
    this.redraw(focus);
  }

  // A choice that is left behind is forgotten. Words are kept.
  close() {
    const form = this.opened && this.opened.form;
    if (form && form.kind !== "words") this.drafts.delete(form.id);
    this.leave();
    this.redraw(".tile");
  }

  leave() {
    Object.assign(this, { opened: null, menu: null, tab: this.cameFrom || this.tab, cameFrom: null, tiles: [] });
  }

  submit(draft) {
    const { form } = draft;
    if (draft.gone || this.wouldExpose(form) || this.isWaiting(form) || this.drafts.get(form.id) !== draft) return;
    draft.tried = true;
    if (draft.unfinished) return this.redraw("[data-wrong] input, [data-wrong] button");
    this.answered.clear();
    const said = this.isPrivate(form) ? `In private: ${draft.said}` : draft.said;
    this.lastSent = { draft, id: outbox.declare(form.id, draft.values, this.isPrivate(form), said, this.send) };
    this.drafts.delete(form.id);
    if (this.opened === draft || this.menu) this.leave();
    this.redraw(".answers");
  }

  // The form is still filled in when it is next opened, to be put right.
  refused(id) {
    const { draft } = this.lastSent && this.lastSent.id === id ? this.lastSent : {};
    if (!draft || isOneChoice(draft.form) || this.drafts.has(draft.form.id)) return;
    this.drafts.set(draft.form.id, draft);
    this.follow(this, this.send);
  }

  withdraw(id) {
    outbox.withdraw(id, this.send);
    this.redraw(".answers");
  }
}
