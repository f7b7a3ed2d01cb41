"""Values that belong to the table, such as the GM's Fear."""

from gmscreen.game.facts import GM, TABLE
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.core.triggers import nested
from gmscreen.rules.core.verb import LARGEST
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.text import titled


def title_of(game: GameBlock, name: str) -> str:
    return game.shared[name].title or titled(name)


def value_now(game: GameBlock, board: Board, name: str) -> int:
    return board.game.shared.get(name, game.shared[name].start)


def move(game: GameBlock, play: Play, name: str, by: int) -> None:
    value, was, title = game.shared[name], value_now(game, play, name), title_of(game, name)
    now = play.game.shared[name] = max(0, min(was + by, value.most or LARGEST))
    change = f"{'rises' if now > was else 'falls'} by {abs(now - was)} to"
    play.remark(
        GM if value.secret else TABLE, "{} {} {}.", title, change if now != was else "stays at", now
    )
    if by > 0 and now == value.most and value.at_limit:
        with nested(play, title) as has_room:
            run_steps(
                play,
                value.at_limit if has_room else (),
                play.scope(NOBODY).plus({"over": was + by - now}),
            )


def values(game: GameBlock, board: Board, *, secrets: bool = False) -> dict[str, str]:
    """By title, as they are shown."""
    names = (name for name, each in game.shared.items() if secrets or not each.secret)
    return {title_of(game, name): str(value_now(game, board, name)) for name in names}


def banner(game: GameBlock, board: Board) -> str:
    return "  ".join(f"{title} {now}" for title, now in values(game, board, secrets=True).items())
