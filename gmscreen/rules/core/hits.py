"""The moments of a hit: whether it stands, what is added to its damage, and what follows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.content.triggers import Inflict
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.amounts import shown, thrown
from gmscreen.rules.core.blows import record_gain
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import inflict, scope_of_use
from gmscreen.rules.core.groups import for_the_member
from gmscreen.rules.core.hearing import Heard, heard
from gmscreen.rules.core.listeners import all_listeners, may_be_heard
from gmscreen.rules.core.occasions import keep, occasion
from gmscreen.rules.core.requests import Damage
from gmscreen.rules.core.saves import left_to_the_player, resist, threat_of
from gmscreen.rules.core.scope import Given, Scope
from gmscreen.rules.core.triggers import fire, name_to_tell, set_off, set_off_all
from gmscreen.rules.core.weapons import ability_names
from gmscreen.text import titled


@dataclass(eq=False, repr=False, slots=True)
class Hit:
    who: Combatant
    target: Combatant
    weapon: Attack
    margin: int | None = None  # by how much the roll could fall and still hit, if that is known
    flags: Sequence[str] = ()  # with critical, advantage and disadvantage, if so
    dealt: int = 0
    dealt_of: Mapping[str, int] | None = None  # by type
    blow: int | None = None
    on_all: bool = False  # of a group, and not on one member
    waits: bool = False  # its damage has yet to be called, and `hit` comes with that

    def names(self, play: Play) -> Given:
        given = ability_names(play, self.weapon, self.flags)
        given |= {it: 1 for it in ("critical", "advantage", "disadvantage") if it in self.flags}
        known = {"unknown": 1} if self.margin is None else {"margin": self.margin}
        given |= {f"dealt.{kind}": amount for kind, amount in (self.dealt_of or {}).items()}
        return given | known | {"dealt": self.dealt, "damage": self.dealt}


class Extra(NamedTuple):
    """What triggers do to a hit's damage."""

    dice: Sequence[tuple[str, Sequence[str], str]] = ()  # each with its types and its name
    instead: str | None = None
    gives: Sequence[str] = ()


NO_EXTRA = Extra()


def is_plain(board: Board, who: Combatant, target: Combatant, weapon: Attack) -> bool:
    """Whether a hit is only its damage, with nothing to follow it and nobody to listen."""
    if weapon.save or weapon.inflicts or weapon.hit_inflicts or weapon.sets_off:
        return False
    heeded = who.effects or target.effects or target.status != "up"
    return not heeded and all_listeners(board).moments.isdisjoint(("struck", "damage", "hit"))


def _struck(play: Play, hit: Hit) -> list[Heard]:
    return heard(play, "struck", hit.target, hit.who, hit.weapon, lambda: hit.names(play))


def _comes_first(found: Heard) -> bool:
    return found.trigger.judges or bool(found.trigger.adds)


def harder_by(play: Play, found: Heard) -> int:
    return sum(thrown(play, found.scope.pool(it)).total for it in found.trigger.adds.values())


def is_turned(play: Play, hit: Hit) -> bool:
    """Before any damage, by the target's triggers that need no asking. They lower its margin."""
    if not may_be_heard(play, "struck", hit.target):
        return False
    for each in (it for it in _struck(play, hit) if _comes_first(it) and not it.optional):
        by, taken = harder_by(play, each), set_off(play, each)
        beaten = hit.margin is not None and by > hit.margin and "critical" not in hit.flags
        if beaten or any(step.gives == "miss" for step, _ in taken):
            with play.secretly(each.listener.origin.secret):
                name = name_to_tell(play, each.scope, each.name)
                name = name[:1].upper() + name[1:]
                play.tell_state("{} turns the blow from {}.", name, hit.target, about=hit.who)
            return True
        if by and hit.margin is not None:
            hit.margin -= by
            play.working("{} takes {} off the margin.", each.name, by)
    return False


def extra_damage(play: Play, hit: Hit) -> Extra:
    """It pays for them, so call it once for each hit."""
    if not may_be_heard(play, "damage", hit.who, hit.weapon):
        return NO_EXTRA
    dice, instead, gives = [], None, []
    for each in heard(play, "damage", hit.who, hit.target, hit.weapon, lambda: hit.names(play)):
        trigger = each.trigger
        if each.optional or not set_off(play, each):
            continue
        if "" in trigger.adds:
            dice.append((shown(each.scope.pool(trigger.adds[""])), trigger.type, each.name))
        if trigger.instead:
            instead = shown(each.scope.pool(trigger.instead))
        if trigger.instead or trigger.gives == "half":
            play.working("{}: {}.", each.name, instead or "half")
        gives += [trigger.gives] if trigger.gives else []
    return Extra(dice, instead, gives)


def hit_damage(play: Play, hit: Hit, amount: int, extra: Extra | None = None) -> Damage:
    """The weapon's amount, and what triggers add. Dice with a type are of that type alone."""
    extra, tags = extra or extra_damage(play, hit), hit.weapon.tags
    typed = []
    for dice, types, name in extra.dice:
        throw = play.dice.amount(dice, titled(name))
        play.working("{} adds {}.", name, throw.working)
        if types and throw.total > 0:
            typed.append((throw.total, types))
        else:
            amount += throw.total
    parts = [(max(0, amount), tags), *typed]
    tags = [kind for _, types in parts for kind in types]
    return Damage(parts, tags, hit.who, half="half" in extra.gives)


def follow_hit(play: Play, hit: Hit, dealt: int | None = None) -> Hit:
    """Inside the blow, after its damage: what it leaves with no save."""
    who, target, weapon = hit.who, hit.target, hit.weapon
    if wound := play.wounding.get(target.id):
        dealt = wound.dealt if dealt is None else dealt
        hit.blow = wound.blow
    hit.dealt = dealt or 0
    for rider in filter(None, (weapon.hit_inflicts, None if weapon.save else weapon.inflicts)):
        scope = scope_of_use(play, who, target, weapon, hit.names(play))
        if target.keeps_hp and not (rider.out or hit.on_all) and scope.holds(rider.when):
            for_the_member(play, target, partial(_leave_on, play, rider, scope))
        else:
            inflict(play, target, rider, scope, source=who)
    return hit


def _leave_on(play: Play, rider: Inflict, scope: Scope, row: Combatant) -> None:
    with record_gain(play, row):
        inflict(play, row, rider, scope.but(target=row), source=scope.who)


def finish_hit(play: Play, hit: Hit) -> None:
    """Once its blow has been recorded: the save that it forces, then what it sets off."""
    who, target, weapon = hit.who, hit.target, hit.weapon
    if not hit.blow and is_plain(play, who, target, weapon):
        return
    with play.caused_by(hit.blow):
        if hit.weapon.save and target.present:
            _demand_save(play, hit)
        if not hit.waits:
            fire(play, "hit", who, target, weapon, lambda: hit.names(play))
        found = _struck(play, hit)
        set_off_all(play, (each for each in found if not _comes_first(each)))
        if hit.blow and (found or target.kind == "pc" or target.specials):
            kept = occasion(play, "struck", target, hit.who, hit.weapon, lambda: hit.names(play))
            keep(play, target, kept, found)


def _demand_save(play: Play, hit: Hit) -> None:
    source, who, weapon = hit.who, hit.target, hit.weapon
    if weapon.save and not scope_of_use(play, source, who, weapon).holds(weapon.save.when):
        return
    if who.keeps_hp:
        play.say("{} also calls for a save, which in a group is yours to judge.", weapon)
    elif not who.is_group:
        threat, people = threat_of(source, weapon), {"who": [who.id], "source": [source.id]}
        call = SavedCall(verb="resist", people=people, words={"attack": weapon.id})
        if not left_to_the_player(play, who, threat, Pending(title="", call=call, blow=hit.blow)):
            resist(play, [who], threat)
