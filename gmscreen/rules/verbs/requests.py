"""The attack and test verbs. Each turns typed words into the system's request.

A system passes `read`, which adds its own options to the request, and any fields of the `Verb`.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import cycle
from typing import Any, TypeVar

from gmscreen.content.gear import Attack, Item
from gmscreen.content.spells import Spell
from gmscreen.dice.roller import Called
from gmscreen.errors import BadValue, NotInPacks, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import costs_of
from gmscreen.game.engagement import still_on
from gmscreen.rules.core.abilities import is_hostile, needs_no_target, works_on
from gmscreen.rules.core.attacks import aim, perform
from gmscreen.rules.core.contract import Board, Play, T
from gmscreen.rules.core.spells import cast_anew, learn, only_begun, spells_of
from gmscreen.rules.core.verb import (
    Call,
    Choice,
    Choices,
    Param,
    Takes,
    Verb,
    pick,
    spellings,
    starting,
)
from gmscreen.rules.core.weapons import find_weapon, is_ready, weapon_choices, weapons_of
from gmscreen.rules.verbs.common import ACTOR, VS, WEAPON, name_and_people, opposition
from gmscreen.rules.verbs.swings import called_swing
from gmscreen.text import slug, titled

CAST = "cast"
R = TypeVar("R")
Reader = Callable[[Play, Call, R], R]


def _as_it_is(_play: Play, _call: Call, request: R) -> R:
    return request


def named_weapon(play: Play, call: Call, who: Combatant) -> Attack:
    """With none named it is their first that works on a target, and may be a whole routine."""
    typed = call.word("with") or call.fields.get("weapon", "")
    own = [] if typed else weapons_of(play, who)
    if typed and who.kind == "pc" and not play.content[Item].exact(typed):
        known = play.content[Spell].get(typed)
        if known and all(known.id != each.id for each in who.attacks):
            return learn(play, who, known)
    if own and own[0].when and (targets := call.who("target")):
        ready = (it for it in own if is_ready(who, it) and not costs_of(it))
        fit = (it for it in (own[0], *ready) if any(works_on(play, who, it, t) for t in targets))
        return next(fit, own[0])
    return own[0] if own else find_weapon(play, who, typed)


def attack_verb(
    read: Reader[Any] = _as_it_is,
    weapon_of: Callable[[Play, Call, Combatant], Attack] = named_weapon,
    whom: Reader[Any] = _as_it_is,
    **changes: Any,
) -> Verb:
    """`read` is for each step that is rolled, and `whom` for the whole ability."""

    def attack(play: Play, call: Call) -> None:
        if call.who()[1:]:  # Of several, those who cannot act are left out.
            call.people["who"] = [it for it in call.who() if not play.is_helpless(it)] or call.who()
        attackers, requests = call.who(), []
        weapons = [_as_cast(play, call, who, weapon_of(play, call, who)) for who in attackers]
        targets = _targets(play, call, weapons[0])
        swing = called_swing(play, call, weapons[0])
        for who, weapon, one in zip(attackers, weapons, cycle(targets)):
            own = [one] if attackers[1:] and not weapon.area else targets
            in_hand = who.weapon
            requests.append(whom(play, call, aim(play, who, own, weapon, call.flags)))
            who.weapon = in_hand if call.verb.name == CAST else who.weapon
        if swing:
            weapons, requests = [swing], [requests[0].but(weapon=swing)]
        if len({weapon.id for weapon in weapons}) == 1:  # For the prompt, and for `retarget`.
            call.words.pop("with", "")
            call.fields["weapon"] = weapons[0].id
        perform(play, requests, lambda step: read(play, call, step))

    target = Param("target", Takes.WHO, optional=True, fill="target")
    weapon = Param("with", Takes.PHRASE, optional=True, choices=weapon_choices)
    params = (replace(ACTOR, whole_kind=True), target, weapon)
    verb = Verb("attack", "Resolve an attack and apply the result", attack, params, (WEAPON,))
    return _rolled(verb, {"key": "x", "victim": "target", "example": "attack Ann Bo"} | changes)


def _as_cast(play: Play, call: Call, who: Combatant, weapon: Attack) -> Attack:
    if call.verb.name != CAST or not isinstance(weapon, Spell):
        return weapon
    weapon = cast_anew(play, who, weapon) if weapon.running else weapon
    return weapon if call.who("target") else only_begun(weapon)


def cast_verb(attack: Verb) -> Verb:
    """It takes the options of the system's attack."""

    def cast(play: Play, call: Call) -> None:
        index, who = play.content[Spell], call.one()
        own = {each.id: each.name for each in spells_of(play, who)}
        typed, _ = name_and_people(
            play, call, "spell", lambda it: slug(it) in own or index.exact(it)
        )
        known = slug(typed) in own or (
            not index.exact(typed) and starting(typed, map(Choice, own.values()))
        )
        if known:
            name = own.get(slug(typed)) or pick(typed, own.values(), "spell")
        else:
            name = learn(play, who, _new_spell(play, call, typed)).name
        assert attack.rule
        aimed = replace(call, words={"with": name}, fields=dict(call.fields))
        attack.rule(play, aimed)
        call.words["spell"] = name

    spell, target = (
        Param("spell", Takes.PHRASE, choices=_spell_choices),
        Param("target", Takes.WHO, True),
    )
    options = tuple(each for each in attack.options if each.name != WEAPON.name)
    does, example = "Cast a spell, on the caster if it needs no target", "cast Mage bless Ann"
    named = replace(attack, name=CAST, does=does, rule=cast, example=example, key="", aliases=())
    return replace(named, params=(ACTOR, spell, target), options=options)


def _new_spell(play: Play, call: Call, typed: str) -> Spell:
    """One that no pack has is the GM's to judge, once its level is known."""
    try:
        return play.content[Spell].find(typed)
    except NotInPacks as refusal:
        if "slot" not in spellings(call.verb.options):
            raise
        if "slot" not in call.fields:
            advice = "To cast it all the same, add its level, as in slot=1, or slot=0."
            raise BadValue(f"{refusal} {advice}") from None
    level = min(9, call.number("slot", least=0))
    call.fields.pop("slot")
    return Spell(name=titled(slug(typed)), level=level)


def _spell_choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = [each.name for who in call.who()[:1] for each in spells_of(board, who)]
    names = dict.fromkeys([*own, *(card.name for card in board.content[Spell].cards.values())])
    return starting(typed, map(Choice, names))


def dice_as_damage(call: Call) -> None:
    """Dice in place of the weapon's own are `damage=`."""
    parts = call.given.parts
    if parts and not (parts[0].adds or parts[0].amount.isdigit()):
        call.fields["damage"], kind = parts.pop(0)
        call.fields |= {"type": kind} if kind else {}


def as_one_total(call: Call) -> None:
    """For a system that does not tell kinds of damage apart: `9 fire 3 acid` is 12 of both."""
    if "damage" in spellings(call.verb.options):
        dice_as_damage(call)
    parts, call.given.parts = call.given.parts, []
    if parts and (parts[0].adds or not parts[0].type):
        if "damage" not in spellings(call.verb.options) or parts[0].adds or parts[1:]:
            raise Refusal(f"Here an attack cannot take {parts[0]} as damage. Deal it with damage.")
        call.fields["damage"] = parts.pop().amount
    if odd := next((part for part in parts if not part.amount.lstrip("+").isdigit()), None):
        raise Refusal(f"attack has no use for {odd}. For a die on the roll, give it a sign: +d4.")
    if parts:
        call.given.totals.append(Called(sum(int(part.amount) for part in parts)))
        call.fields["type"] = ",".join(part.type for part in parts)


def _targets(play: Play, call: Call, weapon: Attack) -> list[Combatant]:
    """What helps is for its user, unless the GM has named someone."""
    first, named = call.who()[0], [] if "target" in call.filled else call.who("target")
    if needs_no_target(play, weapon) and not (weapon.judge and call.who("target")):
        reach = weapon.reach.lower() if isinstance(weapon, Spell) else ""
        if (reach == "self" and not weapon.area) or not (named or is_hostile(play, weapon)):
            call.people["target"] = [first]
    if not call.who("target"):
        last = still_on(play.game, first) or [*filter(None, [play.game.get(first.target)])]
        if not last:
            does = first.agree("does", "do")
            raise Refusal(f"Whom {does} {first.name} attack? Give a name or a tag.")
        call.people["target"] = last
    return call.who("target")


def check_verb(
    read: Reader[Any] = _as_it_is, choices: Choices | None = None, **changes: Any
) -> Verb:
    """`choices` completes WHAT. `read_opposition` reads the usual `vs=`."""

    def test(play: Play, call: Call) -> None:
        checks = play.system.checks
        request = checks.request(tuple(call.who()), call.word("what"), None, tuple(call.flags))
        checks.resolve(play, read(play, call, request))

    params = (ACTOR, Param("what", Takes.PHRASE, optional=True, choices=choices))
    verb = Verb("test", "A check, plain or opposed", test, params, (VS,))
    return _rolled(verb, {"key": "t", "example": "test Ann vs=6"} | changes)


def read_opposition(play: Play, call: Call, request: T) -> T:
    typed = call.fields.get("vs")
    return replace(request, against=opposition(play, typed)) if typed else request


def _rolled(verb: Verb, changes: dict[str, Any]) -> Verb:
    return replace(verb, rolls=True, several=True, **changes)


VERBS = (attack_verb(), check_verb(read_opposition))
