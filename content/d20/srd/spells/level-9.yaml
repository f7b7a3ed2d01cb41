# The SRD's spells of level 9. The keys are in docs/packs.md.
spells:
  - name: Astral Projection
    level: 9
    school: Necromancy
    casting-time: 1 hour
    reach: 10 feet
    duration: Special
    components: V S M (1,100 gp each, used up)
    judge: true
    notes: >-
      The caster and eight more leave their sleeping bodies for the Astral Plane and its portals. 0 HP or dispel magic
      sends one back unhurt. A cut silver cord kills.

  - name: Foresight
    level: 9
    school: Divination
    casting-time: 1 minute
    reach: Touch
    duration: 8 hours
    components: V S M
    inflicts: {effect: foreseeing, minutes: 8h}
    notes: >-
      Never surprised, advantage on attacks, checks and saves, and attacked with disadvantage. One target at a time.

  - name: Gate
    level: 9
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M (5,000 gp)
    judge: true
    lasts: 10
    notes: >-
      A portal of 5 to 20 ft to an exact spot on another plane, unless its ruler forbids. A true name drags its owner
      through, under no control.

  - &imprisonment
    name: Imprisonment
    aliases: Imprisonment (burial)
    level: 9
    school: Abjuration
    casting-time: 1 minute
    reach: 30 feet
    duration: Until dispelled
    components: V S M (500 gp a hit die)
    save: {abilities: wis}
    inflicts: {effect: banished, out: true}
    notes: >-
      Holds the target, ageless and unfindable: buried, in a tiny plane or in a gem; or name chaining or slumber in
      brackets. One who saves is proof for ever. It ends on a stated condition, or a level 9 dispel magic.
  - name: Imprisonment (chaining)
    <<: *imprisonment
    aliases: []
    inflicts: {effect: restrained}
    notes: Chained to the spot, and nothing moves them.
  - name: Imprisonment (slumber)
    <<: *imprisonment
    aliases: []
    inflicts: {effect: unconscious}
    notes: A sleep that nothing breaks.

  - name: Mass Heal
    level: 9
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S
    when: not (target.undead or target.construct)
    area: true
    heal: 700
    triggers: {at: used, to: target, ends: [blinded, deafened, diseased]}
    unread: They regain 700 between them at most.
    notes: 700 HP shared between any number. Also cures blindness, deafness and disease. Not undead or constructs.

  - name: Meteor Swarm
    level: 9
    school: Evocation
    casting-time: 1 action
    reach: 1 mile
    duration: Instantaneous
    components: V S
    area: true
    save: {abilities: dex, half: true}
    damage: 20d6+20d6
    tags: [fire, bludgeoning]
    notes: Four blasts of 40-ft radius. Nobody suffers more than one. Sets loose kindling alight.

  - name: Power Word Kill
    level: 9
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V
    when: target.hp <= 100
    triggers:
      - {at: used, when: not target.kept_from_death, to: target, status: out}
      - {at: used, when: target.kept_from_death, to: target, ends: kept from death}
    notes: No save. Kills a target with 100 HP or fewer.

  - name: Prismatic Wall
    level: 9
    school: Abjuration
    casting-time: 1 action
    reach: 60 feet
    duration: 10 minutes
    components: V S
    area: true
    save: {abilities: con}
    lasts: 100
    inflicts: {effect: blinded, rounds: 10}
    notes: >-
      90 ft by 30, or a 30-ft ball. This save is for strangers who see it from 20 ft. Crossing meets all seven rays of
      prismatic spray, each with a Dex save. The layers fall in order, to: 25 cold, strong wind, 60 force, passwall,
      25 fire, daylight, dispel magic.

  - name: Shapechange
    level: 9
    school: Transmutation
    casting-time: 1 action
    reach: Self
    duration: Up to 1 hour
    concentration: true
    components: V S M (1,500 gp)
    triggers: {at: used, do: 'become {target} "Adult Red Dragon"'}
    unread: The caster keeps their own spells and class features.
    notes: >-
      The caster becomes any creature once seen of CR up to their level, but no construct or undead. They keep their
      mind, proficiencies and features, and gain no legendary actions or spellcasting. An action changes shape, with
      no gain of HP. Choose it with as=.

  - name: Storm of Vengeance
    level: 9
    school: Conjuration
    casting-time: 1 action
    reach: Sight
    duration: Up to 1 minute
    concentration: true
    components: V S
    area: true
    save: {abilities: con}
    damage: 2d6
    tags: thunder
    inflicts: {effect: deafened, minutes: 5}
    unread: "The later rounds: 1d6 acid; six 10d6 bolts; 2d6 hail; then 1d6 cold."
    notes: >-
      360-ft radius. Round 2: 1d6 acid to all. Round 3: six bolts of 10d6 lightning (Dex save for half). Round 4: 2d6
      bludgeoning. Rounds 5-10: 1d6 cold, no sight, no missiles, and difficult terrain.

  - name: Time Stop
    level: 9
    school: Transmutation
    casting-time: 1 action
    reach: Self
    duration: Instantaneous
    components: V
    judge: true
    notes: >-
      The caster takes 1d4+1 turns at once. It ends early on affecting anyone else or their things, or going 1,000 ft.

  - &true_polymorph
    name: True Polymorph
    level: 9
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 hour
    concentration: true
    components: V S M
    when: not target.shapechanger
    save: {abilities: wis}
    triggers: {at: hit, do: "become {target} Frog"}
    notes: >-
      Turns a creature into another of CR up to its own CR or level, or into an object; or an object into a friendly
      creature of up to CR 9. At 0 HP it turns back. Permanent if kept up for the hour. Not shapechangers. Choose the
      shape with as=.
  - name: True Polymorph (willing)
    <<: *true_polymorph
    when: null
    save: null
    triggers: {at: used, do: 'become {target} "Adult Red Dragon"'}
    notes: No save. Any creature of CR up to the target's level; choose it with as=.

  - name: True Resurrection
    level: 9
    school: Necromancy
    casting-time: 1 hour
    reach: Touch
    duration: Instantaneous
    components: V S M (25,000 gp, used up)
    when: target.out
    triggers: {at: used, to: target, heal: target.max_hp, status: up, ends: [poisoned, diseased, cursed]}
    notes: >-
      A willing soul, dead 200 years at most and not of age, returns whole and free of poison, disease and curse. No
      body is needed.

  - name: Weird
    level: 9
    school: Illusion
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    area: true
    save: {abilities: wis}
    inflicts: {effect: frightened, also: haunted, rounds: 10}
    notes: >-
      30-ft radius. As each of their turns starts they save again: success ends it, and failure deals 4d10 psychic.

  - name: Wish
    level: 9
    school: Conjuration
    casting-time: 1 action
    reach: Self
    duration: Instantaneous
    components: V
    judge: true
    notes: >-
      Copies any spell up to level 8, free. Or: 25,000 gp of goods; twenty fully healed; ten given a resistance, or 8
      hours' immunity to one effect; a reroll from the last round; or more, at your whim. Anything but a copy means
      Str 3 for 2d4 days, 1d10 necrotic a level for each spell until a long rest, and a 33% chance of never wishing
      again.
