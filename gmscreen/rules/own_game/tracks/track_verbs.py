"""The verbs that move a game's tracks and shared values: spend, gain, lose and rest."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from gmscreen.content.parts import parts_of
from gmscreen.content.usage import Period
from gmscreen.dice.notation import looks_like_dice
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core import harm
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.items import alike
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.requests import NO_BLOW
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, pick, starting
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.tracks import shared
from gmscreen.rules.own_game.tracks.costs import pay
from gmscreen.rules.own_game.tracks.wounds import refill
from gmscreen.rules.verbs import items
from gmscreen.rules.verbs.common import SELECTED, SPEND
from gmscreen.rules.verbs.counters import given_back
from gmscreen.rules.verbs.time import rest_verb
from gmscreen.text import HOUR, field_name, length, listing


def _recover(game: GameBlock, period: Period, play: Play, who: Combatant, _hours: int) -> bool:
    refill(game, play, who, period)
    if who.status != "up":
        play.warn("{:need} healing first.", who)
    return True


def _rest_verb(game: GameBlock) -> Verb:
    """A rest is a long one, unless the game has short ones too and the GM says so."""
    refilled = [game.titles[name] for name in game.tracks if game.sheet[name].refill]
    span = "an hour" if game.rests.long == HOUR else length(game.rests.long)
    does = f"Rest for {span} unless told, and refill {listing([*refilled, 'every counter'])}"
    long = rest_verb(does, partial(_recover, game, "rest"), long=game.rests.long)
    short = rest_verb(does, partial(_recover, game, "short"), short=game.rests.short_)
    marks = (getattr(it, key, None) for _, it in parts_of(game) for key in ("refill", "at"))
    if "short_" not in game.rests.model_fields_set and not any(
        it == "short" or "short-rest" in (it or ()) for it in marks
    ):
        return long

    def rule(play: Play, call: Call) -> None:
        verb = short if "short" in call.flags else long
        assert verb.rule
        verb.rule(play, call)

    return replace(long, flags=short.flags, rule=rule)


def _named(game: GameBlock, play: Play, call: Call, tracks: list[str], what: str) -> str:
    typed = field_name(call.word("what"))
    name = pick(
        play.system.sheet.aliases.get(typed, typed), [*tracks, *game.shared], what, in_play=True
    )
    if name in game.shared:
        call.people.pop("who", None)
    return name


def _spend(game: GameBlock, play: Play, call: Call) -> None:
    name = _named(game, play, call, game.tracks[1:], "track or counter")
    amount = given_back(play) or call.number("n", 1)
    if name in game.shared and amount < 0:
        shared.move(game, play, name, -amount)
    elif name in game.shared:
        pay(game, play, NOBODY, name, amount)
    for who in call.who():
        harm.track_of(who, name)
        if amount < 0:
            harm.heal(play, who, -amount, name)
        else:
            pay(game, play, who, name, amount)


def _move(game: GameBlock, sign: int, play: Play, call: Call) -> None:
    """The number goes up or down, whichever way the track runs."""
    name = _named(game, play, call, game.tracks, "track")
    amount = play.dice.amount(call.word("n") or "1", name).total
    if name in game.shared:
        shared.move(game, play, name, sign * amount)
    for who in call.who():
        if play.by_members(who) and name != game.tracks[0]:
            raise Refusal(f"{who.name} are counted by the member. Set one apart with split.")
        if (game.sheet[name].track == "up") == (sign > 0):
            harm.hurt(play, who, amount, track=name, tags=NO_BLOW)
        else:
            harm.heal(play, who, amount, name)


def _lose(game: GameBlock, play: Play, call: Call) -> None:
    """An item that they hold comes before a track of that name."""
    typed = call.word("item").replace('"', "").split()
    amounts = [each for each in typed if looks_like_dice(each)]
    what = field_name(" ".join(each for each in typed if each not in amounts))
    is_a_track = play.system.sheet.aliases.get(what, what) in (*game.tracks, *game.shared)
    if not is_a_track or amounts[1:] or any(alike(who, what) for who in call.who()):
        items.lose(play, call)
    else:
        _move(game, -1, play, replace(call, words={"what": what, "n": "".join(amounts)}))


def _tracks_and_items(game: GameBlock, board: Board, call: Call, typed: str) -> list[Choice]:
    held = items.LOSE.params[1].choices
    return [*(held(board, call, typed) if held else ()), *_choices(game, board, call, typed)]


def _choices(game: GameBlock, board: Board, call: Call, typed: str) -> Iterable[Choice]:
    own = {name: str(it) for who in call.who()[:1] for name, it in who.tracks.items()}
    own = {name: own[name] for name in game.tracks[1:] if name in own and name not in game.vital}
    own |= {name: f"{shared.value_now(game, board, name)}, shared" for name in game.shared}
    return starting(typed, (Choice(*each) for each in own.items()))


def verbs_of(game: GameBlock) -> list[Verb]:
    rest = replace(_rest_verb(game), rolls=True)
    what = Param("what", Takes.PHRASE, choices=partial(_choices, game), menu=True)
    params = replace(SELECTED, unless=(*game.shared,)), what, Param("n", Takes.AMOUNT, True)
    does = "Spend from a track; -1 gives one back"
    spend = replace(SPEND, does=does, rule=partial(_spend, game), params=params)
    gain = Verb("gain", "Raise a track's number", partial(_move, game, 1), params, rolls=True)
    item = replace(items.LOSE.params[1], choices=partial(_tracks_and_items, game))
    does = f"Lower a track's number. Or: {items.LOSE.does}"
    lose = replace(items.LOSE, does=does, rule=partial(_lose, game), params=(params[0], item))
    moves = [lose] if gain.name in game.checks else [gain, lose]
    return [rest, spend, *moves] if game.tracks[1:] or game.shared else [rest]
