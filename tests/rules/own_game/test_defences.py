"""The target's roll, and their choices, inside an attack."""

from fractions import Fraction

import pytest

from gmscreen.rules.core.attacks import deciding_check
from gmscreen.rules.core.decider import SCREEN, Decider
from gmscreen.rules.core.reactions import on_offer
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.rules.own_game.combat.kept_attacks import LastSwing

ONLY_PLAYERS_ROLL = """
    sheet: {hp: {track: down, start: 20}, agility: 0, plates: {track: count, start: 2}}
    conditions: {blinded: {modifiers: {attacks: -4}}, bound: {helpless: yes}}
    attack:
      - {when: pc, roll: d20, vs: 12, unarmed: d4}
      - {damage: weapon}
    defence:
      when: pc
      roll: d20 + agility
      vs: 12
      outcomes:
        - {when: natural == 20, is: riposte, passes: yes, strikes-back: yes}
        - {when: natural == 1, is: mauled, passes: no, damage: weapon * 2, lose: {plates: 1}}
        - {when: margin >= 0, is: dodged}
        - {is: struck, passes: no}
"""
BOTH_ROLL = """
    sheet: {hp: {track: down, start: 20}, fight: 50, duck: 40}
    flags: {boon: a better die}
    checks:
      check:
        roll: if(boon, 2d100kl1, d100)
        under: ability
        reads: {degree: (margin >= 0) + (total <= vs / 2)}
        outcomes: [{when: degree == 2, is: hard success}, {when: degree, is: success}, failure]
    attack: {check: check, with: fight, unarmed: d4}
    defence:
      dodge:
        check: check
        with: duck
        when: melee
        usual: pc
        outcomes: [{when: degree >= attack.degree, is: dodged}, {is: too slow, passes: no}]
      fight-back:
        check: check
        with: fight
        when: melee
        rolled: always
        outcomes:
          - {when: degree > attack.degree, is: wins, strikes-back: yes}
          - {is: loses}
"""
CAST = "pc Ann\nnpc Orc damage=d6\n"


def odds(table, who, target):
    board = table.engine.board
    who, target = (next(it for it in board.order() if it.name == name) for name in (who, target))
    return deciding_check(board, who, target, weapons_of(board, who)[0]).chance()


@pytest.mark.parametrize(
    ("typed", "outcome", "ann", "orc"),
    [
        ("@12", "miss", 20, 20),
        ("@11,5", "hit", 15, 20),
        ("11 5", "hit", 15, 20),
        ("@1,5", "hit", 10, 20),
        ("@20,3", "miss", 20, 17),
        ("@10 +2", "miss", 20, 20),
        ("dodged", "miss", 20, 20),
        ("undefended @5", "hit", 15, 20),
    ],
)
def test_the_defender_rolls_in_place_of_the_attacker(own, typed, outcome, ann, orc):
    table = own(ONLY_PLAYERS_ROLL, f"{CAST}attack Orc Ann {typed}")
    assert table.last["outcome"] == outcome
    assert (table["Ann"]["tracks"]["hp"], table["Orc"]["tracks"]["hp"]) == (ann, orc)


def test_its_outcome_has_steps_and_its_odds_are_on_the_card(own):
    table = own(ONLY_PLAYERS_ROLL, f"{CAST}attack Orc Ann @1,1")
    assert table["Ann"]["tracks"]["plates"] == 1
    assert (odds(table, "Orc", "Ann"), odds(table, "Ann", "Orc")) == (
        Fraction(11, 20),
        Fraction(9, 20),
    )


def test_what_hinders_the_attacker_helps_the_defender(own):
    table = own(ONLY_PLAYERS_ROLL, f"{CAST}effect Orc blinded\nattack Orc Ann @8")
    assert (table.last["outcome"], odds(table, "Orc", "Ann")) == ("miss", Fraction(7, 20))


def test_the_helpless_make_no_defence(own):
    table = own(ONLY_PLAYERS_ROLL, f"{CAST}effect Ann bound\nattack Orc Ann @6")
    assert table["Ann"]["tracks"]["hp"] == 14


def test_a_player_with_a_phone_is_asked_for_each_attack(own):
    table = own(ONLY_PLAYERS_ROLL, f"{CAST}npc Rat damage=2")
    table.engine.decider = Decider(can_wait=True, on_phones=[1])
    table.run("attack Orc,Rat Ann")
    assert [each.asked_of for each in table.engine.game.queue] == [[1], [1]]
    table.run("defend Ann 15\ndefend Ann 5")
    assert (table["Ann"]["tracks"]["hp"], table.engine.game.queue) == (18, [])


@pytest.mark.parametrize(
    ("line", "ann", "orc"),
    [
        ("attack Orc Ann @40,40", 20, 20),
        ("attack Orc Ann @20,40,3", 17, 20),
        ("attack Orc Ann @60", 20, 20),
        ("attack Orc Ann fight-back @40,40,3", 17, 20),
        ("attack Orc Ann fight-back @60,40,3", 20, 17),
        ("attack Ann Orc @40,10,5", 15, 20),
        ("attack Ann Orc dodge @40,90,2", 20, 18),
        ("attack Ann Orc 40 2 @90", 20, 18),
        ("attack Ann Orc 40 90 2", 20, 18),
        ("attack Orc Ann 40 90 @2", 18, 20),
        ("attack Orc Ann boon @40,70,90,2", 18, 20),
    ],
)
def test_both_roll_and_the_defender_has_a_choice(own, line, ann, orc):
    table = own(BOTH_ROLL, f"{CAST}{line}")
    assert (table["Ann"]["tracks"]["hp"], table["Orc"]["tracks"]["hp"]) == (ann, orc)
    assert "not needed" not in table.last["text"]


def test_the_odds_of_an_attack_count_the_defence(own):
    table = own(BOTH_ROLL, CAST)
    assert odds(table, "Orc", "Ann") == Fraction(25 * 80 + 25 * 60, 10_000)
    assert odds(table, "Ann", "Orc") == Fraction(25 * 100 + 25 * 75, 10_000)
    assert "dodged 15%" in table.engine.preview("attack Orc Ann").odds


def test_nobody_dodges_a_shot(own):
    gun = "items: [{name: Gun, kind: weapon, damage: 4, range: 20}]"
    assert own(BOTH_ROLL, f"{CAST}attack Orc Ann gun @40", gun)["Ann"]["tracks"]["hp"] == 16


def test_on_screen_it_waits_for_the_players_total_and_choice(own, play):
    table = own(BOTH_ROLL, CAST, game="night")
    table.engine.decider = SCREEN
    table.run("attack Orc Ann 40").engine.close()
    table = play(game="night")
    assert "Dodge or Fight Back" in table.engine.game.queue[0].title
    table.run("defend Ann fight-back 10 3")
    assert (table["Ann"]["tracks"]["hp"], table["Orc"]["tracks"]["hp"]) == (20, 17)
    assert "No attack waits" in table.refusal("defend Ann 10")


SOAKS = """
    sheet:
      hp:
        track: down
        start: 10
        at-limit: {status: dying, gain: {doom: 1 + critical}, effect: bleeding}
      doom: {track: up, most: 4, at-limit: out}
      slots: {track: down, start: 2}
    conditions: [bleeding, winded]
    attack: weapon
    harm: {after: hp, when: damage >= 6, effect: winded}
    triggers:
      - {name: Armour, at: hurt, ask: yes, spends: slots, takes: damage - 3}
      - {name: Luck, at: hurt, ask: yes, takes: damage - 4}
"""


@pytest.mark.parametrize(
    ("damage", "hp", "doom", "status", "effects"),
    [
        (4, 9, 0, "up", set()),
        (7, 6, 0, "up", set()),
        (11, 2, 0, "up", {"winded"}),
        (14, 0, 1, "dying", {"winded", "bleeding"}),
    ],
)
def test_armour_after_the_damage_takes_back_what_it_led_to(own, damage, hp, doom, status, effects):
    table = own(SOAKS, f"{CAST}attack Orc Ann damage={damage}\nreact Ann armour")
    assert table["Ann"]["tracks"] == {"hp": hp, "doom": doom, "slots": 1}
    assert (table["Ann"]["status"], set(table.effects("Ann"))) == (status, effects)


def test_a_second_answer_to_the_same_blow(own):
    table = own(SOAKS, f"{CAST}attack Orc Ann damage=11\nreact Ann armour")
    assert "react a armour" not in table.last["text"]
    table.run("react Ann luck")
    assert (table["Ann"]["tracks"]["hp"], table.effects("Ann")) == (6, {})


PUSHED = """
    sheet:
      hp: {track: down, start: 20}
      luck: {track: count, start: 2, for: pc}
      actions: {track: down, start: 3, refill: turn}
    conditions: [disarmed]
    flags: {charmed: {about: an easier defence, spends: luck}}
    attack:
      - when: pc
        roll: d20 - 5 * attacks_made
        vs: 12
        spends: actions
        unarmed: 3
        outcomes: [{when: 1, is: fumble, effect: disarmed}, {when: margin >= 0, is: hit}, miss]
        push: {spends: luck}
      - weapon
    defence: {when: pc, roll: d20, vs: 12 - 4 * charmed, push: {spends: luck}}
"""


@pytest.mark.parametrize(("first", "second", "orc"), [(1, 12, 17), (12, 11, 20), (12, 12, 17)])
def test_an_attack_is_pushed(own, first, second, orc):
    table = own(PUSHED, f"{CAST}next\nattack Ann Orc @{first}\npush Ann @{second}")
    assert (table["Orc"]["tracks"]["hp"], table.effects("Ann")) == (orc, {})
    assert table["Ann"]["tracks"] == {"hp": 20, "luck": 1, "actions": 2}
    assert table.run("attack Ann Orc @12").last["total"] == 7


@pytest.mark.parametrize(("typed", "hp"), [("15", 20), ("5 2", 18)])
def test_a_defence_is_pushed(own, typed, hp):
    table = own(PUSHED, f"{CAST}attack Orc Ann 5 6\npush Ann {typed}")
    assert (table["Ann"]["tracks"]["hp"], table["Ann"]["tracks"]["luck"]) == (hp, 1)


def test_the_defender_pays_for_a_flag_that_only_their_roll_reads(own):
    table = own(PUSHED, f"{CAST}attack Orc Ann charmed 8")
    assert (table.last["outcome"], table["Ann"]["tracks"]["luck"]) == ("miss", 1)
    assert "luck" not in table["Orc"]["tracks"]


def test_a_defence_that_is_usual_for_nobody_is_made_only_by_name(own):
    blocks = BOTH_ROLL.replace("rolled: always", "usual: 0")
    assert own(blocks, f"{CAST}attack Ann Orc @40,2")["Orc"]["tracks"]["hp"] == 18
    table = own(blocks, f"{CAST}attack Ann Orc fight back @40,10,5")
    assert table["Ann"]["tracks"]["hp"] == 15


def test_one_answer_is_taken_once_for_a_blow(own):
    table = own(SOAKS, f"{CAST}attack Orc Ann damage=11\nreact Ann armour")
    assert "on that blow already" in table.refusal("react Ann armour")
    assert table.run("react Ann armour with=armour")["Ann"]["tracks"]["hp"] == 5


def test_an_answer_has_the_figures_of_its_own_roll(own):
    blocks = """
        sheet: {hp: {track: down, start: 20}}
        checks: {soak: {roll: d12, vs: 4}}
        triggers:
          - {name: Soak, at: hurt, ask: yes, check: soak, success: {takes: damage - total / 4}}
    """
    assert own(blocks, "pc Ann\ndamage Ann 4\nreact Ann soak 8")["Ann"]["tracks"]["hp"] == 18


def test_the_fallen_are_left_out_of_several_attackers(own):
    table = own(
        ONLY_PLAYERS_ROLL, f"{CAST}npc Rat damage=2\neffect Orc bound\nattack Orc,Rat Ann 5"
    )
    assert table["Ann"]["tracks"]["hp"] == 18


def test_points_turn_a_miss_into_a_hit(own):
    lucky = (
        "{lucky: {when: before.margin < 0, roll: before.vs, spends: {luck: abs(before.margin)}}}"
    )
    sheet = "sheet: {hp: {track: down, start: 9}, luck: {track: count, start: 9}}"
    attack = f"attack: {{roll: d100, under: 50, unarmed: 2, pushes: {lucky}}}"
    table = own(f"{sheet}\n{attack}", f"{CAST}attack Ann Orc 56\nlucky Ann")
    assert (table["Orc"]["tracks"]["hp"], table["Ann"]["tracks"]["luck"]) == (7, 3)
    assert "only for when" in table.refusal("lucky Ann")


def test_attacks_that_wait_are_dropped_when_their_maker_falls(own):
    table = own(ONLY_PLAYERS_ROLL, f"{CAST}set Orc hp=1")
    table.engine.decider = Decider(can_wait=True, on_phones=[1])
    table.run("attack Orc Ann\nattack Orc Ann\ndefend Ann 20")
    assert (table["Orc"]["status"], table.engine.game.queue) == ("out", [])


def test_a_secret_roll_is_not_offered_for_pushing(own):
    table = own(PUSHED, f"{CAST}attack Orc Ann 15")
    ann = table.engine.game.combatants[1]
    assert ann.read(LastSwing).is_on_offer
    assert not table.run("~attack Orc Ann 15").engine.game.combatants[1].read(LastSwing).is_on_offer


def test_the_answer_for_the_track_that_was_struck_is_taken_and_a_gain_has_none(own):
    blocks = """
        sheet: {light: {track: up, most: 2, at-limit: nothing}, heavy: {track: up, most: 2}}
        triggers:
          - {name: Armour, at: hurt, ask: yes, takes: 0}
          - {name: Grit, at: hurt, track: heavy, ask: yes, takes: 0}
          - {name: Armour, at: hurt, track: heavy, ask: yes, takes: 0, gain: {light: 1}}
    """
    table = own(blocks, "pc Ann\ndamage Ann 1 heavy\nreact Ann armour")
    assert table["Ann"]["tracks"] == {"light": 1, "heavy": 0}
    assert on_offer(table.engine.board) == []
    assert "react" not in table.run("gain Ann heavy").last["text"]


def test_a_defence_that_was_called_and_is_not_needed(own):
    assert own(BOTH_ROLL, f"{CAST}attack Ann Orc dodge 60 Orc:20").last["outcome"] == "miss"
