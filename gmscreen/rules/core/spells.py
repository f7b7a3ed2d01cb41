"""A caster's spells, as attacks that carry the caster's numbers."""

import re
from collections.abc import Iterator

from gmscreen.content.specials import Spellcasting
from gmscreen.content.spells import CANTRIP_STEPS, Spell
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import counters_of, slot_id
from gmscreen.rules.core.contract import Board
from gmscreen.text import slug, titled

_MISSING = "Its text is in no pack. gmscreen import reads a list of spells."
_BEFORE_MORE_DICE = re.compile(r"(?=\+\d*d)|$", re.IGNORECASE)


def spells_of(board: Board, who: Combatant) -> list[Spell]:
    """The highest first. Each takes the lowest slot that is left for it."""
    found = [spell for casting in _castings(who) for spell in _listed(board, who, casting)]
    return sorted(found, key=lambda spell: -spell.level)


def with_slot(board: Board, who: Combatant, spell: Spell, slot: int) -> Spell:
    if slot < spell.level or not spell.level:
        raise Refusal(f"{spell.name} is of level {spell.level}, so slot={slot} cannot cast it.")
    if slot_id(slot) not in counters_of(who):
        raise Refusal(f"{who.name} has no slots of level {slot}.")
    return spell_at(board, who, spell.name, slot).model_copy(update={"counter": slot_id(slot)})


def spell_at(board: Board, who: Combatant, name: str, slot: int | None = None) -> Spell:
    """Any spell, at no cost."""
    castings = _castings(who) or [Spellcasting(kind="spellcasting")]
    own = (each for each in castings if slug(name) in map(slug, each.spell_names))
    return _cast(board, who, next(own, castings[0]), name, slot)


def _castings(who: Combatant) -> list[Spellcasting]:
    return [each for each in who.working_specials() if isinstance(each, Spellcasting)]


def _listed(board: Board, who: Combatant, casting: Spellcasting) -> Iterator[Spell]:
    for name in (*casting.at_will, *casting.spells.get(0, ())):
        yield _cast(board, who, casting, name, counter=casting.counter_id)
    for name in (name for names in casting.daily.values() for name in names):
        yield _cast(board, who, casting, name, counter=slug(name))
    left = [n for n, most in sorted(casting.slots.items()) if who.spent.get(slot_id(n), 0) < most]
    for lowest, names in casting.spells.items():
        slot = next((level for level in left if level >= lowest), lowest)
        for name in names if lowest else ():
            yield _cast(board, who, casting, name, slot, slot_id(slot))


def _cast(
    board: Board,
    who: Combatant,
    casting: Spellcasting,
    name: str,
    slot: int | None = None,
    counter: str = "",
) -> Spell:
    known = board.content[Spell].get(name)
    if known is None:
        name = titled(slug(name))
        return Spell(name=name, level=slot or 0, counter=counter, judge=True, notes=_MISSING)
    spell = known.model_copy(update={"counter": counter})
    spell.slot = slot or casting.cast_at.get(spell.id, spell.level)
    bonus, dc, modifier = board.system.combat.casting(board, who, casting)
    if spell.spell_attack:
        spell.bonus = bonus
    if spell.save and spell.save.target is None:
        spell.save = spell.save.model_copy(update={"target": dc})
    steps = max(0, spell.slot - spell.level)
    if not spell.level:
        steps = sum((casting.level or 0) >= level for level in CANTRIP_STEPS)
    more = f"{modifier:+}" * bool(spell.adds_modifier and modifier)
    if spell.scaling and (steps := steps // spell.scaling.every):
        more = _repeated(spell.scaling.dice, steps) + more
        if spell.scaling.times and spell.times.isdigit():
            spell.times = str(int(spell.times) + steps * spell.scaling.times)
    if spell.heal:
        spell.heal = _added(spell.heal, more)
    elif spell.damage:
        spell.damage = _added(spell.damage, more)
    return spell


def _repeated(dice: str | None, times: int) -> str:
    if plain := re.fullmatch(r"(\d*)(d\d+)", dice or ""):
        return f"+{int(plain[1] or 1) * times}{plain[2]}"
    return f"+{dice}" * times if dice else ""


def _added(dice: str, more: str) -> str:
    """`more` joins the first term, which has the first damage type. Like dice are counted up."""
    own, extra = re.match(r"(\d+)(d\d+)\b", dice), re.match(r"\+(\d+)(d\d+)\b", more)
    if own and extra and own[2] == extra[2]:
        dice, more = f"{int(own[1]) + int(extra[1])}{dice[own.end(1) :]}", more[extra.end() :]
    return _BEFORE_MORE_DICE.sub(more, dice, count=1)
