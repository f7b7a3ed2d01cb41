"""What something `spends`: from a track, a shared value, or the actions of a turn."""

from collections.abc import Iterable

from gmscreen.errors import Barred
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import REACTION
from gmscreen.rules.core import counters, harm
from gmscreen.rules.core.amounts import amount_of
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.requests import NO_BLOW, Harm
from gmscreen.rules.core.verb import LARGEST
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.roll_blocks import Costs
from gmscreen.rules.own_game.rolls.checks import Asked, words_given
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.this_turn import ThisTurn, attacks_made, is_their_turn
from gmscreen.rules.own_game.tracks import shared
from gmscreen.rules.own_game.tracks.wounds import refill


def can_pay(game: GameBlock, board: Board, who: Combatant, name: str) -> int:
    """The most that they could spend. A track that fills takes any amount while it has room."""
    if name in game.shared:
        return shared.value_now(game, board, name)
    if name == REACTION and name not in game.sheet:
        return int(not who.spent.get(name))
    value, track = game.sheet.get(name), who.tracks.get(name)
    if not (value and track and value.track == "up"):
        return who.held(name)
    return LARGEST if value.room_in(track) or name in game.overflows else 0


def can_afford(scope: GameScope, costs: Costs) -> bool:
    assert scope.board
    held = (can_pay(scope.game, scope.board, scope.who, name) for name in costs)
    return all(has >= scope.pool(it).bonus for has, it in zip(held, costs.values(), strict=True))


def pay(game: GameBlock, play: Play, who: Combatant, name: str, cost: int) -> None:
    """On a track that fills, it is marked."""
    if name in game.shared:
        if (has := shared.value_now(game, play, name)) < cost:
            title = shared.title_of(game, name)
            why = f"{title} is {has}, and that takes {cost}. To override: gain {name} {cost - has}."
            raise Barred(why, f"There is too little {title}.")
        shared.move(game, play, name, -cost)
    elif name not in game.sheet:
        counters.spend(play, who, name, cost)
    elif game.sheet[name].track == "up":
        harm.hurt(play, who, cost, track=name, tags=NO_BLOW)
    else:
        harm.spend_points(play, who, name, cost)
        if who.status != "out" and name in game.limits:
            harm.update_status(play, who)
        if not who.held(name) and name in game.limits:
            harm.after_harm(play, who, Harm(cost, name), {name: {"lost": cost, "limit": 1}})


def count_attacks(game: GameBlock, play: Play, who: Combatant, more: int = 0) -> None:
    """Whoever acts before their own turn has come gets its actions now."""
    moment = play.game.fights, play.game.round
    if who.id != play.game.turn and who.read(ThisTurn).moment != moment:
        refill(game, play, who, "turn")
    who.write(ThisTurn(moment=moment, attacks=attacks_made(play.game, who) + more))


def pay_all(play: Play, scope: GameScope, asked: Asked, *own: Costs) -> None:
    """Those, and the costs of the flags and options that were typed."""
    game = scope.game
    typed = [game.flags[it] for it in dict.fromkeys(asked.flags) if it in game.flags]
    typed += [game.options[it] for it, value in asked.options.items() if value]
    if costs := [it for it in (*own, *(each.spends for each in typed)) if it]:
        _pay_each(play, scope.plus({**words_given(scope, asked), **scope.given}), costs)


def _pay_each(play: Play, scope: GameScope, costs: Iterable[Costs]) -> None:
    game, who = scope.game, scope.who
    for name, text in (each for own in costs for each in own.items() if not play.stand_ins):
        cost, value = amount_of(play, scope, text, "Cost"), game.sheet.get(name)
        if value and value.refill == "turn" and value.track != "up" and name in who.tracks:
            if play.depth or not is_their_turn(play.game, who):
                continue
            count_attacks(game, play, who)
            if (has := who.held(name)) < cost:
                play.warn("{:is} short of {}: {} left, not {}.", who, game.titles[name], has, cost)
                cost = has
            if cost and not game.limits.get(name):  # The row shows it, and the log is spared.
                play.dice.notes.append(f"It takes {cost} of {has} {game.titles[name]}.")
                who.tracks[name].now, cost = has - cost, 0
        is_theirs = not value or name in who.tracks or value.is_for(who)
        if cost and is_theirs and not (value and value.track == "up" and play.by_members(who)):
            pay(game, play, who, name, cost)
