# The SRD's spells of level 7. The keys are in docs/packs.md.
spells:
  - name: Arcane Sword
    level: 7
    school: Evocation
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M (250 gp)
    spell-attack: true
    melee: true
    damage: 3d10
    tags: force
    lasts: 10
    notes: Each later bonus action moves it 20 ft and strikes again.

  - name: Conjure Celestial
    level: 7
    school: Conjuration
    casting-time: 1 minute
    reach: 90 feet
    duration: Up to 1 hour
    concentration: true
    components: V S
    triggers: {at: used, do: "summon {who} Couatl challenge={4 + slot / 9}"}
    notes: One celestial of up to CR 4, or 5 at slot 9. It obeys within its conscience. Choose with as=.

  - name: Delayed Blast Fireball
    level: 7
    school: Evocation
    casting-time: 1 action
    reach: 150 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: dex, half: true}
    damage: 12d6
    tags: fire
    scaling: {dice: 1d6}
    lasts: 10
    unread: Add 1d6 for each turn that it waited. Once it bursts, clear it.
    notes: >-
      A bead waits, then bursts in a 20-ft radius when the spell ends. Whoever touches it sets it off, or with a Dex
      save throws it 40 ft. Cast it with no target, then attack with it.

  - name: Divine Word
    level: 7
    school: Evocation
    casting-time: 1 bonus action
    timing: bonus
    reach: 30 feet
    duration: Instantaneous
    components: V
    area: true
    save: {abilities: cha}
    triggers:
      - {at: hit, when: 40 < target.hp and target.hp <= 50, to: target, inflicts: {effect: deafened, minutes: 1}}
      - {at: hit, when: 30 < target.hp and target.hp <= 40, to: target, inflicts: {effect: blinded, also: deafened, minutes: 10}}
      - {at: hit, when: 20 < target.hp and target.hp <= 30, to: target, inflicts: {effect: stunned, also: [blinded, deafened], minutes: 60}}
      - {at: hit, when: target.hp <= 20, to: target, status: out}
      - {at: hit, when: target.hp > 20 and (target.celestial or target.elemental or target.fey or target.fiend), to: target, inflicts: {effect: banished, out: true}}
    notes: >-
      Any who hear. By HP left: 50, deaf for a minute; 40, blind too, for 10; 30, stunned too, for an hour; 20, dead.
      Celestials, elementals, fey and fiends who fail are sent home for a day.

  - name: Etherealness
    level: 7
    school: Transmutation
    casting-time: 1 action
    reach: Self
    duration: 8 hours
    components: V S
    inflicts: {effect: blinked out, minutes: 8h}
    notes: >-
      The caster walks the Ethereal Plane, in any direction and through things, seeing 60 ft of this one. Returning
      inside something deals 2 force for each foot of shunting. Three targets at slot 8, six at 9.

  - name: Finger of Death
    level: 7
    school: Necromancy
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S
    save: {abilities: con, half: true}
    damage: 7d8+30
    tags: necrotic
    notes: A humanoid that it kills rises next round as the caster's zombie, for good.

  - name: Fire Storm
    level: 7
    school: Evocation
    casting-time: 1 action
    reach: 150 feet
    duration: Instantaneous
    components: V S
    area: true
    save: {abilities: dex, half: true}
    damage: 7d10
    tags: fire
    notes: Ten joined 10-ft cubes. Sets loose kindling alight, but may spare plants.

  - name: Forcecage
    level: 7
    school: Evocation
    casting-time: 1 action
    reach: 100 feet
    duration: 1 hour
    components: V S M (1,500 gp)
    judge: true
    notes: >-
      A barred cage of up to 20 ft, or a solid box of 10 that stops spells too. No save for those who fit. Teleporting
      out takes a Cha save. It cannot be dispelled.

  - name: Magnificent Mansion
    level: 7
    school: Conjuration
    casting-time: 1 minute
    reach: 300 feet
    duration: 24 hours
    components: V S M (15 gp)
    judge: true
    notes: >-
      A hidden door to a furnished house of fifty 10-ft cubes, with a banquet for 100 and as many harmless servants.
      Only guests enter, and nothing of it can leave.

  - name: Mirage Arcane
    level: 7
    school: Illusion
    casting-time: 10 minutes
    reach: Sight
    duration: 10 days
    components: V S
    judge: true
    notes: >-
      A square mile looks, sounds, smells and feels like other land, buildings and difficult terrain included.
      Creatures are not hidden. Truesight sees through it but still trips on it.

  - &plane_shift
    name: Plane Shift
    level: 7
    school: Conjuration
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S M (250 gp)
    spell-attack: true
    melee: true
    save: {abilities: cha}
    inflicts: {effect: banished, out: true}
    notes: >-
      Sends one foe to another plane, on a hit and a failed save. Or takes the caster and eight willing to roughly a
      named place there, or exactly to a known circle.
  - name: Plane Shift (willing)
    <<: *plane_shift
    judge: true
    spell-attack: false
    save: null
    inflicts: null
    notes: The caster and eight more, hand in hand, arrive near a named place on another plane, or at a known circle.

  - name: Prismatic Spray
    level: 7
    school: Evocation
    casting-time: 1 action
    reach: Self (60-foot cone)
    duration: Instantaneous
    components: V S
    area: true
    like: prismatic-rays
    unread: "Anyone blinded makes a Wis save as the caster's next turn starts: cured, or else sent to another plane."
    notes: >-
      60-ft cone. A d8 and a Dex save each. 1-5: 10d6 fire, acid, lightning, poison or cold, half on a save. 6:
      restrained, and turning to stone. 7: blinded, then a Wis save next round or sent to another plane. 8: two rays.

  - name: Project Image
    level: 7
    school: Illusion
    casting-time: 1 action
    reach: 500 miles
    duration: Up to 24 hours
    concentration: true
    components: V S M (5 gp)
    judge: true
    lasts: 14400
    notes: >-
      A talking double at a place once seen, which lends its senses (a bonus action). An action moves it. Damage ends
      it; touch or Investigation against the DC shows it up.

  - name: Regenerate
    level: 7
    school: Transmutation
    casting-time: 1 minute
    reach: Touch
    duration: 1 hour
    components: V S M
    heal: 4d8+15
    values: {amount: 1}
    triggers: {at: used, to: target, inflicts: {effect: mending, minutes: 1h}}
    notes: Then 1 HP as each turn starts, or 10 a minute. Lost limbs regrow in 2 minutes.

  - name: Resurrection
    level: 7
    school: Necromancy
    casting-time: 1 hour
    reach: Touch
    duration: Instantaneous
    components: V S M (1,000 gp, used up)
    when: target.out and not target.undead
    triggers:
      - {at: used, to: target, heal: target.max_hp, status: up, ends: poisoned}
      - {at: used, to: target, inflicts: {effect: back from the dead, level: 4}}
    notes: >-
      A willing soul, dead a century at most and not of age, returns whole. -4 on all rolls, easing by 1 each long
      rest. After a year dead, the caster has no spells, and disadvantage on all rolls, until a long rest.

  - name: Reverse Gravity
    level: 7
    school: Transmutation
    casting-time: 1 action
    reach: 100 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    judge: true
    lasts: 10
    notes: >-
      In a 50-ft radius, all that is loose falls up to 100 ft upwards, and back down at the end. A Dex save catches
      hold of something fixed.

  - name: Sequester
    level: 7
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: Until dispelled
    components: V S M (5,000 gp, used up)
    judge: true
    notes: >-
      An object or a willing creature is invisible, hidden from divination and out of time, until harmed or a stated
      event within a mile.

  - name: Simulacrum
    level: 7
    school: Illusion
    casting-time: 12 hours
    reach: Touch
    duration: Until dispelled
    components: V S M (1,500 gp, used up)
    judge: true
    notes: >-
      An obedient snow copy of a beast or humanoid, with half its HP and no gear. It never learns or regains slots,
      and mending costs 100 gp an HP. One at a time.

  - &symbol
    name: Symbol
    aliases: Symbol (death)
    level: 7
    school: Abjuration
    casting-time: 1 minute
    reach: Touch
    duration: Until dispelled
    components: V S M (1,000 gp, used up)
    area: true
    save: {abilities: con, half: true}
    damage: 10d10
    tags: necrotic
    notes: >-
      A hidden rune (Investigation against the DC) with a trigger of the caster's choice. For 10 minutes it strikes
      all who are in, enter or end a turn in a 60-ft radius. This is death; name another in brackets. Cast it here
      when it goes off.
  - name: Symbol (discord)
    <<: *symbol
    aliases: []
    save: {abilities: con}
    damage: null
    tags: []
    inflicts: {effect: bickering, minutes: 1}
    notes: "60-ft radius. They quarrel: disadvantage on attacks and checks."
  - name: Symbol (fear)
    <<: *symbol
    aliases: []
    save: {abilities: wis}
    damage: null
    tags: []
    inflicts: {effect: frightened, minutes: 1}
    notes: 60-ft radius. They drop what they hold, and run 30 ft from it each turn.
  - name: Symbol (pain)
    <<: *symbol
    aliases: []
    save: {abilities: con}
    damage: null
    tags: []
    inflicts: {effect: incapacitated, minutes: 1}
    notes: 60-ft radius.
  - name: Symbol (sleep)
    <<: *symbol
    aliases: []
    save: {abilities: wis}
    damage: null
    tags: []
    inflicts: {effect: unconscious, also: slumbering, minutes: 10}
    notes: 60-ft radius. Harm or an action's shaking wakes them.
  - name: Symbol (stunning)
    <<: *symbol
    aliases: []
    save: {abilities: wis}
    damage: null
    tags: []
    inflicts: {effect: stunned, minutes: 1}
    notes: 60-ft radius.
  - name: Symbol (hopelessness)
    <<: *symbol
    aliases: []
    save: {abilities: cha}
    damage: null
    tags: []
    inflicts: {effect: despairing, minutes: 1}
    notes: 60-ft radius. They cannot attack or aim any harm.
  - name: Symbol (insanity)
    <<: *symbol
    aliases: []
    save: {abilities: int}
    damage: null
    tags: []
    inflicts: {effect: witless, minutes: 1}
    notes: 60-ft radius. They babble, take no actions, and wander as you choose.

  - name: Teleport
    level: 7
    school: Conjuration
    casting-time: 1 action
    reach: 10 feet
    duration: Instantaneous
    components: V
    judge: true
    notes: >-
      The caster and eight more, or a 10-ft object, on this plane. Sure with a circle or a keepsake of the place. Else
      d100 for mishap/lookalike/astray, up to: well known 5/13/24, seen a few times 33/43/53, seen once or described
      43/53/73, unreal 50/100. A mishap is 3d10 force and a new roll. Astray is d10 x d10% of the way.
