stunts:
  - id: success
    name: Automatic success
    aliases: [auto-success, succeed]
    cost: 1
    does: succeed
    notes: Pass a roll outside combat, even one just failed.
  - id: avoid-damage
    name: Avoid damage
    cost: 1
    does: avoid-damage
    notes: The blow just taken misses after all.
  - id: avoid-death
    name: Avoid death
    cost: 1
    does: avoid-death
    notes: At 0 Health, unconscious and not dying.
  - id: ignore-defence
    name: Ignore Defence
    aliases: [ignore, ignore-defense]
    cost: 1
    does: attack
    damage: d6
    adds-weapon: true
    notes: No roll to hit; d6 + weapon.
  - id: double-attack
    name: Double attack
    aliases: [double, two-attacks]
    cost: 1
    does: attack
    attacks: 2
    notes: Roll to hit twice.
  - id: action
    name: Stunt action
    cost: 1
    does: attack
    abilities: [strong, quick]
    notes: Swing in with style; Strong + Quick + a skill to hit.
  - id: cancel
    name: Cancel a stunt
    cost: 1
    does: cancel
    notes: Undo the stunt that an enemy has just paid for.
  - id: slip-free
    name: Slip free
    cost: 1
    does: slip
    notes: Out of a web at once.
  - id: minor-plot
    name: Minor plot change
    cost: 1
    does: story
    notes: A small obstacle goes away, if your table allows it.
  - id: advanced-action
    name: Advanced stunt action
    cost: 2
    does: attack
    abilities: [strong, quick, clever]
    notes: All three abilities + a skill to hit.
  - id: triple-attack
    name: Triple attack
    aliases: [triple, three-attacks]
    cost: 2
    does: attack
    attacks: 3
    notes: Roll to hit three times.
  - id: crushing-blow
    name: Crushing blow
    aliases: [ignore-defence-3, ignore-defence-x3, triple-damage]
    cost: 3
    does: attack
    damage: d6x3
    notes: Ignore Defence for d6 × 3; by our ruling, no weapon.
  - id: major-plot
    name: Major plot change
    cost: 5
    does: story
    notes: The story takes a big turn, if your table allows it.
