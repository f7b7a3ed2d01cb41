"""Every shipped spell, in play. Mia casts: +7 to hit, DC 15, a modifier of 4, and level 5."""

import pytest

from gmscreen.content.reference import Condition
from gmscreen.content.spells import Spell
from gmscreen.rules.core.reactions import on_offer

PACK = """
system: d20
creatures:
  - name: Caster
    side: party
    stats: {hp: 200, ac: 12, dex: 14, int: 18}
    attacks: [{name: Club, bonus: 0, damage: 10, tags: bludgeoning}]
    specials:
      - {kind: spellcasting, ability: int, dc: 15, bonus: 7, level: 5, at-will: [%(known)s],
         slots: {1: 4, 2: 4, 3: 4, 4: 4, 5: 4, 6: 4, 7: 4, 8: 4, 9: 4}}
  - name: Dummy
    stats: {hp: 200, ac: 10, str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
    attacks: [{name: Club, bonus: 0, damage: 10, tags: bludgeoning}]
    specials:
      - {kind: spellcasting, dc: 10, bonus: 0, slots: {1: 4, 5: 4},
         spells: {1: [magic missile], 3: [dispel magic]}}
"""
START = """
add caster name=Mia init=20
add dummy name=Foe init=15
add dummy name=Pal init=10 side=party
add dummy name=Imp init=5
next
"""


@pytest.fixture
def game(play, home):
    def start(script="", known=""):
        (home / "packs").mkdir(exist_ok=True)
        (home / "packs" / "casters.yaml").write_text(PACK % {"known": known})
        return play(START + script, system="d20")

    return start


def hp(table, name):
    return table[name]["tracks"]["hp"]


def spent(table):
    return next(it for it in table.engine.game.combatants.values() if it.name == "Mia").spent


def cast_at_foe(table, spell, slot):
    """Foe is hurt, and neither dodges nor saves."""
    if spell.when and "target.out" in spell.when:
        table.run("set Foe status=out")
    before = hp(table, "Foe")
    options = f"slot={slot}" * bool(slot) + " crit" * spell.spell_attack
    table.run(f'cast Mia "{spell.name}" Foe {options}')
    state = table.state
    rows = {who["name"]: who for who in state["combatants"]}
    own, left = ({it["name"] for it in rows[name]["effects"]} for name in ("Mia", "Foe"))
    after = rows["Foe"]["tracks"]["hp"]
    assert spent(table).get(f"slot-{slot}", 0) == min(1, slot)
    assert ("concentrating" in own) == spell.concentration
    assert not spell.lasts or spell.name in own
    bearer = left | own if spell.reach.startswith("Self") else left
    assert not spell.inflicts or spell.pool or spell.inflicts.effect in bearer
    assert not spell.damage or after < before
    assert not spell.heal or after > before
    assert not spell.judge or spell.notes in str(state["log"][-1]).replace("\\'", "'")
    assert not (spell.when and "target.out" in spell.when) or rows["Foe"]["status"] == "up"


@pytest.mark.parametrize("level", range(10))
def test_every_spell_is_cast_and_a_round_passes(game, level):
    saves = " ".join(f"{each}-save=-30" for each in ("str", "dex", "con", "int", "wis", "cha"))
    table = game(f"remove Imp\nremove Pal\ndamage Foe 100\nset Foe {saves}")
    start = table.engine.save.head
    spells = [it for it in table.engine.board.content[Spell].all() if it.level == level]
    assert len(spells) >= 15
    for spell in spells:
        for slot in {level, min(9, level + 2) if level else 0}:
            try:
                cast_at_foe(table, spell, slot)
                table.run("next all\nnext all")
            except Exception as error:
                error.add_note(f"{spell.name}, slot {slot}")
                raise
            while table.engine.save.head != start:
                table.run("undo")


def test_what_a_spell_leaves_is_explained(game):
    content = game().engine.board.content
    riders = [
        rider
        for spell in content[Spell].all()
        for rider in (
            spell.inflicts,
            *(step.inflicts for own in spell.triggers for step in own.branches()),
        )
        if rider
    ]
    names = {name for rider in riders for name in (rider.effect, *rider.also)}
    assert len(names) > 100
    assert [name for name in names if not content[Condition].exact(name)] == []


def test_a_bonus_action_or_a_reaction_is_marked(game):
    timings = {"1 bonus action": "bonus", "1 reaction": "reaction"}
    for spell in game().engine.board.content[Spell].all():
        assert spell.timing == timings.get(spell.casting_time, "action"), spell.name


CLUB = "attack Pal Foe club"
AT_MIA = "attack Foe Mia club"
HURT = "damage Pal 100"

# A script, and what then holds: hit points, or words of a status and effects.
CASES = [
    ("cast Mia fire-bolt Foe @3,4,5", {"Foe": 191}),
    ("cast Mia eldritch-blast Foe,Imp @3,3,4,5", {"Foe": 196, "Imp": 195}),
    ("effect Foe cover; cast Mia sacred-flame Foe @14,1,1", {"Foe": 198}),
    ("cast Mia fireball Foe,Imp slot=4 @14,15,2,2,2,2,2,2,2,2,2", {"Foe": 182, "Imp": 191}),
    ("cast Mia magic-missile Foe slot=2 @1,2,3,4", {"Foe": 186}),
    ("cast Mia scorching-ray Foe @3,2,3,1,1,2,2", {"Foe": 194}),
    (f"cast Mia guiding-bolt Foe @3,1,1,1,1; {CLUB} @2,15; {CLUB} @2", {"Foe": 186}),
    (f"cast Mia faerie-fire Foe @2; {CLUB} @2,15", {"Foe": 190}),
    ("cast Mia acid-arrow Foe slot=3 @3,1,1,1,1,1; next; next @2,2,2", {"Foe": 189}),
    (f"{HURT}; cast Mia cure-wounds Pal slot=2 @3,4", {"Pal": 111}),
    (f"{HURT}; damage Mia 50; cast Mia mass-healing-word Pal,Mia @3", {"Pal": 107, "Mia": 157}),
    (f"{HURT}; effect Pal blinded; cast Mia heal Pal slot=7", {"Pal": 180}),
    ("pc Ann hp=9; drop Ann; cast Mia spare-the-dying Ann", {"Ann": "down"}),
    ("damage Pal 500; cast Mia revivify Pal", {"Pal": 1}),
    ("damage Pal 500; cast Mia raise-dead Pal; attack Pal Foe club @13", {"Pal": 1, "Foe": 200}),
    ("cast Mia aid Pal slot=3", {"Pal": 210}),
    ("cast Mia heroes-feast Pal @3,4", {"Pal": 207}),
    (f"cast Mia bless Pal; {CLUB} @8,2", {"Foe": 190}),
    ("cast Mia bane Foe @2; attack Foe Pal club @11,2", {"Pal": 200}),
    (f"cast Mia shield-of-faith; {AT_MIA} @13", {"Mia": 200}),
    (f"cast Mia mage-armor; {AT_MIA} @14; {AT_MIA} @15", {"Mia": 190}),
    (f"cast Mia shield-of-faith; cast Mia mage-armor; {AT_MIA} @16", {"Mia": 200}),
    (f"next; {AT_MIA} @16; react Mia shield", {"Mia": 200}),
    ("next; cast Foe magic-missile Pal; react Mia counterspell", {"Pal": 200}),
    ("next; cast Foe magic-missile Pal slot=5; react Mia counterspell @11", {"Pal": 200}),
    (f"next; {AT_MIA} @16; react Mia hellish-rebuke @2,3,4", {"Foe": 193}),
    ("cast Mia hunters-mark Foe; attack Mia Foe club @15,4", {"Foe": 186}),
    ("cast Mia hunters-mark Foe slot=3; time 2h; attack Mia Foe club @15,4", {"Foe": 186}),
    ("cast Mia hunters-mark Foe; clear Mia concentrating", {"Mia": "up", "Foe": "up"}),
    ("cast Mia haste Pal; attack Foe Pal club @11; clear Mia concentrating", {"Pal": "up idle"}),
    (f"cast Mia slow Foe @2; {CLUB} @8", {"Foe": 190}),
    ("cast Mia spiritual-weapon Foe slot=4 @3,1,1; attack Mia Foe spiritual @3,2,2", {"Foe": 186}),
    ("cast Mia spirit-guardians; next; react Mia spirit-guardians @2,1,2,3", {"Foe": 194}),
    ("cast Mia hold-person Foe @2", {"Foe": "up paralysed"}),
    ("cast Mia hold-person Foe @2; next all; next all @15", {"Foe": "up", "Mia": "up"}),
    ("damage Foe 190; cast Mia sleep Foe,Imp @2,2,2,2,2", {"Foe": "up unconscious slumbering"}),
    ("damage Foe 190; cast Mia sleep Foe @2,2,2,2,1", {"Foe": "up"}),
    (f"cast Mia charm-person Foe @2,2; {CLUB} @15", {"Foe": "up"}),
    ("cast Mia charm-person Foe @2,2; attack Imp Foe club @15", {"Foe": "up charmed befriended"}),
    ("cast Mia heroism Pal; next; next; damage Pal 10", {"Pal": 194}),
    ("cast Mia death-ward Pal; damage Pal 300", {"Pal": 1}),
    ("damage Foe 100; cast Mia power-word-kill Foe", {"Foe": "out"}),
    ("damage Foe 99; cast Mia power-word-kill Foe", {"Foe": 101}),
    ("damage Foe 50; cast Mia power-word-stun Foe", {"Foe": "up stunned dumbfounded"}),
    ("damage Foe 195; cast Mia harm Foe", {"Foe": 1}),
    ("damage Foe 195; cast Mia harm Foe; damage Foe 1", {"Foe": "out"}),
    ("cast Mia black-tentacles Foe @2,1,1,1; next @2,2,2", {"Foe": 191}),
    ("cast Mia wall-of-fire slot=5; next; next; react Mia wall-of-fire @1,1,1,1,1,1", {"Foe": 194}),
    ("cast Mia globe Pal slot=7; cast Mia circle-of-death Pal", {"Pal": 200}),
    ("cast Mia bless Pal; cast Foe dispel-magic Pal", {"Pal": "up", "Mia": "up"}),
    ("cast Mia geas Foe slot=9 @2; time 40days", {"Foe": "up under a geas charmed"}),
    ("cast Mia mass-suggestion Foe slot=9 @2", {"Foe": "up swayed"}),
    ("cast Mia planar-binding Foe slot=9 @2", {"Foe": "up in service"}),
    ("cast Mia conjure-animals slot=5", {"Dire Wolf 4": 37}),
    ("cast Mia conjure-animals; clear Mia concentrating", {"Dire Wolf 2": "out"}),
    ("cast Mia animate-dead slot=4", {"Skeleton 3": 13}),
    ("cast Mia animate-objects", {"Tiny Object 10": 20}),
    ("cast Mia polymorph Foe @2", {"Foe": 1}),
    ("cast Mia polymorph Foe @2; damage Foe 11", {"Foe": 190}),
    ("cast Mia polymorph Foe @15", {"Foe": 200}),
    ("cast Mia polymorph-willing Pal", {"Pal": 157}),
    ("cast Mia polymorph-willing Pal; time 1h", {"Pal": 200, "Mia": "up"}),
    ("effect Foe concentrating; cast Mia sleet-storm Foe @2,15", {"Foe": "up"}),
    ("cast Mia fly Pal; time 10m", {"Pal": "up", "Mia": "up"}),
    ("cast Mia detect-magic; time 10m", {"Mia": "up"}),
]  # fmt: skip


@pytest.mark.parametrize(("script", "expected"), CASES, ids=[each[0] for each in CASES])
def test_it_does_what_the_book_says(game, script, expected):
    table = game(known="shield, counterspell, hellish rebuke")
    for line in script.split("; "):
        assert not line.startswith("react") or on_offer(table.engine.board)
        table.run(line)
    for name, wanted in expected.items():
        if isinstance(wanted, int):
            assert hp(table, name) == wanted
        else:
            effects = () if wanted == "out" else table.effects(name)
            assert " ".join((table[name]["status"], *effects)) == wanted
