"""What a page asks of one roll: what is spent on it, its total, and what a total cannot tell."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import cast

from gmscreen.dice.check import Score
from gmscreen.dice.faces import Faces
from gmscreen.dice.roller import Called
from gmscreen.errors import Refusal
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.core.acts import Actor, Blank, Pick, as_field, number, one, total
from gmscreen.rules.core.amounts import has_dice, shown
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.own_game.blocks import GameBlock, Procedure
from gmscreen.rules.own_game.fallback import or_else
from gmscreen.rules.own_game.phones.known import own_scope, reads_a_secret
from gmscreen.rules.own_game.roll_blocks import CheckBlock, Costs
from gmscreen.rules.own_game.rolls import called
from gmscreen.rules.own_game.rolls.asking import CLOCK
from gmscreen.rules.own_game.rolls.checks import Asked, words_given
from gmscreen.rules.own_game.rolls.hands import Hand, kept_odds, likeliest_first
from gmscreen.rules.own_game.rolls.outcomes import PLAIN
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.this_turn import ThisTurn, is_their_turn
from gmscreen.rules.own_game.tracks.costs import can_pay
from gmscreen.rules.own_game.usage import names_under, steps_under
from gmscreen.text import listing, titled, words

TOTAL = "Your total"
MOST_BOUGHT = 10  # of an option
Words = tuple[str, ...]


def _has(scope: GameScope, name: str) -> int | None:
    """None if it cannot run out, as far as they know. Actions count only in their turn."""
    game, who, board = scope.game, scope.who, scope.board
    assert board
    if (value := game.sheet.get(name)) and (value.secret or name not in who.tracks):
        return None
    if value and value.refill == "turn" and value.track != "up":
        has_begun = who.read(ThisTurn).moment == (board.game.fights, board.game.round)
        if not (is_their_turn(board.game, who) and (has_begun or who.id == board.game.turn)):
            return None
    return 0 if name in game.shared else can_pay(game, board, who, name)


def so_many(game: GameBlock, name: str, amount: str) -> str:
    title = game.titles.get(name) or titled(name)
    is_one = amount == "1" and not title.endswith(("ss", "us", "is", "os"))
    return f"{amount}\xa0{title.removesuffix('s') if is_one else title}"


@or_else(cast(str | None, None))
def price(scope: GameScope, costs: Costs, besides: Costs | None = None) -> str | None:
    """In words. None if they cannot pay that as well, or if it is the table's to spend."""
    game, said = scope.game, []
    for name, text in costs.items():
        pool, has = scope.pool(text), _has(scope, name)
        if has is not None and has < pool.bonus + scope.pool((besides or {}).get(name, "0")).bonus:
            return None
        if shown(pool) != "0" and not reads_a_secret(game, name, text):
            said.append(so_many(game, name, shown(pool)))
    return f"costs {listing(said)}" if said else ""


def as_flag(call: SavedCall, name: str) -> None:
    call.flags += filter(None, [name])


def bought(game: GameBlock, actor: Actor, verb: Verb, block: object, base: Costs) -> list[Blank]:
    """The flags and options that the block reads, if they cost something that can be paid."""
    found: list[Blank] = []
    takes = {it.name for it in (*verb.flags, *verb.options)}
    for name, word in (*game.flags.items(), *game.options.items()):
        if not (word.spends and name in takes and name in names_under(block)):
            continue
        scope, label = own_scope(game, actor), titled(name)
        scope = scope.plus(words_given(scope, Asked()))
        tries = range(1, (MOST_BOUGHT if name in game.options else 1) + 1)
        prices = (price(scope.plus({name: n}), word.spends, base) for n in tries)
        if not (paid := [*takewhile(lambda it: it is not None, prices)]):
            continue
        cost = f"{paid[0]}{' each' if paid[1:2] not in ([], paid[:1]) else ''}"
        is_told = set(words(cost)[1:]) <= set(words(word.about))
        hint = "; ".join(filter(None, (word.about, "" if is_told else cost)))
        if name in game.options:
            [blank] = number(f"with {name}", label, as_field(name), len(paid))
        else:
            blank = Blank(f"with {name}", label, "switch", partial(_turn_on, name), optional=True)
        found.append(blank._replace(hint=hint))
    return found


def _turn_on(name: str, call: SavedCall, _: object) -> None:
    as_flag(call, name)


def clock(actor: Actor, verb: Verb, block: object) -> list[Blank]:
    """Among those that the players see, if a step ticks the one that is named."""
    running = (it for it in actor.board.game.clocks if it.rounds)
    picks = [Pick(it.name, it.name, f"{it.filled}/{it.size}" if it.size else "") for it in running]
    if not (picks and CLOCK in verb.options and any("" in it.tick for it in steps_under(block))):
        return []
    return [one("clock", "Clock", as_field(CLOCK.name), picks, "for")._replace(optional=True)]


def _calls(hand: Hand) -> tuple[list[Words], bool]:
    """What tells apart the outcomes of one total, pass or fail; and if a roll can be none."""
    by_total = defaultdict[int, list[tuple[Score, int]]](list)
    for score, ways in likeliest_first(hand.pools[0]).items():
        by_total[score.total].append((score, ways))
    bars = {min(by_total), max(by_total) + 1, hand.vs or 0} if by_total else ()
    rest = [Score(0, 0, faces=Faces())] * len(hand.pools[1:])
    hands = [replace(hand, vs=vs) for vs in bars]
    groups = [called.readings_of(it, same, rest) for it in hands for same in by_total.values()]
    found: dict[Words, None] = {}
    for group in groups:
        alike = set.intersection(*({*it.words} for it in group)) | {*PLAIN}
        own = {(*(word for word in it.words if word not in alike),): None for it in group}
        spoken = {it: None for it in own if not called.SPOKEN_OF.isdisjoint(it)}
        found |= spoken if len(own) - len(spoken) == 1 else own
    calls = sorted(filter(None, found), key=lambda it: (not called.SPOKEN_OF.isdisjoint(it), it))
    every = (it.words for group in groups for it in group)
    return calls, any(not any({*call} <= {*own} for call in calls) for own in every)


def _say(verb: Verb, who: int, call: SavedCall, said: Words) -> None:
    """With the total; and where the command can say it too, so that the GM may mend the line."""
    call.given.totals[-1] = call.given.totals[-1]._replace(said=said)
    is_alone = call.people.get("who") == [who] and not call.people.get("target", [])[1:]
    if is_alone and any(it.name == called.CALLED and it.choices for it in verb.options):
        call.fields[called.CALLED] = ",".join(said)


def _how_it_fell(hand: Hand, box: Blank, say: Callable[[SavedCall, Words], None]) -> list[Blank]:
    pool = hand.pools[0]
    key = "calls", hand.rule, pool.dice
    calls, may_be_none = kept_odds(key, lambda: _calls(hand)) if pool.reads else ([], False)
    unspoken = (word for it in calls if called.SPOKEN_OF.isdisjoint(it) for word in it)
    none = (called.NONE_OF, *dict.fromkeys(unspoken))
    dice = {word for name in hand.named for word in words(name)}
    picks = [Pick(it, f"{'with ' * ({*it} <= dice)}{titled(' '.join(it))}") for it in calls]
    if may_be_none and len(picks) == 1:

        def plainly(call: SavedCall, value: int) -> None:
            box.put(call, value)
            if none[1:]:
                say(call, none)

        switch = Blank("called", picks[0].label, "switch", lambda call, _: say(call, calls[0]))
        return [box._replace(put=plainly), switch._replace(optional=True)]
    picks += [Pick(none, "none of these")] if may_be_none else []
    return [box, *([Blank("called", "It came up", "called", say, picks)] if calls else [])]


def roll(
    actor: Actor,
    verb: Verb,
    hand_with: Callable[[Collection[str]], Hand],
    label: str = TOTAL,
    before: Sequence[Blank] = (),
    *,
    is_known: bool = True,
) -> list[Blank]:
    """`hand_with` takes flags. Where a bonus is a secret, gmscreen rolls."""
    flags = [it.name.removeprefix("with ") for it in before if it.kind == "switch"]
    try:
        hand = hand_with(())
        hands = [hand, hand_with(flags)] if flags else [hand]
    except Refusal:  # The command itself will say why.
        return [*before, total(label)]
    is_secret = reads_a_secret(hand.scope.game, hand.rule.roll, *hand.rule.dice.values())
    if is_secret or not any(has_dice(it.pools[0]) for it in hands):
        return [*before]
    box = total(label, shown(hand.pools[0])) if is_known else total(label)
    asked = (_how_it_fell(it, box, partial(_say, verb, actor.who.id)) for it in hands)
    return [*before, *next((it for it in asked if it[1:]), [box])]


def extras(game: GameBlock, actor: Actor, verb: Verb, rule: CheckBlock | Procedure) -> list[Blank]:
    return [*clock(actor, verb, rule), *bought(game, actor, verb, rule, rule.spends)]


def as_damage(dice: str, bonus: int, call: SavedCall, value: int) -> None:
    call.given.totals.append(Called(value, of=(dice, bonus)))
