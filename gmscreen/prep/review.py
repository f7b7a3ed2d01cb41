"""An entry that is being written: its faults, and its card."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gmscreen.content.base import Entry
from gmscreen.content.creatures import Creature
from gmscreen.content.index import Content
from gmscreen.content.reference import Encounter
from gmscreen.content.tables import Table
from gmscreen.engine.cast_list import cast_card
from gmscreen.engine.checking.entries import entry_faults, entry_warnings
from gmscreen.engine.checking.trial import Trial
from gmscreen.engine.engine import Engine
from gmscreen.engine.entry_cards import entry_card
from gmscreen.engine.scratch import scratch, try_out
from gmscreen.errors import Refusal
from gmscreen.narration.sentences import entry_text
from gmscreen.packs.files import Found
from gmscreen.packs.loading import index_card, override
from gmscreen.packs.validation import MISSING, FieldError, salvage, validate
from gmscreen.packs.yaml import Document
from gmscreen.packs.yaml_writer import Data
from gmscreen.prep.wording import SECTIONS
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import Card, dim


class Review(NamedTuple):
    entry: Entry | None  # without whatever is faulty
    content: Content  # the packs, with it among them
    faults: list[FieldError]  # with any of these it would not load
    doubts: list[FieldError]  # it loads, but may not play as it was meant to


def review(engine: Engine, section: str, data: Data, old_id: str = "") -> Review:
    """`old_id` is that of the entry that it replaces."""
    model, content, noun = engine.system.models[section], engine.board.content, SECTIONS[section][1]
    entry, errors = validate(model, data)
    faults = [(at, "this needs filling in." if why == MISSING else why) for at, why in errors]
    entry, dropped = (entry, ()) if entry else salvage(model, data, f"New {noun}")
    if entry is None:
        return Review(None, content, faults, [])
    if content[model].is_taken(entry.id) and entry.id != old_id and "name" in data:
        faults.append((("name",), f"there is a {noun} called {entry.name} already."))
    content = with_card(content, section, entry)
    trial, found = (
        Trial(engine.system, content, engine.verbs),
        Found(section, entry, (), Document()),
    )
    found = found._replace(dropped=dropped)
    findings = (*entry_faults(trial, found), *entry_warnings(trial, entry))
    return Review(
        entry, content, faults, [(found.as_written(at), str(why)) for at, why in findings]
    )


def with_card(content: Content, section: str, entry: Entry) -> Content:
    """The packs as they would be with that entry."""
    cards, card = dict(content.cards.get(section, {})), index_card(entry)
    cards[card.id] = override(cards[card.id], card) if card.id in cards else card
    return Content(content.models, content.cards | {section: cards}, content.figures)


def card_of(engine: Engine, content: Content, section: str, id: str) -> Card:
    """A creature's is the one that a fight would show."""
    index = content[content.models[section]]
    try:
        entry = index[id]
    except Refusal as refusal:
        return Card(index.cards[id].name, [[str(refusal)]])
    if isinstance(entry, Encounter):
        return cast_card(entry, content, engine.verbs)
    if isinstance(entry, Creature):
        with suppress(Refusal):
            runner = scratch(engine.system, content, engine.verbs)
            who = try_out(runner, entry, {"count": str(entry.count)} if entry.count else None)
            genre = [[dim(entry.genre)]] if entry.genre else []
            return Card(entry.name, [*genre, *combatant_card(runner.play, who).lines])
    return entry_card(entry, engine.board)


def try_table(engine: Engine, content: Content, table: Table) -> str:
    """One result. Its commands are not run."""
    board = engine.board
    engine.board = replace(board, content=content)
    try:
        text = entry_text(engine.run(f'roll "{table.id}"'))
        engine.run("undo")
    finally:
        engine.board.content = board.content
    return text
