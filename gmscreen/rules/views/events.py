"""The events pane: watches, clocks and effects that are burning down, and then the tables."""

from collections.abc import Iterator
from functools import partial

from gmscreen.content.reference import Countdown
from gmscreen.content.tables import Table
from gmscreen.dice.notation import LARGEST
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Clock
from gmscreen.game.time import day_and_hour, is_long
from gmscreen.rules.core.circumstances import Circumstances
from gmscreen.rules.core.clocks import reading
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.deeds import deeds, readable, step_words
from gmscreen.rules.core.table_lookup import listed_tables
from gmscreen.rules.core.watches import Watch, time_left, watches_of
from gmscreen.rules.views.lines import (
    STRETCH,
    Card,
    Line,
    PaneKey,
    Row,
    Span,
    View,
    dim,
    key,
    spare,
    strong,
)
from gmscreen.rules.views.tracker import segments, urgency
from gmscreen.text import lasting, lasting_words, length, listing, quoted

MOST_EFFECTS = 6
KEYS = {
    "wait-for-it": PaneKey("enter", "pass time", "Let time pass, to the next check or the end"),
    "watch-table": PaneKey("w", "watch", "Watch for the table's events; again to change how"),
    "tick-down": PaneKey("-", "tick", "Move the clock on by one: a round less, or a segment more"),
    "tick-up": PaneKey("+", "back", "Move the clock back by one"),
    "one-more": PaneKey("+", "gain", "Raise the shared value by one"),
    "one-less": PaneKey("-", "lose", "Lower the shared value by one"),
    "stop-it": PaneKey("ctrl+d", "stop", "Stop the watch, the clock or the effect"),
    "yes-or-no": PaneKey("y", "yes/no", "Yes or no, at even odds"),
    "yes-likely": PaneKey(">", "likely", "Yes or no, where yes is likely"),
    "yes-unlikely": PaneKey("<", "unlikely", "Yes or no, where yes is unlikely"),
    "any-name": PaneKey("N", "name", "A name that fits the place; Enter makes it a row"),
    "who-is-hit": PaneKey("H", "who", "Who gets hit: one of the party"),
    "any-reaction": PaneKey("R", "reaction", "How a stranger takes to the party"),
    "any-weather": PaneKey("W", "weather", "The weather"),
}
_ANSWERS = {
    "yes-or-no": "roll any-even",
    "any-name": "roll any-name",
    "who-is-hit": "roll party",
    "any-reaction": "roll any-reaction",
    "any-weather": "roll any-weather",
    "yes-likely": "roll any-likely",
    "yes-unlikely": "roll any-unlikely",
}


def events(board: Board, _: Combatant | None) -> View:
    game, cards = board.game, board.content[Table].cards
    watches = {each.table: each for each in watches_of(game)}
    rows = [_watch_row(board, each) for each in watches.values()]
    rows += [_clock_row(board, each) for each in game.clocks]
    rows += _effect_rows(board)
    busy = len(rows)
    rows += board.system.display.events(board)
    rows += [
        Row(
            [[Span(cards[id].name, "", STRETCH), *spare(1, dim(f" {cards[id].group}"))]],
            value=id,
            prompt="roll",
            card=partial(_table_card, board, id),
            acts={"watch-table": f'watch "{id}"'},
        )
        for id in listed_tables(board)
        if id not in watches
    ]
    foot: list[Line] = [[Span(game.event, "warn")]] if game.event else []
    if left := time_left(game):
        foot.append([key("time"), dim(f" goes on: {length(left)} left")])
    if not (rows or foot):
        foot.append([dim("No tables. "), key("roll"), dim(" rolls dice, or answers a question.")])
    return View(rows, foot=foot, acts=_ANSWERS, busy=busy, caption=day_and_hour(game))


def _watch_row(board: Board, watch: Watch) -> Row:
    game, size = board.game, board.system.turns.round_seconds
    wait = watch.due - game.time
    each_round = watch.every == size
    soon = "round" if each_round else str(lasting(wait, 1) if wait >= 60 else length(wait))
    line: Line = [
        Span(f"◷ {watch.name}", "", STRETCH),
        *spare(1, dim(f" {watch.chance},")),
        *spare(2, dim(" each" if each_round else " next in")),
        strong(f" {soon}"),
    ]
    acts = {} if game.round else {"wait-for-it": f"time {length(time_left(game) or wait)}"}
    acts["watch-table"] = f"watch {quoted(watch.name)} "
    acts["stop-it"] = f'watch "{watch.table}" end'

    def card() -> Card:
        known = watch.table in board.content[Table].cards
        title, lines = _table_card(board, watch.table, watch.where) if known else (watch.name, [])
        terms = f"{watch.chance}, {watch.how_often(size)}. The next check is in {length(wait)}."
        return Card(title, [[Span(terms, "warn")], *lines])

    return Row([line], value=watch.table, prompt="roll", card=card, acts=acts)


def _clock_row(board: Board, clock: Clock) -> Row:
    size, name = board.system.turns.round_seconds, f'"{clock.name}"'
    known = board.content[Countdown].get(clock.name)
    own = [each for each in known.triggers if "runs-out" in each.at] if known else []
    said = (deeds(clock.do, board.content), *(step_words(each, board.content) for each in own))
    then = ". ".join(filter(None, said)) if clock.rounds else ""
    lines = [
        _filling(board, clock) if clock.size else _countdown(board, clock.name, clock.rounds),
        *([[dim(f"  → {then}", STRETCH)]] if then else []),
    ]
    left = f"{lasting_words(clock.rounds, size)} left." if clock.rounds else "Its time is up."
    if clock.size:
        left = f"{clock.filled} of {clock.size} filled." if clock.rounds else "It is full."
    seen = "The players see it." if clock.public else "The players do not see it."
    facts = (left, then and f"Then: {then}.", known and known.notes, seen)
    about: list[Line] = [[each] for each in facts if each]
    acts = {"tick-down": f"tick {name}", "tick-up": f"tick {name} +1"}
    acts["stop-it"] = f"clock {name} end"
    prompt = ("" if clock.size else _until_the_end(board, clock.rounds)) or f"tick {name} "
    return Row(lines, prompt=prompt, card=lambda: Card(clock.name, about), acts=acts)


def _effect_rows(board: Board) -> Iterator[Row]:
    """Those that outlast a fight, the soonest to end first. Several may share one."""
    size, bearers = board.system.turns.round_seconds, dict[tuple[int, str], list[Combatant]]()
    for who in board.game.combatants.values():
        for effect in who.effects:
            if effect.rounds and is_long(effect.rounds, size) and who.present:
                bearers.setdefault((effect.rounds, effect.name), []).append(who)
    for (rounds, name), people in sorted(bearers.items())[:MOST_EFFECTS]:
        about: Line = [
            f"{listing(who.name for who in people)}: {lasting_words(rounds, size)} left."
        ]
        whose = f"{len(people)} of them" if people[1:] else people[0].name
        yield Row(
            [_countdown(board, f"{name}, {whose}", rounds)],
            prompt=_until_the_end(board, rounds) or "time",
            card=partial(Card, name, [about]),
            acts={"stop-it": f'clear {",".join(quoted(who.name) for who in people)} "{name}"'},
        )


def _filling(board: Board, clock: Clock) -> Line:
    return [
        Span(f"{'◔' if clock.rounds else '●'} {clock.name}", "", STRETCH),
        " ",
        *spare(1, *segments(clock.filled, clock.size)),
        Span(reading(board, clock), urgency(clock.rounds)),
    ]


def _countdown(board: Board, name: str, rounds: int) -> Line:
    left = lasting(rounds, board.system.turns.round_seconds)
    unit = spare(2, dim(" round" if left == 1 else " rounds")) if left and left == rounds else []
    return [
        Span(f"◔ {name}", "", STRETCH),
        Span(f" {left or 'NOW'}", urgency(rounds)),
        *unit,
    ]


def _until_the_end(board: Board, rounds: int) -> str:
    """The command that waits for something long to run out. In a fight, nobody does."""
    game, size = board.game, board.system.turns.round_seconds
    can_wait = is_long(rounds, size) and not game.round
    return f"time {length(rounds * size - game.time % size)} " if can_wait else ""


def _table_card(board: Board, id: str, where: str = "") -> Card:
    return table_card(board.content[Table][id], board, where)


def table_card(table: Table, board: Board | None = None, where: str = "") -> Card:
    """In a game, the rows that cannot come up are faint."""
    content = board.content if board else None
    drawn = board.game.drawn.get(table.id, ()) if board else ()
    here = Circumstances.of(board.game, where) if board else None
    spans = [_span(low, high) for low, high in table.ranges()]
    width = max(map(len, spans))
    lines: list[Line] = [[table.notes]] if table.notes else []
    for at, (span, row) in enumerate(zip(spans, table.rows, strict=True)):
        marks = [listing(row.when, "or"), listing(row.where, "or"), "drawn" if at in drawn else ""]
        only = f" ({', '.join(filter(None, marks))})" if any(marks) else ""
        do = [*row.do, *([f'hazard party "{row.hazard}"'] if row.hazard else [])]
        is_out = at in drawn or (here and not here.suit(row))
        text = Span(readable(row.text, content), "dim" if is_out else "")
        then = f" → {deeds(do, content)}" if do else ""
        lines.append([strong(span, -width), " ", text, *([dim(only + then)] if only or do else [])])
    return Card(f"{table.name} ({table.dice})", lines)


def _span(low: int, high: int) -> str:
    if low == -LARGEST or high == LARGEST:
        return "-" if low == high else f"{low}+" if high == LARGEST else f"≤{high}"
    return str(low) if low == high else f"{low}-{high}"
