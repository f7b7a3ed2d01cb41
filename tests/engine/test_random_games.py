"""Whatever is typed, in any system: nothing breaks, and nothing is lost."""

from contextlib import suppress
from itertools import islice

import pytest

from gmscreen.commands.completion import complete
from gmscreen.engine.json_state import state_of
from gmscreen.engine.log import newest_first
from gmscreen.errors import Refusal
from gmscreen.players.view import current_view
from gmscreen.rules.core.decider import SCREEN, SCRIPT
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import plain
from gmscreen.rules.views.panes import panes_of
from gmscreen.rules.views.tracker import banner_line, clock_lines, remarks, turn_line
from tests.support.commands import Commands
from tests.support.systems import EVERY


def draw_everything(engine, step):
    """Every view, with the selection on a different row each time."""
    board, system = engine.board, engine.system
    order = board.order()
    selected = order[step % len(order)] if order else None
    lines = [turn_line(board, order), *clock_lines(board), banner_line(board)]
    for who in order:
        lines += [
            remarks(board, who),
            *(column.cell(board, who) for column in system.display.columns),
        ]
    if selected:
        lines += combatant_card(board, selected).lines
    for pane in panes_of(system).values():
        view = pane.view(board, selected)
        lines += [*view.head, *view.foot, *(line for row in view.rows for line in row.lines)]
        if view.rows and (card := view.rows[step % len(view.rows)].card):
            lines += card().lines
    assert all(isinstance(plain(line), str) for line in lines)
    current_view(board, newest_first(engine.save)).model_dump_json()


def try_line(engine, line, step, history):
    """Type, preview and run a line as the screen would."""
    before = engine.game.parts(), engine.save.head
    complete(line[: len(line) - step % 5], engine.verbs, engine.board, {})
    with suppress(Refusal):
        engine.preview(line)
    assert (engine.game.parts(), engine.save.head) == before, f"previewing {line} changed the game"
    try:
        engine.run(line)
        if line.lstrip("~") in ("undo", "redo"):
            assert engine.game.parts() == history[engine.save.head]
        history[engine.save.head] = engine.game.parts()
        if engine.game.queue and step % 2:
            before = engine.game.parts(), engine.save.head
            engine.accept()
    except Refusal as refusal:
        assert str(refusal) and "\n" not in str(refusal)
        assert (engine.game.parts(), engine.save.head) == before, f"refusing {line} changed it"
        return
    assert engine.game.parts() == engine.save.parts(), f"{line} was not saved as it was played"
    draw_everything(engine, step)


@pytest.mark.parametrize("system", EVERY)
@pytest.mark.parametrize(("seed", "start"), [(1, ""), (2, "open demo")])
def test_a_random_game_undoes_redoes_and_reopens(play, system, seed, start):
    engine = play(system=system, seed=seed, game="Random").engine
    engine.decider = SCREEN if start else SCRIPT
    history = {0: engine.game.parts()}
    with engine.save.together():  # One write to the disk, for speed.
        if start:
            engine.run(start)
            history[1] = engine.game.parts()
        for step, line in enumerate(islice(Commands(engine, seed), 120)):
            print(line)  # Shown if the test fails.
            try_line(engine, line, step, history)
            history[engine.save.head] = engine.game.parts()
        last, steps = state_of(engine), engine.save.head
        assert steps > 30
        for head in reversed(range(steps)):
            engine.run("undo")
            assert engine.game.parts() == history[head]
        for head in range(1, steps + 1):
            engine.run("redo")
            assert engine.game.parts() == history[head]
    engine.close()
    reopened = play(game="Random")
    assert (reopened.state, reopened.engine.game.parts()) == (last, history[steps])
