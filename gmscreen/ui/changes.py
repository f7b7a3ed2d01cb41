"""How much each row's numbers changed with the last command."""

from gmscreen.game.facts import MEMBERS
from gmscreen.game.game import Game
from gmscreen.game.members import member_number

Levels = dict[int, dict[str, int]]  # by combatant, then by track


def levels_of(game: Game) -> Levels:
    return {
        who.id: {MEMBERS: who.count}
        | {name: track.now for name, track in who.tracks.items() if not member_number(name)}
        for who in game.combatants.values()
    }


def differences(before: Levels, after: Levels) -> Levels:
    """Only what differs. Someone who has just arrived has not changed."""
    return {
        id: {name: by for name in old | new if (by := new.get(name, 0) - old.get(name, 0))}
        for id, new in after.items()
        if (old := before.get(id, new)) != new
    }
