import pytest

from gmscreen.content.cues import check_command, cues_of
from gmscreen.engine.checking.packs import check_packs
from gmscreen.engine.log import newest_first
from tests.support.packs import write

PARTY = """
pc Ann str=16 dex=12 con=14 int=10 wis=14 cha=8 intimidation=1 perception=4 athletics=5 arcana=2
pc Bo str=8 dex=18 con=10 int=14 wis=10 cha=10 acrobatics=6 history=4 thieves-tools=8
"""
# As printed, the DC, and the bonuses of Ann and Bo.
PRINTED = [
    ("DC 15 Wisdom (Perception)", 15, 4, 0),
    ("DC 15 Wisdom (Perception) check to see the 3 wires", 15, 4, 0),
    ("a successful DC 12 Dexterity saving throw", 12, 1, 4),
    ("DC 13 Con save", 13, 2, 0),
    ("DC 13 Strength or Dexterity saving throw, or fall 10 feet.", 13, 3, 4),
    ("Wisdom (Perception) DC 15", 15, 4, 0),
    ("Wisdom (Perception) check (DC 15)", 15, 4, 0),
    ("DC 15 Strength", 15, 3, -1),
    ("DC 15 Sleight of Hand check", 15, 1, 4),
    ("DC 15 Dexterity (thieves' tools)", 15, 1, 8),
    ("DC 15 Dexterity check using thieves’ tools.", 15, 1, 8),
    ("DC 11 Wisdom (herbalism kit)", 11, 2, 0),
    ("DC 14 Intelligence (Arcana or History). It is 400 years old", 14, 2, 4),
    ("DC 14 Intelligence (Arcana, History, or Nature) check", 14, 2, 4),
    ("DC 12 Strength (Athletics) or Dexterity (Acrobatics) check", 12, 5, 6),
    ("DC 10 Strength (Intimidation)", 10, 5, -1),
]


@pytest.fixture
def party(play):
    return lambda script="": play(PARTY + script, system="d20")


def scene(notes):
    lines = "".join(f"          {line}\n" for line in notes.split("\n"))
    text = f"    system: d20\n    encounters:\n      - name: Vault\n        notes: |\n{lines}"
    return write("a.yaml", text)


def totals(table):
    return [it.total for it in next(newest_first(table.engine.save)).facts if it.kind == "rolled"]


@pytest.mark.parametrize(("printed", "dc", "ann", "bo"), PRINTED)
def test_at_the_prompt_and_in_a_scene(party, printed, dc, ann, bo):
    report = check_packs([scene(f"Check: {printed}")])
    assert not report.faults + report.warnings
    table = party("open vault")
    for line in (f"test party {printed}", "cue 1"):
        assert table.run(line).last["text"].count(f"against DC {dc}.") == 2
        assert "called" not in table.last["text"]
    assert totals(table.run("cue 1 @10,10")) == [10 + ann, 10 + bo]


def test_totals_and_flags_follow_the_check(party):
    table = party("test party DC 15 Wisdom (Perception) check 12 18")
    assert totals(table) == [12, 18]
    assert totals(table.run("test Ann DC 15 Wisdom (Perception) adv @3,9")) == [13]
    assert totals(table.run("test Ann DC 15 Strength check with disadvantage @3,9")) == [6]
    assert totals(table.run("test party Strength (Athletics) or Acrobatics @1,1")) == [6, 7]


def test_a_roll_after_the_sentence_is_not_lost(party):
    assert "Is 18 part" in party().refusal("test party DC 15 Strength check to lift it 12 18")


def test_a_slip_in_the_brackets_is_named(party):
    assert "perception" in party().refusal("test Ann DC 15 Wisdom (Percepton)").lower()


@pytest.mark.parametrize(
    ("notes", "commands"),
    [
        ("It takes a DC 20 Strength check to lift.", ["test party Strength vs=20"]),
        (
            "A DC 15 Wisdom\n(Perception) check shows it. All make a DC 12 Dex save or fall.",
            ["test party Wisdom (Perception) vs=15", "save party Dex vs=12"],
        ),
        (
            "Force it with a DC 18 Strength check or a DC 12 Dexterity check with thieves' tools.",
            ["test party Strength vs=18", "test party Dexterity (thieves' tools) vs=12"],
        ),
        ("A passive Perception of 14 hears it.", ["test party passive Perception vs=14"]),
        ("Check: Athletics 10. Else a DC 12 Dex save", ["test party Athletics vs=10"]),
        ("Its Wisdom (spell save DC 13) is no check. Strength 15, in Washington DC 20.", []),
        ("A Wisdom (Insight) check tells nothing.", []),
    ],
)
def test_checks_in_sentences(notes, commands):
    assert [check_command(cue, {"test", "save"}) for cue in cues_of(notes)] == commands


def test_a_passive_check_is_not_rolled(party):
    table = party("pc Cy\ntest party passive Perception 14")
    told = "Passive Perception, DC 14. Passed: Ann 14. Failed: Bo 10. Unknown: Cy."
    assert table.last["text"] == told
    assert "takes only a DC" in table.refusal("test party passive insight 12 7")


@pytest.mark.parametrize(
    ("total", "told"),
    [
        (13, "Noticed by: Ann 14. Not noticed by: Bo 10. Unknown: Cy."),
        (14, "Not noticed by: Ann 14 and Bo 10. Unknown: Cy."),
    ],
)
def test_stealth_is_read_against_the_other_side(party, total, told):
    table = party(f"pc Cy\nnpc Orc wis=20\nnpc Imp\ntest Imp stealth {total}")
    assert table.last["text"].endswith(f"called. {told}")
    assert "oticed" not in table.players_view.model_dump_json()


def test_only_those_who_are_there_and_awake_notice(party):
    table = party("npc Orc passive=12\nnpc Imp wis=18\nnpc Bat wis=18\nnpc Rat wis=12")
    table.run(
        "effect Imp unconscious\nset Bat place=Cellar\neffect Rat poisoned\ntest Bo stealth 9"
    )
    assert table.last["text"].endswith("Noticed by: Orc 12. Not noticed by: Rat 6.")


def test_the_column_is_a_house_rule(party):
    table = party()
    assert [it.heading for it in table.engine.board.columns()] == ["HP", "AC"]
    board = table.run("rule passive=on").engine.board
    assert [board.columns()[2].cell(board, who)[0].text for who in board.order()] == ["14", "10"]
