"""Plain and opposed checks."""

from collections.abc import Callable
from dataclasses import replace

from gmscreen.content.reference import Difficulty
from gmscreen.dice.check import Check, Pool, Score, at_least, higher
from gmscreen.dice.roller import Result
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Option, Param, Takes
from gmscreen.rules.core.wording import does, tell_who_passed, versus
from gmscreen.rules.onedice.points import SUCCEED, bought_success
from gmscreen.rules.onedice.pools import (
    EDGES,
    rating,
    read_what,
    skill_entry,
    skill_pool,
    what_choices,
    with_edge,
)
from gmscreen.rules.onedice.records import Setback, note_roll
from gmscreen.rules.verbs.common import ACTOR, TEST, VS, opposition
from gmscreen.text import listing, titled

MEDICINE = "medicine"


def judge(skill: str, target: int) -> Callable[[Score], str]:
    """Equal or beat it. Medicine alone fails on a 1, whatever the total."""
    plain = at_least(target)
    return lambda score: "failure" if skill == MEDICINE and score.natural == 1 else plain(score)


def trained(play: Play, people: list[Combatant], skill: str) -> list[Combatant]:
    entry = skill_entry(play, skill) if skill else None
    able = [who for who in people if not (entry and entry.trained) or rating(who, skill) > 0]
    if untrained := [who for who in people if who not in able]:
        why = f"{titled(skill)} cannot be tried untrained: {listing(w.name for w in untrained)}."
        if not able:
            others = [w.name for w in play.game.party if w.status == "up" and rating(w, skill) > 0]
            ask = f" Ask {listing(others, 'or')}." if others else ""
            raise Refusal(f"{why}{ask} To override: set {untrained[0].tag} {skill}=1.")
        play.warn(why)
    return able


def tie_note(result: Result, target: int) -> str:
    equal = result.total == target and result.outcome == "success"
    return ": equal passes (ruling)" if equal else ""


def test(play: Play, call: Call) -> None:
    ability, skill = read_what(play, call.who(), call.word("what"))
    if "ability" in call.fields:
        ability = read_what(play, call.who(), call.fields["ability"])[0]
    people, what = trained(play, call.who(), skill), titled(skill or ability) or "the roll"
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
    if isinstance(against, int):
        results = _plain(play, people, pools, skill, what, against)
    else:
        theirs = read_what(play, [against], call.fields.get("against", ""))
        pool = skill_pool(play, against, *(theirs if any(theirs) else (ability, skill)))
        results = _opposed(play, people, pools, what, against, pool)
    play.result(results[0].total, results[0].outcome)
    for who, result in zip(people, results, strict=True):
        note_roll(who, None if result.outcome == "success" else Setback(what=what))
    if len(people) > 1:
        passed = [w.name for w, r in zip(people, results, strict=True) if r.outcome == "success"]
        tell_who_passed(play, passed)


def titles(people: list[Combatant], what: str, against: object) -> list[str]:
    return [f"{who.name} {what} vs {against}" for who in people]


def _plain(
    play: Play, people: list[Combatant], pools: list[Pool], skill: str, what: str, target: int
) -> list[Result]:
    rolls = zip(titles(people, what, target), pools, strict=True)
    results = play.dice.checks([Check(t, (pool,), judge(skill, target)) for t, pool in rolls])
    for who, result in zip(people, results, strict=True):
        play.tell(f"{does(who, 'pass' if result.outcome == 'success' else 'fail')} {what}.")
        play.say(f"{result.working} against {target}{tie_note(result, target)}.")
    return results


def _opposed(
    play: Play, people: list[Combatant], pools: list[Pool], what: str, foe: Combatant, theirs: Pool
) -> list[Result]:
    rolls = zip(titles(people, what, foe.name), pools, strict=True)
    results = play.dice.checks([Check(title, (pool, theirs), higher) for title, pool in rolls])
    for who, result in zip(people, results, strict=True):
        play.tell(f"{versus(who, result.outcome, foe)} at {what}.")
        play.say(f"{result.working} against {result.throws[1].working}.")
    return results


def _open_roll(
    play: Play, people: list[Combatant], pools: list[Pool], skill: str, what: str
) -> None:
    """With no target number, the roll is read against the whole ladder."""
    ladder = sorted(play.content[Difficulty].all(), key=lambda step: step.target)
    for who, pool in zip(people, pools, strict=True):
        checks = {step.target: Check("", (pool,), judge(skill, step.target)) for step in ladder}
        odds = ", ".join(f"{target}: {check.percent()}" for target, check in checks.items())
        throw = play.dice.throw(replace(pool, label=f"{who.name}, {what} (vs {odds})"))
        reached = [s for s in ladder if judge(skill, s.target)(throw.score) == "success"]
        play.result(throw.total)
        good_for = f", good for {reached[-1].name} ({reached[-1].target})" if reached else ""
        play.tell(f"{does(who, 'get')} {throw.total} for {what}{good_for}.")
        play.say(f"{throw.working}.")
        note_roll(who, Setback(what=what))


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
)
