"""A group shares its members between its targets, wavers, and rolls its morale."""

import pytest

from gmscreen.game.engagement import engaged_with
from gmscreen.rules.views.lines import plain
from gmscreen.rules.views.mooks import mooks
from tests.support.packs import write

PARTY = "pc Ann hp=90\npc Bo hp=90\npc Cy hp=90\n"
D20 = "pc Ann hp=90 ac=10\npc Bo hp=90 ac=10\npc Cy hp=90 ac=10\n"


def rolls(table):
    return [(each["target"], each["total"]) for each in table.last["results"]]


def line(table):
    return " ".join(plain(mooks(table.engine.board, None).rows[0].lines[0]).split())


def engaged(table, name):
    game = table.engine.game
    who = next(each for each in game.combatants.values() if each.name == name)
    return [each.name for each in engaged_with(game, who)]


def test_each_share_has_its_own_bonus_and_the_odd_one_goes_first(play):
    table = play(f"{PARTY}mooks 7 Guards\nattack Guards Ann,Bo @1,1")
    assert rolls(table) == [("Ann", 1 + 3 + 2), ("Bo", 1 + 3 + 1)]
    assert line(table).endswith("d6+5 / d6+4 4 on Ann, 3 on Bo")
    assert "for 2 targets" not in table.last["text"]


def test_the_preview_has_each_shares_odds(play):
    preview = play(f"{PARTY}mooks 7 Guards").engine.preview("attack Guards Ann,Bo")
    first, second = (fact.odds for fact in preview.entry.facts)
    assert ("d6+5" in first, "83%" in first) == (True, True)
    assert ("d6+4" in second, "67%" in second) == (True, True)


@pytest.mark.parametrize("system", ["onedice", "d20", "turps", "hypersleep", "plain"])
def test_two_cannot_attack_three(play, system):
    party = PARTY if system in ("d20", "plain") else "pc Ann\npc Bo\npc Cy\n"
    more = " damage=1" if system in ("d20", "plain") else ""
    table = play(f"{party}mooks 2 Pups\nattack Pups party{more}", system)
    assert [target for target, _ in rolls(table)] == ["Ann", "Bo"]
    assert "nobody for Cy" in table.last["text"]


def test_shares_are_remembered_and_follow_who_stands(play):
    table = play(f"{PARTY}mooks 8 Guards\nattack Guards party @1,1,1\ndamage Guards 2")
    assert rolls(table.run("attack Guards @1,1,1")) == [("Ann", 5), ("Bo", 5), ("Cy", 5)]
    table.run("set Ann status=out")
    assert line(table).endswith("3 on Bo, 3 on Cy")
    assert rolls(table.run("attack Guards @1,1")) == [("Bo", 5), ("Cy", 5)]
    assert rolls(table.run("attack Guards Cy @1\nattack Guards @1")) == [("Cy", 7)]


def test_a_group_is_engaged_with_each_target_until_that_one_withdraws(play):
    table = play(f"{D20}mooks 6 Orcs damage=1\nattack Orcs Ann,Bo", "d20")
    assert engaged(table, "Orcs") == ["Ann", "Bo"]
    assert engaged(table.run("withdraw Bo"), "Orcs") == ["Ann"]
    assert engaged(table.run("attack Orcs Cy"), "Orcs") == ["Cy"]


def test_retarget_and_giveback_move_the_shares(play):
    table = play(f"{PARTY}mooks 7 Guards\nattack Guards Ann,Bo @6,6")

    def health():
        return [table[name]["tracks"]["health"] for name in ("Ann", "Bo", "Cy")]

    assert health() == [85, 86, 90]
    table.run("retarget 5 Cy,Ann")
    assert health() == [86, 90, 85]
    assert line(table).endswith("4 on Cy, 3 on Ann")
    table.run("giveback 6")
    assert health() == [90, 90, 90]


WOLVES = """
system: d20
creatures:
  - name: Wolves
    kind: mooks
    stats: {hp: 1, ac: 10}
    attacks:
      - {name: Maul, routine: [bite, claw]}
      - {name: Bite, bonus: 0, damage: 10}
      - {name: Claw, bonus: 0, damage: 1}
      - {name: Rake, bonus: 0, damage: 1, times: 2}
"""


@pytest.mark.parametrize(("attack", "left"), [("Maul", [68, 79]), ("Rake", [86, 88])])
def test_a_member_makes_all_its_attacks_on_its_own_target(play, attack, left):
    write("mine.yaml", WOLVES)
    table = play(f"{D20}add 3 Wolves\nattack Wolves Ann,Bo {attack} @15,15,15,15,15,15", "d20")
    assert [table[name]["tracks"]["hp"] for name in ("Ann", "Bo")] == left


def test_one_member_alone_on_a_target_has_no_pack_tactics(play):
    table = play(f"{D20}mooks 3 Orcs damage=1 traits=pack-tactics\nattack Orcs Ann,Bo", "d20")
    on_ann, on_bo = table.last["text"].split(" Bo.", 1)
    assert (on_ann.count("Pack Tactics"), on_bo.count("Pack Tactics")) == (2, 0)


def test_goons_gang_up_by_the_share(play):
    table = play("pc Ann\npc Bo\nrule gang-up=on\nmooks 6 Goons muscle=1", "turps")
    preview = table.engine.preview
    assert "3d6 vs Ann" in preview("attack Goons Ann").odds
    assert [it.odds[:3] for it in preview("attack Goons Ann,Bo").entry.facts] == ["2d6", "2d6"]


def test_count_in_a_games_formulas_is_the_shares(play):
    write(
        "mine.yaml",
        "system: brawl\ngame: {sheet: {hp: {track: down}}, attack: count, mooks: {attacks: 1}}",
    )
    table = play("pc Ann hp=20\npc Bo hp=20\nmooks 5 Rats\nattack Rats Ann,Bo", "brawl")
    assert [table[name]["tracks"]["hp"] for name in ("Ann", "Bo")] == [17, 18]


def test_a_share_of_a_pack_dares_by_its_own_strength(play):
    table = play("pc Ann dudeness=3\npc Bo dudeness=3\nadd 5 rats", "malevolence")
    text = table.run("attack Drain Ann,Bo 6 4 5").last["text"]
    assert [table[name]["tracks"]["red"] for name in ("Ann", "Bo")] == [1, 0]
    assert "DUDEness 2 is less than Bo's" in text
    assert "Ann's" not in text


def test_a_group_wavers_once_at_half_and_does_not_rout(play):
    table = play(f"{PARTY}mooks 8 Guards")
    said = ["waver" in table.run(f"damage Guards {n}").last["text"] for n in (3, 1, 1)]
    assert said == [False, True, False]
    assert (table["Guards"]["status"], line(table).endswith("wavering")) == ("up", True)
    assert "wavering" not in line(table.run("reinforce Guards 4"))
    assert "waver" in table.run("damage Guards 4").last["text"]


def test_a_split_shakes_nobody(play):
    assert "wavering" not in line(play("mooks 7 Guards\ndamage Guards 2\nsplit Guards 3"))


@pytest.mark.parametrize(
    ("system", "script"),
    [("turps", "add 8 Skeletons"), ("onedice", "mooks 8 Skeletons\neffect Skeletons fearless")],
)
def test_the_mindless_do_not_waver(play, system, script):
    table = play(f"{script}\ndamage Skeletons 6", system)
    assert "waver" not in table.last["text"] + line(table)
    assert table.run("morale Skeletons").last["results"] == []


@pytest.mark.parametrize(
    ("system", "fields", "holds", "flees"),
    [
        ("onedice", "", "@3", "@2"),
        ("d20", "wis=14", "@8", "@7"),
        ("turps", "mojo=2", "@3,3", "@3,2"),
        ("hypersleep", "", "@4", "@3"),
        ("plain", "", "@11", "@10"),
        ("cairn", "wil=12", "@12", "@13"),
        ("malevolence", "dudeness=1", "", "-1"),
    ],
)
def test_morale_in_each_games_dice(play, system, fields, holds, flees):
    ann = "pc Ann dudeness=4" if system == "malevolence" else "pc Ann"
    table = play(f"{ann}\nmooks 4 Guards {fields}\nmorale Guards {holds}", system)
    assert table["Guards"]["status"] == "up"
    assert ("Ruling" in table.last["text"]) == (system != "cairn")
    assert table.run(f"morale Guards {flees}")["Guards"]["status"] == "fled"


def test_passing_morale_steadies_them(play):
    table = play("mooks 4 Guards\ndamage Guards 2\nmorale Guards @6\ndamage Guards 1")
    assert "waver" not in table.last["text"] + line(table)


def test_a_bare_merge_takes_back_the_rest_of_a_kind_with_the_same_effects(play):
    table = play('mooks 9 Guards\nsplit Guards 2\nsplit Guards 3\neffect "Guards 3" prone')
    assert table.run("merge Guards").order == ["Guards", "Guards 3"]
    assert table["Guards"]["count"] == 6


def test_a_crowd_is_a_bar_with_its_number(play):
    assert line(play("mooks 40 Rats\ndamage Rats 8")).startswith("r Rats ▆▆▆▆▁ 32/40 ")
