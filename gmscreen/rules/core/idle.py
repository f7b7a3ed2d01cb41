"""Who has nothing to do on their turn, and so who is really next."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gmscreen.content.reference import Condition
from gmscreen.game.combatant import Combatant, Edge, Effect
from gmscreen.game.game import Game, Mask
from gmscreen.rules.core.contract import REROLL, Board

Moments = Counter[tuple[Edge | None, int | None]]  # how often each edge of each turn has passed


def disabling(board: Board, who: Combatant) -> list[Effect]:
    """The effects that keep them from acting."""
    if not who.effects:
        return []
    known = board.content[Condition]
    return [each for each in who.effects if (it := known.get(each.name)) and it.helpless]


def is_idle(board: Board, who: Combatant, passed: Moments | None = None) -> bool:
    """Now, or once some moments have passed. A neutral is a bystander until it attacks."""
    if board.system.turns.must_roll(board, who):
        return False
    if who.status != "up" or (who.side == "neutral" and who.kind != "pc" and who.target is None):
        return True
    for effect in disabling(board, who):
        unseen = who.kind == "pc" and not board.system.public.tracks  # Passing over would tell.
        if not (unseen or (passed and _lapses(effect, passed))):
            return True
    riders = board.game.riders(who)
    return bool(riders) and any(each.present for each in riders)


def _lapses(effect: Effect, passed: Moments) -> bool:
    return passed[effect.edge, effect.anchor] - effect.fresh >= (effect.rounds or 1)


def longest_waiting(game: Game, order: Sequence[Combatant]) -> list[Combatant]:
    """For the spotlight. It finds the hidden only when nobody else can have it."""
    last = {id: at for at, id in enumerate(game.acted)}
    seen = [who for who in order if not who.hidden]
    people = seen if any(who.takes_turns for who in seen) else order
    return sorted(people, key=lambda who: (who.id == game.turn, last.get(who.id, -1)))


def next_up(
    board: Board, order: Sequence[Combatant], masks: Mapping[int, Mask] | None = None
) -> Combatant | None:
    """Whom `next` would stop at, if that can be known. Someone masked is as they were."""
    game, seen = board.game, masks or {}
    shown = {who.id for who in order}
    passed: Moments = Counter([("end", game.turn)])

    def able(who: Combatant) -> bool:
        return seen.get(who.id, who).takes_turns

    def idle(who: Combatant) -> bool:
        return seen[who.id].idle if who.id in seen else is_idle(board, who, passed)

    def first_of(people: Sequence[Combatant], done: Sequence[int]) -> Combatant | None:
        skip = any(able(who) and not idle(who) for who in order)
        for who in people:
            passed["start", who.id] += 1
            if who.id in shown and able(who) and not (skip and (who.id in done or idle(who))):
                return who
            passed["end", who.id] += 1
        return None

    if not game.round:
        return None
    if board.system.turns.spotlight:
        order = longest_waiting(game, order)
        return first_of(order, game.joined_in)
    resuming, acted = [game.combatants[id] for id in reversed(game.interrupted)], set(game.acted)
    passed.subtract(("start", who.id) for who in resuming)  # Theirs have started already.
    found = first_of([*resuming, *(who for who in order if who.id not in acted)], game.joined_in)
    if found or board.house_rule(REROLL):
        return found
    passed["round", None] += 1
    return first_of(order, ())
