"""Edits keep the rest of a file as it was, and undo."""

from contextlib import ExitStack, closing

import pytest

from gmscreen import folders
from gmscreen.content.creatures import Creature
from gmscreen.engine.opener import Opener
from gmscreen.errors import Refusal
from gmscreen.packs import entry_edits, files
from gmscreen.prep.form import Form
from gmscreen.prep.listing import browse
from gmscreen.prep.merging import merged
from gmscreen.prep.review import review
from gmscreen.prep.wording import SECTIONS
from gmscreen.prep.workspace import Workspace, data_of
from tests.support.packs import write
from tests.support.systems import EVERY, provided

FILE = """\
# My monsters
system: d20

creatures:
    # From the swamp
    -   name: Bog Troll   # Sam's idea
        Stats: {hp: 30, ac: 14}  # too tough?
        attacks:
            # its only attack
            - {name: Claw, bonus: 5, damage: 1d6+3, tags: slashing}
        facts: {type: giant, challenge: 3}

    # From the hills
    -   {name: 'Goat #2', stats: {hp: 4}, facts: {challenge: 1/4}}

encounters:
  # First
  - name: One
    adventure: Trek
    do: [add bog troll]
  # Second
  - name: Two
    adventure: Trek
# The end
"""


@pytest.fixture
def opened():
    with ExitStack() as stack:

        def start(system="d20"):
            workspace = Workspace(Opener(), provided(system), folders.packs() / "mine")
            stack.enter_context(closing(workspace.engine))
            return workspace

        yield start


def row_of(workspace, section, id):
    return next(each for each in workspace.rows(section) if each.card.id == id)


def change(workspace, section, id, edit):
    row = row_of(workspace, section, id)
    edit(data := data_of(row))
    workspace.save(section, data, row)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_edit_keeps_every_comment_and_every_other_line(opened, newline):
    path = write("mine/a.yaml", FILE.replace("\n", newline).encode())
    workspace = opened()
    change(workspace, "creatures", "bog-troll", lambda data: data["stats"].update(hp="40"))
    text = path.read_bytes().decode()
    assert workspace.content[Creature]["bog-troll"].stats == {"hp": "40", "ac": "14"}
    assert all(each in text for each in ("# Sam's idea", "# too tough?", "# its only attack"))
    assert "tags: slashing}" in text
    head, tail = FILE[: FILE.index("    -   name")], FILE[FILE.index("\n    # From the hills") :]
    assert text.startswith(head.replace("\n", newline)) and text.endswith(
        tail.replace("\n", newline)
    )


def test_the_comment_of_a_key_that_goes_is_kept(opened):
    path, workspace = write("mine/a.yaml", FILE), opened()
    change(
        workspace, "creatures", "bog-troll", lambda data: [data.pop("stats"), data.pop("attacks")]
    )
    assert "# too tough?" in path.read_text() and "# its only attack" in path.read_text()
    assert not workspace.content.faults


def test_a_one_line_entry_changes(opened):
    write("mine/a.yaml", FILE)
    change(workspace := opened(), "creatures", "goat-2", lambda data: data.update(notes="a: b\n#c"))
    goat = workspace.content[Creature]["goat-2"]
    assert (goat.name, goat.notes) == ("Goat #2", "a: b\n#c")


def test_a_file_of_one_entry_changes(opened):
    path = write("mine/creatures/imp.yaml", "# Mine\nsystem: d20\nname: Imp\nstats: {hp: 3}\n")
    change(opened(), "creatures", "imp", lambda data: data.update(genre="Hell"))
    assert path.read_text() == "# Mine\nsystem: d20\nname: Imp\nstats: {hp: 3}\ngenre: Hell\n"


def test_a_renamed_creature_is_still_found_by_its_scenes(opened):
    write("mine/a.yaml", FILE)
    change(workspace := opened(), "creatures", "bog-troll", lambda data: data.update(name="Ettin"))
    assert workspace.content[Creature].find("bog troll").name == "Ettin"


def test_scenes_change_places_with_their_comments(opened):
    path, workspace = write("mine/a.yaml", FILE), opened()
    workspace.move("encounters", row_of(workspace, "encounters", "two"), -1)
    text = path.read_text()
    assert text.index("# Second") < text.index("Two") < text.index("# First") < text.index("One")
    with pytest.raises(Refusal, match="first already"):
        workspace.move("encounters", row_of(workspace, "encounters", "two"), -1)


def test_everything_undoes_to_the_byte_and_redoes(opened):
    path, workspace = write("mine/a.yaml", FILE), opened()
    workspace.delete("creatures", row_of(workspace, "creatures", "goat-2"))
    new = workspace.save("handouts", {"name": "Map", "notes": "X"})
    after = path.read_text()
    assert "Goat" not in after and new.exists()
    assert [workspace.undo(), workspace.undo()] == ["Undid saving Map.", "Undid deleting Goat #2."]
    assert path.read_text() == FILE and not new.exists()
    workspace.redo()
    assert path.read_text() == after


def test_undo_never_takes_back_another_programs_edit(opened):
    workspace = opened()
    path = workspace.save("handouts", {"name": "Map"})
    path.write_text(edited := path.read_text() + "# mine\n")
    with pytest.raises(Refusal, match="another program has changed"):
        workspace.undo()
    assert path.read_text() == edited


def test_a_layout_that_cannot_be_edited_is_left_alone(opened):
    path = write("mine/a.yaml", text := "system: d20\ncreatures: [{name: A}, {name: B}]\n")
    with pytest.raises(Refusal, match="only an editor can change"):
        change(opened(), "creatures", "a", lambda data: data.update(name="C"))
    assert path.read_text() == text


def test_an_entry_with_no_lines_of_its_own_changes(opened):
    write("mine/a.yaml", "system: d20\ncreatures: [{name: A}, {name: B}]\n")
    change(workspace := opened(), "creatures", "a", lambda data: data.update(genre="x"))
    assert [workspace.content[Creature][id].genre for id in "ab"] == ["x", ""]


@pytest.mark.parametrize(
    "text",
    [
        "creatures:\n    -   name: A\n        stats:\n            hp: 30\n            ac: 9\n",
        "creatures:\n- name: A\n  stats:\n    hp: 30\n  attacks:\n  - {name: B,   bonus: 1}\n"
        "\n  # Why\n  notes: Wrapped\n    by hand\n",
    ],
)
def test_an_edit_keeps_the_entrys_own_layout(opened, text):
    path = write("mine/a.yaml", text := f"system: d20\n{text}")
    change(opened(), "creatures", "a", lambda data: data["stats"].update(hp="40"))
    assert path.read_text() == text.replace("30", "40")


def test_a_new_entry_changes_no_other_line(opened):
    path = write("mine/creatures.yaml", FILE)
    opened().save("creatures", {"name": "Imp", "genre": "Hell"})
    new = "    - name: Imp\n      genre: Hell\n"
    assert path.read_text() == FILE.replace("\nencounters:", f"{new}\nencounters:")


def test_nothing_is_added_to_a_file_that_is_one_entry(opened):
    path = write("mine/encounters/one.yaml", text := "system: d20\nname: One\nadventure: Trek\n")
    (workspace := opened()).save("encounters", {"name": "Two", "adventure": "Trek"})
    assert path.read_text() == text and not workspace.content.faults
    assert row_of(workspace, "encounters", "two").path.name == "encounters.yaml"


def test_a_forms_changes_join_another_programs():
    claw, bite = {"name": "Claw", "bonus": 1}, {"name": "Bite"}
    was = {"attacks": [claw], "notes": "a", "genre": "x"}
    mine = {"attacks": [claw | {"bonus": 2}], "notes": "b", "genre": "x"}
    theirs = {"attacks": [bite, claw], "notes": "c"}
    both = {"attacks": [claw | {"bonus": 2}, bite], "notes": "b"}
    assert merged(was, mine, theirs) == (both, ["notes"])


def test_a_shipped_entry_is_replaced_and_never_changed(opened):
    workspace = opened()
    shipped = row_of(workspace, "creatures", "toll-gremlin")
    before = shipped.path.read_bytes()
    change(workspace, "creatures", "toll-gremlin", lambda data: data["stats"].update(hp="99"))
    assert workspace.content[Creature]["toll-gremlin"].stats["hp"] == "99"
    assert shipped.path.read_bytes() == before
    with pytest.raises(Refusal, match="comes with gmscreen"):
        workspace.delete("creatures", row_of(workspace, "creatures", "oven-hound"))


@pytest.mark.parametrize(
    ("query", "sort", "names"),
    [
        ("pack=mine", "challenge", ["Goat #2", "Bog Troll"]),
        ("pack=mine cr=1-3", "name", ["Bog Troll"]),
        ("pack:mine cr=-1/2", "name", ["Goat #2"]),
        ("pack=mine hp=5+", "name", ["Bog Troll"]),
        ("giant pack=mine", "name", ["Bog Troll"]),
        ("type=fey grem", "name", ["Toll Gremlin"]),
    ],
)
def test_filters_and_sorting(opened, query, sort, names):
    write("mine/a.yaml", FILE)
    workspace = opened()
    found = browse(workspace.rows("creatures"), workspace.content[Creature], query, sort)
    assert [each.card.name for each in found] == names


def sample(rows):
    """All but the SRD's, and one in five of those."""
    return [row for at, row in enumerate(rows) if not (row.card.stock and at % 5)]


@pytest.mark.parametrize("system", EVERY)
def test_every_shipped_entry_comes_out_of_its_form_as_it_went_in(opened, system):
    workspace = opened(system)
    for section in SECTIONS:
        for row in sample(workspace.rows(section)):
            form = Form(workspace, section, data := data_of(row))
            assert form.shown() and form.data() == data
            assert not review(workspace.engine, section, data, row.card.id).faults


@pytest.mark.parametrize("system", EVERY)
def test_what_a_box_shows_reads_back_as_the_same_entry(opened, system):
    workspace = opened(system)
    for section in SECTIONS.keys() - {"encounters"}:
        model = workspace.content.models[section]
        for row in sample(workspace.rows(section)):
            form = Form(workspace, section, data := data_of(row))
            for each in form.shown():
                each.box.first_text = None
            assert model.model_validate(form.data()) == model.model_validate(data)


def bestiary(first="name: Rat 0", last="name: Rat 299"):
    rat = "  # A rat\n  - {}\n    stats: {{hp: 4}}\n    notes: |\n      - Small,\n      grey.\n"
    rats = [first, *(f"name: Rat {number}" for number in range(1, 299)), last]
    listed = "".join(map(rat.format, rats))
    return f"system: d20\ncreatures:\n{listed}tables: [{{name: T, rows: [a]}}]\n"


@pytest.mark.parametrize("number", [0, 150, 299])
def test_an_edit_to_a_large_file_parses_only_that_entry(opened, monkeypatch, home, number):
    path, workspace, parsed = write("mine/a.yaml", bestiary()), opened(), []
    read = files.read_yaml
    for module in (entry_edits, files):
        monkeypatch.setattr(module, "read_yaml", lambda it, **_: parsed.append(it) or read(it))
    change(workspace, "creatures", f"rat-{number}", lambda data: data["stats"].update(hp="7"))
    old = f"Rat {number}\n    stats: {{hp: 4}}"
    assert path.read_text() == bestiary().replace(old, old.replace("hp: 4", "hp: 7"))
    workspace.delete("creatures", row_of(workspace, "creatures", "rat-7"))
    assert max(map(len, parsed)) < 200
    (home / "cache/d20.json").unlink()
    assert workspace.content.cards == opened().content.cards
    assert "rat-7" not in workspace.content.cards["creatures"]


def test_an_edit_to_a_large_file_still_may_not_change_another_entry(opened):
    text = bestiary("name: Rat 0\n    skills: &sly {stealth: 2}", "name: Rat 299\n    skills: *sly")
    path, workspace = write("mine/a.yaml", text), opened()
    with pytest.raises(Refusal, match="only an editor"):
        workspace.delete("creatures", row_of(workspace, "creatures", "rat-0"))
    assert path.read_text() == text
