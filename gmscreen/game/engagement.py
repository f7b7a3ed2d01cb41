"""Who is on whom. A melee attack ties the attacker to the target, and a group can have several."""

from collections.abc import Sequence

from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game
from gmscreen.game.state import State


class Shares(State):
    """Whom a group last shared its members between, if there were several."""

    targets: list[int] = []
    engaged: list[int] = []  # those of them that it is in melee with


def shares_of(who: Combatant) -> Shares | None:
    """They are forgotten with its target, as a fight ends."""
    return who.read(Shares) if Shares.__name__ in who.own and who.target is not None else None


def remember_shares(who: Combatant, shares: Shares | None) -> None:
    if shares and shares.targets[1:]:
        who.write(shares)
    else:
        who.own.pop(Shares.__name__, None)


def shared_out(members: int, targets: int) -> list[int]:
    """The odd ones go to the first, and with too few the last get none."""
    return [members // targets + (at < members % targets) for at in range(min(members, targets))]


def still_on(game: Game, who: Combatant) -> list[Combatant]:
    """Of those whom they last attacked, the ones who stand, as far as a group's members go."""
    ids = shares.targets if (shares := shares_of(who)) else [who.target]
    found = [it for it in map(game.get, ids) if it and it.status == "up" and who.sees(it)]
    return found[: who.count]


def shares_now(game: Game, group: Combatant) -> dict[int, int]:
    """How many are on each, by id."""
    ids = [each.id for each in still_on(game, group)]
    return dict(zip(ids, shared_out(group.count, len(ids)), strict=True))


def in_melee_with(who: Combatant) -> Sequence[int | None]:
    return shares.engaged[: max(1, who.count)] if (shares := shares_of(who)) else (who.engaging,)


def members_on(who: Combatant, other: Combatant) -> int:
    """In melee."""
    ids = in_melee_with(who)
    return dict(zip(ids, shared_out(who.count, len(ids)), strict=False)).get(other.id, who.count)


def are_engaged(who: Combatant, other: Combatant) -> bool:
    """`who` may have just fallen."""
    tied = other.id in in_melee_with(who) or who.id in in_melee_with(other)
    return tied and other.status == "up" and not (who.away or other.away)


def engaged_with(game: Game, who: Combatant) -> list[Combatant]:
    return [other for other in game.combatants.values() if are_engaged(who, other)]


def engage(who: Combatant, targets: Sequence[Combatant], *, melee: bool) -> None:
    ids, shares = [each.id for each in targets], shares_of(who)
    if shares and ids[-1] in shares.targets:
        now = {*shares.engaged, *ids} if melee else {*shares.engaged} - {*ids}
        who.change(Shares, engaged=[id for id in shares.targets if id in now])
    elif shares:
        remember_shares(who, None)
    who.engaging = ids[-1] if melee else None


def disengage(game: Game, who: Combatant) -> None:
    for each in game.combatants.values():
        if each is who or each.engaging == who.id:
            each.engaging = None
        if shares := shares_of(each):
            kept = [] if each is who else [id for id in shares.engaged if id != who.id]
            each.change(Shares, engaged=kept)
