"""The SRD's monsters, in play. Each is called Foe, and Ann is easily hit and fails every save."""

import pytest

from gmscreen.content.creatures import Creature
from gmscreen.engine.search import search
from gmscreen.rules.core.weapons import weapons_of

FEEBLE = " ".join(f"{each}-save=-40" for each in ("str", "dex", "con", "int", "wis", "cha"))
TYPES = (
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend"),
    *("giant", "humanoid", "monstrosity", "ooze", "plant", "undead"),
)
TERRAINS = {
    *("arctic", "coast", "desert", "forest", "grassland", "hills", "mountains", "swamp"),
    *("underground", "underwater", "town", "planes"),
}


def monsters_in(table):
    index = table.engine.board.content[Creature]
    return [index[id] for id, card in index.cards.items() if card.group in TYPES]


def row(table, name):
    return next(who for who in table.engine.game.combatants.values() if who.name == name)


def use(table, ability):
    """Whatever its data promises must be seen to happen. It is then undone."""
    spent = dict(row(table, "Foe").spent)
    face = " @19" if ability.bonus is not None and ability.times == "1" else ""
    forced = f" with={ability.id}" if ability.when else ""
    table.run(f'attack Foe Ann weapon="{ability.id}"{forced}{face}')
    ann, foe, rider = row(table, "Ann"), row(table, "Foe"), ability.inflicts
    if ability in foe.attacks:
        if ability.damage or (ability.save and ability.save.damage):
            assert ann.held("hp") < 900 or "-" in (ability.damage or "")  # 1d4-1 may do nothing
        if rider and not (rider.when or (ability.save and ability.save.when)):
            assert ann.effect("petrified" if "sudden-stone" in ability.like else rider.effect)
        assert ability.unread in str(table.last)
    if ability.counter_id or ability.legendary_cost:
        assert foe.spent != spent
    table.run("undo")


@pytest.mark.parametrize("kind", TYPES)
def test_every_monster_uses_every_ability_and_fights_on(play, kind):
    table = play(f"pc Ann hp=900 ac=1 init=1 {FEEBLE}", system="d20")
    for monster in (each for each in monsters_in(table) if each.genre == kind):
        table.run(f"add {monster.id} name=Foe init=20\nnext")
        assert row(table, "Foe").held("hp") == int(monster.stats["hp"])
        for ability in weapons_of(table.engine.board, row(table, "Foe")):
            try:
                use(table, ability)
            except AssertionError as error:
                raise AssertionError(f"{monster.name}, {ability.name}") from error
        table.run("attack Foe Ann\nnext all\nnext all\ndamage Foe 900 force magical exact")
        assert row(table, "Foe").status != "up", monster.name
        assert table.engine.game.round == 2
        table.run("undo\n" * 6)


def test_every_monster_has_what_a_builder_needs_and_only_spells_that_exist(play):
    table = play(system="d20")
    content, monsters = table.engine.board.content, monsters_in(table)
    rated = [each for each in monsters if "challenge" in each.facts]
    assert len(rated) == 334
    for each in rated:
        assert {"type", "hit-dice", "speed"} <= each.facts.keys()
        assert each.genre in each.facts["type"]
        assert set(filter(None, each.facts.get("terrain", "").split(", "))) <= TERRAINS
    casts = {
        name for it in rated for own in it.specials for name in getattr(own, "spell_names", ())
    }
    spells = content[content.models["spells"]]
    assert len(casts) > 100
    assert [name for name in casts if not spells.exact(name)] == []


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("goblin", "Goblin"),
        ("wolves", "Wolf"),
        ("werewolf", "Werewolf"),
        ("Werewolf, Hybrid Form", "Werewolf"),
        ("Werewolf, Wolf Form", "Werewolf (Wolf Form)"),
        ("Vampire, Vampire Form", "Vampire"),
        ("Succubus/Incubus", "Succubus"),
        ("incubus", "Succubus"),
        ("Deep Gnome (Svirfneblin)", "Deep Gnome"),
        ("grey ooze", "Gray Ooze"),
    ],
)
def test_a_name_finds_the_obvious_monster(play, typed, name):
    table = play(f"add {typed}", system="d20")
    assert table.order == [name]
    assert search(table.engine, typed, 5)[0].name == name


@pytest.mark.parametrize(
    ("monster", "hp", "ac", "challenge", "attack", "bonus", "damage"),
    [
        ("goblin", 7, 15, "1/4", "scimitar", 4, "1d6+2"),
        ("ogre", 59, 11, "2", "greatclub", 6, "2d8+4"),
        ("troll", 84, 15, "5", "claw", 7, "2d6+4"),
        ("lizardfolk", 22, 15, "1/2", "bite", 4, "1d6+2"),
        ("cult fanatic", 33, 13, "2", "dagger", 4, "1d4+2"),
        ("adult red dragon", 256, 19, "17", "bite", 14, "2d10+8+2d6"),
        ("kraken", 472, 18, "23", "tentacle", 17, "3d6+10"),
        ("tarrasque", 676, 25, "30", "bite", 19, "4d12+10"),
    ],
)
def test_well_known_numbers(play, monster, hp, ac, challenge, attack, bonus, damage):
    foe = row(play(f"add {monster} name=Foe", system="d20"), "Foe")
    own = next(each for each in foe.attacks if each.id == attack)
    assert (foe.held("hp"), foe.stats["ac"], foe.details["challenge"]) == (hp, ac, challenge)
    assert (own.bonus, own.damage) == (bonus, damage)


SWALLOW = "attack Foe Ann bite @15,1,1; attack Foe Ann swallow @15,15,1,1"
ROUND = "next all; next all; next all"
# The monster, a script, and then whose hit points and effects.
CASES = [
    ("bugbear", "attack Foe Ann javelin @15,3,3", "Ann 92"),
    ("bugbear", "attack Foe Ann javelin far @15,3", "Ann 95"),
    ("boar", "attack Foe Ann with=charge @15,2,3,1", "Ann 94 prone"),
    ("lion", "attack Foe Ann claw with=pounce @15,1,1", "Ann 96 prone"),
    ("lion", "attack Foe Ann bite with=pounce @15,1", "Ann 96"),
    ("elephant", "attack Foe Ann gore with=trampling-charge @15,1,1,1,1", "Ann 91 prone"),
    ("giant toad", SWALLOW, "Ann 92 swallowed"),
    ("giant toad", f"{SWALLOW}; next all; next all; next all @2,2,2", "Ann 86 swallowed"),
    ("giant toad", f"{SWALLOW}; damage Foe 39", "Ann 92 prone"),
    (
        "purple worm",
        "attack Foe Ann bite @15,1,1,1,1; next all; next all; react Foe bite @1",
        "Ann 88 prone",
    ),
    ("gelatinous cube", "attack Foe Ann engulf @1,1,1,1; damage Foe 84", "Ann 97"),
    (
        "shambling mound",
        "attack Foe Ann engulf; next all; next all; next all @1,2,2",
        "Ann 92 engulfed blinded",
    ),
    (
        "water elemental",
        "attack Foe Ann whelm @1,1,1; next all; next all; next all @1,1,1",
        "Ann 88 grappled restrained",
    ),
    ("stirge", "attack Foe Ann @15,1; next all; next all; next all @2", "Ann 91 attached"),
    ("stirge", "attack Foe Ann @15,1; damage Foe 2", "Ann 96"),
    ("darkmantle", "attack Foe Ann @15,1", "Ann 96 attached"),
    ("darkmantle", "attack Foe Ann adv @15,15,1", "Ann 96 attached blinded"),
    (
        "salamander",
        "effect Ann grappled by=Foe; set Ann ac=30; attack Foe Ann tail @5,1,1,1,1",
        "Ann 92 grappled restrained",
    ),
    ("giant spider", "damage Ann 90; attack Foe Ann bite @15,1,1,8,8", "Ann 0 down numbed"),
    ("giant spider", "damage Ann 99; attack Foe Ann bite @15,1,1,1,1", "Ann 0 dying"),
    ("swarm of centipedes", "damage Ann 99; attack Foe Ann @15,1,1,1,1", "Ann 0 down numbed"),
    ("cockatrice", "attack Foe Ann @15,1,1; next all; next all @1", "Ann 98 petrified"),
    ("gorgon", "attack Foe Ann petrifying @1; next all; next all @20", "Ann 100"),
    ("adult red dragon", "attack Foe Ann frightful @1", "Ann 100 frightened inured"),
    (
        "adult red dragon",
        "attack Foe Ann frightful @20; attack Foe Ann frightful",
        "Ann 100 inured",
    ),
    ("brass dragon wyrmling", "attack Foe Ann sleep @1; damage Ann 1", "Ann 99"),
    ("mummy", "attack Foe Ann glare @7", "Ann 100 frightened"),
    ("mummy", "attack Foe Ann glare @6", "Ann 100 frightened paralysed"),
    ("mummy", "attack Foe Ann fist @15,1,1,1,1,1,1; heal Ann 5", "Ann 92 mummy rot"),
    (
        "death dog",
        "attack Foe Ann bite @15,1,1; end; time 24h @1,10",
        "Ann 90 poisoned dog fever withered",
    ),
    (
        "bearded devil",
        "attack Foe Ann glaive @15,1,1; attack Foe Ann glaive @15,1; next all @5,5",
        "Ann 82 infernal wound",
    ),
    ("bearded devil", "attack Foe Ann glaive @15,1,1; heal Ann 1", "Ann 97"),
    ("balor", "attack Foe Ann longsword @20" + ",1" * 18, "Ann 74"),
    ("sea hag", "effect Ann frightened; attack Foe Ann death @1", "Ann 0 dying frightened"),
    ("solar", "attack Foe Ann slaying @15" + ",1" * 9, "Ann 86 out slain"),
    ("aboleth", "attack Foe Ann enslave @1; damage Ann 1 @20", "Ann 99"),
    ("aboleth", "damage Foe 9; attack Foe Ann enslave @1; attack Foe Ann drain @2,2,2", "Foe 132"),
    ("harpy", "attack Foe Ann song @1; damage Foe 38", "Ann 100 inured"),
    (
        "succubus",
        "attack Foe Ann kiss with=draining-kiss @1,1,1,1,1,1; heal Ann 9",
        "Ann 90 drained",
    ),
    ("grick", "attack Foe Ann @15,1,1,15,1", "Ann 93"),
    ("grick", "attack Foe Ann @2", "Ann 100"),
    ("duergar", "attack Foe Foe enlarge; attack Foe Ann pick @15,4,4", "Ann 90"),
    ("imp", "attack Foe Foe invisibility", "Foe 10 invisible veiled"),
    ("imp", "attack Foe Foe invisibility; attack Foe Ann sting", "Foe 10"),
    ("knight", "add guard; attack Foe Foe leadership; attack Guard Ann @5,2,1", "Ann 98"),
    ("cloaker", "attack Foe Foe phantasms; attack Ann Foe +5 damage=9 @15,4", "Foe 78 phantasms"),
    ("cloaker", "attack Foe Foe phantasms; attack Ann Foe +5 damage=9 @15,3", "Foe 69 phantasms"),
    ("hydra", f"damage Foe 30; {ROUND}", "Foe 162"),
    ("hydra", f"damage Foe 30 fire; {ROUND}", "Foe 142"),
    ("clay golem", "damage Foe 20 fire; damage Foe 5 acid", "Foe 118"),
    ("werewolf", "damage Foe 9 slashing; damage Foe 5 slashing silvered", "Foe 53"),
    ("werewolf", "damage Foe 8 fire; attack Foe Foe to-wolf; heal Foe 1", "Foe 51"),
    ("vampire", "attack Foe Foe to-mist; damage Foe 9 fire; damage Foe 5 fire magical", "Foe 139"),
    ("vampire", "attack Foe Foe to-mist; attack Foe Foe to-true; damage Foe 9 fire", "Foe 135"),
    ("vampire", "attack Foe Ann bite", "Ann 100"),
    ("shadow", "attack Foe Ann @15,1,1,2; end; rest Ann short", "Ann 96"),
    ("unicorn", "damage Foe 20; attack Foe Ann heal-self @1,1", "Foe 51"),
]


@pytest.mark.parametrize(("monster", "script", "expected"), CASES)
def test_an_ability_does_what_the_book_says(play, monster, script, expected):
    start = f"pc Ann hp=100 ac=10 init=10; pc Bo init=5; add {monster} name=Foe init=20; next"
    table = play(f"{start}; {script}".replace("; ", "\n"), system="d20")
    who = table[name := expected.split()[0]]
    status = [who["status"]] if who["status"] != "up" else []
    assert " ".join([name, str(who["tracks"]["hp"]), *status, *table.effects(name)]) == expected


def test_a_treant_wakes_two_trees_on_its_own_side(play):
    table = play("add treant side=ally\nattack Treant Treant animate", system="d20")
    assert [table[f"Animated Tree {n}"]["side"] for n in (1, 2)] == ["ally", "ally"]
