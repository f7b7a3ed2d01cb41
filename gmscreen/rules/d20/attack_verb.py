"""The options of the attack command."""

import re
from dataclasses import replace

from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.errors import Ambiguous, Question, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.abilities import steps_of
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.spells import spells_of, with_slot
from gmscreen.rules.core.verb import Call, Option, from_packs
from gmscreen.rules.core.weapons import (
    UNARMED,
    find_weapon,
    is_melee,
    is_rolled_to_hit,
    is_saved_against,
)
from gmscreen.rules.d20 import options
from gmscreen.rules.d20.attacks import Strike, with_swings
from gmscreen.rules.d20.characters import has_a_class
from gmscreen.rules.d20.conditions import CLOSE, FAR, conditions_of, is_incapacitated
from gmscreen.rules.d20.defences import clauses
from gmscreen.rules.d20.pools import EDGES, OFF_HAND, TWO_HANDED, damage_dice
from gmscreen.rules.d20.shapes import is_shaped
from gmscreen.rules.verbs.common import WEAPON
from gmscreen.rules.verbs.damage import tags_of
from gmscreen.rules.verbs.requests import attack_verb, dice_as_damage, named_weapon
from gmscreen.rules.verbs.swings import ONE_SWING

SLOT = Option("slot", "the level of the slot that casts a spell", aliases=("level",))
_RITUAL = Option("ritual", "a spell that takes no slot")
_CONTESTS = ("grapple", "shove", "grab", "push", "trip")
_TWO_HANDED = Option(TWO_HANDED, "a versatile weapon's greater damage")
_OFF_HAND = Option(OFF_HAND, "one swing with a second weapon, with no modifier to its damage")
AS = Option("as", "what a spell summons, or the shape that it gives", from_packs(Creature))


def _weapon(play: Play, call: Call, who: Combatant) -> Attack:
    typed = call.word("with").lower()
    if typed in _CONTESTS and not any(typed in each.id for each in who.attacks):
        whom = next((it.tag for it in call.who("target")), "TARGET")
        raise Refusal(f"To {typed}: test {who.tag} athletics vs={whom}, and then an effect.")
    weapon = named_weapon(play, call, who)
    if weapon.id == UNARMED and (has_a_class(who) or (typed == UNARMED and "str" in who.stats)):
        weapon = find_weapon(play, who, "unarmed-strike")
    if isinstance(weapon, Spell) and not weapon.running:
        weapon = _as_cast_here(play, call, who, weapon)
    if SLOT.name in call.fields:
        if not isinstance(weapon, Spell):
            raise Refusal(f"{weapon.name} is no spell, so it takes no slot.")
        weapon = with_slot(play, who, weapon, call.number(SLOT.name, least=1))
    if AS.name in call.fields:
        weapon = with_another_creature(weapon, call.fields[AS.name])
    if weapon.routine and who.modifier("swings") < 0:
        return _slowed(play, who, weapon)
    return weapon if _OFF_HAND.name in call.flags else with_swings(who, weapon)


def _slowed(play: Play, who: Combatant, routine: Attack) -> Attack:
    """Of its steps that roll to hit, only the first is taken."""
    steps = zip(routine.routine, steps_of(play, who, routine), strict=True)
    if not (blows := [id for id, step in steps if is_rolled_to_hit(step)])[1:]:
        return routine
    play.working("{:has} only one attack.", who)
    return routine.model_copy(update={"routine": blows[:1]})


def _as_cast_here(play: Play, call: Call, who: Combatant, spell: Spell) -> Spell:
    """A friend takes it willingly, and a ritual takes no slot."""
    if is_shaped(who):
        play.warn("{} is in a borrowed shape, and should not cast.", who)
    willing = play.content[Spell].exact(f"{spell.name} (willing)")
    if willing and all(each.camp == who.camp for each in call.who("target")):
        spell = next(iter(spells_of(play, who, willing.id)), spell)
    if _RITUAL.name in call.flags and not spell.ritual:
        raise Refusal(f"{spell.name} is no ritual.")
    if _RITUAL.name in call.flags:
        play.say("As a ritual it takes 10 minutes more, and no slot.")
    return spell.model_copy(update={"counter": ""}) if _RITUAL.name in call.flags else spell


def with_slots(line: str) -> str:
    """`3rd` and `at level 3` are `slot=3`."""
    said = r"(?<=\s)(?:(?:at )?([1-9])(?:st|nd|rd|th)(?:[- ]level)?|at level ([1-9]))(?= |$)"
    return re.sub(rf'{said}(?=(?:[^"]*"[^"]*")*[^"]*$)', r"slot=\1\2", line)


def with_another_creature(weapon: Attack, creature: str) -> Attack:
    """In place of the usual one that it summons, or whose shape it gives."""
    own, usual = weapon.model_copy(deep=True), r"^((?:summon|become) \S+) .*?( challenge=.*|)$"
    steps = [it for each in own.triggers for it in each.branches() if it.do]
    if not any(re.match(usual, line) for step in steps for line in step.do):
        raise Refusal(f"{weapon.name} summons nothing and gives no shape, so it takes no as=.")
    creature = re.sub("[{}]", "", creature)
    for step in steps:
        step.do = [re.sub(usual, lambda it: f"{it[1]} {creature}{it[2]}", line) for line in step.do]
    return own


class Make(State):
    """What a character with no weapon on their sheet fights with."""

    flags: list[str] = []


def _usual_make(play: Play, call: Call, strike: Strike) -> list[str]:
    """It is asked once, when it first matters, and kept until the GM types another."""
    who, names = strike.who, [each.name for each in options.MAKES]
    if who.kind != "pc" or strike.weapon.id != UNARMED:
        return []
    if typed := [name for name in names if name in (*call.flags, *tags_of(call))]:
        who.write(Make(flags=typed))
    proof = [it for it in strike.targets if any(own.is_about_weapons for own in clauses(play, it))]
    if not (known := who.read(Make).flags) and proof:
        text = f"{proof[0].name} has a defence against plain weapons. What is {who.name}'s?"
        raise Question(text, {each.name: each.does for each in options.MAKES})
    return [name for name in known if name != names[0]]


def _whom(_: Play, call: Call, strike: Strike) -> Strike:
    member = options.read_member(call, strike.targets)
    return strike.but(caught=options.read_caught(call), member=member)


def _read(play: Play, call: Call, strike: Strike) -> Strike:
    tags = options.read_tags(play, call, [*strike.weapon.tags, *_usual_make(play, call, strike)])
    weapon, damage = strike.weapon.model_copy(update={"tags": tags}), options.read_damage(call)
    weapon.tags = [*tags, OFF_HAND] if OFF_HAND in call.flags else tags
    if _TWO_HANDED.name in call.flags and weapon.two_handed:
        weapon.damage, weapon.tags = weapon.two_handed, [*tags, TWO_HANDED]
    elif _TWO_HANDED.name in call.flags:
        play.warn("{} does no more with two hands.", weapon)
    if damage and damage[0] in "+-":
        damage = _on_top_of_own(play, strike.who, weapon, damage)
    strike = replace(strike, weapon=weapon, damage=damage, modifier=play.dice.modifier())
    if weapon.save and is_saved_against(weapon):
        dc = options.read_dc(play, call) or weapon.save.target
        weapon.save = weapon.save.model_copy(update={"target": dc})
        return strike
    if _is_point_blank(play, strike):
        strike = strike.but(flags=(*strike.flags, "disadvantage"))
    given = call.given
    if (
        given.parts
        and given.parts[0].amount.isdigit()
        and not (given.totals or given.faces or given.owned)
    ):
        raise Ambiguous(f"Is {given.parts[0]} the hit or the damage? Type both: 17 9 fire.")
    alone = not (call.who()[1:] or strike.targets[1:] or strike.who.is_group)
    single = weapon.times == "1" and call.fields.get("weapon") == weapon.id
    if alone and single and given.totals[3:] and not (weapon.save or "times" in call.fields):
        raise Ambiguous(ONE_SWING)
    bonus = call.number("bonus") if "bonus" in call.fields else None
    times = call.number("times", least=1) or None
    return replace(strike, bonus=bonus, ac=_read_ac(play, call, strike), times=times)


def _is_point_blank(play: Play, strike: Strike) -> bool:
    """Whether it is a shot from beside a foe who can see and act."""
    if CLOSE.name not in strike.flags or is_melee(play, strike.weapon, strike.flags):
        return False
    able = (it for it in strike.targets if not is_incapacitated(play, it))
    return any(all(own.id != "blinded" for own in conditions_of(play, it)) for it in able)


def _on_top_of_own(play: Play, who: Combatant, weapon: Attack, more: str) -> str:
    if not (own := damage_dice(play, who, weapon)):
        raise Refusal(f"{weapon.name} has no damage to change. Give all of it, with no sign.")
    return own + more


def _read_ac(play: Play, call: Call, strike: Strike) -> int | None:
    """With a sign, it is a change to the target's own, as for cover."""
    if "ac" not in call.fields:
        return options.read_dc(play, call)
    if call.fields["ac"][0] not in "+-":
        return call.number("ac")
    own = {play.stats(target).get("ac") for target in strike.targets}
    if len(own) > 1 or (ac := own.pop()) is None:
        raise Refusal("There is no one AC to change. Give all of it, with no sign.")
    return ac + call.number("ac")


_OPTIONS = (
    Option("bonus", "the bonus to hit, in place of the attack's own", signed=True),
    Option("times", "how many attacks"),
    Option("ac", "the target's AC, this once; +2 for cover", signed=True),
    options.MEMBER,
)
ATTACK = attack_verb(
    _read,
    _weapon,
    _whom,
    options=(
        WEAPON,
        replace(options.DAMAGE, does="dice or a number; +d6 adds to its own", signed=True),
        options.TYPE,
        *_OPTIONS,
        options.DC,
        options.CAUGHT,
        SLOT,
        AS,
    ),
    flags=(
        *EDGES,
        CLOSE,
        FAR,
        options.CRIT,
        options.HALF,
        *options.MAKES,
        _TWO_HANDED,
        _OFF_HAND,
        _RITUAL,
    ),
    reword=with_slots,
    sort_parts=dice_as_damage,
    example="attack Ann Goblin 17 9 slashing",
)
