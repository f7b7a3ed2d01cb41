"""An entry of the packs in full, for search and `gmscreen show`."""

import re
from collections.abc import Iterable
from typing import Any

from gmscreen.content.base import Entry
from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Attack
from gmscreen.content.reference import Summary
from gmscreen.content.spells import Spell
from gmscreen.content.tables import Table
from gmscreen.content.usage import Usable
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.views.cards import special_line
from gmscreen.rules.views.counters import marks, short_name
from gmscreen.rules.views.events import table_card
from gmscreen.rules.views.lines import Card, Line, Span, dim, key, pairs, strong
from gmscreen.text import in_words, listing, titled

_UNSHOWN = {"name", "id", "aliases", "notes", "ours", "listed", "ruling", "tips"}


def entry_card(entry: Entry) -> Card:
    if isinstance(entry, Table):
        return table_card(entry)
    if isinstance(entry, Spell):
        return spell_card(entry)
    lines = _creature(entry) if isinstance(entry, Creature) else _fields(entry)
    if entry.notes:
        lines += [*([[]] if lines else []), _marked(entry.notes)]
    ruling = getattr(entry, "ruling", "")
    if isinstance(entry, Summary) and ruling:
        lines.append([dim("A ruling: the book is unclear or silent here.")])
    elif ruling:
        lines.append([dim(f"A ruling: {ruling}")])
    if entry.ours:
        lines.append([dim("Made for gmscreen; not in the game's book.")])
    return Card(entry.name, lines)


def spell_card(spell: Spell) -> Card:
    kind = [f"Level {spell.level}" if spell.level else "Cantrip", spell.school]
    kind += [name for name in ("concentration", "ritual") if getattr(spell, name)]
    about = {
        "casting": spell.casting_time,
        "range": spell.reach,
        "lasts": spell.duration,
        "components": spell.components,
        "rolls": _spell_rolls(spell),
    }
    lines: list[Line] = [[dim(" · ".join(filter(None, kind)))], *_labelled(about.items()), []]
    return Card(spell.name, [*lines, *([each] for each in spell.notes.splitlines())])


def _spell_rolls(spell: Spell) -> str:
    said = ["to hit"] if spell.spell_attack else []
    if save := spell.save:
        said.append(
            f"{listing(map(titled, save.abilities), 'or')} save{' for half' if save.half else ''}"
        )
    modifier = " + modifier" if spell.adds_modifier else ""
    if spell.damage:
        times = "" if spell.times == "1" else f"{spell.times} × "
        said.append(f"{times}{spell.damage}{modifier} {listing(spell.tags)}".strip())
    if spell.heal:
        said.append(f"heals {spell.heal}{modifier}")
    if spell.inflicts:
        said.append(f"leaves them {spell.inflicts.effect}")
    return ", ".join(said) or "nothing: yours to judge"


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


def _creature(creature: Creature) -> list[Line]:
    about = [creature.genre, creature.scale or "", *(f'"{name}"' for name in creature.aliases[:2])]
    lines: list[Line] = [[dim(" · ".join(filter(None, about)))]] if any(about) else []
    lines.append(pairs([(_title(name), value) for name, value in creature.stats.items()]))
    rest = {
        "skills": {titled(name): value for name, value in creature.skills.items() if value != "0"},
        "carries": [*creature.items, *(f"{name} (our choice)" for name in creature.suggested)],
        "modes": creature.modes,
        **creature.facts,
    }
    lines += _labelled(rest.items())
    lines += [
        [strong(short_name(each)), *marks(None, each), f" {_attack(each)}"]
        for each in creature.attacks
    ]
    return [*lines, *map(special_line, creature.specials)]


def _attack(attack: Attack) -> str:
    said = [f"{attack.bonus:+}" if attack.bonus is not None else titled(attack.skill)]
    if save := attack.save:
        against = f"vs {save.target}" if save.target else "opposed"
        said = said if attack.bonus is not None else []
        said.append(
            f"{listing(map(titled, save.abilities), 'or')} {against}{', half' if save.half else ''}"
        )
        said += [f"for {save.damage} {listing(save.tags)}".strip()] if save.damage else []
    if attack.inflicts:
        said.append(f"leaves them {listing([attack.inflicts.effect, *attack.inflicts.also])}")
    told = {"bonus", "skill", "save", "inflicts", "only", *Usable.model_fields}
    rest = attack.model_dump(exclude_defaults=True, exclude=_UNSHOWN | told, by_alias=True)
    return f"{', '.join(filter(None, (*said, in_words(rest))))}. {attack.notes}"


def _fields(entry: Entry) -> list[Line]:
    return _labelled(entry.model_dump(exclude_defaults=True, exclude=_UNSHOWN).items())


def _labelled(values: Iterable[tuple[str, Any]]) -> list[Line]:
    return [[dim(f"{_title(name)} "), text] for name, value in values if (text := in_words(value))]


def _title(name: str) -> str:
    return titled(name.replace("_", " "))
