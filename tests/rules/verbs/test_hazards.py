"""The one rule of hazards, in every system."""

import pytest

# By system: the track that is harmed, and the field that sets it.
GAMES = {
    "d20": ("hp", "hp=20"),
    "onedice": ("health", "health=20"),
    "turps": ("luck", "luck=20"),
    "hypersleep": ("life", "life=10"),
    "plain": ("hp", "hp=20"),
}
PACK = """
hazards:
  - {name: Acid, target: 4, damage: 4, tags: [acid], half: yes, inflicts: {effect: itchy}}
  - name: Wasps
    target: 4
    damage: 2
    half: no
    triggers:
      - {at: used, when: saved, effect: smug}
      - {at: hit, when: dealt == 2, effect: stung}
traits:
  - {name: Hide, triggers: {at: damaged, gives: resistance, type: acid}}
  - {name: Wary, triggers: {at: save, when: against.acid, adds: 2}}
  - {name: Deft, triggers: {at: roll, adds: 2}}
  - {name: Lucky, triggers: {at: failed, ask: yes, gives: success}}
"""
in_each_game = pytest.mark.parametrize("system", GAMES)


@pytest.fixture
def scene(play, home):
    def start(system, script, more=""):
        (home / "packs").mkdir(exist_ok=True)
        (home / "packs" / "a.yaml").write_text(f"system: {system}{PACK}{more}")
        return play(f"pc Ann {GAMES.get(system, ('', ''))[1]}\n{script}", system)

    return start


def lost(table, system):
    track, field = GAMES[system]
    return int(field.partition("=")[2]) - table["Ann"]["tracks"][track]


@in_each_game
def test_failing_costs_the_damage_and_the_effect_as_one_blow(scene, system):
    table = scene(system, "hazard Ann acid 3")
    assert (lost(table, system), list(table.effects("Ann"))) == (4, ["itchy"])
    table.run("giveback 2")
    assert (lost(table, system), table.effects("Ann")) == (0, {})


@in_each_game
def test_a_success_halves_it(scene, system):
    table = scene(system, "hazard Ann acid 6")
    assert (lost(table, system), table.effects("Ann")) == (2, {})


@in_each_game
def test_defences_count(scene, system):
    assert lost(scene(system, "set Ann traits+=hide\nhazard Ann acid 3"), system) == 2


@in_each_game
@pytest.mark.parametrize(("total", "effect"), [(3, "stung"), (6, "smug")])
def test_its_own_triggers(scene, system, total, effect):
    assert list(scene(system, f"hazard Ann wasps {total}").effects("Ann")) == [effect]


@in_each_game
def test_a_trigger_changes_the_roll_against_what_is_at_stake(scene, system):
    table = scene(system, "set Ann traits+=wary")
    acid, wasps = (table.engine.preview(f"hazard Ann {it} ").odds for it in ("acid", "wasps"))
    assert acid.replace("Acid", "Wasps") != wasps


@in_each_game
def test_a_trigger_for_any_roll_counts_once(scene, system):
    table = scene(system, "pc Bo\nset Ann traits+=wary\nset Bo traits+=deft")
    wary, deft = (table.engine.preview(f"hazard {who} acid ").odds for who in ("Ann", "Bo"))
    assert wary.replace("Ann", "Bo").replace("Wary", "Deft") == deft


def test_a_trap_counts_it_once_too(scene):
    assert scene("malevolence", "set Ann traits+=deft\nhazard Ann acid 1").last["total"] == 3


@in_each_game
def test_a_failure_can_be_answered(scene, system):
    table = scene(system, "set Ann traits+=lucky\nhazard Ann acid 3\nreact Ann lucky")
    assert (lost(table, system), table.effects("Ann")) == (2, {})


def test_a_sprung_trap_follows_the_same_rule(scene):
    table = scene("malevolence", "set Ann traits+=hide\nhazard Ann acid save=5 3 3")
    assert (table["Ann"]["tracks"]["red"], list(table.effects("Ann"))) == (2, ["itchy"])
    table.run("undo\nhazard Ann acid save=5 3 5")
    assert (table["Ann"]["tracks"]["red"], table.effects("Ann")) == (1, {})


def test_evasion_is_no_help_where_there_is_no_save(scene):
    more = "  - {name: Nimble, triggers: {at: damaged, when: for_half, takes: 0}}"
    assert lost(scene("d20", "set Ann traits+=nimble\nhazard Ann fall @3,3", more), "d20") == 6


@pytest.mark.parametrize("who", ["pc", "npc"])
def test_sleeping_gas_only_puts_to_sleep(play, who):
    table = play(f"{who} Doc strong=1 clever=3 quick=2")
    assert table.run('hazard Doc "sleeping gas" @1,1')["Doc"]["status"] == "up"
    for _ in range(2):
        assert table.run('hazard Doc "sleeping gas" @1,6')["Doc"]["status"] == "down"
    assert table.run("heal Doc 1")["Doc"]["status"] == "up"


def test_a_bought_success_wakes_the_sleeper(play):
    table = play('pc Doc strong=1 clever=3 quick=2\nhazard Doc "sleeping gas" @1,6')
    table.run("spend Doc success")
    assert (table["Doc"]["status"], table["Doc"]["tracks"]["health"]) == ("up", 3)
