"""What the forecast plays, and what it says that it does not."""

import pytest

from gmscreen.content.reference import Encounter
from gmscreen.errors import Refusal
from gmscreen.forecast.lineup import Resize
from gmscreen.forecast.report import lines
from gmscreen.forecast.simulation import Simulation
from gmscreen.forecast.sizing import sizes
from tests.support.packs import write

# Spells that need no roll make these fights certain.
PACK = """
system: d20
spells:
  - {name: Zap, damage: 5}
  - {name: Hold, inflicts: {effect: paralysed}, damage: 1}
creatures:
  - name: Hero
    side: party
    stats: {hp: 20, ac: 10, init: 20}
    specials: [{kind: spellcasting, at-will: [zap]}]
  - name: Dummy
    stats: {hp: 20, ac: 10, init: 1}
  - name: Mender
    extends: Dummy
    specials: [{kind: regenerate, name: Mending, amount: 2}]
  - name: Wall
    extends: Dummy
    specials: [{kind: regenerate, name: Mending, amount: 5}]
  - name: Hydra
    stats: {hp: 500, ac: 10, init: 1}
    attacks:
      - {name: Multiattack, routine: [burn, burn]}
      - {name: Burn, damage: 5, save: {abilities: dex, target: 99}}
  - name: Stalker
    stats: {hp: 500, ac: 10, init: 1}
    attacks:
      - {name: Nip, damage: 1, save: &sure {abilities: dex, target: 99}}
      - {name: Rake, damage: 10, save: *sure, only: the target is a creature other than an elf}
      - {name: Stamp, damage: 99, save: *sure, only: it is aimed at one prone creature}
  - name: Drake
    stats: {hp: 500, ac: 10, init: 1}
    attacks:
      - {name: Breath, damage: 10, recharge: 6, save: {abilities: dex, target: 99}}
  - name: Ghoul
    stats: {hp: 10, ac: 10, init: 1}
    attacks:
      - {name: Touch, damage: 1, save: {abilities: con, target: 99}, inflicts: {effect: paralysed}}
  - name: Lich
    stats: {hp: 500, ac: 10, init: 1}
    attacks:
      - {name: Gaze, damage: 10, cost: 1, save: {abilities: wis, target: 99}}
      - {name: Charm, judge: true}
    specials: [{kind: reminder, name: Phylactery}]
"""


@pytest.fixture(autouse=True)
def pack(home):
    write(home / "packs" / "trial.yaml", PACK)


def focus(found):
    return found["tactics"]["focus"]


@pytest.mark.parametrize(
    ("foe", "win", "rounds"),
    [("dummy", 1, 4), ("mender", 1, 6), ("hydra", 0, 2), ("ghoul", 0, 20), ("lich", 0, 2)],
)
def test_regeneration_routines_riders_and_legendary_actions(forecast, foe, win, rounds):
    found = focus(forecast(f"add hero\nadd {foe}", fights=5))
    assert (found["win"], found["rounds"]) == (win, rounds)


def test_a_proviso_on_the_targets_kind_is_met_and_one_on_its_state_is_not(forecast):
    assert focus(forecast("add hero\nadd stalker", fights=5))["rounds"] == 2


def test_a_breath_waits_for_its_recharge(forecast):
    assert focus(forecast("add hero\nadd drake", fights=400))["rounds"] == pytest.approx(7, abs=0.9)


def test_a_routine_moves_on_when_its_target_falls(forecast):
    assert focus(forecast("add 2 hero hp=5\nadd hydra", fights=3))["rounds"] == 1


def test_minions_attack_one_by_one(forecast):
    party = "\n".join(f"npc {name} hp=1 ac=0 damage=1 side=party init=1" for name in "ABC")
    assert focus(forecast(f"{party}\nmooks 30 Mob init=9", fights=20))["rounds"] == 1


def test_it_lists_what_it_does_not_play(forecast):
    found = forecast("add hero\nadd lich\nclock Dawn 3", fights=1)
    assert found["ignored"] == ["Lich: Charm", "Lich: Phylactery", "The scene: the clock Dawn"]


def test_a_fight_that_nobody_can_win_is_stopped(forecast):
    found = forecast("add hero\nadd wall", fights=2)
    assert (found["word"], focus(found)["unfinished"], focus(found)["rounds"]) == (
        "endless",
        1,
        100,
    )
    assert "stopped at round 100" in found["assumed"][-1]


def test_a_fight_under_way_goes_on_from_whoever_is_up(forecast):
    found = forecast("add hero\nadd hydra\nnext\ndamage Hero 15\nnext\nnext\nnext", fights=2)
    assert focus(found)["rounds"] == 1
    assert "Hurt at the start: Hero." in found["assumed"]


def test_a_scene_meets_the_party_without_tonights_foes(forecast):
    tonight = "add hero\nadd hydra\nnext\ndamage Hero 19"
    assert focus(forecast(tonight, scene=["add dummy hidden"], fights=2))["win"] == 1
    assert focus(forecast(tonight, scene=["add hydra"], fights=9))["rounds"] == 1
    assert focus(forecast(tonight, scene=["add hydra"], fights=9, rested=True))["rounds"] == 2


def test_a_scenes_dice_are_rolled_for_each_fight(forecast):
    found = focus(forecast("add hero", scene=["add d2 dummy"], fights=40))
    assert found["histogram"].keys() == {"4", "8"}


def test_gaps_in_a_sheet_are_named(forecast):
    found = forecast(
        "add hero\npc Ann\npc Bo hp=9 dex=14\npc Cy hp=9 ac=9 damage=d4\nadd dummy", fights=1
    )
    assert found["ignored"][:4] == [
        "Ann: no HP on the sheet, so is left out",
        "Bo: no AC, so 12 stands in",
        "Bo: no attack with damage, so deals none",
        "Cy: no bonus to hit, so rolls at +0",
    ]
    assert forecast("pc Ann\nadd zombie", "onedice", 1)["ignored"][0] == (
        "Ann: no weapon on the sheet, so fights unarmed"
    )


@pytest.mark.parametrize(
    ("script", "system", "why"),
    [
        ("add dummy", "d20", "Nobody of the party is standing"),
        ("add hero", "d20", "No foe is standing"),
        ("add hero\nadd 200 dummy", "d20", "at most 200 rows"),
        ("open demo", "malevolence", "cannot be played without the GM"),
        ("open demo", "hypersleep", "cannot be played without the GM"),
    ],
)
def test_what_cannot_be_forecast_says_why(forecast, script, system, why):
    with pytest.raises(Refusal, match=why):
        forecast(script, system)


def test_turps_reports_the_luck_that_it_costs(forecast):
    found = focus(forecast("open demo", "turps", 30))
    assert found["luck"] == pytest.approx(sum(found["cost"].values()))
    assert found["cost"].keys() == {"Ida", "Marlin", "Stitch"} and found["luck"] > 5


@pytest.mark.parametrize("system", ["onedice", "d20", "turps"])
def test_every_shipped_creature_can_be_played(play, system):
    table = play("open demo\nremove foes", system)
    engine = table.engine
    for id in engine.board.content.cards["creatures"]:
        table.run(f'add "{id}" side=foe')
        if engine.game.combatants[engine.game.last_id].takes_turns:
            found = Simulation(engine.board, engine.verbs, seed=1).run(1)
            assert found.fights == 1 and not any(it.endswith(")") for it in found.unplayed), id
        table.run("undo")


def test_it_suggests_how_many(play):
    engine = play("add hero hp=36 init=99\nadd hydra hp=5", "d20").engine  # One falls each round.

    def with_so_many(many):
        return Simulation(engine.board, engine.verbs, resize=Resize(2, many), seed=1)

    assert sizes(with_so_many, lambda: None) == {"easy": 3, "deadly": 4}


def test_a_gap_that_several_share_and_a_fight_of_one_length_read_plainly(play):
    engine = play("pc Ann hp=9 ac=9\nnpc Wall hp=5 ac=10", "d20").engine
    shown = str(lines(Simulation(engine.board, engine.verbs, None, seed=1).run(1)))
    assert "Ann and Wall: each has no attack with damage, so deals none." in shown
    assert "100 to 100" not in shown


def test_what_starts_with_the_fight_is_played_and_not_listed_as_left_out(forecast):
    trap = "{kind: reminder, name: Trap, triggers: {at: fight-start, to: foes, harm: 99}}"
    foe = f"{{name: Ambusher, stats: {{hp: 1}}, specials: [{trap}]}}"
    write("trap.yaml", f"system: d20\ncreatures: [{foe}]")
    found = forecast("pc Ann hp=9 weapon=dagger\nadd ambusher", fights=5)
    assert found["tactics"]["focus"]["win"] == 0
    assert not any("Trap" in each for each in found["ignored"])


def test_a_scenes_triggers_are_played(play):
    scene = "{name: Kiln, do: npc Dog hp=999 ac=10, triggers: {at: turn-start, when: pc, harm: 10}}"
    write("kiln.yaml", f"system: d20\nencounters: [{scene}]")
    engine = play("pc Ann hp=30 weapon=dagger", "d20").engine
    kiln = engine.board.content[Encounter].find("kiln")
    found = Simulation(engine.board, engine.verbs, kiln, seed=1).run(50).tactics["focus"]
    assert found.mean_rounds == pytest.approx(2.5, abs=0.3)
