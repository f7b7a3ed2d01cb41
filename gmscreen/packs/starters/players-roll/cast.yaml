# `stats` takes anything on the sheet in game.yaml. What is left out has its starting value.
creatures:
  - name: Ash
    kind: pc
    stats: {brawn: 3, armour: 2, charms: 1}
    items: [Axe]
  - name: Brook
    kind: pc
    stats: {speed: 2, wits: 2, armour: 1, charms: 2}
    items: [Sling]
  - name: Bog King
    stats: {hp: 12, threat: 12, morale: 8, armour: 1}
    attacks: [{name: Rusted crown, damage: d8}]
  - name: Hound
    stats: {hp: 5}
    attacks: [{name: Bite, damage: d4}]
  - name: Drowned
    kind: mooks
    count: 4
    stats: {threat: 9, morale: 7}
    attacks: [{name: Cold hands, damage: d4}]

# A weapon's `ability` is what a formula calls by that name.
items:
  - {name: Axe, kind: weapon, damage: d8}
  - {name: Sling, kind: weapon, damage: d6, ability: wits, range: 40}

# A hazard takes: check, ability, target, damage, track, half, effect, rung.
hazards:
  - {name: Rotten planks, target: 11, damage: d4}
  - {name: Black water, target: 11, ability: brawn, damage: 1, track: armour}
  - {name: Reeds, target: 9, rung: yes}
