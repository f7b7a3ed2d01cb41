# The SRD's spells of level 5. The keys are in docs/packs.md.
spells:
  - name: Animate Objects
    level: 5
    school: Transmutation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    triggers: {at: used, do: 'summon {who} {2 * slot} "Tiny Object"'}
    notes: >-
      Ten loose objects fight for the caster, and two more per higher slot; Medium counts as two, Large four, Huge
      eight. A bonus action gives orders. Choose others with as=, such as "5 medium object".

  - name: Antilife Shell
    level: 5
    school: Abjuration
    casting-time: 1 action
    reach: Self
    duration: Up to 1 hour
    concentration: true
    components: V S
    judge: true
    lasts: 600
    notes: >-
      Only undead and constructs can come within 10 ft. Spells, missiles and reach weapons still cross. Pressing it
      against someone ends it.

  - name: Arcane Hand
    level: 5
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    spell-attack: true
    melee: true
    damage: 4d8
    tags: force
    scaling: {dice: 2d8}
    lasts: 10
    notes: >-
      A Large hand (AC 20, the caster's maximum HP, Str 26). Each bonus action moves it 60 ft and does one thing: this
      punch; a shove of 5 ft + 5 per point of modifier; a grapple, then 2d6 + modifier crushing (+2d6 per higher
      slot); or half cover. It has advantage to shove or grab the Medium or smaller.

  - name: Awaken
    level: 5
    school: Transmutation
    casting-time: 8 hours
    reach: Touch
    duration: Instantaneous
    components: V S M (1,000 gp, used up)
    judge: true
    notes: >-
      A beast or plant of Int 3 or less, up to Huge, gains Int 10, a language and movement. It is charmed for 30 days,
      or until harmed.

  - name: Cloudkill
    level: 5
    school: Conjuration
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S
    area: true
    save: {abilities: con, half: true}
    damage: 5d8
    tags: poison
    scaling: {dice: 1d8}
    lasts: 100
    triggers: {at: turn-start, of: foe, if: it is in the area, to: target, use: this}
    notes: >-
      20-ft radius in which nobody sees. Poisons whoever enters or starts a turn there, breathing or not. It sinks,
      drifts 10 ft from the caster each round, and a strong wind ends it.

  - name: Commune
    level: 5
    school: Divination
    casting-time: 1 minute
    reach: Self
    duration: 1 minute
    ritual: true
    components: V S M
    judge: true
    lasts: 10
    notes: >-
      Three true yes-or-no answers from a god, who may not know. Each repeat before a long rest adds a secret 25%
      chance of silence.

  - name: Commune With Nature
    level: 5
    school: Divination
    casting-time: 1 minute
    reach: Self
    duration: Instantaneous
    ritual: true
    components: V S
    judge: true
    notes: >-
      Three facts about the wild land for 3 miles round, or 300 ft underground: water, plants, beasts, peoples,
      buildings, unnatural powers. Useless in towns and dungeons.

  - name: Cone of Cold
    level: 5
    school: Evocation
    casting-time: 1 action
    reach: Self
    duration: Instantaneous
    components: V S M
    area: true
    save: {abilities: con, half: true}
    damage: 8d8
    tags: cold
    scaling: {dice: 1d8}
    notes: 60-ft cone. The slain are left frozen solid.

  - name: Conjure Elemental
    level: 5
    school: Conjuration
    casting-time: 1 minute
    reach: 90 feet
    duration: Up to 1 hour
    concentration: true
    components: V S M
    triggers: {at: used, do: 'summon {who} "Earth Elemental" challenge={slot}'}
    unread: If concentration breaks, add it again as a foe for the rest of the hour.
    notes: One obedient elemental of CR up to the slot, from a 10-ft cube of its element. Choose with as=.

  - name: Contact Other Plane
    level: 5
    school: Divination
    casting-time: 1 minute
    reach: Self
    duration: 1 minute
    ritual: true
    components: V
    triggers:
      at: used
      check: int
      vs: 15
      success: {say: "{who} may ask five questions."}
      failure: [{harm: 6d6, type: psychic}, {effect: witless}]
    notes: >-
      The caster makes a DC 15 Int save. Success earns five one-word answers. Failure deals 6d6 psychic, and leaves
      them witless until a long rest or greater restoration.

  - &contagion
    name: Contagion
    aliases: Contagion (blinding sickness)
    level: 5
    school: Necromancy
    casting-time: 1 action
    reach: Touch
    duration: 7 days
    components: V S
    spell-attack: true
    melee: true
    inflicts: {effect: diseased, also: blinding sickness, minutes: 7days}
    unread: "Count their Con saves: three made end it, three failed fix it."
    notes: >-
      A hit gives a chosen disease. A Con save as each turn ends: three made cure it, and three failed fix it for the
      week.
  - name: Contagion (filth fever)
    <<: *contagion
    aliases: []
    inflicts: {effect: diseased, also: filth fever, minutes: 7days}
  - name: Contagion (flesh rot)
    <<: *contagion
    aliases: []
    inflicts: {effect: diseased, also: flesh rot, minutes: 7days}
  - name: Contagion (mindfire)
    <<: *contagion
    aliases: []
    inflicts: {effect: diseased, also: [mindfire, confused], minutes: 7days}
  - name: Contagion (seizure)
    <<: *contagion
    aliases: []
    inflicts: {effect: diseased, also: seizure, minutes: 7days}
  - name: Contagion (slimy doom)
    <<: *contagion
    aliases: []
    inflicts: {effect: diseased, also: slimy doom, minutes: 7days}

  - name: Creation
    level: 5
    school: Illusion
    casting-time: 1 minute
    reach: 30 feet
    duration: Special
    components: V S M
    judge: true
    notes: >-
      Makes a familiar object up to 5 ft across (+5 per higher slot). Wood or cloth lasts a day, stone 12 hours, gold
      an hour, gems 10 minutes, adamantine one. No use as a component.

  - name: Dispel Evil and Good
    level: 5
    school: Abjuration
    casting-time: 1 action
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V S M
    inflicts: {effect: haloed, rounds: 10}
    notes: >-
      Celestials, elementals, fey, fiends and undead attack the caster with disadvantage. An action spends the spell,
      either to free someone from their charm, fear or possession, or to send one home (melee spell attack, then a Cha
      save).

  - name: Dominate Person
    level: 5
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    when: target.humanoid
    save: {abilities: wis}
    inflicts: {effect: charmed, also: dominated, minutes: "if(slot >= 8, 480, if(slot == 7, 60, if(slot == 6, 10, 1)))"}
    triggers: {at: save, when: round > 0 and foe != target.foe, gives: advantage}
    notes: >-
      One humanoid obeys by telepathy; an action steers it exactly. Advantage on the save in a fight, and a new save
      at each harm. Slot 6 lasts 10 minutes, 7 an hour, 8 eight hours.

  - name: Dream
    level: 5
    school: Illusion
    casting-time: 1 minute
    reach: Special
    duration: 8 hours
    components: V S M
    judge: true
    notes: >-
      A messenger in a trance talks with a known sleeper on this plane. As a nightmare it says ten words, and a failed
      Wis save spoils the rest and deals 3d6 psychic. A lock of hair gives that save disadvantage.

  - name: Flame Strike
    level: 5
    school: Evocation
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S M
    area: true
    save: {abilities: dex, half: true}
    damage: 4d6+4d6
    tags: [fire, radiant]
    scaling: {dice: 1d6}
    notes: 10-ft radius, 40 ft high. A higher slot's dice may be radiant instead.

  - name: Geas
    level: 5
    school: Enchantment
    casting-time: 1 minute
    reach: 60 feet
    duration: 30 days
    components: V
    save: {abilities: wis}
    inflicts: {effect: under a geas, also: charmed, minutes: 30days, when: slot < 7}
    triggers: {at: hit, when: slot >= 7, to: target, inflicts: {effect: under a geas, also: charmed}}
    notes: >-
      An order, short of certain death, to one who understands it. Defying it costs 5d10 psychic, once a day at most.
      A year from slot 7, for ever at 9. Remove curse or greater restoration lifts it.

  - &greater_restoration
    name: Greater Restoration
    aliases: Greater Restoration (exhaustion)
    level: 5
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S M (100 gp, used up)
    triggers: {at: used, to: target, lowers: exhaustion}
    notes: >-
      Undoes one thing: a level of exhaustion, a charm, petrification, a curse, or a drained score or maximum. Name
      any but the first in brackets.
  - name: Greater Restoration (charmed)
    <<: *greater_restoration
    aliases: []
    triggers: {at: used, to: target, ends: [under a geas, charmed]}
    notes: Ends one charm.
  - name: Greater Restoration (petrified)
    <<: *greater_restoration
    aliases: []
    triggers: {at: used, to: target, ends: petrified}
    notes: Turns stone back to flesh.
  - name: Greater Restoration (cursed)
    <<: *greater_restoration
    aliases: []
    triggers: {at: used, to: target, ends: cursed}
    notes: Ends one curse, or the hold of a cursed item.
  - name: Greater Restoration (drained)
    <<: *greater_restoration
    aliases: []
    triggers: {at: used, to: target, ends: [drained, withered, sapped, enervated, feebleminded, witless]}
    notes: Gives back a lowered score or maximum, or a broken mind.

  - name: Hallow
    level: 5
    school: Evocation
    casting-time: 24 hours
    reach: Touch
    duration: Until dispelled
    components: V S M (1,000 gp, used up)
    judge: true
    notes: >-
      A 60-ft radius that celestials, elementals, fey, fiends and undead cannot enter, or charm, frighten or possess
      into. Add one more, with a Cha save to ignore it: courage, fear, darkness, daylight, silence, tongues, no
      undeath, no teleporting, or resistance or vulnerability to one energy.

  - name: Hold Monster
    level: 5
    school: Enchantment
    casting-time: 1 action
    reach: 90 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    when: not target.undead
    save: {abilities: wis}
    scaling: {targets: 1}
    inflicts: {effect: paralysed, rounds: 10, repeat: end}
    notes: One target that is not undead.

  - name: Insect Plague
    level: 5
    school: Conjuration
    casting-time: 1 action
    reach: 300 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    area: true
    save: {abilities: con, half: true}
    damage: 4d10
    tags: piercing
    scaling: {dice: 1d10}
    lasts: 100
    triggers: {at: turn-end, of: foe, if: it is in the area, to: target, use: this}
    notes: >-
      20-ft radius of difficult terrain and poor sight. Bites those there at first, and whoever enters or ends a turn
      there.

  - name: Legend Lore
    level: 5
    school: Divination
    casting-time: 10 minutes
    reach: Self
    duration: Instantaneous
    components: V S M (250 gp used up, and 200 gp)
    judge: true
    notes: True but riddling lore of a famed person, place or thing. The more that is known, the more is told.

  - name: Mass Cure Wounds
    level: 5
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S
    when: not (target.undead or target.construct)
    targets: 6
    heal: 3d8
    adds-modifier: true
    scaling: {dice: 1d8}
    notes: Six targets in a 30-ft radius. Not undead or constructs.

  - name: Mislead
    level: 5
    school: Illusion
    casting-time: 1 action
    reach: Self
    duration: Up to 1 hour
    concentration: true
    components: S
    tags: veil
    inflicts: {effect: invisible, also: veiled, minutes: 1h}
    notes: >-
      The caster turns invisible until they attack or cast, and leaves a talking double. An action moves it at twice
      their speed; a bonus action swaps their senses for its own.

  - name: Modify Memory
    level: 5
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    save: {abilities: wis}
    inflicts: {effect: charmed, also: [incapacitated, entranced], rounds: 10}
    triggers: {at: save, when: round > 0 and foe != target.foe, gives: advantage}
    notes: >-
      Advantage on the save in a fight. The caster then talks the dazed target into a new memory of 10 minutes from
      the last day. Harm or another spell spoils it. Slot 6 reaches back a week, 7 a month, 8 a year, 9 a lifetime.

  - name: Passwall
    level: 5
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: 1 hour
    components: V S M
    judge: true
    notes: >-
      A tunnel 5 ft wide, 8 high and 20 long, through wood, plaster or stone. Anyone in it at the end is put out
      safely.

  - name: Planar Binding
    level: 5
    school: Abjuration
    casting-time: 1 hour
    reach: 60 feet
    duration: 24 hours
    components: V S M (1,000 gp, used up)
    when: target.celestial or target.elemental or target.fey or target.fiend or target.untyped
    save: {abilities: cha}
    inflicts: {effect: in service, minutes: "1440 * if(slot == 7, 30, if(slot == 6, 10, 1))", when: slot < 8}
    triggers: {at: hit, when: slot >= 8, to: target, effect: in service}
    notes: >-
      A celestial, elemental, fey or fiend, held near for the whole casting, serves to the letter. Slot 6 lasts 10
      days, 7 lasts 30, 8 lasts 180, and 9 a year and a day.

  - name: Raise Dead
    level: 5
    school: Necromancy
    casting-time: 1 hour
    reach: Touch
    duration: Instantaneous
    components: V S M (500 gp, used up)
    when: target.out and not target.undead
    triggers:
      - {at: used, to: target, heal: 1, status: up, ends: poisoned}
      - {at: used, to: target, inflicts: {effect: back from the dead, level: 4}}
    notes: >-
      A willing soul, dead 10 days at most, returns with 1 HP, free of poison and plain disease. Lost parts stay lost.
      -4 on all rolls, easing by 1 each long rest.

  - name: Reincarnate
    level: 5
    school: Transmutation
    casting-time: 1 hour
    reach: Touch
    duration: Instantaneous
    components: V S M (1,000 gp, used up)
    when: target.out and target.humanoid
    triggers: {at: used, to: target, heal: target.max_hp, status: up}
    unread: Roll or pick the new race.
    notes: >-
      A willing humanoid, dead 10 days at most, gets a new adult body. d100: 1-4 dragonborn, 5-21 dwarf, 22-42 elf,
      43-52 gnome, 53-56 half-elf, 57-60 half-orc, 61-76 halfling, 77-96 human, 97-100 tiefling.

  - name: Scrying
    level: 5
    school: Divination
    casting-time: 10 minutes
    reach: Self
    duration: Up to 10 minutes
    concentration: true
    components: V S M (1,000 gp)
    save: {abilities: wis}
    lasts: 100
    unread: If they fail, the caster sees and hears them.
    notes: >-
      Watch and hear someone on this plane, or a place once seen. Their save is +5 if only heard of and -5 if well
      known; then -2 for a likeness, -4 for a belonging, -10 for hair or nail. Success bars it for a day.

  - name: Seeming
    level: 5
    school: Illusion
    casting-time: 1 action
    reach: 30 feet
    duration: 8 hours
    components: V S
    judge: true
    notes: Disguises any number, as disguise self does. The unwilling get a Cha save.

  - name: Telekinesis
    level: 5
    school: Transmutation
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S
    when: target.size <= 5
    tags: hostile
    lasts: 100
    triggers:
      at: used
      roll: d20 + modifier - d20 - target.str_mod
      vs: 1
      success: {to: target, inflicts: {effect: restrained, until: source-end}}
    notes: >-
      Each action moves one thing 30 ft: an object of up to 1,000 lb, or a Huge or smaller creature, which is held for
      a round. A creature, or its grip on an object, resists with Str against the casting ability.

  - name: Telepathic Bond
    level: 5
    school: Divination
    casting-time: 1 action
    reach: 30 feet
    duration: 1 hour
    ritual: true
    components: V S M
    judge: true
    notes: Eight willing minds of Int 3 or more talk at any distance on one plane, in any tongue.

  - name: Teleportation Circle
    level: 5
    school: Conjuration
    casting-time: 1 minute
    reach: 10 feet
    duration: 1 round
    components: V M (50 gp, used up)
    judge: true
    notes: >-
      A 10-ft portal, open for a round, to a permanent circle on this plane whose sigils the caster knows. A year of
      daily castings makes a new one.

  - name: Tree Stride
    level: 5
    school: Conjuration
    casting-time: 1 action
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V S
    judge: true
    lasts: 10
    notes: Once a turn, step into a tree and out of another of its kind within 500 ft, for 10 ft of movement in all.

  - name: Wall of Force
    level: 5
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    judge: true
    lasts: 100
    notes: >-
      Ten joined 10-ft panels, or a dome or ball of 10-ft radius. Invisible, and nothing solid or ethereal crosses.
      Only disintegrate removes it.

  - name: Wall of Stone
    level: 5
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    judge: true
    lasts: 100
    notes: >-
      Ten joined 10-ft panels (AC 15, 180 HP each), or twice the area at half the HP, rooted in stone. Anyone being
      shut in gets a Dex save to run clear as a reaction. Permanent if kept up to the end.

# What Animate Objects brings to life.
creatures:
  - name: Tiny Object
    stats: {hp: 20, ac: 18, str: 4, dex: 18, con: 10, int: 3, wis: 3, cha: 1}
    facts: {type: Tiny construct, speed: "30 ft., flying if it has no legs", senses: blindsight 30 ft.}
    attacks: [{name: Slam, bonus: 8, damage: 1d4+4, tags: bludgeoning}]
  - name: Small Object
    stats: {hp: 25, ac: 16, str: 6, dex: 14, con: 10, int: 3, wis: 3, cha: 1}
    facts: {type: Small construct, speed: "30 ft., flying if it has no legs", senses: blindsight 30 ft.}
    attacks: [{name: Slam, bonus: 6, damage: 1d8+2, tags: bludgeoning}]
  - name: Medium Object
    stats: {hp: 40, ac: 13, str: 10, dex: 12, con: 10, int: 3, wis: 3, cha: 1}
    facts: {type: Medium construct, speed: "30 ft., flying if it has no legs", senses: blindsight 30 ft.}
    attacks: [{name: Slam, bonus: 5, damage: 2d6+1, tags: bludgeoning}]
  - name: Large Object
    stats: {hp: 50, ac: 10, str: 14, dex: 10, con: 10, int: 3, wis: 3, cha: 1}
    facts: {type: Large construct, speed: "30 ft., flying if it has no legs", senses: blindsight 30 ft.}
    attacks: [{name: Slam, bonus: 6, damage: 2d10+2, tags: bludgeoning}]
  - name: Huge Object
    stats: {hp: 80, ac: 10, str: 18, dex: 6, con: 10, int: 3, wis: 3, cha: 1}
    facts: {type: Huge construct, speed: "30 ft., flying if it has no legs", senses: blindsight 30 ft.}
    attacks: [{name: Slam, bonus: 8, damage: 2d12+4, tags: bludgeoning}]
