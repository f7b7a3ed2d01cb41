"""Random keys in prep, the forecast, the recap and sharing raise nothing, and all of it undoes."""

import os
import random

import pytest
from textual import events

from gmscreen import folders
from tests.support.commands import Commands
from tests.support.forms import at_random
from tests.support.packs import load, write
from tests.support.screen import burst, drive, forecast_at_once, prep_of, screen_of
from tests.support.shared_game import in_a_loop, shared
from tests.support.systems import SHIPPED
from tests.ui.test_monkey import AWKWARD, WINDOWS

STEPS = int(os.environ.get("MONKEY_STEPS", "400")) // 10
NEW, COPY, MORE, UNDO, REDO, PREP, RECAP = "\x0e\x04\x14\x1a\x19\x10\x12"
PREP_KEYS = f"\r\r\r\t\t⇤↓↓↑⇑⇓⌦\x7f\x1b\x06\x07\x12\x13\x18{NEW}{COPY}{MORE}{UNDO}{REDO}"
VALUES = ["3", "2d6", "-1", "yes", "Newt", "2 newt", "1-3 Rain", "{table:x}", "a: b", "#", "hp=5+"]
PACK = """
system: {}
creatures:  # Ours.
  - name: Newt
tables:
  - {{name: Weather, rows: [Rain, Fog]}}
encounters:
  - {{name: Pond, do: [add 2 newt]}}
"""


def chance_for(system):
    return random.Random(os.environ.get("MONKEY_SEED", system))


async def jostle(pilot, chance):
    """Now and then a resize, a paste or a click."""
    luck, (width, height) = chance.random(), pilot.app.size
    if luck < 0.05:
        await pilot.resize_terminal(*chance.choice(WINDOWS))
    elif luck < 0.15:
        pilot.app.post_message(
            events.Paste("\n".join(chance.sample(AWKWARD, chance.randint(1, 2))))
        )
        await burst(pilot, chance.choice(["", "\r"]))
        await burst(pilot, "\x1b")  # Later keys would wait for the thread that reads a paste.
    elif luck < 0.2:
        await pilot.click(offset=(chance.randrange(width), chance.randrange(max(1, height - 1))))


def pack_files():
    return {path: path.read_bytes() for path in folders.packs().rglob("*.yaml")}


@pytest.mark.parametrize("system", SHIPPED)
def test_prep_saves_only_what_loads_and_undoes_to_the_byte(system, home, monkeypatch):
    write("mine/pack.yaml", PACK.format(system))
    chance, app, before = chance_for(system), prep_of(system), pack_files()
    forecast_at_once(monkeypatch, fights=2)
    monkeypatch.setattr(app, "exit", lambda *_, **__: None)

    def some_keys():
        words = chance.choice(VALUES)
        return chance.choice(
            [
                "".join(chance.choices(PREP_KEYS, k=4)),
                f"{'↓' * chance.randrange(6)}{words}\r",
                f"{chance.choice([COPY, NEW + 'Eft'])}{'↓' * chance.randrange(8)}{words}\x1b",
                "\x1b\x1b\t",
            ]
        )

    async def steps(pilot):
        for _ in range(STEPS):
            await jostle(pilot, chance)
            await burst(pilot, some_keys(), pause=False)
        while app.screen_stack[1:]:
            await burst(pilot, "\x1b")
        assert load(system).faults == []
        edited = pack_files()
        for _ in range(STEPS * 2):
            await burst(pilot, UNDO, pause=False)
            while app.screen_stack[1:]:  # A form that was left unsaved has come back.
                await burst(pilot, "\x1b")
        return edited

    assert drive(app, steps) != before
    assert pack_files() == before
    assert not (home / "reports").exists()


def undo_all(engine, head):
    while engine.save.head > head:
        engine.run("undo")
    return engine.game.parts()


@pytest.mark.parametrize("system", SHIPPED)
def test_the_screens_over_a_game_leave_it_whole(play, system, home, monkeypatch):
    table = play(system=system, game="Home")
    chance, engine, empty = chance_for(system), table.engine, table.engine.game.parts()
    app = screen_of(table.run("open demo\nnext\nwhisper party Run"))
    commands = Commands(engine, system)
    forecast_at_once(monkeypatch, fights=2)
    monkeypatch.setattr(app, "exit", lambda *_, **__: None)
    visits = {
        RECAP: "\tbejk↓↑\r",
        "&": "jkyr\t\r⌦s",
        "%": "jk6nu0%",
        ",": ",jnuU",
        PREP: "\t↓↑\x06\x07\x12",
    }

    async def steps(pilot):
        screen = app.screen
        for _ in range(STEPS):
            screen.state.run(next(commands))
            key = chance.choice(list(visits))
            await burst(pilot, key, pause=False)
            await jostle(pilot, chance)
            await burst(pilot, "".join(chance.choices(visits[key], k=4)), pause=False)
            await burst(pilot, "\x1b\x1b\x1b", pause=False)
            assert app.screen is screen and engine.game.parts() == engine.save.parts()

    drive(app, steps)
    assert undo_all(engine, 0) == empty
    assert not (home / "reports").exists()


def some_declaration(chance, forms):
    form = chance.choice(forms)
    values = at_random(form["fields"], chance)
    values |= {"text": chance.choice(AWKWARD)} if form["kind"] == "words" else {}
    return {"form": form["id"], "private": chance.random() < 0.3, **values}


@pytest.mark.parametrize("system", SHIPPED)
@in_a_loop
async def test_whatever_players_declare_waits_and_undoes(play, system, home, monkeypatch):
    monkeypatch.setattr("gmscreen.sharing.sharing.SETTLE", 0)
    table = play("open demo\nnext", system, game="Home")
    chance, engine = chance_for(system), table.engine
    head, before = engine.save.head, engine.game.parts()
    commands = Commands(engine, system, leave_out=("undo", "redo"))
    taken = set()
    async with shared(table) as game:
        for step in range(STEPS * 2):
            if step >= STEPS // 2 and len(taken) > 1:
                break
            if not (names := [it.name for it in game.sharing.links.players.values() if it.present]):
                break
            page, parts = await game.open(chance.choice(names)), engine.game.parts()
            for _ in range(2 * bool(page.view["you"])):
                await page.declare(**some_declaration(chance, page.view["you"]["forms"]))
            await game.keys("")
            assert engine.game.parts() == parts
            await game.keys(chance.choice(["\r", "\r\r", "\r\r", "⌦", "~\r", "f\r", "n"]) + "\x1b")
            game.state.run(next(commands))
            await game.published()
            taken |= {it.kind for it in game.sharing.links.declared.declarations if it.entry}
            assert engine.game.parts() == engine.save.parts() and not game.sharing.trouble
            await page.socket.close()
    assert len(taken) > 1
    assert undo_all(engine, head) == before
    assert not (home / "reports").exists()
