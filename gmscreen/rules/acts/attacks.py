"""Attacking and casting: with what, at whom, and the player's own dice."""

from collections.abc import Callable, Iterable

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.content.usage import without_brackets
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.game.counters import REACTION, can_pay, counters_of, slot_id
from gmscreen.rules.core.abilities import POOL, is_hostile, needs_no_target
from gmscreen.rules.core.acts import (
    Act,
    Actor,
    Blank,
    Pick,
    as_field,
    as_people,
    as_total,
    as_word,
    number,
    one,
    total,
)
from gmscreen.rules.core.spells import spells_of
from gmscreen.rules.core.weapons import describe, is_rolled_to_hit, weapons_of

HIGHEST_SLOT = 9
TO_HIT, DAMAGE = "To hit", "Damage"


def is_dice(text: str | None) -> bool:
    return bool(text and dice_in(parse(text)))


def is_usable(actor: Actor, ability: Attack) -> bool:
    return ability.timing != REACTION and can_pay(actor.who, ability)


def whom(actor: Actor, ability: Attack) -> list[Blank]:
    """What helps is for its user unless they say, and for friends before foes."""
    blank, several = one("target", "At", as_people("target"), actor.others, "on"), ability.area
    helps = needs_no_target(actor.board, ability) and not is_hostile(actor.board, ability)
    if helps:
        foes = (it for it in actor.others if it not in actor.friends)
        picks = [actor.oneself, *actor.friends, *foes, *actor.fallen]
        blank = blank._replace(label="On", picks=picks, optional=True, hint="yourself, if nobody")
    if isinstance(ability, Spell):
        if helps and ability.reach.lower() == "self":
            return []
        more = ability.targets > 1 or (ability.scaling and ability.scaling.targets)
        several = several or ability.times != "1" or bool(more)
        blank = blank._replace(
            optional=blank.optional or bool(ability.lasts and not ability.running)
        )
    return [blank._replace(kind="many", most=len(blank.picks)) if several else blank]


def _is_volley(ability: Attack) -> bool:
    return ability.times != "1" and (isinstance(ability, Spell) or is_dice(ability.times))


def rolls_of(actor: Actor, ability: Attack) -> list[Blank]:
    """None where the totals would be for several rolls of a kind: gmscreen rolls those."""
    if ability.heal and POOL in ability.tags:
        left = counters_of(actor.who).get(ability.counter_id)
        return number("points", "Points", as_total, left.left if left else 0)
    if ability.heal:
        return [total("Healing", ability.heal)] if is_dice(ability.heal) else []
    if _is_volley(ability) or ability.judge or needs_no_target(actor.board, ability):
        return []
    if (own := actor.acts.attack_rolls(actor, ability)) is not None:
        return own
    if not is_rolled_to_hit(ability):
        return []
    hit = actor.roll("attack", TO_HIT)
    return [*hit, total(DAMAGE, ability.damage or "")] if hit and is_dice(ability.damage) else hit


def using(actor: Actor, value: str, ability: Attack, *first: Blank) -> Pick:
    detail = "" if ability.judge else describe(actor.board, actor.who, ability)
    then = [*first, *whom(actor, ability), *rolls_of(actor, ability)]
    detail += "; gmscreen rolls these" if _is_volley(ability) else ""
    return Pick(value, without_brackets(ability.name), detail, then)


def weapons(actor: Actor) -> list[Attack]:
    """With any spell that is running, and so can strike again."""
    every = (it for it in weapons_of(actor.board, actor.who) if not it.judge)
    return [it for it in every if getattr(it, "running", True) and is_usable(actor, it)]


def attack(
    actor: Actor,
    at_hand: Iterable[Attack],
    blanks: Callable[[Attack], list[Blank] | None] = lambda _weapon: None,
) -> Act:
    """`blanks` may give a weapon's, in place of the usual."""
    usual = ((it, using(actor, it.id, it)) for it in at_hand)
    picks = (pick._replace(label=it.name, then=blanks(it) or pick.then) for it, pick in usual)
    return actor.act("attack", "Attack", one("weapon", "With", as_field("weapon"), picks, "with"))


def slots(actor: Actor, lowest: int) -> list[Blank]:
    """A choice, if there is one. Left blank, the lowest is spent."""
    own = counters_of(actor.who)
    left = {n: it.left for n in range(lowest, HIGHEST_SLOT + 1) if (it := own.get(slot_id(n)))}
    picks = [Pick(level, f"level {level}", f"{n} left") for level, n in left.items() if n]
    blank = one("slot", "Slot", as_field("slot"), picks, "at")
    return [blank._replace(optional=True)] if picks[1:] else []


def cast(actor: Actor) -> Act:
    """The lowest first."""
    takes_slots = any(each.name == "slot" for each in actor.verbs["cast"].options)
    known = sorted(spells_of(actor.board, actor.who), key=lambda it: (it.level, it.name))
    picks = []
    for spell in (it for it in known if is_usable(actor, it) and not it.running):
        is_raised = takes_slots and spell.scaling and spell.counter == slot_id(spell.slot or 0)
        pick = using(actor, spell.name, spell, *(slots(actor, spell.level) if is_raised else ()))
        level = f"level {spell.level}" if spell.level else ""
        detail = ", ".join(filter(None, (level, pick.detail)))
        picks.append(pick._replace(label=spell.name, detail=detail))
    return actor.act("cast", "Cast", one("spell", "Spell", as_word("spell"), picks))
