system: d20
title: d20
credit: >-
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
  Its names, numbers and mechanics are kept, in srd/. All the wording is changed, and the scenes,
  hazards, tables, terrains and the creatures outside that folder are gmscreen's own.

numbers:
  proficiency: 2
  passive: 10
  passive-edge: 5
  dc-base: 8
  death-dc: 10
  death-saves: 3
  concentration-dc: 10
  usual-speed: 30
  races: {dwarf: 25, gnome: 25, halfling: 25, half-elf: 30, wood-elf: 35, elf: 30, human: 30, dragonborn: 30,
          orc: 30, tiefling: 30, aasimar: 30, bugbear: 30, drow: 30, firbolg: 30, genasi: 30, goblin: 30,
          goliath: 30, hobgoblin: 30, kenku: 30, kobold: 30, lizardfolk: 30, tabaxi: 30, warforged: 30}
  feet-per-chase-bonus: 5
  contests: {athletics: athletics or acrobatics, acrobatics: athletics, stealth: perception,
             sleight-of-hand: perception, perception: stealth, deception: insight, insight: deception}
  chase-skills: [athletics, acrobatics]
  minion: {ac: 12, attack: 3, damage: 2}
  creature-types: [aberration, beast, beasts, celestial, construct, dragon, elemental, fey, fiend,
                   giant, humanoid, monstrosity, ooze, plant, swarm, undead]
  weapon-types: [bludgeoning, piercing, slashing]
  weapon-tags: [finesse, magical, silvered, adamantine, critical, simple, martial, light, heavy,
                two-handed, reach, thrown, loading, off-hand, bare-handed]
  damage-types: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison,
                 psychic, radiant, slashing, thunder]
  xp: {"0": 10, 1/8: 25, 1/4: 50, 1/2: 100, "1": 200, "2": 450, "3": 700, "4": 1100, "5": 1800,
       "6": 2300, "7": 2900, "8": 3900, "9": 5000, "10": 5900, "11": 7200, "12": 8400,
       "13": 10000, "14": 11500, "15": 13000, "16": 15000, "17": 18000, "18": 20000, "19": 22000,
       "20": 25000, "21": 33000, "22": 41000, "23": 50000, "24": 62000, "25": 75000, "26": 90000,
       "27": 105000, "28": 120000, "29": 135000, "30": 155000}
