"""Plain and opposed checks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from gmscreen.dice.check import Score, at_least
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.checks import roll_against, roll_open, roll_opposed
from gmscreen.rules.core.contract import Play, Tests
from gmscreen.rules.core.requests import AttemptRoll, TestRequest
from gmscreen.rules.core.skills import skill_entry
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.onedice.content import Stunt
from gmscreen.rules.onedice.pools import (
    EDGES,
    as_typed,
    rating,
    read_what,
    skill_pool,
    what_choices,
)
from gmscreen.rules.onedice.records import Setback, note_roll
from gmscreen.rules.onedice.stunt_points import SUCCEED, bought_success, success_stunt
from gmscreen.rules.verbs.common import VS
from gmscreen.rules.verbs.requests import read_opposition, test_verb
from gmscreen.text import listing, titled

MEDICINE = "medicine"


@dataclass(frozen=True, eq=False)
class Trial(TestRequest):
    ability: str = ""  # in place of the skill's own
    theirs: str = ""  # what the opponent rolls, if not the same
    stunt: Stunt | None = None


def judge(skill: str, target: int) -> Callable[[Score], str]:
    """Equal or beat it. Medicine alone fails on a 1, whatever the total."""
    plain = at_least(target)
    return lambda score: "failure" if skill == MEDICINE and score.natural == 1 else plain(score)


def trained(play: Play, people: Sequence[Combatant], skill: str) -> list[Combatant]:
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


def note_ties(play: Play, rolls: Sequence[AttemptRoll], target: int) -> None:
    if any(roll.result.total == target and roll.result.outcome == "success" for roll in rolls):
        play.ruling("equal passes.")


def _test(play: Play, trial: Trial) -> None:
    ability, skill = read_what(play, trial.people, trial.what)
    ability, foe = trial.ability or ability, trial.against
    people, what = trained(play, trial.people, skill), titled(skill or ability) or "the roll"
    if bought_success(play, trial.stunt, people, what):
        return
    hands = [
        (w, as_typed(play, w, skill_pool(play, w, ability, skill), trial.flags)) for w in people
    ]
    if foe is None:
        roll_open(play, hands, what, partial(judge, skill))
        failed = people
    else:
        if isinstance(foe, int):
            note_ties(
                play, rolls := roll_against(play, hands, what, foe, partial(judge, skill)), foe
            )
        else:
            theirs = read_what(play, [foe], trial.theirs) if trial.theirs else (ability, skill)
            rolls = roll_opposed(play, hands, what, foe, skill_pool(play, foe, *theirs))
        failed = [roll.attempt.who for roll in rolls if roll.result.outcome != "success"]
    for who in people:
        note_roll(who, Setback(what=what) if who in failed else None)


def _read(play: Play, call: Call, trial: Trial) -> Trial:
    return replace(
        read_opposition(play, call, trial),
        ability=read_what(play, trial.people, call.fields.get("ability", ""))[0],
        theirs=call.fields.get("against", ""),
        stunt=success_stunt(play, call),
    )


TESTS = Tests(request=Trial, resolve=_test)
VERBS = (
    test_verb(
        _read,
        what_choices,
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
