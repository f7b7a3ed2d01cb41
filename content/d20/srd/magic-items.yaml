# A magic item works while it is carried: attunement is yours to keep count of.
# One with a `base` is laid on that plain item, or on another that is named: `vorpal greatsword`.
# The tags `no-armour` and `no-shield` say what its AC does not go with.
items:
  # Weapons. The dice that a critical hit adds are written at half, since it doubles them.
  - {name: Silvered Weapon, aliases: silver weapon, base: longsword, tags: silvered, notes: Silvering costs 100 gp.}
  - {name: Adamantine Weapon, base: longsword, tags: adamantine}
  - {name: Weapon +1, aliases: "Weapon, +1, +2, or +3", rarity: uncommon, base: longsword, plus: 1}
  - {name: Weapon +2, rarity: rare, base: longsword, plus: 2}
  - {name: Weapon +3, rarity: very rare, base: longsword, plus: 3}
  - {name: Ammunition +1, aliases: [arrow +1, +1 arrow, arrows +1, bolt +1, +1 bolt, bolts +1, "Ammunition, +1, +2, or +3"],
     rarity: uncommon,
     triggers: [{at: [attack, damage], when: ranged and not spell, if: they shoot one, adds: 1},
       {at: damage, when: ranged and not spell, if: they shoot one, gives: magical}],
     notes: A hit uses up its magic.}
  - {name: Ammunition +2, aliases: [arrow +2, +2 arrow, arrows +2, bolt +2, +2 bolt, bolts +2], rarity: rare,
     triggers: [{at: [attack, damage], when: ranged and not spell, if: they shoot one, adds: 2},
       {at: damage, when: ranged and not spell, if: they shoot one, gives: magical}],
     notes: A hit uses up its magic.}
  - {name: Ammunition +3, aliases: [arrow +3, +3 arrow, arrows +3, bolt +3, +3 bolt, bolts +3], rarity: very rare,
     triggers: [{at: [attack, damage], when: ranged and not spell, if: they shoot one, adds: 3},
       {at: damage, when: ranged and not spell, if: they shoot one, gives: magical}],
     notes: A hit uses up its magic.}
  - {name: Arrow of Slaying, rarity: very rare, uses: 1,
     powers: [{name: Arrow of Slaying, damage: 6d10, tags: [piercing, magical], save: {abilities: con, target: 17, half: yes}}],
     notes: "Made for one sort of creature. Shoot it as any arrow, and `use` it on such a one whom it wounds."}
  - {name: Berserker Axe, aliases: berserker weapon, rarity: rare, attunement: yes, base: battleaxe, plus: 1,
     triggers: {at: hurt, when: not berserk and (melee or ranged or spell), check: wis, vs: 15, failure: berserk},
     notes: "Add their level to maximum hit points. Cursed: they keep it close, and other weapons have disadvantage while a foe is within 60 feet. Berserk, they hack at whoever is nearest until nobody is in 60 feet."}
  - {name: Dagger of Venom, rarity: rare, base: dagger, plus: 1, charges: 1, regains: 1,
     powers: [{name: Venom, sure: yes, inflicts: {effect: blade envenomed, rounds: 10}}],
     triggers: [{at: hit, when: blade_envenomed, ends: blade envenomed},
       {at: hit, when: blade_envenomed, to: target, check: con, vs: 15, failure: {harm: 2d10, type: poison, effect: poisoned, rounds: 10}}],
     notes: "An action poisons it, for one hit in the next minute."}
  - {name: Dancing Sword, aliases: dancing weapon, rarity: very rare, attunement: yes, base: longsword,
     notes: "A bonus action flies it 30 feet, and it attacks with its owner's numbers. It comes home after four attacks, and drops if left 30 feet behind."}
  - {name: Defender, rarity: legendary, attunement: yes, base: longsword, plus: 3, notes: "On a turn's first attack, any of its +3 may go to AC until the next turn."}
  - {name: Dragon Slayer, rarity: rare, base: longsword, plus: 1, triggers: {at: damage, when: target.dragon, adds: 3d6}, notes: 3d6 more to dragons.}
  - {name: Dwarven Thrower, rarity: very rare, attunement: by a dwarf, base: warhammer, plus: 3, tags: thrown,
     triggers: [{at: damage, when: ranged and not target.giant, adds: 1d8},
       {at: damage, when: ranged and target.giant, adds: 2d8}],
     notes: "Thrown 20/60 feet, for 1d8 more, or 2d8 to a giant. It returns at once."}
  - {name: Flame Tongue, aliases: flametongue, rarity: rare, attunement: yes, base: longsword,
     triggers: {at: damage, adds: 2d6, type: fire},
     notes: "2d6 fire, and bright light for 40 feet. A bonus action lights it; it is taken as lit."}
  - {name: Frost Brand, rarity: very rare, attunement: yes, base: longsword,
     triggers: [{at: damage, adds: 1d6, type: cold},
       {at: damaged, gives: resistance, type: fire}],
     notes: "1d6 cold, and its bearer resists fire. Once an hour, drawing it puts out plain fires for 30 feet."}
  - {name: Giant Slayer, rarity: rare, base: longsword, plus: 1,
     triggers: [{at: damage, when: target.giant, adds: 2d6},
       {at: hit, when: target.giant, to: target, check: str, vs: 15, failure: prone}],
     notes: "2d6 more to giants, who may be felled."}
  - {name: Hammer of Thunderbolts, rarity: legendary, base: maul, plus: 1, charges: 5, regains: 1d4+1,
     powers: [{name: Thunderclap, area: yes, save: {abilities: con, target: 17}, inflicts: {effect: stunned, until: source-end}}],
     notes: "Attuned, which needs both a giant's belt and the ogre gauntlets: +4 Strength, up to 30; a natural 20 kills a giant who fails a DC 17 Con save; and a charge throws it 20/60 feet. If that hits, `use` it on all within 30 feet of the target."}
  - {name: Holy Avenger, rarity: legendary, attunement: by a paladin, base: longsword, plus: 3, like: magic-resistance,
     triggers: [{at: damage, when: target.fiend or target.undead, adds: 2d10, type: radiant},
       {at: save, of: ally, within: 10, when: spell or magical, gives: advantage}],
     notes: "2d10 radiant to fiends and undead. Friends within 10 feet, or 30 from paladin level 17, share its advantage against magic."}
  - {name: Javelin of Lightning, rarity: uncommon, base: javelin, charges: 1, regains: 1,
     powers: [{name: Lightning, area: yes, damage: 4d6, tags: [lightning, magical], save: {abilities: dex, target: 13, half: yes}, values: {charges: 0}}],
     values: {left: 1},
     triggers: {at: damage, when: ranged and left, if: they say its word, adds: 4d6, type: lightning, do: 'use {who} {this} left={left - 1}'},
     notes: "Once a day it flies 120 feet as lightning. `use` it on those in between. After a miss, `use` it with left=0."}
  - {name: Luck Blade, rarity: legendary, attunement: yes, base: longsword, plus: 1, triggers: {at: save, adds: 1},
     notes: "+1 to saves. Once a day, one of their d20 rolls may be made again, for better or worse. It holds 1d4-1 Wishes, one a day at most."}
  - {name: Mace of Disruption, rarity: rare, attunement: yes, base: mace,
     triggers: [{at: damage, when: target.fiend or target.undead, adds: 2d6, type: radiant},
       {at: hit, when: (target.fiend or target.undead) and target.hp <= 25, to: target, check: wis, vs: 15, failure: out, success: {inflicts: {effect: frightened, until: source-end}}}],
     notes: "2d6 radiant to fiends and undead, and it may finish one left with 25 hit points or less. Bright light for 20 feet."}
  - {name: Mace of Smiting, rarity: rare, base: mace, plus: 1,
     triggers: [{at: [attack, damage], when: target.construct, adds: 2},
       {at: damage, when: critical, adds: '(if(target.construct, 2, 1))d6'},
       {at: hit, when: critical and target.construct and target.hp <= 25, to: target, status: out}],
     notes: "+3 against constructs. A critical hit adds 2d6; to a construct 4d6, and wrecks one left with 25 hit points or less."}
  - {name: Mace of Terror, rarity: rare, attunement: yes, base: mace, charges: 3, regains: 1d3,
     powers: [{name: Terror, area: yes, tags: magical, save: {abilities: wis, target: 15}, inflicts: {effect: frightened, rounds: 10, repeat: end}}],
     notes: "A charge routs whoever they pick within 30 feet. The frightened only run or dodge, with no reactions."}
  - {name: Nine Lives Stealer, rarity: very rare, attunement: yes, base: longsword, plus: 2, charges: 9, values: {left: 5},
     triggers: {at: hit, when: left and critical and target.hp > 0 and target.hp + dealt < 100 and not (target.construct or target.undead), to: target, check: con, vs: 15, failure: {status: out, do: 'use {who} {this} left={left - 1}'}},
     notes: "A critical hit may kill a living thing of under 100 hit points, which takes a charge for good. It is found with 1d8+1."}
  - {name: Oathbow, rarity: very rare, attunement: yes, base: longbow,
     triggers: [{at: attack, when: yours.sworn_enemy, gives: advantage},
       {at: damage, when: yours.sworn_enemy, adds: 3d6, type: piercing}],
     powers: [{name: Oath, sure: yes, inflicts: {effect: sworn enemy, minutes: 7days}}],
     notes: "`use` it to name one enemy, who gets no help from range or partial cover. While that one lives, other weapons have disadvantage. The next oath waits for a dawn."}
  - {name: Scimitar of Speed, rarity: very rare, attunement: yes, base: scimitar, plus: 2, notes: "One more attack each turn, as a bonus action."}
  - {name: Sun Blade, aliases: sunblade, rarity: rare, attunement: yes, base: longsword, plus: 2, tags: [radiant, finesse],
     without: slashing, triggers: {at: damage, when: target.undead, adds: 1d8},
     notes: "A hilt whose blade is sunlight, bright for 10 to 30 feet. 1d8 more to undead."}
  - {name: Sword of Life Stealing, aliases: weapon of life stealing, rarity: rare, attunement: yes, base: longsword,
     triggers: {at: hit, when: critical and not (target.construct or target.undead), roll: 3d6, vs: 1, success: [{to: target, harm: total, type: necrotic}, {heal: {temp: total}}]},
     notes: "A critical hit on the living drains 3d6, which become temporary hit points."}
  - {name: Sword of Sharpness, aliases: weapon of sharpness, rarity: very rare, attunement: yes, base: longsword,
     triggers: [{at: damage, when: critical, adds: 2d6},
       {at: hit, when: critical, roll: d20, vs: 20, success: {say: "{target} loses a limb."}}],
     notes: "A critical hit adds 4d6, and one in twenty takes a limb. Objects take the most that its dice allow. It can glow for 10 feet."}
  - {name: Sword of Wounding, aliases: weapon of wounding, rarity: rare, attunement: yes, base: longsword,
     triggers: {at: hit, once: yes, to: target, effect: gashed},
     notes: Only rest heals its damage. One hit a turn leaves a wound that bleeds.}
  - {name: Trident of Fish Command, rarity: uncommon, attunement: yes, base: trident, charges: 3, regains: 1d3, values: {dc: 15}, casts: {dominate beast: 1}, notes: Only on beasts that are born swimmers.}
  - {name: Vicious Weapon, rarity: rare, base: longsword, triggers: {at: damage, when: critical, adds: 1d6}, notes: A critical hit adds 2d6.}
  - {name: Vorpal Sword, aliases: vorpal weapon, rarity: legendary, attunement: yes, base: longsword, plus: 3,
     triggers: {at: hit, when: critical, if: it was a natural 20 and they have a head to lose, to: target, status: out},
     notes: "A natural 20 beheads. The legendary, the headless, the too huge and those immune to slashing take 6d8 more instead. Resistance to slashing does not count, so add what it took off."}

  # Armour and shields
  - {name: Armour +1, aliases: ["Armor, +1", "Armor, +1, +2, or +3"], rarity: rare, base: chain mail, plus: 1}
  - {name: Armour +2, aliases: "Armor, +2", rarity: very rare, base: chain mail, plus: 2}
  - {name: Armour +3, aliases: "Armor, +3", rarity: legendary, base: chain mail, plus: 3}
  - {name: Shield +1, rarity: uncommon, base: shield, plus: 1}
  - {name: Shield +2, rarity: rare, base: shield, plus: 2}
  - {name: Shield +3, rarity: very rare, base: shield, plus: 3}
  - {name: Adamantine Armour, aliases: Adamantine Armor, rarity: uncommon, base: plate, tags: adamantine, notes: Critical hits on the wearer are only hits.}
  - {name: Mithral Armour, aliases: Mithral Armor, rarity: uncommon, base: chain mail, without: [triggers, least-str],
     notes: "It spoils no Stealth and asks for no Strength, whatever its kind usually does."}
  - {name: Armour of Invulnerability, aliases: Armor of Invulnerability, rarity: legendary, attunement: yes, base: plate, charges: 1,
     regains: 1, triggers: {at: damaged, when: not (magical or damage.magical), gives: resistance},
     inflicts: {effect: invulnerable, minutes: 10},
     notes: "Half damage from all that has no magic in it. `use` it to take none, for 10 minutes."}
  - {name: Armour of Resistance, aliases: Armor of Resistance, rarity: rare, attunement: yes, notes: "Name one of its ten kinds, such as plate of fire resistance."}
  - {name: Armour of Acid Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: acid}}
  - {name: Armour of Cold Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: cold}}
  - {name: Armour of Fire Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: fire}}
  - {name: Armour of Force Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: force}}
  - {name: Armour of Lightning Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: lightning}}
  - {name: Armour of Necrotic Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: necrotic}}
  - {name: Armour of Poison Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: poison}}
  - {name: Armour of Psychic Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: psychic}}
  - {name: Armour of Radiant Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: radiant}}
  - {name: Armour of Thunder Resistance, rarity: rare, attunement: yes, base: chain mail, triggers: {at: damaged, gives: resistance, type: thunder}}
  - {name: Armour of Vulnerability, aliases: Armor of Vulnerability, rarity: rare, attunement: yes, base: plate,
     triggers: [{at: damaged, gives: resistance, type: slashing},
       {at: damaged, gives: vulnerability, type: [bludgeoning, piercing]}],
     notes: "Resists one of the three kinds of weapon damage, here slashing. Cursed: the other two do double, even out of the armour."}
  - {name: Demon Armour, aliases: Demon Armor, rarity: very rare, attunement: yes, base: plate, plus: 1,
     notes: "The wearer knows Abyssal, and has claws: +1 magic weapons, 1d8 slashing. Cursed: it will not come off, and attacks on demons and saves against them have disadvantage."}
  - {name: Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1,
     notes: "Name its colour, for its resistance. Advantage on saves against a dragon's breath or presence. Once a day it points to the nearest dragon of its kind in 30 miles."}
  - {name: Black Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: acid}, notes: Resists acid. Once a day it finds a black dragon in 30 miles.}
  - {name: Blue Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: lightning},
     notes: Resists lightning. Once a day it finds a blue dragon in 30 miles.}
  - {name: Brass Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: fire}, notes: Resists fire. Once a day it finds a brass dragon in 30 miles.}
  - {name: Bronze Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: lightning},
     notes: Resists lightning. Once a day it finds a bronze dragon in 30 miles.}
  - {name: Copper Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: acid}, notes: Resists acid. Once a day it finds a copper dragon in 30 miles.}
  - {name: Gold Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: fire}, notes: Resists fire. Once a day it finds a gold dragon in 30 miles.}
  - {name: Green Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: poison}, notes: Resists poison. Once a day it finds a green dragon in 30 miles.}
  - {name: Red Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: fire}, notes: Resists fire. Once a day it finds a red dragon in 30 miles.}
  - {name: Silver Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: cold}, notes: Resists cold. Once a day it finds a silver dragon in 30 miles.}
  - {name: White Dragon Scale Mail, rarity: very rare, attunement: yes, base: scale mail, plus: 1, like: dragon-scales,
     triggers: {at: damaged, gives: resistance, type: cold}, notes: Resists cold. Once a day it finds a white dragon in 30 miles.}
  - {name: Dwarven Plate, rarity: very rare, base: plate, plus: 2, notes: A reaction takes 10 feet off being shoved along the ground.}
  - {name: Elven Chain, rarity: rare, base: chain shirt, plus: 1, notes: "Anyone can wear it, trained or not."}
  - {name: Glamoured Studded Leather Armour, aliases: [Glamoured Studded Leather Armor, Glamoured Studded Leather], rarity: rare,
     base: studded leather, plus: 1, notes: With a bonus action it looks like any clothes or armour.}
  - {name: Plate Armour of Etherealness, aliases: Plate Armor of Etherealness, rarity: legendary, attunement: yes, base: plate,
     charges: 1, regains: 1, inflicts: {effect: ethereal, minutes: 10}, notes: Ten minutes of Etherealness a day.}
  - {name: Animated Shield, rarity: very rare, attunement: yes, base: shield, notes: "A bonus action sets it guarding by itself for a minute, so both hands are free."}
  - {name: Arrow-Catching Shield, rarity: rare, attunement: yes, base: shield, triggers: {at: attacked, when: ranged, adds: -2},
     notes: 2 more AC against ranged attacks. A reaction draws one that was meant for someone within 5 feet.}
  - {name: Shield of Missile Attraction, rarity: rare, attunement: yes, base: shield,
     triggers: {at: damaged, when: ranged and not spell, gives: resistance},
     notes: "Half damage from missiles. Cursed: any aimed at someone within 10 feet comes to the bearer, even with the shield put down."}
  - {name: Spellguard Shield, rarity: very rare, attunement: yes, base: shield, like: magic-resistance,
     triggers: {at: attacked, when: spell, gives: disadvantage},
     notes: "Advantage on saves against magic, and spell attacks on the bearer have disadvantage."}

  # Rings
  - {name: Ring of Protection, rarity: rare, attunement: yes, modifiers: {ac: 1}, triggers: {at: save, adds: 1}}
  - {name: Ring of Resistance, rarity: rare, attunement: yes, notes: "Name one of its ten kinds, such as a ring of fire resistance."}
  - {name: Ring of Acid Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: acid}}
  - {name: Ring of Cold Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: cold}}
  - {name: Ring of Fire Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: fire}}
  - {name: Ring of Force Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: force}}
  - {name: Ring of Lightning Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: lightning}}
  - {name: Ring of Necrotic Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: necrotic}}
  - {name: Ring of Poison Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: poison}}
  - {name: Ring of Psychic Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: psychic}}
  - {name: Ring of Radiant Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: radiant}}
  - {name: Ring of Thunder Resistance, rarity: rare, attunement: yes, triggers: {at: damaged, gives: resistance, type: thunder}}
  - {name: Ring of Animal Influence, rarity: rare, charges: 3, regains: 1d3, values: {dc: 13},
     casts: {animal friendship: 1, fear: 1, speak with animals: 1}, notes: Its Fear works only on beasts with Intelligence up to 3.}
  - {name: Ring of Djinni Summoning, rarity: legendary, attunement: yes, charges: 1, regains: 1,
     triggers: {at: used, do: 'summon {who} Djinni'},
     notes: "One obedient djinni, for an hour of concentration. Its death ends the magic."}
  - {name: Ring of Elemental Command, rarity: legendary, attunement: yes,
     notes: "Of air, earth, fire or water: give one of those. Against its own elementals the wearer attacks with advantage, and they with disadvantage."}
  - {name: Ring of Air Elemental Command, rarity: legendary, attunement: yes, charges: 5, regains: 1d4+1, values: {dc: 17},
     casts: {dominate monster: 2, chain lightning: 3, gust of wind: 2, wind wall: 1}, like: elemental-command,
     notes: "It dominates only air elementals. Auran, and safe falls. After helping to kill one: flight, resistance to lightning and its other spells."}
  - {name: Ring of Earth Elemental Command, rarity: legendary, attunement: yes, charges: 5, regains: 1d4+1, values: {dc: 17},
     casts: {dominate monster: 2, stone shape: 2, stoneskin: 3, wall of stone: 3}, like: elemental-command,
     notes: "It dominates only earth elementals. Terran, and rubble is no hindrance. After helping to kill one: wading through rock, resistance to acid and its other spells."}
  - {name: Ring of Fire Elemental Command, rarity: legendary, attunement: yes, charges: 5, regains: 1d4+1, values: {dc: 17},
     casts: {dominate monster: 2, burning hands: 1, fireball: 2, wall of fire: 3}, like: elemental-command,
     triggers: {at: damaged, gives: resistance, type: fire},
     notes: "It dominates only fire elementals. Ignan. After helping to kill one: immunity to fire and its other spells."}
  - {name: Ring of Water Elemental Command, rarity: legendary, attunement: yes, charges: 5, regains: 1d4+1, values: {dc: 17},
     casts: {dominate monster: 2, create or destroy water: 1, control water: 3, ice storm: 2, wall of ice: 3}, like: elemental-command,
     notes: "It dominates only water elementals. Aquan, and walking on water. After helping to kill one: swimming, gills and its other spells."}
  - {name: Ring of Evasion, rarity: rare, attunement: yes, charges: 3, regains: 1d3, values: {left: 3},
     triggers: {at: failed, when: with.dex and left, ask: yes, spends: reaction, gives: success, do: 'use {who} {this} left={left - 1}'},
     notes: A reaction and a charge turn a failed Dex save.}
  - {name: Ring of Feather Falling, rarity: rare, attunement: yes, notes: Every fall is a harmless drift of 60 feet a round.}
  - {name: Ring of Free Action, rarity: rare, attunement: yes,
     triggers: {at: affected, when: magical and (against.paralysed or against.restrained), gives: immunity},
     notes: "No magic slows or holds them, and rough ground does not either."}
  - {name: Ring of Invisibility, rarity: legendary, attunement: yes, inflicts: {effect: invisible, also: veiled}, notes: "An action to vanish, as often as they like. An attack or a spell shows them."}
  - {name: Ring of Jumping, rarity: uncommon, attunement: yes, casts: {jump: 0}, notes: "On the wearer alone, as a bonus action."}
  - {name: Ring of Mind Shielding, rarity: uncommon, attunement: yes,
     notes: "Magic learns nothing of the wearer's thoughts, honesty, alignment or kind, and telepaths need leave. It can hide itself. It may keep the soul of a wearer who dies, and that soul can talk to the next."}
  - {name: Ring of Regeneration, rarity: very rare, attunement: yes, triggers: {at: time, every: 10, when: hp > 0 and hp < max_hp, heal: 1d6}, notes: "1d6 back every 10 minutes, unless at 0. A lost limb takes 1d6+1 days."}
  - {name: Ring of Shooting Stars, rarity: very rare, attunement: outdoors at night, charges: 6, regains: 1d6,
     casts: {faerie fire: 1, dancing lights: 0, light: 0},
     powers: [{name: Shooting Star, area: yes, damage: 5d4, tags: [fire, magical], save: {abilities: dex, target: 15, half: yes}}, {name: Ball Lightning, damage: 4d12, tags: [lightning, magical], save: {abilities: dex, target: 15}, values: {charges: 2}}],
     notes: "Up to three stars an action, each a 15-foot cube within 60 feet. The ball drifts 30 feet a turn for a minute of concentration; it may be two of 5d4, three of 2d6 or four of 2d4. The cantrips need gloom."}
  - {name: Ring of Spell Storing, rarity: rare, attunement: yes,
     notes: "Holds 5 levels of spells, which anyone may cast into it. The wearer lets one out with the first caster's slot, DC and bonus. Found with 1d6-1 levels."}
  - {name: Ring of Spell Turning, rarity: legendary, attunement: yes,
     triggers: {at: save, when: spell, if: it is aimed at them alone, gives: advantage},
     notes: "On a natural 20 for that save, a spell of up to level 7 strikes its own caster instead."}
  - {name: Ring of Swimming, rarity: uncommon, notes: Swims at 40 feet.}
  - {name: Ring of Telekinesis, rarity: very rare, attunement: yes, casts: {telekinesis: 0}, notes: Only on things that nobody has hold of.}
  - {name: Ring of the Ram, rarity: rare, attunement: yes, charges: 3, regains: 1d3,
     powers: [{name: Butt, bonus: 7, range: 60, damage: 2d10, tags: [force, magical], values: {charges: 1}}, {name: Ram, bonus: 7, range: 60, damage: 4d10, tags: [force, magical], values: {charges: 2}}, {name: Batter, bonus: 7, range: 60, damage: 6d10, tags: [force, magical], values: {charges: 3}}],
     notes: "Each charge also drives the target back 5 feet, or gives +5 to break an object."}
  - {name: Ring of Three Wishes, rarity: legendary, charges: 3, casts: {wish: 1}}
  - {name: Ring of Warmth, rarity: uncommon, attunement: yes, triggers: {at: damaged, gives: resistance, type: cold}, notes: Comfortable down to -45 °C.}
  - {name: Ring of Water Walking, rarity: uncommon, notes: Any liquid bears their weight.}
  - {name: Ring of X-ray Vision, rarity: rare, attunement: yes,
     notes: "For a minute they see 30 feet, through a yard of wood or earth, a foot of stone or an inch of metal, but no lead. Each further use before a long rest: a DC 15 Con save, or exhaustion."}

  # Rods, staffs and wands. With no `dc`, a spell has its user's.
  - {name: Immovable Rod, rarity: uncommon, notes: "Its button locks it in mid-air, under as much as 8,000 lb. A DC 30 Strength check shifts it 10 feet."}
  - {name: Rod of Absorption, rarity: very rare, attunement: yes,
     triggers: {at: cast, of: foe, if: it is aimed at them alone, ask: yes, spends: reaction, gives: failure},
     notes: "A reaction swallows a spell that has no area, up to 50 levels in its life. Stored levels, 1d10 when found, serve as slots of up to level 5 that the bearer could have."}
  - {name: Rod of Alertness, rarity: very rare, attunement: yes,
     triggers: [{at: check, when: with.perception, gives: advantage},
       {at: initiative, gives: advantage}],
     casts: {detect evil and good: 0, detect magic: 0, detect poison and disease: 0, see invisibility: 0},
     notes: "Planted once a day, it lights 60 feet for 10 minutes: friends there have +1 to AC and saves, and know where unseen foes are."}
  - {name: Rod of Lordly Might, rarity: legendary, attunement: yes, base: mace, plus: 3,
     powers: [{name: Terrify, area: yes, tags: magical, save: {abilities: wis, target: 17}, inflicts: {effect: frightened, rounds: 10, repeat: end}}, {name: Paralyse, tags: magical, save: {abilities: str, target: 17}, inflicts: {effect: paralysed, rounds: 10, repeat: end}}, {name: Drain Life, damage: 4d6, tags: [necrotic, magical], save: {abilities: con, target: 17}}],
     notes: "Each power once a day: Terrify for 30 feet, the others after a hit. Half of a drain heals the bearer. A bonus action makes it a flame tongue, a +3 battleaxe or spear, a 50-foot ladder, a +10 ram, or a compass and depth gauge."}
  - {name: Rod of Rulership, rarity: rare, attunement: yes, charges: 1, regains: 1,
     powers: [{name: Rod of Rulership, area: yes, tags: magical, save: {abilities: wis, target: 15}, inflicts: {effect: charmed, minutes: 8h}}],
     notes: "Any in sight within 120 feet take the bearer for their chief, until hurt by the party or ordered against their nature."}
  - {name: Rod of Security, rarity: very rare, notes: "Takes up to 200 willing people to a haven with food and drink, for 200 days shared among them. Nobody ages, and each hour heals a hit die. Ten days to recover."}
  - {name: Staff of Charming, rarity: rare, attunement: "by a bard, cleric, druid, sorcerer, warlock or wizard", base: quarterstaff,
     charges: 10, regains: 1d8+2, casts: {charm person: 1, command: 1, comprehend languages: 1},
     notes: "Against an enchantment aimed at the bearer alone: one failed save a day succeeds, and after any success a reaction and a charge send it back. Emptied, a 1 on a d20 ruins it."}
  - {name: Staff of Fire, rarity: very rare, attunement: "by a druid, sorcerer, warlock or wizard", base: quarterstaff, charges: 10,
     regains: 1d6+4, casts: {burning hands: 1, fireball: 3, wall of fire: 4}, triggers: {at: damaged, gives: resistance, type: fire},
     notes: "Emptied, a 1 on a d20 ruins it."}
  - {name: Staff of Frost, rarity: very rare, attunement: "by a druid, sorcerer, warlock or wizard", base: quarterstaff, charges: 10,
     regains: 1d6+4, casts: {cone of cold: 5, fog cloud: 1, ice storm: 4, wall of ice: 4},
     triggers: {at: damaged, gives: resistance, type: cold}, notes: "Emptied, a 1 on a d20 ruins it."}
  - {name: Staff of Healing, rarity: rare, attunement: "by a bard, cleric or druid", charges: 10, regains: 1d6+4, tags: upcasts,
     casts: {cure wounds: 1, lesser restoration: 2, mass cure wounds: 5},
     notes: "Only Cure Wounds may be cast higher, up to level 4. Emptied, a 1 on a d20 ruins it."}
  - {name: Staff of Power, rarity: very rare, attunement: "by a sorcerer, warlock or wizard", base: quarterstaff, plus: 2, charges: 20,
     regains: 2d8+4, values: {left: 20}, modifiers: {ac: 2},
     casts: {cone of cold: 5, fireball: 5, globe of invulnerability: 6, hold monster: 5, levitate: 2, lightning bolt: 5, magic missile: 1, ray of enfeeblement: 1, wall of force: 5},
     cast-at: {fireball: 5, lightning bolt: 5},
     triggers: [{at: save, adds: 2},
       {at: damage, when: melee and left, if: they spend a charge, adds: 1d6, type: force, do: 'use {who} {this} left={left - 1}'}],
     notes: "Add +2 to spell attacks. Emptied, roll a d20: on 1 only the +2 weapon remains, and on 20 it gains 1d8+2. Snapped, it bursts: DC 17 Dex for half of 8, 6 or 4 force a charge, at 10, 20 or 30 feet. The bearer takes 16 a charge, or half the time is flung to another plane."}
  - {name: Staff of Striking, rarity: very rare, attunement: yes, base: quarterstaff, plus: 3, charges: 10, regains: 1d6+4,
     values: {left: 10},
     triggers: {at: damage, when: melee and left, if: they spend a charge, adds: 1d6, type: force, do: 'use {who} {this} left={left - 1}'},
     notes: "A hit may take up to 3 charges, for 1d6 force each. Emptied, a 1 on a d20 ruins it."}
  - {name: Staff of Swarming Insects, rarity: very rare, attunement: "by a bard, cleric, druid, sorcerer, warlock or wizard", charges: 10,
     regains: 1d6+4, casts: {giant insect: 4, insect plague: 5},
     powers: [{name: Insect Cloud, judge: yes, notes: "For 10 minutes, or until a breeze, only the bearer can see within 30 feet of the staff."}],
     notes: "Emptied, a 1 on a d20 ruins it."}
  - {name: Staff of the Magi, rarity: legendary, attunement: "by a sorcerer, warlock or wizard", base: quarterstaff, plus: 2, charges: 50,
     regains: 4d6+2,
     casts: {conjure elemental: 7, dispel magic: 3, fireball: 7, flaming sphere: 2, ice storm: 4, invisibility: 2, knock: 2, lightning bolt: 7, passwall: 5, plane shift: 7, telekinesis: 5, wall of fire: 4, web: 2, arcane lock: 0, detect magic: 0, enlarge/reduce: 0, light: 0, mage hand: 0, protection from evil and good: 0},
     cast-at: {fireball: 7, lightning bolt: 7}, like: spell-warded,
     notes: "Add +2 to spell attacks. A reaction swallows a spell aimed at the bearer alone, for its level in charges; past 50 it breaks. Snapped, it bursts: DC 17 Dex for half of 8, 6 or 4 force a charge, at 10, 20 or 30 feet. The bearer takes 16 a charge, or half the time is flung to another plane."}
  - {name: Staff of the Python, rarity: very rare, attunement: "by a cleric, druid or warlock",
     triggers: {at: used, do: 'summon {who} "Giant Constrictor Snake"'},
     notes: "The snake obeys thoughts within 60 feet. A bonus action makes it a staff again, and heals it. If it dies, the staff is lost."}
  - {name: Staff of the Woodlands, rarity: rare, attunement: by a druid, base: quarterstaff, plus: 2, charges: 10, regains: 1d6+4,
     casts: {animal friendship: 1, awaken: 5, barkskin: 2, locate animals or plants: 2, speak with animals: 1, speak with plants: 3, wall of thorns: 6, pass without trace: 0},
     notes: "Add +2 to spell attacks. Planted, a charge makes it a 60-foot tree until it is called back. Emptied, a 1 on a d20 ruins it."}
  - {name: Staff of Thunder and Lightning, rarity: very rare, attunement: yes, base: quarterstaff, plus: 2,
     powers: [{name: Lightning Strike, area: yes, damage: 9d6, tags: [lightning, magical], save: {abilities: dex, target: 17, half: yes}}, {name: Thunderclap, area: yes, damage: 2d6, tags: [thunder, magical], save: {abilities: con, target: 17, half: yes}, inflicts: {effect: deafened, rounds: 10}}, {name: Spark, sure: yes, damage: 2d6, tags: [lightning, magical]}, {name: Stun, tags: magical, save: {abilities: con, target: 17}, inflicts: {effect: stunned, until: source-end}}],
     notes: "Each power once a day: the strike in a 120-foot line, the clap for 60 feet around, Spark and Stun after a hit. Once more a day, strike and clap together."}
  - {name: Staff of Withering, rarity: rare, attunement: "by a cleric, druid or warlock", base: quarterstaff, charges: 3, regains: 1d3,
     values: {left: 3},
     triggers: [{at: damage, when: melee and left, if: they spend a charge, adds: 2d10, type: necrotic, do: 'use {who} {this} left={left - 1}'},
       {at: hit, if: they spend a charge, to: target, check: con, vs: 15, failure: {inflicts: {effect: wizened, minutes: 60}}}],
     notes: "A hit may take a charge, for 2d10 necrotic and an hour of weakness."}
  - {name: Wand of Binding, rarity: rare, attunement: by a spellcaster, charges: 7, regains: 1d6+1, values: {dc: 17},
     casts: {hold monster: 5, hold person: 2},
     notes: "A charge gives advantage on escaping a grapple or, as a reaction, on a save not to be held. Emptied, a 1 on a d20 ruins it."}
  - {name: Wand of Enemy Detection, rarity: rare, attunement: yes, charges: 7, regains: 1d6+1, notes: "For a minute it points to the nearest foe within 60 feet, however hidden. Emptied, a 1 on a d20 ruins it."}
  - {name: Wand of Fear, rarity: rare, attunement: yes, charges: 7, regains: 1d6+1, values: {dc: 15}, casts: {command: 1},
     powers: [{name: Cone of Fear, area: yes, tags: magical, save: {abilities: wis, target: 15}, inflicts: {effect: frightened, rounds: 10, repeat: end}, values: {charges: 2}}],
     notes: "The command is to flee or to grovel. The cone is 60 feet, and the frightened only run or dodge. Emptied, a 1 on a d20 ruins it."}
  - {name: Wand of Fireballs, rarity: rare, attunement: by a spellcaster, charges: 7, regains: 1d6+1, tags: upcasts, values: {dc: 15}, casts: {fireball: 1}, notes: "Emptied, a 1 on a d20 ruins it."}
  - {name: Wand of Lightning Bolts, rarity: rare, attunement: by a spellcaster, charges: 7, regains: 1d6+1, tags: upcasts, values: {dc: 15}, casts: {lightning bolt: 1}, notes: "Emptied, a 1 on a d20 ruins it."}
  - {name: Wand of Magic Detection, rarity: uncommon, charges: 3, regains: 1d3, casts: {detect magic: 1}}
  - {name: Wand of Magic Missiles, rarity: uncommon, charges: 7, regains: 1d6+1, tags: upcasts, casts: {magic missile: 1}, notes: "Emptied, a 1 on a d20 ruins it."}
  - {name: Wand of Paralysis, rarity: rare, attunement: by a spellcaster, charges: 7, regains: 1d6+1,
     powers: [{name: Wand of Paralysis, range: 60, tags: magical, save: {abilities: con, target: 15}, inflicts: {effect: paralysed, rounds: 10, repeat: end}}],
     notes: "Emptied, a 1 on a d20 ruins it."}
  - {name: Wand of Polymorph, rarity: very rare, attunement: by a spellcaster, charges: 7, regains: 1d6+1, values: {dc: 15}, casts: {polymorph: 1}, notes: "Emptied, a 1 on a d20 ruins it."}
  - {name: Wand of Secrets, rarity: uncommon, charges: 3, regains: 1d3, notes: It twitches towards the closest trap or hidden door in 30 feet.}
  - {name: Wand of the War Mage +1, aliases: [Wand of the War Mage, "Wand of the War Mage, +1, +2, or +3"], rarity: uncommon,
     attunement: by a spellcaster,
     triggers: [{at: attack, when: spell, adds: 1},
       {at: attack, when: spell and target.cover, name: past cover, adds: 2}]}
  - {name: Wand of the War Mage +2, rarity: rare, attunement: by a spellcaster, triggers: [{at: attack, when: spell, adds: 2}, {at: attack, when: spell and target.cover, name: past cover, adds: 2}]}
  - {name: Wand of the War Mage +3, rarity: very rare, attunement: by a spellcaster, triggers: [{at: attack, when: spell, adds: 3}, {at: attack, when: spell and target.cover, name: past cover, adds: 2}]}
  - {name: Wand of Web, rarity: uncommon, attunement: by a spellcaster, charges: 7, regains: 1d6+1, values: {dc: 15}, casts: {web: 1}, notes: "Emptied, a 1 on a d20 ruins it."}
  - {name: Wand of Wonder, rarity: rare, attunement: by a spellcaster, charges: 7, regains: 1d6+1,
     notes: "120 feet, DC 15. Roll d100, up to: 5 Slow; 10 Faerie Fire; 15 the user is stunned a round; 20 Gust of Wind; 25 Detect Thoughts; 30 Stinking Cloud; 33 a downpour; 36 a rat, rhinoceros or elephant; 46 Lightning Bolt; 49 blinding butterflies; 53 the target grows; 58 Darkness; 62 tall grass; 65 some object vanishes; 69 the user shrinks; 79 Fireball; 84 the user is invisible; 87 the target sprouts leaves; 90 a jet of 1d4×10 gems, 1 damage and 1 gp each; 95 all in 30 feet save (Con) or are blind; 97 the target turns blue; 100 two failed Con saves, or one by 5, petrify it. Emptied, a 1 on a d20 ruins it."}

  # Worn
  - {name: Amulet of Health, rarity: rare, attunement: yes, at-least: {con: 19}, notes: "Hit points follow, for anyone with a class."}
  - {name: Amulet of Proof against Detection and Location, rarity: uncommon, attunement: yes, notes: No divination or scrying finds the wearer.}
  - {name: Amulet of the Planes, rarity: very rare, attunement: yes,
     notes: "A DC 15 Int check gives Plane Shift, to a place they know. Failure flings all within 15 feet anywhere on that plane (1-60 on d100), or to any plane."}
  - {name: Belt of Dwarvenkind, rarity: rare, attunement: yes, modifiers: {con: 2}, at-most: {con: 20},
     triggers: [{at: damaged, gives: resistance, type: poison},
       {at: save, when: against.poison or against.poisoned, gives: advantage},
       {at: check, when: with.persuasion, if: they are talking to dwarves, gives: advantage}],
     notes: "The wearer knows Dwarvish, and tends to a beard. Change their hit points to match."}
  - {name: Belt of Hill Giant Strength, aliases: Belt of Giant Strength, rarity: rare, attunement: yes, at-least: {str: 21}}
  - {name: Belt of Stone Giant Strength, rarity: very rare, attunement: yes, at-least: {str: 23}}
  - {name: Belt of Frost Giant Strength, rarity: very rare, attunement: yes, at-least: {str: 23}}
  - {name: Belt of Fire Giant Strength, rarity: very rare, attunement: yes, at-least: {str: 25}}
  - {name: Belt of Cloud Giant Strength, rarity: legendary, attunement: yes, at-least: {str: 27}}
  - {name: Belt of Storm Giant Strength, rarity: legendary, attunement: yes, at-least: {str: 29}}
  - {name: Boots of Elvenkind, rarity: uncommon, triggers: {at: check, when: with.stealth, if: it turns on being quiet, gives: advantage}, notes: Silent on any floor.}
  - {name: Boots of Levitation, rarity: rare, attunement: yes, casts: {levitate: 0}, notes: On the wearer alone.}
  - {name: Boots of Speed, rarity: rare, attunement: yes, notes: "A bonus action turns them on or off: double speed, and opportunity attacks on the wearer have disadvantage. Ten minutes in all between long rests."}
  - {name: Boots of Striding and Springing, rarity: uncommon, attunement: yes, notes: "A speed of at least 30 feet under any load, and triple jumps."}
  - {name: Boots of the Winterlands, rarity: uncommon, attunement: yes, triggers: {at: damaged, gives: resistance, type: cold}, notes: "Ice and snow do not slow them. Warm down to -45 °C, or -75 °C in furs."}
  - {name: Bracers of Archery, rarity: uncommon, attunement: yes,
     triggers: {at: damage, when: ranged and weapon.two_handed and not weapon.loading, adds: 2},
     notes: "Skill with longbows and shortbows, and 2 more damage with them."}
  - {name: Bracers of Defence, aliases: Bracers of Defense, rarity: rare, attunement: yes, modifiers: {ac: 2}, tags: [no-armour, no-shield], notes: They do nothing with armour or a shield.}
  - {name: Brooch of Shielding, rarity: uncommon, attunement: yes, triggers: [{at: damaged, gives: resistance, type: force}, {at: damaged, when: weapon.magic_missile, gives: immunity}]}
  - {name: Cape of the Mountebank, rarity: rare, charges: 1, regains: 1, casts: {dimension door: 1}, notes: A puff of smoke hangs at each end for a round.}
  - {name: Circlet of Blasting, rarity: uncommon, charges: 1, regains: 1, values: {bonus: 5}, casts: {scorching ray: 1}}
  - {name: Cloak of Arachnida, rarity: very rare, attunement: yes, charges: 1, regains: 1, values: {dc: 13}, casts: {web: 1},
     triggers: {at: damaged, gives: resistance, type: poison},
     notes: "Walks on walls and ceilings, hands free. Webs only slow them. Its own Web is double size."}
  - {name: Cloak of Displacement, rarity: rare, attunement: yes,
     triggers: [{at: attacked, when: not (plain_to_see or helpless or restrained or grappled), gives: disadvantage},
       {at: hurt, inflicts: {effect: plain to see, until: target-start}}],
     notes: Attacks on the wearer have disadvantage while they can move. Harm stops that until their turn.}
  - {name: Cloak of Elvenkind, rarity: uncommon, attunement: yes, triggers: {at: check, when: with.stealth, gives: advantage}, notes: With the hood up. Looking for them has disadvantage too.}
  - {name: Cloak of Protection, rarity: uncommon, attunement: yes, modifiers: {ac: 1}, triggers: {at: save, adds: 1}}
  - {name: Cloak of the Bat, rarity: rare, attunement: yes, triggers: {at: check, when: with.stealth, gives: advantage},
     notes: "In gloom: flight at 40 feet, using both hands, and once a day the shape of a bat, with their own mind."}
  - {name: Cloak of the Manta Ray, rarity: uncommon, notes: "Hood up, they have gills and swim at 60 feet."}
  - {name: Eyes of Charming, rarity: uncommon, attunement: yes, charges: 3, regains: 3, values: {dc: 13}, casts: {charm person: 1}, notes: The two must see each other.}
  - {name: Eyes of Minute Seeing, rarity: uncommon, triggers: {at: check, when: with.investigation, if: they peer from a foot away, gives: advantage}}
  - {name: Eyes of the Eagle, rarity: uncommon, attunement: yes,
     triggers: {at: check, when: with.perception, if: it goes by sight, gives: advantage},
     notes: "In clear air, a thing of 2 feet is plain at almost any distance."}
  - {name: Gauntlets of Ogre Power, rarity: uncommon, attunement: yes, at-least: {str: 19}}
  - {name: Gloves of Missile Snaring, rarity: uncommon, attunement: yes,
     triggers: {at: hurt, when: ranged and not spell, ask: yes, spends: reaction, takes: 'max(0, damage - 1d10 - dex_mod)'},
     notes: "It needs a free hand, which holds the missile if no damage is left."}
  - {name: Gloves of Swimming and Climbing, rarity: uncommon, attunement: yes, triggers: {at: check, when: with.athletics, if: they climb or swim, adds: 5}, notes: Both go at full speed.}
  - {name: Goggles of Night, rarity: uncommon, notes: "60 feet of darkvision, on top of any that they have."}
  - {name: Hat of Disguise, rarity: uncommon, attunement: yes, casts: {disguise self: 0}, notes: It lasts while the hat stays on.}
  - {name: Headband of Intellect, rarity: uncommon, attunement: yes, at-least: {int: 19}}
  - {name: Helm of Brilliance, rarity: very rare, attunement: yes, values: {dc: 18},
     casts: {daylight: 0, fireball: 0, prismatic spray: 0, wall of fire: 0}, triggers: {at: damaged, gives: resistance, type: fire},
     notes: "Each spell burns a gem, in that order: 4d10 opals, 3d10 fire opals, 1d10 diamonds, 2d10 rubies. While they last, diamonds do 1d6 radiant a turn to undead in 30 feet, rubies give the resistance, and fire opals light a weapon for 1d6 fire. After a failed save against a fire spell, a 1 on a d20 destroys it: all in 60 feet make a DC 17 Dex save or take 1 radiant a gem."}
  - {name: Helm of Comprehending Languages, rarity: uncommon, casts: {comprehend languages: 0}}
  - {name: Helm of Telepathy, rarity: uncommon, attunement: yes, charges: 1, regains: 1, values: {dc: 13},
     casts: {detect thoughts: 0, suggestion: 1},
     notes: "Whoever is being read can be talked to, as a bonus action, and only they take the Suggestion."}
  - {name: Helm of Teleportation, rarity: rare, attunement: yes, charges: 3, regains: 1d3, casts: {teleport: 1}}
  - {name: Ioun Stone, rarity: varies, attunement: yes, notes: "Comes in many kinds. It circles its owner's head: AC 24 or DC 24 Acrobatics to snatch, 10 hit points, half damage."}
  - {name: Ioun Stone of Agility, rarity: very rare, attunement: yes, modifiers: {dex: 2}, at-most: {dex: 20}}
  - {name: Ioun Stone of Fortitude, rarity: very rare, attunement: yes, modifiers: {con: 2}, at-most: {con: 20}}
  - {name: Ioun Stone of Insight, rarity: very rare, attunement: yes, modifiers: {wis: 2}, at-most: {wis: 20}}
  - {name: Ioun Stone of Intellect, rarity: very rare, attunement: yes, modifiers: {int: 2}, at-most: {int: 20}}
  - {name: Ioun Stone of Leadership, rarity: very rare, attunement: yes, modifiers: {cha: 2}, at-most: {cha: 20}}
  - {name: Ioun Stone of Strength, rarity: very rare, attunement: yes, modifiers: {str: 2}, at-most: {str: 20}}
  - {name: Ioun Stone of Absorption, rarity: very rare, attunement: yes,
     triggers: {at: cast, of: foe, when: spell_level <= 4, if: it is aimed at them alone, ask: yes, spends: reaction, gives: failure},
     notes: It is spent after 20 levels of spells.}
  - {name: Ioun Stone of Greater Absorption, rarity: legendary, attunement: yes,
     triggers: {at: cast, of: foe, when: spell_level <= 8, if: it is aimed at them alone, ask: yes, spends: reaction, gives: failure},
     notes: It is spent after 50 levels of spells.}
  - {name: Ioun Stone of Awareness, rarity: rare, attunement: yes, triggers: {at: affected, when: against.surprised, gives: immunity}, notes: Never surprised.}
  - {name: Ioun Stone of Mastery, rarity: legendary, attunement: yes, modifiers: {proficiency: 1}, notes: Add 1 to trained saves and skills yourself.}
  - {name: Ioun Stone of Protection, rarity: rare, attunement: yes, modifiers: {ac: 1}}
  - {name: Ioun Stone of Regeneration, rarity: legendary, attunement: yes, triggers: {at: time, every: 60, when: hp > 0 and hp < max_hp, heal: 15}}
  - {name: Ioun Stone of Reserve, rarity: rare, attunement: yes, notes: "Holds 3 levels of spells, which anyone may cast into it. They come out with the first caster's numbers."}
  - {name: Ioun Stone of Sustenance, rarity: rare, attunement: yes, notes: No hunger and no thirst.}
  - {name: Mantle of Spell Resistance, rarity: rare, attunement: yes, like: spell-warded}
  - {name: Medallion of Thoughts, rarity: uncommon, attunement: yes, charges: 3, regains: 1d3, values: {dc: 13}, casts: {detect thoughts: 1}}
  - {name: Necklace of Adaptation, rarity: uncommon, attunement: yes,
     triggers: {at: save, when: against.poison or against.poisoned, if: it is a gas, gives: advantage},
     notes: "Good air anywhere, and advantage against any fumes."}
  - {name: Necklace of Fireballs, rarity: rare, charges: 9, tags: upcasts, values: {dc: 15, left: 6}, casts: {fireball: 1}, notes: "Each charge is a bead, thrown up to 60 feet. It is found with 1d6+3."}
  - {name: Necklace of Prayer Beads, rarity: rare, attunement: "by a cleric, druid or paladin",
     casts: {bless: 0, cure wounds: 0, lesser restoration: 0, greater restoration: 0, branding smite: 0, planar ally: 0, wind walk: 0},
     cast-at: {cure wounds: 2},
     notes: "It has 1d4+2 beads, each good for one spell a day as a bonus action. Roll d20 for each, up to: 6 Bless; 12 Cure Wounds or Lesser Restoration; 16 Greater; 18 the smite; 19 the ally; 20 Wind Walk."}
  - {name: Periapt of Health, rarity: uncommon, notes: "No disease takes hold, and one that has lies quiet."}
  - {name: Periapt of Proof against Poison, rarity: rare, triggers: [{at: damaged, gives: immunity, type: poison}, {at: affected, when: against.poisoned, gives: immunity}]}
  - {name: Periapt of Wound Closure, rarity: uncommon, attunement: yes, triggers: {at: turn-start, when: dying, do: 'stabilise {who}'},
     notes: The dying wearer is stable as their turn starts. Double what their hit dice heal.}
  - {name: Robe of Eyes, rarity: rare, attunement: yes,
     triggers: {at: check, when: with.perception, if: it goes by sight, gives: advantage},
     notes: "Sees all round for 120 feet, the dark, the invisible and the ethereal too, and can never look away. Light on it (Con DC 11), or Daylight beside it (DC 15), blinds for a minute, with a save after each turn."}
  - {name: Robe of Scintillating Colours, aliases: Robe of Scintillating Colors, rarity: very rare, attunement: yes, charges: 3,
     regains: 1d3,
     powers: [{name: Dazzle, area: yes, tags: magical, save: {abilities: wis, target: 15}, inflicts: {effect: stunned, until: source-end}, triggers: {at: used, when: not dazzling, inflicts: {effect: dazzling, until: target-end}}}],
     notes: For all who see it within 30 feet.}
  - {name: Robe of Stars, rarity: very rare, attunement: yes, charges: 6, regains: 1d6, casts: {magic missile: 1},
     cast-at: {magic missile: 5}, triggers: {at: save, adds: 1}, notes: "An action takes the wearer to the Astral Plane, or back."}
  - {name: Robe of the Archmagi, rarity: legendary, attunement: "by a sorcerer, warlock or wizard", modifiers: {ac: 5, spell-dc: 2},
     tags: no-armour, like: magic-resistance, triggers: {at: attack, when: spell, adds: 2},
     notes: "AC 15 plus Dexterity with no armour, so Mage Armour adds nothing. White suits the good, grey the neutral and black the evil."}
  - {name: Robe of Useful Items, rarity: uncommon,
     notes: "An action makes a patch real. Two each of dagger, lantern, mirror, pole, rope and sack, and 4d4 from: 100 gp, a 500 gp coffer, ten 100 gp gems, an iron door, a window, a ladder, a 10-foot pit, a rowing boat, a ram, a horse, two mastiffs, four healing potions, a scroll up to level 3."}
  - {name: Scarab of Protection, rarity: legendary, attunement: yes, charges: 12, values: {left: 12}, like: spell-warded,
     triggers: {at: failed, when: left and (spell or target.undead), if: it is necromancy or comes from the undead, ask: yes, spends: reaction, gives: success, do: 'use {who} {this} left={left - 1}'},
     notes: It is dust after its last charge.}
  - {name: Slippers of Spider Climbing, rarity: uncommon, attunement: yes, notes: "Walks on walls and ceilings, hands free, unless they are icy or greased."}
  - {name: Winged Boots, rarity: uncommon, attunement: yes, notes: "Flight at walking pace, for 4 hours in all. Twelve idle hours restore 2. When they run out, the wearer sinks gently."}
  - {name: Wings of Flying, rarity: rare, attunement: yes, notes: "An hour of flight at 60 feet, then 1d12 hours before the next."}

  # Carried
  - {name: Apparatus of the Crab, rarity: legendary,
     notes: "An iron barrel (DC 20 Investigation to open) that is a walking submarine for two. AC 20, 200 hit points, 30 feet on land or in water, 10 hours of air for one, safe to 900 feet deep. An action works two of ten levers. Two claws: +8, for 2d6 or a DC 15 grapple."}
  - {name: Bag of Beans, rarity: rare,
     notes: "3d4 beans. Tipped out: 5d4 fire for 10 feet, DC 15 Dex for half. One planted and watered grows in a minute; roll d100, up to: 1 chancy toadstools; 10 a geyser; 20 a treant, evil half the time; 30 a statue that slanders them; 40 a blue campfire; 50 1d6+6 shriekers; 60 toads that a touch makes monsters; 70 a bulette; 80 a tree with 1d8 potions and one poison among its fruit; 90 eggs (DC 20 Con: +1 to the lowest score, or 10d6 force); 99 a mummy lord's pyramid; 100 a beanstalk."}
  - {name: Bag of Devouring, rarity: very rare,
     notes: "A mouth that passes for a bag of holding. Half of those who reach in are dragged inside, and are gone for good if their turn starts there. DC 15 Strength to climb out, DC 20 to haul someone out. Each day it loses what it holds."}
  - {name: Bag of Holding, rarity: uncommon,
     notes: "Takes 500 lb or 64 cubic feet, and weighs 15 lb. An action to get something out; 10 minutes of air. Torn or overfilled, all is lost to the Astral Plane. Inside another such space, both are, with all within 10 feet."}
  - {name: Bag of Tricks, rarity: uncommon, notes: "Grey, rust or tan: give one of those. Three times a day, an action throws out a friendly beast that lasts until dawn. A bonus action gives it orders."}
  - {name: Grey Bag of Tricks, aliases: Gray Bag of Tricks, rarity: uncommon, charges: 3, regains: 3,
     notes: "A friend until dawn. Roll a d8 and `summon` it: weasel (1); giant rat (2); badger (3); boar (4); panther (5); giant badger (6); dire wolf (7); giant elk (8)."}
  - {name: Rust Bag of Tricks, rarity: uncommon, charges: 3, regains: 3,
     notes: "A friend until dawn. Roll a d8 and `summon` it: rat (1); owl (2); mastiff (3); goat (4); giant goat (5); giant boar (6); lion (7); brown bear (8)."}
  - {name: Tan Bag of Tricks, rarity: uncommon, charges: 3, regains: 3,
     notes: "A friend until dawn. Roll a d8 and `summon` it: jackal (1); ape (2); baboon (3); axe beak (4); black bear (5); giant weasel (6); giant hyena (7); tiger (8)."}
  - {name: Bead of Force, rarity: rare, uses: 1,
     powers: [{name: Bead of Force, area: yes, damage: 5d4, tags: [force, magical], save: {abilities: dex, target: 15}, inflicts: {effect: enclosed, rounds: 10}}],
     notes: "Thrown 60 feet, for a 10-foot radius. Those only partly inside are pushed clear. The ball weighs a pound, and can be rolled from within."}
  - {name: Bowl of Commanding Water Elementals, rarity: rare, charges: 1, regains: 1, triggers: {at: used, do: 'summon {who} "Water Elemental"'}, notes: "Fill it first. It stays an hour, while they concentrate."}
  - {name: Brazier of Commanding Fire Elementals, rarity: rare, charges: 1, regains: 1, triggers: {at: used, do: 'summon {who} "Fire Elemental"'}, notes: "Light it first. It stays an hour, while they concentrate."}
  - {name: Censer of Controlling Air Elementals, rarity: rare, charges: 1, regains: 1, triggers: {at: used, do: 'summon {who} "Air Elemental"'}, notes: "Burn incense in it. It stays an hour, while they concentrate."}
  - {name: Stone of Controlling Earth Elementals, rarity: rare, charges: 1, regains: 1,
     triggers: {at: used, do: 'summon {who} "Earth Elemental"'}, notes: "Set it on the ground. It stays an hour, while they concentrate."}
  - {name: Elemental Gem, rarity: uncommon, notes: "Of air, earth, fire or water: give one of those."}
  - {name: Air Elemental Gem, rarity: uncommon, uses: 1, triggers: {at: used, do: 'summon {who} "Air Elemental"'}, notes: "It stays an hour, while they concentrate."}
  - {name: Earth Elemental Gem, rarity: uncommon, uses: 1, triggers: {at: used, do: 'summon {who} "Earth Elemental"'}, notes: "It stays an hour, while they concentrate."}
  - {name: Fire Elemental Gem, rarity: uncommon, uses: 1, triggers: {at: used, do: 'summon {who} "Fire Elemental"'}, notes: "It stays an hour, while they concentrate."}
  - {name: Water Elemental Gem, rarity: uncommon, uses: 1, triggers: {at: used, do: 'summon {who} "Water Elemental"'}, notes: "It stays an hour, while they concentrate."}
  - {name: Broom of Flying, rarity: uncommon, notes: "Flies at 50 feet with 200 lb, or at 30 with 400. It can be sent or called over a mile."}
  - {name: Candle of Invocation, rarity: very rare, attunement: yes,
     notes: "Four hours of dim light for 30 feet. In it, those of its god's alignment have advantage on every d20, and such clerics and druids cast level 1 spells free. Or, unused, it burns up to cast Gate."}
  - {name: Carpet of Flying, rarity: very rare, notes: "Steered by voice from 30 feet. By size: 200 lb at 80 feet, 400 at 60, 600 at 40 or 800 at 30. Double the load halves the speed."}
  - {name: Carpet of Flying (3 ft. × 5 ft.), rarity: very rare, notes: "200 lb at 80 feet, or twice the load at half the speed."}
  - {name: Carpet of Flying (4 ft. × 6 ft.), rarity: very rare, notes: "400 lb at 60 feet, or twice the load at half the speed."}
  - {name: Carpet of Flying (5 ft. × 7 ft.), rarity: very rare, notes: "600 lb at 40 feet, or twice the load at half the speed."}
  - {name: Carpet of Flying (6 ft. × 9 ft.), rarity: very rare, notes: "800 lb at 30 feet, or twice the load at half the speed."}
  - {name: Chime of Opening, rarity: rare, charges: 10, notes: Each ring undoes one lock within 120 feet that the sound can reach.}
  - {name: Crystal Ball, rarity: very rare, attunement: yes, values: {dc: 17}, casts: {scrying: 0}}
  - {name: Crystal Ball of Mind Reading, rarity: legendary, attunement: yes, values: {dc: 17}, casts: {scrying: 0, detect thoughts: 0},
     notes: "It reads minds within 30 feet of the place that it shows, with no more concentration."}
  - {name: Crystal Ball of Telepathy, rarity: legendary, attunement: yes, charges: 1, regains: 1, values: {dc: 17},
     casts: {scrying: 0, suggestion: 1}, notes: "Its user can talk to minds within 30 feet of the place that it shows, and sway one."}
  - {name: Crystal Ball of True Seeing, rarity: legendary, attunement: yes, values: {dc: 17}, casts: {scrying: 0}, notes: Its view has truesight for 120 feet.}
  - {name: Cube of Force, rarity: rare, attunement: yes, charges: 36, regains: 1d20,
     notes: "A 15-foot box round the bearer for a minute. In charges, it bars gas for 1, objects 2, the living 3, spells 4 or everything 5. Disintegrate drains 1d12, Prismatic Spray 1d20, Passwall 1d6, Wall of Fire 1d4 and a horn of blasting 1d10."}
  - {name: Cubic Gate, rarity: legendary, charges: 3, regains: 1d3, values: {dc: 17}, casts: {gate: 1, plane shift: 1}, notes: "Each face leads to one plane, and one is home."}
  - {name: Decanter of Endless Water, rarity: uncommon,
     powers: [{name: Geyser, range: 30, damage: 1d4, tags: [bludgeoning, magical], save: {abilities: str, target: 13}, inflicts: {effect: prone}}],
     notes: "An action pours 1, 5 or 30 gallons, fresh or salt. A bonus action aims the last."}
  - {name: Deck of Illusions, rarity: uncommon, charges: 34,
     notes: "A card drawn blind and thrown 30 feet shows a lifelike, harmless creature, which can be walked 30 feet from it. Touch, or DC 15 Investigation, gives it away. Pick anything from a kobold to a red dragon. 1d20-1 cards are missing."}
  - {name: Deck of Many Things, rarity: legendary,
     notes: "Declare how many, then draw. A d13: 1 Sun, 50,000 XP and a wondrous item; 2 Moon, 1d3 wishes; 3 Star, +2 to a score; 4 Throne, a keep to clear and mastery of Persuasion; 5 Key, a rare weapon; 6 Knight, a loyal level 4 fighter; 7 Void, the soul is stolen; 8 Flames, a devil's hatred; 9 Skull, a duel with death; 10 Ruin, all wealth goes; 11 Euryale, -2 to saves; 12 Rogue, a secret enemy; 13 Jester, 10,000 XP or two more cards. One deck in four is a d22: 14 Vizier, one true answer; 15 Comet, a level for winning the next fight alone; 16 Fates, undo one event; 17 Gem, 50,000 gp; 18 Talons, all magic items go; 19 Idiot, lose 1d4+1 Int; 20 Donjon, entombed; 21 Balance, alignment flips; 22 Fool, lose 10,000 XP and draw again."}
  - {name: Dimensional Shackles, rarity: rare, notes: "For an incapacitated prisoner, Small to Large, who then cannot teleport or change plane but by a portal. One DC 30 Athletics check a month breaks them."}
  - {name: Dust of Disappearance, rarity: uncommon, uses: 1, area: yes, inflicts: {effect: invisible, also: veiled, minutes: 2d4}, notes: "For everyone within 10 feet: name them all."}
  - {name: Dust of Dryness, rarity: uncommon, uses: 1,
     powers: [{name: Dust of Dryness, damage: 10d6, tags: [necrotic, magical], save: {abilities: con, target: 13, half: yes}}],
     notes: "One pinch, of 1d6+4. It harms only elementals of water. Or it shrinks a 15-foot cube of water to a bead, until that is smashed."}
  - {name: Dust of Sneezing and Choking, rarity: uncommon, uses: 1,
     powers: [{name: Sneezing Dust, area: yes, tags: magical, save: {abilities: con, target: 15}, inflicts: {effect: incapacitated, repeat: end}}],
     notes: "Even Identify takes it for dust of disappearance. It catches all who breathe within 30 feet, the thrower too, and they suffocate while it lasts."}
  - {name: Efficient Quiver, rarity: uncommon, notes: "Two pounds, with 60 arrows, 18 javelins and 6 bows or spears inside."}
  - {name: Efreeti Bottle, rarity: very rare,
     notes: "Roll d100 when it is first opened. Up to 10, the efreeti fights for 5 rounds and goes. Up to 90, it serves an hour, on three separate days. Above that, it grants three wishes."}
  - {name: Eversmoking Bottle, rarity: uncommon, notes: "Open, it blots out 60 feet around, and 10 more each minute up to 120. Shut, the smoke clears in 10 minutes: one in a breeze, or a round in a gale."}
  - {name: Feather Token, rarity: rare, notes: "An anchor, bird, fan, swan boat, tree or whip: give one of those."}
  - {name: Anchor Feather Token, rarity: rare, uses: 1, notes: Nothing moves a vessel for a day.}
  - {name: Bird Feather Token, rarity: rare, uses: 1, notes: "A roc that will not fight carries 500 lb for 144 miles, at 16 an hour, or twice the load at half the pace."}
  - {name: Fan Feather Token, rarity: rare, uses: 1, notes: "Eight hours of wind, which adds 5 miles an hour to one ship."}
  - {name: Swan Boat Feather Token, rarity: rare, uses: 1, notes: "For a day, a 50-foot boat takes 32 people at 6 miles an hour, with no crew."}
  - {name: Tree Feather Token, rarity: rare, uses: 1, notes: "Outdoors, a real oak springs up, 60 feet high."}
  - {name: Whip Feather Token, rarity: rare, uses: 1, notes: "For an hour, a bonus action flies it 20 feet and lashes 10 further: +9, 1d6+5 force."}
  - {name: Figurine of Wondrous Power, rarity: varies, notes: "Comes in nine kinds. Thrown up to 60 feet, it is an obedient beast until its time is up, it falls, or it is called back."}
  - {name: Bronze Griffon Figurine, aliases: Bronze Griffon Figurine of Wondrous Power, rarity: rare, triggers: {at: used, do: 'summon {who} Griffon'}, notes: "Six hours, once in 5 days."}
  - {name: Ebony Fly Figurine, aliases: Ebony Fly Figurine of Wondrous Power, rarity: rare, notes: "A giant fly to ride: AC 11, 19 hit points, flying 60 feet. Twelve hours, once in 2 days."}
  - {name: Golden Lions Figurine, aliases: Golden Lions Figurine of Wondrous Power, rarity: rare, triggers: {at: used, do: 'summon {who} 2 Lion'}, notes: "An hour each, once in 7 days."}
  - {name: Ivory Goats Figurine, aliases: Ivory Goats Figurine of Wondrous Power, rarity: rare,
     notes: "Three. One is a riding horse for 24 hours in all, then rests 7 days. One is a giant goat for 3 hours in 30 days. One, for 3 hours in 15 days, is a mount whose horns are a +1 lance and a +2 longsword; foes in 30 feet make a DC 15 Wis save or are frightened."}
  - {name: Marble Elephant Figurine, aliases: Marble Elephant Figurine of Wondrous Power, rarity: rare, triggers: {at: used, do: 'summon {who} Elephant'}, notes: "A day, once in 7."}
  - {name: Obsidian Steed Figurine, aliases: Obsidian Steed Figurine of Wondrous Power, rarity: very rare,
     triggers: {at: used, do: 'summon {who} Nightmare'},
     notes: "A day, once in 5. It fights only in self-defence. One time in ten it defies a good owner, and bears a rider off to Hades."}
  - {name: Onyx Dog Figurine, aliases: Onyx Dog Figurine of Wondrous Power, rarity: rare,
     triggers: {at: used, do: 'summon {who} Mastiff'},
     notes: "Six hours, once in 7 days. It talks, and sees the dark and the invisible for 60 feet."}
  - {name: Serpentine Owl Figurine, aliases: Serpentine Owl Figurine of Wondrous Power, rarity: rare,
     triggers: {at: used, do: 'summon {who} "Giant Owl"'},
     notes: "Eight hours, once in 2 days. Its thoughts reach its owner anywhere on the plane."}
  - {name: Silver Raven Figurine, aliases: Silver Raven Figurine of Wondrous Power, rarity: uncommon,
     triggers: {at: used, do: 'summon {who} Raven'}, notes: "Twelve hours, once in 2 days. It will carry an Animal Messenger at will."}
  - {name: Folding Boat, rarity: rare, notes: "A 4 lb box. One word makes it a boat for 4, and another a ship for 15. A third folds it, once all are off."}
  - {name: Gem of Brightness, rarity: uncommon, charges: 50,
     powers: [{name: Beam, range: 60, tags: magical, save: {abilities: con, target: 15}, inflicts: {effect: blinded, rounds: 10, repeat: end}}, {name: Flare, area: yes, values: {charges: 5}, tags: magical, save: {abilities: con, target: 15}, inflicts: {effect: blinded, rounds: 10, repeat: end}}],
     notes: "The flare is a 30-foot cone. Bright light for 30 feet is free. Emptied, it is worth 50 gp."}
  - {name: Gem of Seeing, rarity: rare, attunement: yes, charges: 3, regains: 1d3, inflicts: {effect: true-sighted, minutes: 10}, notes: "For 120 feet, while they look through it."}
  - {name: Handy Haversack, rarity: rare, notes: "Takes 80 lb, and 20 in each side pocket, but weighs 5. What is wanted is on top, for an action. It has the dangers of a bag of holding."}
  - {name: Horn of Blasting, rarity: rare,
     powers: [{name: Horn of Blasting, area: yes, damage: 5d6, tags: [thunder, magical], save: {abilities: con, target: 15, half: yes}, inflicts: {effect: deafened, rounds: 10}, unread: "Roll a d10: on 1 or 2 it bursts, for 10d6 fire to the blower."}],
     notes: "A 30-foot cone, heard at 600. Glass and crystal take double, and save with disadvantage. One blast in five destroys it."}
  - {name: Horn of Valhalla, rarity: varies, notes: "Silver, brass, bronze or iron: give one of those."}
  - {name: Silver Horn of Valhalla, rarity: rare, triggers: {at: used, do: 'summon {who} {2d4 + 2} Berserker'}, notes: "An hour, once in 7 days."}
  - {name: Brass Horn of Valhalla, rarity: rare, triggers: {at: used, do: 'summon {who} {3d4 + 3} Berserker'}, notes: "An hour, once in 7 days. They turn on a blower not trained in all simple weapons."}
  - {name: Bronze Horn of Valhalla, rarity: very rare, triggers: {at: used, do: 'summon {who} {4d4 + 4} Berserker'}, notes: "An hour, once in 7 days. They turn on a blower not trained in all medium armour."}
  - {name: Iron Horn of Valhalla, rarity: legendary, triggers: {at: used, do: 'summon {who} {5d4 + 5} Berserker'}, notes: "An hour, once in 7 days. They turn on a blower not trained in all martial weapons."}
  - {name: Horseshoes of a Zephyr, rarity: very rare, notes: "The horse treads just above water, lava or rough ground, leaves no trail, and goes 12 hours without tiring."}
  - {name: Horseshoes of Speed, rarity: rare, notes: "With all four on, a horse is 30 feet faster."}
  - {name: Instant Fortress, rarity: rare,
     powers: [{name: Instant Fortress, area: yes, damage: 10d10, tags: [bludgeoning, magical], save: {abilities: dex, target: 15, half: yes}}],
     notes: "A cube that springs into a metal tower, 20 feet wide and 30 high, hurling aside whoever is there. Only its owner opens the door. Each wall has 100 hit points, shrugs off plain weapons but for siege engines, and resists the rest."}
  - {name: Iron Bands of Binding, rarity: rare, charges: 1, regains: 1,
     powers: [{name: Iron Bands, ability: dex, range: 60, when: target.size <= 5, inflicts: {effect: restrained, escape: 20, escape-by: str}}],
     notes: "A bonus action lets go. Each helper or prisoner gets one Strength check a day, and success destroys them."}
  - {name: Iron Flask, rarity: legendary,
     powers: [{name: Iron Flask, range: 60, tags: magical, only: they come from another plane, save: {abilities: wis, target: 17}, inflicts: {effect: bottled, out: yes}}],
     notes: "Holds one, who saves with advantage if caught before. Let out, they obey for an hour. It may be found full."}
  - {name: Lantern of Revealing, rarity: uncommon, notes: Shows the invisible within its 30 feet of bright light. A pint of oil lasts 6 hours.}
  - {name: Manual of Bodily Health, rarity: very rare, notes: "48 hours of study in 6 days: +2 Constitution for good, even past 20. Once a century."}
  - {name: Manual of Gainful Exercise, rarity: very rare, notes: "48 hours of study in 6 days: +2 Strength for good, even past 20. Once a century."}
  - {name: Manual of Quickness of Action, rarity: very rare, notes: "48 hours of study in 6 days: +2 Dexterity for good, even past 20. Once a century."}
  - {name: Tome of Clear Thought, rarity: very rare, notes: "48 hours of study in 6 days: +2 Intelligence for good, even past 20. Once a century."}
  - {name: Tome of Leadership and Influence, rarity: very rare, notes: "48 hours of study in 6 days: +2 Charisma for good, even past 20. Once a century."}
  - {name: Tome of Understanding, rarity: very rare, notes: "48 hours of study in 6 days: +2 Wisdom for good, even past 20. Once a century."}
  - {name: Manual of Golems, rarity: very rare, notes: "For clay, flesh, iron or stone. It makes one obedient golem, and burns. A reader without two level 5 slots takes 6d6 psychic."}
  - {name: Manual of Clay Golems, rarity: very rare, notes: "One golem, for 30 days and 65,000 gp. A reader without two level 5 slots takes 6d6 psychic."}
  - {name: Manual of Flesh Golems, rarity: very rare, notes: "One golem, for 60 days and 50,000 gp. A reader without two level 5 slots takes 6d6 psychic."}
  - {name: Manual of Iron Golems, rarity: very rare, notes: "One golem, for 120 days and 100,000 gp. A reader without two level 5 slots takes 6d6 psychic."}
  - {name: Manual of Stone Golems, rarity: very rare, notes: "One golem, for 90 days and 80,000 gp. A reader without two level 5 slots takes 6d6 psychic."}
  - {name: Marvellous Pigments, aliases: Marvelous Pigments, rarity: very rare,
     notes: "What is painted becomes real, if it is lifeless, plain and worth no more than 25 gp. Each of 1d4 pots does 1,000 square feet, at 10 a minute."}
  - {name: Mirror of Life Trapping, rarity: very rare,
     notes: "Hung up and woken, it takes whoever sees themselves within 30 feet and fails a DC 15 Cha save, with advantage if forewarned. Never constructs. It keeps twelve, whom its owner can question or free. Breaking it (AC 11, 10 hit points) frees all."}
  - {name: Orb of Dragonkind, rarity: artefact, attunement: yes, charges: 7, regains: 1d4+3, values: {dc: 18},
     casts: {cure wounds: 3, daylight: 1, death ward: 2, scrying: 3, detect magic: 0}, cast-at: {cure wounds: 5},
     notes: "A DC 15 Cha check masters it; otherwise it charms its owner, and steers them by Suggestion. Once an hour it calls every evil dragon in 40 miles, in no good temper. Give it two small boons, a small bane and a great one. Disintegrate or a +3 weapon breaks it."}
  - {name: Pearl of Power, rarity: uncommon, attunement: by a spellcaster, charges: 1, regains: 1, notes: "Gives back one spent slot, of level 3 at most: `spend WHO slot-3 -1`."}
  - {name: Pipes of Haunting, rarity: uncommon, charges: 3, regains: 1d3,
     powers: [{name: Pipes of Haunting, area: yes, tags: magical, save: {abilities: wis, target: 15}, inflicts: {effect: frightened, rounds: 10, repeat: end}}],
     notes: "For a trained piper, on hearers within 30 feet. Whoever saves is safe for a day."}
  - {name: Pipes of the Sewers, rarity: uncommon, attunement: yes, charges: 3, regains: 1d3,
     notes: "For a trained piper, whom rats leave alone. Each charge calls a swarm, if any are within half a mile. Win Cha against its Wis, and it obeys for as long as the tune goes on."}
  - {name: Portable Hole, rarity: rare,
     notes: "A cloth that opens a pit 6 feet wide and 10 deep, and folds up with all that is in it. Ten minutes of air, and DC 10 Strength to get out. It has the dangers of a bag of holding."}
  - {name: Rope of Climbing, rarity: uncommon, notes: "60 feet that crawl 10 a turn, and tie, untie or knot themselves. Knotted, it is 50, and gives advantage. Bears 3,000 lb. AC 20, 20 hit points."}
  - {name: Rope of Entanglement, rarity: rare,
     powers: [{name: Rope of Entanglement, range: 20, save: {abilities: dex, target: 15}, inflicts: {effect: restrained, escape: 15, escape-by: [str, dex]}}],
     notes: "A bonus action lets go. AC 20, 20 hit points."}
  - {name: Sovereign Glue, rarity: legendary, notes: "Sets in a minute, for ever, but for universal solvent, oil of etherealness or a Wish. Each of 1d6+1 ounces does a square foot."}
  - {name: Sphere of Annihilation, rarity: legendary,
     powers: [{name: Sphere of Annihilation, damage: 4d10, tags: [force, magical], save: {abilities: dex, target: 13}}],
     notes: "A 2-foot void that unmakes whatever it engulfs, artefacts aside. From 60 feet, DC 25 Arcana moves it 5 feet for each point of Int modifier; failure draws it 10 feet nearer. Rivals contest Arcana."}
  - {name: Stone of Good Luck, aliases: [Stone of Good Luck (Luckstone), Luckstone], rarity: uncommon, attunement: yes, triggers: {at: [check, save, initiative], adds: 1}}
  - {name: Talisman of Pure Good, rarity: legendary, attunement: by the good, charges: 7,
     powers: [{name: Fissure, range: 120, tags: magical, only: they are evil and on the ground, save: {abilities: dex, target: 20}, inflicts: {effect: swallowed by the earth, out: yes}}],
     triggers: {at: attack, when: spell, adds: 2},
     notes: "The +2 is for a cleric or paladin. Each turn it burns a neutral holder for 6d6 radiant, and the evil for 8d6. It goes with its last charge."}
  - {name: Talisman of Ultimate Evil, rarity: legendary, attunement: by the evil, charges: 6,
     powers: [{name: Fissure, range: 120, tags: magical, only: they are good and on the ground, save: {abilities: dex, target: 20}, inflicts: {effect: swallowed by the earth, out: yes}}],
     triggers: {at: attack, when: spell, adds: 2},
     notes: "The +2 is for a cleric or paladin. Each turn it burns a neutral holder for 6d6 necrotic, and the good for 8d6. It goes with its last charge."}
  - {name: Talisman of the Sphere, rarity: legendary, attunement: yes, notes: "Double proficiency to steer a sphere of annihilation, which then moves 10 feet, and 10 more for each point of Int modifier."}
  - {name: Universal Solvent, rarity: legendary, uses: 1, notes: "Unsticks a square foot of anything, even sovereign glue."}
  - {name: Well of Many Worlds, rarity: legendary, notes: "A 6-foot cloth that opens a way to and from a world of your choosing, until it is folded. Then 1d8 hours before the next."}
  - {name: Wind Fan, rarity: uncommon, values: {dc: 13}, casts: {gust of wind: 0}, notes: Safe once a day. Each further use adds 20% to the chance that it only tears.}

traits:
  - {name: Spell-Warded, triggers: {at: save, when: spell, gives: advantage}, notes: Advantage on saves against spells.}
  - name: Dragon Scales
    triggers: {at: save, when: target.dragon, if: it is breath or a frightful presence, gives: advantage}
    notes: Advantage on saves against a dragon's breath and its presence.
  - name: Elemental Command
    triggers:
      - {at: attack, when: target.elemental, if: it is of the ring's plane, gives: advantage}
      - {at: attacked, when: target.elemental, if: it is of the ring's plane, gives: disadvantage}
    notes: The upper hand over one plane's elementals.

effects:
  - {name: blade envenomed, listed: false, notes: The next hit with their dagger of venom is poisoned.}
  - {name: sworn enemy, listed: false, notes: "An oathbow has advantage against them, and does 3d6 more."}
  - {name: plain to see, listed: false, notes: Their cloak of displacement does nothing just now.}
  - {name: dazzling, listed: false, attacked: disadvantage, notes: Attacks on them have disadvantage.}
  - {name: invulnerable, listed: false, triggers: {at: damaged, when: not (magical or damage.magical), gives: immunity}, notes: Only magic harms them.}
  - {name: wizened, listed: false, triggers: {at: [check, save], when: with.str or with.con, gives: disadvantage}, notes: Str and Con checks and saves have disadvantage.}
  - name: gashed
    listed: false
    levels: 20
    triggers: {at: turn-start, harm: (level)d4, type: necrotic, check: con, vs: 15, success: {ends: this}}
    notes: A d4 a turn for each wound, then a Con save to close them all. So does DC 15 Medicine.
