"""Rolling dice and tables, and picking at random."""

import re
from collections.abc import Iterable
from itertools import chain

from gmscreen.content.hours import PARTS_OF_THE_DAY, hour_in, read_hours
from gmscreen.content.index import Content
from gmscreen.content.tables import Table
from gmscreen.dice.check import Pool
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import BadValue, Refusal
from gmscreen.game.names import SIDES, find, named
from gmscreen.rules.core.circumstances import Circumstances
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.events import roll_table
from gmscreen.rules.core.table_draws import pick_one
from gmscreen.rules.core.table_lookup import (
    NAMES,
    QUICK,
    NameSetting,
    find_table,
    listed_tables,
    tables_like,
)
from gmscreen.rules.core.verb import (
    Call,
    Choice,
    Option,
    Param,
    Takes,
    Verb,
    among,
    starting,
    switch,
)
from gmscreen.rules.core.watches import Chance, chance_in
from gmscreen.text import listing

MOST_AT_ONCE = 100
_SEVERAL = re.compile(r"([0-9]{1,9}) +(\D.*)")


def _is_dice(content: Content, what: str) -> bool:
    german = re.match("[wW][0-9]", what) and looks_like_dice(f"1{what}")
    share = re.fullmatch(r"([0-9]{1,4})/([0-9]{1,4})", what)
    is_chance = re.fullmatch(r"[0-9]+%", what) or (share and 0 < int(share[1]) <= int(share[2]))
    return bool(german or looks_like_dice(what)) and not (is_chance or content[Table].exact(what))


def table_meant(content: Content, what: str) -> tuple[int, Table] | None:
    """How many draws from which table, or None if `roll` takes it for something else."""
    index, tiers = content[Table], content[Table].ranked(what)
    if (index.exact(what) and what.lower() not in SIDES) or what.lower() in index.cards:
        return 1, find_table(content, what)
    if _is_dice(content, what) or what.lower() in SIDES or chance_in(what):
        return None
    if "," in what and not tiers[1]:
        return None
    if (several := _SEVERAL.fullmatch(what)) and not tiers[1]:
        if several[2].lower() in SIDES:
            raise BadValue(f"One of the {several[2]} is picked at a time: roll {several[2]}.")
        if not 1 <= int(several[1]) <= MOST_AT_ONCE:
            raise BadValue(f"Draw from 1 to {MOST_AT_ONCE} at once, not {several[1]}.")
        return int(several[1]), find_table(content, several[2])
    if re.match(r"[-(\d]|[dD]($|[^a-zA-Z])", what) and not any(tiers[: -1 if what[1:] else 1]):
        parse(what)  # It was meant as dice, and this says what is wrong with them.
    return 1, find_table(content, what)


def roll(play: Play, call: Call) -> None:
    what = call.word("what") or next(iter(listed_tables(play)), "")
    if not what:
        raise Refusal("roll needs dice or a table, such as 2d6.")
    if meant := table_meant(play.content, what):
        _draw(play, call, *meant)
    elif call.fields.keys() & {option.name for option in call.verb.options}:
        raise Refusal(f"where=, when= and add= are for a table, which {what} is not.")
    elif _is_dice(play.content, what):
        throw = play.dice.throw(play.dice.modified(Pool(what, label="Roll")))
        if play.dice.left.faces and not call.nested and call.given.faces:
            raise Refusal(f"{what} has no die left for the face {play.dice.left.faces[0]}.")
        play.result(throw.total)
        play.tell("Roll {}: {}.", what, throw.working)
    elif chance := chance_in(what):
        _yes_or_no(play, chance)
    else:
        _pick(play, what)


def _draw(play: Play, call: Call, times: int, table: Table) -> None:
    game = play.game
    here = Circumstances.of(game, call.fields.get("where", ""), _hour(call.fields.get("when", "")))
    if not (call.nested or here.rows_of(table)):
        places = listing(dict.fromkeys(it for row in table.rows for it in row.where), "or", most=6)
        hours = listing(dict.fromkeys(it for row in table.rows for it in row.when), "or", most=6)
        say = [f"{name}={them}" for name, them in (("where", places), ("when", hours)) if them]
        raise Refusal(f"No row of {table.name} is for here and now. Add {'; '.join(say)}.")
    if table.id.startswith(NAMES) and not call.nested:
        game.write(NameSetting(table=table.id, scene=game.scene.id if game.scene else ""))
    for _ in range(times):
        roll_table(play, table, here, add=adding(call), apart=times > 1)


def _hour(typed: str) -> int | None:
    """For a part of the day, its middle."""
    if not typed or (hour := hour_in(typed.lower())) is not None:
        return hour if typed else None
    try:
        start, lasts = read_hours(typed)
    except ValueError as error:
        raise BadValue(f"when={error}.") from None
    return start + lasts // 2


def adding(call: Call) -> bool | None:
    return switch("add", call.fields["add"]) if "add" in call.fields else None


def _yes_or_no(play: Play, chance: Chance) -> None:
    play.result(rolled := chance.roll(play, str(chance)))
    play.game.event = "Yes." if rolled <= chance.most else "No."
    play.say("{} [{}]: {}", str(chance), rolled, play.game.event)


def _pick(play: Play, what: str) -> None:
    """One of a side who is on their feet, if any is, or one of a list."""
    game = play.game
    if what.lower() in SIDES:
        present = [who for who in find(game, what) if who.present]
        choices = [who.name for who in present if who.status == "up"] or [w.name for w in present]
    else:
        choices = list(filter(None, map(str.strip, what.split(","))))
        people = list(filter(None, (named(game, each) for each in choices)))
        choices = [who.name for who in people] if len(people) == len(choices) else choices
    if not choices:
        raise Refusal(f"There is nobody and nothing in {what} to pick.")
    at = pick_one(play, len(choices), f"One of {listing(choices, 'or', most=6)}")
    play.result(at + 1)
    game.event = f"Picked: {choices[at]}"
    play.say("One of {} [{}]: {}.", len(choices), at + 1, choices[at])


def table_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    index = board.content[Table]
    if typed:
        found = [card for tier in tables_like(board.content, typed) for card in tier]
    else:
        found = [index.cards[id] for id in listed_tables(board)]
    for card in found:
        yield Choice(card.name, index[card.id].notes if card.id.startswith(QUICK) else card.group)


def _roll_choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    """With nothing typed, the quick answers come first, as the tables have their pane."""
    index, party = board.content[Table], starting(typed, [Choice("party", "Who gets hit")])
    if several := _SEVERAL.fullmatch(typed):
        found = table_choices(board, call, several[2])
        return (Choice(f"{several[1]} {name}", about) for name, about in found)
    if typed:
        return chain(table_choices(board, call, typed), party)
    quick = (index[id] for id in index.cards if id.startswith(QUICK) and not id.startswith(NAMES))
    answers = (Choice(each.name, each.notes) for each in quick)
    return chain(party, answers, table_choices(board, call, typed))


def _is_quiet(board: Board, call: Call) -> bool:
    return not _is_dice(board.content, call.word("what"))


WHERE = Option("where", "the place, for rows that depend on it")
ADD = Option(
    "add", "yes brings in whoever a result names; no does not offer to", among("yes", "no")
)
_WITH_A_BAND = r"^[A-Za-z]{3,} [0-9]+-[0-9]+$"  # such as `forest 5-10`, which is no sum
VERBS = (
    Verb(
        "roll",
        "Roll dice, a table or a chance, or pick one; with none of these, the selected table",
        roll,
        (Param("what", Takes.DICE, True, "table", _roll_choices, runs_on=_WITH_A_BAND),),
        (WHERE, Option("when", "the hour, likewise", among(*PARTS_OF_THE_DAY)), ADD),
        rolls=True,
        key="r",
        quiet=_is_quiet,
        example="roll 2d6+1",
    ),
)
