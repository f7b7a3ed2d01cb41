"""What the screen looks like. Look at a changed snapshot before accepting it."""

import pytest
from textual import events

from gmscreen.engine.follower import Follower
from gmscreen.ui.screens.players import PlayersApp
from gmscreen.ui.settings import read_settings
from tests.support.screen import LARGE, SIZES, burst, forecast_at_once, prep_of, screen_of

FIGHT = """
    open demo
    next
    attack Ann Zombie @6
    effect Zombie prone 2
    next
    attack Zombie Doc @2
"""
CROWD = """
    open demo
    add 30 "huge carnivorous dinosaur"
    mooks 40 Extras
    mooks 3 "The Zealous Brotherhood of the Last Reel" tough
    npc "龍の王 [/] [fire]" init=8
    effect Ann prone 2
    effect Ann "on fire and very cross about it" 3
    clock Sunrise 12
    next
"""
PARTY = """
    pc Ann strong=3 quick=2 blades=2 weapon=sword init=12
    pc Bo quick=3 init=9
    pc Doc init=5
    pc "Josephine Baker" strong=2 init=4
    pc Eve strong=3 init=2
"""
STAMPEDE = f"""{PARTY}
    add 8 raptor init=7
    add 2 "huge carnivorous dinosaur" init=3
    add zombie init=11
    add horse init=1
    ride Ann Horse
    effect Bo prone 2
    effect Bo "on fire" 3
    effect Bo stunned
    damage Doc 9
    next
    next
"""
SCENES = {
    "empty": ("", ""),
    "tracker": (FIGHT, "k"),
    "log": (FIGHT, "lk"),
    "prompt": (FIGHT, "xa"),
    "completion": (FIGHT, "a2 gia"),
    "mistake": (FIGHT, ":damage Zombei 3\r"),
    "search": (FIGHT, "/werew"),
    "help": (FIGHT, "?"),
    "long-preview": (FIGHT, "zparty major @1,4,2,5,1,6"),
    "help-search": (FIGHT, "?init"),
    "zoomed": (FIGHT, "60"),
    "long-names": (CROWD, ""),
}
# These are drawn at the large size too.
MAIN_SCENES = {
    "crowded": (STAMPEDE, "dzom 5\r"),
    "party-hazard": (PARTY + "add 3 raptor init=7\nnext", "zparty major\r"),
    "chase": (PARTY + "open picnic\nride party horse\nchase Ann Outrunner at=close", "c\r"),
    "quiet": (PARTY + "open bleachers", ""),
}
CREW = "pc Ann quick=3\npc Doc drive=2\npc Kit\n"
# Each pane in use: its game, and the keys that go to it.
PANES = {
    "mooks": (
        f"""{CREW}mooks 8 Cultists init=9
        mooks 4 Guards tough init=5
        mooks 3 Bats weak init=2
        next
        attack Cultists Ann,Doc @1,1
        damage Guards 3
        rout Bats""",
        "2",
    ),
    "chase": (
        f"""{CREW}open call to the cape
        ride Ann,Doc Pickup
        add biker
        add wolf name=Dog
        chase party Biker,Dog at=sight
        chase Kit Dog alone at=range
        chase 9 5 11 9 6""",
        "3",
    ),
    "hazards": (
        f"""{CREW}add thug
        next
        hazard Doc,Kit,Thug "Burning barn" vs=6 damage=d6 lasts=5 grows=1 6 7 8""",
        "4",
    ),
    "events": (
        f"""{CREW}open picnic
        chase end
        time 23:40 now day=2
        watch plot-twist every=20m
        clock Alarm 30m do="mooks 4 Cultists"
        effect Ann torchlit 20m""",
        "5",
    ),
}
sizes = pytest.mark.parametrize("size", SIZES, ids=lambda size: "{}x{}".format(*size))


def typing(keys):
    return lambda pilot: burst(pilot, keys)


@sizes
@pytest.mark.parametrize("scene", SCENES)
def test_gm(snap_compare, play, scene, size):
    script, keys = SCENES[scene]
    assert snap_compare(screen_of(play(script)), terminal_size=size, run_before=typing(keys))


@pytest.mark.parametrize("size", [*SIZES, LARGE], ids=lambda size: "{}x{}".format(*size))
@pytest.mark.parametrize("scene", MAIN_SCENES)
def test_main_scene(snap_compare, play, scene, size):
    script, keys = MAIN_SCENES[scene]
    assert snap_compare(screen_of(play(script)), terminal_size=size, run_before=typing(keys))


@pytest.mark.parametrize("size", [*SIZES, LARGE], ids=lambda size: "{}x{}".format(*size))
@pytest.mark.parametrize("zoom", ["", "0"], ids=["in-use", "zoomed"])
@pytest.mark.parametrize("pane", PANES)
def test_pane(snap_compare, play, pane, zoom, size):
    script, keys = PANES[pane]
    assert snap_compare(screen_of(play(script)), terminal_size=size, run_before=typing(keys + zoom))


PREP = {
    "bestiary": "hp=9+ dino\x14",
    "creature": "vampire\r↓↓3x",
    "scenes": "\tstampede",
    "scene": "\t\x0eThe crypt\r3 zom\rvamp hid\t\rclock Dawn 6 public\r\rGraves\r\r\r"
    "> The lid slides off.\rCheck: Climb 6\rClue: A silver key↑↑↑↑↑↑2 gia",
}


@pytest.mark.parametrize("size", [*SIZES, LARGE], ids=lambda size: "{}x{}".format(*size))
@pytest.mark.parametrize("scene", PREP)
def test_prep(snap_compare, play, monkeypatch, scene, size):
    play(PARTY, game="Friday")
    forecast_at_once(monkeypatch)
    assert snap_compare(prep_of(), terminal_size=size, run_before=typing(PREP[scene]))


@sizes
def test_paste(snap_compare, play, size):
    async def paste(pilot):
        stats = "AC 7, HD 2 (9hp), Att 1 × bite (1d4), THAC0 18, ML 6"
        pilot.app.post_message(events.Paste(f"Marsh Newt\n{stats}"))
        await burst(pilot, "")

    assert snap_compare(screen_of(play("", "d20")), terminal_size=size, run_before=paste)


@sizes
def test_forecast_in_a_fight(snap_compare, play, monkeypatch, size):
    forecast_at_once(monkeypatch)
    assert snap_compare(screen_of(play(FIGHT)), terminal_size=size, run_before=typing("k%"))


@sizes
def test_first_screen(snap_compare, size):
    assert snap_compare(screen_of(), terminal_size=size, run_before=typing(""))


def test_light(snap_compare, play, home):
    (home / "config.yaml").write_text("theme: light")
    assert snap_compare(screen_of(play(FIGHT)), terminal_size=SIZES[0], run_before=typing("xa"))


def test_no_color(snap_compare, play, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert snap_compare(screen_of(play(FIGHT)), terminal_size=SIZES[0], run_before=typing("xa"))


@sizes
@pytest.mark.parametrize(
    ("system", "script"),
    [("onedice", FIGHT + "handout The reel is cursed."), ("hypersleep", "open demo\nnext")],
    ids=["onedice", "hypersleep"],
)
def test_players(snap_compare, play, system, script, size):
    play(script, system, game="friday")
    app = PlayersApp(read_settings(), Follower("friday"))
    assert snap_compare(app, terminal_size=size, run_before=typing(""))
