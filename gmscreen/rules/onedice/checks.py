"""Plain and opposed checks, and Medicine."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from gmscreen.content.reference import Difficulty
from gmscreen.dice.check import Check, Pool, Score, at_least, higher
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.harm import heal
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, starting
from gmscreen.rules.onedice.content import numbers
from gmscreen.rules.onedice.points import SUCCEED, bought_success, note_roll
from gmscreen.rules.onedice.pools import (
    EDGES,
    rating,
    read_what,
    skill_entry,
    skill_pool,
    what_choices,
    with_edge,
)
from gmscreen.rules.onedice.sheet import Record
from gmscreen.rules.verbs.common import ACTOR, TEST, VS, opposition
from gmscreen.text import listing, titled

MEDICINE = "medicine"
_OPPOSED = {"success": "beats", "failure": "loses to", "draw": "draws with"}


def _judge(skill: str, target: int) -> Callable[[Score], str]:
    """Equal or beat it. Medicine alone fails on a 1, whatever the total."""
    plain = at_least(target)
    return lambda score: "failure" if skill == MEDICINE and score.natural == 1 else plain(score)


def _trained(play: Play, people: list[Combatant], skill: str) -> list[Combatant]:
    entry = skill_entry(play, skill) if skill else None
    able = [who for who in people if not (entry and entry.trained) or rating(who, skill) > 0]
    if untrained := [who for who in people if who not in able]:
        why = f"{titled(skill)} cannot be tried untrained: {listing(w.name for w in untrained)}."
        if not able:
            raise Refusal(f"{why} To override: set {untrained[0].tag} {skill}=1.")
        play.warn(why)
    return able


def test(play: Play, call: Call) -> None:
    ability, skill = read_what(play, call.who(), call.word("what"))
    if "ability" in call.fields:
        ability = read_what(play, call.who(), call.fields["ability"])[0]
    people, what = _trained(play, call.who(), skill), titled(skill or ability) or "the roll"
    if bought_success(play, call, people, what):
        return
    pools = [
        play.dice.modified(with_edge(play, who, skill_pool(play, who, ability, skill), call.flags))
        for who in people
    ]
    against = opposition(play, call.fields["vs"]) if "vs" in call.fields else None
    if against is None:
        _open_roll(play, people, pools, skill, what)
        return
    titles = [f"{who.name}, {what}" if len(people) == 1 else who.name for who in people]
    if isinstance(against, int):
        judge = _judge(skill, against)
        checks = [
            Check(f"{t} vs {against}", (p,), judge) for t, p in zip(titles, pools, strict=True)
        ]
    else:
        theirs = read_what(play, [against], call.fields.get("against", ""))
        pool = skill_pool(play, against, *(theirs if any(theirs) else (ability, skill)))
        checks = [
            Check(f"{t} vs {against.name}", (p, pool), higher)
            for t, p in zip(titles, pools, strict=True)
        ]
    results = play.dice.checks(checks)
    for who, result in zip(people, results, strict=True):
        play.result(result.total, result.outcome)
        if isinstance(against, int):
            play.tell(f"{who.name} {'passes' if result.outcome == 'success' else 'fails'} {what}.")
            play.say(f"{result.working} against {against}.")
        else:
            play.tell(f"{who.name} {_OPPOSED[result.outcome]} {against.name} at {what}.")
            play.say(f"{result.working} against {result.throws[1].working}.")
        note_roll(who)
    if len(people) > 1:
        passed = [w.name for w, r in zip(people, results, strict=True) if r.outcome == "success"]
        play.tell(f"Passed: {listing(passed) or 'nobody'}.")


def _open_roll(
    play: Play, people: list[Combatant], pools: list[Pool], skill: str, what: str
) -> None:
    """With no target number, the roll is read against the whole ladder."""
    ladder = sorted(play.content[Difficulty].all(), key=lambda step: step.target)
    for who, pool in zip(people, pools, strict=True):
        checks = {step.target: Check("", (pool,), _judge(skill, step.target)) for step in ladder}
        odds = ", ".join(f"{target}: {check.percent()}" for target, check in checks.items())
        throw = play.dice.throw(replace(pool, label=f"{who.name}, {what} (vs {odds})"))
        reached = [s for s in ladder if _judge(skill, s.target)(throw.score) == "success"]
        play.result(throw.total)
        good_for = f", good for {reached[-1].name} ({reached[-1].target})" if reached else ""
        play.tell(f"{who.name} gets {throw.total} for {what}{good_for}.")
        play.say(f"{throw.working}.")
        note_roll(who)


def treat(play: Play, call: Call) -> None:
    healer, patient = call.one(), call.one("patient")
    levels = numbers(play).medicine
    target = call.number("vs", min(levels))
    if target not in levels:
        raise Refusal(f"Medicine is tried at {listing(map(str, levels), 'or')}, not {target}.")
    _trained(play, [healer], MEDICINE)
    play.entry.target = patient.id
    record = patient.read(Record)
    if record.treated is not None and play.entry.verb == "treat":
        play.warn(f"{patient.name} has been treated in the last day; the book allows one try.")
    record.treated = 0
    patient.write(record)
    if not bought_success(play, call, [healer], "Medicine"):
        pool = skill_pool(play, healer, *read_what(play, [healer], MEDICINE))
        pool = play.dice.modified(with_edge(play, healer, pool, call.flags))
        title = f"{healer.name} treats {patient.name} for {levels[target]}"
        result = play.dice.check(Check(title, (pool,), _judge(MEDICINE, target)))
        play.result(result.total, result.outcome)
        healed = result.outcome == "success"
        play.tell(f"{healer.name} {'treats' if healed else 'fails to help'} {patient.name}.")
        slip = " A 1 always fails." if result.throws[0].score.natural == 1 else ""
        play.say(f"{result.working} against {target}.{slip}")
        if not healed:
            note_roll(healer, f'treat "{healer.name}" "{patient.name}" vs={target} stunt=success')
            return
    throw = play.dice.amount(levels[target], "Healing")
    play.say(f"Healing {throw.working}.")
    heal(play, patient, max(1, throw.total))


def _levels(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    levels = numbers(board).medicine.items()
    return starting(typed, (Choice(str(target), f"heals {dice}") for target, dice in levels))


VERBS = (
    replace(
        TEST,
        rule=test,
        params=(ACTOR, Param("what", Takes.PHRASE, optional=True, choices=what_choices)),
        options=(
            VS,
            Option("against", "what the opponent rolls, if not the same", what_choices),
            Option("ability", "another ability than the skill's own"),
            SUCCEED,
        ),
        flags=EDGES,
        example="test Ann climb vs=hard",
    ),
    Verb(
        "treat",
        "Heal with Medicine: harder rolls heal more",
        treat,
        (Param("who", Takes.WHO, fill="actor"), Param("patient", Takes.WHO, fill="selected")),
        (Option("vs", "the level tried", _levels), SUCCEED),
        EDGES,
        rolls=True,
        key="T",
        example="treat Doc Ann vs=8",
    ),
)
