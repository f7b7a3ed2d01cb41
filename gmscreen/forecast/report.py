"""A forecast as lines to read, and as JSON."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from gmscreen.forecast.results import (
    EASY,
    LAST_ROUND,
    MOST_OF_A_FOE,
    RISKY,
    TACTICS,
    Forecast,
    Tally,
)
from gmscreen.rules.views.lines import Line, Span, Style, dim, strong
from gmscreen.text import counted, listing, titled

LABEL, COLUMN, BARS = 12, 8, 7  # cells
MOST_NAMED = 3  # of what a character does not use; twice as many of a foe's
FEWEST_FOR_A_WORD = 10  # fights
_BLOCKS = " ▁▂▃▄▅▆▇█"


def as_json(forecast: Forecast) -> dict[str, Any]:
    """Scripts rely on these keys: add to them, never change one."""

    def tactic(tally: Tally) -> dict[str, Any]:
        costs = {name: tally.share(tally.costs.get(name, 0)) for name in tally.costs}
        return {
            "win": tally.share(tally.wins),
            "anyone-down": tally.share(tally.anyone_down),
            "rounds": tally.mean_rounds,
            "down": {name: tally.share(tally.down.get(name, 0)) for name in forecast.party},
            "histogram": {str(n): tally.share(tally.rounds[n]) for n in sorted(tally.rounds)},
            "unfinished": tally.share(tally.unfinished),
            "margin": round(tally.margin, 4),
            "word": tally.word,
        } | ({forecast.cost: sum(costs.values()), "cost": costs} if forecast.cost else {})

    budget = forecast.budget
    return {
        "fights": forecast.fights,
        "word": forecast.word,
        "tactics": {name: tactic(tally) for name, tally in forecast.tactics.items()},
        "ignored": [*forecast.gaps, *forecast.unplayed],
        "assumed": [*forecast.assumes, *_stalemate(forecast)],
        "last-round": LAST_ROUND,
        "why": forecast.why,
        "budget": budget and budget._asdict() | {"adjusted": int(budget.xp * budget.multiplier)},
    }


def word_span(word: str, width: int = 0) -> Span:
    style: Style = "good" if word == EASY else "warn" if word == RISKY else "bad"
    return Span(word, style, width)


def _verdict(word: str, fights: int) -> Span:
    return word_span(word) if fights >= FEWEST_FOR_A_WORD else dim("not yet")


def verdict(forecast: Forecast) -> Span:
    return dim(forecast.word) if forecast.why else _verdict(forecast.word, forecast.fights)


def summary(forecast: Forecast) -> Line:
    """`≈ 4 rounds, risky`."""
    if forecast.why:
        return [dim(f"budget: {forecast.budget.word}" if forecast.budget else forecast.word)]
    rounds = max(each.mean_rounds for each in forecast.tactics.values())
    return [dim(f"≈ {counted(round(rounds), 'round')}, "), verdict(forecast)]


def lines(forecast: Forecast) -> list[Line]:
    """The figures, in 28 cells, and then what they rest on."""
    tallies, budget = list(forecast.tactics.values()), list(_budget(forecast))
    if forecast.why:
        return [*budget[:1], [Span(forecast.why, "warn")], *budget[1:], *_gaps(forecast, "dim")]

    def row(label: str, cell: Callable[[Tally], Span]) -> Line:
        return [dim(label, LABEL), *(cell(each)._replace(width=-COLUMN) for each in tallies)]

    def chance(label: str, count: Callable[[Tally], int]) -> Line:
        return row(label, lambda each: strong(_percent(count(each), each.fights)))

    def each_down(name: str) -> Line:
        return row(f"  {name}", lambda each: Span(_percent(each.down.get(name, 0), each.fights)))

    def each_cost(name: str) -> Line:
        return row(f"  {name}", lambda each: Span(f"{each.share(each.costs[name]):.1f}"))

    found = [
        [dim("If the foes", LABEL), *(dim(TACTICS[name], -COLUMN) for name in forecast.tactics)],
        row("It is", lambda each: _verdict(each.word, each.fights)),
        chance("Party wins", lambda each: each.wins),
    ]
    if forecast.cost:
        lost = f"{titled(forecast.cost)} lost"
        found.append(row(lost, lambda it: strong(f"{it.share(sum(it.costs.values())):.1f}")))
        found += map(each_cost, tallies[0].costs)
    found += [
        chance("Anyone down", lambda each: each.anyone_down),
        *map(each_down, forecast.party),
        row("Rounds", lambda each: strong(f"{each.mean_rounds:.1f}")),
    ]
    first, last = _span_of_rounds(tallies)
    if first < last:
        found.append(row(f"  {first} to {last}", lambda it: Span(_histogram(it, first, last))))
    margin = max(1, round(100 * max(each.margin for each in tallies)))
    fights = "1 fight" if forecast.fights == 1 else f"{forecast.fights:,} fights"
    found.append([dim(f"±{margin}%, from {fights} each")])
    return [*_gaps(forecast, "warn"), *budget[:1], *found, *budget[1:], *_small_print(forecast)]


def _budget(forecast: Forecast) -> Iterator[Line]:
    """Its word, and then its working."""
    if budget := forecast.budget:
        word, xp, multiplier, thresholds, notes = budget
        yield [dim("XP budget", LABEL), strong(word), dim(f" {int(xp * multiplier):,}")]
        steps = ", ".join(f"{name}\xa0{least:,}" for name, least in thresholds.items())
        yield [dim(f"Budget: {xp:,}\xa0XP\xa0×{multiplier:g}, against {steps}.")]
        yield from ([Span(each, "warn")] for each in notes)


def _gaps(forecast: Forecast, style: Style) -> list[Line]:
    lacking: dict[str, list[str]] = {}
    for name, _, gap in (each.rpartition(": ") for each in forecast.gaps):
        lacking.setdefault(gap, []).append(name)
    return [[Span(_gap_of(names, gap), style)] for gap, names in lacking.items()]


def sizes_line(name: str, sizes: Mapping[str, int | None]) -> Line:
    """`Raptor: easy up to 2, hard from 5, deadly from 7.`"""
    line: list[Span | str] = [strong(f"{name}: ")]
    for word, many in sizes.items():
        limit = "up to" if word == EASY else "from"
        said: list[Span | str] = [word_span(word), f" {limit} {many}"]
        if not many:
            said = ["never " if word == EASY else f"even {MOST_OF_A_FOE} are not ", word_span(word)]
        line += [", " if len(line) > 1 else "", *said]
    return [*line, "."]


def _gap_of(names: list[str], gap: str) -> str:
    each = "each has " if len(names) > 1 and gap.startswith("no ") else ""
    return f"{listing(names)}: {each}{gap}."


def _percent(count: int, fights: int) -> str:
    whole = round(100 * count / fights)
    return (
        "<1%" if count and not whole else ">99%" if whole == 100 and count < fights else f"{whole}%"
    )


def _span_of_rounds(tallies: list[Tally]) -> tuple[int, int]:
    """Leaving out the rarest lengths."""
    common = [n for each in tallies for n, many in each.rounds.items() if many * 200 >= each.fights]
    return min(common), max(common)


def _histogram(tally: Tally, first: int, last: int) -> str:
    step = -(-(last - first + 1) // BARS)
    starts = range(first, last + 1, step)
    bars = [sum(tally.rounds.get(n, 0) for n in range(start, start + step)) for start in starts]
    return "".join(_BLOCKS[-(-8 * bar // max(1, *bars))] for bar in bars).replace(" ", "·")


def _stalemate(forecast: Forecast) -> list[str]:
    if forecast.why:
        return []
    worst = max(forecast.tactics.values(), key=lambda each: each.unfinished)
    share = _percent(worst.unfinished, worst.fights)
    stalemate = f"Nobody could win {share} of the fights, which were stopped at round {LAST_ROUND}."
    return [stalemate] if worst.unfinished else []


def _small_print(forecast: Forecast) -> Iterator[Line]:
    yield from ([Span(each, "warn")] for each in _stalemate(forecast))
    yield []
    by_owner: dict[str, list[str]] = {}
    for each in forecast.unplayed:
        owner, _, what = each.partition(": ")
        by_owner.setdefault(owner, []).append(what)
    yield from [[strong("Not played")]] if by_owner else []
    for owner, abilities in by_owner.items():
        most = MOST_NAMED if owner in forecast.party else 2 * MOST_NAMED
        named = listing(abilities, most=most) if abilities[most:] else ", ".join(abilities)
        yield [dim(f"{owner}: "), named]
    yield [dim(" ".join(forecast.assumes))]
