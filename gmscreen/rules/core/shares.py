"""A group with several targets shares its members between them."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import TypeVar

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.game.engagement import shared_out, shares_now
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.requests import AttackRequest

R = TypeVar("R", bound=AttackRequest)


def _is_shared(board: Board, who: Combatant, weapon: Attack) -> bool:
    return board.by_members(who) and not weapon.area


def within_reach(play: Play, request: R) -> R:
    """Each target takes a member."""
    who, most = request.who, max(1, request.who.count)
    if not (request.targets[most:] and _is_shared(play, who, request.weapon)):
        return request
    play.warn("With {} standing, {:has} nobody for {}.", most, who, request.targets[most:])
    return request.but(targets=request.targets[:most])


def in_shares(board: Board, request: R) -> Sequence[R]:
    """A request for each target, unless the system has each member roll."""
    who, targets = request.who, request.targets
    if board.system.combat.by_member or not _is_shared(board, who, request.weapon):
        return (request,)
    pairs = zip(targets, shared_out(who.count, len(targets)), strict=True)
    return [request.but(targets=(target,), share=many) for target, many in pairs]


def going_round(board: Board, request: AttackRequest, rolls: int) -> Iterator[Combatant]:
    """The target of each roll. All of one member's go to the same."""
    targets = request.targets
    members = request.many if board.by_members(request.who) else 0
    return islice(
        cycle(islice(cycle(targets), max(members, len(targets)))), max(rolls, len(targets))
    )


def facing(board: Board, who: Combatant, target: Combatant | None) -> Combatant:
    """For showing numbers: a group as if it were only its share that is on the target."""
    many = target and board.by_members(who) and shares_now(board.game, who).get(target.id)
    return who.model_copy(update={"count": many}) if many and many < who.count else who
