"""The blocks of a game in YAML, as a player's page offers them."""

import json

import pytest

from gmscreen.errors import Refusal
from tests.rules.own_game.conftest import define, own  # noqa: F401
from tests.rules.own_game.test_defences import BOTH_ROLL, ONLY_PLAYERS_ROLL
from tests.support.forms import Desk, form_called, values_for
from tests.support.packs import write

CAST = "pc Ann damage=d8\nnpc Orc damage=4\n"


class Phone(Desk):
    """Ann's. Every die that gmscreen rolls shows 2."""

    def __init__(self, table):
        super().__init__(table.engine)
        self.table = table
        table.engine._generator.choice = lambda faces: faces[1]
        self.view("Ann")

    def form(self, label):
        return form_called(self.view("Ann"), label)

    def labels(self, *kinds):
        return [it["label"] for it in self.view("Ann")["you"]["forms"] if it["kind"] in kinds]

    def fields(self, label, *picks):
        """By label, once those picks are made: the options, or else the hint."""
        fields, found = list(self.form(label)["fields"]), {}
        while fields:
            field = fields.pop(0)
            found[field["label"]] = [it["label"] for it in field["options"]] or field["hint"]
            fields[:0] = (it for o in field["options"] if o["label"] in picks for it in o["fields"])
        return found

    def send(self, label, *picks, name="Ann", **typed):
        form = form_called(self.view(name), label)
        return self.declare(name, form, values_for(form["fields"], *picks, **typed), False)

    def does(self, label, *picks, **typed):
        self.take(self.send(label, *picks, **typed))
        assert "be sure" not in self.table.last["text"]

    def track(self, name, who="Ann"):
        return self.table[who]["tracks"][name]


@pytest.fixture
def phone(own):  # noqa: F811
    return lambda blocks, script="", more="": Phone(own(blocks, CAST + script, more))


@pytest.fixture
def starter(play):
    return lambda kind, script: Phone(play(script, f"my-{kind}"))


def test_each_attack_of_a_group_is_asked_for_once(phone):
    ann = phone(ONLY_PLAYERS_ROLL, "set Ann agility=3\nmooks 3 Rats damage=2")
    ann.table.run("attack Rats Ann")
    assert ann.fields("Defence") == {"Your total": "d20+3"}
    for total, rest in ((5, ", and 2 more to come"), (15, ", and 1 more to come"), (5, "")):
        assert (ann.labels("owed"), ann.form("Defence")["note"]) == (
            ["Defence"],
            f"against Rats{rest}",
        )
        ann.does("Defence", your_total=total)
    assert (ann.track("hp"), ann.labels("owed")) == (16, [])


def test_a_total_for_one_attack_does_not_go_to_the_next(phone):
    ann = phone(ONLY_PLAYERS_ROLL, "npc Rat damage=2")
    ann.table.run("attack Orc,Rat Ann")
    sent = ann.send("Defence", your_total=15)
    ann.engine.accept()
    assert (ann.form("Defence")["note"], sent.status) == ("against Rat", "lapsed")


@pytest.mark.parametrize("blocks", [ONLY_PLAYERS_ROLL, BOTH_ROLL])
def test_a_hidden_attacker_is_not_named_and_a_secret_attack_is_not_asked_for(phone, blocks):
    ann = phone(blocks, "~npc Ghost damage=3\nset Orc alias=Stranger")
    for line, notes in (
        ("attack Ghost Ann", ["against something unseen"]),
        ("attack Orc Ann", ["against Stranger"]),
        ("~attack Orc Ann", []),
    ):
        ann.table.run(line)
        forms = ann.view("Ann")["you"]["forms"]
        assert [it["note"] for it in forms if it["kind"] == "owed"] == notes
        assert "Ghost" not in json.dumps(ann.view("Ann"))
        while ann.engine.game.queue:
            ann.engine.accept()


@pytest.mark.parametrize(
    ("attack", "choice", "total", "mine", "theirs"),
    [(40, "Dodge", 35, 20, 20), (40, "Dodge", 45, 16, 20), (40, "Fight Back", 10, 20, 18)],
)
def test_a_player_chooses_their_defence(phone, attack, choice, total, mine, theirs):
    ann = phone(BOTH_ROLL)
    ann.table.run(f"attack Orc Ann {attack}")
    assert ann.fields("Defend", choice) == {"How": ["Dodge", "Fight Back"], "Your total": "d100"}
    ann.does("Defend", choice, your_total=total)
    assert (ann.track("hp"), ann.track("hp", "Orc")) == (mine, theirs)


def test_a_miss_is_answered_only_by_a_defence_that_is_always_rolled(phone):
    ann = phone(BOTH_ROLL.replace("usual: pc", "usual: foe"))
    ann.table.run("attack Orc Ann 90")
    ann.does("Fight Back", your_total=30)
    assert ann.track("hp", "Orc") == 18


def test_a_defence_that_costs_can_be_declined_and_goes_when_it_cannot_be_paid(phone):
    sheet = "sheet: {hp: {track: down, start: 20}, grit: {track: count, start: 1}}"
    ann = phone(f"{sheet}\nattack: weapon\ndefence: {{parry: {{roll: d6, vs: 4, spends: grit}}}}")
    ann.table.run("attack Orc Ann\nattack Orc Ann\nattack Orc Ann")
    ann.does("Defend", "No defence")
    ann.does("Defend", "Parry", your_total=5)
    ann.does("No defence")
    assert (ann.track("hp"), ann.track("grit")) == (12, 0)


def test_a_players_damage_is_not_that_of_a_foe_who_strikes_back(phone):
    ann = phone(BOTH_ROLL, "set Orc damage=d8")
    ann.does("Attack", "Attack", "Orc", to_hit=40, damage=7)
    assert (ann.track("hp"), ann.track("hp", "Orc")) == (18, 20)


def test_where_the_foe_rolls_instead_only_damage_is_asked_for(phone):
    defence = "defence: {when: foe, rolled: instead, roll: d20, vs: 12}"
    ann = phone(
        f"sheet: {{hp: {{track: down, start: 20}}}}\nattack: {{roll: d20, vs: 9}}\n{defence}",
        "pc Bo",
    )
    assert "To hit" in ann.fields("Attack", "Attack", "Bo")
    assert "To hit" not in ann.fields("Attack", "Attack", "Orc")
    ann.does("Attack", "Attack", "Orc", damage=7)
    assert ann.track("hp", "Orc") == 13


@pytest.mark.parametrize(
    ("kind", "to_hit", "dealt"),
    [("three-actions", 12, 5), ("three-actions", 19, 10), ("players-roll", 20, 7)],
)
def test_a_critical_hit_builds_on_the_damage_that_was_sent(starter, kind, to_hit, dealt):
    ann = starter(kind, f"{CAST}set Orc max-hp=40 hp=40")
    ann.does("Attack", "Attack", "Orc", to_hit=to_hit, damage=5)
    assert ann.track("hp", "Orc") == 40 - dealt


def test_a_targets_numbers_count_and_are_not_shown(phone):
    sheet = "sheet: {hp: {track: down, start: 20}, hide: 0, doom: {track: count, secret: yes}}"
    ann = phone(f"{sheet}\nattack: weapon - target.hide", "set Orc hide=3")
    assert ann.fields("Attack", "Attack", "Orc")["Damage"] == "d8"
    ann.does("Attack", "Attack", "Orc", damage=7)
    assert ann.track("hp", "Orc") == 16 and "Doom" not in json.dumps(ann.view("Ann"))


@pytest.mark.parametrize(
    ("total", "called", "outcome", "spark", "gloom"),
    [
        (14, "with Sun", "success", 1, 1),
        (7, "with Moon", "failure", 0, 2),
        (6, "Critical", "critical", 1, 1),
    ],
)
@pytest.mark.parametrize("way", ["check", "attack", "ask"])
def test_named_dice_are_called(starter, way, total, called, outcome, spark, gloom):
    ann = starter("two-dice", CAST)
    if way == "check":
        ann.does("Action", "Wits", called, your_total=total)
    elif way == "attack":
        ann.does("Attack", "Attack", "Orc", called, to_hit=total, damage=1)
        outcome = "miss" if outcome == "failure" else "hit"
    else:
        ann.table.run("ask Ann wits")
        ann.does("Wits", called, your_total=total)
    assert ann.table.last["outcome"] == outcome
    assert (ann.track("spark"), ann.view("Ann")["table"]["values"]) == (
        spark,
        {"Gloom": str(gloom)},
    )


def test_a_call_goes_with_a_total_and_neither_without_the_other(starter):
    ann = starter("two-dice", CAST)
    with pytest.raises(Refusal, match="“It came up” is needed"):
        ann.send("Action", "Wits", your_total=14)
    with pytest.raises(Refusal, match="Fill in “Your total” too"):
        ann.send("Action", "Wits", "with Sun")
    ann.does("Action", "Wits")
    assert ann.table.last["outcome"] == "critical"


GLITCHES = """
    sheet: {hp: {track: down, start: 20}, wits: 2, luck: {track: count, start: 1}}
    checks:
      check:
        roll: (ability)d4cs4
        vs: 1
        outcomes:
          - {when: margin >= 0, is: success}
          - {when: ones, is: failure with a glitch, harm: 3}
          - failure
        push: {spends: luck, cost: {when: total > 1, harm: ones}}
    each-turn: {when: pc, check: check, with: wits}
    hazards: {with: wits}
    attack: weapon
"""
PERILS = """
    hazards: [{name: Pit, target: 1, damage: 1}]
    items: [{name: Flame, kind: weapon, damage: 1, area: yes, save: {abilities: wits, target: 1}}]
"""


@pytest.mark.parametrize("glitch", [False, True])
@pytest.mark.parametrize(
    ("line", "harm"),
    [
        ("test Ann wits 1", 0),
        ("next", 0),
        ("hazard Ann pit", 1),
        ("hazard Ann,Bo pit", 1),
        ("attack Orc Ann,Bo flame", 1),
    ],
)
def test_what_a_total_cannot_tell_is_asked_of_every_roll(phone, line, harm, glitch):
    ann = phone(GLITCHES, "pc Bo", PERILS)
    ann.table.run(line)
    [label] = ann.labels("owed") or ["Push the last roll"]
    assert [*ann.fields(label)] == ["Your total", "Glitch"]
    ann.does(label, your_total=0, **({"called": True} if glitch else {}))
    assert ann.track("hp") == 20 - harm - 3 * glitch


def test_a_push_shows_its_cost_and_goes_when_it_cannot_be_paid(phone):
    ann = phone(GLITCHES, "test Ann wits")
    assert ann.form("Push the last roll")["note"] == "costs 1\xa0Luck; may cost some\xa0HP"
    ann.table.run("spend Ann luck")
    assert "Push the last roll" not in ann.labels("more")


PUSHES = """
    sheet: {hp: {track: down, start: 4}, luck: {track: count, start: 3}}
    checks:
      check: {roll: d20, vs: 12, pushes: {grit: {roll: before.total + 2, spends: luck}}}
      weather: {by: table, roll: d6, vs: 3}
    attack:
      - {when: pc, roll: d20 - 5 * attacks_made, vs: 12, damage: 1, push: {spends: luck}}
      - weapon
    defence: {when: pc, roll: d20, vs: 12, push: {spends: luck}}
"""


def test_a_check_an_attack_and_a_defence_that_felled_them_are_each_pushed(phone):
    ann = phone(PUSHES, "next\ntest Ann 10")
    assert ann.labels("more") == ["Grit on the last roll", "Gain", "Check"]
    ann.does("Grit on the last roll")
    assert ann.table.last["outcome"] == "success"
    ann.does("Attack", "Attack", "Orc", to_hit=3)
    assert ann.fields("Push the last roll") == {"Your total": "d20"}
    ann.does("Push the last roll", your_total=13)
    ann.table.run("attack Orc Ann 3")
    ann.does("Push the last roll", your_total=13)
    assert (ann.track("hp"), ann.track("hp", "Orc"), ann.track("luck")) == (4, 3, 0)


def test_a_roll_names_a_public_clock_and_buys_a_die(starter):
    ann = starter("clocks", "pc Ann sneak=1\nclock Vault 8 public\nclock Traitor 4")
    assert ann.fields("Action", "Sneak") == {
        "With": ["Brawl", "Sneak", "Tinker", "Charm"],
        "Clock": ["Vault"],
        "Pushed": "one more die for 2 Stress",
        "Your total": "d8",
        "Critical": "",
    }
    ann.does("Action", "Sneak", "Vault", with_pushed=True, your_total=8, called=True)
    ann.does("Action", "Sneak", "Vault", your_total=8)
    assert (ann.view("Ann")["table"]["clocks"], ann.track("stress")) == ({"Vault": [5, 8]}, 2)


def test_an_option_is_offered_for_as_much_as_can_be_paid(phone):
    ann = phone("""
        sheet: {hp: {track: down, start: 20}, mana: {track: count, start: 5}}
        options: {boost: {spends: {mana: 2 * boost}}, cover: for the GM}
        checks: {roll: d6 + boost - cover, vs: 4}
    """)
    [boost, _] = ann.form("Check")["fields"]
    assert (boost["most"], boost["hint"]) == (2, "costs 2\xa0Mana each")
    ann.does("Check", with_boost=2)
    assert (ann.table.last["outcome"], ann.track("mana")) == ("success", 1)


def test_harm_is_resisted_with_the_players_own_total(starter):
    ann = starter("clocks", "pc Ann\nnpc Orc damage=2\nattack Orc Ann")
    assert ann.labels("reaction", "more") == ["Resist", "Gain"]
    ann.does("Resist", your_total=5)
    assert (ann.track("harm"), ann.track("stress"), ann.labels("reaction")) == (1, 1, [])


def test_armour_is_offered_with_its_cost_and_the_gms_points_are_not(starter):
    ann = starter("two-dice", "pc Ann max-armour=1 armour=1\ngain gloom 5\ndamage Ann 7")
    assert ann.form("Armour")["note"] == "costs 1\xa0Armour"
    ann.does("Armour")
    assert (ann.track("wounds"), ann.track("armour")) == (1, 0)
    assert "Bold" not in ann.fields("Action", "Wits") and "Menace" not in ann.labels("main", "more")
    ann.does("Gain", "Spark", n=2)
    assert ann.track("spark") == 2 and "Bold" in ann.fields("Action", "Wits")


def test_the_rules_own_checks_and_the_tables_procedures_are_not_offered(starter):
    assert starter("old-school", "pc Ann").labels("more") == ["Save", "Parley"]
    assert "Broken" not in starter("players-roll", "pc Ann").labels("main", "more")


def test_three_actions_are_counted_down(starter):
    ann = starter("three-actions", f"{CAST}pc Bo\ndamage Bo 6\ninit Ann 30\nnext")
    assert ann.labels("main") == ["Attack", "Spend", "Taunt", "Tend"]
    ann.does("Attack", "Attack", "Orc", to_hit=3)
    assert ann.fields("Attack", "Attack", "Orc")["To hit"] == "d20-4"
    tend = ann.send("Tend", "Bo", your_total=5)
    ann.does("Taunt", "Orc", your_total=19)
    assert (ann.labels("main"), tend.status) == (["Attack", "Spend", "Taunt"], "lapsed")
    assert ann.engine.game.get(2).effect("rattled").level == 2
    ann.does("Spend", "Acts")
    assert ann.labels("main") == []
    assert {"name": "Acts", "now": 0, "most": 3} in ann.view("Ann")["you"]["gauges"]
    ann.table.run("next\nnext\nnext\neffect Ann rattled 2")
    ann.does("Tend", "Bo", your_total=5)
    assert ann.track("hp", "Bo") == 13
    assert ("State", "rattled (level 2)") in ann.view("Ann")["you"]["status"]


def test_a_spell_is_offered_while_its_actions_can_be_paid(play):
    write(
        "bolt.yaml",
        "system: my-three-actions\nspells: [{name: Bolt, damage: d6, bonus: 2, tags: [actions 2]}]",
    )
    ann = Phone(play(f"{CAST}cast Ann bolt Orc @2\ninit Ann 30\nnext", "my-three-actions"))
    assert ann.form("Cast")["fields"][0]["options"][0]["detail"].endswith("costs 2\xa0Acts")
    ann.does("Cast", "Bolt", "Orc", to_hit=12, damage=5)
    assert (ann.track("hp", "Orc"), ann.track("actions")) == (9, 1)
    assert "Cast" not in ann.labels("main")


def test_with_a_spotlight_a_player_declares_at_any_time(starter):
    ann = starter("two-dice", f"{CAST}pc Bo\nnext")
    sent = ann.send("Attack", "Attack", "Orc", "with Sun", to_hit=5)
    for line in ("attack Orc Bo", "test Bo wits", "next", "next", "next", "attack Orc Bo"):
        ann.table.run(line)
        ann.view("Ann")
    assert sent.status == "waiting"
    ann.take(sent)
    assert ann.view("Ann")["table"]["up"] == "Ann"


def test_a_secret_changes_no_form(starter):
    ann = starter("three-actions", f"{CAST}set Ann luck=1\ninit Ann 1\ninit Orc 9\nnext")
    before = ann.view("Ann")
    ann.table.run(
        "~effect Ann rattled 2\n~set Ann might=5 shield=2\n~spend Ann luck\n~effect Orc shielded"
    )
    assert ann.view("Ann") == before
