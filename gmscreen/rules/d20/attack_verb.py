"""The options of the attack command."""

from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.dice.notation import looks_like_dice
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.weapons import find_weapon
from gmscreen.rules.d20 import options
from gmscreen.rules.d20.attacks import Strike, has_save
from gmscreen.rules.d20.conditions import CLOSE, FAR
from gmscreen.rules.d20.pools import EDGES
from gmscreen.rules.verbs.common import WEAPON
from gmscreen.rules.verbs.requests import attack_verb


def _weapon(play: Play, call: Call, who: Combatant) -> Attack:
    if looks_like_dice(call.word("with")):
        call.fields["damage"] = call.words.pop("with")
    return find_weapon(play, who, call.word("with") or call.fields.get("weapon", ""))


def _read(play: Play, call: Call, strike: Strike) -> Strike:
    tags = options.read_tags(play, call, strike.weapon.tags)
    weapon, damage = strike.weapon.model_copy(update={"tags": tags}), options.read_damage(call)
    strike = replace(strike, weapon=weapon, damage=damage, modifier=play.dice.modifier())
    if weapon.save and has_save(weapon):
        dc = options.read_dc(play, call) or weapon.save.target
        weapon.save = weapon.save.model_copy(update={"target": dc})
        return replace(strike, caught=options.read_caught(call))
    bonus = call.number("bonus") if "bonus" in call.fields else None
    ac = next((call.number(name) for name in ("ac", "vs") if name in call.fields), None)
    return replace(strike, bonus=bonus, ac=ac, times=call.number("times", least=1) or None)


_OPTIONS = (
    Option("bonus", "the bonus to hit, in place of the attack's own"),
    Option("times", "how many attacks"),
    Option("ac", "the target's AC, this once"),
    Option("vs", "the same as ac, or as dc for an attack with a save"),
)
ATTACK = attack_verb(
    _read,
    _weapon,
    options=(WEAPON, *options.DAMAGE, options.TYPE, *_OPTIONS, options.DC, options.CAUGHT),
    flags=(*EDGES, CLOSE, FAR, *options.CRITS, options.HALF, options.MAGICAL),
    example="attack Ann Goblin +5 damage=1d8+3",
)
