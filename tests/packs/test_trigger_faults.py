"""What `gmscreen check` says of triggers, whatever carries them."""

import pytest

from gmscreen.engine.checking.packs import check_packs
from tests.support.packs import write


def told(text, system="d20"):
    found = check_packs([write("mine/a.yaml", f"system: {system}\n{text}")])
    return [str(each) for each in (*found.faults, *found.warnings)]


def trait(trigger):
    return f"traits: [{{name: Odd, values: {{dice: d4}}, triggers: {trigger}}}]"


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        ("{at: attack, when: target.prnoe, adds: 1}", "Did you mean target.prone?"),
        ("{at: attack, when: target.undaed, adds: 1}", "Did you mean target.undead?"),
        ("{at: attack, adds: dise}", "Did you mean dice?"),
        ("{at: attack, when: margin > 2, adds: 1}", "not given at this point"),
        ("{at: turn-start, when: target.prone, heal: 1}", "not given at this point"),
        ("{at: attack, when: max-hp > 2, adds: 1}", "write max_hp"),
        ("{at: hurt, when: damage.radient, heal: 1}", "Did you mean damage.radiant?"),
        ("{at: turn-start, gives: miss}", "`gives: miss` means nothing at turn-start"),
        ("{at: hit, check: con, vs: 9, success: {stays-at: 1}}", "Try falling"),
        ("{at: struck, ask: yes, spends: reacton}", "Did you mean reaction?"),
        ("{at: fallen, use: fier}", "no attack or spell is called fier"),
        ("{at: fallen, check: wsi, vs: 9}", "no roll is called wsi"),
        ("{at: fallen, harm: {mana: 1}}", "no track is called mana"),
        ("{at: fallen, do: 'efect {who} prone'}", "Did you mean effect?"),
        ("{at: hit, effect: porne}", "warning: no condition is called porne"),
        ("{at: attacked, adds: {ac: 2}}", "at: attacked, adds: -2"),
        ("{at: failed, gives: success}", "needs `ask: yes`"),
        ("{at: hurt, takes: damage / 2}", "use at: damaged"),
        ("{at: save, when: with.dexterity, adds: 5}", "Did you mean with.dex?"),
        ("{at: damage, adds: 1, type: fier}", "Did you mean fire?"),
        ("{at: hit, failure: {effect: prone}}", "follow a `check` or a `roll`"),
        ("{at: turn-start, to: target, harm: 2}", "there is no target"),
        ("{at: struck, to: source, harm: 2}", "only an effect has a source"),
        ("{at: time, harm: 1}", "needs `every`"),
        ("{at: hit, effect: prone, rounds: 3h}", "minutes: 3h"),
        ("{at: hurt, to: target, harm: 1}", "never ends: Odd at hurt > Odd at hurt"),
    ],
)
def test_a_fault_has_a_suggestion(trigger, words):
    (fault,) = told(trait(trigger))
    assert words in fault and "a.yaml:2" in fault


@pytest.mark.parametrize(
    "trigger",
    [
        "{at: attack, when: target.elf and size > 2 and not immune_charmed, adds: dice + str_mod}",
        "{at: damaged, when: weapon.moon_blade or against.woe, takes: damage / 2}",
        "{at: turn-end, roll: d6, vs: 4, success: {heal: total, do: 'effect {who} prone'}}",
        "{at: hurt, once: yes, harm: 1}",
        "{at: time, every: 1h, inflicts: {effect: prone, minutes: 2h}}",
        "{at: hurt, harm: {temp: 1}}",
    ],
)
def test_a_sound_one_passes(trigger):
    assert told(trait(trigger)) == []


@pytest.mark.parametrize(
    "section", ["effects", "items", "spells", "hazards", "clocks", "encounters"]
)
def test_every_carrier_is_checked(section):
    (fault,) = told(f"{section}: [{{name: Odd, triggers: {{at: fallen, heal: mx_hp}}}}]")
    assert "Did you mean max_hp?" in fault


@pytest.mark.parametrize("special", ["Pack Tactcs", "{name: Wolfish, like: pack-tactcs}"])
def test_a_trait_that_is_not_there(special):
    (fault,) = told(f"creatures: [{{name: Cur, specials: [{special}]}}]")
    assert "pack-tactics" in fault.lower().replace("pack tactics", "pack-tactics")


def test_a_loop_between_entries_is_told_once_with_its_way_round():
    pack = """
traits: [{name: Mender, triggers: {at: hurt, heal: 1}}]
effects: [{name: rotting, triggers: {at: healed, harm: 1}}]
"""
    (fault,) = told(pack)
    assert "Mender at hurt > rotting at healed > Mender at hurt" in fault


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ("triggers: {at: attack, adds: mihgt}", "Did you mean might?"),
        ("triggers: {at: struck, ask: yes, gives: miss}", "give it a `name`"),
        ("triggers: {name: Echo, at: hurt, harm: 1}", "never ends: Echo at hurt"),
        ("conditions: {hexed: {triggers: {at: save, adds: -levle}}}", "Did you mean level?"),
        ("conditions: {hexed: {triggers: {at: rest, spends: manna}}}", "no counter or track"),
    ],
)
def test_a_games_own(block, words):
    sound = ["sheet: {might: 1, hp: {track: down}}", "turns: d20", "checks: d20", "attack: weapon"]
    (fault,) = told("\n  ".join(["game:", *sound, block]), "mine")
    assert words in fault


@pytest.mark.parametrize(
    ("section", "trigger", "words"),
    [
        ("clocks", "{at: runs-out, harm: 3}", "Say `to` whom"),
        ("encounters", "{at: round-end, effect: prone}", "Say `to` whom"),
        ("hazards", "{at: failed, effect: prone}", "use at: hit"),
        ("items", "{at: used, heal: 4}", "nothing uses it here"),
    ],
)
def test_a_carrier_that_would_do_nothing_with_it(section, trigger, words):
    (fault,) = told(f"{section}: [{{name: Odd, triggers: {trigger}}}]", "onedice")
    assert words in fault
