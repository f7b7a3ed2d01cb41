"""OneDice's core, written in blocks, plays as the Python system does."""

from random import Random

import pytest

BLOCKS = """
    sheet:
      strong: 2
      clever: 2
      quick: 2
      combat: 0
      else: 0
      defence: 3 * max(strong, quick)
      health: {track: down, start: 3 * strong, at-limit: [
                {when: pc, status: dying}, {when: not pc, status: out}]}
    skills: {blades: strong, shooting: clever, bruiser: strong, lore: clever}
    flags: [advantage, disadvantage]
    turns: d6 + if(group, else, quick)
    checks:
      check: d6 + if(group, else, ability + skill) + 2 * (advantage - disadvantage)
    attack:
      roll: d6 + if(group, combat + count / 2, ability + skill) + 2 * (advantage - disadvantage)
      vs: target.defence
      outcomes: [{when: margin > 0, is: hit}, miss]
      damage: margin + if(group, 0, weapon)
    mooks: {felled: ceil(damage / 2), attacks: 1}
    hazards: {with: quick}
"""
CONTENT = """
    items:
      - {name: Unarmed, kind: weapon, skill: bruiser, damage: 0}
      - {name: Sword, kind: weapon, skill: blades, damage: 3}
      - {name: Pistol, kind: weapon, skill: shooting, damage: 4}
    hazards:
      - {name: Minor, target: 3, damage: d6/2}
      - {name: Moderate, target: 6, damage: d6}
      - {name: Major, target: 10, damage: d6x2}
"""
PEOPLE = ("Ann", "Bo", "Cy", "Orc", "Imp", "Rat")
GROUPS = ("Guards", "Thugs")


def cast(chance):
    for at, name in enumerate(PEOPLE):
        stats = (f"{it}={chance.randint(1, 4)}" for it in ("strong", "clever", "quick"))
        skills = (f"{it}={chance.randint(0, 2)}" for it in ("blades", "shooting", "lore"))
        yield " ".join(["pc" if at < 3 else "npc", name, *stats, *skills])
    for name in GROUPS:
        yield f"mooks {chance.randint(3, 12)} {name} combat={chance.randint(1, 3)} else=2 defence=6"


def command(chance, standing):
    who, other = chance.sample(standing, 2)
    edge = chance.choice(("", "", "advantage", "disadvantage", "+1", "-2"))
    what = chance.choice(("strong", "quick", "lore", "blades"))
    weapon = chance.choice(("unarmed", "sword", "pistol"))
    attack = f"attack {who} {other} weapon={weapon} {edge}"
    return chance.choice(
        [
            attack,
            attack,
            attack,
            f"test {who} {what} vs={chance.randint(3, 12)} {edge}",
            f"test {who} {what} vs={other}",
            f"hazard {who} {chance.choice(('minor', 'moderate', 'major'))}",
        ]
    )


def left(who):
    return who["count"] if who["name"] in GROUPS else who["tracks"]["health"]


def figures(table):
    people = {who["name"]: (who["status"], left(who)) for who in table.state["combatants"]}
    return people, [(it["who"], it["total"], it["outcome"]) for it in table.last["results"]]


@pytest.mark.parametrize("seed", range(12))
def test_a_random_fight_comes_out_the_same(own, play, seed):
    chance = Random(seed)
    script = "\n".join(cast(chance))
    coded, written = play(script, seed=seed), own(BLOCKS, script, CONTENT, seed=seed)
    for _ in range(50):
        standing = [name for name, (status, *_) in figures(coded)[0].items() if status == "up"]
        if len(standing) < 2:
            break
        line = command(chance, sorted(standing))
        assert figures(written.run(line)) == figures(coded.run(line)), line
    assert len(standing) < len(PEOPLE) + len(GROUPS)
