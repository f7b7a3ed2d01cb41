"""Triggers change rolls, answer moments, and are given back with their blows."""

from fractions import Fraction
from itertools import product

import pytest

from gmscreen.dice.distribution import percent
from gmscreen.engine.log import whole_log
from gmscreen.players.recap import recap
from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.core.reactions import on_offer
from tests.support.packs import write
from tests.support.screen import type_keys
from tests.support.triggers import PACK

CAST = """
pc Ann hp=30 ac=15 attack=5 damage=1d8 init=20
add Brute init=10
add Witch side=ally init=5
"""


@pytest.fixture
def game(play):
    write("triggers.yaml", PACK)

    def start(script="", *, on_screen=False):
        table = play(CAST, "d20")
        assert table.engine.board.content.faults == []
        table.engine.decider = SCREEN if on_screen else table.engine.decider
        return table.run(script.replace("; ", "\n"))

    return start


def hp(table, name):
    return table[name]["tracks"]["hp"]


def offers(table):
    return [each.id for each in on_offer(table.engine.board)]


def give_back_last(table):
    return table.run(f"giveback {len(table.state['log'])}")


@pytest.mark.parametrize(
    ("script", "name", "left"),
    [
        ("set Brute traits=stubborn; damage Brute 29; damage Brute 4 @9", "Brute", 1),
        ("set Brute traits=stubborn; damage Brute 29; damage Brute 4 @8", "Brute", 0),
        ("set Brute traits=stubborn; damage Brute 30 radiant", "Brute", 0),
        ("set Brute traits=hardy; damage Brute 99", "Brute", 1),
        ("set Brute traits=hardy; damage Brute 99; damage Brute 1", "Brute", 0),
        ("set Brute traits=nimble; cast Witch scald Brute @19,6,6", "Brute", 30),
        ("set Brute traits=nimble; cast Witch scald Brute @2,6,6", "Brute", 24),
        ("set Brute traits=cutthroat; attack Brute Ann fist adv @15,1,1,2,3", "Ann", 24),
        ("set Brute traits=cutthroat; attack Brute Ann fist adv @20,1,1,1,1,1,1,1", "Ann", 24),
        ("set Brute traits=cutthroat; attack Brute Ann fist @15,1", "Ann", 29),
        ("set Brute traits=cutthroat; attack Brute Ann fist with=cutthroat @15,1,2,3", "Ann", 24),
        ("set Brute traits=cutthroat; attack Brute Ann fist adv without=cut @15,1,1", "Ann", 29),
        ("set Brute traits=cutthroat; attack Brute Ann adv @15,1,15,1,15,1,1,2,3,1,1", "Ann", 22),
        ("set Brute traits=cutthroat; attack Brute Ann fist adv 19 7", "Ann", 23),
        ("set Brute traits=barbs; attack Ann Brute @15,1,3", "Ann", 27),
        ("set Ann traits=barbs; attack Brute Ann stone @15,1", "Brute", 30),
        ("set Brute traits=rush; attack Brute Ann fist @15,1", "Ann", 29),
        ("set Brute traits=rush; attack Brute Ann fist with=rush @15,1,6", "Ann", 23),
        ("set Brute traits=rush; attack Brute Ann fist @15,1; react Brute rush @6", "Ann", 23),
        ("set Brute traits=rotten; damage Brute 9; heal Brute 5", "Brute", 21),
        ("set Brute traits=sponge; damage Brute 9; damage Brute 4 cold 1 fire", "Brute", 24),
        ("add Puffball; attack Ann Puffball @15,8,1,5", "Ann", 25),
        ("attack Brute Ann leech @15,4; attack Brute Ann leech @15,2; heal Ann 9", "Ann", 24),
        ("attack Brute Ann leech @15,4; rest party", "Ann", 30),
        ("damage Brute 9; attack Brute Ann leech @15,4", "Brute", 25),
        ("effect Ann oil dealt=+1d6; attack Ann Brute @15,1,6", "Brute", 23),
        ("effect Ann rust dealt=-1d4; attack Ann Brute @15,3,2", "Brute", 29),
        ("next; clock Flood 2; next; next; next", "Ann", 29),
        ("open Furnace; time 35m anyway", "Ann", 24),
        ("open Furnace; time 35m", "Ann", 28),
    ],
)
def test_what_is_left(game, script, name, left):
    table = game(script)
    assert hp(table, name) == left
    assert "not needed" not in table.last["text"]


@pytest.mark.parametrize(
    ("before", "line", "dice", "named"),
    [
        ("effect Ann heartened", "attack Ann Brute", (20, 4), "heartened +d4"),
        ("effect Ann heartened", "save Ann wis dc=14 -d4", (20, 4, 4), "heartened +d4"),
        ("effect Ann hex saves=-1d4; effect Ann cover", "save Ann dex dc=9", (20, 4), "cover +2"),
        ("effect Ann shaken; effect Ann shaken", "test Ann str dc=9", (20,), "shaken -2"),
        ("set Brute traits=warded", "cast Witch pin Brute", (20, 20), "Warded"),
        ("open Furnace", "attack Ann Brute", (20,), "Furnace -1"),
        (
            "set Ann traits=gang; attack Witch Brute flail @2",
            "attack Ann Brute",
            (20, 20),
            "Gang Up",
        ),
    ],
)
def test_the_preview_names_it_and_its_odds_are_exact(game, before, line, dice, named):
    engine, outcomes = game(before).engine, []
    for faces in product(*(range(1, sides + 1) for sides in dice)):
        entry = engine.preview(f"{line} @{','.join(map(str, faces))}").entry
        outcomes.append(next(fact.outcome for fact in entry.facts if fact.kind == "rolled"))
    chance = Fraction(outcomes.count("hit") + outcomes.count("success"), len(outcomes))
    preview = engine.preview(line)
    assert f" {percent(chance)}" in preview.odds
    assert named in " ".join([preview.odds, *preview.notes])


def test_what_the_gm_must_judge_is_offered_in_the_preview(game):
    preview = game("set Brute traits=rush").engine.preview("attack Brute Ann fist")
    assert preview.notes == ["Add with=rush, if it ran 20 feet."]


def test_a_called_total_has_its_buffs_in_it(game):
    assert game("effect Ann heartened; attack Ann Brute 11").last["outcome"] == "miss"


def test_what_one_roll_uses_up_goes_to_the_first_of_a_volley(game):
    table = game("effect Brute guided; attack Brute Ann @2,3,4,5")
    assert [each["total"] for each in table.last["results"]] == [7, 8, 9]
    assert table.effects("Brute") == {}


def test_engagement_follows_melee_attacks(game):
    table = game("set Ann traits=gang")

    def has_help():
        return "Gang Up" in table.engine.preview("attack Ann Brute").odds

    assert not has_help()
    assert table.run("attack Brute Witch stone @2") and not has_help()
    assert table.run("attack Brute Witch fist @2") and has_help()
    assert table.run("attack Brute Ann fist @2") and not has_help()
    assert table.run("attack Witch Brute flail @2") and has_help()
    assert table.run("withdraw Witch") and not has_help()


def test_a_level_runs_down(game):
    table = game("next; effect Ann shaken; effect Ann shaken; next")
    assert table["Ann"]["effects"] == [{"name": "shaken", "rounds": None, "level": 1}]


def test_running_out_sets_things_off(game):
    table = game("effect Ann racing 1m; clock Flood 10m; time 1m")
    assert "stunned" in table.effects("Ann")
    assert "prone" in table.run("time 1h").effects("Ann")


def test_an_aura_is_sure_on_the_engaged_and_offered_to_the_rest(game):
    table = game("set Brute traits=reek; next")
    assert (table.effects("Ann"), offers(table)) == ({}, ["reek"])
    assert "poisoned" in table.run("react Brute reek @3").effects("Ann")
    assert "poisoned" in table.run("next\nattack Brute Witch fist @2\nnext @3").effects("Witch")


def test_a_players_save_against_an_aura_waits_for_their_total(game):
    table = game("set Brute traits=reek; attack Brute Ann fist @2; next", on_screen=True)
    assert table.effects("Ann") == {}
    type_keys(table, "7\r")
    assert (list(table.effects("Ann")), table.engine.game.queue) == (["poisoned"], [])


def test_a_hidden_foes_aura_gives_nothing_away(game):
    table = game("set Brute traits=reek; hide Brute; ~attack Brute Ann fist @2; next @3")
    assert "poisoned" in table.effects("Ann")
    seen = table.players_view.model_dump_json()
    assert not any(word in seen for word in ("Reek", "poisoned", "save", "Brute"))


def test_a_chain_stops_at_its_depth(game):
    table = game("set Ann,Brute traits=echo; attack Ann Brute @15,1")
    assert (hp(table, "Ann"), hp(table, "Brute")) == (24, 23)
    assert "12 deep" in table.last["text"]


def test_a_buff_goes_on_its_targets_and_ends_with_its_spell(game):
    table = game("cast Witch hearten Ann,Brute")
    assert (table.effects("Ann"), table.effects("Brute")) == ({"heartened": 10},) * 2
    assert table.run("cast Witch hearten").effects("Ann") == {}
    assert table.run("time 1m").effects("Witch") == {}


def test_a_character_learns_a_spell_by_casting_it(game):
    assert "new to Ann" in game("cast Ann hearten Witch slot=2").last["text"]


def test_a_lasting_spell_is_paid_for_once(game):
    table = game("cast Witch flail Brute @2; attack Witch Brute flail @2")
    assert table["Witch"]["counters"]["slot-1"] == 3
    assert table.run("cast Witch flail")["Witch"]["counters"]["slot-1"] == 2


def test_a_proviso_is_checked_and_can_be_overruled(game):
    table = game('set Brute type="Large giant"; cast Witch pin Brute')
    assert (table.effects("Brute"), table.last["results"]) == ({}, [])
    assert "paralysed" in table.run("cast Witch pin Brute with=pin @2").effects("Brute")


def test_a_pool_takes_the_weakest_first(game):
    table = game("add 2 Puffball; cast Witch lull foes @2,1")
    assert [bool(table.effects(name)) for name in ("Brute", "Puffball 1", "Puffball 2")] == [
        0,
        1,
        0,
    ]


def test_a_parry_turns_the_first_blow_that_it_can(game):
    table = game("set Ann traits=block; attack Brute Ann @19,12,12,1,2,4")
    assert (hp(table, "Ann"), offers(table)) == (23, ["block"])
    table.run("react Ann block")
    assert (hp(table, "Ann"), table["Ann"]["counters"]["reaction"], offers(table)) == (25, 0, [])


@pytest.mark.parametrize("weapon", ["fists", "flurry"])
def test_a_lasting_guard_counts_against_the_rest_of_the_volley(game, weapon):
    table = game(f"attack Brute Witch {weapon} @9,19,10,1,2,4; react Witch screen")
    assert (hp(table, "Witch"), table["Witch"]["stats"]["ac"]) == (18, 17)
    assert table["Witch"]["counters"]["slot-1"] == 3


def test_a_blow_that_felled_can_be_answered_even_a_turn_later(game):
    table = game("set Witch hp=2/20; next; next; attack Brute Witch fist @9,6")
    assert (table["Witch"]["status"], offers(table)) == ("out", ["screen"])
    table.run("next\nreact Witch screen")
    assert (table["Witch"]["status"], hp(table, "Witch")) == ("up", 2)


def test_a_character_can_answer_with_a_spell_that_is_not_on_their_sheet(game):
    assert hp(game("attack Brute Ann fist @12,6; react Ann screen"), "Ann") == 30


def test_a_parry_takes_back_damage_that_was_called_later(game):
    table = game("set Brute traits=block; attack Ann Brute 13; damage Brute 7", on_screen=True)
    assert hp(table, "Brute") == 23
    assert hp(table.run("react"), "Brute") == 30


def test_a_reaction_can_lessen_a_blow(game):
    table = game("set Ann traits=roll; damage Ann 3; damage Ann 29; react Ann roll")
    assert (hp(table, "Ann"), table["Ann"]["status"]) == (13, "up")


@pytest.mark.parametrize("spell", ["scald Brute,Ann @2,2,6,6", "hearten Ann", "flail Brute @19,4"])
def test_a_countered_spell_does_nothing_and_costs_its_slot(game, spell):
    table = game(f"cast Witch {spell}; react Brute gainsay")
    assert [(hp(table, it), table.effects(it)) for it in ("Ann", "Brute")] == [(30, {})] * 2
    assert (table.effects("Witch"), table["Witch"]["counters"]["slot-1"]) == ({}, 3)


def test_one_key_takes_a_reaction(game):
    table = game("attack Brute Witch fist @9,6")
    assert "Witch: Screen against Brute? Ctrl+Y takes it." in type_keys(table, "")
    type_keys(table, "\x19")
    assert hp(table, "Witch") == 20


def test_an_opportunity_attack_is_two_keys(game):
    table = game("next; attack Ann Brute @2")
    type_keys(table, "\x19\r")
    assert [(each["who"], each["what"]) for each in table.last["results"]] == [("Brute", "Fist")]
    assert table["Brute"]["counters"]["reaction"] == 0


@pytest.mark.parametrize("verb", ["withdraw", "rout"])
def test_leaving_offers_a_swing_with_called_totals(game, verb):
    table = game(f"attack Ann Brute @2; {verb} Brute")
    type_keys(table, "\x1917 9\r")
    assert hp(table, "Brute") == 21


@pytest.mark.parametrize(
    ("before", "blow"),
    [
        ("set Brute traits=hardy", "damage Brute 99"),
        ("set Brute traits=barbs", "attack Ann Brute @15,1,3"),
        ("damage Brute 9", "attack Brute Ann leech @15,4"),
        ("attack Brute Ann leech @15,2", "attack Brute Ann leech @15,4"),
        ("add Puffball", "attack Ann Puffball @15,8,1,5"),
        ("set Brute traits=rush", "attack Brute Ann fist with=rush @15,1,6"),
    ],
)
def test_giving_a_blow_back_gives_back_what_it_set_off(game, before, blow):
    table = game(before)
    was = table.run("heal Ann 99").state["combatants"]
    assert give_back_last(table.run(blow)).run("heal Ann 99").state["combatants"] == was


def test_giving_back_an_earlier_blow_works_the_later_one_out_again(game):
    table = game("set Brute traits=stubborn; damage Brute 29; damage Brute 4 @19; giveback 5")
    assert hp(table, "Brute") == 26
    table.run("attack Brute Ann leech @15,2\nattack Brute Ann leech @15,4\ngiveback 8\nheal Ann 9")
    assert hp(table, "Ann") == 26


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("attack Ann Brute with=wings", "no trigger called wings"),
        ("effect Ann charm ac=2", "with a sign"),
        ("effect Ann charm attacks=lots", "or advantage"),
        ("react", "No reaction is on offer"),
        ("cast Witch hearten Zed", "Nobody is called Zed"),
    ],
)
def test_refusals(game, line, why):
    assert why in game().refusal(line)


def test_a_volleys_preview_names_its_advantage(game):
    table = game("set Brute traits=gang; add Brute name=Mate; attack Mate Ann fist @2")
    assert table.engine.preview("attack Brute Ann").notes == ["Advantage: Gang Up."]


def told(table):
    return recap("Game", whole_log(table.engine.save), for_players=True)


def test_a_spell_that_fells_or_holds_can_still_be_countered(game):
    for spell, dice in (("scald", "@1,6,6"), ("pin", "@1")):
        table = game(f"set Ann hp=5 spell-dc=12; set Witch side=foe; cast Witch {spell} Ann {dice}")
        assert table["Ann"]["status"] == "dying" or table.effects("Ann")
        table.run("react Ann gainsay")
        assert (table["Ann"]["status"], hp(table, "Ann"), table.effects("Ann")) == ("up", 5, {})


def test_a_reaction_is_offered_to_someone_whom_that_blow_has_paralysed(game):
    table = game("add Reeker; attack Reeker Witch sting @9,1")
    assert ("paralysed" in table.effects("Witch"), offers(table)) == (True, ["screen"])
    assert "paralysed" not in table.run("react").effects("Witch")


def test_a_reaction_takes_a_higher_slot(game):
    table = game("set Ann spell-dc=12; attack Brute Ann fist @12,3; react Ann screen slot=3")
    assert table.engine.game.combatants[1].effect("screened").values["slot"] == "3"


def test_a_hit_that_the_gm_judges_brings_its_save(game):
    table = game("pc Bo; add Reeker; attack Reeker Bo sting @15", on_screen=True)
    table.engine.accept()
    table.engine.accept()
    assert (table["Bo"]["tracks"]["taken"], list(table.effects("Bo"))) == (2, ["paralysed"])


def test_a_players_save_against_an_aura_waits_and_inures(game):
    table = game("add Reeker; attack Ann Reeker 1; next", on_screen=True)
    assert table.engine.game.queue[0].title == "Ann must roll: Fumes, Con save"
    assert list(table.run("owed Ann fumes 15").effects("Ann")) == ["inured"]
    assert list(table.run("undo\nowed Ann fumes 2").effects("Ann")) == ["poisoned"]


def test_a_spell_that_is_cast_is_not_the_next_attack(game):
    table = game("set Ann spell-dc=12; cast Ann scald Brute @20,1,1; attack Ann Brute 19 5")
    assert hp(table, "Brute") == 30 - 1 - 5


@pytest.mark.parametrize(("sheet", "healed"), [("wis=16", 4), ("spell-dc=15", 6), ("", 1)])
def test_a_characters_spell_adds_their_modifier(game, sheet, healed):
    assert hp(game(f"set Ann hp=1/30 {sheet}; cast Ann mend @1"), "Ann") == 1 + healed


@pytest.mark.parametrize(
    ("effects", "ac"),
    [
        ("haste", 17),
        ('"shield of faith"', 17),
        ('cover; effect Ann "good cover"', 20),
        ("ward ac=+2; effect Ann ward saves=+2", 17),
        ('"mage armor"', 15),
    ],
)
def test_an_effect_by_hand_changes_ac(game, effects, ac):
    assert game(f"effect Ann {effects}")["Ann"]["stats"]["ac"] == ac


def test_dice_made_up_on_the_spot_keep_their_type(game):
    table = game("set Brute immunities=fire; effect Ann flame dealt=+1d6 type=fire")
    assert hp(table.run("attack Ann Brute @15,4,6"), "Brute") == 26


def test_the_preview_names_what_may_turn_a_hit(game):
    notes = game("set Brute traits+=decoy").engine.preview("attack Ann Brute").notes
    assert notes == ["A hit may yet be turned: Decoy."]


def test_regeneration_has_its_proviso(game):
    table = game("add Reeker init=30; damage Reeker 9; effect Reeker sunlit; next")
    assert hp(table, "Reeker") == 11


def test_an_effect_hears_its_last_hour(game):
    assert hp(game("effect Ann envenomed 3h; time 5h anyway"), "Ann") == 27


def test_healing_the_unhurt_says_nothing(game):
    assert "Knitting" not in game("set Ann traits+=knitting; time 1h").last["text"]


def test_a_scenes_formulas_speak_of_each_and_its_name_is_not_told(game):
    table = game("pc Bo hp=20 init=1; open traitor; next; next; next; next; next")
    assert (hp(table, "Ann"), hp(table, "Bo")) == (30 - 1 - 3 - 1, 19)
    assert "Vault" in table.last["text"]
    assert "Vault" not in told(table) and "Ann takes 3" in told(table)


def test_a_disguised_foes_trait_is_not_named(game):
    table = game("set Brute alias=Count traits+=hardy; damage Brute 99")
    assert hp(table, "Brute") == 1 and "keeps Count up" in told(table)
    assert "Hardy" not in told(table)


def test_with_no_save_to_answer_it_warns(game):
    assert "not just failed" in game('add "Dowager of Jam"; shrug Dowager').last["text"]


def test_a_drained_maximum_is_not_kept(game, play):
    game("set Brute side=foe; attack Brute Witch leech @19,4; keep Witch name=Crone")
    assert hp(play("add Crone", "d20"), "Crone") == 20


def ac(table, name):
    return table[name]["stats"]["ac"]


def test_a_spell_that_a_fall_broke_comes_back_once_and_whole(game):
    table = game("set Witch hp=3/20; cast Witch quicken Ann; attack Brute Witch fist @9,6")
    assert (ac(table, "Ann"), list(table.effects("Ann"))) == (15, ["idle"])
    table.run("react Witch screen")
    assert (ac(table, "Ann"), list(table.effects("Ann"))) == (17, ["hasted"])


def test_a_spell_that_is_dispelled_runs_out_and_frees_its_caster(game):
    table = game("cast Witch quicken Ann; cast Ann unweave Ann")
    assert (list(table.effects("Ann")), table.effects("Witch")) == (["idle"], {})


def test_what_the_last_spell_leaves_is_not_tied_to_the_next(game):
    table = game("cast Witch quicken Ann; cast Witch hearten; clear Witch concentrating")
    assert list(table.effects("Ann")) == ["idle"]


def test_a_countered_shield_lets_the_blow_land(game):
    table = game("set Witch side=foe; set Ann traits+=gainsay; attack Ann Witch 13 9")
    assert hp(table.run("react Witch screen"), "Witch") == 20
    assert (hp(table.run("react Ann gainsay"), "Witch"), table.effects("Witch")) == (11, {})


def test_a_countered_counter_lets_the_spell_land(game):
    table = game("set Witch side=foe; set Ann,Witch traits+=gainsay; cast Witch pin Ann @1")
    assert table.run("react Ann gainsay").effects("Ann") == {}
    assert "paralysed" in table.run("react Witch gainsay").effects("Ann")


def test_attacks_that_passed_over_the_fallen_are_made_if_they_stand_again(game):
    table = game("set Witch side=party hp=7/20; attack Brute Witch fists @9,9,19,4,4")
    assert table["Witch"]["status"] == "out"
    assert hp(table.run("react Witch screen"), "Witch") < 7
    assert table.last["results"][-1]["total"] == 23


def test_what_comes_once_goes_with_the_best_of_hits_yet_to_be_judged(game):
    table = game("pc Bo hp=50; set Brute traits+=cutthroat", on_screen=True)
    table.run("attack Brute Bo fists adv @2,2,19,19,3,3,1,6,6,1,1")
    assert table.engine.game.queue[0].title == "13 damage to Bo, if 23 hits"


def test_health_that_the_player_keeps_is_not_taken_for_none(game):
    table = game("pc Bo; cast Ann slay Bo")
    assert (table["Bo"]["status"], "you judge" in table.last["text"]) == ("up", True)
    assert table.run("cast Ann slay Bo with=slay")["Bo"]["status"] == "out"


def test_a_score_that_is_not_on_the_sheet_is_not_drained_to_nothing(play):
    shade = "{name: Shade, attacks: {name: Touch, bonus: 4, damage: 1, like: strength-drain}}"
    write("shade.yaml", f"system: d20\ncreatures: [{shade}]")
    table = play("pc Ann hp=9 ac=10\nadd shade\nattack Shade Ann @19,4", "d20")
    assert (table["Ann"]["status"], list(table.effects("Ann"))) == ("up", ["sapped"])


def test_a_do_line_is_given_back_with_its_blow(game):
    lines = '["effect {target} prone", "heal {who} 1"]'
    write(
        "spite.yaml", f"system: d20\ntraits: [{{name: Spite, triggers: {{at: hurt, do: {lines}}}}}]"
    )
    table = game("set Brute hp=20 traits+=spite; attack Ann Brute @15,5")
    assert (hp(table, "Brute"), list(table.effects("Ann"))) == (16, ["prone"])
    give_back_last(table)
    assert (hp(table, "Brute"), table.effects("Ann")) == (20, {})


def test_the_immune_use_up_none_of_a_pool(game):
    table = game("npc Elf hp=5 traits=sleepless; npc Rat hp=9; cast Witch lull Elf,Rat @5,5")
    assert list(table.effects("Rat")) == ["unconscious"]


def test_absorption_counts_the_save(game):
    table = game("set Brute hp=1/30 traits+=fire-absorption; cast Witch scald Brute @20,4,4")
    assert hp(table, "Brute") == 5


@pytest.mark.parametrize(("typed", "left"), [("7", 23), ("1d1+3", 25)])
def test_typed_dice_keep_what_a_buff_adds(game, typed, left):
    table = game("pc Bo; effect Bo hunting dealt=+1d1; attack Bo Brute 19", on_screen=True)
    type_keys(table, f"{typed}\r")
    assert hp(table, "Brute") == left
