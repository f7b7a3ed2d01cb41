# `stats` takes anything on the sheet in game.yaml. What is left out has its starting value.
creatures:
  - name: Ash
    kind: pc
    stats: {level: 3, armour: 15, pace: 2}
    items: [Sword]
  - name: Brook
    kind: pc
    stats: {level: 2, armour: 13, charm: 1}
    items: [Bow]
  - name: Shade
    stats: {level: 2, armour: 11, morale: 12, hp: 8}
    attacks: [{name: Chill touch, damage: d4, track: vigour}]    # in place of HP
  - name: Thief
    stats: {armour: 11, morale: 6}
    items: [Knife]
  - name: Kobolds
    kind: mooks
    count: 4
    stats: {level: 0, morale: 6}
    items: [Knife]

items:
  - {name: Sword, kind: weapon, damage: d8, bonus: 1}
  - {name: Knife, kind: weapon, damage: d4}
  - {name: Bow, kind: weapon, damage: d6, range: 60}

# A hazard takes: check, ability, target, damage, track, half, effect, rung.
hazards:
  - {name: Pit, ability: reflex, damage: d6}
  - {name: Grave mould, ability: body, damage: d4, track: vigour, half: yes}
  - {name: Rubble, ability: reflex, rung: yes}
