"""An entry of the packs in full, for search and `gmscreen show`."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from gmscreen.content.base import Entry
from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Attack, Item
from gmscreen.content.index import SECTIONS, Content, Index
from gmscreen.content.reference import Summary
from gmscreen.content.specials import Trait
from gmscreen.content.spells import Spell
from gmscreen.content.tables import Table
from gmscreen.content.triggers import Carrier
from gmscreen.content.usage import Usable
from gmscreen.errors import Refusal
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.traits import adopted
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.views.cards import special_line
from gmscreen.rules.views.counters import marks, short_name
from gmscreen.rules.views.events import table_card
from gmscreen.rules.views.lines import Card, Line, Span, dim, key, pairs, strong
from gmscreen.rules.views.trigger_wording import trigger_words
from gmscreen.rules.views.wording import (
    LIMIT,
    WORDED,
    attack_words,
    damage_types,
    notes_of,
    scaling_words,
    sentences,
    trait_words,
)
from gmscreen.text import in_words, titled

_UNSHOWN = {"name", "id", "aliases", "notes", "ours", "listed", "ruling", "tips"}
_UNSHOWN |= {*Carrier.model_fields, *Usable.model_fields} - {"uses"}


def entry_card(entry: Entry, board: Board | None = None) -> Card:
    """`board` has the traits and the effects that it names."""
    content, notes = board.content if board else Content(SECTIONS), entry.notes
    match entry:
        case Table():
            return table_card(entry)
        case Spell():
            lines, notes = _spell(entry, content), notes_of(entry)
        case Creature():
            specials = entry.specials
            with suppress(Refusal):  # It is like a trait that no pack has.
                specials = [adopted(board, each) for each in specials] if board else specials
            lines = [*_creature(entry, content), *(special_line(it, content) for it in specials)]
        case Item():
            lines, notes = _item(entry, content), notes_of(entry)
        case _:
            limits = marks(None, entry)[1:] if isinstance(entry, Usable) else ()
            lines = [*([limits] if limits else []), *_fields(entry, content, {"uses"})]
    if isinstance(entry, Item) and _armour_class(entry):
        notes = sentences([*(trigger_words(each, {}) for each in entry.triggers), notes])
    elif isinstance(entry, Carrier) and not (notes and isinstance(entry, Spell)):
        notes = trait_words(entry, notes, content)
    if notes:
        lines += [*([[]] if lines else []), _marked(notes)]
    ruling = getattr(entry, "ruling", "")
    if isinstance(entry, Summary) and ruling:
        lines.append([dim("A ruling: the book is unclear or silent here.")])
    elif ruling:
        lines.append([dim(f"A ruling: {ruling}")])
    if entry.ours:
        lines.append([dim("Made for gmscreen; not in the game's book.")])
    return Card(entry.name, lines)


def _spell(spell: Spell, content: Content) -> list[Line]:
    kind = [f"Level {spell.level}" if spell.level else "Cantrip", spell.school]
    kind += [name for name in ("concentration", "ritual") if getattr(spell, name)]
    about = {
        "casting": spell.casting_time,
        "range": spell.reach,
        "lasts": spell.duration,
        "components": spell.components,
        "targets": spell.targets if spell.targets > 1 else "",
        "does": attack_words(spell, content),
        "scales": scaling_words(spell),
    }
    return [*_heading(kind), *_labelled(about.items())]


def _item(item: Item, content: Content) -> list[Line]:
    attuned = item.attunement and f"attunement {item.attunement}".removesuffix(" yes")
    kind = [item.rarity.capitalize() or titled(item.kind), attuned]
    known = damage_types(content)
    regains = f", and {item.regains} back with a rest" if item.regains else ""
    about = {
        "does": attack_words(item, content),
        "ac": _armour_class(item),
        "needs": f"Str {least}, for full speed" if (least := item.values.get("least-str")) else "",
        "properties": [it for it in item.tags if not item.damage or (known and it not in known)],
        "cost": item.cost,
        "plus": f"{item.plus:+}" if item.plus else "",
        "charges": f"{item.charges}{regains}" if item.charges else "",
        "casts": [_cast(item, id, content) for id in item.casts],
    }
    told = {*WORDED, *about, "kind", "rarity", "attunement", "regains", "cast_at"}
    return [*_heading(kind), *_labelled(about.items()), *_fields(item, content, told)]


def _cast(item: Item, id: str, content: Content) -> str:
    name = known.name if (known := content[Spell].exact(id)) else titled(id)
    name += f" at level {item.cast_at[id]}" if id in item.cast_at else ""
    return f"{name} for\xa0{item.casts[id]}" if item.casts[id] else name


def _armour_class(item: Item) -> str:
    ac, most = item.values.get("ac"), item.values.get("most-dex")
    if not ac or item.kind not in ("armour", "shield"):
        return ""
    if item.kind == "shield":
        return f"+{ac}"
    return ac if most == "0" else f"{ac} + Dex, up to {most}" if most else f"{ac} + Dex"


def _heading(words: Iterable[str]) -> list[Line]:
    return [[dim(text)]] if (text := " · ".join(filter(None, words))) else []


def verb_card(verb: Verb, usual_key: str) -> Card:
    lines: list[Line] = [[strong(verb.usage)], [f"{verb.does}."]]
    if usual_key:
        lines.append([dim("Key "), key(verb.name)])
    if verb.example:
        lines.append([dim("Such as "), verb.example])
    lines += [[strong(f"{each.name}= "), each.does] for each in verb.options]
    lines += [[strong(f"{each.name} "), each.does] for each in verb.flags]
    return Card(verb.name, lines)


def _marked(notes: str) -> Line:
    """A summary writes commands between backticks. One in braces is followed by its key."""
    parts = notes.split("`")
    if len(parts) % 2 == 0:
        return [notes]
    line: list[Span | str] = []
    for at, part in enumerate(parts):
        if at % 2 and (named := re.fullmatch(r"\{([a-z0-9-]+)\}", part)):
            line += [strong(named[1]), "\xa0(", key(named[1]), ")"]
        else:
            line.append(strong(part) if at % 2 else part)
    return line


def _creature(creature: Creature, content: Content) -> list[Line]:
    about = [creature.genre, creature.scale or "", *(f'"{name}"' for name in creature.aliases[:2])]
    lines = _heading(about)
    lines.append(pairs([(_title(name), value) for name, value in creature.stats.items()]))
    rest = {
        "skills": {titled(name): value for name, value in creature.skills.items() if value != "0"},
        "carries": [*creature.items, *(f"{name} (our choice)" for name in creature.suggested)],
        "modes": creature.modes,
        **creature.facts,
    }
    lines += _labelled(rest.items())
    return [*lines, *(_ability(each, content, creature.attacks) for each in creature.attacks)]


def _ability(ability: Attack | Trait, content: Content, others: Sequence[Attack] = ()) -> Line:
    """A class's has the level at which it comes."""
    if isinstance(ability, Trait) and not (ability.like or ability.triggers):
        ability = ability.model_copy(update={"like": [ability.name]})
    told = {*_UNSHOWN, *WORDED, *Trait.model_fields, "level", "until", "subclass"}
    told -= set() if getattr(ability, "damage", None) or damage_types(content) else {"tags"}
    rest = ability.model_dump(exclude_defaults=True, exclude=told, by_alias=True)
    scales = {name: it for name, it in rest.pop("scales", {}).items() if not name.endswith(LIMIT)}
    said = [
        attack_words(ability, content, others) if isinstance(ability, Attack) else "",
        trait_words(ability, notes_of(ability), content),
        sentences([in_words(_by_level(scales | rest))]),
    ]
    level = [dim(f"{ability.level}\xa0")] if hasattr(ability, "level") else []
    said += ["Only the usual subclass has it."] if getattr(ability, "subclass", False) else []
    text = " ".join(filter(None, said))
    return [*level, strong(short_name(ability)), *marks(None, ability), f" {text}"]


def feature_names(index: Index[Entry]) -> Iterator[tuple[str, str]]:
    """Of a section such as classes: each feature's name, with its entry's id."""
    for card in index.cards.values() if "features" in index.model.model_fields else ():
        body = json.loads(card.body)
        own = [*body.get("actions", ()), *body.get("features", ())]
        yield from dict.fromkeys((each["name"], card.id) for each in own)


def feature_card(entry: Entry, name: str, content: Content) -> Card:
    own = [each for key in ("actions", "features") for each in getattr(entry, key)]
    lines = [_ability(each, content) for each in own if each.name == name]
    return Card(name, [[dim(entry.name)], *lines])


def _fields(entry: Entry, content: Content, told: set[str]) -> list[Line]:
    """Whatever keys it has. A list of abilities comes last, with a line for each."""
    lists = {name: own for name, own in entry if isinstance(own, list)}
    lists = {name: own for name, own in lists.items() if own and isinstance(own[0], Attack | Trait)}
    rest = entry.model_dump(exclude_defaults=True, exclude={*_UNSHOWN, *told, *lists})
    abilities = sorted(chain(*lists.values()), key=lambda each: getattr(each, "level", 0))
    return [*_labelled(_by_level(rest).items()), *(_ability(each, content) for each in abilities)]


def _by_level(value: Any) -> Any:
    """`{1: 2, 5: 3}` as `2; 3 from level 5`, wherever it is."""
    if not isinstance(value, dict):
        return value
    if not (value and all(isinstance(level, int) for level in value)):
        return {"DC" if name == "dc" else name: _by_level(each) for name, each in value.items()}
    if any(isinstance(each, list) for each in value.values()):
        return "; ".join(f"level\xa0{level}: {', '.join(each)}" for level, each in value.items())
    said = {level: _plain_formula(str(each)) for level, each in value.items()}
    return "; ".join(it if n == 1 else f"{it}\xa0from\xa0level\xa0{n}" for n, it in said.items())


def _plain_formula(text: str) -> str:
    text = re.sub(r"\b([a-z]{3})_mod\b", lambda it: titled(it[1]), text).replace("*", "×")
    text = re.sub(r"max\((\w{3}), (\w{3})\)", r"\1 or \2", text)
    return re.sub(r"^max\(([0-9]+), (.*)\)$", r"\2 (at least \1)", text)


def _labelled(values: Iterable[tuple[str, Any]]) -> list[Line]:
    return [[dim(f"{_title(name)} "), text] for name, value in values if (text := in_words(value))]


def _title(name: str) -> str:
    return titled(name.replace("_", " "))
