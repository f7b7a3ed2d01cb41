import os
from pathlib import Path

import pytest

from gmscreen import folders
from gmscreen.content.creatures import Creature
from gmscreen.narration.sentences import sentences_of
from gmscreen.packs import entry_edits
from tests.support.packs import faults_in, write
from tests.support.systems import EVERY

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1" / "party.yaml"
KEPT = "mine/onedice/creatures.yaml"
COMMENTED = """# My monsters
system: onedice

creatures:
# The first
- name: 007  # licensed
  facts: {code: 00, speed: 1.50}
  notes: >-
    Folded over
    two lines.

# The servant
- name: Butler # stiff
  stats:
    strong: 1 # frail

# The last
- name: 'Café Ghoul'
# The end
"""
IN_A_FIGHT = {"id", "tag", "initiative", "waiting", "target", "last_blow", "place", "mount"}
IN_A_FIGHT |= {"wounds"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "here").mkdir()
    monkeypatch.chdir(folder)
    return folder


def sheets(people, *ignored):
    return [who.model_dump(exclude={*IN_A_FIGHT, *ignored}) for who in people]


def as_played(table, name):
    who = table[name]
    return who["stats"], who["skills"], who["tracks"], sorted(who["items"]), who["side"]


def test_keep_saves_an_unhurt_creature_whose_derived_values_stay_derived(play):
    table = play("npc Butler strong=3 blades=2 weapon=sword side=neutral")
    fresh = as_played(table, "Butler")
    table.run("damage Butler 4\neffect Butler prone\nkeep Butler")
    later = play('add butler\nadd butler name="Big" strong=5')
    assert as_played(later, "Butler") == fresh
    assert later["Big"]["tracks"]["health"] == 15
    assert faults_in(folders.packs()) == []


@pytest.mark.parametrize("system", EVERY)
def test_what_is_kept_is_unhurt_in_every_system(system, play):
    table = play("npc Butler" + " hp=5" * (system == "plain"), system)
    fresh = table["Butler"]["tracks"]
    table.run("damage Butler 1\nset Butler status=up\nkeep-scene Hall\nkeep Butler")
    for line in ("add butler", "open hall"):
        assert play(line, system)["Butler"]["tracks"] == fresh


def test_keep_scene_keeps_the_rooms_that_people_are_in(play):
    table = play("npc Lurker place=Mess\nnpc Skulker place=Bridge\nkeep-scene Hunt", "hypersleep")
    places = [
        [who["place"] for who in t.state["combatants"]]
        for t in (table, play("open hunt", "hypersleep"))
    ]
    assert places[0] == places[1] and len(set(places[0])) == 2


def test_keep_takes_a_name_and_a_pack_and_a_groups_full_size(play):
    play('mooks 7 Cultists tough\ndamage c 3\nkeep c name="Goblin #2" pack="My Pack"')
    group = play('add "Goblin #2"')["Goblin #2"]
    assert (group["count"], group["stats"]["defence"]) == (7, 9)
    assert (folders.packs() / "My Pack").is_dir()


@pytest.mark.parametrize("system", EVERY)
def test_a_kept_copy_of_a_shipped_creature_plays_like_it(system, play):
    table = play(system=system)
    ids = list(table.engine.board.content[Creature].cards)
    ids = ids[:: max(4, len(ids) // 30)]
    for at, id in enumerate(ids):
        table.run(f'add "{id}" name=Old{at}\nkeep Old{at} name=Kept{at} pack=p{at}')
    later = play("\n".join(f"add Kept{at}" for at in range(len(ids))), system)
    for at in range(len(ids)):
        assert as_played(later, f"Kept{at}") == as_played(table, f"Old{at}")
    parts = [
        [
            (w.kind, w.count, w.attacks, w.specials, w.labels, w.details)
            for w in game.combatants.values()
        ]
        for game in (table.engine.game, later.engine.game)
    ]
    assert parts[0] == parts[1]


def test_keep_replaces_nothing_unasked(play):
    table = play("add zombie\nnpc Butler\nkeep Butler")
    text = (folders.packs() / KEPT).read_text()
    assert "replace" in table.refusal("keep Zombie")
    assert "replace" in table.refusal("keep Butler")
    assert (folders.packs() / KEPT).read_text() == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_keep_adds_to_a_file_and_leaves_the_rest_as_it_was(encoding, play):
    path = write(KEPT, COMMENTED.replace("\n", "\r\n").encode(encoding))
    play("npc Zoë\nkeep Zoë")
    assert path.read_bytes() == f"{COMMENTED}- name: Zoë\n".replace("\n", "\r\n").encode()


def test_replace_finds_the_entry_in_any_file_of_the_pack_and_keeps_its_comments(play):
    path = write("mine/old.yaml", COMMENTED)
    play("npc Butler strong=4\nkeep Butler replace")
    text = path.read_text(encoding="utf-8")
    assert "# stiff" in text and "# frail" in text and "# The last\n- name: 'Café" in text
    assert text.startswith(COMMENTED[: COMMENTED.index("- name: Butler")])
    assert play("add butler")["Butler"]["stats"]["strong"] == 4
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "text",
    [
        "# only a comment\n",
        "# above\n---\nsystem: onedice\n",
        "# none yet\ncreatures: []\n",
        "# blank\nCreatures:\n",
        "# bare\n- name: Imp\n",
        "# old\n%YAML 1.1\n---\ncreatures:\n  - name: Goblin #2\n    ours: yes\n",
        "# two\ncreatures:\n  - &imp {name: Imp}\n  - {<<: *imp, name: Wisp}\n---\ntitle: T\n",
    ],
)
def test_keep_adds_to_any_layout(text, play):
    path = write(KEPT, text)
    play("npc Butler\nkeep Butler")
    assert text.partition("\n")[0] in path.read_text()
    assert play("add butler").order == ["Butler"]
    assert faults_in(path) == []


def test_keep_refuses_a_broken_file_and_a_name_that_leads_out(play):
    path = write(KEPT, "creatures:\n  - name: [oops\n")
    table = play("npc Butler")
    assert f"{path}, line 2" in table.refusal("keep Butler")
    assert path.read_text() == "creatures:\n  - name: [oops\n"
    assert "cannot hold" in table.refusal("keep Butler pack=../out")


@pytest.mark.parametrize("flag", ["", " replace"])
@pytest.mark.parametrize(
    ("line", "section"), [("keep Butler", "creatures"), ("keep-scene Butler", "encounters")]
)
def test_keep_never_replaces_an_entry_that_did_not_load(line, section, flag, play):
    table = play("npc Butler")
    path = write("mine/a.yaml", text := f"{section}:\n  - name: Butler\n    ntoes: Stiff\n")
    assert f"Butler is in {Path('mine/a.yaml')}, line 2" in table.refusal(line + flag)
    assert path.read_text() == text and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "text",
    [
        "creatures:\n- name: Butler\n  notes: |  # mine\n    Stiff\n",
        "creatures:\n- name: Butler\ntables:\n- name: T\n  rows: [a,  # mine\n    b]\n",
    ],
)
def test_replace_keeps_a_comment_at_the_end_of_any_line(text, play):
    path = write(KEPT, text)
    play("npc Butler strong=4\nkeep Butler replace")
    assert path.read_text().count("# mine") == 1 and "strong: 4" in path.read_text()


@pytest.mark.parametrize("line", ["keep Ann", "save-party {} replace"])
def test_a_read_only_file_is_left_alone(line, play):
    (path := write(KEPT, COMMENTED)).chmod(0o444)
    assert "read-only" in play("pc Ann").refusal(line.format(path))
    assert path.read_text(encoding="utf-8") == COMMENTED


def test_keep_never_writes_over_an_edit_made_while_it_works(play, monkeypatch):
    path, table, add = write(KEPT, "creatures: []\n"), play("npc Butler"), entry_edits.with_entry

    def add_slowly(*args, **options):
        path.write_text("creatures: [{name: Imp}]\n")
        return add(*args, **options)

    monkeypatch.setattr(entry_edits, "with_entry", add_slowly)
    assert "Another program has just changed" in table.refusal("keep Butler")
    assert path.read_text() == "creatures: [{name: Imp}]\n"


def test_keep_scene_brings_back_the_foes_clocks_and_chases(play):
    table = play(
        """pc Ann
        add 3 zombie
        add zombie name=Digger strong=6
        add raptor hidden
        npc "Old Tom" clever=4 weapon=sword side=ally
        mooks 7 Cultists tough
        add thug
        npc Corpse status=out
        chase Ann Thug at=sight
        clock "Big Bomb" 3 public
        keep-scene Last stand"""
    )
    later = play("pc Ann\nopen last stand")
    assert set(later.order) == set(table.order) - {"Corpse"}
    assert all(as_played(later, name) == as_played(table, name) for name in later.order)
    assert later["Raptor"]["hidden"] and later["Cultists"]["count"] == 7
    assert (later.rungs, later.clocks) == ({"Thug": "sight"}, {"Big Bomb": 3})
    assert later.engine.game.clocks[0].public
    assert not (folders.packs() / KEPT).exists()
    assert faults_in(folders.packs()) == []
    assert "replace" in later.refusal("keep-scene Last stand")


def test_keep_scene_saves_a_creature_that_no_pack_has_any_more(play):
    path = write("gone/a.yaml", "creatures: [{name: Ogre, attacks: {name: Club, damage: 9}}]")
    play("add 2 ogre", game="old").engine.close()
    path.unlink()
    play("keep-scene Bridge", game="old")
    ogres = play("open bridge").engine.game.combatants.values()
    assert [(who.name, who.attacks[0].damage) for who in ogres] == [
        ("Ogre 1", "9"),
        ("Ogre 2", "9"),
    ]


@pytest.mark.parametrize("system", EVERY)
def test_the_demo_can_be_kept_and_its_party_moved(system, play):
    table = play("open demo\nclock Dawn 2\nsave-party heroes\nkeep-scene Again", system)
    later = play("load-party heroes", system)
    if table.state["chases"]:
        table.run("chase end")  # What a chase gave them does not travel.
    assert sheets(later.engine.game.party) == sheets(table.engine.game.party)
    later.run("open again")
    assert sorted(later.order) == sorted(table.order)
    assert "Skipped" not in later.last["text"]


def test_there_must_be_something_to_save(play):
    table = play()
    assert "nothing to keep" in table.refusal("keep-scene Empty")
    assert "no party" in table.refusal("save-party heroes")


@pytest.mark.parametrize("line", ["keep Butler", "keep-scene Hall", "save-party heroes"])
def test_a_preview_writes_nothing(line, play, tmp_path):
    engine = play("pc Ann\nnpc Butler").engine
    before = set(tmp_path.rglob("*"))
    assert sentences_of(engine.preview(line).entry)[0].text.startswith("Enter ")
    assert set(tmp_path.rglob("*")) == before


def test_the_party_moves_whole_but_leaves_the_fight_behind(play):
    table = play(
        """pc "Zoë #2" strong=3 defence=12 blades=2 weapon=sword armour=light notes="no: 00"
        pc "1984" xp=150
        pc null
        add zombie
        away null
        damage z 2
        effect z poisoned
        next
        effect z prone 2
        save-party heroes
        end"""
    )
    later = play("npc Zed\nload-party heroes")
    party = [
        [w for w in t.engine.game.combatants.values() if w.kind == "pc"] for t in (table, later)
    ]
    assert sheets(party[0]) == sheets(party[1]) and len(party[1]) == 3
    assert later.effects("Zoë #2") == {"poisoned": None}
    assert len({who["tag"] for who in later.state["combatants"]}) == 4
    assert later.run("undo").order == ["Zed"]


def test_format_1_still_loads(play):
    table = play(f"load-party {FORMAT_1}")
    assert table["Ann"]["tracks"] == {"health": 7, "stunt": 4, "xp": 150}
    assert (table["Ann"]["stats"]["defence"], table["Ann"]["skills"]) == (12, {"blades": 2})
    assert table["Ann"]["items"] == ["Sword"] and table["1984"]["away"]
    assert table.engine.game.party[0].own["Record"] == {"rested": 5}


def test_a_party_edited_in_notepad_has_its_values_worked_out(play, folder):
    text = "Format: 1\r\nSystem: OneDice\r\nParty:\r\n- Name: 1984\r\n  Stats: {Strong: 4}\r\n"
    (folder / "heroes.yml").write_bytes(text.encode("utf-16"))
    assert play("load-party heroes.yml")["1984"]["tracks"]["health"] == 12


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("onedice", "chess", "line 3: this party plays chess, and this game is onedice"),
        ("format: 1", "format: 2\nships: []", "line 2: it is in format 2, from a newer gmscreen"),
        ("format: 1", "", "not a party file"),
        ("7/9", "lots", "line 8: health: "),
        ("skills:", "skils:", "line 7: skils: unknown key. Did you mean skills?"),
        ("strong: 3", "strnog: 3", "Did you mean strong?"),
        ("rested: 5", "rested: long", "line 16: rested: "),
        ("'1984'", "ANN", "in the file twice"),
        ("[strong", "[[strong", "not valid YAML"),
    ],
)
def test_a_bad_party_file_is_refused_by_name(old, new, words, play, folder):
    (folder / "bad.yaml").write_text(FORMAT_1.read_text().replace(old, new))
    message = play().refusal("load-party bad")
    assert "bad.yaml" in message and words in message


def test_neither_a_file_nor_a_pc_is_replaced_unasked(play, folder):
    table = play("pc Ann\nsave-party heroes\ndamage Ann 2\nnext")
    text = (folder / "heroes.yaml").read_text()
    assert "replace" in table.refusal("save-party heroes.yaml")
    assert "replace" in table.refusal("load-party heroes")
    assert (folder / "heroes.yaml").read_text() == text
    assert table.run("load-party heroes replace")["Ann"]["tracks"]["health"] == 6
    assert table.turn == (1, "Ann")
    table.run("pc Bo\nsave-party replace heroes")
    assert "Bo" in (folder / "heroes.yaml").read_text()


def test_a_party_loaded_in_secret_comes_in_hidden(play):
    play("pc Ann\npc Bo\nsave-party heroes")
    table = play("pc Ann\n~load-party heroes replace")
    assert (table["Ann"]["hidden"], table["Bo"]["hidden"]) == (False, True)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("my old party", "my old party.yaml"),
        ('"a=b, c.yml" replace', "a=b, c.yml"),
        ("~/2024.yaml", "2024.yaml"),
        (r".\new.yaml", "new.yaml" if os.name == "nt" else r".\new.yaml"),
    ],
)
def test_paths_are_taken_as_typed(typed, name, play, folder, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    play(f"pc Ann\nsave-party {typed}")
    assert [path.name for path in folder.iterdir()] == [name]
    assert play(f"load-party {typed}").order == ["Ann"]


def test_a_path_that_cannot_be_used_is_refused(play):
    table = play("pc Ann")
    assert "no folder" in table.refusal("save-party nowhere/heroes")
    assert "not a file" in table.refusal("save-party . replace")
    assert "Cannot write" in table.refusal(f"save-party {'x' * 300}")
    assert "no file" in table.refusal("load-party nothing")


@pytest.mark.skipif(os.sep != "/", reason="a backslash is no escape on Windows")
def test_a_path_dragged_from_icloud_drive_is_found(play, tmp_path):
    (folder := tmp_path / "Mobile Documents" / "com~apple~CloudDocs").mkdir(parents=True)
    play(f"pc Ann\nsave-party {folder}/[1] us!.yaml")
    dragged = rf"{tmp_path}/Mobile\ Documents/com\~apple\~CloudDocs/\[1\]\ us\!.yaml "
    assert play(f"load-party {dragged}").order == ["Ann"]


def test_keep_leaves_a_file_that_is_one_entry_as_it_was(play):
    path = write(KEPT, "name: Ogre\nstats: {strong: 5}\n")
    assert "a single entry" in play("npc Butler").refusal("keep Butler")
    assert path.read_text() == "name: Ogre\nstats: {strong: 5}\n"


@pytest.mark.parametrize("name", [KEPT, "mine/creatures/ogre.yaml"])
def test_replace_changes_a_file_that_is_one_entry(name, play):
    path = write(name, "# Big\nsystem: onedice\nname: Ogre\nstats: {strong: 5}\nnotes: Old\n")
    play("npc Ogre strong=4\nkeep Ogre replace")
    assert path.read_text() == "# Big\nsystem: onedice\nname: Ogre\nstats: {strong: 4}\n"
    assert list(folders.packs().rglob("*.yaml")) == [path]
