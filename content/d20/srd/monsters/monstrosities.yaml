creatures:
  - name: Androsphinx
    genre: monstrosity
    stats: {hp: 199, ac: 17, str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23, dex-save: 6, con-save: 11, int-save: 9, wis-save: 10}
    skills: {arcana: 9, perception: 10, religion: 15}
    attacks:
      - {name: Multiattack, routine: [claw, claw]}
      - {name: Claw, bonus: 12, damage: 2d10+6, tags: slashing}
      - {name: First Roar, uses: 3, counter: roar, tags: magical, area: true, save: {abilities: wis, target: 18},
         inflicts: {effect: frightened, rounds: 10, repeat: end}, notes: All who hear within 500 feet. The three roars come in order.}
      - {name: Second Roar, uses: 3, counter: roar, tags: magical, area: true, save: {abilities: wis, target: 18},
         inflicts: {effect: deafened, also: [frightened, paralysed], rounds: 10, repeat: end}}
      - {name: Third Roar, uses: 3, counter: roar, damage: 8d10, tags: [thunder, magical], area: true, save: {abilities: con, target: 18, half: true},
         inflicts: {effect: prone}}
      - {name: Claw Attack, routine: claw, cost: 1}
    specials:
      - Inscrutable
      - Magic Weapons
      - kind: spellcasting
        bonus: 10
        level: 12
        ability: wis
        dc: 18
        slots: {1: 4, 2: 3, 3: 3, 4: 3, 5: 2, 6: 1}
        spells: {0: [sacred flame, spare the dying, thaumaturgy], 1: [command, detect evil and good, detect magic], 2: [lesser restoration, zone of truth], 3: [dispel magic, tongues], 4: [banishment, freedom of movement], 5: [flame strike, greater restoration], 6: heroes' feast}
      - {name: Teleport, kind: reminder, cost: 2, notes: To a spot in sight within 120 feet.}
      - {name: Cast a Spell, kind: reminder, cost: 3, notes: "One of its spells, for the usual slot."}
      - {kind: legendary-actions}
    facts: {type: "Large monstrosity, lawful neutral", challenge: 17, hit-dice: 19d10+95, speed: "40 ft., fly 60 ft.", senses: truesight 120 ft.,
      languages: "Common, Sphinx", immunities: "psychic; bludgeoning, piercing, slashing from nonmagical weapons",
      condition-immunities: "charmed, frightened", armour: natural, terrain: desert}

  - name: Ankheg
    genre: monstrosity
    stats: {hp: 39, ac: 14, str: 17, dex: 11, con: 13, int: 1, wis: 13, cha: 6}
    attacks:
      - name: Bite
        bonus: 5
        damage: 2d6+3+1d6
        tags: [slashing, acid]
        inflicts: {effect: grappled, when: target.size <= 4, escape: 13}
        triggers: {at: attack, when: yours.grappled, gives: advantage}
        notes: While it holds someone it bites only them, with advantage.
      - {name: Acid Spray, recharge: 6, damage: 3d6, tags: acid, area: true, save: {abilities: dex, target: 13, half: true}, notes: "A 30-foot line, if it holds nobody."}
    facts: {type: Large monstrosity, challenge: 2, hit-dice: 6d10+6, speed: "30 ft., burrow 10 ft.", senses: "darkvision 60 ft., tremorsense 60 ft.",
      armour: "natural, 11 while prone", terrain: "forest, grassland"}

  - name: Basilisk
    genre: monstrosity
    stats: {hp: 52, ac: 12, str: 16, dex: 8, con: 15, int: 2, wis: 8, cha: 7}
    attacks:
      - {name: Bite, bonus: 5, damage: 2d6+3+2d6, tags: [piercing, poison]}
      - name: Petrifying Gaze
        timing: trigger
        tags: magical
        save: {abilities: con, target: 12}
        inflicts: {effect: stiffening}
        like: gaze
        values: {dc: 12}
        notes: As a foe starts a turn within 30 feet. Unless surprised they may look away, and not see it that round. A mirror turns it on itself.
    facts: {type: Medium monstrosity, challenge: 3, hit-dice: 8d8+16, speed: 20 ft., senses: darkvision 60 ft., armour: natural, terrain: "mountains, underground"}

  - name: Behir
    genre: monstrosity
    stats: {hp: 168, ac: 17, str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
    skills: {perception: 6, stealth: 7}
    attacks:
      - {name: Multiattack, routine: [bite, constrict]}
      - {name: Bite, bonus: 10, damage: 3d10+6, tags: piercing, notes: Reach 10 feet.}
      - {name: Constrict, bonus: 10, damage: 2d10+6+2d10+6, tags: [bludgeoning, slashing], when: target.size <= 4,
         inflicts: {effect: grappled, also: restrained, escape: 16}, notes: One victim at a time.}
      - {name: Lightning Breath, recharge: 5, damage: 12d10, tags: lightning, area: true, save: {abilities: dex, target: 16, half: true}, notes: A 20-foot line.}
      - name: Swallow
        bonus: 10
        damage: 3d10+6
        tags: piercing
        when: target.size <= 3 and yours.grappled
        inflicts: {effect: swallowed}
        like: [swallowing, disgorging]
        values: {dice: 6d6, dc: 14}
        notes: One at a time. The swallowed take 6d6 acid on its turns. If one deals it 30 in a turn, it makes Con 14 or spits them out.
    facts: {type: "Huge monstrosity, neutral evil", challenge: 11, hit-dice: 16d12+64, speed: "50 ft., climb 40 ft.", senses: darkvision 90 ft.,
      languages: Draconic, immunities: lightning, armour: natural, terrain: underground}

  - name: Bulette
    genre: monstrosity
    stats: {hp: 94, ac: 17, str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
    skills: {perception: 6}
    attacks:
      - {name: Bite, bonus: 7, damage: 4d12+4, tags: piercing}
      - {name: Deadly Leap, damage: 3d6+4+3d6+4, tags: [bludgeoning, slashing], area: true, save: {abilities: [str, dex], target: 16, half: true},
         inflicts: {effect: prone}, notes: "All where it lands, after a 15-foot jump. Whoever saves is pushed 5 feet clear."}
    specials:
      - {name: Standing Leap, kind: reminder, notes: "30 feet along or 15 up, with no run."}
    facts: {type: Large monstrosity, challenge: 5, hit-dice: 9d10+45, speed: "40 ft., burrow 40 ft.", senses: "darkvision 60 ft., tremorsense 60 ft.",
      armour: natural, terrain: "grassland, hills, mountains"}

  - name: Centaur
    genre: monstrosity
    stats: {hp: 45, ac: 12, str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
    skills: {athletics: 6, perception: 3, survival: 3}
    attacks:
      - {name: Multiattack, routine: [pike, hooves]}
      - {name: Multiattack (Longbow), routine: [longbow, longbow]}
      - {name: Pike, bonus: 6, damage: 1d10+4, tags: piercing, notes: Reach 10 feet.}
      - {name: Hooves, bonus: 6, damage: 2d6+4, tags: bludgeoning}
      - {name: Longbow, bonus: 4, damage: 1d8+2, tags: piercing, range: 150}
    specials:
      - name: Charge
        values: {dice: 3d6}
        triggers: {at: damage, when: weapon.pike, if: it ran 30 feet straight at them, type: piercing, adds: dice}
        notes: After 30 feet straight, the pike does 3d6 more.
    facts: {type: "Large monstrosity, neutral good", challenge: 2, hit-dice: 6d10+12, speed: 50 ft., languages: "Elvish, Sylvan", terrain: "forest, grassland"}

  - name: Chimera
    genre: monstrosity
    stats: {hp: 114, ac: 14, str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
    skills: {perception: 8}
    attacks:
      - {name: Multiattack, routine: [bite, horns, claws], notes: Its breath may replace the bite or the horns.}
      - {name: Multiattack (Breath), routine: [bite, claws, fire-breath]}
      - {name: Bite, bonus: 7, damage: 2d6+4, tags: piercing}
      - {name: Horns, bonus: 7, damage: 1d12+4, tags: bludgeoning}
      - {name: Claws, bonus: 7, damage: 2d6+4, tags: slashing}
      - {name: Fire Breath, recharge: 5, damage: 7d8, tags: fire, area: true, save: {abilities: dex, target: 15, half: true}, notes: A 15-foot cone.}
    facts: {type: "Large monstrosity, chaotic evil", challenge: 6, hit-dice: 12d10+48, speed: "30 ft., fly 60 ft.", senses: darkvision 60 ft.,
      languages: understands Draconic (unspoken), armour: natural, terrain: "grassland, hills, mountains"}

  - name: Cockatrice
    genre: monstrosity
    stats: {hp: 27, ac: 11, str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
    attacks:
      - {name: Bite, bonus: 3, damage: 1d4+1, tags: piercing, save: {abilities: con, target: 11}, inflicts: {effect: stiffening}, values: {dc: 11},
         notes: Its petrifying lasts a day.}
    facts: {type: Small monstrosity, challenge: 1/2, hit-dice: 6d6+6, speed: "20 ft., fly 40 ft.", senses: darkvision 60 ft., terrain: grassland}

  - name: Darkmantle
    genre: monstrosity
    stats: {hp: 22, ac: 11, str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
    skills: {stealth: 3}
    attacks:
      - name: Crush
        bonus: 5
        damage: 1d6+3
        tags: bludgeoning
        inflicts: {effect: attached, when: target.size > 3 or not advantage, escape: 13, escape-by: str}
        hit-inflicts: {effect: attached, when: target.size <= 3 and advantage, also: blinded, escape: 13, escape-by: str}
        like: latching
        notes: "With advantage it covers the head: no sight and no air. Attached, it attacks only them, with advantage. Pulling it off is a Str check."
    specials:
      - Echolocation
      - False Appearance
      - {name: Darkness Aura, kind: reminder, uses: 1,
         notes: "Action: magical dark for 15 feet around it, while it concentrates, up to 10 minutes. It ends light spells of level 2 or less."}
    facts: {type: Small monstrosity, challenge: 1/2, hit-dice: 5d6+5, speed: "10 ft., fly 30 ft.", senses: blindsight 60 ft., terrain: underground}

  - name: Death Dog
    genre: monstrosity
    stats: {hp: 39, ac: 12, str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
    skills: {perception: 5, stealth: 4}
    attacks:
      - {name: Multiattack, routine: [bite, bite]}
      - {name: Bite, bonus: 4, damage: 1d6+2, tags: piercing, save: {abilities: con, target: 12}, inflicts: {effect: poisoned, also: dog fever}, values: {dc: 12}}
    specials:
      - {name: Two-Headed, like: [spare-head, watchful], notes: "Advantage on Perception, and on saves that would cost it its senses, wits or nerve."}
    facts: {type: "Medium monstrosity, neutral evil", challenge: 1, hit-dice: 6d8+12, speed: 40 ft., senses: darkvision 120 ft., terrain: desert}

  - name: Doppelganger
    genre: monstrosity
    stats: {hp: 52, ac: 14, str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
    skills: {deception: 6, insight: 3}
    attacks:
      - {name: Multiattack, routine: [slam, slam]}
      - {name: Slam, bonus: 6, damage: 1d6+4, tags: bludgeoning}
    specials:
      - {name: Shapechanger, kind: reminder, notes: "Action: any Small or Medium humanoid that it has seen, or back. Its numbers stay."}
      - Ambusher
      - {name: Surprise Attack, values: {dice: 3d6}}
      - {name: Read Thoughts, kind: reminder,
         notes: "Action: hears one mind within 60 feet while it concentrates, and has advantage on Insight and social checks against them. Lead or a thick wall stops it."}
    facts: {type: Medium monstrosity (shapechanger), challenge: 3, hit-dice: 8d8+16, speed: 30 ft., senses: darkvision 60 ft., languages: Common,
      condition-immunities: charmed, terrain: "underground, town"}

  - name: Drider
    genre: monstrosity
    stats: {hp: 123, ac: 19, str: 16, dex: 16, con: 18, int: 13, wis: 14, cha: 12}
    skills: {perception: 5, stealth: 9}
    attacks:
      - {name: Multiattack, routine: [longsword, longsword, longsword]}
      - {name: Multiattack (Longbow), routine: [longbow, longbow, longbow]}
      - {name: Multiattack (Bite), routine: [longsword, longsword, bite]}
      - {name: Multiattack (Longbow and Bite), routine: [longbow, longbow, bite]}
      - {name: Bite, bonus: 6, damage: 1d4+2d8, tags: [piercing, poison]}
      - {name: Longsword, bonus: 6, damage: 1d8+3, two-handed: 1d10+3, tags: slashing}
      - {name: Longbow, bonus: 6, damage: 1d8+3+1d8, tags: [piercing, poison], range: 150}
    specials:
      - Fey Ancestry
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 5, level: 6, ability: wis, dc: 13, at-will: dancing lights, daily: {1: [darkness, faerie fire]}}
      - Spider Climb
      - Sunlight Sensitivity
      - Web Walker
    facts: {type: "Large monstrosity, chaotic evil", challenge: 6, hit-dice: 13d10+52, speed: "30 ft., climb 30 ft.", senses: darkvision 120 ft.,
      languages: "Elvish, Undercommon", armour: natural, terrain: underground}

  - name: Ettercap
    genre: monstrosity
    stats: {hp: 44, ac: 13, str: 14, dex: 15, con: 13, int: 7, wis: 12, cha: 8}
    skills: {perception: 3, stealth: 4, survival: 3}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Bite, bonus: 4, damage: 1d8+2+1d8, tags: [piercing, poison], save: {abilities: con, target: 11}, inflicts: {effect: poisoned, rounds: 10, repeat: end}}
      - {name: Claws, bonus: 4, damage: 2d4+2, tags: slashing}
      - {name: Web, recharge: 5, bonus: 4, range: 30, when: target.size <= 4, inflicts: {effect: restrained, escape: 11, escape-by: str},
         notes: "Long range 60 feet. Escape is a Str check. The web has AC 10 and 5 HP; fire does double, and blunt blows nothing."}
    specials: [Spider Climb, Web Sense, Web Walker]
    facts: {type: "Medium monstrosity, neutral evil", challenge: 2, hit-dice: 8d8+8, speed: "30 ft., climb 30 ft.", senses: darkvision 60 ft., armour: natural,
      terrain: forest}

  - name: Gorgon
    genre: monstrosity
    stats: {hp: 114, ac: 19, str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
    skills: {perception: 4}
    attacks:
      - {name: Gore, bonus: 8, damage: 2d12+5, tags: piercing}
      - {name: Hooves, bonus: 8, damage: 2d10+5, tags: bludgeoning}
      - {name: Petrifying Breath, recharge: 5, area: true, save: {abilities: con, target: 13}, inflicts: {effect: stiffening}, values: {dc: 13}, notes: A 30-foot cone.}
    specials:
      - {name: Trampling Charge, like: trampling-charge, values: {dc: 16},
         notes: "After 20 feet straight, its gore is Str 16 or prone. Then it may trample as a bonus action."}
    facts: {type: Large monstrosity, challenge: 5, hit-dice: 12d10+48, speed: 40 ft., senses: darkvision 60 ft., condition-immunities: petrified, armour: natural,
      terrain: "forest, grassland"}

  - name: Grick
    genre: monstrosity
    stats: {hp: 27, ac: 14, str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
    attacks:
      - {name: Multiattack, routine: tentacles-then-beak}
      - {name: Tentacles, bonus: 4, damage: 2d6+2, tags: slashing}
      - {name: Beak, bonus: 4, damage: 1d6+2, tags: piercing}
      - {name: Tentacles then Beak, bonus: 4, damage: 2d6+2, tags: slashing, triggers: {at: hit, to: target, use: beak}, notes: The beak follows only a hit.}
    specials: [Stone Camouflage]
    facts: {type: "Medium monstrosity, neutral", challenge: 2, hit-dice: 6d8, speed: "30 ft., climb 30 ft.", senses: darkvision 60 ft.,
      resistances: "bludgeoning, piercing, slashing from nonmagical weapons", armour: natural, terrain: "forest, underground"}

  - name: Griffon
    genre: monstrosity
    stats: {hp: 59, ac: 12, str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
    skills: {perception: 5}
    attacks:
      - {name: Multiattack, routine: [beak, claws]}
      - {name: Beak, bonus: 6, damage: 1d8+4, tags: piercing}
      - {name: Claws, bonus: 6, damage: 2d6+4, tags: slashing}
    specials: [Keen Sight]
    facts: {type: Large monstrosity, challenge: 2, hit-dice: 7d10+21, speed: "30 ft., fly 80 ft.", senses: darkvision 60 ft., terrain: "coast, hills, mountains"}

  - name: Guardian Naga
    genre: monstrosity
    stats: {hp: 127, ac: 18, str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18, dex-save: 8, con-save: 7, int-save: 7, wis-save: 8, cha-save: 8}
    attacks:
      - {name: Bite, bonus: 8, damage: 1d8+4, tags: piercing, save: {abilities: con, target: 15, half: true, damage: 10d8, tags: poison}, notes: Reach 10 feet.}
      - {name: Spit Poison, bonus: 8, range: 15, save: {abilities: con, target: 15, half: true, damage: 10d8, tags: poison}, notes: Long range 30 feet.}
    specials:
      - {name: Rejuvenation, kind: reminder, notes: "Slain, it is back whole in 1d6 days. Only a wish stops that."}
      - kind: spellcasting
        bonus: 8
        level: 11
        ability: wis
        dc: 16
        slots: {1: 4, 2: 3, 3: 3, 4: 3, 5: 2, 6: 1}
        spells: {0: [mending, sacred flame, thaumaturgy], 1: [command, cure wounds, shield of faith], 2: [calm emotions, hold person], 3: [bestow curse, clairvoyance], 4: [banishment, freedom of movement], 5: [flame strike, geas], 6: true seeing}
    facts: {type: "Large monstrosity, lawful good", challenge: 10, hit-dice: 15d10+45, speed: 40 ft., senses: darkvision 60 ft., languages: "Celestial, Common",
      immunities: poison, condition-immunities: "charmed, poisoned", armour: natural, terrain: "desert, forest"}

  - name: Gynosphinx
    genre: monstrosity
    stats: {hp: 136, ac: 17, str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
    skills: {arcana: 12, history: 12, perception: 8, religion: 8}
    attacks:
      - {name: Multiattack, routine: [claw, claw]}
      - {name: Claw, bonus: 9, damage: 2d8+4, tags: slashing}
      - {name: Claw Attack, routine: claw, cost: 1}
    specials:
      - Inscrutable
      - Magic Weapons
      - kind: spellcasting
        bonus: 8
        level: 9
        ability: int
        dc: 16
        slots: {1: 4, 2: 3, 3: 3, 4: 3, 5: 1}
        spells: {0: [mage hand, minor illusion, prestidigitation], 1: [detect magic, identify, shield], 2: [darkness, locate object, suggestion], 3: [dispel magic, remove curse, tongues], 4: [banishment, greater invisibility], 5: legend lore}
      - {name: Teleport, kind: reminder, cost: 2, notes: To a spot in sight within 120 feet.}
      - {name: Cast a Spell, kind: reminder, cost: 3, notes: "One of its spells, for the usual slot."}
      - {kind: legendary-actions}
    facts: {type: "Large monstrosity, lawful neutral", challenge: 11, hit-dice: 16d10+48, speed: "40 ft., fly 60 ft.", senses: truesight 120 ft.,
      languages: "Common, Sphinx", resistances: "bludgeoning, piercing, slashing from nonmagical weapons", immunities: psychic,
      condition-immunities: "charmed, frightened", armour: natural, terrain: desert}

  - name: Harpy
    genre: monstrosity
    stats: {hp: 38, ac: 11, str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
    attacks:
      - {name: Multiattack, routine: [claws, club]}
      - {name: Claws, bonus: 3, damage: 2d4+1, tags: slashing}
      - {name: Club, bonus: 3, damage: 1d4+1, tags: bludgeoning}
      - name: Luring Song
        tags: magical
        area: true
        when: (target.humanoid or target.giant) and not (target.deafened or yours.inured)
        save: {abilities: wis, target: 11}
        inflicts: {effect: charmed, also: lured, repeat: end}
        like: once-faced
        notes: All who hear within 300 feet, while it spends a bonus action each turn to sing.
    facts: {type: "Medium monstrosity, chaotic evil", challenge: 1, hit-dice: 7d8+7, speed: "20 ft., fly 40 ft.", languages: Common, terrain: "coast, hills, mountains"}

  - name: Hippogriff
    genre: monstrosity
    stats: {hp: 19, ac: 11, str: 17, dex: 13, con: 13, int: 2, wis: 12, cha: 8}
    skills: {perception: 5}
    attacks:
      - {name: Multiattack, routine: [beak, claws]}
      - {name: Beak, bonus: 5, damage: 1d10+3, tags: piercing}
      - {name: Claws, bonus: 5, damage: 2d6+3, tags: slashing}
    specials: [Keen Sight]
    facts: {type: Large monstrosity, challenge: 1, hit-dice: 3d10+3, speed: "40 ft., fly 60 ft.", terrain: "grassland, hills, mountains"}

  - name: Hydra
    genre: monstrosity
    stats: {hp: 172, ac: 15, str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
    skills: {perception: 6}
    attacks:
      - {name: Multiattack, routine: [bite, bite, bite, bite, bite], unread: "One bite for each head: for more or fewer than five, use Bite with times=N."}
      - {name: Bite, bonus: 8, damage: 1d10+5, tags: piercing, notes: Reach 10 feet.}
    specials:
      - {name: Hold Breath, kind: reminder, notes: For 1 hour.}
      - name: Multiple Heads
        like: spare-head
        triggers:
          - {at: hurt, when: damage >= 25, once: true, effect: beheaded}
          - {at: hurt, when: damage.fire, effect: cauterised}
          - {at: turn-end, when: beheaded and not cauterised, heal: 20 * beheaded, say: "{who} grows {2 * beheaded} heads."}
          - {at: turn-end, when: beheaded or cauterised, ends: [beheaded, cauterised]}
        unread: Count its heads, and add the effect beheaded if lesser blows come to 25 in one turn.
        notes: "Five at first, and it dies with none. 25 damage in a turn takes one: add `beheaded` if it came in lesser blows. Unless burnt, it grows two for each as its turn ends, and heals 10 a head."
      - {name: Reactive Heads, kind: reminder, notes: Each head can take a free swing of its own.}
      - Wakeful
    facts: {type: Huge monstrosity, challenge: 8, hit-dice: 15d12+75, speed: "30 ft., swim 30 ft.", senses: darkvision 60 ft., armour: natural, terrain: swamp}

  - name: Kraken
    genre: monstrosity
    stats: {hp: 472, ac: 18, str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20, str-save: 17, dex-save: 7, con-save: 14, int-save: 13, wis-save: 11}
    attacks:
      - {name: Multiattack, routine: [tentacle, tentacle, tentacle], notes: Fling may replace any of them.}
      - name: Bite
        bonus: 17
        damage: 3d8+10
        tags: piercing
        inflicts: {effect: swallowed, when: yours.grappled and target.size <= 4}
        like: [swallowing, disgorging]
        values: {dice: 12d6, dc: 25}
        notes: The swallowed take 12d6 acid on its turns. If one deals it 50 in a turn, it makes Con 25 or spits them out.
      - {name: Tentacle, bonus: 17, damage: 3d6+10, tags: bludgeoning, inflicts: {effect: grappled, also: restrained, escape: 18}, notes: Reach 30 feet. It can hold ten.}
      - {name: Lightning Storm, routine: [storm-bolt, storm-bolt, storm-bolt]}
      - {name: Storm Bolt, timing: trigger, damage: 4d10, tags: [lightning, magical], range: 120, save: {abilities: dex, target: 23, half: true},
         notes: One of the storm's three.}
      - name: Fling
        sure: true
        when: yours.grappled and target.size <= 4
        inflicts: {effect: prone}
        triggers: {at: hit, to: target, ends: grappled}
        unread: "They fly up to 60 feet: 1d6 for each 10 if they hit something. Anyone they hit takes the same and falls, unless they make Dex 18."
      - {name: Tentacle Attack, routine: tentacle, cost: 1}
      - {name: Fling (legendary), routine: fling, cost: 1}
      - {name: Lightning Storm (legendary), routine: [storm-bolt, storm-bolt, storm-bolt], cost: 2}
      - name: Ink Cloud
        cost: 3
        damage: 3d10
        tags: poison
        area: true
        save: {abilities: con, target: 23, half: true}
        unread: The save is for whoever ends a turn in the ink.
        notes: Under water, 60 feet around it, until its next turn ends. Only it sees there.
    specials:
      - Amphibious
      - {name: Freedom of Movement, like: freedom-of-movement, notes: "No ground or magic slows or restrains it, and 5 feet of movement frees it from any other hold."}
      - Siege Monster
      - {kind: legendary-actions}
    facts: {type: "Gargantuan monstrosity (titan), chaotic evil", challenge: 23, hit-dice: 27d20+189, speed: "20 ft., swim 60 ft.", senses: truesight 120 ft.,
      languages: "understands Abyssal, Celestial, Infernal and Primordial (unspoken), telepathy 120 ft.",
      immunities: "lightning; bludgeoning, piercing, slashing from nonmagical weapons", condition-immunities: "frightened, paralysed", armour: natural,
      terrain: "coast, underwater"}

  - name: Lamia
    genre: monstrosity
    stats: {hp: 97, ac: 13, str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
    skills: {deception: 7, insight: 4, stealth: 3}
    attacks:
      - {name: Multiattack, routine: [claws, dagger]}
      - {name: Multiattack (Intoxicating Touch), routine: [claws, intoxicating-touch]}
      - {name: Claws, bonus: 5, damage: 2d10+3, tags: slashing}
      - {name: Dagger, bonus: 5, damage: 1d4+3, tags: piercing}
      - {name: Intoxicating Touch, bonus: 5, tags: magical, inflicts: {effect: intoxicated, minutes: 1h}}
    specials:
      - {name: Innate Spellcasting, kind: spellcasting, bonus: 5, level: 4, ability: cha, dc: 13, at-will: [disguise self, major image],
         daily: {3: [charm person, mirror image, scrying, suggestion], 1: geas}}
    facts: {type: "Large monstrosity, chaotic evil", challenge: 4, hit-dice: 13d10+26, speed: 30 ft., senses: darkvision 60 ft., languages: "Abyssal, Common",
      armour: natural, terrain: desert}

  - name: Manticore
    genre: monstrosity
    stats: {hp: 68, ac: 14, str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw]}
      - {name: Multiattack (Tail Spike), routine: [tail-spike, tail-spike, tail-spike]}
      - {name: Bite, bonus: 5, damage: 1d8+3, tags: piercing}
      - {name: Claw, bonus: 5, damage: 1d6+3, tags: slashing}
      - {name: Tail Spike, uses: 24, bonus: 5, damage: 1d8+3, tags: piercing, range: 100, notes: Long range 200 feet.}
    facts: {type: "Large monstrosity, lawful evil", challenge: 3, hit-dice: 8d10+24, speed: "30 ft., fly 50 ft.", senses: darkvision 60 ft., armour: natural,
      terrain: "arctic, coast, grassland, hills, mountains"}

  - name: Medusa
    genre: monstrosity
    stats: {hp: 127, ac: 15, str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15}
    skills: {deception: 5, insight: 4, perception: 4, stealth: 5}
    attacks:
      - {name: Multiattack, routine: [snake-hair, shortsword, shortsword]}
      - {name: Multiattack (Longbow), routine: [longbow, longbow]}
      - {name: Snake Hair, bonus: 5, damage: 1d4+2+4d6, tags: [piercing, poison]}
      - {name: Shortsword, bonus: 5, damage: 1d6+2, tags: piercing}
      - {name: Longbow, bonus: 5, damage: 1d8+2+2d6, tags: [piercing, poison], range: 150}
      - name: Petrifying Gaze
        timing: trigger
        save: {abilities: con, target: 14}
        inflicts: {effect: stiffening}
        like: [gaze, sudden-stone]
        values: {dc: 14}
        notes: As a foe starts a turn within 30 feet. Failing by 5 petrifies at once. Unless surprised they may look away, and not see it that round. A mirror turns it on itself.
    facts: {type: "Medium monstrosity, lawful evil", challenge: 6, hit-dice: 17d8+51, speed: 30 ft., senses: darkvision 60 ft., languages: Common, armour: natural,
      terrain: "desert, underground"}

  - name: Merrow
    genre: monstrosity
    stats: {hp: 45, ac: 13, str: 18, dex: 10, con: 15, int: 8, wis: 10, cha: 9}
    attacks:
      - {name: Multiattack, routine: [bite, claws]}
      - {name: Multiattack (Harpoon), routine: [bite, harpoon]}
      - {name: Bite, bonus: 6, damage: 1d8+4, tags: piercing}
      - {name: Claws, bonus: 6, damage: 2d4+4, tags: slashing}
      - {name: Harpoon, bonus: 6, damage: 2d6+4, tags: piercing, range: 20, melee: true,
         unread: "It drags a Huge or smaller target 20 feet nearer, if it wins a contest of Str.", notes: Long range 60 feet.}
    specials: [Amphibious]
    facts: {type: "Large monstrosity, chaotic evil", challenge: 2, hit-dice: 6d10+12, speed: "10 ft., swim 40 ft.", senses: darkvision 60 ft.,
      languages: "Abyssal, Aquan", armour: natural, terrain: "coast, underwater"}

  - name: Mimic
    genre: monstrosity
    stats: {hp: 58, ac: 12, str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
    skills: {stealth: 5}
    attacks:
      - {name: Pseudopod, bonus: 5, damage: 1d8+3, tags: bludgeoning}
      - {name: Bite, bonus: 5, damage: 1d8+3+1d8, tags: [piercing, acid]}
    specials:
      - {name: Shapechanger, kind: reminder, notes: "Action: any object, or back. Its numbers stay."}
      - {name: Adhesive, like: adhesive, notes: "As an object, it holds whoever it touches: escape 13, with disadvantage."}
      - False Appearance
      - Grappler
    facts: {type: "Medium monstrosity (shapechanger), neutral", challenge: 2, hit-dice: 9d8+18, speed: 15 ft., senses: darkvision 60 ft., immunities: acid,
      condition-immunities: prone, armour: natural, terrain: "underground, town"}

  - name: Minotaur
    genre: monstrosity
    stats: {hp: 76, ac: 14, str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
    skills: {perception: 7}
    attacks:
      - {name: Greataxe, bonus: 6, damage: 2d12+4, tags: slashing}
      - {name: Gore, bonus: 6, damage: 2d8+4, tags: piercing}
    specials:
      - {name: Charge, like: head-on-charge, values: {dice: 2d8, dc: 14}, notes: "After 10 feet straight, its gore does 2d8 more: Str 14 or prone and 10 feet back."}
      - {name: Labyrinthine Recall, kind: reminder, notes: It never forgets a path.}
      - Reckless
    facts: {type: "Large monstrosity, chaotic evil", challenge: 3, hit-dice: 9d10+27, speed: 40 ft., senses: darkvision 60 ft., languages: Abyssal,
      armour: natural, terrain: underground}

  - name: Owlbear
    genre: monstrosity
    stats: {hp: 59, ac: 13, str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
    skills: {perception: 3}
    attacks:
      - {name: Multiattack, routine: [beak, claws]}
      - {name: Beak, bonus: 7, damage: 1d10+5, tags: piercing}
      - {name: Claws, bonus: 7, damage: 2d8+5, tags: slashing}
    specials: [Keen Sight and Smell]
    facts: {type: Large monstrosity, challenge: 3, hit-dice: 7d10+21, speed: 40 ft., senses: darkvision 60 ft., armour: natural, terrain: forest}

  - name: Phase Spider
    genre: monstrosity
    stats: {hp: 32, ac: 13, str: 15, dex: 15, con: 12, int: 6, wis: 10, cha: 6}
    skills: {stealth: 6}
    attacks:
      - {name: Bite, bonus: 4, damage: 1d10+2, tags: piercing, save: {abilities: con, target: 11, half: true, damage: 4d8, tags: poison},
         like: numbing-venom, notes: "Whoever its poison fells is stable, but paralysed for an hour."}
    specials:
      - {name: Ethereal Jaunt, kind: reminder, notes: "Bonus action: it crosses to the Ethereal Plane, or back."}
      - Spider Climb
      - Web Walker
    facts: {type: Large monstrosity, challenge: 3, hit-dice: 5d10+5, speed: "30 ft., climb 30 ft.", senses: darkvision 60 ft., armour: natural,
      terrain: "forest, underground"}

  - name: Purple Worm
    genre: monstrosity
    stats: {hp: 247, ac: 18, str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4, con-save: 11, wis-save: 4}
    attacks:
      - {name: Multiattack, routine: [bite, tail-stinger]}
      - name: Bite
        bonus: 9
        damage: 3d8+9
        tags: piercing
        save: {abilities: dex, target: 19, when: target.size <= 4}
        inflicts: {effect: swallowed}
        like: [swallowing, disgorging]
        values: {dice: 6d6, dc: 21}
        notes: Reach 10 feet. The swallowed take 6d6 acid on its turns. If one deals it 30 in a turn, it makes Con 21 or spits them out.
      - {name: Tail Stinger, bonus: 9, damage: 3d6+9, tags: piercing, save: {abilities: con, target: 19, half: true, damage: 12d6, tags: poison}, notes: Reach 10 feet.}
    specials:
      - {name: Tunneler, kind: reminder, notes: "It bores through rock at half speed, and leaves a 10-foot tunnel."}
    facts: {type: Gargantuan monstrosity, challenge: 15, hit-dice: 15d20+90, speed: "50 ft., burrow 30 ft.", senses: "blindsight 30 ft., tremorsense 60 ft.",
      armour: natural, terrain: "desert, underground"}

  - name: Remorhaz
    genre: monstrosity
    stats: {hp: 195, ac: 17, str: 24, dex: 13, con: 21, int: 4, wis: 10, cha: 5}
    attacks:
      - {name: Bite, bonus: 11, damage: 6d10+7+3d6, tags: [piercing, fire], inflicts: {effect: grappled, also: restrained, escape: 17},
         notes: Reach 10 feet. One victim at a time.}
      - name: Swallow
        bonus: 11
        damage: 6d10+7+3d6
        tags: [piercing, fire]
        when: target.size <= 3 and yours.grappled
        inflicts: {effect: swallowed}
        like: [swallowing, disgorging]
        values: {dice: 6d6, dc: 15}
        notes: The swallowed take 6d6 acid on its turns. If one deals it 30 in a turn, it makes Con 15 or spits them out.
    specials:
      - {name: Heated Body, values: {dice: 3d6}}
    facts: {type: Huge monstrosity, challenge: 11, hit-dice: 17d12+85, speed: "30 ft., burrow 20 ft.", senses: "darkvision 60 ft., tremorsense 60 ft.",
      immunities: "cold, fire", armour: natural, terrain: arctic}

  - name: Roc
    genre: monstrosity
    stats: {hp: 248, ac: 15, str: 28, dex: 10, con: 20, int: 3, wis: 10, cha: 9, dex-save: 4, con-save: 9, wis-save: 4, cha-save: 3}
    skills: {perception: 4}
    attacks:
      - {name: Multiattack, routine: [beak, talons]}
      - {name: Beak, bonus: 13, damage: 4d8+9, tags: piercing, notes: Reach 10 feet.}
      - {name: Talons, bonus: 13, damage: 4d6+9, tags: slashing, inflicts: {effect: grappled, also: restrained, escape: 19}, notes: One victim at a time.}
    specials: [Keen Sight]
    facts: {type: Gargantuan monstrosity, challenge: 11, hit-dice: 16d20+80, speed: "20 ft., fly 120 ft.", armour: natural,
      terrain: "arctic, coast, grassland, hills, mountains"}

  - name: Roper
    genre: monstrosity
    stats: {hp: 93, ac: 20, str: 18, dex: 8, con: 17, int: 7, wis: 16, cha: 6}
    skills: {perception: 6, stealth: 5}
    attacks:
      - {name: Multiattack, routine: [tendril, tendril, tendril, tendril, bite], notes: It may Reel before the bite.}
      - {name: Bite, bonus: 7, damage: 4d8+4, tags: piercing}
      - {name: Tendril, bonus: 7, inflicts: {effect: grappled, also: [restrained, strengthless], escape: 15}, notes: Reach 50 feet.}
    specials:
      - False Appearance
      - {name: Grasping Tendrils, kind: reminder, notes: "Six, each for one victim, with AC 20 and 10 HP. An action and Str 15 snaps one. They grow back on its turn."}
      - Spider Climb
      - {name: Reel, kind: reminder, notes: It drags all whom it holds 25 feet nearer.}
    facts: {type: "Large monstrosity, neutral evil", challenge: 5, hit-dice: 11d10+33, speed: "10 ft., climb 10 ft.", senses: darkvision 60 ft., armour: natural,
      terrain: underground}

  - name: Rust Monster
    genre: monstrosity
    stats: {hp: 27, ac: 14, str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
    attacks:
      - {name: Bite, bonus: 3, damage: 1d8+1, tags: piercing}
      - name: Antennae
        save: {abilities: dex, target: 11}
        inflicts: {effect: pitted, stacks: true, adds: {ac: -1}}
        only: they have plain iron armour or a shield
        notes: Armour or a shield loses 1 AC. For a weapon, give the effect corroded instead. Loose iron loses a cubic foot.
    specials:
      - {name: Iron Scent, kind: reminder, notes: It smells exactly where iron is within 30 feet.}
      - {name: Rust Metal, like: corrode-metal}
    facts: {type: Medium monstrosity, challenge: 1/2, hit-dice: 5d8+5, speed: 40 ft., senses: darkvision 60 ft., armour: natural, terrain: underground}

  - name: Spirit Naga
    genre: monstrosity
    stats: {hp: 75, ac: 15, str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16, dex-save: 6, con-save: 5, wis-save: 5, cha-save: 6}
    attacks:
      - {name: Bite, bonus: 7, damage: 1d6+4, tags: piercing, save: {abilities: con, target: 13, half: true, damage: 7d8, tags: poison}, notes: Reach 10 feet.}
    specials:
      - {name: Rejuvenation, kind: reminder, notes: "Slain, it is back whole in 1d6 days. Only a wish stops that."}
      - kind: spellcasting
        bonus: 6
        level: 10
        ability: int
        dc: 14
        slots: {1: 4, 2: 3, 3: 3, 4: 3, 5: 2}
        spells: {0: [mage hand, minor illusion, ray of frost], 1: [charm person, detect magic, sleep], 2: [detect thoughts, hold person], 3: [lightning bolt, water breathing], 4: [blight, dimension door], 5: dominate person}
    facts: {type: "Large monstrosity, chaotic evil", challenge: 8, hit-dice: 10d10+20, speed: 40 ft., senses: darkvision 60 ft., languages: "Abyssal, Common",
      immunities: poison, condition-immunities: "charmed, poisoned", armour: natural, terrain: underground}

  - name: Tarrasque
    genre: monstrosity
    stats: {hp: 676, ac: 25, str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11, int-save: 5, wis-save: 9, cha-save: 9}
    attacks:
      - {name: Multiattack, routine: [bite, claw, claw, horns, tail], notes: Swallow may replace the bite.}
      - {name: Multiattack (Presence), routine: [frightful-presence, bite, claw, claw, horns, tail]}
      - {name: Bite, bonus: 19, damage: 4d12+10, tags: piercing, inflicts: {effect: grappled, also: restrained, escape: 20}, notes: Reach 10 feet. One victim at a time.}
      - {name: Claw, bonus: 19, damage: 4d8+10, tags: slashing, notes: Reach 15 feet.}
      - {name: Horns, bonus: 19, damage: 4d10+10, tags: piercing, notes: Reach 10 feet.}
      - {name: Tail, bonus: 19, damage: 4d6+10, tags: bludgeoning, save: {abilities: str, target: 20}, inflicts: {effect: prone}, notes: Reach 20 feet.}
      - name: Frightful Presence
        area: true
        when: not yours.inured
        save: {abilities: wis, target: 17}
        inflicts: {effect: frightened, rounds: 10, repeat: end}
        like: once-faced
        unread: Later saves have disadvantage while it is in sight.
        notes: Any it chooses within 120 feet.
      - name: Swallow
        bonus: 19
        damage: 4d12+10
        tags: piercing
        when: target.size <= 4 and yours.grappled
        inflicts: {effect: swallowed}
        like: [swallowing, disgorging]
        values: {dice: 16d6, dc: 20}
        notes: The swallowed take 16d6 acid on its turns. If one deals it 60 in a turn, it makes Con 20 or spits them out.
      - {name: Claw Attack, routine: claw, cost: 1}
      - {name: Chomp, routine: bite, cost: 2}
      - {name: Chomp (Swallow), routine: swallow, cost: 2}
      - {name: Tail Attack, routine: tail, cost: 1}
    specials:
      - {kind: legendary-resistance}
      - Magic Resistance
      - Reflective Carapace
      - Siege Monster
      - {name: Move, kind: reminder, cost: 1, notes: Half its speed.}
      - {kind: legendary-actions}
    facts: {type: Gargantuan monstrosity (titan), challenge: 30, hit-dice: 33d20+330, speed: 40 ft., senses: blindsight 120 ft.,
      immunities: "fire, poison; bludgeoning, piercing, slashing from nonmagical weapons", condition-immunities: "charmed, frightened, paralysed, poisoned",
      armour: natural, terrain: "grassland, town"}

  - name: Winter Wolf
    genre: monstrosity
    stats: {hp: 75, ac: 13, str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
    skills: {perception: 5, stealth: 3}
    attacks:
      - {name: Bite, bonus: 6, damage: 2d6+4, tags: piercing, save: {abilities: str, target: 14}, inflicts: {effect: prone}}
      - {name: Cold Breath, recharge: 5, damage: 4d8, tags: cold, area: true, save: {abilities: dex, target: 12, half: true}, notes: A 15-foot cone.}
    specials: [Keen Hearing and Smell, Pack Tactics, Snow Camouflage]
    facts: {type: "Large monstrosity, neutral evil", challenge: 3, hit-dice: 10d10+20, speed: 50 ft., languages: "Common, Giant, Winter Wolf", immunities: cold,
      armour: natural, terrain: arctic}

  - name: Worg
    genre: monstrosity
    stats: {hp: 26, ac: 13, str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
    skills: {perception: 4}
    attacks:
      - {name: Bite, bonus: 5, damage: 2d6+3, tags: piercing, save: {abilities: str, target: 13}, inflicts: {effect: prone}}
    specials: [Keen Hearing and Smell]
    facts: {type: "Large monstrosity, neutral evil", challenge: 1/2, hit-dice: 4d10+4, speed: 50 ft., senses: darkvision 60 ft., languages: "Goblin, Worg",
      armour: natural, terrain: "forest, grassland, hills"}
