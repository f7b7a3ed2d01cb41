# `stats` takes anything on the sheet in game.yaml. What is left out has its starting value.
creatures:
  - name: Ash
    kind: pc
    stats: {force: 2, grace: 1, heavy: 7, armour: 2, spark: 2}
    items: [Spear]
  - name: Brook
    kind: pc
    stats: {grace: 2, wits: 1, armour: 1, spark: 2}
    items: [Bow]
  - name: Owl Lord
    stats: {guard: 12, heavy: 7, max-wounds: 5}
    attacks: [{name: Talons, bonus: 2, damage: 2d6+1}]
  - name: Magpie
    stats: {grace: 1, heavy: 4, max-wounds: 2}
    attacks: [{name: Beak, damage: d6}]
  - name: Crows
    kind: mooks
    count: 6
    stats: {guard: 9, heavy: 4}
    attacks: [{name: Pecks, damage: d4}]

# A weapon's `ability` and `bonus` are what a formula calls by those names.
items:
  - {name: Spear, kind: weapon, damage: d10+2}
  - {name: Bow, kind: weapon, damage: d8+1, ability: grace, range: 60}

# A hazard takes: check, ability, target, damage, track, half, effect, rung.
hazards:
  - {name: Falling bough, target: 12, damage: 2d6, half: yes}
  - {name: Whispers, target: 11, ability: wits, damage: 1, track: stress}
  - {name: Brambles, target: 10, rung: yes}
