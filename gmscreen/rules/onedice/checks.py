"""Plain and opposed checks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from gmscreen.dice.check import Pool, Score, at_least
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.checks import roll_against, roll_open, roll_opposed
from gmscreen.rules.core.contract import Board, Checks, Play
from gmscreen.rules.core.morale import morale_roll
from gmscreen.rules.core.requests import Attempt, AttemptRoll, CheckRequest
from gmscreen.rules.core.skills import skill_entry
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.onedice.content import Stunt
from gmscreen.rules.onedice.pools import rating, read_what, skill_pool, what_choices, with_edge
from gmscreen.rules.onedice.records import Setback, note_roll
from gmscreen.rules.onedice.stunt_points import SUCCEED, bought_success, read_stunt
from gmscreen.rules.verbs.common import VS
from gmscreen.rules.verbs.requests import check_verb, read_opposition
from gmscreen.text import listing, titled

MEDICINE = "medicine"
EDGES = (Option("advantage", "+2 on the roll"), Option("disadvantage", "-2 on the roll"))


@dataclass(frozen=True, eq=False, repr=False)
class SkillCheck(CheckRequest):
    """A test, with OneDice's options."""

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


def as_typed(play: Play, who: Combatant, pool: Pool, flags: Sequence[str]) -> Pool:
    return play.dice.modified(with_edge(play, pool, flags))


def note_ties(play: Play, rolls: Sequence[AttemptRoll], target: int) -> None:
    if any(roll.result.total == target and roll.result.outcome == "success" for roll in rolls):
        play.ruling("equal passes.")


def _test(play: Play, request: SkillCheck) -> list[AttemptRoll]:
    ability, skill = read_what(play, request.people, request.what)
    ability, foe = request.ability or ability, request.against
    people, what = trained(play, request.people, skill), titled(skill or ability) or "the roll"
    if bought_success(play, request.stunt, people, what):
        return []
    rival = foe if isinstance(foe, Combatant) else None
    own = ((who, skill_pool(play, who, ability, skill, rival, request.threat)) for who in people)
    hands = [(who, as_typed(play, who, pool, request.flags)) for who, pool in own]
    rolls = []
    if foe is None:
        roll_open(play, hands, what, partial(judge, skill))
    elif isinstance(foe, int):
        rolls = roll_against(play, hands, what, foe, partial(judge, skill))
        note_ties(play, rolls, foe)
    else:
        theirs = read_what(play, [foe], request.theirs) if request.theirs else (ability, skill)
        rolls = roll_opposed(play, hands, what, foe, skill_pool(play, foe, *theirs, people[0]))
    passed = [roll.attempt.who for roll in rolls if roll.result.outcome == "success"]
    for who in people:
        note_roll(who, None if who in passed else Setback(what=what, secret=play.secret))
    return rolls


def _read(play: Play, call: Call, request: SkillCheck) -> SkillCheck:
    return replace(
        read_opposition(play, call, request),
        ability=read_what(play, request.people, call.fields.get("ability", ""))[0],
        theirs=call.fields.get("against", ""),
        stunt=read_stunt(play, call),
    )


def _morale(board: Board, who: Combatant) -> Attempt:
    """A Challenging roll of Everything Else, or for anyone but mooks of Clever."""
    return morale_roll(who, skill_pool(board, who, "clever"), 6)


CHECKS = Checks(request=SkillCheck, resolve=_test, escape=("strong", "quick"), morale=_morale)
TEST = check_verb(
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
)
