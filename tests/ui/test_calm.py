"""What the play screen leaves out or folds away, and what it gives the room to."""

import pytest

from tests.support.screen import LARGE, SIZES, type_keys

MEDIUM, SMALL = SIZES
BRAWL = "pc Ann init=9\npc Bo init=8\nadd 3 zombie init=1\nnext\n"


def tracker(screen):
    rows = (line.split("┃")[1] for line in screen.splitlines() if line.startswith("┃"))
    return [" ".join(row.split()) for row in rows if row.strip()]


def log(screen):
    return screen.split("l Log")[1]


def test_a_row_is_seen_to_fall_and_folds_with_the_next_command(play):
    fallen = tracker(type_keys(play(BRAWL), "dzo1 20\r"))
    assert "Zombie 1 ▁▁▁▁▁▁▁▁ 0/9 -9 9 out" in fallen[2]
    later = tracker(type_keys(play(BRAWL), "dzo1 20\rdzo2 20\rdBo 1\r"))
    assert len(later) == 4
    assert later[-1] == "2 fallen: c Zombie 1 e Zombie 2"


def test_one_who_flees_is_seen_to(play):
    assert "Zombie 1 ▆▆▆▆▆▆▆▆ 9/9 9 fled" in tracker(type_keys(play(BRAWL), ":rout zo1\r"))[2]


def test_fallen_characters_keep_their_rows(play):
    rows = tracker(type_keys(play(BRAWL + "damage Ann 99\nset Bo status=out"), ""))
    assert ("DYING" in rows[0], rows[1].endswith("out"), len(rows)) == (True, True, 5)


def test_the_fallen_are_reached_by_the_arrows_by_tag_and_by_zooming(play):
    table = play(BRAWL + "damage zo1,zo2 20")
    screen = type_keys(table, "jjjj", SMALL)
    assert tracker(screen)[-1] == "›2 fallen: e Zombie 2 c Zombie 1"
    assert "╭─ Zombie 2" in screen
    assert len(tracker(type_keys(table, "0"))) == 5
    assert "Zombie 1 ▆" in type_keys(table, "hc3\r")


def test_a_heap_of_the_fallen_is_counted(play):
    assert tracker(type_keys(play("pc Ann\nadd 40 zombie\ndamage foes 99"), ""))[1:] == [
        "40 fallen"
    ]


@pytest.mark.parametrize(
    ("script", "parked"),
    [("", True), ("ride Ann Jeep", False), ("ride Ann Jeep\ndismount Ann", True)],
)
def test_a_vehicle_with_nobody_in_it_is_parked(play, script, parked):
    assert ("1 parked: b Jeep" in type_keys(play(f"pc Ann\nadd jeep\n{script}"), "")) == parked


def test_a_split_party_is_grouped_by_place_in_turn_order(play):
    rows = tracker(type_keys(play(BRAWL + "set Ann,zo1 place=Barn\nset Bo place=Roof"), ""))
    shown = ["Zombie 2", "Zombie 3", "─ Barn ─", "▶›a 9 Ann", "Zombie 1", "─ Roof ─", "▷ b 8 Bo"]
    assert all(words in row for words, row in zip(shown, rows, strict=True))


@pytest.mark.parametrize(
    ("system", "script"), [("onedice", "pc Ann\nset Ann place=Barn"), ("hypersleep", "open demo")]
)
def test_one_place_or_a_map_needs_no_headings(play, system, script):
    assert not any("─" in row for row in tracker(type_keys(play(script, system), "")))


def test_the_bar_gives_way_before_armour_class(play):
    script = "npc Dragonborn hp=200 ac=19 init=3\neffect Dragonborn prone"
    assert tracker(type_keys(play(script, "d20"), "", SMALL))[0].endswith("born 200/200 19 prone")


@pytest.mark.parametrize(("size", "end"), [(SMALL, " 6"), (MEDIUM, " 6"), (LARGE, "Track 1")])
def test_skills_show_whole_or_not_at_all(play, size, end):
    script = "pc Ann blades=1 perception=1 shooting=1 track=1"
    assert tracker(type_keys(play(script), "", size))[0].replace("\xa0", " ").endswith(end)


def test_initiatives_arithmetic_is_on_the_card_of_its_entry(play):
    screen = type_keys(play("pc Ann quick=2\npc Bo quick=3"), ":init party @4,1\r")
    assert "Initiative: Ann 6 and Bo 4." in log(screen)
    assert "Quick =" not in screen
    assert "Ann [4] + 2 Quick = 6" in type_keys(play("pc Ann quick=2\ninit Ann @4"), "l")


@pytest.mark.parametrize(
    ("system", "typed", "fields"),
    [("d20", "x", []), ("onedice", "x", []), ("d20", "d", []), ("onedice", "t", ["vs="])],
)
def test_the_key_line_offers_only_a_usual_option(play, system, typed, fields):
    footer = type_keys(play("open demo\nnext", system), typed, LARGE).splitlines()[-1]
    assert [word for word in footer.split() if word.endswith("=")] == fields


@pytest.mark.parametrize(
    ("system", "key", "verb"),
    [
        ("onedice", "Y", "improve"),
        ("onedice", "s", "spend"),
        ("onedice", '"', "whisper"),
        ("onedice", "T", "treat"),
        ("d20", "V", "inspire"),
        ("d20", "T", "stabilise"),
    ],
)
def test_a_characters_key_passes_over_the_camel(play, system, key, verb):
    screen = type_keys(play("pc Ann\npc Bo", system), f"ACamel side=party\r{key}")
    assert f" {verb} Ann ›" in screen


def test_a_characters_key_takes_the_selected_one(play):
    assert " improve Bo ›" in type_keys(play("pc Ann\npc Bo"), "jY")


@pytest.mark.parametrize(
    ("script", "shown"),
    [
        ("pc Ann\naward Ann 300", "2 level rewards to spend with Y"),
        ("pc Ann\naward Ann 300\nimprove Ann blades", "1 level reward to spend with Y"),
        ("pc Ann\naward Ann 150\nimprove Ann blades", ""),
        ("pc Ann level=4", ""),
        ("rule improvement-points=on\npc Ann\naward Ann 3", "3 Improvement Points to spend with Y"),
    ],
)
def test_unspent_rewards_show_on_the_card(play, script, shown):
    top = type_keys(play(script), "").split("l Log")[0]
    assert shown in top if shown else "to spend" not in top


@pytest.fixture
def long_scene(home):
    def write(words):
        (pack := home / "packs" / "mine").mkdir(parents=True)
        notes = "Rain drums on the roof. " * words + "THE END"
        (pack / "scenes.yaml").write_text(f"encounters:\n- {{name: Wordy, notes: {notes}}}")

    return write


@pytest.mark.parametrize(("size", "words"), [(SMALL, 21), (MEDIUM, 58), (LARGE, 120)])
def test_out_of_a_fight_long_notes_read_without_scrolling(play, long_scene, size, words):
    long_scene(words)
    screen = type_keys(play("pc Ann\npc Bo\nopen wordy"), "", size)
    assert "END" in screen
    assert len(tracker(screen)) == 2


def test_the_notes_stay_through_a_command_until_a_row_is_chosen(play):
    script = "pc Ann\npc Bo\nopen winged"
    assert "╭─ Winged demons" in type_keys(play(script), "dBo 1\r")
    assert "╭─ Bo" in type_keys(play(script), "j")


def test_a_small_window_shows_the_odds_while_a_hazard_is_typed(play):
    assert "╭─ 4 Hazards" in type_keys(play(BRAWL), "z", SMALL)
    assert "╭─ 4 Hazards" not in type_keys(play(BRAWL), "z\x1b", SMALL)


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_a_spells_text_is_on_the_card_until_the_next_command(play, home, size):
    (home / "packs").mkdir()
    spell = "{name: Hush, level: 0, judge: true, notes: No sound passes.}"
    (home / "packs" / "mine.yaml").write_text(f"system: d20\nspells: [{spell}]")
    screen = type_keys(play("pc Ann", "d20"), ":cast Ann hush\r", size)
    assert ("Hush is for you to judge." in screen, screen.count("passes.")) == (True, 1)
    assert "╭─ For you to judge" in screen
    assert "passes." not in type_keys(play("pc Ann", "d20"), ":cast Ann hush\rpBo\r", size)


def test_the_next_scene_is_named_in_the_frame_of_the_notes(play):
    assert "─ o next: The picnic ─╯" in type_keys(play("pc Ann\nopen winged"), "")


def test_beside_long_notes_a_status_still_reads(play, long_scene):
    long_scene(40)
    screen = type_keys(play("pc Josephine health=12\nopen wordy\ndamage Josephine 20"), "", SMALL)
    assert tracker(screen)[0].endswith("0/12 DYING 3")


def test_under_long_notes_the_log_is_one_line(play, long_scene):
    long_scene(40)
    assert " l Log Ann  2 damage  4/6" in type_keys(play("pc Ann\nopen wordy"), "d2\r", SMALL)
