"""The options of the attack command."""

from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.dice.notation import looks_like_dice
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.spells import with_slot
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.weapons import is_saved_against
from gmscreen.rules.d20 import options
from gmscreen.rules.d20.attacks import Strike
from gmscreen.rules.d20.conditions import CLOSE, FAR
from gmscreen.rules.d20.pools import EDGES
from gmscreen.rules.verbs.common import WEAPON
from gmscreen.rules.verbs.requests import attack_verb, named_weapon

_SLOT = Option("slot", "the level of the slot that casts a spell")
_TWO_HANDED = Option("two-handed", "a versatile weapon's greater damage")


def _weapon(play: Play, call: Call, who: Combatant) -> Attack:
    if looks_like_dice(call.word("with")):
        call.fields["damage"] = call.words.pop("with")
    weapon = named_weapon(play, call, who)
    if _SLOT.name not in call.fields:
        return weapon
    if not isinstance(weapon, Spell):
        raise Refusal(f"{weapon.name} is no spell, so it takes no slot.")
    return with_slot(play, who, weapon, call.number(_SLOT.name, least=1))


def _read(play: Play, call: Call, strike: Strike) -> Strike:
    tags = options.read_tags(play, call, strike.weapon.tags)
    weapon, damage = strike.weapon.model_copy(update={"tags": tags}), options.read_damage(call)
    if _TWO_HANDED.name in call.flags and weapon.two_handed:
        weapon.damage = weapon.two_handed
    elif _TWO_HANDED.name in call.flags:
        play.warn("{} does no more with two hands.", weapon)
    strike = replace(strike, weapon=weapon, damage=damage, modifier=play.dice.modifier())
    if weapon.save and is_saved_against(weapon):
        dc = options.read_dc(play, call) or weapon.save.target
        weapon.save = weapon.save.model_copy(update={"target": dc})
        return replace(strike, caught=options.read_caught(call))
    bonus = call.number("bonus") if "bonus" in call.fields else None
    ac = next((call.number(name) for name in ("ac", "vs") if name in call.fields), None)
    times, member = call.number("times", least=1) or None, options.read_member(call, strike.targets)
    return replace(strike, bonus=bonus, ac=ac, times=times, member=member)


_OPTIONS = (
    Option("bonus", "the bonus to hit, in place of the attack's own"),
    Option("times", "how many attacks"),
    Option("ac", "the target's AC, this once"),
    Option("vs", "the same as ac, or as dc for an attack with a save"),
    options.MEMBER,
)
ATTACK = attack_verb(
    _read,
    _weapon,
    options=(WEAPON, *options.DAMAGE, options.TYPE, *_OPTIONS, options.DC, options.CAUGHT, _SLOT),
    flags=(*EDGES, CLOSE, FAR, *options.CRITS, options.HALF, options.MAGICAL, _TWO_HANDED),
    example="attack Ann Goblin +5 damage=1d8+3",
)
