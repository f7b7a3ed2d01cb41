"""The faults of one entry that its model cannot see."""

import re
from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from gmscreen.commands.checking import filled, slot_faults, unknown
from gmscreen.commands.parsing import find_verb
from gmscreen.content.base import Entry
from gmscreen.content.creatures import Creature
from gmscreen.content.cues import CHECK, DO, HANDOUT, check_command, cues_of
from gmscreen.content.gear import Item
from gmscreen.content.mechanisms import ignored_keys
from gmscreen.content.parts import parts_of
from gmscreen.content.reference import Encounter, Handout, Hazard, Ladder, Skill, Tip
from gmscreen.content.specials import Spellcasting, Summon
from gmscreen.content.spells import Spell
from gmscreen.content.tables import Table, TableRow
from gmscreen.content.triggers import Step
from gmscreen.engine.checking.trial import Finding, Trial
from gmscreen.errors import ExtendsLoop, ExtendsTooLong, Refusal
from gmscreen.game.game import Game
from gmscreen.packs.files import Found
from gmscreen.packs.table_ranges import range_faults
from gmscreen.packs.yaml import Place
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.courses import CLEAR
from gmscreen.rules.core.items import split_count
from gmscreen.rules.core.magic_items import made_item
from gmscreen.rules.core.scope import PEOPLE, SLOT
from gmscreen.text import hint, hint_or_choices, known_as, nearest, slug

_NAME_STATS = ("ability", "abilities", "skill", "modifiers", "burden", "restores", "gains")
_ALSO_MODIFIED = ("rolls", "attacks", "grip")
_UNCLOSED = re.compile(r"\{(?:\d*d\d+|table:[\w-]+)(?=[^{}]*+(?:\{|$))", re.I)
_SHAPE_THE_ROLLS = {"die", "roll", "weight", "overlaps"}


def entry_faults(trial: Trial, found: Found) -> Iterator[Finding]:
    entry = found.entry
    for place, part in parts_of(entry):
        for where, message in (*command_faults(trial, part), *_slips(trial, part)):
            yield (*place, *where), message
    if isinstance(entry, Creature):
        yield from _creature_faults(trial, entry)
    elif isinstance(entry, Encounter):
        yield from _unknown(trial, Hazard, ("hazards",), entry.hazards)
        for at, name in enumerate(entry.course):
            whys = [unknown(trial.content, model, name) for model in (Hazard, Table)]
            if name.lower() != CLEAR and all(whys):
                yield ("course", at), whys[0] or ""
        if entry.table and (why := unknown(trial.content, Table, entry.table)):
            yield ("table",), why
    elif isinstance(entry, Table) and all(map(_spares_the_rolls, found.dropped)):
        yield from range_faults(entry)
    elif isinstance(entry, Ladder) and not found.dropped:
        rungs = [slug(rung.name) for rung in entry.rungs]
        if not any(rung.startswith(slug(entry.start)) for rung in rungs):
            yield (
                ("start",),
                f"No rung is called {entry.start}.{hint_or_choices(entry.start, rungs)}",
            )


def entry_warnings(trial: Trial, entry: Entry) -> Iterator[Finding]:
    yield from _ignored(entry, trial.system.acts_on)
    if isinstance(entry, Encounter):
        yield from _cue_warnings(trial, entry)


def _cue_warnings(trial: Trial, scene: Encounter) -> Iterator[Finding]:
    """Only warnings, since notes are free text."""
    for cue in cues_of(scene.notes):
        if cue.kind in (CHECK, DO):
            lines = [*scene.do, check_command(cue, trial.verbs)]
            for at, why in trial.line_faults(lines):
                if at == len(scene.do):
                    yield ("notes", cue.line), f"this check cannot be rolled. {why}"
        elif cue.kind == HANDOUT and not trial.content[Handout].exact(cue.text):
            near = hint(cue.text, [card.name for card in trial.content[Handout].cards.values()])
            yield (
                ("notes", cue.line),
                f"no handout is called {cue.text}, so these words show.{near}",
            )


def _ignored(entry: Entry, acts_on: frozenset[str]) -> Iterator[Finding]:
    """Keys that the system does not act on. Those inside such a key are not told as well."""
    told: list[Place] = []
    for place, part in parts_of(entry):
        for key, message in ignored_keys(part, acts_on):
            if not any(place[: len(outer)] == outer for outer in told):
                told.append((*place, key) if key else place)
                yield told[-1], message


def _spares_the_rolls(dropped: Place) -> bool:
    if dropped[:1] in ((), ("rows",)) and len(dropped) < 3:
        return False
    return not nearest(str(dropped[-1]), _SHAPE_THE_ROLLS)


def command_faults(trial: Trial, part: BaseModel) -> Iterator[Finding]:
    scripts: dict[Place, Sequence[str]] = {}
    if isinstance(part, Summon):
        scripts = {("calls", name): lines for name, lines in part.calls.items()}
    elif isinstance(part, TableRow):
        yield from ((("text",), message) for message in slot_faults(part.text, trial.content))
        if part.hazard and (why := unknown(trial.content, Hazard, part.hazard)):
            yield ("hazard",), why
        if slot := _UNCLOSED.search(part.text):
            yield ("text",), f"{slot[0]} is never closed. Add a }} after it."
        for at, line in enumerate(part.do):
            yield from ((("do", at), message) for message in slot_faults(line, trial.content))
            if filled(line) is None:
                yield from _verb_faults(trial, ("do", at), line.lstrip("~ ").partition(" ")[0])
        scripts = {("do",): [filled(line) or "" for line in part.do]}
    elif isinstance(part, Tip):
        yield from _verb_faults(trial, ("verb",), part.verb)
    elif isinstance(part, Step):
        scripts = {("do",): [SLOT.sub(_stand_in, line) for line in part.do]}
    elif isinstance(lines := getattr(part, "do", None), list):
        scripts = {("do",): lines}
    for place, lines in scripts.items():
        for at, message in trial.line_faults(lines) if lines else ():
            yield (*place, at), message


def _stand_in(slot: re.Match[str]) -> str:
    return "Someone" if slot[1].strip() in PEOPLE else "1"


def _verb_faults(trial: Trial, place: Place, verb: str) -> Iterator[Finding]:
    try:
        if not verb.startswith("{"):
            find_verb(trial.verbs, verb)
    except Refusal as refusal:
        yield place, refusal


def _slips(trial: Trial, part: BaseModel) -> Iterator[Finding]:
    """A name that is nearly a stat or a skill would count for nothing, in silence."""
    system, skills = trial.system, trial.content[Skill]
    known = [
        *system.sheet.stats,
        *system.sheet.tracks,
        *system.sheet.aliases,
        *_ALSO_MODIFIED,
        *skills.cards,
    ]
    for field in (*_NAME_STATS, "skills") if isinstance(part, Creature) else _NAME_STATS:
        value = getattr(part, field, None)
        for name in value if isinstance(value, list | dict) else [value]:
            if not isinstance(name, str) or not name or name in known or skills.exact(name):
                continue
            if not skills.exact(name.split("-")[0]) and (near := nearest(name, known, 0.8)):
                advice = f"Did you mean {near}? A new skill goes in the pack's `skills` section."
                yield (
                    (field, name) if isinstance(value, dict) else (field,),
                    f"{name} is unknown. {advice}",
                )


def _creature_faults(trial: Trial, own: Creature) -> Iterator[Finding]:
    board = Board(Game(system=trial.system.id), trial.content, trial.system)
    names = [split_count(name)[1] if "×" in name else name for name in own.items]
    made = {at for at, name in enumerate(names) if made_item(board, name)}
    yield from (it for it in _unknown(trial, Item, ("items",), names) if it[0][-1] not in made)
    for at, name in enumerate(own.suggested):
        try:
            trial.content[Item].find(name)
        except Refusal as refusal:
            yield ("suggested", at), refusal
    creature = own
    if own.extends:
        try:
            inherited = trial.content[Creature][own.id]
            update = {
                key: getattr(inherited, key) | getattr(own, key) for key in ("stats", "skills")
            }
            creature = inherited.model_copy(update=update)
        except Refusal as refusal:
            yield from _lineage_faults(trial, own, own.extends, refusal)
    yield from _routine_faults(trial, creature, own)
    yield from trial.creature_faults(creature, own)


def _routine_faults(trial: Trial, creature: Creature, own: Creature) -> Iterator[Finding]:
    """A caster's routine may name a spell from a list that has not been imported."""
    if any(isinstance(each, Spellcasting) for each in creature.specials):
        return
    steps = [each.id for each in creature.attacks if not each.routine]
    for at, attack in enumerate(own.attacks):
        for place, step in enumerate(attack.routine):
            if known_as(step, steps) not in steps and not trial.content[Spell].exact(step):
                why = (
                    f"{own.name} has no single attack called {step}.{hint_or_choices(step, steps)}"
                )
                yield ("attacks", at, "routine", place), why


def _lineage_faults(trial: Trial, own: Creature, parent: str, why: Refusal) -> Iterator[Finding]:
    card = trial.content[Creature].parent(parent)
    if card is None:
        yield ("extends",), unknown(trial.content, Creature, parent) or why
    elif card.id == own.id:
        yield ("extends",), f"{own.name} extends itself, and no earlier pack has it. Name another."
    elif isinstance(why, ExtendsLoop):  # A missing ancestor is told where it is named.
        yield ("extends",), f"this leads into a loop: {why} Take out one `extends`."
    elif isinstance(why, ExtendsTooLong):
        yield ("extends",), why


def _unknown(
    trial: Trial, model: type[Entry], place: Place, names: Sequence[str]
) -> Iterator[Finding]:
    for at, name in enumerate(names):
        if message := unknown(trial.content, model, name):
            yield (*place, at), message
