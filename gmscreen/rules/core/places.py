"""Where everyone is, when the party splits up. Those with no place are together."""

from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game


def places(game: Game) -> list[str]:
    return list(dict.fromkeys(who.place for who in game.combatants.values() if who.place))


def move_to(game: Game, who: Combatant, place: str | None) -> list[Combatant]:
    """A mount and all its riders go together. Gives the others who were moved."""
    known = (each for each in places(game) if place and each.casefold() == place.casefold())
    place, mount = next(known, place), game.get(who.mount) or who
    moved = [each for each in (mount, *game.riders(mount)) if each.place != place]
    for each in moved:
        each.place = place
    return [each for each in moved if each is not who]


def meeting_place(game: Game, beside: Combatant | None) -> str | None:
    """Where a newcomer turns up: by that row, by whoever is up, or where the whole party is."""
    if near := beside or game.up:
        return near.place
    party = {who.place for who in game.party if who.present}
    return party.pop() if len(party) == 1 else None


def at_the_scene(game: Game, people: list[Combatant]) -> list[Combatant]:
    """Without those who have gone somewhere else, unless all have."""
    scene = game.scene.place.casefold() if game.scene else ""
    return [who for who in people if (who.place or scene).casefold() == scene] or people
