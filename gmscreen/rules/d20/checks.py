"""The verbs for ability checks, saves and death saves."""

import re
from dataclasses import replace

from gmscreen.content.reference import Difficulty
from gmscreen.dice.check import Check, Pool, at_least, higher
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.harm import report
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb
from gmscreen.rules.core.wording import does, tell_who_passed, versus
from gmscreen.rules.d20 import words
from gmscreen.rules.d20.dying import death_save
from gmscreen.rules.d20.pools import EDGES, aside, check_pool, save_name, save_pool, with_edge
from gmscreen.rules.d20.saves import CAUGHT, Threat, roll_saves, use_inspiration
from gmscreen.rules.verbs.common import ACTOR, SELECTED, TEST, VS, opposition
from gmscreen.text import field_name, titled

_SAVE_WORDS = ("save", "saving", "throw")


def _what(call: Call) -> list[str]:
    """The words of WHAT. `dc15` among them is the DC."""
    found = []
    for word in filter(None, field_name(call.word("what")).split("-")):
        if match := re.fullmatch(r"dc(\d+)", word):
            call.fields["dc"] = match[1]
        else:
            found.append(word)
    call.words["what"] = "-".join(found)
    return found


def test(play: Play, call: Call) -> None:
    typed, people = _what(call), call.who()
    if {"death", *_SAVE_WORDS} & set(typed) or words.read_damage(call):
        save(play, call)
        return
    what = words.read_what(play, people, call.word("what"))
    pools = [play.dice.modified(check_pool(play, who, what, call.flags)) for who in people]
    name, against = titled(what) or "the check", call.fields.get("dc", call.fields.get("vs"))
    if against is None:
        _open_roll(play, people, pools, name)
    else:
        _judged_roll(play, call, pools, what, opposition(play, against))
    use_inspiration(play, people)


def _judged_roll(
    play: Play, call: Call, pools: list[Pool], what: str, against: int | Combatant
) -> None:
    people, name = call.who(), titled(what) or "the check"
    titles = [f"{who.name}, {name}{aside(pool)}" for who, pool in zip(people, pools, strict=True)]
    rolls = list(zip(titles, pools, strict=True))
    if isinstance(against, int):
        checks = [Check(f"{title} vs {against}", (p,), at_least(against)) for title, p in rolls]
    else:
        theirs = words.read_what(play, [against], call.fields.get("against", "")) or what
        pool = check_pool(play, against, theirs)
        checks = [Check(f"{title} vs {against.name}", (p, pool), higher) for title, p in rolls]
    results = play.dice.checks(checks)
    for who, result in zip(people, results, strict=True):
        play.result(result.total, result.outcome)
        if isinstance(against, int):
            play.tell(f"{does(who, 'pass' if result.outcome == 'success' else 'fail')} {name}.")
            play.say(f"{result.working} against DC {against}.")
        else:
            play.tell(f"{versus(who, result.outcome, against)} at {name}.")
            play.say(f"{result.working} against {result.throws[1].working}.")
    if len(people) > 1:
        passed = [w.name for w, r in zip(people, results, strict=True) if r.outcome == "success"]
        tell_who_passed(play, passed)


def _open_roll(play: Play, people: list[Combatant], pools: list[Pool], name: str) -> None:
    """With no DC, the roll is read against the whole ladder."""
    ladder = sorted(play.content[Difficulty].all(), key=lambda step: step.target)
    for who, pool in zip(people, pools, strict=True):
        odds = [f"{s.target}: {Check('', (pool,), at_least(s.target)).percent()}" for s in ladder]
        label = f"{who.name}, {name}{aside(pool)} (DC {', '.join(odds)})"
        throw = play.dice.throw(replace(pool, label=label))
        reached = [step.name for step in ladder if throw.total >= step.target]
        play.result(throw.total)
        good_for = f", good for {reached[-1]}" if reached else ""
        report(play, who, "hp", f"{does(who, 'get')} {throw.total} for {name}{good_for}.")
        play.say(f"{throw.working}.")


def save(play: Play, call: Call) -> None:
    typed = [word for word in _what(call) if word not in _SAVE_WORDS]
    if typed == ["death"]:
        death(play, call)
        return
    ability, people = words.read_ability(typed[0]) if typed else "", call.who()
    if typed[1:]:
        call.fields["type"], call.words["what"] = ",".join(typed[1:]), typed[0]
    dc, damage = words.read_dc(play, call), words.read_damage(call)
    if not ability and dc is None:
        raise Refusal("Which save? Such as: save Ann dex dc=15.")
    if not ability:
        play.warn("No ability is named, so no bonus is added.")
    if dc is not None:
        half = words.NEGATES.name not in call.flags
        threat = Threat("", [ability], dc, damage, words.read_tags(play, call), half)
        first = roll_saves(play, call, people, threat).first
        play.result(first.total, first.outcome)
    elif damage:
        raise Refusal("A save against damage needs a DC, such as dc=15.")
    else:
        pools = [play.dice.modified(save_pool(play, who, ability, call.flags)) for who in people]
        _open_roll(play, people, pools, f"a {save_name(ability)}")
        use_inspiration(play, people)


def death(play: Play, call: Call) -> None:
    for who in call.who():
        death_save(play, who, play.dice.modified(with_edge(Pool("d20"), who, call.flags)))
    use_inspiration(play, call.who())


_HARM = (*words.DAMAGE, words.TYPE, CAUGHT)
_FLAGS = (*EDGES, words.HALF, words.NEGATES)
VERBS = (
    replace(
        TEST,
        rule=test,
        params=(ACTOR, Param("what", Takes.PHRASE, optional=True, choices=words.what_choices)),
        options=(
            VS,
            words.DC,
            Option("against", "what the opponent rolls, if not the same", words.what_choices),
            *_HARM,
        ),
        flags=_FLAGS,
        example="test party perception dc=15",
    ),
    Verb(
        "save",
        "Roll saves; with damage, a success takes half",
        save,
        (SELECTED, Param("what", Takes.PHRASE, optional=True, choices=words.ability_choices)),
        (words.DC, words.DC_AS_VS, *_HARM),
        _FLAGS,
        rolls=True,
        key="S",
        victim="who",
        example="save foes dex dc=15 damage=8d6 type=fire",
    ),
    Verb(
        "death",
        "Roll a death save",
        death,
        (ACTOR,),
        flags=EDGES,
        rolls=True,
        aliases=("deathsave", "death-save"),
        key="D",
        example="death Ann 12",
    ),
)
