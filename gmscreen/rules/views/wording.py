"""An ability in a few words, from its data: for the card in play and the card in search."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from gmscreen.content.gear import Attack
from gmscreen.content.index import Content
from gmscreen.content.reference import Condition
from gmscreen.content.specials import SharedTrait, Trait
from gmscreen.content.spells import CANTRIP_STEPS, Spell
from gmscreen.content.triggers import Carrier
from gmscreen.content.usage import without_brackets
from gmscreen.rules.core.saves import save_words
from gmscreen.rules.core.weapons import is_saved_against
from gmscreen.rules.views.trigger_wording import formula_words, rider_words, trigger_words
from gmscreen.text import counted, listing, titled

# The keys of an attack that `attack_words` tells.
WORDED = {"routine", "slot", "damage", "two_handed", "heal", "bonus", "skill", "range", "melee"}
WORDED |= {"sure", "times", "area", "tags", "save", "inflicts", "hit_inflicts", "when", "only"}
LIMIT = "-limit"  # ends the name of a value that its notes put in words
_FROM_A_BOOK = re.compile(r"to hit\b.*\bHit:|\bDC \d+ \w+ saving throw|^Hit:", re.S)
_FIGURES = {"dc": "DC\xa0{}", "dice": "{}", "bonus": "+{}", "feet": "{}\xa0feet"}
_FIGURES |= {"most": "up to\xa0{}", "least": "at least\xa0{}"}


def sentences(parts: Iterable[str | None]) -> str:
    said = (part.strip() for part in parts if part)
    said = (it if re.match(r"d\d", it) else it[:1].upper() + it[1:] for it in said)
    return " ".join(it if it[-1] in ".!?…" else f"{it}." for it in said)


def damage_types(content: Content) -> list[str]:
    """The tags that are types of damage, in a game that tells them from other tags."""
    return list(content.figures.get("damage-types", ()))


def is_told_in_full(attack: Attack) -> bool:
    """Whether its notes are a stat block's own text, which has all the numbers."""
    return bool(_FROM_A_BOOK.search(attack.notes))


def attack_words(attack: Attack, content: Content, others: Sequence[Attack] = ()) -> str:
    """All but its notes and its limits. `others` are its owner's, which a routine names."""
    if attack.routine:
        names = {each.id: without_brackets(each.name) for each in others}
        steps = Counter(names.get(id) or titled(id) for id in attack.routine)
        made = ", ".join(f"{name}\xa0×{n}" if n > 1 else name for name, n in steps.items())
        return sentences([f"{made}, at level {attack.slot}" if attack.slot else made])
    spell = attack if isinstance(attack, Spell) else None
    more = " + modifier" if spell and spell.adds_modifier else ""
    damage = _typed(attack.damage, attack.tags, content, more)
    save, aimed = attack.save, spell and spell.spell_attack
    saved_against = is_saved_against(attack) and not aimed
    roll = [
        "to hit" if aimed else "",
        titled(attack.skill) if attack.bonus is None else f"{attack.bonus:+} to hit",
        "no roll to hit" if attack.sure and damage else "",
        "area" if attack.area and not (attack.notes or spell) else "",
        f"×{attack.times}" if attack.times != "1" else "",
        "" if saved_against else damage,
        f"or {attack.two_handed} in two hands" if attack.two_handed else "",
        f"range {far}" if (far := attack.range) and str(far) not in attack.notes else "",
        f"heals {attack.heal}{more}" if attack.heal else "",
        f"takes {spell.pool} hit points' worth" if spell and spell.pool else "",
    ]
    riders = attack.hit_inflicts, attack.inflicts
    on_a_hit, left = (rider_words(each) if each else "" for each in riders)
    if save:
        harm = damage if saved_against else _typed(save.damage, save.tags or attack.tags, content)
        if harm and save.half:
            fate = f": {harm}, half on a success" + (f"; if failed, {left}" if left else "")
        else:
            fate = f", or {' and '.join(filter(None, (harm, left)))}" if harm or left else ""
        proviso = f"if {formula_words(save.when)}, " if save.when else ""
        opposed = "" if save.target or spell or damage_types(content) else " (opposed)"
        left = f"{proviso}{save_words(save.abilities, save.target)} save{opposed}{fate}"
    said = [", ".join(filter(None, roll)), on_a_hit, left]
    if not (spell and spell.notes):  # A spell's notes say whom it works on, and what it leaves.
        provisos = attack.when and formula_words(attack.when), attack.only
        said += [f"only if {each}" for each in provisos if each]
        named = dict.fromkeys(name for it in riders if it for name in (it.effect, *it.also))
        known = filter(None, map(content[Condition].get, named))
        said += [f"{it.name}: {it.notes}" for it in known if it.notes and not it.listed]
    return sentences(said)


def _typed(dice: str | None, tags: Sequence[str], content: Content, more: str = "") -> str:
    """`2d6+3+1d4` with two types is `2d6+3 piercing + 1d4 fire`."""
    if not dice:
        return ""
    known = damage_types(content)
    types = [tag for tag in tags if tag in known or not (known or tag[-1].isdigit())]
    terms = re.split(r"\+(?=\d*d)", dice)
    if len(terms) == len(types) > 1 and "(" not in dice:
        return " + ".join(f"{term}\xa0{kind}" for term, kind in zip(terms, types, strict=True))
    return f"{dice}{more} {listing(types) or 'damage'}"


def notes_of(ability: Attack | Trait) -> str:
    """With what the GM must judge, if they leave that out."""
    told = " ".join(ability.notes.split())
    unsaid = [it for it in ability.unread.splitlines() if " ".join(it.split())[:30] not in told]
    return " ".join(filter(None, (ability.notes, *unsaid)))


def trait_words(carrier: Carrier, notes: str, content: Content) -> str:
    """Its notes, or else those of the traits that it is like or its triggers; then its figures."""
    shared = list(filter(None, map(content[SharedTrait].get, carrier.like)))
    values = {name: value for each in (*shared, carrier) for name, value in each.values.items()}
    told = [re.sub(r"^For an? [^.]*\. ", "", each.notes) for each in shared]
    told += [trigger_words(each, values) for each in carrier.triggers if not notes]
    text = notes or sentences(told)
    unsaid = (
        _FIGURES.get(name, f"{name.replace('-', ' ')}\xa0{{}}").format(value)
        for name, value in values.items()
        if not name.endswith(LIMIT)
        and not re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text.replace(" + ", "+"))
    )
    return f"{text} ({rest})".strip() if (rest := ", ".join(unsaid)) else text


def scaling_words(spell: Spell) -> str:
    if not (scaling := spell.scaling):
        return ""
    more = [
        scaling.dice and f"+{scaling.dice}",
        f"+{counted(scaling.times, 'hit')}" if scaling.times else "",
        f"+{counted(scaling.targets, 'target')}" if scaling.targets else "",
    ]
    each = "each slot level" if scaling.every == 1 else f"every {scaling.every} slot levels"
    when = f"for {each} above {spell.level}"
    when = when if spell.level else f"at levels {listing(map(str, CANTRIP_STEPS))}"
    return f"{listing(filter(None, more))} {when}"
