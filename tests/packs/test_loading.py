import codecs
import os
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmscreen import folders
from gmscreen.cli import main
from gmscreen.content.creatures import Creature
from gmscreen.content.reference import Hazard
from gmscreen.content.tables import Table
from gmscreen.errors import Refusal
from gmscreen.packs import loading
from gmscreen.packs.discovery import DiskSnapshot
from gmscreen.packs.files import read_pack_file
from gmscreen.packs.loading import PackLoader
from tests.support.packs import faults_in, load, write
from tests.support.systems import SHIPPED, system_called

CLEAN = """system: onedice
creatures:
  - name: Café Ghoul
    side: neutral
    stats: {strong: 4, defence: 11}
    notes: It’s “hungry” – always.
"""
SHOUTED = (
    CLEAN.replace("system: onedice", "SYSTEM: OneDice")
    .replace("creatures", "Creatures")
    .replace("name", "Name")
    .replace("side: neutral", "Side: Neutral")
    .replace("strong", "STRONG")
)
OGRE = "creatures: [{name: Ogre}]"


@pytest.fixture
def loader():
    return PackLoader(system_called("onedice"))


@pytest.fixture
def parsed(monkeypatch):
    """The names of the files that are parsed from now on."""
    names = []

    def spy(path, *rest):
        names.append(path.name)
        return read_pack_file(path, *rest)

    load()
    monkeypatch.setattr(loading, "read_pack_file", spy)
    return names


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.yaml", CLEAN.encode()),
        ("a.yaml", CLEAN.encode("utf-8-sig")),
        ("a.yaml", CLEAN.encode("utf-16")),
        ("a.yaml", codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be")),
        ("a.yaml", CLEAN.encode("utf-16-le")),
        ("a.yaml", CLEAN.encode("cp1252")),
        ("a.yaml", CLEAN.replace("\n", "\r\n").encode()),
        ("a.yaml", CLEAN.replace("\n", "\r").encode()),
        ("a.yaml", CLEAN.replace("defence", "defense").encode()),
        ("a.yaml", f"%YAML 1.1\n---\n{CLEAN}".encode()),
        ("a.yaml", SHOUTED.encode()),
        ("a.yaml", f"```yaml\n{CLEAN}```\n".encode()),
        ("a.yaml", CLEAN.replace("  ", "\xa0 ").replace(": ", ":\xa0").encode()),
        ("a.yml", CLEAN.encode()),
        ("A.YAML", CLEAN.encode()),
    ],
    ids=lambda value: repr(value[:12]),
)
def test_a_file_reads_the_same_however_it_was_saved(name, data):
    write(f"p/{name}", data)
    content = load()
    ghoul = content[Creature].find("cafe ghoul")
    assert content.faults == []
    assert (ghoul.name, ghoul.side) == ("Café Ghoul", "neutral")
    assert ghoul.stats == {"strong": "4", "defence": "11"}
    assert ghoul.notes == "It’s “hungry” – always."


def test_names_that_look_like_numbers_or_comments_play(play):
    write(
        "p/a.yaml",
        """
        creatures:
          - name: 1984
          - name: Goblin #2
          - name: null
        tables:
          - name: 007
            rows: [{roll: 01-99, text: 00}, {roll: 00, text: 1.50}]
        """,
    )
    table = play('add "1984"\nadd "Goblin #2"\nadd null\nroll "007" @100')
    assert table.order == ["1984", "Goblin #2", "null"]
    assert table.last["text"].endswith(": 1.50")


def test_one_item_stands_for_a_list_and_fixed_words_take_any_case():
    write(
        "p/a.yaml",
        """
        creatures:
          name: Ogre
          attacks: {name: Club, inflicts: {effect: prone, repeat: End}}
        hazards: {name: Pit, tags: fall}
        """,
    )
    content = load()
    assert content[Creature]["ogre"].attacks[0].inflicts.repeat == "end"
    assert content[Hazard]["pit"].tags == ["fall"]


def test_a_file_or_folder_named_for_a_section_needs_no_heading():
    write("p/creatures/ogre.yaml", "name: Ogre")
    write("p/Tables.yaml", "- {name: Moods, rows: [glum]}")
    content = load()
    assert content[Creature].get("ogre") and content[Table].get("moods")


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(45))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"#" * (5 * 2**20 + 1), "limit of 5 MB"),
        (b"creatures: " + b"[" * 10_000, "limit of 50"),
        (BOMB.encode(), "aliases run away"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "not a text file"),
        (b"creatures: [", "not valid YAML"),
        (b"just words", "needs a heading"),
        (b"system: onedise\ncreatures: []", "Did you mean onedice?"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_named_and_the_rest_loads(data, cause):
    broken = write("p/a.yaml", data)
    write("p/b.yaml", OGRE)
    content = load()
    [fault] = content.faults
    assert fault.file == str(broken) and cause in fault.message
    assert content[Creature].get("ogre") and content[Creature].get("zombie")


def test_a_bad_entry_costs_only_itself():
    write("p/a.yaml", "creatures:\n  - {name: Imp, stast: {}}\n  - {name: Ogre}\n")
    content = load()
    assert [(f.line, f.message) for f in content.faults] == [
        (2, "unknown key. Did you mean stats?")
    ]
    assert content[Creature].get("ogre") and not content[Creature].get("imp")


def test_a_pack_replaces_adjusts_and_extends(play):
    write(
        "p/a.yaml",
        """
        creatures:
          - {name: Thug, stats: {strong: 1}}
          - {name: Zombie, extends: zombie, stats: {health: 20}}
          - {name: Sprinter, extends: Zombie, stats: {quick: 5}}
        numbers: {stunt-points: 2}
        """,
    )
    table = play("add thug\nadd zombie\nadd sprinter\npc Ann")
    assert (table["Thug"]["stats"]["strong"], table["Thug"]["skills"]) == (1, {})
    assert (table["Zombie"]["tracks"]["health"], table["Zombie"]["stats"]["strong"]) == (20, 4)
    assert (table["Sprinter"]["tracks"]["health"], table["Sprinter"]["stats"]["quick"]) == (20, 5)
    assert table["Ann"]["tracks"]["stunt"] == 2


def test_bad_numbers_are_named_and_the_shipped_ones_stand(play):
    write("p/a.yaml", "system: onedice\nnumbers:\n  stunt-points: lots\n")
    assert [(f.line, f.field) for f in load().faults] == [(3, "numbers.stunt-points")]
    assert play("pc Ann")["Ann"]["tracks"]["stunt"] == 6


@pytest.mark.parametrize("system", SHIPPED)
def test_a_pack_loads_for_its_system_and_any_for_all(system):
    write("p/Pack.yml", "system: onedice")
    write("p/deep/a.yaml", OGRE.replace("Ogre", "Moss Ogre"))
    write("p/b.yaml", "system: any\ntables: [{name: Moods, rows: [glum]}]")
    content = load(system)
    assert content[Table].get("moods")
    assert bool(content[Creature].get("moss ogre")) == (system == "onedice")


def test_the_pack_option_loads_a_folder_or_file_from_anywhere(tmp_path, capsys):
    file = tmp_path / "else where" / "a.yaml"
    file.parent.mkdir()
    file.write_text(OGRE)
    assert main(["--pack", str(file.parent), "show", "ogre"]) == 0
    assert main(["show", "ogre", "--pack", str(file)]) == 0
    assert capsys.readouterr().out.count("Ogre") == 2
    with pytest.raises(Refusal, match="no pack at"):
        load(extra=[tmp_path / "nowhere"])


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_a_link_that_leads_back_up_is_read_once():
    broken = write("p/a.yaml", "[")
    (broken.parent / "again").symlink_to(broken.parent)
    assert len(load().faults) == 1


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_folders_that_all_link_to_each_other_are_not_walked_without_end():
    packs = [write(f"p{number}/a.yaml", OGRE).parent for number in range(12)]
    for one, other in permutations(packs, 2):
        (one / other.name).symlink_to(other)
    (packs[0] / "root").symlink_to("/")
    found = [each.path for each in DiskSnapshot().sources_in(folders.packs())]
    assert len(found) <= 2 * len(packs)
    assert {str(each / "a.yaml") for each in packs} <= set(found)


def test_a_long_chain_of_extends_is_no_loop():
    chain = "".join(f"- {{name: C{n + 1}, extends: C{n}}}\n" for n in range(101))
    path = write("p/a.yaml", f"creatures:\n- {{name: C0, stats: {{strong: 4}}}}\n{chain}")
    assert load()[Creature]["c100"].stats == {"strong": "4"}
    [fault] = faults_in(path, "onedice")
    assert fault.message == "C101 extends a chain of more than the limit of 100 entries."


def test_only_what_changed_is_parsed_again(parsed):
    write("p/a.yaml", OGRE)
    write("p/b.yaml", "creatures: [{name: Imp}]")
    load()
    write("p/b.yaml", "creatures: [{name: Wisp}]")
    assert load()[Creature].get("wisp")
    assert parsed == ["a.yaml", "b.yaml", "b.yaml"]


def test_a_file_written_from_known_entries_is_not_parsed(parsed, loader):
    path = str(write("p/a.yaml", OGRE))
    loader.cache_written({path: [("creatures", Creature(name="Ogre"))]})
    assert load()[Creature].get("ogre")
    assert [(section, card.id) for section, card in loader.cards_by_file()[path]] == [
        ("creatures", "ogre")
    ]
    assert parsed == []


def test_a_damaged_cache_costs_only_the_damaged_part(parsed):
    write("p/a.yaml", OGRE)
    load()
    cache = folders.cache() / "onedice.json"
    cache.write_bytes(cache.read_bytes().replace(b'"Ogre"', b'"Ugre"'))
    assert load()[Creature].cards["ogre"].name == "Ogre"
    assert parsed == ["a.yaml", "a.yaml"]


@pytest.mark.parametrize("keep", [0, 10, -20])
def test_a_cache_that_was_cut_short_is_rebuilt(keep):
    write("p/a.yaml", OGRE)
    expected = load().cards
    cache = folders.cache() / "onedice.json"
    cache.write_bytes(cache.read_bytes()[:keep])
    assert load().cards == expected


def test_a_cache_that_cannot_be_written_is_done_without(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setattr(folders, "cache", lambda: tmp_path / "file" / "cache")
    assert load()[Creature].get("zombie")


def test_changed_sees_edits_arrivals_and_removals_but_not_swap_files(loader):
    loader.load()
    assert not loader.changed()
    for act in (
        lambda: write("p/a.yaml", OGRE),
        lambda: write("p/a.yaml", f"{OGRE}\n"),
        lambda: write("p/more/b.yaml", OGRE),
        (folders.packs() / "p/a.yaml").unlink,
    ):
        act()
        assert loader.changed() and loader.changed()
        loader.load()
        assert not loader.changed()
    write("p/.a.yaml.swp", "x")
    assert not loader.changed()


def test_progress_moves_within_one_large_file(loader):
    loader.load()
    size = write("p/big.yaml", "creatures:\n" + "  - {name: Ogre}\n" * 2000).stat().st_size
    reports = []
    loader.load(lambda *report: reports.append(report))
    done = [each[0] for each in reports]
    assert len(set(done)) > 4 and done == sorted(done)
    assert reports[0] == (0, size, "big.yaml") and reports[-1] == (size, size, "")


@pytest.mark.parametrize(
    "entry",
    [
        "tables: {name: T, rows: [{roll: 3 or less}]}",
        "tables: {name: T, rows: [{roll: -5}]}",
        "tables: {name: T, rows: [{roll: 999999999+}]}",
        "tables: {name: T, die: 100d100+50d99, rows: [a]}",
        f"tables: {{name: T, rows: [{'{weight: 100000}, ' * 20}]}}",
        "creatures: {name: '-', id: '?', aliases: ['!']}",
        "creatures: {name: Zombie, extends: ~}",
        "creatures: {name: Zombie, extends: '-'}",
        'creatures: {name: "\\ud800", notes: "\\e[2J\\0"}',
        'numbers: {"\\ud800": "\\ud800"}',
    ],
    ids=lambda entry: entry[:45],
)
def test_an_odd_entry_leaves_the_rest_loading(entry):
    write("p/a.yaml", f"{entry}\nhazards: {{name: Pit}}")
    assert load()[Hazard].get("pit") and load()[Hazard].get("pit")


@given(st.binary(max_size=200) | st.text(max_size=200).map(str.encode))
def test_any_bytes_give_only_one_line_faults(data):
    file = read_pack_file(write("p/a.yaml", data), system_called("onedice"))
    assert all(str(fault).isprintable() for fault in file.faults)
    assert not file.entries
