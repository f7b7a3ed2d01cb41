"""Whatever triggers creatures have: nothing breaks, everything undoes, and secrets are kept."""

import random
from contextlib import suppress

import pytest

from gmscreen.errors import Refusal
from gmscreen.rules.core.decider import SCREEN, SCRIPT
from tests.engine.test_random_games import try_line
from tests.players.test_secrets import SECRET, seen, sent_in_private
from tests.support.commands import Commands
from tests.support.packs import write
from tests.support.screen import burst, drive, screen_of
from tests.support.systems import SHIPPED, system_called
from tests.support.triggers import random_traits

NAMES = ("Odd", "Queer", "Rum")
OFTEN = (
    "attack",
    "attack",
    "next",
    "next",
    "react",
    "damage",
    "heal",
    "giveback",
    "withdraw",
    "test",
)


def start(play, system, seed, names=NAMES):
    chance, sheet = random.Random(f"{system} {seed}"), system_called(system).sheet
    write("odd.yaml", random_traits(chance, system, names, [*sheet.stats, *sheet.tracks][0]))
    table = play("pc Zed\nnpc Yan\nopen demo", system, seed)
    assert table.engine.board.content.faults == []
    for who in table.state["combatants"]:
        table.run(f"set {who['tag']} traits+={chance.choice(NAMES)}")
    return chance, table


def lines(engine, chance, many, leave_out=()):
    commands = Commands(engine, chance.random(), leave_out)
    for _ in range(many):
        verb = engine.verbs[chance.choice(OFTEN)]
        yield commands.line_of(verb) if chance.random() < 0.75 else next(commands)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", SHIPPED)
def test_a_game_of_random_triggers_undoes(play, system, seed):
    chance, table = start(play, system, seed)
    engine, first = table.engine, table.engine.save.head
    engine.decider, history = SCREEN if seed else SCRIPT, {first: engine.game.parts()}
    for step, line in enumerate(lines(engine, chance, 80, ("undo", "redo"))):
        print(line)  # Shown if the test fails.
        try_line(engine, line, step, history)
        history[engine.save.head] = engine.game.parts()
    assert engine.save.head > first + 20
    for head in reversed(range(first, engine.save.head)):
        engine.run("undo")
        assert engine.game.parts() == history[head]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", SHIPPED)
def test_the_triggers_of_the_hidden_give_nothing_away(play, system, seed):
    secret = [f"{SECRET}{name}" for name in NAMES]
    chance, table = start(play, system, seed, (*NAMES, *secret))
    table.run(f"npc {SECRET}lurker hidden traits={','.join(secret)}\n~effect Zed {secret[0]}mark")
    engine = table.engine
    engine.decider = SCREEN if seed else SCRIPT
    for line in lines(engine, chance, 80, ("undo", "reveal", "set", "effect", "rule", "ride")):
        with suppress(Refusal):
            engine.run(line)
            while engine.game.queue:
                engine.accept()
        assert SECRET.lower() not in seen(table).lower(), line
    if engine.system.public.tracks:  # Otherwise each is told in private what they feel.
        assert SECRET.lower() not in sent_in_private(engine).lower()


@pytest.mark.parametrize("system", ["d20", "onedice", "cairn"])
def test_random_keys_over_random_triggers_raise_nothing(play, system):
    chance, table = start(play, system, 0)
    app, notices = screen_of(table), []
    keys = ("x\r", "x\r", "n", "n", "\x19", "\x19\r", "\r", "d3\r", "h2\r", "9\r", "j", "u", "\x1b")

    async def steps(pilot):
        for _ in range(150):
            await burst(pilot, chance.choice(keys), pause=False)
            notices.append(str(app.screen.state.notice))

    drive(app, steps)
    assert table.engine.save.head > 25
    assert not [each for each in notices if "bug" in each.lower()]
