"""Several of a kind, attacking by keys."""

from tests.support.screen import type_keys

GOBLINS = """
    pc Ann hp=200 ac=1 init=1
    pc Bo hp=200 ac=1 init=0
    npc Goblin hp=7 weapon=scimitar,shortbow init=9
"""


def goblins(play):
    script = GOBLINS + "npc Goblin hp=7 weapon=scimitar,shortbow init=9\n" * 7
    return play(script + "next", "d20")


def attacks(entry):
    return [(each["who"], each["target"], each["what"]) for each in entry["results"]]


def test_eight_goblins_attack_and_pass_the_turn_in_four_keys(play):
    table = goblins(play)
    type_keys(table, "Xb\rn")
    made = attacks(table.state["log"][-2])
    assert len({who for who, _, _ in made}) == 8
    assert {each[1:] for each in made} == {("Bo", "Scimitar")}
    assert table.turn == (1, "Ann")


def test_they_share_out_several_targets_and_tab_changes_the_weapon_of_all(play):
    table = goblins(play)
    type_keys(table, "X\ta,b\r")
    assert [each[1:] for each in attacks(table.last)] == [
        ("Ann", "Shortbow"),
        ("Bo", "Shortbow"),
    ] * 4


def test_the_fallen_the_helpless_and_those_who_have_acted_stay_out(play):
    table = goblins(play).run('next\ndamage "Goblin 8" 7\neffect "Goblin 7" stunned')
    assert "5 × Goblin" in type_keys(table, "X")
    type_keys(table, "Xa\r")
    assert [each[0] for each in attacks(table.last)] == [f"Goblin {n}" for n in range(2, 7)]


def test_a_weapon_chosen_for_one_is_offered_for_the_next(play):
    table = goblins(play)
    type_keys(table, "x\ta\rnxa\r")
    assert attacks(table.last) == [("Goblin 2", "Ann", "Shortbow")]


def test_so_it_is_in_a_script(play):
    table = goblins(play).run('attack Goblin Ann shortbow\nattack "Goblin 2" Ann')
    assert attacks(table.last) == [("Goblin 2", "Ann", "Shortbow")]


def test_a_plural_names_the_whole_kind(play):
    table = play("pc Ann health=90\nadd 3 zombie\nattack zombies Ann @1,2,3")
    assert [each[0] for each in attacks(table.last)] == ["Zombie 1", "Zombie 2", "Zombie 3"]
