"""Monsters of our own, in the wordings of 2014 and 2024."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmscreen.content.gear import Attack
from gmscreen.importers.prose.attacks import attack_in
from gmscreen.importers.prose.spellcasting import spellcasting_in

OLD = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) slashing damage"
NEW = "Melee Attack Roll: +5, reach 5 ft. Hit: 6 (1d6 + 3) Slashing damage"
HIT = {"bonus": 5, "damage": "1d6+3", "tags": ["slashing"]}
CON = {"abilities": ["con"], "target": 12}
MUST = "must succeed on a DC 12 Constitution saving throw"
AGAIN = "at the end of each of its turns, ending the effect on itself on a success"
SHOT = "Ranged Weapon Attack: +3 to hit, range 30 ft., one target. Hit: 3 (1d6) piercing damage."
HONK = f"The goose honks. Each creature nearby {MUST} or be deafened for 1 minute."
ARMS = {"Beak": f"{OLD}.", "Wing": f"{OLD}.", "Flung Knife": SHOT, "Honk": HONK}


def listed(features):
    return [{"name": name, "desc": text} for name, text in features.items()]


@pytest.fixture
def goose(read):
    def goose(actions=(), **parts):
        record = {"name": "Dread Goose", "hit_points": 40, "charisma": 16, "challenge_rating": 5}
        parts["actions"] = dict(actions) | ARMS
        record |= {k: listed(v) if isinstance(v, dict) else v for k, v in parts.items()}
        imported = read([record], "geese.json")
        assert imported.remarks == []
        return imported.creatures[0]

    return goose


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (
            f"{OLD}. If the target is a creature, it {MUST} or be paralyzed for 1 minute. "
            f"The target can repeat the saving throw {AGAIN}.",
            f"{NEW}. If the target is a creature, it is subjected to the following effect. "
            "Constitution Saving Throw: DC 12. Failure: The target has the Paralyzed condition "
            f"and repeats the save {AGAIN}. After 1 minute, it succeeds automatically.",
            HIT | {"save": CON, "inflicts": {"effect": "paralysed", "rounds": 10, "repeat": "end"}},
        ),
        (
            f"{OLD}, and the target must make a DC 12 Constitution saving throw, taking 7 (2d6) "
            "poison damage on a failed save, or half as much damage on a successful one.",
            f"{NEW}, and the target is subjected to the following effect. Constitution Saving "
            "Throw: DC 12. Failure: 7 (2d6) Poison damage. Success: Half damage.",
            HIT | {"save": CON | {"half": True, "damage": "2d6", "tags": ["poison"]}},
        ),
        (
            f"{OLD}. If the target is a Small or smaller creature, it is grappled (escape DC 11). "
            "Until this grapple ends, the target is restrained and takes 2 (1d4) cold damage at "
            "the start of each of its turns.",
            f"{NEW}. If the target is a Small or smaller creature, it has the Grappled condition "
            "(escape DC 11) from one of two wings. While Grappled, the target has the Restrained "
            "condition and takes 2 (1d4) Cold damage at the start of each of its turns.",
            HIT
            | {
                "inflicts": {"effect": "grappled", "also": ["restrained"], "escape": 11}
                | {"damage": "1d4", "tags": ["cold"], "when": "target.size <= 2"}
            },
        ),
        (
            f"The goose hisses in a 15-foot cone. Each creature there {MUST} or take 7 (2d6) "
            "thunder damage and be blinded and deafened until the start of the goose's next turn.",
            "Constitution Saving Throw: DC 12, each creature in a 15-foot Cone. Failure: 7 (2d6) "
            "Thunder damage, and the target has the Blinded and Deafened conditions until the "
            "start of the goose's next turn.",
            {"damage": "2d6", "tags": ["thunder"], "area": True, "save": CON}
            | {"inflicts": {"effect": "blinded", "also": ["deafened"], "until": "source-start"}},
        ),
        (
            f"{OLD}, and the target is knocked prone. The target {MUST} or be stunned until the "
            "end of its next turn.",
            f"{NEW}, and the target has the Prone condition. Constitution Saving Throw: DC 12. "
            "Failure: The target has the Stunned condition until the end of its next turn.",
            HIT
            | {"save": CON, "hit-inflicts": {"effect": "prone"}}
            | {"inflicts": {"effect": "stunned", "until": "target-end"}},
        ),
        (
            f"{OLD}, or 7 (1d8 + 3) slashing damage if used with two hands, plus 2 (1d4) "
            "acid damage.",
            f"{NEW} plus 2 (1d4) Acid damage, or 7 (1d8 + 3) Slashing damage plus 2 (1d4) Acid "
            "damage if used with two hands.",
            HIT | {"damage": "1d6+3+1d4", "two-handed": "1d8+3+1d4", "tags": ["slashing", "acid"]},
        ),
    ],
)
def test_both_wordings_are_read_whole_and_alike(old, new, expected):
    assert attack_in(old) == expected
    assert attack_in(new) == expected


@pytest.mark.parametrize(
    "rider",
    [
        "If the goose flew 20 feet first, the target has the Prone condition.",
        f"If the target is wet, it {MUST} or be stunned for 1 minute.",
        f"Each creature within 5 feet of the target {MUST} or take 3 (1d6) cold damage.",
        f"At dawn, the goose {MUST} or be blinded.",
        "The goose is blinded until the end of its next turn.",
        "The target is stunned unless it drops its bread.",
        "The target can choose to drop its bread. Otherwise, it is frightened.",
        "While cursed, the target is poisoned.",
        "Second Failure: The target has the Petrified condition.",
    ],
)
def test_a_rider_that_is_not_followed_is_not_applied_but_marked(rider):
    assert attack_in(f"{OLD}. {rider}") == HIT | {"unread": rider}


@pytest.mark.parametrize(
    ("later", "terms"),
    [
        ("If the save fails by 5 or more, the target is also unconscious.", {}),
        ("It repeats the save at the end of each of its turns. Three successes end it.", {}),
        (
            "While poisoned, it takes 3 (1d6) acid damage at the start of the goose's turns.",
            {},
        ),
        (
            "While poisoned in this way, it can't whistle, and it takes 3 (1d6) acid damage at the "
            "start of each of its turns.",
            {"damage": "1d6", "tags": ["acid"]},
        ),
    ],
)
def test_what_follows_a_failed_save_is_marked_unless_all_is_read(later, terms):
    found = attack_in(f"{OLD}, and the target {MUST} or be poisoned. {later}")
    assert (found["inflicts"], found["unread"]) == ({"effect": "poisoned"} | terms, later)


def test_a_lasting_effect_that_is_no_condition_takes_the_abilitys_name():
    text = f"One creature {MUST} or waddle for 1 minute. It can repeat the save {AGAIN}."
    found = attack_in(text, "Hex")
    assert found["inflicts"] == {"effect": "Hex", "rounds": 10, "repeat": "end"}
    assert "waddle" in found["unread"]


SAVE = "DC 12 Constitution saving throw"
BLAST = {"damage": "2d6", "tags": ["cold"], "area": True, "save": CON | {"half": True}}
DAZZLED = {"effect": "blinded", "rounds": 10}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Each creature near takes 7 (2d6) cold damage, or half damage with a successful "
            f"{SAVE}.",
            BLAST,
        ),
        (
            f"Each creature near makes a {SAVE} taking 7 (2d6) cold damage on a failure or half "
            "damage on a success.",
            BLAST,
        ),
        (
            "Constitution Saving Throw: DC 12, each Small or smaller creature in the pond. "
            "Failure: 7 (2d6) Cold damage. Success: Half damage.",
            BLAST,
        ),
        (
            f"{OLD} and the target makes a {SAVE} falling prone on a failure.",
            HIT | {"save": CON, "inflicts": {"effect": "prone"}},
        ),
        (
            f"{OLD}, and the target must make a successful {SAVE} or be frightened of the goose.",
            HIT | {"save": CON, "inflicts": {"effect": "frightened"}},
        ),
        (
            f"The target must succeed at a {SAVE} or be blinded for 1 minute. It may attempt "
            f"another {SAVE} at the start of each of its turns; a success ends the effect.",
            {"save": CON, "inflicts": DAZZLED | {"repeat": "start"}},
        ),
        (
            f"The target makes a {SAVE} becoming blinded for 1 minute on a failure. At the end of "
            "each of its turns, it can make a Constitution save. On a success, it is no longer "
            "blinded.",
            {"save": CON, "inflicts": DAZZLED | {"repeat": "end"}},
        ),
        (
            f"{OLD} when used one handed or 7 (1d8 + 3) when used two-handed.",
            HIT | {"two-handed": "1d8+3"},
        ),
        (OLD.replace("+ 3", "+ 3 plus 1d4"), HIT | {"damage": "1d6+3+1d4"}),
        (
            OLD.replace("one target", "one prone creature"),
            HIT | {"when": "target.prone"},
        ),
    ],
)
def test_other_publishers_wordings_are_read_whole(text, expected):
    assert attack_in(text) == expected


@pytest.mark.parametrize("other", ["a Wisdom saving throw", "another DC 15 Constitution save"])
def test_a_different_save_is_not_taken_for_a_repeat(other):
    later = f"It can make {other} {AGAIN}."
    found = attack_in(f"The target {MUST} or be blinded for 1 minute. {later}")
    assert (found["inflicts"], found["unread"]) == (DAZZLED, later)


@pytest.mark.parametrize(
    "opening",
    [
        "While in a pond, the goose splashes.",
        "The goose honks, provided that it has had no bread.",
        "The goose sheds a cloud of down, which lasts for 1 minute.",
        "The goose flings three pebbles, each of which can strike anyone.",
    ],
)
def test_a_proviso_before_the_save_is_marked(opening):
    assert attack_in(f"{opening} The target {MUST} or be blinded.")["unread"] == opening


@pytest.mark.parametrize(
    ("more", "damage", "tags", "whole"),
    [
        ("1 cold damage", "1+1d6+3", ["cold", "slashing"], True),
        (
            "2 (1d4) cold damage plus 4 (1d8) slashing damage",
            "1d6+3+1d4+1d8",
            ["slashing", "cold", "slashing"],
            True,
        ),
        ("2 (1d4) slashing damage", "1d6+3+1d4", ["slashing"], True),
        ("1 cold damage plus 2 acid damage", "1d6+3+1+2", ["slashing", "cold", "acid"], False),
    ],
)
def test_each_term_of_damage_keeps_its_type_or_is_marked(more, damage, tags, whole):
    found = attack_in(f"{OLD} plus {more}.")
    assert (found["damage"], found["tags"], "unread" not in found) == (damage, tags, whole)


PIECES = [OLD, NEW, MUST, AGAIN, HONK, ". ", ", and ", " or ", "Failure: ", "Success: ", "it is "]
PIECES += ["prone", "0d0 damage", "take 9 (2d0) acid damage", " for 99 days", "DC 0 Wis save"]


@given(st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_any_jumble_of_phrases_gives_a_valid_attack_or_none(text):
    if found := attack_in(text):
        assert Attack.model_validate({"name": "Jumble"} | found).model_fields_set > {"name"}


@pytest.mark.parametrize(
    ("text", "routines", "whole"),
    [
        ("The goose makes three attacks: one with its beak and two with its wings.", ["bww"], True),
        ("The goose makes one Beak attack and two Wing attacks.", ["bww"], True),
        ("The goose attacks once with its beak and twice with its wings.", ["bww"], True),
        ("The goose makes two Wing attacks and uses Honk.", ["wwh"], True),
        ("It makes two attacks, using Beak or Flung Knife in any combination.", ["bb", "ff"], True),
        (
            "It makes two ranged attacks. Alternatively, it makes one beak attack.",
            ["ff", "b"],
            True,
        ),
        (
            "It makes two attacks: one with its beak and one with its wing or knives.",
            ["bw", "bf"],
            True,
        ),
        (
            "It makes two attacks: one with its beak and one with its wing or two with its knives.",
            ["bw", "ff"],
            True,
        ),
        ("She makes two Wing attacks followed by one Beak attack.", ["wwb"], True),
        ("It makes two attacks using Beak, Wing, or a combination of them.", ["bb", "ww"], True),
        ("It attacks three times with a ranged weapon.", ["fff"], True),
        (
            "It makes two Wing attacks. It can replace one attack with a Beak attack.",
            ["ww", "wb"],
            True,
        ),
        (
            "It makes one Beak attack and two Wing attacks. It can use its Flung Knife in place of "
            "one Wing attack.",
            ["bww", "bwf"],
            True,
        ),
        (
            "It makes two melee attacks, only one of which can be a beak attack.",
            ["ww", "wb"],
            False,
        ),
        ("The goose can use its Honk. It then makes two beak attacks.", ["bb"], False),
        ("It makes two Beak attacks. It can replace one attack with a use of Honk.", ["bb"], False),
        ("It makes two Beak attacks and uses Honk if available.", ["bb"], False),
        ("It makes three attacks: one with its beak and one with its wing.", [], False),
        ("It makes two attacks: one with its beak and one with its tail.", [], False),
        ("It makes two attacks with its beak and wings.", [], False),
        ("If it is angry, the goose makes two beak attacks.", [], False),
    ],
)
def test_a_multiattack_is_a_routine_for_each_choice(goose, text, routines, whole):
    bird = goose({"Multiattack": text})
    found = [each for each in bird.attacks if each.routine]
    assert ["".join(step[0] for step in each.routine) for each in found] == routines
    if routines:
        assert (found[0].id, not found[0].unread) == ("multiattack", whole)
    else:
        assert [(each.name, each.judge) for each in bird.specials] == [("Multiattack", True)]


@pytest.mark.parametrize(
    ("name", "limits"),
    [
        ("Hiss (Recharge 5–6)", (5, None, "hiss")),
        ("Hiss (3/Day)", (None, 3, "hiss")),
        ("Hiss (Recharges after a Short or Long Rest)", (None, 1, "hiss")),
        ("Hiss (Goose Form Only)", (None, None, "")),
    ],
)
def test_limits_become_counters(goose, name, limits):
    hiss = goose({name: HONK}).attacks[0]
    assert (hiss.recharge, hiss.uses, hiss.counter_id) == limits


def test_options_share_a_counter_and_answer_to_the_abilitys_name(goose):
    text = f"The goose uses one of the following.\nLow Note. {HONK}\nHigh Note. {HONK}"
    low, high, *_ = goose({"Song (Recharge 6)": text}).attacks
    assert [(each.id, each.counter_id, each.recharge) for each in (low, high)] == [
        ("low-note-recharge-6", "song", 6),
        ("high-note-recharge-6", "song", 6),
    ]
    assert low.aliases == ["Song (Recharge 6)", "Song"]


def test_options_listed_apart_from_their_heading_share_its_limit(goose):
    heading = {"Sour Notes (Recharge 6)": "The goose uses one of the following notes:"}
    low, flap, beak, *_, honk = goose(heading | {"Low Note": HONK, "Flap": HONK}).attacks
    assert (low.recharge, low.counter_id, low.unread) == (6, "sour-notes", "")
    assert (flap.recharge, flap.unread) == (None, "It may be a use of Sour Notes (Recharge 6).")
    assert (beak.unread, honk.unread, honk.recharge) == ("", "", None)


def test_a_form_that_the_file_keeps_apart_is_marked(goose):
    peck = {"name": "Peck", "desc": f"{NEW}.", "limited_to_form": "Goose Form Only"}
    assert goose(bonus_actions=[peck]).attacks[-1].unread == "Goose Form Only"


def test_an_attack_may_take_its_numbers_from_another(goose):
    text = "It makes one beak attack against a Tiny foe. If the attack hits, it is blinded."
    gulp = goose({"Gulp": text}).attacks[0]
    assert (gulp.bonus, gulp.damage, gulp.inflicts.effect) == (5, "1d6+3", "blinded")
    assert gulp.only == "the target is a Tiny foe"


def test_legendary_actions_have_costs_and_a_pool(goose):
    bird = goose(
        special_abilities={
            "Legendary Resistance (2/Day)": "If it fails a saving throw, it can choose to "
            "succeed instead."
        },
        legendary_desc="The goose can take 4 legendary actions.",
        legendary_actions={
            "Peck": "The goose makes a beak attack.",
            "Blare (Costs 2 Actions)": HONK,
            "Flap": "The goose moves up to half its Speed, and it makes one Wing attack. The goose "
            "can't take this action again until the start of its next turn.",
            "Preen": "The goose looks splendid.",
        },
    )
    peck, blare, flap = bird.attacks[-3:]
    assert (peck.legendary_cost, peck.routine, blare.legendary_cost) == (1, ["beak"], 2)
    assert (flap.routine, flap.uses, flap.per) == (["wing"], 1, "turn")
    assert "half its Speed" in flap.unread
    assert [(each.kind, each.uses, each.legendary_cost, each.judge) for each in bird.specials] == [
        ("legendary-resistance", 2, None, False),
        ("reminder", None, 1, True),
        ("legendary-actions", 4, None, False),
    ]


def test_each_part_of_a_stat_block_has_its_timing(goose):
    bird = goose(
        special_abilities={
            "Reek": f"Any creature that starts its turn near {MUST} or be poisoned."
        },
        bonus_actions={"Nibble": "The goose regains 4 (1d8) hit points."},
        reactions={"Snap": f"{OLD}."},
        lair_actions={"Pond": f"On initiative count 20:\n- {HONK}\n- Reeds grow."},
    )
    assert [(each.id, each.timing) for each in bird.attacks[len(ARMS) :]] == [
        ("nibble-bonus-action", "bonus"),
        ("snap-reaction", "reaction"),
        ("pond-lair", "lair"),
        ("reek", "trigger"),
    ]
    assert bird.attacks[len(ARMS)].heal == "1d8"
    assert [(each.notes, each.timing) for each in bird.specials] == [
        ("On initiative count 20:", "lair"),
        ("Reeds grow.", "lair"),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The goose regains 5 Hit Points at the start of each of its turns. If the goose takes "
            "Cold or Fire damage, this trait doesn't function on the goose's next turn. The goose "
            "dies only if it starts its turn with 0 Hit Points and doesn't regenerate.",
            {"amount": "5", "stopped_by": ["cold", "fire"], "at_zero": True, "unread": ""},
        ),
        (
            "The goose regains 3 (1d6) hp at the start of its turn if it has at least 1 hp.",
            {"amount": "1d6", "stopped_by": [], "at_zero": False, "unread": ""},
        ),
        ("While in a pond, the goose regains 5 hp at the start of its turn.", {"judge": True}),
        ("The goose regains 5 hp at the start of its turn if it is in a pond.", {"judge": True}),
    ],
)
def test_regeneration(goose, text, expected):
    [trait] = goose(special_abilities={"Mending": text}).specials
    assert trait.model_dump(include=set(expected)) == expected


def test_spell_slots(goose):
    text = (
        "The goose is a 3rd-level spellcaster. Its spellcasting ability is Wisdom (spell save DC "
        "12, +5 to hit with spell attacks).\nCantrips (at will): hot drip\n"
        "• 1st level (4 slots): hail of pips, spoonful*\n2nd level (1 slot): set fast"
    )
    [caster] = goose(special_abilities={"Spellcasting": text}).specials
    assert (caster.ability, caster.dc, caster.bonus, caster.level) == ("wis", 12, 5, 3)
    assert caster.slots == {1: 4, 2: 1}
    assert caster.spells == {0: ["hot drip"], 1: ["hail of pips", "spoonful"], 2: ["set fast"]}


def test_spells_without_slots_and_actions_that_cast_them(goose):
    bird = goose(
        {
            "Spellcasting": "The goose casts one of the following spells, using Charisma as the "
            "spellcasting ability: - At Will: Hot Drip, Spoonful (self only, at dusk) - 2/Day "
            "Each: Hail of Pips (level 3 version), Set Fast",
            "Aid (1/Day)": "The goose casts Spoonful (level 2 version) or Kitchen Fug, using the "
            "same spellcasting ability as Spellcasting.",
        }
    )
    [caster] = bird.specials
    assert (caster.dc, caster.bonus, caster.level) == (14, 6, 5)
    assert caster.at_will == ["Hot Drip", "Spoonful"]
    assert (caster.daily, caster.cast_at) == (
        {2: ["Hail of Pips", "Set Fast"]},
        {"hail-of-pips": 3},
    )
    assert [(a.routine, a.slot, a.counter_id) for a in bird.attacks if a.routine] == [
        (["spoonful"], 2, "aid"),
        (["kitchen-fug"], None, "aid"),
    ]


def test_spells_listed_apart_from_the_text(read, goose):
    spell = {"name": "Set Fast", "level": 2, "usage": {"type": "per day", "times": 1}}
    trait = {"name": "Innate Spellcasting", "desc": "The goose can innately cast set fast."}
    [caster] = goose(
        special_abilities=[trait | {"spellcasting": {"dc": 11, "spells": [spell]}}]
    ).specials
    assert (caster.dc, caster.daily) == (11, {1: ["Set Fast"]})
    block = (
        "name: Egret\nhp: 5\nac: 9\nspells:\n  - 1st level (2 slots): spoonful\n  - 3/day each: fug"
    )
    [caster] = read(f"```statblock\n{block}\n```").creatures[0].specials
    assert (caster.slots, caster.spells, caster.daily) == ({1: 2}, {1: ["spoonful"]}, {3: ["fug"]})


def test_check_names_a_routines_unknown_step(save, gmscreen):
    pack = "system: d20\ncreatures:\n- {name: Ox, stats: {hp: 9}, attacks: [{name: Horn, bonus: 1},"
    status, out, _ = gmscreen(
        "check", save(f"{pack} {{name: Both, routine: [horns]}}]}}", "ox.yaml")
    )
    assert status == 1
    assert "Ox has no single attack called horns. Did you mean horn?" in out


def test_a_spells_name_loses_the_marks_of_its_book():
    found = spellcasting_in("1st level (2 slots): ✦ ember, dread ^BK^")
    assert found["spells"] == {1: ["ember", "dread"]}
