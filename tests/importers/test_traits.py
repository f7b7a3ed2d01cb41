"""Traits are found by what their text says."""

import pytest

from gmscreen.engine.checking.packs import check_packs
from gmscreen.importers.entry_yaml import entry_data
from gmscreen.importers.prose.library import acting_attack_in, trait_in
from gmscreen.importers.prose.wordings import data_in, rows_of
from gmscreen.text import slug

GANG = (
    "The goose has advantage on attacks against a foe while one of its allies is within 5 feet of "
    "it and that ally is not incapacitated."
)
WARDED = "The goose has advantage on saves against magic."
PECK = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) necrotic damage"
MUST = "must succeed on a DC 12 Constitution saving throw"
RUN = (
    "When the goose moves at least 15 feet straight towards a foe and then hits it with its beak "
    "on the same turn, that target takes an extra 5 (2d4) cold damage."
)
OLD_IMPORT = f"""# Imported from geese.json.
system: d20
creatures:
  - name: Goose
    stats: {{hp: 9}}
    specials: [{{kind: reminder, name: Gang Up, judge: true, notes: {GANG}}}]
  - name: Gander
    stats: {{hp: 9}}
    specials: [{{kind: reminder, name: Loud, judge: true, notes: It honks.}}]
"""


def goose(**traits):
    features = [{"name": name, "desc": text} for name, text in traits.items()]
    actions = [{"name": "Beak", "desc": f"{PECK}."}]
    return [{"name": "Goose", "hit_points": 9, "special_abilities": features, "actions": actions}]


@pytest.mark.parametrize(
    ("text", "like", "values"),
    [
        (GANG, "pack-tactics", None),
        (
            "Old Greylag has Advantage on attack rolls against an enemy if an ally is within 5 ft. "
            "of the target and the ally doesn’t have the Incapacitated condition.",
            "pack-tactics",
            None,
        ),
        (WARDED, "magic-resistance", None),
        ("It has advantage on saves to avoid or end the Frightened condition.", "brave", None),
        ("The goose adds 3 to its AC against one melee attack that would hit it.", "parry", "3"),
        (
            "Any creature that hits the goose with a melee attack while within 5 feet of it takes "
            "8 (2d6 + 1) fire damage.",
            "heated-body",
            "2d6+1",
        ),
    ],
)
def test_a_wording_names_the_librarys_trait_whatever_it_is_called(text, like, values):
    found = trait_in("Goosery", text, [])
    assert list(found.pop("values", {}).values()) == ([values] if values else [])
    assert found == {"kind": "trait", "like": [like]}


@pytest.mark.parametrize(
    "text",
    [
        "The goose likes company.",
        GANG.replace("advantage", "disadvantage"),
        GANG.replace("5 feet", "30 feet"),
        GANG.replace("The goose", "The goose's rider"),
        GANG.replace("The goose", "Each ally"),
        WARDED.replace("The goose", "While flying, the goose"),
        WARDED.replace("The goose", "At night it"),
        WARDED.replace("magic.", "magic that deals fire damage."),
        f"As a bonus action the goose can puff itself up. {WARDED}",
        f"{WARDED} This trait fails in the rain.",
        f"{WARDED} It can use it only at night.",
        RUN.replace("beak", "hat"),
    ],
)
def test_a_text_that_says_something_else_stays_text(read, text):
    (special,) = read(goose(**{"Pack Tactics": text}), "geese.json").creatures[0].specials
    assert (special.kind, special.judge, special.like) == ("reminder", True, [])


def test_a_sentence_beside_it_is_unread():
    found = trait_in("Odd", f"It smells of pond. {WARDED} It hates bread.", [])
    assert found["like"] == ["magic-resistance"]
    assert found["unread"] == "It smells of pond. It hates bread."


def test_other_words_than_the_librarys_give_it_triggers_of_its_own(read):
    (special,) = read(goose(Rush=RUN), "geese.json").creatures[0].specials
    (trigger,) = special.triggers
    assert (special.like, special.values) == ([], {"dice": "2d4"})
    assert (trigger.when, trigger.type) == ("weapon.beak", ["cold"])
    assert "15 feet" in trigger.if_


@pytest.mark.parametrize(
    ("rest", "place", "when"),
    [
        (f". If the target is a creature other than an elf or a fey, it {MUST} or be stunned.",
         "save", "not (target.elf or target.fey)"),
        (f". If the target is a humanoid, it {MUST} or be stunned.", "save", "target.humanoid"),
        (". If the target is Large or smaller, it is knocked prone.",
         "inflicts", "target.size <= 4"),
    ],
)  # fmt: skip
def test_a_proviso_that_the_sheet_can_tell_is_a_formula(rest, place, when):
    found = acting_attack_in(PECK + rest)
    assert found[place]["when"] == when
    assert not found.keys() & {"only", "when", "unread"}


@pytest.mark.parametrize(
    "rest",
    [
        f". If the target is a creature other than a baker, it {MUST} or be stunned.",
        ", and the target is grappled. If it is Small or smaller, it is restrained until this "
        "grapple ends.",
    ],
)
def test_any_other_proviso_is_left_to_the_gm(rest):
    found = acting_attack_in(PECK + rest)
    assert found["only"]
    assert "when" not in str(found)


def test_a_rider_is_not_applied_under_a_proviso_that_is_unread():
    drain = (
        " In addition, nonmagical armor worn by the target is partly dissolved and takes a "
        "permanent and cumulative -1 penalty to the AC it offers."
    )
    assert acting_attack_in(f"{PECK}.{drain}")["like"] == ["dissolve-armour"]
    assert "like" not in acting_attack_in(f"{PECK}. If it is Tuesday, the goose feeds.{drain}")


def test_other_dice_keep_their_type_or_are_not_read():
    extra = acting_attack_in(f"{PECK}, plus 2 (1d4) cold damage if the attack roll had Advantage.")
    assert extra["triggers"][0]["type"] == ["cold"]
    fewer = ", or 2 (1d4) necrotic damage if the flock is Bloodied."
    assert acting_attack_in(PECK + fewer)["values"] == {"dice": "1d4"}
    assert "like" not in acting_attack_in(f"{PECK} plus 3 (1d6) cold damage{fewer}")


def test_what_is_ranged_or_magical_says_so():
    assert acting_attack_in(PECK.replace("Melee", "Ranged"))["melee"] is False
    assert "melee" not in acting_attack_in(PECK.replace("Melee", "Melee or Ranged"))
    assert acting_attack_in(PECK.replace("Weapon", "Spell"))["tags"] == ["necrotic", "magical"]
    stare = f"The target {MUST} against this magic or be stunned."
    assert acting_attack_in(stare)["tags"] == ["magical"]
    assert "tags" not in acting_attack_in(stare.replace("magic", "poison"))


def test_every_wording_names_traits_that_exist_and_swaps_words_that_they_have():
    library = data_in("traits.yaml")["traits"]
    by_id = {slug(each["name"]): each for each in library}
    for wording, row in (*rows_of("traits"), *rows_of("riders")):
        like = row.get("like", [])
        traits = [by_id[id] for id in ([like] if isinstance(like, str) else like)]
        triggers = str([each["triggers"] for each in traits]).replace("'", '"')
        assert all(old in triggers for old in row.get("swap", {})), row
        assert all(key in wording.groupindex for each in traits for key in each.get("values", {}))


def test_another_game_keeps_the_trait_as_text(read):
    creature = read(goose(Gang=GANG), "geese.json", "plain").creatures[0]
    (special,) = entry_data(creature)["specials"]
    assert (special["kind"], special["judge"], "like" in special) == ("reminder", True, False)


def test_check_says_once_when_importing_again_would_gain(save):
    report = check_packs([save(OLD_IMPORT, "old/creatures/geese.yaml")])
    (warning,) = report.warnings
    assert "more acts in 1 of 2 entries" in warning.message


def test_check_says_nothing_of_a_fresh_import_or_of_a_pack_written_by_hand(gmscreen, save, home):
    assert gmscreen("import", save(goose(Gang=GANG, Rush=RUN), "geese.json"))[0] == 0
    own = save(OLD_IMPORT.partition("\n")[2], "own/geese.yaml")
    report = check_packs([home / "packs" / "imported", own])
    assert (report.faults, report.warnings) == ([], [])
