"""An import replaces only what the same source wrote, and only while it is as it was written."""

import os
import shutil
import sys
import threading
from pathlib import Path

import pytest

from gmscreen.content.creatures import Creature
from gmscreen.content.tables import Table
from gmscreen.engine.opener import Opener
from gmscreen.errors import Refusal
from gmscreen.importers.pasted import read_pasted
from gmscreen.packs.games import find_system
from gmscreen.packs.loading import PackLoader
from gmscreen.prep.workspace import Workspace, data_of
from tests.support.packs import load, write

links = pytest.mark.skipif(sys.platform == "win32", reason="Links need privileges there")


def note(**tables):
    return "".join(
        f"# {name}\n|d2|X|\n|-|-|\n|1|{first}|\n|2|Nothing|\n\n" for name, first in tables.items()
    )


def block(name, hp):
    return f"```statblock\nname: {name}\nhp: {hp}\nac: 12\n```\n\n"


def released(name, **tables):
    """A file as version 1 wrote it."""
    entries = "".join(
        f"  - name: {title}\n    die: d2\n    rows:\n      - {first}\n      - Nothing\n"
        for title, first in tables.items()
    )
    text = f"# Imported from {name}.\nsystem: any\ntables:\n{entries}"
    stem = name.replace(".", "-") if "." in name else f"{name}-folder"
    return write(f"imported/tables/{stem}.yaml", text)


def tables():
    """The first row of each table of the GM's, as a game has it."""
    shipped = PackLoader(find_system("d20")).shipped().cards.get("tables", {})
    content = load("d20")
    own = (content[Table][id] for id in content.cards["tables"] if id not in shipped)
    return {table.name: table.rows[0].text for table in own}


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


@pytest.fixture
def pack(home):
    return home / "packs/imported"


@pytest.fixture
def on_disk(home):
    return lambda: {it: it.read_bytes() for it in home.glob("packs/**/*") if it.is_file()}


@pytest.fixture
def force(gmscreen):
    """Gives all that was printed."""
    return lambda *arguments: "".join(gmscreen("import", *arguments, "--force")[1:])


def test_two_files_of_one_name_are_two_sources(save, gmscreen, force, monkeypatch, on_disk, home):
    for place, first in ("swamp", "Eel"), ("city", "Rat"):
        monkeypatch.chdir(save(note(Finds=first), f"{place}/tables.md").parent)
        assert gmscreen("import", "tables.md")[0] == 0
    assert "Replaced: Finds (2)." in force(save(note(Finds="Cat"), "city/tables.md"))
    assert tables() == {"Finds": "Eel", "Finds (2)": "Cat"}
    assert not any(home.parent.name.encode() in data for data in on_disk().values())


@pytest.mark.parametrize("first", ["V", "V/**/loot.md", "V/*/loot.md"])
@pytest.mark.parametrize("then", ["V", "V/**/loot.md", "V/b", "V/a/../b/loot.md"])
def test_a_file_is_one_source_however_it_is_reached(save, force, tmp_path, first, then):
    save(note(Hoard="Gold"), "V/a/loot.md")
    save(note(Hoard="Tin", Purse="Lint"), "V/b/loot.md")
    force(tmp_path / first)
    save(note(Hoard="Lead"), "V/b/loot.md")
    assert "Replaced: Hoard (2).\n  Removed: Purse.\n" in force(tmp_path / then)
    assert tables() == {"Hoard": "Gold", "Hoard (2)": "Lead"}


@links
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_another_name_for_a_file_is_the_same_source(save, force, tmp_path, link):
    force(path := save("Tar\nSmoke", "smells.txt"))
    link(path, other := tmp_path / "other.txt")
    assert "Nothing new" in force(other)
    path.write_text("Fish\nSmoke")
    force(other)
    assert tables() == {"Smells": "Fish"}


@links
def test_two_texts_through_one_pipe_are_two_sources(force, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    for text in note(Finds="Eel"), note(Finds="Rat"):
        threading.Thread(target=pipe.write_text, args=[text], daemon=True).start()
        force(pipe)
    assert tables() == {"Finds": "Eel", "Finds (2)": "Rat"}


def test_a_new_note_needs_no_force_and_takes_no_name_from_an_old_one(save, gmscreen):
    gmscreen("import", vault := save(note(Finds="Eel"), "V/b.md").parent)
    save(note(Finds="Rat"), "V/a.md")
    assert gmscreen("import", vault)[0] == 0
    assert tables() == {"Finds": "Eel", "Finds (2)": "Rat"}


def test_the_refusal_and_the_report_name_every_entry(save, gmscreen):
    names = [f"List{letter}" for letter in "abcdefghijklmnop"]
    gmscreen("import", save(note(**dict.fromkeys(names, "Old")), "a.md"))
    path = save(note(**dict.fromkeys(names[1:], "New")), "a.md")
    for options in [], ["--force", "--json"]:
        err = gmscreen("import", path, *options)[2]
        assert [name for name in names if name not in err] == []


@pytest.mark.parametrize("now", ["", "Only thoughts.", '{"name": ', b"\x89PNG\0x", "%PDF-1.4"])
@pytest.mark.parametrize("others", [note(Other="New"), ""])
def test_a_file_that_now_gives_nothing_keeps_its_entries(save, force, now, others):
    save(note(Other="Old"), "V/b.md")
    force(vault := save(note(Finds="Eel"), "V/a.md").parent)
    save(now, "V/a.md")
    save(others, "V/b.md")
    assert "not read in full this time: Finds" in force(vault)
    assert tables() == {"Finds": "Eel", "Other": "New" if others else "Old"}


@pytest.mark.parametrize(
    "now",
    [note(Finds="Eel").replace("|-|-|\n|1|Eel|\n|2|Nothing|", ""), block("Ox", "[")],
    ids=["in silence", "with a remark"],
)
def test_an_entry_that_now_fails_is_kept(save, force, now):
    before = note(Finds="Eel") if "Finds" in now else block("Ox", 9)
    force(save(before + note(Other="Old"), "a.md"))
    said = force(save(f"{now}\n{note(Other='New')}", "a.md"))
    assert "not read in full this time" in said and tables()["Other"] == "New"
    assert "Finds" in tables() or load("d20")[Creature].get("Ox")


def test_of_two_with_one_name_the_one_that_fails_is_not_replaced_by_the_other(save, force):
    force(save(block("Ox", 9) + block("Ox", 20), "a.md"))
    force(save(block("Ox", "[") + block("Ox", 21), "a.md"))
    assert load("d20")[Creature].get("Ox").stats["hp"] == "9"


def test_a_link_outlives_a_note_that_was_not_read(save, force):
    pond = save(note(Pond="`dice: [[Fish]]`"), "V/Pond.md")
    force(save(note(Fish="Eel"), "V/Fish.md").parent)
    save(b"\x89PNG\0x", "V/Fish.md")
    for path in pond, pond.parent:
        force(path)
        assert tables() == {"Fish": "Eel", "Pond": "{table:fish}"}


def test_attacks_outlive_a_companion_file_that_was_not_read(save, force):
    fields = {"name": "Ox", "hit_points": 9, "armor_class": 12}
    gore = {"name": "Gore", "parent": "ox", "action_type": "ACTION"}
    gore["desc"] = "Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage."
    save([{"model": "api_v2.creatureaction", "pk": "g", "fields": gore}], "CreatureAction.json")
    force(
        path := save([{"model": "api_v2.creature", "pk": "ox", "fields": fields}], "Creature.json")
    )
    save('[{"model": ', "CreatureAction.json")
    force(path)
    assert [each.name for each in load("d20")[Creature].get("Ox").attacks] == ["Gore"]


def test_a_deleted_note_loses_its_entries_once_the_whole_folder_reads(save, force):
    gone, alone = save(note(Finds="Eel"), "V/a.md"), save(note(Alone="Cat"), "V/c.txt")
    force(alone)
    alone.unlink()
    force(vault := save(note(Other="Rat"), "V/b.md").parent)
    gone.rename(renamed := save("", "V/z.md").with_name("y.md"))
    renamed.write_text("%PDF-1.4")
    force(vault)
    assert "Finds" in tables()
    renamed.unlink()
    assert "Removed: Finds." in force(vault)
    assert tables() == {"Alone": "Cat", "Other": "Rat"}


def test_creatures_go_to_the_game_that_is_asked_for(save, force):
    force(path := save(block("Ox", 9), "a.md"))
    assert "Removed: Ox for d20." in force(path, "--system", "plain")
    assert load("plain")[Creature].get("Ox") and not load("d20")[Creature].get("Ox")


def test_one_text_pasted_into_two_games_serves_both(pack):
    for system in "d20", "plain":
        pasted = read_pasted(block("Ox", 9), PackLoader(find_system(system)), lambda *_: None)
        pasted.write(pack, pasted.plan(pack))
    assert load("plain")[Creature].get("Ox") and load("d20")[Creature].get("Ox")


def test_an_edit_in_prep_stays_and_its_neighbours_are_updated(save, force, pack):
    force(save(note(Early="Old", Finds="Eel", Later="Old"), "a.md"))
    workspace = Workspace(Opener(), "d20", pack)
    [row] = [each for each in workspace.rows("tables") if each.card.id == "finds"]
    workspace.save("tables", data_of(row) | {"rows": ["Pike", "Nothing"]}, row)
    workspace.engine.close()
    force(save(note(Early="New", Finds="Eel", Later="New"), "a.md"))
    assert tables() == {"Early": "New", "Finds": "Pike", "Later": "New"}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_what_the_gm_wrote_in_the_file_stays(save, force, pack, ending):
    force(save(note(Finds="Eel", Other="Old", Spare="Old"), "a.md"))
    file = pack / "tables/a-md.yaml"
    edit(file, "  - name: Other", "  # Ask Ann.\n  - name: Other")
    edit(file, "Eel", "Pike")
    own = "  - {name: Mine, rows: [Hat, Cap]}\n  - name: Faulty\n\n    rws: [Hat]\n"
    file.write_bytes((file.read_text() + own).replace("\n", ending).encode())
    said = force(save(note(Finds="Eel", Other="New"), "a.md"))
    assert "Kept with your edits" in said and "Replaced: Other.\n  Removed: Spare." in said
    assert tables() == {"Finds": "Pike", "Other": "New", "Mine": "Hat"}
    assert file.read_bytes().endswith(own.replace("\n", ending).encode())
    assert "# Ask Ann." in file.read_text()


@pytest.mark.parametrize("change", ["Pike", "Eel\n    nots: a typo\n    rows:", "Eel  # or a pike"])
def test_an_entry_changed_on_both_sides_is_kept_in_both_versions(save, force, pack, change):
    force(save(note(Finds="Eel"), "a.md"))
    edit(file := pack / "tables/a-md.yaml", "Eel", change)
    before = file.read_bytes()
    for first in "Rat", "Cat":
        force(save(note(Finds=first), "a.md"))
        assert (file.read_bytes(), tables()["Finds (2)"]) == (before, first)


def test_a_file_of_the_gms_with_the_same_name_is_not_touched(save, force):
    own = write("imported/tables/a-md.yaml", "tables: [{name: Mine, rows: [Hat, Cap]")
    force(save(note(Finds="Eel"), "a.md"))
    assert (own.read_text()[-4:], tables()) == ("Cap]", {"Finds": "Eel"})


@pytest.mark.parametrize("cause", ["read-only", "not valid YAML"])
def test_one_file_that_may_not_be_written_stops_them_all(save, force, pack, on_disk, cause):
    force(save(note(Finds="Eel") + block("Ox", 9), "a.md"))
    file = pack / "creatures/a-md.yaml"
    file.chmod(0o444) if cause == "read-only" else edit(file, "system:", "title: [\nsystem:")
    before = on_disk()
    assert cause in force(save(note(Finds="Rat") + block("Ox", 20), "a.md"))
    assert on_disk() == before


def test_a_write_that_fails_half_way_is_taken_back(save, force, on_disk, monkeypatch):
    force(save(note(Finds="Eel") + block("Ox", 9), "a.md"))
    before, replace = on_disk(), Path.replace

    def in_use(draft, target):
        if Path(target).parent.name == "creatures":
            raise PermissionError(13, "In use")
        return replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", in_use)
        assert "In use" in force(path := save(note(Finds="Rat") + block("Ox", 20), "a.md"))
    assert on_disk() == before
    assert "Replaced: Finds and Ox." in force(path)


def test_a_file_that_appears_after_the_plan_is_not_written_over(save, pack):
    path = save(note(Finds="Eel"), "a.md")
    pasted = read_pasted(str(path), PackLoader(find_system("d20")), lambda *_: None)
    plan = pasted.plan(pack)
    own = write("imported/tables/a-md.yaml", "# Mine")
    with pytest.raises(Refusal, match="has just changed"):
        pasted.write(pack, plan)
    assert own.read_text() == "# Mine"


def test_an_entry_restored_from_a_copy_is_still_its_sources(save, force, pack):
    force(save(note(Finds="Eel"), "a.md"))
    copy = (file := pack / "tables/a-md.yaml").read_bytes()
    force(path := save(note(Finds="Rat"), "a.md"))
    file.write_bytes(copy)
    force(path)
    assert tables() == {"Finds": "Rat"}


def test_a_vault_that_has_moved_is_known_again(save, force, tmp_path, pack):
    force(save(note(Finds="Eel", Other="Old"), "V/a.md").parent)
    edit(pack / "tables/v-folder.yaml", "Eel", "Pike")
    moved = shutil.move(tmp_path / "V", tmp_path / "W")
    assert "Nothing new" in force(moved)
    save(note(Finds="Eel", Other="New"), "W/a.md")
    force(moved)
    assert tables() == {"Finds": "Pike", "Other": "New"}


@pytest.mark.parametrize("name", ["tables.md", "V"])
def test_an_import_by_an_earlier_release_is_known_again(save, force, on_disk, name):
    released(name, Finds="Eel", **{"Other (2)": "Old"})
    before, path = on_disk(), save(note(Finds="Eel", Other="Old"), "V/tables.md")
    assert "Nothing new" in force(path.parent if name == "V" else path)
    assert on_disk() == before
    force(save(note(Finds="Eel", Other="New"), "V/tables.md"))
    assert tables() == {"Finds": "Eel", "Other (2)": "New"}


@pytest.mark.parametrize("city", [{}, {"Finds": "Rat"}])
def test_what_may_be_another_files_is_never_deleted(save, force, city):
    before = (file := released("tables.md", Skies="Fog", Finds="Eel")).read_bytes()
    force(save(note(Skies="Fog", **city), "city/tables.md"))
    assert "Skies (2)" not in tables()
    said = force(save(note(Skies="Sun"), "city/tables.md"))
    assert "may be of another file: Skies in tables/tables-md.yaml" in said
    assert (file.read_bytes(), tables()["Skies (2)"]) == (before, "Sun")


def test_an_import_does_not_take_the_name_of_an_entry_that_fails_to_load(save, gmscreen):
    own = write("mine/own.yaml", "system: d20\ncreatures: [{name: Bog Troll, atacks: []}]")
    block = "Bog Troll\nAC 7, HD 2 (9hp), Att 1 × bite (1d4), THAC0 18, ML 6"
    assert gmscreen("import", save(block, "troll.txt"))[0] == 0
    own.write_text(own.read_text().replace("atacks", "attacks"))
    assert {"bog-troll", "bog-troll-2"} <= load("d20")[Creature].cards.keys()
