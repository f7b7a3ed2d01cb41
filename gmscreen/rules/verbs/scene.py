"""The scene around the fight: rolls, encounters, clocks, notes, house rules and handouts."""

import re
from collections.abc import Iterable

from gmscreen.content.reference import Encounter, Handout
from gmscreen.content.tables import Table
from gmscreen.dice.check import Pool
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import Refusal
from gmscreen.game.game import Clock
from gmscreen.rules.core.clocks import announce, move_clock, set_clock
from gmscreen.rules.core.draws import draw
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.sheet import checked_name
from gmscreen.rules.core.verb import (
    Call,
    Choice,
    Option,
    Param,
    Takes,
    Verb,
    from_shelf,
    pick,
    starting,
    switch,
)
from gmscreen.text import listing

DEMO = "demo"  # the encounter that each shipped pack opens with
NOTES_KEPT = 3
LATEST = "last"  # `handout last` shows the last result from a table


def listed_tables(board: Board) -> list[str]:
    """The ids in the events pane: the scene's own table first."""
    shelf, scene = board.content[Table], board.game.scene
    own = shelf.exact(scene.table) if scene and scene.table else None
    listed = [id for id, card in shelf.cards.items() if card.listed]
    return list(dict.fromkeys([own.id, *listed] if own else listed))


def next_encounter(board: Board) -> str | None:
    """The id of the scene that follows this one in its adventure."""
    scene = board.game.scene
    if scene is None or not scene.adventure:
        return None
    cards = board.content[Encounter].cards.values()
    run = [card.id for card in cards if card.group == scene.adventure]
    return next(iter(run[run.index(scene.id) + 1 :]), None) if scene.id in run else None


def _is_dice(board: Board, what: str) -> bool:
    return looks_like_dice(what) and not board.content[Table].exact(what)


def roll(play: Play, call: Call) -> None:
    shelf = play.content[Table]
    what = call.word("what") or next(iter(listed_tables(play)), "")
    if not what:
        raise Refusal("roll needs dice or a table, such as 2d6.")
    if _is_dice(play, what):
        throw = play.dice.throw(play.dice.modified(Pool(what, label="Roll")))
        if play.dice.left.faces and play.entry.verb == "roll" and call.given.faces:
            raise Refusal(f"{what} has no die left for the face {play.dice.left.faces[0]}.")
        play.result(throw.total)
        play.tell(f"Roll {what}: {throw.working}.")
        return
    if re.match(r"[-(\d]|[dD]($|[^a-zA-Z])", what) and not any(
        shelf.ranked(what)[: -1 if what[1:] else 1]
    ):
        parse(what)  # It was meant as dice, and this says what is wrong with them.
    table = shelf.find(what)
    throw, text, do = draw(play, table)
    play.result(throw.total)
    play.game.event = text
    play.say(f"{table.name} {throw.working}: {text}")
    play.offer(do)


def open_encounter(play: Play, call: Call) -> None:
    name = call.word("encounter") or next_encounter(play)
    if not name:
        raise Refusal("open needs a scene's name. Type part of it, or of its adventure.")
    shelf = play.content[Encounter]
    tiers = shelf.ranked(name)
    one_adventure = not any(tiers[:-1]) and len({card.group for card in tiers[-1]}) == 1
    scene = shelf[tiers[-1][0].id] if one_adventure else shelf.find(name)
    game = play.game
    play.say(f"Scene: {scene.name}.")
    if game.scene and game.scene.adventure and game.scene.adventure == scene.adventure:
        _strike_the_set(play)
    game.scene = Encounter.model_validate(scene.model_dump(include=set(Encounter.model_fields)))
    game.scene.do, game.event = [], ""
    last_id, clocks = game.last_id, {each.name for each in game.clocks}
    for line in scene.do:
        play.run(line)
    for each in game.clocks:
        each.scenery = each.name not in clocks
    game.extras = [id for id, who in game.combatants.items() if id > last_id and not who.friendly]


def _strike_the_set(play: Play) -> None:
    """The last scene's own clocks and extras stay behind, but not foes in mid-fight."""
    game = play.game
    for each in [each for each in game.clocks if each.scenery]:
        game.clocks.remove(each)
        announce(play, each, f"{each.name} is stopped.")
    for who in filter(None, map(game.get, game.extras)):
        if who.side == "neutral" or (who.side == "foe" and not game.round):
            play.run(f'remove "{who.name}"')


def _clock(play: Play, name: str) -> Clock:
    if not play.game.clocks:
        raise Refusal("No clock is running. Start one with clock NAME ROUNDS.")
    clocks = {each.name: each for each in play.game.clocks}
    return clocks[pick(name, clocks, "clock")]


def clock(play: Play, call: Call) -> None:
    name, rounds = checked_name(call.word("name")), call.word("rounds")
    if "end" in call.flags:
        play.game.clocks.remove(found := _clock(play, name))
        announce(play, found, f"{found.name} is stopped.")
    elif rounds:
        count = play.dice.amount(rounds, "Rounds").total
        if count < 1:
            raise Refusal("A clock needs at least 1 round. To stop one: clock NAME end.")
        set_clock(play, name, count, public="public" in call.flags)
    elif "public" in call.flags:
        found = _clock(play, name)
        set_clock(play, found.name, found.rounds, public=True)
    else:
        raise Refusal(f"For how many rounds? Such as: clock {name} 3.")


def tick(play: Play, call: Call) -> None:
    move_clock(play, _clock(play, call.word("name")), call.number("by", -1))


def note(play: Play, call: Call) -> None:
    play.game.notes = [*play.game.notes, call.word("text")][-NOTES_KEPT:]
    play.say(call.word("text"))


def house_rule(play: Play, call: Call) -> None:
    known = play.system.house_rules
    if not known:
        raise Refusal(f"{play.system.title} has no house rules.")
    if not call.fields:
        raise Refusal(f"rule takes NAME=on or NAME=off. There are {listing(known)}.")
    for name, value in call.fields.items():
        play.game.house_rules[name] = on = switch(name, value)
        play.tell(f"House rule {name} is {'on' if on else 'off'}: {known[name].does}.")


def handout(play: Play, call: Call) -> None:
    game, text = play.game, call.word("text")
    if not text:
        if game.handout is None:
            raise Refusal(
                "No handout is showing. Name one, type any words, or last for a table's result."
            )
        game.handout = None
        play.say("The handout is put away.")
        return
    if play.secret:
        raise Refusal("A handout is for the players, so it cannot be secret. Leave out the ~.")
    known = play.content[Handout].get(text)
    words = game.event if text.lower() == LATEST and game.event else text
    game.handout = Handout(
        name=known.name if known else "Handout", notes=known.notes if known else words
    )
    play.tell(f"{game.handout.name}: {game.handout.notes}")


def freeze(play: Play, _: Call) -> None:
    play.game.frozen = not play.game.frozen
    play.say(f"The players' screen is {'frozen' if play.game.frozen else 'live again'}.")


def _clock_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(each.name, str(each.rounds)) for each in board.game.clocks))


def _scene_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    """With nothing typed, only the first scene of each adventure."""
    seen: set[str] = set()
    for card in board.content[Encounter].matches(typed):
        if typed or (card.group not in seen and card.id != DEMO):
            yield Choice(card.name, card.group)
        seen |= {card.group} - {""}


def _table_line(board: Board, id: str) -> str:
    return board.content[Table].cards[id].group


_CLOCK = Param("name", Takes.PHRASE, choices=_clock_choices)
RULE = Verb("rule", "Switch a house rule, kept with the game", house_rule)
VERBS = (
    Verb(
        "roll",
        "Roll dice or a table; with neither, the selected table",
        roll,
        (Param("what", Takes.DICE, True, "table", from_shelf(Table, _table_line)),),
        rolls=True,
        key="r",
        footer="always",
        quiet=lambda board, call: not _is_dice(board, call.word("what")),
        example="roll 2d6+1",
    ),
    Verb(
        "open",
        "Bring in a prepared scene; the key offers the next",
        open_encounter,
        (Param("encounter", Takes.PHRASE, True, "encounter", _scene_choices, menu=True),),
        key="o",
        footer="calm",
    ),
    Verb(
        "clock",
        "Start a countdown that ticks as each round ends",
        clock,
        (_CLOCK, Param("rounds", Takes.AMOUNT, optional=True)),
        flags=(Option("public", "the players see it"), Option("end", "stop it")),
        rolls=True,
        key="K",
        quiet=lambda _, call: "public" not in call.flags,
        example="clock Bomb 3",
    ),
    Verb(
        "tick",
        "Move a clock by hand; down by one unless told",
        tick,
        (_CLOCK, Param("by", Takes.SIGNED, optional=True)),
        example="tick Bomb +2",
    ),
    Verb("note", "Write a line in the GM's log", note, (Param("text", Takes.TEXT),), key="N"),
    Verb(
        "handout",
        "Show the players a handout, any words, or the last result; alone, put it away",
        handout,
        (Param("text", Takes.TEXT, optional=True, choices=from_shelf(Handout)),),
        key="H",
        example="handout last",
    ),
    Verb("freeze", "Freeze the players' screen, or let it go", freeze, key="f", instant=True),
)
