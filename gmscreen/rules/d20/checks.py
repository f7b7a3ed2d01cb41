"""Ability checks, and the test and save commands."""

import re
from dataclasses import dataclass, replace

from gmscreen.errors import Ambiguous, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.checks import roll_against, roll_open, roll_opposed
from gmscreen.rules.core.contract import Board, Checks, Play
from gmscreen.rules.core.morale import morale_roll
from gmscreen.rules.core.requests import Attempt, CheckRequest, Threat
from gmscreen.rules.core.roll_changes import gives
from gmscreen.rules.core.verb import Call, Option, Param, Takes, pick
from gmscreen.rules.d20 import options
from gmscreen.rules.d20.check_ways import best_way, read_ways, reworded, way_pool
from gmscreen.rules.d20.concentration import CONCENTRATION, owed_save, settle_save
from gmscreen.rules.d20.conditions import conditions_of
from gmscreen.rules.d20.content import ABILITIES, ability_named, numbers
from gmscreen.rules.d20.dying import death_saves
from gmscreen.rules.d20.perception import STEALTH, read_passives, sneak
from gmscreen.rules.d20.pools import EDGES, aside, save_name, save_pool
from gmscreen.rules.d20.saves import passes, roll_saves
from gmscreen.rules.verbs.common import SELECTED, VS, opposition
from gmscreen.rules.verbs.damage import on_top
from gmscreen.rules.verbs.requests import check_verb
from gmscreen.text import field_name, words

_DEATH = "death"
_SAVE_WORDS = ("save", "saving", "throw")


@dataclass(frozen=True, eq=False, repr=False)
class SkillCheck(CheckRequest):
    theirs: str = ""  # what the opponent rolls, if not the usual
    save: bool = False  # `what` is an ability to save with, or death
    passive: bool = False
    concentration: bool = False  # failing it ends theirs


def _resolve(play: Play, request: SkillCheck) -> None:
    if request.threat:
        failed = roll_saves(play, request.people, request.threat)
        for who in request.people if request.concentration else ():
            settle_save(play, who, request.threat.dc, failed=who in failed)
    elif request.save and request.what == _DEATH:
        death_saves(play, request.people, request.flags)
    else:
        _check(play, request)


def _check(play: Play, request: SkillCheck) -> None:
    what, foe, flags, hands = request.what, request.against, request.flags, []
    ways = read_ways(play, request.people, what)
    name = " or ".join(way.name(play) for way in ways) or "the check"
    name = f"a {save_name(what)}" if request.save else name
    if request.passive:
        if isinstance(foe, Combatant) or play.dice.left.has_dice:
            raise Refusal("A passive check takes only a DC, such as: passive perception dc=13.")
        edge = ("advantage" in flags) - ("disadvantage" in flags)
        read_passives(play, request.people, ways, foe, edge)
        return
    for who in request.people:
        for each in conditions_of(play, who) if not request.save else ():
            if each.ask_of_checks:
                play.warn("{:is} {}: {}.", who, each, each.ask_of_checks)
        if request.save:
            pool = save_pool(play, who, what, flags)
        else:
            way = best_way(play, who, ways)
            pool = way_pool(play, who, way, flags, foe if isinstance(foe, Combatant) else None)
            if pool.loose and way.skill in who.skills:
                play.warn("{} needs both scores for {}, so no bonus is added.", who, name)
        if doomed := gives(pool, "failure"):
            play.warn("{:is} {}, and cannot succeed.", who, doomed)
        hands.append((who, play.dice.modified(replace(pool, label=who.name + aside(pool)))))
    if foe is None and ways == [STEALTH]:
        for who, pool in hands:
            sneak(play, who, pool, several=len(hands) > 1)
    elif foe is None:
        roll_open(play, hands, name)
    elif isinstance(foe, int):
        roll_against(play, hands, name, foe, unit="DC")
    else:
        usual = request.theirs or numbers(play).contests.get(ways[0].skill)
        theirs = read_ways(play, [foe], usual) if usual else ways
        roll_opposed(play, hands, name, foe, way_pool(play, foe, best_way(play, foe, theirs)))


def _what(call: Call) -> list[str]:
    """The words of WHAT. The number in `dc15` or `dex15` is the DC."""
    typed = field_name(call.word("what"))
    dc = re.search(r"\b([a-z]+)(\d+)\b", typed)
    if dc and (dc[1] == "dc" or any(each.startswith(dc[1]) for each in ABILITIES)):
        call.fields["dc"], typed = dc[2], typed.replace(dc[0], "" if dc[1] == "dc" else dc[1])
    call.words["what"] = "-".join(words(typed))
    return words(typed)


def _sort_blast(call: Call) -> None:
    """In `dex 15 8d6 fire`, the number before the damage is the DC."""
    given = call.given
    if not given.parts:
        _refuse_a_bare_blast(call)
        return
    first, *others = given.parts
    if others and not others[0].adds:  # What those dice gave.
        first, *others = others
    if "damage" in call.fields:
        raise Refusal(f"The damage is given twice. Leave out {first}, or damage=.")
    call.fields["damage"] = first.amount.removeprefix("+")
    call.fields |= {"type": first.type} if first.type else {}
    given.parts = on_top(others)
    if given.totals and "dc" not in call.fields and not re.search(r"\d", call.word("what")):
        call.fields["dc"] = str(given.totals.pop(0).total)
    one_each = 1 < len(given.totals) == sum(who.count for who in call.who())
    if given.totals and not (first.amount.isdigit() or one_each):
        raise _save_or_damage(call, given.totals[0].total)


def _refuse_a_bare_blast(call: Call) -> None:
    """In `b-h dex 15 28`, those are hardly the totals of only the first two."""
    totals = call.given.totals
    if 0 < len(totals) < len(call.who()) and not call.fields.keys() & {"dc", "damage"}:
        raise _save_or_damage(call, totals[-1].total)
    if len(totals) == sum(who.count for who in call.who()) + 1 and "dc" not in call.fields:
        raise _dc_or_total(call, totals[0].total)


def _dc_or_total(call: Call, total: int) -> Ambiguous:
    whose = call.who()[0].tag if call.who() else "NAME"
    return Ambiguous(f"Is {total} the DC or a total? Type dc={total}, or {whose}:{total}.")


def _save_or_damage(call: Call, total: int) -> Ambiguous:
    whose = call.who()[0].tag if call.who() else "NAME"
    return Ambiguous(
        f"Is {total} a save or the damage? For damage, type {total} fire or {total} dmg; "
        f"for a save, {whose}:{total}."
    )


def _read_test(play: Play, call: Call, request: SkillCheck) -> SkillCheck:
    whole = call.word("what")
    if {_DEATH, CONCENTRATION, *_SAVE_WORDS} & set(_what(call)) or options.read_damage(call):
        return _read_save(play, call, request)
    if " " in whole and not re.search(r"\d", whole):
        call.words["what"] = whole
    what, passive = re.subn(r"(?i)^passive\b[- ]?", "", call.word("what").removeprefix("group "))
    typed = call.fields.get("dc", call.fields.get("vs"))
    foe, totals = None if typed is None else opposition(play, typed), call.given.totals
    if foe is None and len(totals) == 1 and call.who()[1:] and not call.given.owned:
        raise _dc_or_total(call, totals[0].total)
    theirs = call.fields.get("against", "")
    what = what or ("perception" if passive else "")
    return replace(request, what=what, against=foe, theirs=theirs, passive=bool(passive))


def _read_save(play: Play, call: Call, request: SkillCheck) -> SkillCheck:
    typed = [word for word in _what(call) if word not in _SAVE_WORDS]
    if typed == [_DEATH]:
        return replace(request, what=_DEATH, save=True)
    if threat := _read_concentration(play, call, request, typed):
        return replace(request, what="con", save=True, threat=threat, concentration=True)
    ability = options.read_ability(typed[0]) if typed else ""
    others = []
    while typed[2:] and typed[1] == "or":
        others.append(options.read_ability(typed[2]))
        del typed[1:3]
    if typed[1:]:
        kinds = (pick(word, numbers(play).damage_types, "damage type") for word in typed[1:])
        call.fields["type"], call.words["what"] = ",".join(kinds), typed[0]
    if not ability and options.read_dc(play, call) is None:
        raise Refusal("Which save? Such as: save Ann dex dc=15.")
    if not ability:
        play.warn("No ability is named, so no bonus is added.")
    threat = options.read_save(play, call, ability, options.read_damage(call))
    if others and not threat:
        raise Refusal("A choice of saves needs a DC, such as dc=15.")
    threat = threat and replace(threat, abilities=[ability, *others])
    call.words["what"] = " or ".join([ability, *others])  # In full, for the preview.
    call.fields |= {"type": ",".join(threat.tags)} if threat and threat.tags else {}
    return replace(request, what=ability, save=True, threat=threat)


def _read_concentration(
    play: Play, call: Call, request: SkillCheck, typed: list[str]
) -> Threat | None:
    """It is asked for by name, or is a plain Con save at a DC that damage has called for."""
    if len(typed) != 1 or options.read_damage(call):
        return None
    dc = options.read_dc(play, call)
    owed = [owed_save(play, who, dc) for who in request.people]
    named = len(typed[0]) > len("con") and CONCENTRATION.startswith(typed[0])
    if not (named or (ability_named(typed[0]) == "con" and all(owed))):
        return None
    usual = owed[0].dc if owed[0] else numbers(play).concentration_dc
    return options.read_threat(play, call, Threat("", ["con"], usual))


def _morale(board: Board, who: Combatant) -> Attempt:
    return morale_roll(who, save_pool(board, who, "wis"), 10)


CHECKS = Checks(
    morale=_morale,
    request=SkillCheck,
    resolve=_resolve,
    save=passes,
    by_member=True,
    escape=("athletics", "acrobatics"),
)
_AGAINST = Option("against", "what the opponent rolls, if not the usual", options.what_choices)
_FLAGS = (*EDGES, options.HALF, options.NEGATES)
VERBS = (
    check_verb(
        _read_test,
        options.what_choices,
        options=(replace(VS, aliases=("dc",)), _AGAINST, *options.HARM),
        flags=_FLAGS,
        reword=reworded,
        example="test party perception dc=15",
    ),
    check_verb(
        _read_save,
        name="save",
        does="Roll saves; with damage, a success takes half",
        params=(SELECTED, Param("what", Takes.PHRASE, True, choices=options.ability_choices)),
        options=(options.DC, *options.HARM),
        sort_parts=_sort_blast,
        flags=_FLAGS,
        reword=reworded,
        key="S",
        victim="who",
        example="save foes dex 15 8d6 fire",
    ),
)
