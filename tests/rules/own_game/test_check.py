"""What `gmscreen check` and the schema say of a game's blocks."""

import json

import fastjsonschema
import pytest
from ruamel.yaml import YAML

from gmscreen import folders
from gmscreen.cli import main
from gmscreen.engine.checking.packs import check_packs
from tests.support.packs import faults_in, write
from tests.support.systems import KINDS

SOUND = {
    "sheet": "{might: 1, hit-points: {track: down, start: 5}}",
    "turns": "d20",
    "checks": "{check: d20 + might}",
    "attack": "weapon",
}


def bands(*outcomes):
    return f"{{move: {{roll: 2d6, outcomes: [{', '.join(outcomes)}]}}}}"


@pytest.mark.parametrize(
    ("block", "text", "words"),
    [
        ("turns", "d20 + mihgt", "mihgt is unknown here. Did you mean might?"),
        ("turns", "d20 + total", "not given at this point"),
        ("turns", "d20 + hit-points", "write hit_points"),
        ("turns", "d20 +", "a value is missing"),
        ("attack", "{roll: d20}", "needs a `vs`"),
        ("attack", "{check: chek, vs: 10}", "Did you mean check?"),
        ("attack", "{damage: d6, armor: target.mite}", "target.might"),
        ("attack", "{damgae: d6}", "Did you mean damage?"),
        ("sheet", "{might: 1}", "a track for damage is missing"),
        ("sheet", "{might: b + 1, b: might, hp: {track: down}}", "goes in a circle"),
        ("sheet", "{might: 3d6, hp: {track: down}}", "{start: 3d6} to roll it once"),
        ("sheet", "{might: 1, hp: {track:down}}", "a space after a colon"),
        ("sheet", "{might: {max: 3}, hp: {track: down}}", "Did you mean most?"),
        ("attack", "{damage: max(1, weapon)}", "Put quotes round"),
        ("attack", "{then: {harm: {hit-points: -1}}}", "swap `harm` and `heal`"),
        ("checks", "{roll: 5d6>=5, vs: 1}", "5d6cs>=5"),
        ("checks", bands("{when: doubles, is: win}", "loss"), "matches >= 2"),
        ("checks", bands("{when: natural == 2 or 12, is: win}", "loss"), "repeat the name"),
        ("checks", bands("{when: 7+, is: panic}", "loss"), "panic counts as a pass"),
        ("checks", "{check: {vs: 3}}", "its `roll` is missing"),
        ("checks", bands("{when: total > 12, is: win}", "loss"), "win can never happen"),
        (
            "checks",
            bands("{when: total > 6, is: hit}", "{when: total > 9, is: win}", "loss"),
            "narrow",
        ),
        (
            "checks",
            bands("{when: 8+, is: hit}", "{when: total < 7, is: no}"),
            "total is 7",
        ),
    ],
)
def test_a_fault_has_its_line_and_a_suggestion(define, block, text, words):
    blocks = SOUND | {block: text}
    found = check_packs([define("\n".join(f"{key}: {it}" for key, it in blocks.items()))])
    (fault,) = [*found.faults, *found.warnings]
    assert words in str(fault)
    assert fault.line == 3 + list(blocks).index(block)


def test_a_missing_block_is_named_with_what_stands_in(define, capsys):
    define("sheet: {hp: {track: down}}")
    main(["check", "own"])
    said = "".join(capsys.readouterr())
    assert all(f"the `{block}` block is missing" in said for block in ("turns", "checks", "attack"))


def test_a_game_with_faults_is_not_played(define, capsys):
    define("sheet: {hp: {track: down, start: vigor}}")
    assert main(["demo", "own"]) == 1
    assert "vigor is unknown" in capsys.readouterr().err


@pytest.mark.parametrize("kind", KINDS)
def test_a_starter_has_no_faults_and_fits_its_schema(kind, capsys):
    assert main(["new", "mine", "--rules", kind]) == main(["check", "mine"]) == 0
    assert "warning" not in "".join(capsys.readouterr())
    pack = folders.packs() / "mine"
    validate = fastjsonschema.compile(
        json.loads((pack / "schema.json").read_bytes()), use_default=False
    )
    for file in pack.glob("*.yaml"):
        validate(YAML(typ="safe").load(file))
    with pytest.raises(fastjsonschema.JsonSchemaException):
        validate({"game": {"sheet": {"hp": {"trak": "down"}}}})


def test_a_pack_for_any_system_need_not_suit_a_game_of_ones_own(define):
    define("sheet: {grit: {track: up, most: 3}}")
    rows = "tables: [{name: T, rows: [{text: Ambush, do: [npc Orc, attack Orc party]}]}]"
    assert faults_in(write("any/a.yaml", f"system: any\n{rows}")) == []
