"""Every verb is really run, saved, undone and redone. A random game misses the rarer ones."""

import pytest

from gmscreen.rules.core.decider import SCREEN
from tests.engine.test_random_games import try_line
from tests.support.commands import Commands
from tests.support.packs import write
from tests.support.systems import SHIPPED

TRIES = 25
PACK = """
system: {0}
creatures:
  - name: Tyrant
    specials:
      - {{kind: legendary-resistance}}
      - {{name: Glare, triggers: {{at: leaves, to: party, check: {1}, vs: 5}}}}
    attacks: [{{name: Sting, bonus: 1, damage: 1, save: {{abilities: {1}, target: 5}}}}]
  - {{name: Handcart, kind: vehicle}}
spells:
  - {{name: Gleam, inflicts: {{effect: gleaming}}}}
tables:
  - {{name: Omen, rows: [{{text: Thunder, do: clock Storm 2}}]}}
encounters:
  - {{name: Cellar, notes: "Clue: A wet key"}}
"""
START = ["open demo", "add Tyrant", "next", "next"]
# For verbs that chance would seldom find a use for: what comes first, and perhaps the line itself.
SCRIPTS = {
    "back": "away Zed; back Zed",
    "cast": "cast Zed Gleam",
    "clear": "effect Zed wet; clear Zed wet",
    "course": "course Omen, clear",
    "cue": "open Cellar; cue 1",
    "dismiss": "roll Omen",
    "dismount": "add Handcart; ride Zed Handcart; dismount Zed",
    "encounter": "set party level=3; encounter easy forest",
    "giveback": "damage Zed 1",
    "keep": "npc Newt; keep Newt",
    "keep-scene": "keep-scene Ambush",
    "load-party": "save-party ours.yaml; remove party; load-party ours.yaml",
    "lose": "give Zed knife; lose Zed knife",
    "merge": "mooks 3 Newts; mooks 2 Efts; merge Newts Efts",
    "owed": "withdraw Tyrant; owed Zed glare 9",
    "put-out": "hazard Zed Smog damage=0 lasts=3; put-out Smog",
    "ram": "add Handcart; ride Zed Handcart; ram Zed Tyrant",
    "react": "react Tyrant legendary",
    "redo": "undo",
    "reinforce": "mooks 3 Newts; reinforce Newts 2",
    "reload": "set Zed weapon=shotgun loaded=0 clips=2; reload Zed",
    "repair": "add Handcart; damage Handcart 1; repair Handcart",
    "resist": "resist Zed Tyrant Sting 9",
    "retarget": "damage Zed 1",
    "revert": "become Zed wolf; revert Zed",
    "save-party": "save-party theirs.yaml",
    "shake": "effect Zed wet save=STAT dc=5; shake Zed wet 9",
    "shrug": "shrug Tyrant",
    "split": "mooks 3 Newts; split Newts 1",
    "stabilise": "drop Zed; stabilise Zed",
    "struggle": "effect Zed webbed; struggle Zed",
    "tick": "clock Storm 2; tick Storm",
}


def runs(engine, line, history):
    head = engine.save.head
    try_line(engine, line, 0, history)
    return engine.save.head != head


@pytest.mark.parametrize("system", SHIPPED)
def test_every_verb_runs_and_undoes(play, system, home, monkeypatch):
    monkeypatch.chdir(home)
    sheet = play(system=system).engine.system.sheet
    stat = [*sheet.stats, *sheet.tracks][0]
    write("pack.yaml", PACK.format(system, stat))
    opening = ["pc Zed hp=9" if system == "plain" else "pc Zed", *START]
    engine, history, never = play("\n".join(opening), system).engine, {}, []
    engine.decider, start = SCREEN, engine.save.head
    history[start] = engine.game.parts()
    history[start - 1] = engine.save.parts_before(start)
    for name, verb in engine.verbs.items():
        if name == "update-rules":  # It needs an edited pack, as in test_saved_rules.py.
            continue
        script = SCRIPTS.get(name, "note Rain").replace("STAT", stat).split("; ")
        typed = [script.pop()] if script[-1].split()[0] == name else []
        for line in script:
            runs(engine, line, history)
        before, commands = engine.game.parts(), Commands(engine, name)
        lines = typed or (commands.line_of(verb) for _ in range(TRIES))
        if not any(runs(engine, line, history) for line in lines):
            never.append(name)
        elif verb.rule:
            after = engine.game.parts()
            engine.run("undo")
            assert engine.game.parts() == before, name
            engine.run("redo")
            assert engine.game.parts() == after, name
        while engine.save.head > start:
            engine.run("undo")
    assert " ".join(never) == ""
