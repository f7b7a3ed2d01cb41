"""The game as one player knows it, so that what their page offers gives nothing away."""

from dataclasses import replace
from typing import Any

from gmscreen.rules.core.acts import Actor
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.usage import names_in

_NUMBERS = ("stats", "skills", "labels", "tracks", "modes")
_GEAR = ("triggers", "specials", "items", "attacks")


def _secrets(game: GameBlock) -> set[str]:
    tracks = {name for name, it in game.sheet.items() if it.secret}
    return tracks | {name for name, it in game.shared.items() if it.secret}


def as_known(game: GameBlock, actor: Actor) -> Actor:
    """On a board with no scene and nobody hidden, where a foe's sheet is blank."""
    real, who, secrets = actor.board.game, actor.who, _secrets(game)
    tracks = {it: who.tracks[it].model_copy(update={"now": n}) for it, n in actor.points.items()}
    who = who.model_copy(update={"tracks": tracks})
    blank: dict[str, Any] = {it: {} for it in _NUMBERS} | {it: [] for it in _GEAR}
    seen = (it.value.without_secrets() for it in (*actor.others, *actor.fallen))
    everyone = {it.id: it if it.kind == "pc" else it.model_copy(update=blank) for it in seen}
    known = {
        "combatants": everyone | {who.id: who},
        "clocks": [it for it in real.clocks if it.public],
        "shared": {name: it for name, it in real.shared.items() if name not in secrets},
        "scene": None,
    }
    return actor._replace(board=replace(actor.board, game=real.model_copy(update=known)), who=who)


def own_scope(game: GameBlock, actor: Actor, target: int | None = None) -> GameScope:
    return GameScope(game, actor.who, actor.board, actor.board.game.get(target))


def reads_a_secret(game: GameBlock, *texts: str | None) -> bool:
    """A target's numbers are among them."""
    theirs = (f"target.{name}" for name in (*game.sheet, *game.skills))
    return not {*_secrets(game), *theirs}.isdisjoint(it for t in texts for it in names_in(t))


def may(scope: GameScope, when: str | None) -> bool:
    """If it turns on a secret, the rules will say."""
    return reads_a_secret(scope.game, when) or scope.holds(when)
