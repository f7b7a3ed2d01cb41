"""A caster's spells, as attacks that carry the caster's numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator

from gmscreen.content.specials import Spellcasting
from gmscreen.content.spells import CANTRIP_STEPS, Spell
from gmscreen.dice.formulas import formula
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import counters_of, slot_id
from gmscreen.rules.core.contract import Board, Play
from gmscreen.text import slug, titled

_MISSING = "Its text is in no pack. gmscreen import reads a list of spells."
_BEFORE_MORE_DICE = re.compile(r"(?=\+\d*d)|$", re.IGNORECASE)


def spells_of(board: Board, who: Combatant, only: str = "") -> list[Spell]:
    """The highest first. Each takes the lowest slot that is left for it."""
    index = board.content[Spell]
    found = [
        _running(board, who, casting, name) or _cast(board, who, casting, name, slot, counter)
        for casting in _castings(who)
        for listed, slot, counter in _listed(who, casting)
        for name in (listed, *index.variants.get(slug(listed), ()))
        if not only or (card.id if (card := index.exact(name)) else slug(name)) == only
    ]
    return sorted(found, key=lambda spell: -spell.level)


def with_slot(board: Board, who: Combatant, spell: Spell, slot: int) -> Spell:
    if slot < spell.level or not spell.level:
        raise Refusal(f"{spell.name} is of level {spell.level}, so slot={slot} cannot cast it.")
    has_slots = any(each.slots for each in _castings(who))  # A player may count their own.
    if slot_id(slot) not in counters_of(who) and (has_slots or who.kind != "pc"):
        raise Refusal(f"{who.name} has no slots of level {slot}.")
    return spell_at(board, who, spell.name, slot).model_copy(update={"counter": slot_id(slot)})


def spell_at(board: Board, who: Combatant, name: str, slot: int | None = None) -> Spell:
    """Any spell, at no cost."""
    castings = _castings(who) or [Spellcasting(kind="spellcasting")]
    own = (each for each in castings if slug(name) in map(slug, each.spell_names))
    return _cast(board, who, next(own, castings[0]), name, slot)


def _castings(who: Combatant) -> list[Spellcasting]:
    return [each for each in who.working_specials() if isinstance(each, Spellcasting)]


def _listed(who: Combatant, casting: Spellcasting) -> Iterator[tuple[str, int | None, str]]:
    """Each name, with the slot that it would take and the counter that pays for it."""
    for name in (*casting.at_will, *casting.spells.get(0, ())):
        yield name, None, casting.counter_id
    for name in (name for names in casting.daily.values() for name in names):
        yield name, None, slug(name)
    left = [n for n, most in sorted(casting.slots.items()) if who.spent.get(slot_id(n), 0) < most]
    for lowest, names in casting.spells.items():
        slot = next((level for level in left if level >= lowest), lowest)
        yield from ((name, slot, slot_id(slot)) for name in names if lowest)


def _running(board: Board, who: Combatant, casting: Spellcasting, name: str) -> Spell | None:
    """One that lasts is used again as it was cast, at no cost."""
    known = board.content[Spell].get(name) if who.effects else None
    if not (
        known and known.lasts and (effect := who.effect(known.name)) and "slot" in effect.values
    ):
        return None
    spell = _cast(board, who, casting, name, int(effect.values["slot"]))
    spell.running = True
    return spell


def cast_anew(board: Board, who: Combatant, spell: Spell) -> Spell:
    """Even if it is running."""
    return spells_of(board, who.model_copy(update={"effects": []}), spell.id)[0]


def only_begun(spell: Spell) -> Spell:
    """One that lasts, cast at nobody. It strikes when it is next used."""
    if not (spell.lasts and (spell.damage or spell.save or spell.area)):
        return spell
    unused = dict.fromkeys(("damage", "save", "bonus", "heal", "inflicts", "hit_inflicts", "when"))
    return spell.model_copy(update=unused | {"triggers": [], "like": []})


def learn(play: Play, who: Combatant, spell: Spell) -> Spell:
    """As `who` would cast it. One that is new to them goes on their sheet."""
    if not spells_of(play, who, spell.id):
        own = _castings(who)
        old = next((each for each in own if each.slots), own[0] if own else None)
        new = (old or Spellcasting(kind="spellcasting")).model_copy(deep=True)
        new.spells.setdefault(spell.level, []).append(spell.name)
        who.specials = [*(each for each in who.specials if each is not old), new]
        play.listeners = None
        play.say("{} is new to {}, and is added to their spells.", spell, who)
    return spells_of(play, who, spell.id)[0]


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
    numbers = {"slot": spell.slot, "dc": dc or 0, "modifier": modifier}
    spell.values = spell.values | {name: str(number) for name, number in numbers.items()}
    if spell.spell_attack:
        spell.bonus = bonus
    if spell.save and spell.save.target is None:
        spell.save = spell.save.model_copy(update={"target": dc})
    steps = max(0, spell.slot - spell.level)
    if not spell.level:
        steps = sum((casting.level or 0) >= level for level in CANTRIP_STEPS)
    by = _raised(casting, spell, numbers) + (modifier if spell.adds_modifier else 0)
    more = f"{by:+}" if by else ""
    if spell.scaling and (steps := steps // spell.scaling.every):
        more = _repeated(spell.scaling.dice, steps) + more
        if spell.scaling.times and spell.times.isdigit():
            spell.times = str(int(spell.times) + steps * spell.scaling.times)
    if spell.pool:
        spell.pool = _added(spell.pool, more)
    elif spell.heal:
        spell.heal = _added(spell.heal, more)
    elif spell.damage:
        spell.damage = _added(spell.damage, more)
    return spell


def _raised(casting: Spellcasting, spell: Spell, numbers: dict[str, int]) -> int:
    if not casting.adds:
        return 0
    kinds = ["healing"] if spell.heal else [slug(spell.school), *spell.tags[:1]]
    fits = [spell.id, *(kinds if spell.times == "1" and not spell.pool else ())]
    names = defaultdict(int, numbers)
    return sum(formula(text).number(names) for key, text in casting.adds.items() if key in fits)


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
