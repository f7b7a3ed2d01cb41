# The SRD's spells of level 4. The keys are in docs/packs.md.
spells:
  - name: Arcane Eye
    level: 4
    school: Divination
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 hour
    concentration: true
    components: V S M
    judge: true
    lasts: 600
    notes: >-
      An unseen flying eye with 30 ft of darkvision. An action moves it 30 ft, any distance in all, through gaps of an
      inch.

  - name: Banishment
    level: 4
    school: Abjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    save: {abilities: cha}
    scaling: {targets: 1}
    inflicts: {effect: banished, rounds: 10}
    notes: The target is gone until the spell ends. One from another plane stays there if it runs the full minute.

  - name: Black Tentacles
    level: 4
    school: Conjuration
    casting-time: 1 action
    reach: 90 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: dex}
    damage: 3d6
    tags: bludgeoning
    lasts: 10
    inflicts: {effect: restrained, rounds: 10, escape: dc, escape-by: [str, dex], damage: 3d6, tags: bludgeoning}
    triggers: {at: turn-start, of: foe, when: not yours.restrained, if: it is in the area, to: target, use: this}
    notes: >-
      20-ft square of difficult terrain. Seizes whoever enters or starts a turn there; those held take the damage each
      turn with no save. An action's Str or Dex check breaks free.

  - name: Blight
    level: 4
    school: Necromancy
    casting-time: 1 action
    reach: 30 feet
    duration: Instantaneous
    components: V S
    when: not (target.undead or target.construct)
    save: {abilities: con, half: true}
    damage: 8d8
    tags: necrotic
    scaling: {dice: 1d8}
    triggers:
      - {at: save, when: plant, gives: disadvantage}
      - {at: used, when: target.plant, say: "A plant takes the highest roll, {8 * (slot + 4)}, or half on a save. Add the rest."}
    notes: Not undead or constructs. Plants save with disadvantage and take the highest roll; a mere tree or bush dies.

  - name: Compulsion
    level: 4
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    when: not target.immune_charmed
    area: true
    save: {abilities: wis}
    inflicts: {effect: compelled, rounds: 10, repeat: end}
    notes: >-
      Any who see and hear the caster. A bonus action names a direction, and they must spend their move going that
      way, short of plain death. Then they save again.

  - name: Confusion
    level: 4
    school: Enchantment
    casting-time: 1 action
    reach: 90 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: wis}
    inflicts: {effect: confused, rounds: 10, repeat: end}
    notes: >-
      10-ft radius, +5 ft per higher slot. No reactions, and a d10 each turn: 1 wanders, 2-6 stands idle, 7-8 strikes
      someone near at random, 9-10 acts freely.

  - name: Conjure Minor Elementals
    level: 4
    school: Conjuration
    casting-time: 1 minute
    reach: 90 feet
    duration: Up to 1 hour
    concentration: true
    components: V S
    triggers: {at: used, do: 'summon {who} {4 * (slot / 2 - 1)} "Magma Mephit" challenge={2 * (slot / 2 - 1)}'}
    notes: >-
      Obedient elementals: one of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. Double from slot 6, triple
      from 8. Choose with as=.

  - name: Conjure Woodland Beings
    level: 4
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 hour
    concentration: true
    components: V S M
    triggers: {at: used, do: "summon {who} {4 * (slot / 2 - 1)} Satyr challenge={2 * (slot / 2 - 1)}"}
    notes: >-
      Obedient fey: one of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. Double from slot 6, triple from 8.
      Choose with as=.

  - name: Control Water
    level: 4
    school: Transmutation
    casting-time: 1 action
    reach: 300 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    judge: true
    lasts: 100
    notes: >-
      In a 100-ft cube, each action: raise it 20 ft (a wave capsizes 25% of boats), part it, turn its flow, or make a
      whirlpool. That drags in all within 25 ft, for 2d8 bludgeoning and a hold (Str save for half and no hold;
      Athletics to escape).

  - name: Death Ward
    level: 4
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: 8 hours
    components: V S
    inflicts: {effect: kept from death, minutes: 8h}
    notes: Once, a drop to 0 HP stops at 1, or an outright killing fails.

  - name: Dimension Door
    level: 4
    school: Conjuration
    casting-time: 1 action
    reach: 500 feet
    duration: Instantaneous
    components: V
    judge: true
    notes: >-
      Teleport to any spot seen or described, with one willing neighbour of no greater size. If it is filled, both
      stay and take 4d6 force.

  - name: Divination
    level: 4
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: Instantaneous
    ritual: true
    components: V S M (25 gp, used up)
    judge: true
    notes: >-
      One true, perhaps riddling, answer about the coming week. Each repeat before a long rest adds a secret 25%
      chance of a random one.

  - name: Dominate Beast
    level: 4
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    when: target.beast or target.untyped
    save: {abilities: wis}
    inflicts: {effect: charmed, also: dominated, minutes: "if(slot >= 7, 480, if(slot == 6, 60, if(slot == 5, 10, 1)))"}
    triggers: {at: save, when: round > 0 and foe != target.foe, gives: advantage}
    notes: >-
      One beast obeys by telepathy; an action steers it exactly. Advantage on the save in a fight, and a new save at
      each harm. Slot 5 lasts 10 minutes, 6 an hour, 7 eight hours.

  - name: Fabricate
    level: 4
    school: Transmutation
    casting-time: 10 minutes
    reach: 120 feet
    duration: Instantaneous
    components: V S
    judge: true
    notes: >-
      Works raw stuff into goods up to 10 ft across, or 5 ft in stone or metal. Fine work needs the craft's
      proficiency. Nothing alive or magical.

  - name: Faithful Hound
    level: 4
    school: Conjuration
    casting-time: 1 action
    reach: 30 feet
    duration: 8 hours
    components: V S M
    spell-attack: true
    melee: true
    damage: 4d8
    tags: piercing
    lasts: 4800
    notes: >-
      An unseen, unhurtable dog stays put and barks at strangers within 30 ft, invisible ones too. As the caster's
      turn starts it bites one foe beside it. Ends past 100 ft.

  - &fire_shield
    name: Fire Shield
    aliases: Fire Shield (warm)
    level: 4
    school: Evocation
    casting-time: 1 action
    reach: Self
    duration: 10 minutes
    components: V S M
    inflicts: {effect: warm shield, minutes: 10}
    notes: "Warm: half damage from cold, and 2d8 fire to whoever hits from 5 ft. Bright 10 ft."
  - name: Fire Shield (chill)
    <<: *fire_shield
    aliases: []
    inflicts: {effect: chill shield, minutes: 10}
    notes: Half damage from fire, and 2d8 cold to whoever hits from 5 ft. Bright 10 ft.

  - name: Freedom of Movement
    level: 4
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: 1 hour
    components: V S M
    inflicts: {effect: unfettered, minutes: 1h}
    notes: >-
      Ignores difficult terrain, water, and magic that slows, paralyses or restrains. 5 ft of movement slips any plain
      bond or grapple.

  - name: Giant Insect
    level: 4
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S
    triggers: {at: used, do: 'summon {who} "Giant Scorpion"'}
    notes: >-
      Ten centipedes, five wasps, three spiders or a scorpion grow giant, obey, and act on the caster's turn. Choose
      with as=.

  - name: Greater Invisibility
    level: 4
    school: Illusion
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 minute
    concentration: true
    components: V S
    inflicts: {effect: invisible, rounds: 10}
    notes: Attacking and casting do not end it.

  - name: Guardian of Faith
    level: 4
    school: Conjuration
    casting-time: 1 action
    reach: 30 feet
    duration: 8 hours
    components: V
    save: {abilities: dex, half: true}
    damage: 20
    tags: radiant
    lasts: 4800
    unread: It goes once it has dealt 60 in all.
    notes: A fixed Large sentry strikes each foe that moves within 10 ft, once a turn.

  - name: Hallucinatory Terrain
    level: 4
    school: Illusion
    casting-time: 10 minutes
    reach: 300 feet
    duration: 24 hours
    components: V S M
    judge: true
    notes: >-
      A 150-ft cube of wild land looks, sounds and smells like another kind. Buildings and creatures do not change.
      Touch or Investigation against the DC sees through it.

  - name: Ice Storm
    level: 4
    school: Evocation
    casting-time: 1 action
    reach: 300 feet
    duration: Instantaneous
    components: V S M
    area: true
    save: {abilities: dex, half: true}
    damage: 2d8+4d6
    tags: [bludgeoning, cold]
    scaling: {dice: 1d8}
    notes: 20-ft radius, 40 ft high. The ground is difficult until the caster's next turn ends.

  - name: Locate Creature
    level: 4
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: Up to 1 hour
    concentration: true
    components: V S M
    judge: true
    lasts: 600
    notes: >-
      Points to someone known, or the nearest of a kind, within 1,000 ft. A changed shape or 10 ft of running water
      foils it.

  - name: Phantasmal Killer
    level: 4
    school: Illusion
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    save: {abilities: wis}
    values: {dice: 4d10, more: 1, sides: 10, base: 4}
    inflicts: {effect: frightened, also: haunted, rounds: 10}
    notes: >-
      As each of its turns starts, the target saves again: success ends it, and failure deals 4d10 psychic (+1d10 per
      higher slot).

  - &polymorph
    name: Polymorph
    level: 4
    school: Transmutation
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 hour
    concentration: true
    components: V S M
    when: not target.shapechanger
    save: {abilities: wis}
    triggers: {at: hit, do: "become {target} Frog"}
    notes: >-
      The target becomes a beast of CR up to its own CR or level, mind and all, with no speech, spells or gear. At 0
      HP it turns back, and the rest carries over. Not shapechangers. Choose the beast with as=.
  - name: Polymorph (willing)
    <<: *polymorph
    when: null
    save: null
    triggers: {at: used, do: 'become {target} "Giant Ape"'}
    notes: No save. A beast of CR up to the target's level; choose it with as=.

  - name: Private Sanctum
    level: 4
    school: Abjuration
    casting-time: 10 minutes
    reach: 120 feet
    duration: 24 hours
    components: V S M
    judge: true
    notes: >-
      A cube of up to 100 ft (+100 per higher slot) is proof against any of: sound, sight, scrying, divination,
      teleporting, planar travel. Permanent after a year of daily castings.

  - name: Resilient Sphere
    level: 4
    school: Evocation
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    when: target.size <= 4
    save: {abilities: dex}
    inflicts: {effect: enclosed, rounds: 10}
    notes: >-
      Shuts one Large or smaller target in a ball that nothing crosses. It can be rolled at half speed, or carried.
      Only disintegrate breaks it.

  - name: Secret Chest
    level: 4
    school: Conjuration
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S M (5,050 gp)
    judge: true
    notes: >-
      Keeps 12 cubic feet of goods on the Ethereal Plane; an action with the model fetches or returns them. From day
      60, each day adds a 5% chance of losing them for good.

  - name: Stone Shape
    level: 4
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S M
    judge: true
    notes: Moulds up to 5 ft of stone into any rough form, such as a hole, a weapon or a sealed door.

  - name: Stoneskin
    level: 4
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 hour
    concentration: true
    components: V S M (100 gp, used up)
    inflicts: {effect: stone-skinned, minutes: 1h}
    notes: Half damage from nonmagical bludgeoning, piercing and slashing.

  - name: Wall of Fire
    level: 4
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: dex, half: true}
    damage: 5d8
    tags: fire
    scaling: {dice: 1d8}
    lasts: 10
    triggers:
      at: turn-end
      of: foe
      if: it is in the wall or near its hot side
      to: target
      harm: (slot + 1)d8
      type: fire
    notes: >-
      60 ft long or a 20-ft ring, 20 ft high, and opaque. The save is for those in it as it rises. Later, entering it,
      or ending a turn in it or within 10 ft of its hot side, is full damage with no save.
