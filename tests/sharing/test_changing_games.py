"""What becomes of sharing when its game is renamed, deleted or left for another."""

import pytest

from gmscreen.engine.outbox import Outbox
from gmscreen.errors import Refusal
from gmscreen.sharing.links import live_links
from tests.support.processes import posix_only
from tests.support.sealed import open_page
from tests.support.shared_game import in_a_loop, shared, until
from tests.support.terminal import GMSCREEN, Terminal


@in_a_loop
async def test_a_renamed_game_keeps_its_links_its_pages_and_its_outbox(play):
    table = play("pc Ann\nwhisper Ann A secret.", game="old")
    async with shared(table) as game:
        page, links = await game.open("Ann"), live_links("old")
        assert "new ·" in (screen := await game.keys("Grnew\r")) and "shared: Ann" in screen
        await game.run("pc Bo")
        await until(lambda: "Bo" in page.frames[-1])
        assert live_links("new")["players"]["Ann"] == links["players"]["Ann"]
        with pytest.raises(Refusal, match="not being shared"):
            live_links("old")
        outbox = game.state.outbox
        outbox.mark_sent(outbox.message_for(table.engine.game.party[0]))
        assert Outbox(table.engine).unsent == set()


@pytest.mark.parametrize("keys", ["Gj\r", "G⌦"], ids=["switched", "deleted"])
@in_a_loop
async def test_the_gm_is_told_when_sharing_stops(play, keys):
    play(game="other").engine.close()
    async with shared(play("pc Ann", game="friday")) as game:
        assert "friday is no longer shared." in await game.keys(keys)
        game.pilot.app.close_game()


@posix_only
def test_in_a_terminal_a_page_outlasts_a_rename(play):
    play("pc Ann", game="old").engine.close()
    with Terminal([*GMSCREEN, "play", "old", "--share"]) as terminal:
        terminal.until("Sharing is on")
        with open_page(live_links("old")["table"]) as page:
            terminal.type("Grnew\r:pc Bo\r")
            terminal.until("new ·")
            while "Bo" not in page.recv()["players"]:
                pass
            assert list(live_links("new")["players"]) == ["Ann", "Bo"]
