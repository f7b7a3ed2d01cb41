# `stats` takes anything on the sheet in game.yaml. What is left out has its starting value.
creatures:
  - name: Ash
    kind: pc
    stats: {grit: 2}
    skills: {brawl: 2, tinker: 3, sneak: 1}
  - name: Brook
    kind: pc
    skills: {brawl: 1, sneak: 3, charm: 2}
    items: [Pistol]
  - name: Captain
    stats: {max-harm: 5}
    attacks: [{name: Sabre, damage: 2}]
  - name: Clerk
    stats: {max-harm: 1}
    skills: {sneak: 2}
  - name: Porters
    kind: mooks
    count: 3

# A foe's weapon deals its `damage` in levels of harm. A hero's adds it to their effect.
items:
  - {name: Pistol, kind: weapon, damage: 1, range: 30}

# A hazard takes: check, ability, target, damage, track, half, effect, rung.
hazards:
  - {name: Needle trap, ability: tinker, damage: 2}
  - {name: A familiar face, ability: charm, damage: 2, track: stress}
  - {name: Wet slates, ability: sneak, rung: yes}
