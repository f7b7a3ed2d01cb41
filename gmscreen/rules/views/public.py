"""What a system may show the players besides the order: a map, and an ending."""

from gmscreen.game.state import State
from gmscreen.rules.views.lines import Colour


class Dot(State):
    name: str = ""  # of a seat, if the players can tell whose it is
    colour: Colour | None = None


class MapRoom(State):
    name: str
    label: str  # a short name
    at: tuple[int, int] | None  # column and row; with none, it is listed only while it has a dot
    dots: list[Dot]


class Map(State):
    title: str
    rooms: list[MapRoom]
    doors: list[tuple[str, str]]  # between rooms that are side by side


class Placing(State):
    name: str
    colour: Colour | None
    role: str
    score: int | None  # none for someone who cannot win
    note: str
    won: bool


class Ending(State):
    verdict: str
    scores: list[Placing]  # the best first
