"""Several actions a turn, conditions with levels, procedures, and which track takes what."""

import pytest

from gmscreen.dice.formulas import formula
from gmscreen.dice.notation import parse

ACTIONS = """
    sheet:
      hp: {track: down, start: 40, at-limit: {status: dying, gain: {doom: 1 + wounded}}}
      doom: {track: up, most: 4, at-limit: out}
      actions: {track: down, start: 3, refill: turn}
      level: 1
      ac: 15
    conditions:
      frightened: {levels: 4, modifiers: {rolls: -1, ac: -1}, runs-down: turn-end}
      wounded: {levels: 3}
      shielded: {modifiers: {ac: 2}, runs-down: turn-start}
      burning: Fire, as each turn ends.
    turns: none
    each-turn-end: {when: burning, harm: 2}
    after-healing: {when: doom, lose: {doom: doom}, effect: wounded}
    checks: {check: {roll: d20, vs: 10}, trip: {roll: d20, vs: 10, spends: actions}}
    attack:
      roll: d20 - 5 * min(2, attacks_made)
      vs: target.ac
      unarmed: 1
      spends: {actions: "max(1, weapon.actions)"}
    procedures:
      shield: {spends: actions, steps: shielded}
      tend: {when: target.hp < target.max_hp, steps: {to: target, heal: d6}}
"""
CAST = "pc Ann\nnpc Orc\n"
BLAST = """
    items:
      - {name: Blast, kind: weapon, damage: 3, tags: [actions 2], save: {abilities: ac, target: 30}}
      - {name: Flurry, kind: weapon, damage: 1, times: 2}
"""


def test_each_attack_takes_an_action_and_is_harder(own):
    table = own(ACTIONS, f"{CAST}next")
    assert [table.run("attack Ann Orc @15").last["total"] for _ in range(3)] == [15, 10, 5]
    assert table["Ann"]["tracks"]["actions"] == 0
    assert "short of Actions: 0 left" in table.run("attack Ann Orc @15").last["text"]
    assert table.run("next\nnext\nattack Ann Orc @15").last["total"] == 15
    assert table["Ann"]["tracks"]["actions"] == 2


@pytest.mark.parametrize(
    ("line", "left"),
    [("attack Ann Orc blast", 1), ("attack Ann Orc flurry", 2), ("trip Ann", 2), ("shield Ann", 2)],
)
def test_other_things_take_actions(own, line, left):
    assert own(ACTIONS, f"{CAST}next\n{line}", BLAST)["Ann"]["tracks"]["actions"] == left


def test_each_roll_of_a_flurry_counts(own):
    table = own(ACTIONS, f"{CAST}next\nattack Ann Orc flurry @15,15", BLAST)
    assert table["Orc"]["tracks"]["hp"] == 39
    assert table.run("attack Ann Orc unarmed @15").last["total"] == 5


@pytest.mark.parametrize("before", ["", "next\nattack Ann Orc @1\nnext\n"])
def test_out_of_turn_it_is_free(own, before):
    table = own(ACTIONS, f"{CAST}{before}")
    had = table["Ann"]["tracks"]["actions"]
    assert table.run("attack Ann Orc @15").last["total"] == 15
    assert table["Ann"]["tracks"]["actions"] == had


def test_who_acts_along_with_an_ally_has_all_their_actions(own):
    table = own(ACTIONS, "npc Rat\nnpc Orc\npc Ann\nnext\nnext\n" + "attack Orc Ann @1\n" * 3)
    table.run("next\nnext\nattack Rat,Orc Ann @15,15")
    assert (table["Orc"]["tracks"]["actions"], table["Ann"]["tracks"]["hp"]) == (2, 38)


@pytest.mark.parametrize(
    "script", ["effect Ann frightened 3", "effect Ann fri level=3", "effect Ann frightened\n" * 3]
)
def test_a_condition_counts_for_each_level_and_runs_down(own, script):
    table = own(ACTIONS, f"{CAST}next\n{script}")
    assert (table.run("test Ann @10").last["total"], table["Ann"]["stats"]["ac"]) == (7, 12)
    assert table.run("next")["Ann"]["stats"]["ac"] == 13
    assert table.run("next\n" * 4).effects("Ann") == {}


def test_a_level_and_a_length(own):
    table = own(ACTIONS, f"{CAST}effect Ann wounded 1m\neffect Orc wounded 5 level=2")
    assert (table.effects("Ann"), table.effects("Orc")) == ({"wounded": 10}, {"wounded": 5})
    assert "3 levels" in table.refusal("effect Ann wounded 7")


def test_steps_at_a_turns_end_and_on_healing(own):
    table = own(ACTIONS, f"{CAST}next\nshield Ann\neffect Ann burning\nnext")
    assert (table["Ann"]["tracks"]["hp"], table["Ann"]["stats"]["ac"]) == (38, 17)
    assert table.run("next")["Ann"]["stats"]["ac"] == 15
    table.run("damage Ann 40\ntend Orc Ann @3")
    assert (table["Ann"]["status"], table["Ann"]["tracks"]["doom"]) == ("up", 0)
    assert table.run("damage Ann 3")["Ann"]["tracks"]["doom"] == 2
    assert "only for when" in table.refusal("tend Ann Orc")
    assert "Whom is Tend for" in table.refusal("tend Ann")


def test_a_procedure_of_the_table_takes_its_steps_in_order(own):
    table = own(
        """
        sheet: {hp: {track: down, start: 6}, torch: {track: down, start: 2, refill: short}}
        shared: [turns-gone]
        procedures:
          explore:
            - {do: time 10m, gain: {turns-gone: 1}}
            - {to: party, lose: {torch: 1}}
            - {when: "mod(turns_gone, 2) == 0", roll: d6, vs: 6, success: {say: "A {total}!"}}
        """,
        f"{CAST}explore",
    )
    assert "A 6!" in table.run("explore @6").last["text"]
    assert (table.state["time"], table.state["shared"]) == (1200, {"turns-gone": 2})
    assert (table["Ann"]["tracks"]["torch"], table["Orc"]["tracks"]["torch"]) == (0, 2)
    assert table.run("rest party short")["Ann"]["tracks"]["torch"] == 2


@pytest.mark.parametrize(
    ("sheet", "harm", "struck"),
    [
        (("hp", "stress"), "{track: stress, overflow: hp}", "hp"),
        (("grit", "stress"), "{track: stress, overflow: grit}", "grit"),
        (("hp", "mana", "soul"), "{track: mana, overflow: soul}", "hp"),
        (("str", "hp"), "{track: hp, overflow: str}", "hp"),
        (("hp", "ward"), "[{track: ward}, {track: ward, overflow: hp}]", "ward"),
    ],
)
def test_a_line_about_overflow_does_not_take_damage_from_health(own, sheet, harm, struck):
    tracks = ", ".join(f"{name}: {{track: down, start: 6}}" for name in sheet)
    table = own(f"sheet: {{{tracks}}}\nharm: {harm}", "pc Ann\ndamage Ann 2")
    assert [name for name, now in table["Ann"]["tracks"].items() if now == 4] == [struck]


def test_an_overflow_for_one_kind_of_damage(own):
    tracks = ", ".join(f"{name}: {{track: down, start: 6}}" for name in ("hp", "str", "dex"))
    harm = "[{track: hp, overflow: str}, {track: hp, overflow: dex, when: damage.venom}]"
    table = own(f"sheet: {{{tracks}}}\nharm: {harm}", "pc Ann\ndamage Ann 8 venom\ndamage Ann 1")
    assert table["Ann"]["tracks"] == {"hp": 0, "str": 5, "dex": 4}


def test_a_blow_on_an_empty_track_reaches_its_limit_again(own):
    table = own(ACTIONS, f"{CAST}damage Ann 40\ndamage Ann 1\ndamage Ann 0")
    assert table["Ann"]["tracks"]["doom"] == 2


@pytest.mark.parametrize(
    ("text", "dice", "value"),
    [
        ("top(it)", "d10+3", 10),
        ("top(it)", "3+2d6-1", 12),
        ("top(it)", "4", 4),
        ("best(it)", "d10+3", 13),
    ],
)
def test_top_is_of_the_dice_alone(text, dice, value):
    assert formula(text).number({"it": parse(dice)}) == value


def test_each_of_several_attacks_has_its_own_bare_hands(own):
    blocks = "sheet: {hp: {track: down, start: 6}}\nattack: [{when: pc, unarmed: 2}, {unarmed: 1}]"
    table = own(blocks, f"{CAST}attack Ann Orc\nattack Orc Ann")
    assert (table["Ann"]["tracks"]["hp"], table["Orc"]["tracks"]["hp"]) == (5, 4)


def test_a_push_that_cannot_be_paid_for_is_refused(own):
    sheet = "sheet: {hp: {track: down, start: 6}, luck: {track: count, start: 1}}"
    table = own(f"{sheet}\nchecks: {{roll: d6, vs: 4, push: {{spends: luck}}}}", CAST)
    table.run("test Ann\npush Ann\ntest Ann")
    assert "has 0 Luck" in table.refusal("push Ann")


def test_a_group_hears_of_its_own_members_fall_and_a_procedure_may_be_one_step(own):
    table = own(
        """
        sheet: {hp: {track: down, start: 6}}
        triggers: {name: Nerve, at: fallen, of: ally, status: fled}
        procedures: {mend: {about: All are mended, to: party, heal: 1}}
        """,
        "pc Ann\nmooks 3 Rats\ndamage Rats 1\ndamage Ann 3\nmend",
    )
    assert (table["Rats"]["status"], table["Ann"]["tracks"]["hp"]) == ("fled", 4)


def test_a_step_at_the_limit_reads_the_status_from_before_the_blow(own):
    limit = "[{when: not dying, status: dying, gain: {doom: 3}}, {when: dying, gain: {doom: 1}}]"
    sheet = f"sheet: {{hp: {{track: down, start: 6, at-limit: {limit}}}, doom: {{track: up}}}}"
    table = own(sheet, "pc Ann\ndamage Ann 6\ndamage Ann 1")
    assert (table["Ann"]["status"], table["Ann"]["tracks"]["doom"]) == ("dying", 4)


def test_a_condition_moves_a_maximum(own):
    blocks = ACTIONS.replace("most: 4", "most: 4 - wounded").replace(
        "burning: Fire, as each turn ends.", "burning: {modifiers: {max-actions: 1}}"
    )
    table = own(blocks, f"{CAST}effect Ann burning\nnext\ngain Ann doom 2")
    assert (table["Ann"]["tracks"]["actions"], table["Ann"]["status"]) == (4, "up")
    assert table.run("effect Ann wounded 2")["Ann"]["status"] == "out"


def test_a_track_that_soaks_damage_is_not_what_is_healed(own):
    sheet = "sheet: {hp: {track: down, start: 9}, temp: {track: count}}"
    table = own(f"{sheet}\nharm: {{track: hp, soaked-by: temp}}", "pc Ann\ngain Ann temp 5")
    assert table.run("damage Ann 3")["Ann"]["tracks"] == {"hp": 9, "temp": 2}
    assert table.run("damage Ann 6\nheal Ann 1")["Ann"]["tracks"] == {"hp": 6, "temp": 0}


def test_a_check_may_count_as_an_attack(own):
    blocks = ACTIONS.replace("vs: 10, spends", "vs: 10, counts-as-attack: yes, spends")
    assert own(blocks, f"{CAST}next\ntrip Ann\nattack Ann Orc @15").last["total"] == 10


def test_rests_procedures_and_shared_values_keep_their_own_measure(own):
    table = own(
        """
        sheet: {hp: {track: down, start: 6}, armor: {track: down, start: 2}, level: {track: count}}
        shared: {heat: {most: 9, at-limit: {lose: {heat: 9 - over}}}}
        rests: {short: 10m, long: 8h}
        procedures: {week: [do: time 2h], reset: {gain: {level: 1 - level}}}
        """,
        "pc Ann level=4\nrest Ann short\nclock Fuse 1h\nweek\nreset Ann",
    ).run("spend Ann armor\ngain heat 11")
    assert (table.state["time"], table.state["shared"]) == (7800, {"heat": 2})
    assert table["Ann"]["tracks"] == {"hp": 6, "armour": 1, "level": 1}


def test_some_act_last_and_what_runs_down_ends_with_the_fight(own):
    blocks = ACTIONS.replace("turns: none", "turns: {order: sides, last: weapon.slow}")
    maul = "items: [{name: Maul, kind: weapon, damage: d8, tags: slow}]"
    table = own(blocks, "pc Ann items=maul\nnpc Orc\nnext\neffect Ann frightened 3", maul)
    assert table.order == ["Orc", "Ann"]
    assert table.run("end").effects("Ann") == {}


def test_ammunition_on_an_item_outlasts_a_rest(own):
    gun = "items: [{name: Gun, kind: weapon, damage: 1, counter: bullets, uses: 2, per: never}]"
    script = "pc Ann items=gun\nnpc Orc\nattack Ann Orc\nattack Ann Orc\nrest Ann\nattack Ann Orc"
    table = own("sheet: {hp: {track: down, start: 9}}", script, gun)
    assert "has none left" in table.last["text"]
    assert "1 of 2 left" in table.run("give Ann gun to Orc\nspend Orc bullets -1").last["text"]
