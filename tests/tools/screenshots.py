"""`make screenshots`: plays the real app with seeded dice, and saves what it shows."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.engine.follower import Follower
from gmscreen.engine.opener import Opener
from gmscreen.ui.screens.players import PlayersApp
from gmscreen.ui.settings import Settings
from tests.support.screen import SIZES, burst, drive, forecast_at_once, prep_of, screen_of
from tests.support.table import Table
from tests.tools.page_pictures import take_pictures

FOLDER = Path(__file__).parents[2] / "screenshots"
WIDE, SMALL = SIZES
FIGHT = "nxc11\rnxa12\rec pr 2\rnxr\rde2\rc\rr\r"

# A picture's name, the demo that it starts from, the keys typed, and the size.
GM = [
    ("onedice", "onedice", FIGHT + "nxc", WIDE),
    ("onedice-80x24", "onedice", FIGHT + "nxc", SMALL),
    ("stunts", "onedice", "nnxa12\rs", WIDE),
    ("search", "onedice", "/vamp", WIDE),
    ("form", "onedice", "PZelda\tcop\t2\t2\t2\tdrive 2, sneaky\t\tshotgun", WIDE),
    ("turps", "turps", "nx", WIDE),
    ("hypersleep", "hypersleep", "n", WIDE),
    ("malevolence", "malevolence", "Ja @AS\rn", WIDE),
    ("d20", "d20", "nx", WIDE),
    ("cairn", "cairn", "n7\rxa5\rn16\rn3\rnxh", WIDE),
]
CREW = "pc Vera quick=3 clever=1\npc Doc drive=2\npc Kit\n"
# The same, in a game that a script sets up.
SET_UP = [
    (
        "chase",
        f"""{CREW}open call to the cape
        ride Vera,Doc Pickup
        add wolf name=Dog
        chase party Dog
        chase Kit Dog alone
        hazard Pickup "Engine fire" damage=1 lasts=on grows=1""",
        "c9 7 10 5\r",
    ),
    (
        "events",
        f"""{CREW}open picnic
        time 23:40 now day=2
        watch plot-twist every=20m
        clock Alarm 30m do="mooks 4 Cultists"
        effect Vera torchlit 20m""",
        "50",
    ),
]
SCENE = (
    "\t\x0eThe mill race\r3 toll\r2 oven\rhedge hid\t\rclock Flood 5 public\r\rBread and Iron\r\r\r"
    "> The wheel turns, though the stream is dry.\rCheck: Perception 13. Someone is under it\r"
    "Clue: Floury paw prints"
)
PLAYERS = [("players", "onedice", FIGHT + "n"), ("players-hypersleep", "hypersleep", "n")]


def picture(app, keys, size):
    async def steps(pilot):
        await burst(pilot, keys)
        return pilot.app.export_screenshot(simplify=True)

    return drive(app, steps, size)


def _portable(svg):
    """Without this, some viewers drop the spaces that line up the columns."""
    return svg.replace("<text ", '<text xml:space="preserve" ').replace(
        "Fira Code, monospace", "Fira Code, DejaVu Sans Mono, monospace"
    )


def main():
    FOLDER.mkdir(exist_ok=True)
    pictures = {"first": picture(screen_of(), "", WIDE)}
    for name, system, keys, size in GM:
        with closing(Opener(seed=3).demo(system)) as engine:
            pictures[name] = picture(screen_of(Table(engine)), keys, size)
    for name, script, keys in SET_UP:
        with closing(Opener(seed=3).saved(name, "onedice")) as engine:
            pictures[name] = picture(screen_of(Table(engine).run(script)), keys, WIDE)
    for name, system, keys in PLAYERS:
        with closing(Opener(seed=3).saved(name, system)) as engine:
            picture(screen_of(Table(engine).run("open demo")), keys, WIDE)
            pictures[name] = picture(PlayersApp(Settings(), Follower(name)), "", (100, 30))
    with (
        closing(Opener(seed=3).saved("Friday", "d20")) as engine,
        pytest.MonkeyPatch.context() as patch,
    ):
        Table(engine).run("open demo")
        forecast_at_once(patch, 1000)
        pictures["prep"] = picture(prep_of("d20"), SCENE, WIDE)
    for name, svg in pictures.items():
        (FOLDER / f"{name}.svg").write_text(_portable(svg), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["GMSCREEN_HOME"] = home
        os.environ["GMSCREEN_SHARE"] = "127.0.0.1:0"
        main()
        take_pictures(FOLDER)
