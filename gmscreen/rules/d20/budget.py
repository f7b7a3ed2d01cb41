"""The experience budget: how hard a fight is by the book, and fights that are made to fit it."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from gmscreen.content.creatures import Creature
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import kind_name
from gmscreen.rules.core.contract import Board, Building, Play, XpBudget
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, starting
from gmscreen.rules.d20.awards import Likeness
from gmscreen.rules.d20.characters import level_of
from gmscreen.rules.d20.content import numbers, worth
from gmscreen.text import hint, listing, quoted, slug, titled, words

TRIVIAL = "trivial"
DIFFICULTIES = ("easy", "medium", "hard", "deadly")
TRIES = 60  # of each leader
GAP = 8  # the most times that one foe of a band is worth another
_SUITS = {
    "easy": ("easy",),
    "medium": ("easy", "risky"),
    "hard": ("risky", "hard"),
    "deadly": ("risky", "hard", "deadly"),
}


def _levels(board: Board) -> dict[str, int]:
    return {who.name: level_of(who) for who in board.game.party if who.kind == "pc" and who.present}


def _thresholds(board: Board, levels: Iterable[int]) -> dict[str, int]:
    table = numbers(board).budget.thresholds
    rows = [table[min(level, len(table)) - 1] for level in levels]
    return dict(zip(DIFFICULTIES, map(sum, zip(*rows, strict=True)), strict=True))


def _multiplier(board: Board, foes: int, heroes: int) -> float:
    figures = numbers(board).budget
    step = bisect_right(figures.crowds, foes) + (heroes < figures.small) - (heroes >= figures.large)
    return figures.multipliers[step]


def rate(board: Board, foes: Sequence[Combatant]) -> XpBudget | None:
    """There is none unless every character has a level, and some foe a challenge rating."""
    levels, xp, heads, unrated = _levels(board).values(), 0, 0, list[str]()
    for who in foes:
        each = worth(board, who.details.get("challenge", who.read(Likeness).challenge))
        share = numbers(board).budget.minions if who.falls_to_one_hit else 1
        xp, heads = xp + each * who.count // share, heads + -(-who.count // share)
        unrated += [] if each else [kind_name(who.name)]
    if not (xp and levels and all(levels)):
        return None
    thresholds, multiplier = _thresholds(board, levels), _multiplier(board, heads, len(levels))
    word = (TRIVIAL, *DIFFICULTIES)[bisect_right([*thresholds.values()], xp * multiplier)]
    notes = [f"The budget has no XP for {listing(dict.fromkeys(unrated), most=4)}."]
    if unrated and word != DIFFICULTIES[-1]:
        word += " or more"
    return XpBudget(word, xp, multiplier, thresholds, notes if unrated else [])


class _Foe(NamedTuple):
    name: str
    xp: int
    terrain: set[str]
    kind: set[str]  # the words of its type and its genre
    bands: set[int]  # those that it may be met in
    most: int  # of it


def _foes(board: Board) -> list[_Foe]:
    found, figures = [], numbers(board).budget
    for each in board.content[Creature].all():
        facts = each.stats | each.facts
        xp = worth(board, facts.get("challenge", facts.get("cr", "")))
        terrain = {*words(facts.get("terrain", ""))}
        is_foe = each.kind == "npc" and each.side in (None, "foe")
        if xp and is_foe and (terrain or each.id not in figures.never):
            kind = {*words(f"{facts.get('type', '')} {each.genre}")}
            own = {at for at, band in enumerate(figures.bands) if {*band} & {*kind, each.id}}
            most = next(n for least, n in sorted(figures.most.items())[::-1] if xp >= least)
            found.append(_Foe(each.name, xp, terrain, kind, own, most))
    return found


def _wanted(foes: list[_Foe], wish: str) -> tuple[str, list[_Foe], list[_Foe]]:
    """The difficulty, who may lead, and who may follow. A word may be cut short."""
    difficulty, leaders, others = "", foes, foes
    terrains = sorted({word for each in foes for word in each.terrain})
    known = [*terrains, *sorted({word for each in foes for word in each.kind})]
    for typed in (word for word in words(wish) if not word.isdigit()):
        stem = typed.removesuffix("s") or typed
        named = [each for each in leaders if {typed, stem} & {*words(each.name)}]
        choices = [*([] if difficulty else DIFFICULTIES), *known]
        starts = (each for each in choices if each.startswith(stem) and not named)
        word = next((it for it in choices if it.removesuffix("s") == stem), None) or next(
            starts, ""
        )
        if word in DIFFICULTIES:
            difficulty = word
        elif word:
            others = [each for each in others if word in each.terrain | each.kind]
            leaders = [each for each in leaders if each in others]
        elif not (leaders := named):
            advice = hint(typed, choices) or f" The terrains are {listing(terrains, most=20)}."
            raise Refusal(f"{typed} is no difficulty, terrain or kind of monster.{advice}")
    return difficulty or "medium", leaders, others


def build(board: Board, chance: Random, wish: str) -> tuple[str, list[str]]:
    """One to three kinds that share a band and a terrain. The good come last."""
    levels, figures = _levels(board), numbers(board).budget
    if not (levels and all(levels.values())):
        name = quoted(next((name for name, level in levels.items() if not level), "WHO"))
        raise Refusal(f"The budget needs a level for each character: set {name} level=5.")
    difficulty, leaders, others = _wanted(_foes(board), wish)
    steps = [*_thresholds(board, levels.values()).values()]
    steps.append(steps[-1] * 4 // 3)
    least, most = steps[DIFFICULTIES.index(difficulty) :][:2]
    leaders = chance.sample(leaders, len(leaders))
    for leader in sorted(leaders, key=lambda it: "good" in it.kind and "non" not in it.kind):
        company = [it for it in others if it.bands & leader.bands and it is not leader]
        company = [it for it in company if it.terrain & leader.terrain or not leader.terrain]
        company = [it for it in company if leader.xp / GAP <= it.xp <= leader.xp * GAP]
        for _ in range(TRIES):
            followers = chance.sample(company, min(len(company), chance.choice((0, 1, 1, 2))))
            kinds = sorted([leader, *followers], key=lambda each: -each.xp)
            band = [(each, chance.randint(1, each.most)) for each in kinds]
            heads, xp = sum(n for _, n in band), sum(n * each.xp for each, n in band)
            fits = least <= xp * _multiplier(board, heads, len(levels)) < most
            if fits and heads <= figures.most_foes and band[0][1] <= band[-1][1]:
                lines = (f"add {n} {quoted(each.name)}" for each, n in band)
                return difficulty, [line.replace("add 1 ", "add ") for line in lines]
    raise Refusal(
        f"No foes that fit {wish.strip() or 'the packs'} are {difficulty} for this party."
    )


def usual_party(board: Board, many: int, level: int) -> list[str]:
    figures = numbers(board).budget
    if not (1 <= level <= len(figures.thresholds) and 1 <= many <= len(figures.party)):
        most, highest = len(figures.party), len(figures.thresholds)
        raise Refusal(f"A usual party is 1 to {most} characters, of level 1 to {highest}.")
    return [f"pc {titled(each)} class={each} level={level}" for each in figures.party[:many]]


def _encounter(play: Play, call: Call) -> None:
    seed = play.dice.amount("d1000", "Which foes").total
    difficulty, lines = build(play, Random(seed), call.word("wish"))
    play.say("By the budget, this fight is {}.", difficulty)
    for line in lines:
        play.commands.run_line(line)


def _wishes(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    start, _space, last = typed.rpartition(" ")
    known = sorted({slug(word) for each in _foes(board) for word in each.terrain}) if start else []
    found = starting(last, map(Choice, known or DIFFICULTIES))
    return [Choice(f"{start} {each.value}".strip()) for each in found]


BUILDING = Building(build, _SUITS, usual_party)
ENCOUNTER = Verb(
    "encounter",
    "Bring in foes to suit the party: a difficulty, and a terrain or a kind of monster",
    _encounter,
    (Param("wish", Takes.PHRASE, optional=True, choices=_wishes),),
    rolls=True,
    example="encounter hard forest",
)
