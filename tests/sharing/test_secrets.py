"""Random games with marked secrets: every byte that each audience is sent is searched."""

import random
import re
import zlib

import pytest

from gmscreen.content.creatures import Creature
from tests.players.test_secrets import SECRET, SECRETS, told_on_purpose, write_marked_pack
from tests.support.commands import Commands
from tests.support.forms import form_called, values_for
from tests.support.shared_game import in_a_loop, shared
from tests.support.systems import EVERY

PLAYERS = ("Una", "Vic")
MARKS = f"{SECRET.lower()}|7654321|87654"


@pytest.mark.parametrize("system", EVERY)
@in_a_loop
async def test_no_secret_is_in_any_byte_and_none_is_sent_while_the_view_is_held(
    play, system, monkeypatch
):
    monkeypatch.setattr("gmscreen.sharing.sharing.SETTLE", 0)
    write_marked_pack(system)
    chance, table = random.Random(1), play("open demo\npc Una\npc Vic", system)
    engine = table.engine
    commands = Commands(engine, 1, leave_out=("undo", "redo", "remove", "whisper"))
    blanks = {
        "track": engine.system.sheet.tracks[0],
        "creature": next(iter(engine.board.content[Creature].cards)),
    }
    planted = [*SECRETS, "whisper Una OnlyUna", "~say Vic OnlyVic", "freeze", "next"]
    async with shared(table) as game:
        pages = {name: await game.open(name) for name in (None, *PLAYERS)}
        await game.run("whisper Una OnlyUna\n~say Vic OnlyVic")
        held_steps = 0
        for _ in range(160):
            on_purpose = chance.random() < 0.3
            lines = chance.choice(planted).format(**blanks) if on_purpose else next(commands)
            for line in [lines] if not on_purpose else lines.split(";"):
                was_held = engine.game.held_view is not None
                if (
                    on_purpose
                    and ";" in lines
                    and was_held
                    and line == lines.split(";")[0] == "freeze"
                ):
                    break
                sent = [len(page.frames) for page in pages.values()]
                if game.state.run(line) and not on_purpose and told_on_purpose(engine, line):
                    game.state.run("undo")
                await game.published()
                if was_held and engine.game.held_view is not None:
                    held_steps += 1
                    assert [len(page.frames) for page in pages.values()] == sent, line
    assert held_steps > 5
    for name, page in pages.items():
        sent = "".join(page.frames)
        assert not re.findall(f".{{0,40}}(?:{MARKS}).{{0,40}}", sent.lower()), name
        assert [each for each in PLAYERS if f"Only{each}" in sent] == [name] * bool(name)
        wire = b"".join(page.wire)
        assert b"OnlyUna" not in wire and b'"table"' not in wire
        assert len(zlib.compress(wire)) > len(wire)  # Nothing in it repeats.


@in_a_loop
async def test_a_page_that_opens_during_a_freeze_learns_nothing_of_it(play):
    table = play("pc Ann init=9\nadd zombie init=1\nnext", game="friday")
    async with shared(table) as game:
        ann = await game.open("Ann")
        before = ann.view
        await game.run("freeze\ndamage Ann 2\nwhisper Ann Psst\nremove Zombie")
        assert ann.frames[1:] == []
    async with shared(table) as game:
        ann = await game.open("Ann")
        assert ann.view == before
        form = form_called(ann.view, "Attack")
        assert not await ann.declare(form["id"], **values_for(form["fields"], "Unarmed", "Zombie"))
        assert ann.statuses == ["waiting"] and game.sharing.inbox.waiting() == []
        await game.run("freeze")
        assert ann.statuses == ["lapsed"] and "Psst" in ann.frames[-1]
