"""Keys, typed as one burst into the real app."""

import re

import pytest

from tests.support.screen import SIZES, burst, drive, screen_of, shows, text_of, type_keys

FIGHT = """
    pc Ann strong=3 clever=1 quick=2 blades=2 weapon=sword,rock init=9
    pc Bo strong=1 clever=3 quick=2 init=8
    add zombie init=7
    mooks 7 Guards init=6
    next
"""


def health(table, name):
    return table[name]["tracks"]["health"]


def test_four_zombies_and_a_fight_in_eight_keys(play):
    table = play()
    type_keys(table, "a4 zom\rn")
    assert sorted(table.order) == [f"Zombie {number}" for number in (1, 2, 3, 4)]
    assert table.turn == (1, table.order[0])


@pytest.mark.parametrize(
    ("typed", "name", "left"),
    [
        ("xc11\r", "Zombie", 4),
        ("xc@6\r", "Zombie", 4),
        ("xzom 11\r", "Zombie", 4),
        ("x11\r", "Zombie", 4),  # the first foe, with none named
        ("xc10\rx10\r", "Zombie", 1),  # the target is remembered
        ("x\tc11\r", "Zombie", 6),  # Tab changes weapon
        ("xc rock 11\r", "Zombie", 6),
        ("x⇤c10\r", "Zombie", 8),  # Bo, unarmed
        ("xc b 8\r", "Bo", 1),  # two names: the attacker, then the target
        ("dc5\r", "Zombie", 4),
        ("d5\r", "Ann", 4),
        ("jjd5\r", "Zombie", 4),
        ("↓↓↓↑d5\r", "Zombie", 4),
        ("dc5\rd1\r", "Zombie", 3),  # the selection moves to the last target
        ("dd6 @4\r", "Ann", 5),
        ("dc5\rh2\r", "Zombie", 6),
        ("dc2\r..", "Zombie", 3),
        ("dc5\ru", "Zombie", 9),
        ("dc5\ruU", "Zombie", 4),
        ("dc5\x1b", "Zombie", 9),
        ("dc55\x7f\r", "Zombie", 4),
        (":damage zombie 2\r:↑\r", "Zombie", 5),
        ("4j1z@1,4\r", "Ann", 5),  # the selected hazard
        ("nnxa12\rs\r", "Ann", 9),  # s offers the PC just hit, and avoiding the damage
        ("jj\r11\r", "Zombie", 4),  # Enter attacks the selected row
    ],
)
def test_keys_reach_the_right_row(play, typed, name, left):
    table = play(FIGHT)
    type_keys(table, typed)
    assert health(table, name) == left


def test_an_effect_is_not_taken_for_a_name_that_starts_the_same(play):
    table = play(FIGHT + "npc Priest init=1")
    type_keys(table, "epr 2\rec pr 3\repr stun\r")
    assert table.effects("Ann") == {"prone": 2}
    assert table.effects("Zombie") == {"prone": 3}
    assert table.effects("Priest") == {"stunned": None}


def test_cutting_in_offers_whoever_waits(play):
    table = play(FIGHT)
    assert "W turn" in type_keys(table, "wn")
    type_keys(table, "W\r")
    assert table.turn == (1, "Ann")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("nn", "Zombie"),  # though Ann is selected
        ("dc1\rn", "Bo"),
        ("nnxa1\r", "Zombie"),  # an attack leaves the card with the attacker
        ("nnj", "Bo"),
        ("nnjdc1\r", "Zombie"),  # once moved, it stays with the selection
        ("nnjn", "Guards"),
        ("nnjnu", "Zombie"),
        ("awolf\r", "Wolf"),
    ],
)
def test_the_card_follows_the_turn_until_the_selection_moves(play, typed, name):
    assert f"╭─ {name} ─" in type_keys(play(FIGHT), typed)


def test_a_partys_odds_are_given_a_name_each(play):
    screen = type_keys(play(FIGHT + "pc Cy quick=3 init=1"), "zparty mod")
    assert re.findall(r"(Ann|Bo|Cy) +\? .*?(\d+%)", screen) == [
        ("Ann", "50%"),
        ("Bo", "50%"),
        ("Cy", "67%"),
    ], screen


def test_i_walks_the_party(play):
    table = play("pc Ann\npc Bo\npc Cy\nadd zombie")
    assert "Initiative: Ann 7 and Bo 5. Initiative for Cy" in type_keys(table, "i7 5")
    type_keys(table, "i7 5 9\r")
    assert [table[name]["initiative"] for name in ("Ann", "Bo", "Cy", "Zombie")] == [7, 5, 9, None]


def test_space_passes_the_turn_but_starts_no_fight(play):
    table = play("pc Ann init=2\npc Bo init=1")
    assert "No fight is under way" in type_keys(table, " ")
    assert table.turn == (0, None)
    type_keys(table, "n ")
    assert table.turn == (1, "Bo")


def test_single_keys_act_on_the_selected_row_or_whoever_is_up(play):
    table = play(FIGHT)
    type_keys(table, "gjjvj\x04")
    assert table["Ann"]["stats"]["defence"] == 7
    assert table["Zombie"]["hidden"]
    assert "Guards" not in table.order
    type_keys(table, "jjv")
    assert not table["Zombie"]["hidden"]


def test_a_chase_round_and_an_event_take_two_keys_each(play):
    table = play(FIGHT + "chase Ann Zombie at=range")
    type_keys(table, "c\rr\r")
    chase, event = table.state["log"][-2:]
    assert "Zombie gains on Ann, to Close" in chase["text"]
    assert event["text"].startswith("Plot twist")


def test_a_results_commands_wait_for_enter_and_undo_with_it(play, home):
    (home / "packs").mkdir()
    rows = "  rows: [{text: Wolves., do: add 2 wolf}]"
    (home / "packs" / "mine.yaml").write_text(f"tables:\n- name: Howls\n{rows}\n")
    table = play("pc Ann")
    assert "Bring in 2 Wolves. Enter applies it" in type_keys(table, "rhowls\r")
    assert table.order == ["Ann"]
    type_keys(table, "\r")
    assert table.order == ["Ann", "Wolf 1", "Wolf 2"]
    assert "Undid roll howls" in type_keys(table, "u")
    assert (table.order, len(table.state["log"])) == (["Ann"], 1)


@pytest.mark.parametrize("size", SIZES)
def test_the_preview_gives_odds_and_changes_nothing(play, size):
    table = play(FIGHT)
    before = table.state
    screen = type_keys(table, "xc", size)
    assert "Ann attacks Zombie with Sword: needs 5+, 33%." in screen
    assert "public" in screen
    assert table.state == before


def test_a_total_that_cannot_be_rolled_is_queried(play):
    assert "For the die's face, type @4" in type_keys(play(FIGHT), "xc4")


@pytest.mark.parametrize("typed", ["~dc5", "d~c5", ":~damage c 5", "~:damage c 5", "NA trap"])
def test_the_prompt_says_when_players_will_not_see(play, typed):
    table = play(FIGHT)
    badge = "GM only " if "trap" in typed else "GM only, yet shows"  # The Zombie will look hurt.
    assert badge in type_keys(table, typed)
    type_keys(table, typed + "\r")
    assert table.players_view.log[-1] == "Round 1. Ann is up."


@pytest.mark.parametrize(("typed", "badge"), [("d", "public"), ("N", "GM only"), ("~d", "GM only")])
def test_it_says_so_before_the_command_is_finished(play, typed, badge):
    assert badge in type_keys(play(FIGHT), typed)


def test_long_names_leave_room_for_the_clocks(play):
    table = play('add 2 "huge carnivorous dinosaur"\nclock Sunrise 12\nnext')
    assert type_keys(table, "", SIZES[1]).splitlines()[0].endswith("Sunrise 12 ")


def test_a_mistake_is_explained_and_stays_to_be_mended(play):
    table = play()
    screen = type_keys(table, "azombei\r")
    assert "Did you mean Zombie?" in screen
    assert "add › zombei" in screen
    type_keys(table, "azombei\r\x7f\x7fie\r")
    assert table.order == ["Zombie"]


def test_tab_completes_and_the_arrows_choose(play):
    table = play()
    type_keys(table, "awerew\tname=Rex\r" + "agiant sc↓\r")
    assert table.order == ["Rex", "Giant Scorpion"]


def test_search_finds_and_offers_what_it_finds(play):
    table = play()
    assert "Mist Form" in type_keys(table, "/vampire")
    assert "retarget ENTRY WHO" in type_keys(table, "/retar")
    type_keys(table, "/gorgon\r\r")
    assert table.order == ["Gorgon"]


def test_the_form_makes_and_edits_a_character(play):
    table = play()
    type_keys(table, "PMary Jane\t\t3\t1\t2\tblad 2, climb\t\tsword\tlight\r")
    who = table["Mary Jane"]
    assert (who["stats"]["defence"], who["tracks"]["health"]) == (10, 9)
    assert (who["skills"], who["items"]) == ({"blades": 2, "climb": 1}, ["Sword", "Light Armour"])
    type_keys(table, "\x05\t\t2\t\t\t\x7f2\r")
    who = table["Mary Jane"]
    assert (who["stats"]["strong"], who["skills"]) == (2, {"blades": 2, "climb": 2})


def test_an_old_blow_is_moved_or_given_back_from_the_log(play):
    table = play(FIGHT + "attack Ann Zombie 11\ndamage Bo 1\nnext")
    assert "no blow" in type_keys(table, "l\r")
    type_keys(table, "lkk\rg\r")
    assert (health(table, "Zombie"), table["Guards"]["count"], health(table, "Bo")) == (9, 3, 2)
    assert "Since put right: Ann hits Zombie" in type_keys(table, "lk⌦\rl")
    assert (health(table, "Bo"), table.turn) == (3, (1, "Bo"))


def test_blanking_hides_everything_and_swallows_the_next_key(play):
    table = play(FIGHT)
    assert not type_keys(table, "b").strip()
    assert "Zombie" in type_keys(table, "bn")
    assert table.turn == (1, "Ann")


def test_copying_leaves_out_the_arithmetic(play):
    async def steps(pilot):
        await burst(pilot, "xc3\ry")
        return pilot.app.clipboard

    assert drive(screen_of(play(FIGHT)), steps) == "Ann misses Zombie with Sword."


@pytest.mark.parametrize("size", SIZES)
def test_a_long_list_follows_the_turn(play, size):
    table = play("add 40 zombie init=5\nnext")
    screen = type_keys(table, "n" * 33, size)
    assert "Zombie 34" in next(line for line in screen.splitlines() if "▶" in line)


def test_the_mouse_selects(play):
    async def steps(pilot):
        await pilot.click("#tracker", offset=(10, 3))
        await pilot.click("#pane-4", offset=(5, 3))
        await burst(pilot, "z@1,4\r")

    table = play(FIGHT)
    drive(screen_of(table), steps)
    assert health(table, "Zombie") == 5


def test_a_bug_in_a_command_costs_only_that_command(play, monkeypatch, home):
    def broken(play, who, amount, **_):
        who.tracks["health"].now = 0
        raise KeyError("the butler did it")

    async def steps(pilot):
        await burst(pilot, "dc5\r")
        screen = text_of(pilot.app)
        await burst(pilot, "\x1bn")
        return screen

    table = play(FIGHT)
    monkeypatch.setattr("gmscreen.rules.core.harm.hurt", broken)
    assert "A bug in gmscreen" in drive(screen_of(table), steps)
    assert (health(table, "Zombie"), table.turn) == (9, (1, "Bo"))
    reports = [path.read_text() for path in (home / "reports").iterdir()]
    assert reports
    assert all("KeyError" in text and "butler" not in text for text in reports)


def test_an_edited_pack_shows_and_leaves_the_fight_alone(play, home):
    async def steps(pilot):
        (home / "packs").mkdir()
        file = home / "packs" / "mine.yaml"
        file.write_text("creatures: [{name: Zombie, stats: {health: 50}}]\nhazards: [{name: Bees}]")
        await burst(pilot, "40")
        assert await shows(pilot, "Bees")
        await burst(pilot, "\x1bazombie\r")
        file.write_text("hazards: [{nmae: Bees}]")
        assert await shows(pilot, "Not loaded: packs/mine.yaml:1")

    table = play(FIGHT)
    drive(screen_of(table), steps)
    assert (health(table, "Zombie"), health(table, "Zombie 2")) == (9, 50)


def test_a_newcomer_is_selected_so_that_it_can_be_hidden_at_once(play):
    table = play("pc Ann")
    type_keys(table, "azom\rv")
    assert [who["hidden"] for who in table.state["combatants"]] == [False, True]


def test_ctrl_d_ends_a_chase_and_removes_nobody_from_another_pane(play):
    table = play(FIGHT + "chase Ann Zombie")
    type_keys(table, "3\x044\x045\x04")
    assert (table.rungs, len(table.order)) == ({}, 4)


def test_a_repeat_never_falls_on_someone_with_a_longer_name(play):
    table = play("pc Ann\npc Anna")
    assert "Ann is no longer here." in type_keys(table, "\x04.")
    assert table.order == ["Anna"]


def test_a_moved_blow_keeps_its_own_attacker_though_it_has_left(play):
    table = play(FIGHT + 'npc "Zombie Lord"\nattack Zombie Ann @3\nremove Zombie')
    assert table.run("retarget 7 Bo").last["results"][0]["who"] == "Zombie"


def test_a_secret_holds_through_the_form_and_a_waiting_result(play, home):
    (home / "packs").mkdir()
    (home / "packs" / "a.yaml").write_text("tables: [{name: Howl, rows: [{do: add wolf}]}]")
    table = play()
    assert "Bring in Wolf" in type_keys(table, "rhowl\r")
    type_keys(table, "~\r~PSpy\r")
    assert (table.order, table.players_view.seats) == (["Wolf", "Spy"], [])


def test_a_merged_group_keeps_its_tag_out_of_use(play):
    table = play(FIGHT + "mooks 2 Rats\nmerge Rats Guards\nmooks 3 Ghouls")
    assert table["Ghouls"]["tag"] == "e"
