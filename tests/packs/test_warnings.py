"""`check` warns of keys that a system does not act on."""

from dataclasses import replace

import pytest

from gmscreen import folders
from gmscreen.cli import main
from gmscreen.engine.checking.packs import check_packs
from gmscreen.rules.core.system import BrokenSystem
from gmscreen.rules.systems import load_system
from tests.support.packs import write

STING = "attacks: [{name: Sting, bonus: 2, save: {abilities: [], target: 9, damage: 3}}]"
LIMITED = "attacks: [{name: Sting, recharge: 5, cost: 2}, {name: Buzz, uses: 2, per: fight}]"
ROUTINE = "attacks: [{name: Sting}, {name: Frenzy, routine: [sting, sting]}]"
LASTING = "attacks: [{name: Sting, inflicts: {effect: itchy, rounds: 2, until: target-end}}]"
MENDING = "specials: [{kind: regenerate, name: Moult, amount: 2, at-zero: true}]"


def wasp(system, keys):
    stated = f"system: {system}" if system else ""
    return write("p/a.yaml", f"{stated}\ncreatures:\n- {{name: Wasp, {keys}}}")


def warnings_in(path):
    report = check_packs([path])
    assert report.faults == []
    return report.warnings


@pytest.mark.parametrize(
    ("system", "keys", "fields"),
    [
        ("d20", STING, []),
        ("malevolence", STING, ["attacks.1.bonus", "attacks.1.save"]),
        ("hypersleep", STING, ["attacks.1.bonus"]),
        ("d20", "attacks: [{name: Sting, grip: 2, times: 1}]", ["attacks.1.grip"]),
        ("turps", ROUTINE, []),
        ("onedice", LASTING, []),
        ("malevolence", LASTING, ["attacks.1.inflicts.until"]),
        ("onedice", MENDING, []),
        ("malevolence", MENDING, ["specials.1.kind"]),
        ("malevolence", "specials: [{kind: spellcasting, dc: 9}]", ["specials.1.kind"]),
        ("turps", "specials: [{kind: spellcasting, dc: 9}]", []),
        ("any", LIMITED, []),
    ],
)
def test_only_keys_that_the_system_ignores_are_warned_of(system, keys, fields):
    found = [each.field for each in warnings_in(wasp(system, keys))]
    assert found == [f"creatures.1.{field}" for field in fields]


def test_a_warning_has_its_line_and_does_not_fail_the_check(capsys):
    path = wasp("turps", MENDING)
    assert main(["check", str(path)]) == 0
    warning, summary = capsys.readouterr().out.splitlines()
    assert warning.startswith(f"{path}:3: creatures.1.specials.1.at-zero: warning: ")
    assert summary == "No faults: 1 entry in 1 file. 1 warning."


def test_a_spell_is_one_warning_in_a_game_without_spells():
    spell = "spells: [{name: Balm, heal: d4, timing: bonus, inflicts: {effect: calm, escape: 9}}]"
    [warning] = warnings_in(write("p/a.yaml", f"system: malevolence\n{spell}"))
    assert (warning.field, "cast no spells" in warning.message) == ("spells.1", True)


def test_a_file_for_any_system_names_those_that_ignore_the_key():
    [warning] = warnings_in(wasp("any", "specials: [{kind: resist, name: Shell, most: 1}]"))
    assert ("turps" in warning.message, "d20" in warning.message) == (True, False)


def test_a_pack_that_names_no_system_is_taken_for_one_that_acts_on_it():
    assert warnings_in(wasp("", STING)) == []


def test_the_shipped_packs_have_no_warnings():
    assert warnings_in(folders.shipped()) == []


def test_a_system_cannot_declare_an_unknown_key():
    with pytest.raises(BrokenSystem, match="acts_on has rechrage"):
        replace(load_system("d20"), acts_on=frozenset({"rechrage"}))
