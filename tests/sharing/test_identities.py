"""A link or a declaration never passes to another person, whatever becomes of the game."""

import json
import shutil

import pytest

from gmscreen.sharing.links import read_links
from gmscreen.store import games_folder
from tests.support.forms import form_called, values_for
from tests.support.shared_game import in_a_loop, shared


def keys(game):
    return {it.name: it.key for it in game.sharing.links.players.values() if it.present}


@in_a_loop
async def test_the_next_character_gets_nothing_of_an_undone_one(play):
    async with shared(play("pc Ann\npc Bo")) as game:
        await (await game.open("Bo")).declare("words", text="I am the wolf", private=True)
        assert "wolf" not in await game.keys("u:pc Cy\r")
        assert "wolf" not in "".join((await game.open("Cy")).frames)


@in_a_loop
async def test_an_attack_on_someone_undone_lapses(play):
    table = play("pc Ann\nadd zombie")
    async with shared(table) as game:
        ann = await game.open("Ann")
        form = form_called(ann.view, "Attack")
        assert not await ann.declare(form["id"], **values_for(form["fields"], "Unarmed", "Zombie"))
        await game.run("undo\nnpc Hostage")
        assert ann.statuses == ["lapsed"] and game.sharing.inbox.waiting() == []


@in_a_loop
async def test_a_link_works_again_after_redo_even_across_a_restart(play):
    table = play("pc Ann\npc Bo", game="friday")
    async with shared(table) as game:
        before = keys(game)
        await game.run("undo\nundo")
        assert keys(game) == {}
    table.run("redo\nredo\nset Bo name=Bob")
    async with shared(table) as game:
        assert keys(game) == {"Ann": before["Ann"], "Bob": before["Bo"]}
        assert (await game.open("Bob")).view["you"]["name"] == "Bob"


@pytest.mark.parametrize("newcomer", ["Cy", "Bo"])
@pytest.mark.parametrize("older_copy", [True, False])
@in_a_loop
async def test_another_file_of_that_name_inherits_nothing(play, tmp_path, older_copy, newcomer):
    path, table = games_folder.path_of("friday"), play("pc Ann", game="friday")
    async with shared(table) as game:
        shutil.copy(path, tmp_path / "copy")
        await game.run("pc Bo\nadd zombie")
        await (await game.open("Bo")).declare("words", text="I am the wolf", private=True)
        await (await game.open("Ann")).declare("words", text="I stab the wolf")
        before, tables_link = keys(game), game.sharing.links.table_key
    table.engine.close()
    shutil.copy(tmp_path / "copy", path) if older_copy else path.unlink()
    script = f"{'' if older_copy else 'pc Ann'}\npc {newcomer}\nnpc Hostage"
    async with shared(play(script, game="friday")) as game:
        assert before["Bo"] not in game.sharing.holders() and game.sharing.inbox.waiting() == []
        assert "wolf" not in "".join((await game.open(newcomer)).frames)
        kept = keys(game)["Ann"] == before["Ann"], game.sharing.links.table_key == tables_link
        assert kept == (older_copy, older_copy)


@pytest.mark.parametrize("noted", [False, True], ids=["version 1", "with revisions"])
@in_a_loop
async def test_links_from_before_sealing_are_replaced_as_anyone_may_have_read_them(play, noted):
    table = play("pc Ann", game="friday")
    revision = {"revision": table.engine.save.revision()} if noted else {}
    players = {1: {"name": "Ann", "token": "anns", **revision}}
    file = games_folder.side_file("friday", games_folder.LINKS)
    file.write_text(json.dumps({"table": "tables", "players": players, **revision}))
    assert read_links("friday").players[1].name == "Ann"
    async with shared(table) as game:
        assert not {"tables", "anns"} & set(game.sharing.holders())
        assert (await game.open("Ann")).view["you"]["name"] == "Ann"
