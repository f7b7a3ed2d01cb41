"""The systems that a test of every system runs on."""

from gmscreen import folders
from gmscreen.packs.games import find_system, shipped_systems
from gmscreen.packs.starter import write_game

SHIPPED = shipped_systems()
KINDS = ("d20", "roll-under", "percentile", "2d6", "pool", "step", "fudge")
KINDS += ("three-actions", "players-roll", "two-dice", "clocks", "old-school")
STARTERS = [f"my-{kind}" for kind in KINDS]
EVERY = [*SHIPPED, *STARTERS]


def provided(id):
    """The id, once a starter's pack is in this test's home."""
    if id in STARTERS and not (folders.packs() / id).exists():
        write_game(folders.packs() / id, id.removeprefix("my-"))
    return id


def system_called(id):
    return find_system(provided(id))
