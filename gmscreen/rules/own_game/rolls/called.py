"""An outcome that a player calls, with a total or without: `15 with hope`, `crit`."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple, cast

from gmscreen.dice.check import Check, Score
from gmscreen.dice.roller import Called
from gmscreen.errors import Ambiguous, Barred, Question, Refusal
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Option, among
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.roll_blocks import CheckBlock, Outcome
from gmscreen.rules.own_game.rolls.hands import Hand, HandCheck, likeliest_first
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.usage import names_under
from gmscreen.text import listing, words

CALLED = "called"
NONE_OF = "no"  # `called=no,glitch`
_FILLERS = {"with", "a", "an", "at", "the", "of", "die"}
SPOKEN_OF = {"crit", "critical", "fumble", "botch"}  # A player who has rolled one says so.
_LIKELY = Fraction(2, 3)  # A total is taken for an outcome that has this share of its ways.
_SHORTEST = 4  # letters of a word that is cut short
_TOKEN = re.compile(r'(?:"[^"]*"?|[^\s"])+')
_TOTAL = re.compile(r"(?:[a-z]{1,2}|\S+:)?=?-?[0-9]+,?")


class Reading(NamedTuple):
    """One thing that a called total could mean."""

    score: Score
    outcome: Outcome
    words: tuple[str, ...]  # the outcome's, and those of the highest die with a name
    ways: int = 0


def _own(name: str) -> list[str]:
    return [each for each in words(name) if each not in _FILLERS]


def vocabulary(game: GameBlock, rules: Iterable[CheckBlock]) -> list[str]:
    """The words that can be called. A flag's name is that flag."""
    names = [name for it in rules for name in (*(each.is_ for each in it.outcomes), *it.dice)]
    every = (word for name in (*names, "success failure hit miss") for word in _own(name))
    return [] if CALLED in game.options else [*{it: 0 for it in every if it not in game.flags}]


def option(known: Sequence[str]) -> list[Option]:
    does = "the outcome, as a player calls it; or type it after the total"
    return [Option(CALLED, does, among(*known))] if known else []


def is_called(typed: str, known: Iterable[str]) -> bool:
    return any(it == typed or (len(typed) >= _SHORTEST and it.startswith(typed)) for it in known)


def _without_them(typed: list[str], known: Sequence[str], start: int) -> list[str]:
    """Takes the called words out from `start` on, with the small words that lead to them."""
    found: list[str] = []
    for at in reversed(range(start, len(typed))):
        word = typed[at].lower().strip(",.!")
        if is_called(word, known):
            found.insert(0, word)
            del typed[at]
        elif found and word in _FILLERS:
            del typed[at]
    return found


def after_a_total(known: Sequence[str], text: str) -> str:
    """`15 with Hope` as `15 called=hope`."""
    typed = _TOKEN.findall(text)
    first = next((at for at, each in enumerate(typed) if _TOTAL.fullmatch(each)), len(typed))
    found = _without_them(typed, known, first + 1)
    return " ".join([*typed, f"{CALLED}={','.join(found)}"]) if found else text


def at_the_end(known: Sequence[str], phrase: str) -> tuple[str, list[str]]:
    """Of a phrase such as `skirmish partial success`: the rest, and the words."""
    typed = phrase.split()
    other = [at for at, it in enumerate(typed) if not is_called(it.lower(), (*known, *_FILLERS))]
    found = _without_them(typed, known, other[-1] + 1 if other else 0)
    return " ".join(typed), found


def higher_die(hand: Hand, scope: GameScope) -> str:
    """Of two with names."""
    if len(hand.named) != 2:
        return ""
    first, second = (cast(int, scope.given[name]) for name in hand.named)
    return "" if first == second else hand.named[second > first]


def readings_of(
    hand: Hand, scores: Iterable[tuple[Score, int]], rest: Sequence[Score]
) -> list[Reading]:
    """One for each result that has steps of its own, with the first score that gives it."""
    found: dict[object, Reading] = {}
    dice = hand.rule.names_after - names_under(hand.rule.outcomes)
    for score, ways in scores:
        outcome = hand.outcome_in(scope := hand.read([score, *rest]))
        top = higher_die(hand, scope)
        due = tuple(scope.holds(step.when) for step in hand.rule.always)
        key = outcome.is_, outcome.wins, due, top in dice and top
        said = (*dict.fromkeys([*_own(outcome.is_), *_own(top)]),)
        own = found.get(key) or Reading(score, outcome, said)
        found[key] = own._replace(ways=own.ways + ways)
    return [*found.values()]


def _fitting(readings: Sequence[Reading], called: Sequence[str]) -> list[Reading]:
    """One that is called by its whole name comes before those that only have those words."""
    fits = [it for it in readings if all(is_called(word, it.words) for word in called)]
    fits = [it for it in fits if len(it.words) == len(called)] or fits
    if NONE_OF in called[:1] and not fits:
        fits = [it for it in readings if set(called[1:]).isdisjoint(it.words)]
    plain = [it for it in fits if SPOKEN_OF.isdisjoint(it.words)]
    return plain or [it for it in fits if it.outcome.wins] or fits


def as_called(play: Play, hand: Hand, scores: Sequence[Score]) -> list[Score]:
    """With the faces that a called total stands for. A bonus may be missing from the sheet."""
    own, *rest = scores
    if own.faces is not None or not (hand.called or hand.pools[0].reads):
        return [*scores]
    called = hand.called or play.dice.said.get(hand.pools[0], ())
    known = likeliest_first(hand.pools[0]).items()
    every = [(each._replace(total=own.total), ways) for each, ways in known]
    exact = readings_of(hand, (it for it in every if it[0].natural == own.natural), rest)
    near = sorted(every, key=lambda each: abs(each[0].natural - own.natural)) or [(own, 1)]
    if not (exact or called or hand.named):
        return [*scores]
    is_a_crit = len(called) == 1 and is_called(called[0], ["critical"])
    if is_a_crit and len(exact) == 1 and own.natural == max(it.natural for it, _ in every):
        return [exact[0].score, *rest]  # They speak of the die, whatever it comes to.
    if not (fits := _fitting(exact, called)):
        any_at_all = [
            it for it in readings_of(hand, near, rest) if it.outcome.wins or not is_a_crit
        ]
        fits = _fitting(any_at_all, called)[: 1 if called else None]
    if not fits:
        why = f"A total of {own.total} cannot be {' '.join(called)} here."
        raise Barred(why, why)
    fits.sort(key=lambda each: -each.ways)
    is_clear = fits[0].ways >= _LIKELY * sum(each.ways for each in fits)
    answers = {_telling(it, fits): it.outcome.is_ for it in fits}
    if not is_clear and hand.called is not None and len(answers) == len(fits):
        raise Question(f"{own.total} could be {listing(answers, 'or')}.", answers)
    if not is_clear:
        whose = f"{hand.scope.who.name}'s {own.total}"
        raise Ambiguous(f"{whose} could be {listing(answers, 'or')}. Type its faces after @.")
    others = [] if called else [it for it in exact if it.words != fits[0].words]
    if others and hand.called is None:
        play.warn("That total could be more than one outcome. To be sure, type the faces after @.")
    elif others:
        play.working("If it was {}, add {}.", others[0].outcome.is_, _telling(others[0], exact))
    return [fits[0].score, *rest]


def _telling(reading: Reading, among: Sequence[Reading]) -> str:
    """A word that no other has, or else all of its own."""
    others = {word for each in among if each is not reading for word in each.words}
    return next((it for it in reading.words if it not in others), " ".join(reading.words))


def stand_in_for_a_total(play: Play, check: Check) -> None:
    """If an outcome was called with none, the likeliest total that gives it is put in its place."""
    left = play.dice.left
    if not (isinstance(check, HandCheck) and check.hand.called) or left.totals or left.owned:
        return
    hand, called = check.hand, check.hand.called
    scores = likeliest_first(hand.pools[0]) if not hand.pools[1:] else {}
    fits, said = _fitting(readings_of(hand, scores.items(), ()), called), " ".join(called)
    if scores and not fits:
        raise Refusal(f"This roll cannot be {said}.")
    totals = {it.total for it in scores if fits and hand.outcome([it]) is fits[0].outcome}
    steps = (fits[0].outcome.model_copy(update={"when": None}), *hand.rule.always) if fits else ()
    used = names_under(*steps, getattr(hand.rule, "then", None), hand.rule.push)
    used |= hand.rule.but(outcomes=[], reads={}).names_after
    if len(fits) != 1 or (len(totals) > 1 and {"total", "natural", "margin"} & used):
        raise Ambiguous(f"Give the total too, as in: {max(totals, default=12)} {said}.")
    pool = hand.pools[0]
    left.totals.append(Called(fits[0].score.total - pool.modifier.number))
    check.has_no_total = len(totals) > 1
