"""Initiative, minions and awards."""


def initiatives(table, start):
    return [w["initiative"] for w in table.state["combatants"] if w["name"].startswith(start)]


def test_initiative_adds_the_bonus_or_else_dexterity(d20):
    table = d20("init Orc,Ann,Bo @11,10,13")
    assert [table[name]["initiative"] for name in ("Orc", "Ann", "Bo")] == [12, 12, 13]
    assert table.order[:3] == ["Bo", "Ann", "Orc"]


def test_one_total_is_shared_by_monsters_but_not_by_pcs(d20):
    table = d20("init foes 30\ninit party 29")
    assert table.order[:3] == ["Orc", "Imp", "Ann"]
    assert (table["Imp"]["initiative"], table["Bo"]["initiative"] <= 20) == (30, True)


def test_like_monsters_share_under_the_house_rule(play):
    script = "rule shared-initiative=on\nadd 3 gremlin\nadd reaver\nnext @5,9\nadd gremlin"
    table = play(script, system="d20")
    assert (initiatives(table, "Toll"), initiatives(table, "Hedge")) == ([8] * 4, [10])
    assert initiatives(table.run("init toll2 @15"), "Toll") == [18] * 4


def test_without_it_each_rolls(play):
    assert initiatives(play("add 2 gremlin\nnext @5,9", system="d20"), "Toll") == [12, 8]


def test_a_hit_fells_one_minion(d20):
    table = d20("mooks 5 Rats hp=2\nattack Bo Rats 12 9\nattack Bo Rats 11\nattack Bo Rats 12")
    assert table["Rats"]["count"] == 3


def test_overkill_fells_one_for_each_lot_of_hit_points(d20):
    assert d20("rule overkill=on\nmooks 5 Rats hp=2\nattack Bo Rats 12 7")["Rats"]["count"] == 2


def test_damage_by_hand_is_members(d20):
    assert d20("mooks 5 Rats\ndamage Rats 2")["Rats"]["count"] == 3


def test_each_standing_minion_attacks(d20):
    table = d20("mooks 5 Rats attack=6 damage=3\ndamage Rats 2\nattack Rats Ann @10,9,11")
    assert table["Ann"]["tracks"]["hp"] == 14
    assert "2 of 3 attacks on Ann hit" in table.last["text"]


def test_each_minion_saves(d20):
    table = d20("mooks 5 Rats\nsave Rats dex dc=12 damage=8 caught=3 @2,15,3")
    assert table["Rats"]["count"] == 3


def test_immune_minions_stand(d20):
    table = d20("add gingerbread\nhazard ging fumes @1,1,1,1,1,1")
    assert table["Gingerbread Militia"]["count"] == 6


def test_minions_can_take_after_a_creature(d20):
    table = d20("mooks 2 Thugs like=reaver\nattack Thugs Ann @12,2,5")
    assert (table["Thugs"]["stats"]["ac"], table["Ann"]["tracks"]["hp"]) == (14, 13)


def test_experience_goes_by_challenge(d20):
    table = d20("set Orc cr=0.5\nset Imp cr=9\nadd hound\nnext\ndrop Orc,oven\nremove oven\nend")
    assert "300 XP, which is 150 each" in table.last["text"]


def test_a_rolled_initiative_is_the_entrys_total(play):
    assert play("pc Ann dex=14\ninit Ann @9", "d20").last["total"] == 11
