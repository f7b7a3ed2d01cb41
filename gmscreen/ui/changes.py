"""How much each row's numbers changed with the last command."""

from gmscreen.game.facts import MEMBERS
from gmscreen.game.game import Game
from gmscreen.game.members import member_number

Levels = dict[int, dict[str, int]]  # by combatant, then by track
_SIZE, _BODY = "members at most", "kind of body"


def levels_of(game: Game) -> Levels:
    return {
        who.id: {MEMBERS: who.count, _SIZE: who.size, _BODY: hash(who.details.get("type"))}
        | {name: track.now for name, track in who.tracks.items() if not member_number(name)}
        for who in game.combatants.values()
    }


def differences(before: Levels, after: Levels) -> Levels:
    """Only what differs. Someone who has just arrived has not changed."""
    return {
        id: _difference(old, new)
        for id, new in after.items()
        if (old := before.get(id, new)) != new
    }


def _difference(old: dict[str, int], new: dict[str, int]) -> dict[str, int]:
    """Members who have split off are no loss, and nor is what another shape lacks."""
    if old[_BODY] != new[_BODY]:
        return {}
    found = {name: new.get(name, 0) - old.get(name, 0) for name in old | new}
    found[MEMBERS] -= min(0, found.pop(_SIZE))
    return {name: by for name, by in found.items() if by}
