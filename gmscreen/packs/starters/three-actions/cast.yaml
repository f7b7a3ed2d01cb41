# `stats` takes anything on the sheet in game.yaml. What is left out has its starting value.
creatures:
  - name: Ash
    kind: pc
    stats: {might: 3, agility: 1, nerve: 1, armour: 3, shield: 4, luck: 2}
    skills: {athletics: 2, menace: 2}
    items: [Sword]
  - name: Brook
    kind: pc
    stats: {might: 1, agility: 3, nerve: 2, armour: 1, luck: 2}
    skills: {stealth: 2}
    items: [Bow, Fire flask]
  - name: Warden
    stats: {might: 2, nerve: 1, armour: 2, hp: 28}
    attacks: [{name: Hot poker, damage: d6, inflicts: {effect: burning}}]
  - name: Lookout
    stats: {agility: 1, hp: 8}
    items: [Cudgel]
  - name: Stokers
    kind: mooks
    count: 5
    items: [Cudgel]

# A weapon with a `save` needs no roll to hit: each target rolls against it.
items:
  - {name: Sword, kind: weapon, damage: d8, bonus: 2}
  - {name: Cudgel, kind: weapon, damage: d4}
  - {name: Bow, kind: weapon, damage: d6, bonus: 2, ability: agility, range: 60}
  - name: Fire flask
    kind: weapon
    damage: 2d4
    area: yes
    tags: [fire, actions 2]
    save: {abilities: agility, target: 13, half: yes}

# A hazard takes: check, ability, target, damage, track, half, effect, rung.
hazards:
  - {name: Steam vent, target: 12, damage: 2d4, half: yes}
  - {name: Sparks, target: 10, effect: burning}
  - {name: Slag heap, target: 10, ability: might, rung: yes}
