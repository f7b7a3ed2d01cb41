# The SRD's spells of level 6. The keys are in docs/packs.md.
spells:
  - name: Blade Barrier
    level: 6
    school: Evocation
    casting-time: 1 action
    reach: 90 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S
    area: true
    save: {abilities: dex, half: true}
    damage: 6d10
    tags: slashing
    lasts: 100
    triggers: {at: turn-start, of: foe, if: it is in the area, to: target, use: this}
    notes: >-
      100 ft long or a 60-ft ring, 20 ft high. Three-quarters cover and difficult terrain. Cuts whoever enters or
      starts a turn there.

  - name: Chain Lightning
    level: 6
    school: Evocation
    casting-time: 1 action
    reach: 150 feet
    duration: Instantaneous
    components: V S M
    targets: 4
    save: {abilities: dex, half: true}
    damage: 10d8
    tags: lightning
    scaling: {targets: 1}
    notes: One target and three more within 30 ft of it.

  - name: Circle of Death
    level: 6
    school: Necromancy
    casting-time: 1 action
    reach: 150 feet
    duration: Instantaneous
    components: V S M (500 gp)
    area: true
    save: {abilities: con, half: true}
    damage: 8d6
    tags: necrotic
    scaling: {dice: 2d6}
    notes: 60-ft radius.

  - name: Conjure Fey
    level: 6
    school: Conjuration
    casting-time: 1 minute
    reach: 90 feet
    duration: Up to 1 hour
    concentration: true
    components: V S
    triggers: {at: used, do: "summon {who} Mammoth challenge={slot}"}
    unread: If concentration breaks, add it again as a foe for the rest of the hour.
    notes: One obedient fey or beast of CR up to the slot. Choose with as=.

  - name: Contingency
    level: 6
    school: Evocation
    casting-time: 10 minutes
    reach: Self
    duration: 10 days
    components: V S M (1,500 gp)
    judge: true
    lasts: 144000
    notes: >-
      Stores a one-action spell of up to level 5, paid for now. It goes off on the caster when a stated thing happens.
      One at a time, and the statuette must be carried.

  - name: Create Undead
    level: 6
    school: Necromancy
    casting-time: 1 minute
    reach: 10 feet
    duration: Instantaneous
    components: V S M (150 gp a corpse)
    triggers: {at: used, do: "summon {who} {slot - 3} Ghoul"}
    notes: >-
      By night, three humanoid corpses rise as ghouls, and one more per higher slot. Or, at slot 8, two ghasts or
      wights; at 9, three, or two mummies. A bonus action gives orders within 120 ft. They obey for a day unless it is
      cast again. Choose with as=.

  - name: Disintegrate
    level: 6
    school: Transmutation
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S M
    save: {abilities: dex}
    damage: 10d6+40
    tags: force
    scaling: {dice: 3d6}
    triggers: {at: hit, when: target.dying or target.down, to: target, status: out}
    notes: >-
      Anyone left at 0 HP is dust, with all but their magic items; only true resurrection or wish helps. Also unmakes
      10 ft of plain matter or of force.

  - &eyebite
    name: Eyebite
    aliases: Eyebite (asleep)
    level: 6
    school: Necromancy
    casting-time: 1 action
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V S
    save: {abilities: wis}
    lasts: 10
    inflicts: {effect: unconscious, also: slumbering, rounds: 10}
    notes: >-
      Each action, one target within 60 ft who has not yet saved. Asleep until harmed or shaken; or name panicked or
      sickened in brackets.
  - name: Eyebite (panicked)
    <<: *eyebite
    aliases: []
    inflicts: {effect: frightened, rounds: 10}
    notes: Dashes away each turn, until 60 ft off and out of sight.
  - name: Eyebite (sickened)
    <<: *eyebite
    aliases: []
    inflicts: {effect: sickened, rounds: 10, repeat: end}
    notes: Disadvantage on attacks and checks.

  - name: Find the Path
    level: 6
    school: Divination
    casting-time: 1 minute
    reach: Self
    duration: Up to 24 hours
    concentration: true
    components: V S M (100 gp)
    judge: true
    lasts: 14400
    notes: >-
      The caster knows the distance and the shortest way, safe or not, to a fixed place that they know on this plane.

  - name: Flesh to Stone
    level: 6
    school: Transmutation
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    save: {abilities: con}
    inflicts: {effect: restrained, also: hardening, rounds: 10}
    notes: >-
      Flesh only. A Con save as each turn ends: three made free the target, and three failed petrify it. Permanent if
      kept up for the minute.

  - &forbiddance
    name: Forbiddance
    aliases: Forbiddance (radiant)
    level: 6
    school: Abjuration
    casting-time: 10 minutes
    reach: Touch
    duration: 24 hours
    ritual: true
    components: V S M (1,000 gp)
    when: target.celestial or target.elemental or target.fey or target.fiend or target.undead or target.untyped
    area: true
    damage: 5d10
    tags: radiant
    lasts: 14400
    notes: >-
      No teleporting or planar travel into 40,000 square feet. Chosen kinds (celestial, elemental, fey, fiend, undead)
      take the damage on entering or starting a turn there, unless they give the password. Permanent after 30 daily
      castings.
  - {name: Forbiddance (necrotic), <<: *forbiddance, aliases: [], tags: necrotic}

  - name: Freezing Sphere
    level: 6
    school: Evocation
    casting-time: 1 action
    reach: 300 feet
    duration: Instantaneous
    components: V S M
    area: true
    save: {abilities: con, half: true}
    damage: 10d6
    tags: cold
    scaling: {dice: 1d6}
    notes: >-
      60-ft radius. Ices over 30 ft of water for a minute, trapping swimmers (Str check against the DC). It can be
      held for up to a minute, and thrown 40 ft or slung.

  - name: Globe of Invulnerability
    level: 6
    school: Abjuration
    casting-time: 1 action
    reach: Self (10-foot radius)
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    inflicts: {effect: in a globe, rounds: 10}
    notes: >-
      A fixed 10-ft radius. Spells from outside of up to level 5 (+1 per higher slot) do nothing within. Cast it on
      those inside.

  - name: Guards and Wards
    level: 6
    school: Abjuration
    casting-time: 10 minutes
    reach: Touch
    duration: 24 hours
    components: V S M (10 gp)
    judge: true
    notes: >-
      Wards 2,500 square feet, sparing chosen people or a password. Fog and 50% wrong turns in corridors, locked doors
      (ten hidden), webbed stairs. Add one of: dancing lights (4), magic mouth (2), stinking cloud (2), gust of wind,
      suggestion. Each is dispelled separately.

  - name: Harm
    level: 6
    school: Necromancy
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S
    save: {abilities: con, half: true}
    damage: 14d6
    tags: necrotic
    triggers:
      - {at: used, when: not target.group, to: target, inflicts: {effect: wasting, until: round}}
      - {at: [hit, saved], to: target, ends: wasting}
      - {at: hit, to: target, inflicts: {effect: enervated, minutes: 1h, adds: {max-hp: "-min(dealt, target.max_hp - 1)"}}}
    notes: >-
      Leaves at least 1 HP. A failed save also takes the damage off their maximum for an hour, or until a disease is
      cured.

  - name: Heal
    level: 6
    school: Evocation
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S
    when: not (target.undead or target.construct)
    heal: 70
    scaling: {dice: 10}
    triggers: {at: used, to: target, ends: [blinded, deafened, diseased, enervated, feebleminded]}
    notes: Also cures blindness, deafness and disease. Not undead or constructs.

  - name: Heroes' Feast
    level: 6
    school: Conjuration
    casting-time: 10 minutes
    reach: 30 feet
    duration: Instantaneous
    components: V S M (1,000 gp, used up)
    targets: 13
    triggers:
      at: used
      to: target
      ends: [poisoned, diseased]
      roll: 2d10
      success: [{to: target, inflicts: {effect: feasted, minutes: 24h, adds: {max-hp: total}}}, {to: target, heal: total}]
    notes: >-
      An hour's meal for the caster and twelve more cures poison and disease. For a day: +2d10 HP and maximum, no
      poison or fear, and advantage on Wis saves.

  - name: Instant Summons
    level: 6
    school: Conjuration
    casting-time: 1 minute
    reach: Touch
    duration: Until dispelled
    ritual: true
    components: V S M (1,000 gp)
    judge: true
    notes: >-
      Marks an object of up to 10 lb and 6 ft. Crushing the gem, as an action, brings it from anywhere, or else tells
      who has it and where.

  - name: Irresistible Dance
    level: 6
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V
    when: not target.immune_charmed
    tags: hostile
    inflicts: {effect: dancing, rounds: 10}
    notes: >-
      No first save. The target capers on the spot: disadvantage on attacks and Dex saves, and attacked with
      advantage. An action buys a Wis save. Not those who cannot be charmed.

  - name: Magic Jar
    level: 6
    school: Necromancy
    casting-time: 1 minute
    reach: Self
    duration: Until dispelled
    components: V S M (500 gp)
    save: {abilities: cha}
    inflicts: {effect: ridden}
    notes: >-
      The caster's soul moves to a vessel, and may seize a humanoid within 100 ft, keeping its own mind and class. A
      made save bars that body for a day. If the host dies, a Cha save against the DC regains the vessel. A soul with
      no home within 100 ft dies.

  - name: Mass Suggestion
    level: 6
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: 24 hours
    components: V M
    when: not target.immune_charmed
    area: true
    targets: 12
    save: {abilities: wis}
    inflicts: {effect: swayed, minutes: "1440 * if(slot == 8, 30, if(slot == 7, 10, 1))", when: slot < 9}
    triggers: {at: hit, when: slot >= 9, to: target, effect: swayed}
    notes: >-
      Twelve who hear and understand follow a reasonable-sounding sentence or two. Harm from the caster's side frees
      one. Slot 7 lasts 10 days, 8 lasts 30, and 9 a year and a day.

  - name: Move Earth
    level: 6
    school: Transmutation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 2 hours
    concentration: true
    components: V S M
    judge: true
    lasts: 1200
    notes: >-
      Every 10 minutes, reshapes a 40-ft square of soil by up to 20 ft. Too slow to trap anyone, and no use on stone.

  - name: Planar Ally
    level: 6
    school: Conjuration
    casting-time: 10 minutes
    reach: 60 feet
    duration: Instantaneous
    components: V S
    judge: true
    notes: >-
      A great power lends a celestial, elemental or fiend, which bargains: about 100 gp a minute, 1,000 an hour or
      10,000 a day. Half or less for safe or congenial work. It takes a share of XP.

  - name: Programmed Illusion
    level: 6
    school: Illusion
    casting-time: 1 action
    reach: 120 feet
    duration: Until dispelled
    components: V S M (25 gp)
    judge: true
    notes: >-
      A scene of up to 5 minutes and 30 ft plays on a chosen sight or sound within 30 ft, then rests for 10. Touch
      gives it away, as does an action's Investigation against the DC.

  - name: Sunbeam
    level: 6
    school: Evocation
    casting-time: 1 action
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: con, half: true}
    damage: 6d8
    tags: radiant
    lasts: 10
    inflicts: {effect: blinded, until: source-start}
    triggers: {at: save, when: undead or ooze, gives: disadvantage}
    notes: >-
      A line 60 ft by 5, again with each action. Undead and oozes save with disadvantage. The caster sheds sunlight:
      bright 30 ft, dim 30 more.

  - name: Transport via Plants
    level: 6
    school: Conjuration
    casting-time: 1 action
    reach: 10 feet
    duration: 1 round
    components: V S
    judge: true
    notes: For a round, one Large plant opens on to another that the caster has seen, anywhere on the plane.

  - name: True Seeing
    level: 6
    school: Divination
    casting-time: 1 action
    reach: Touch
    duration: 1 hour
    components: V S M (25 gp, used up)
    inflicts: {effect: true-sighted, minutes: 1h}
    notes: Truesight for 120 ft, which shows magically hidden doors and the Ethereal Plane too.

  - name: Wall of Ice
    level: 6
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    area: true
    save: {abilities: dex, half: true}
    damage: 10d6
    tags: cold
    scaling: {dice: 2d6}
    notes: >-
      Ten joined 10-ft panels, or a dome of 10-ft radius; it harms those in its way as it forms. Each panel has AC 12
      and 30 HP, and takes double from fire. Crossing a broken one deals 5d6 cold (+1d6 per higher slot; Con save for
      half).

  - name: Wall of Thorns
    level: 6
    school: Conjuration
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    area: true
    save: {abilities: dex, half: true}
    damage: 7d8
    tags: piercing
    scaling: {dice: 1d8}
    lasts: 100
    triggers:
      at: turn-end
      of: foe
      if: it is in the wall
      to: target
      check: dex
      vs: dc
      success: {harm: (slot + 1)d8 / 2, type: slashing}
      failure: {harm: (slot + 1)d8, type: slashing}
    notes: >-
      60 ft long and 10 high, or a 20-ft ring. Blocks sight and quarters movement. Entering it or ending a turn there
      deals the same again, as slashing.

  - name: Wind Walk
    level: 6
    school: Transmutation
    casting-time: 1 minute
    reach: 30 feet
    duration: 8 hours
    components: V S M
    targets: 11
    inflicts: {effect: cloud-formed, minutes: 8h}
    notes: >-
      The caster and ten more turn to cloud: fly 300 ft, half damage from plain weapons, and no action but Dash.
      Changing either way takes a helpless minute.

  - name: Word of Recall
    level: 6
    school: Conjuration
    casting-time: 1 action
    reach: 5 feet
    duration: Instantaneous
    components: V
    judge: true
    notes: The caster and five beside them teleport to a shrine of their god, chosen earlier by casting this there.
