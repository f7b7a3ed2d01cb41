# Each has `uses: 1`, so `use` takes one from the stack.
items:
  - {name: Potion of Healing, aliases: healing potion, rarity: common, uses: 1, heal: 2d4+2, cost: 50 gp}
  - {name: Potion of Greater Healing, aliases: greater healing potion, rarity: uncommon, uses: 1, heal: 4d4+4}
  - {name: Potion of Superior Healing, aliases: superior healing potion, rarity: rare, uses: 1, heal: 8d4+8}
  - {name: Potion of Supreme Healing, aliases: supreme healing potion, rarity: very rare, uses: 1, heal: 10d4+20}
  - {name: Potion of Hill Giant Strength, aliases: Potion of Giant Strength, rarity: uncommon, uses: 1,
     inflicts: {effect: giant strength, minutes: 60, adds: {str: 'max(0, 21 - target.str)', str-save: 'max(0, 5 - target.str_mod)'}},
     notes: Strength 21 for an hour.}
  - {name: Potion of Stone Giant Strength, rarity: rare, uses: 1,
     inflicts: {effect: giant strength, minutes: 60, adds: {str: 'max(0, 23 - target.str)', str-save: 'max(0, 6 - target.str_mod)'}},
     notes: Strength 23 for an hour.}
  - {name: Potion of Frost Giant Strength, rarity: rare, uses: 1,
     inflicts: {effect: giant strength, minutes: 60, adds: {str: 'max(0, 23 - target.str)', str-save: 'max(0, 6 - target.str_mod)'}},
     notes: Strength 23 for an hour.}
  - {name: Potion of Fire Giant Strength, rarity: rare, uses: 1,
     inflicts: {effect: giant strength, minutes: 60, adds: {str: 'max(0, 25 - target.str)', str-save: 'max(0, 7 - target.str_mod)'}},
     notes: Strength 25 for an hour.}
  - {name: Potion of Cloud Giant Strength, rarity: very rare, uses: 1,
     inflicts: {effect: giant strength, minutes: 60, adds: {str: 'max(0, 27 - target.str)', str-save: 'max(0, 8 - target.str_mod)'}},
     notes: Strength 27 for an hour.}
  - {name: Potion of Storm Giant Strength, rarity: legendary, uses: 1,
     inflicts: {effect: giant strength, minutes: 60, adds: {str: 'max(0, 29 - target.str)', str-save: 'max(0, 9 - target.str_mod)'}},
     notes: Strength 29 for an hour.}
  - {name: Potion of Resistance, rarity: uncommon, notes: "Name one of its ten kinds, such as a potion of fire resistance."}
  - {name: Potion of Acid Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting acid, minutes: 60}}
  - {name: Potion of Cold Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting cold, minutes: 60}}
  - {name: Potion of Fire Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting fire, minutes: 60}}
  - {name: Potion of Force Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting force, minutes: 60}}
  - {name: Potion of Lightning Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting lightning, minutes: 60}}
  - {name: Potion of Necrotic Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting necrotic, minutes: 60}}
  - {name: Potion of Poison Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting poison, minutes: 60}}
  - {name: Potion of Psychic Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting psychic, minutes: 60}}
  - {name: Potion of Radiant Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting radiant, minutes: 60}}
  - {name: Potion of Thunder Resistance, rarity: uncommon, uses: 1, inflicts: {effect: resisting thunder, minutes: 60}}
  - {name: Potion of Animal Friendship, rarity: uncommon, uses: 1, inflicts: {effect: friend to beasts, minutes: 60}, notes: "For an hour the drinker has Animal Friendship at will, at DC 13."}
  - {name: Potion of Clairvoyance, rarity: rare, uses: 1, casts: {clairvoyance: 0}}
  - {name: Potion of Climbing, rarity: common, uses: 1, inflicts: {effect: sure-handed, minutes: 60}, notes: "For an hour, climbing is as quick as walking."}
  - {name: Potion of Diminution, rarity: rare, uses: 1, inflicts: {effect: reduced, minutes: 1d4 * 60}, notes: One size smaller for 1d4 hours.}
  - {name: Potion of Flying, rarity: very rare, uses: 1, inflicts: {effect: airborne, minutes: 60}, notes: "An hour of flight and hovering, at walking pace. It gives no warning when it runs out."}
  - {name: Potion of Gaseous Form, rarity: rare, uses: 1, inflicts: {effect: gaseous, minutes: 60}, notes: An hour as mist. A bonus action ends it sooner.}
  - {name: Potion of Growth, rarity: uncommon, uses: 1, inflicts: {effect: enlarged, minutes: 1d4 * 60}, notes: One size bigger for 1d4 hours.}
  - {name: Potion of Heroism, rarity: rare, uses: 1, inflicts: {effect: blessed, minutes: 60}, triggers: {at: used, to: target, heal: {temp: 10}}, notes: "Bless and 10 temporary hit points, both for an hour."}
  - {name: Potion of Invisibility, rarity: very rare, uses: 1, inflicts: {effect: invisible, minutes: 60, also: veiled}, notes: "Unseen for an hour, or up to their first attack or spell."}
  - {name: Potion of Mind Reading, rarity: rare, uses: 1, values: {dc: 13}, casts: {detect thoughts: 0}}
  - {name: Potion of Poison, rarity: uncommon, uses: 1,
     triggers: {at: used, to: target, harm: 3d6, type: poison, check: con, vs: 13, failure: {inflicts: {effect: racked, level: 3}}},
     notes: "Passes for a healing draught, to all but Identify."}
  - {name: Potion of Speed, rarity: very rare, uses: 1, inflicts: {effect: hasted, rounds: 10}, notes: A minute of Haste.}
  - {name: Potion of Water Breathing, rarity: uncommon, uses: 1, inflicts: {effect: breathing water, minutes: 60}, notes: Good for an hour.}
  - {name: Philtre of Love, aliases: Philter of Love, rarity: uncommon, uses: 1, notes: "Whoever the drinker first sees in the next 10 minutes has them charmed, and perhaps smitten, for an hour."}
  - {name: Oil of Etherealness, rarity: rare, uses: 1, inflicts: {effect: ethereal, minutes: 60}, notes: "Ten minutes to rub on, then an hour of Etherealness. Each size over Medium needs another vial."}
  - {name: Oil of Sharpness, rarity: very rare, uses: 1, inflicts: {effect: whetted, minutes: 60}, notes: "A minute to put on one edge or point, or five missiles."}
  - {name: Oil of Slipperiness, rarity: uncommon, uses: 1, inflicts: {effect: unfettered, minutes: 8h}, notes: "Ten minutes to rub on, then Freedom of Movement. Or spill it, for 8 hours of Grease."}
  - {name: Restorative Ointment, rarity: uncommon, uses: 1, heal: 2d8+2, triggers: {at: used, to: target, ends: poisoned}, notes: "One dose, which cures disease too. A jar has 1d4+1."}

  # `give Ann scroll of fireball` writes that spell on the scroll of its level.
  - {name: Spell Scroll, rarity: varies,
     notes: "Name the spell: `give Ann scroll of fireball`. Only a class with that spell can read it. Above their highest slot, a check of their casting ability at DC 10 + its level, or it is wasted."}
  - {name: Spell Scroll (Cantrip), aliases: scroll of level 0, rarity: common, uses: 1, values: {dc: 13, bonus: 5}, notes: For a class with the spell.}
  - {name: Spell Scroll (1st), aliases: scroll of level 1, rarity: common, uses: 1, values: {dc: 13, bonus: 5}, notes: "For a class with the spell. With no slot this high, a DC 11 casting check."}
  - {name: Spell Scroll (2nd), aliases: scroll of level 2, rarity: uncommon, uses: 1, values: {dc: 13, bonus: 5}, notes: "For a class with the spell. With no slot this high, a DC 12 casting check."}
  - {name: Spell Scroll (3rd), aliases: scroll of level 3, rarity: uncommon, uses: 1, values: {dc: 15, bonus: 7}, notes: "For a class with the spell. With no slot this high, a DC 13 casting check."}
  - {name: Spell Scroll (4th), aliases: scroll of level 4, rarity: rare, uses: 1, values: {dc: 15, bonus: 7}, notes: "For a class with the spell. With no slot this high, a DC 14 casting check."}
  - {name: Spell Scroll (5th), aliases: scroll of level 5, rarity: rare, uses: 1, values: {dc: 17, bonus: 9}, notes: "For a class with the spell. With no slot this high, a DC 15 casting check."}
  - {name: Spell Scroll (6th), aliases: scroll of level 6, rarity: very rare, uses: 1, values: {dc: 17, bonus: 9}, notes: "For a class with the spell. With no slot this high, a DC 16 casting check."}
  - {name: Spell Scroll (7th), aliases: scroll of level 7, rarity: very rare, uses: 1, values: {dc: 18, bonus: 10}, notes: "For a class with the spell. With no slot this high, a DC 17 casting check."}
  - {name: Spell Scroll (8th), aliases: scroll of level 8, rarity: very rare, uses: 1, values: {dc: 18, bonus: 10}, notes: "For a class with the spell. With no slot this high, a DC 18 casting check."}
  - {name: Spell Scroll (9th), aliases: scroll of level 9, rarity: legendary, uses: 1, values: {dc: 19, bonus: 11}, notes: "For a class with the spell. With no slot this high, a DC 19 casting check."}

effects:
  - {name: resisting acid, listed: false, resistances: acid, notes: Half damage from acid.}
  - {name: resisting cold, listed: false, resistances: cold, notes: Half damage from cold.}
  - {name: resisting fire, listed: false, resistances: fire, notes: Half damage from fire.}
  - {name: resisting force, listed: false, resistances: force, notes: Half damage from force.}
  - {name: resisting lightning, listed: false, resistances: lightning, notes: Half damage from lightning.}
  - {name: resisting necrotic, listed: false, resistances: necrotic, notes: Half damage from necrotic.}
  - {name: resisting poison, listed: false, resistances: poison, notes: Half damage from poison.}
  - {name: resisting psychic, listed: false, resistances: psychic, notes: Half damage from psychic.}
  - {name: resisting radiant, listed: false, resistances: radiant, notes: Half damage from radiant.}
  - {name: resisting thunder, listed: false, resistances: thunder, notes: Half damage from thunder.}
  - {name: giant strength, listed: false, notes: Far stronger. Add the change to Athletics yourself.}
  - {name: sure-handed, listed: false, triggers: {at: check, when: with.athletics, if: they are climbing, gives: advantage}, notes: "Climbs at full speed, and with advantage."}
  - name: whetted
    listed: false
    triggers:
      - {at: [attack, damage], when: not spell and (weapon.slashing or weapon.piercing), adds: 3}
      - {at: damage, when: not spell and (weapon.slashing or weapon.piercing), gives: magical}
    notes: Their blade is magical, and +3. Add without=whetted for another weapon.
  - name: racked
    listed: false
    levels: 3
    implies: poisoned
    triggers:
      - {at: turn-start, harm: (level)d6, type: poison}
      - {at: turn-end, check: con, vs: 13, success: {lowers: this}}
    notes: Poisoned, and a d6 a turn for each level. Each Con save that they make takes a level off.
