"""Counters by hand: giving one, and spending from one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast, get_args

from gmscreen.content.usage import MOST_USES, Period, Usable
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import counters_of
from gmscreen.rules.core import counters
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.verb import (
    Call,
    Choice,
    Option,
    Param,
    Takes,
    Verb,
    always,
    among,
    pick,
    starting,
)
from gmscreen.rules.verbs.common import SELECTED, SPEND
from gmscreen.text import known_as, slug

MOST_TALLIES = 40  # of one combatant


def counter(play: Play, call: Call) -> None:
    name, most = checked_name(call.word("name")), call.number("most", least=0)
    recharge = call.number("recharge") if "recharge" in call.fields else None
    if not (id := slug(name)):
        raise Refusal(f"A counter's name needs a letter or a digit, and {name} has none.")
    if most > MOST_USES:
        raise Refusal(f"A counter holds at most {MOST_USES:,}, not {most:,}.")
    if recharge is not None and not 2 <= recharge <= 6:
        raise Refusal(f"recharge is the least that a d6 must show: 2 to 6, not {recharge}.")
    per = cast(Period, pick(call.fields.get("per", "rest"), get_args(Period), "period"))
    for who in call.who():
        others = [each for each in who.tallies if id not in (each.counter, slug(each.name))]
        if not most and len(others) == len(who.tallies):
            raise Refusal(f"{who.name} was given no counter called {name}.")
        if len(others) >= MOST_TALLIES:
            raise Refusal(f"{who.name} has the limit of {MOST_TALLIES} counters.")
        new = [Usable(name=name, counter=id, uses=most, per=per, recharge=recharge)] if most else []
        who.tallies = [*others, *new]
        who.spent.pop(id, None)
    play.say("{}: {} {}.", call.who(), name, most or "is taken away")


def _counter_choices(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = dict(each for who in call.who()[:1] for each in counters_of(who).items())
    choices = (Choice(id, f"{each.left} of {each.most}") for id, each in own.items())
    return starting(known_as(typed, own), choices)


def _counter_named(who: Combatant, typed: str) -> str:
    if not (own := counters_of(who)):
        raise Refusal(f"{who.name} has no counters. To give one: counter {who.tag} arrows 20.")
    return pick(known_as(slug(typed), own), own, "counter", in_play=True)


def given_back(play: Play) -> int:
    """The `-1` of a `spend`."""
    if (typed := play.dice.modifier()).dice or typed.number > 0:
        raise Refusal(f"{typed} could mean either. Type 2 to spend two, or -2 to give two back.")
    return typed.number


def _spend(play: Play, call: Call, typed: str) -> None:
    totals = play.dice.left.totals
    amount = call.number("n", totals.pop(0).total if totals else 1)
    amount = given_back(play) or amount
    for who in call.who():
        play.system.sheet.spends(play, who, id := _counter_named(who, typed), amount)
        counters.spend(play, who, id, amount)
        now = counters_of(who)[id]
        play.say("{}, {}: {} of {} left.", who, now, now.left, now.most)


def with_counters(verb: Verb) -> Verb:
    """A system's own `spend`, which also takes a counter where it takes its own word."""
    who, word, *rest = verb.params

    def own_choices(board: Board, call: Call, typed: str) -> list[Choice]:
        return list(word.choices(board, call, typed)) if word.choices else []

    def rule(play: Play, call: Call) -> None:
        typed = call.word(word.name)
        fits = [each.value for each in _counter_choices(play, call, typed)] if typed else []
        if slug(typed) in fits or (fits and not own_choices(play, call, typed)):
            _spend(play, call, typed)
        elif verb.rule:
            verb.rule(play, call)

    def choices(board: Board, call: Call, typed: str) -> list[Choice]:
        return [*own_choices(board, call, typed), *_counter_choices(board, call, typed)]

    params = (who, replace(word, choices=choices), *rest)
    return replace(verb, rule=rule, params=params, rolls=True, does=f"{verb.does}; or a counter")


VERBS = (
    Verb(
        "counter",
        "Give anyone a counter, full; 0 takes it away",
        counter,
        (SELECTED, Param("name", Takes.PHRASE), Param("most", Takes.AMOUNT)),
        (
            Option(
                "per",
                "when it refills: turn, round, fight, short, rest or never",
                among(*get_args(Period)),
            ),
            Option("recharge", "it refills on this or more on a d6, as their turn starts"),
        ),
        key="#",
        quiet=always,
        example="counter Ann dynamite 3",
    ),
    replace(
        SPEND,
        does="Spend from a counter; -1 gives one back",
        rule=lambda play, call: _spend(play, call, call.word("counter")),
        params=(
            SELECTED,
            Param("counter", Takes.PHRASE, choices=_counter_choices, menu=True),
            Param("n", Takes.AMOUNT, optional=True),
        ),
        quiet=always,
        example="spend Ann dynamite",
    ),
)
