# The SRD's spells of level 3. The keys are in docs/packs.md.
spells:
  - name: Animate Dead
    level: 3
    school: Necromancy
    casting-time: 1 minute
    reach: 10 feet
    duration: Instantaneous
    components: V S M
    triggers: {at: used, do: "summon {who} {2 * slot - 5} Skeleton"}
    notes: >-
      One humanoid's remains rise as a skeleton or zombie, and two more per higher slot. A bonus action gives orders
      within 60 ft. They obey for a day; a new casting keeps four (+2 per higher slot) instead. Choose with as=.

  - name: Beacon of Hope
    level: 3
    school: Abjuration
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    area: true
    inflicts: {effect: hopeful, rounds: 10}
    unread: Healing on them gives its highest roll.
    notes: Any number of targets. Advantage on Wis saves and death saves.

  - &bestow_curse
    name: Bestow Curse
    aliases: Bestow Curse (attacks)
    level: 3
    school: Necromancy
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 minute
    concentration: true
    components: V S
    save: {abilities: wis}
    inflicts: {effect: cursed, also: daunted, minutes: "if(slot >= 7, 1440, if(slot >= 5, 480, if(slot == 4, 10, 1)))"}
    triggers:
      at: hit
      when: slot >= 5
      say: This needs no concentration, and at slot 9 has no end. If it stops early, give the curse again.
    notes: >-
      One curse: disadvantage on attacks at the caster; or on one ability's checks and saves; or a Wis save each turn
      to act; or +1d8 necrotic from the caster. Slot 4 lasts 10 minutes. With no concentration, slot 5 lasts 8 hours,
      7 a day, and 9 for ever.
  - name: Bestow Curse (dithering)
    <<: *bestow_curse
    aliases: []
    inflicts:
      effect: cursed
      also: dithering
      minutes: if(slot >= 7, 1440, if(slot >= 5, 480, if(slot == 4, 10, 1)))
    notes: A Wis save as each turn starts, or the action is lost.
  - name: Bestow Curse (necrotic)
    <<: *bestow_curse
    aliases: []
    values: {dice: 1d8}
    inflicts: {effect: cursed, also: doomed, minutes: "if(slot >= 7, 1440, if(slot >= 5, 480, if(slot == 4, 10, 1)))"}
    triggers:
      - {at: hit, inflicts: {effect: dooming, minutes: "if(slot >= 7, 1440, if(slot >= 5, 480, if(slot == 4, 10, 1)))"}}
      - {at: hit, when: slot >= 5, say: "This needs no concentration, and at slot 9 has no end. If it stops early, give the curse again."}
    notes: +1d8 necrotic from the caster's attacks and spells.

  - name: Blink
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: Self
    duration: 1 minute
    components: V S
    inflicts: {effect: blinking, rounds: 10}
    notes: >-
      As each turn ends, 11 or more on a d20 takes the caster to the Ethereal Plane. They return within 10 ft as the
      next starts.

  - name: Call Lightning
    level: 3
    school: Conjuration
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S
    area: true
    save: {abilities: dex, half: true}
    damage: 3d10
    tags: lightning
    scaling: {dice: 1d10}
    lasts: 100
    notes: Needs room for a cloud 100 ft up. Each action calls a bolt with a 5-ft radius. +1d10 in a real storm.

  - name: Clairvoyance
    level: 3
    school: Divination
    casting-time: 10 minutes
    reach: 1 mile
    duration: Up to 10 minutes
    concentration: true
    components: V S M (100 gp)
    judge: true
    lasts: 100
    notes: An unseen eye or ear, swapped with an action, at a known or obvious spot.

  - name: Conjure Animals
    level: 3
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 hour
    concentration: true
    components: V S
    triggers: {at: used, do: 'summon {who} {2 * ((slot - 1) / 2)} "Dire Wolf" challenge={2 * ((slot - 1) / 2)}'}
    notes: >-
      Obedient beasts: one of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. Double from slot 5, triple from 7,
      fourfold at 9. Dire wolves, unless you add the like of as="8 wolf".

  - name: Counterspell
    level: 3
    school: Abjuration
    casting-time: 1 reaction
    timing: reaction
    reach: 60 feet
    duration: Instantaneous
    components: S
    triggers:
      - {at: cast, of: foe, when: "spell_level <= max(slot, 3)", gives: failure, use: this, ask: true}
      - {at: cast, of: foe, when: "spell_level > max(slot, 3)", roll: d20 + modifier, vs: 10 + spell_level, success: {gives: failure}, use: this, ask: true}
    notes: >-
      Stops a spell of this slot's level or lower as it is cast. A higher one takes a casting-ability check, DC 10 +
      its level.

  - name: Create Food and Water
    level: 3
    school: Conjuration
    casting-time: 1 action
    reach: 30 feet
    duration: Instantaneous
    components: V S
    judge: true
    notes: "A day's dull meals for fifteen people or five mounts: 45 lb and 30 gallons."

  - name: Daylight
    level: 3
    school: Evocation
    casting-time: 1 action
    reach: 60 feet
    duration: 1 hour
    components: V S
    judge: true
    notes: Bright light for 60 ft and dim for 60 more, from a point or an object. Ends darkness spells up to level 3.

  - name: Dispel Magic
    level: 3
    school: Abjuration
    casting-time: 1 action
    reach: 120 feet
    duration: Instantaneous
    components: V S
    tags: hostile
    triggers: {at: used, to: target, ends: spells}
    unread: Each higher spell takes a casting-ability check, DC 10 + its level.
    notes: Ends the spells on one target that are of this slot's level or lower.

  - name: Fear
    level: 3
    school: Illusion
    casting-time: 1 action
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: wis}
    inflicts: {effect: frightened, also: panicking, rounds: 10}
    notes: >-
      30-ft cone. They drop what they hold and Dash away each turn. A new save only on ending a turn out of the
      caster's sight.

  - name: Fireball
    level: 3
    school: Evocation
    casting-time: 1 action
    reach: 150 feet
    duration: Instantaneous
    components: V S M
    area: true
    save: {abilities: dex, half: true}
    damage: 8d6
    tags: fire
    scaling: {dice: 1d6}
    notes: 20-ft radius, round corners too. Sets loose kindling alight.

  - name: Fly
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    scaling: {targets: 1}
    inflicts: {effect: flying, minutes: 10}
    notes: Flies at 60 ft, and falls if aloft at the end.

  - name: Gaseous Form
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 hour
    concentration: true
    components: V S M
    inflicts: {effect: gaseous, minutes: 1h}
    notes: >-
      A willing target turns to mist: flies 10 ft, seeps through cracks, and cannot talk, attack or cast. Half
      nonmagical damage; advantage on Str, Dex and Con saves. Ends at 0 HP.

  - &glyph_of_warding
    name: Glyph of Warding
    aliases: Glyph of Warding (fire)
    level: 3
    school: Abjuration
    casting-time: 1 hour
    reach: Touch
    duration: Until dispelled
    components: V S M (200 gp, used up)
    area: true
    save: {abilities: dex, half: true}
    damage: 5d8
    tags: fire
    scaling: {dice: 1d8}
    notes: >-
      A hidden rune (Investigation against the DC) with a trigger of the caster's choice; moving it 10 ft spoils it.
      It bursts in a 20-ft radius, or lets off a stored spell of up to its slot. Cast it here when it goes off.
  - {name: Glyph of Warding (acid), <<: *glyph_of_warding, aliases: [], tags: acid}
  - {name: Glyph of Warding (cold), <<: *glyph_of_warding, aliases: [], tags: cold}
  - {name: Glyph of Warding (lightning), <<: *glyph_of_warding, aliases: [], tags: lightning}
  - {name: Glyph of Warding (thunder), <<: *glyph_of_warding, aliases: [], tags: thunder}

  - name: Haste
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    inflicts: {effect: hasted, rounds: 10, adds: {ac: 2}}
    notes: >-
      Double speed, +2 AC, advantage on Dex saves, and an extra action: one weapon attack, Dash, Disengage, Hide or
      Use an Object. A turn is lost when it ends.

  - name: Hypnotic Pattern
    level: 3
    school: Illusion
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: S M
    when: not target.blinded
    area: true
    save: {abilities: wis}
    inflicts: {effect: charmed, also: [incapacitated, entranced], rounds: 10}
    notes: 30-ft cube, for all who see it. They stand entranced until harmed, or shaken with an action.

  - name: Lightning Bolt
    level: 3
    school: Evocation
    casting-time: 1 action
    reach: Self
    duration: Instantaneous
    components: V S M
    area: true
    save: {abilities: dex, half: true}
    damage: 8d6
    tags: lightning
    scaling: {dice: 1d6}
    notes: A line 100 ft by 5. Sets loose kindling alight.

  - name: Magic Circle
    level: 3
    school: Abjuration
    casting-time: 1 minute
    reach: 10 feet
    duration: 1 hour
    components: V S M (100 gp, used up)
    area: true
    inflicts: {effect: encircled, minutes: 60 * (slot - 2)}
    notes: >-
      10-ft radius, facing in or out, against celestials, elementals, fey, fiends or undead. They cannot cross (a Cha
      save to teleport), attack across it with disadvantage, and cannot charm, frighten or possess. An hour more per
      higher slot.

  - name: Major Image
    level: 3
    school: Illusion
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    judge: true
    lasts: 100
    notes: >-
      A moving illusion up to 20 ft across, with sound, smell and warmth. Touch gives it away, as does an action's
      Investigation against the DC. Permanent from slot 6.

  - name: Mass Healing Word
    level: 3
    school: Evocation
    casting-time: 1 bonus action
    timing: bonus
    reach: 60 feet
    duration: Instantaneous
    components: V
    when: not (target.undead or target.construct)
    targets: 6
    heal: 1d4
    adds-modifier: true
    scaling: {dice: 1d4}
    notes: Not undead or constructs.

  - name: Meld Into Stone
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: 8 hours
    ritual: true
    components: V S
    judge: true
    notes: >-
      The caster hides inside rock, blind and hard of hearing. If it is reshaped they are thrown out prone for 6d6
      bludgeoning; if destroyed, for 50.

  - name: Nondetection
    level: 3
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: 8 hours
    components: V S M (25 gp, used up)
    judge: true
    notes: No divination or scrying finds one creature, or a place or thing up to 10 ft across.

  - name: Phantom Steed
    level: 3
    school: Illusion
    casting-time: 1 minute
    reach: 30 feet
    duration: 1 hour
    ritual: true
    components: V S
    judge: true
    notes: >-
      A riding horse with a speed of 100 ft: 10 miles an hour, or 13 if pushed. Any damage ends it, and it takes a
      minute to fade.

  - name: Plant Growth
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: 150 feet
    duration: Instantaneous
    components: V S
    judge: true
    notes: >-
      Thickets in a 100-ft radius, with gaps as wished, quarter all movement. Or, cast over 8 hours, doubles a year's
      harvest for half a mile round.

  - &protection_from_energy
    name: Protection From Energy
    aliases: Protection From Energy (fire)
    level: 3
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 hour
    concentration: true
    components: V S
    inflicts: {effect: proof against fire, minutes: 1h}
    notes: Half damage from one of acid, cold, fire, lightning and thunder.
  - name: Protection From Energy (acid)
    <<: *protection_from_energy
    aliases: []
    inflicts: {effect: proof against acid, minutes: 1h}
  - name: Protection From Energy (cold)
    <<: *protection_from_energy
    aliases: []
    inflicts: {effect: proof against cold, minutes: 1h}
  - name: Protection From Energy (lightning)
    <<: *protection_from_energy
    aliases: []
    inflicts: {effect: proof against lightning, minutes: 1h}
  - name: Protection From Energy (thunder)
    <<: *protection_from_energy
    aliases: []
    inflicts: {effect: proof against thunder, minutes: 1h}

  - name: Remove Curse
    level: 3
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S
    triggers: {at: used, to: target, ends: cursed}
    notes: Lifts all curses from a creature. A cursed item stays so, but lets its owner go.

  - name: Revivify
    level: 3
    school: Conjuration
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S M (300 gp, used up)
    when: target.out
    triggers: {at: used, to: target, heal: 1, status: up}
    notes: Someone dead for a minute at most returns with 1 HP. No help for old age or lost limbs.

  - name: Sending
    level: 3
    school: Evocation
    casting-time: 1 action
    reach: Unlimited
    duration: 1 round
    components: V S M
    judge: true
    notes: 25 words to someone known, anywhere, and 25 back. Between planes, 5% are lost.

  - name: Sleet Storm
    level: 3
    school: Conjuration
    casting-time: 1 action
    reach: 150 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: dex}
    lasts: 10
    inflicts: {effect: prone}
    triggers:
      - {at: turn-start, of: foe, if: it is in the area, to: target, use: this}
      - {at: used, when: target.concentrating, to: target, check: con, vs: dc, failure: {ends: concentrating}}
    notes: >-
      40-ft radius of blinding sleet and difficult ice, which douses flames. Trips whoever enters or starts a turn
      there, and a Con save keeps their concentration.

  - name: Slow
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    targets: 6
    save: {abilities: wis}
    inflicts: {effect: slowed, rounds: 10, repeat: end, adds: {ac: -2}}
    notes: >-
      Six targets in a 40-ft cube. Half speed, -2 AC and Dex saves, no reactions, one attack, and an action or a bonus
      action but not both. On 11 or more on a d20, a spell takes two turns.

  - name: Speak with Dead
    level: 3
    school: Necromancy
    casting-time: 1 action
    reach: 10 feet
    duration: 10 minutes
    components: V S M
    judge: true
    notes: >-
      Five questions for a corpse with a mouth, once in 10 days. It knows what it knew alive, is terse, and may lie to
      enemies.

  - name: Speak with Plants
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: Self
    duration: 10 minutes
    components: V S
    judge: true
    lasts: 100
    notes: >-
      Plants within 30 ft tell of the last day and do small tasks. They can make or clear difficult terrain, or let go
      of the entangled.

  - &spirit_guardians
    name: Spirit Guardians
    aliases: Spirit Guardians (radiant)
    level: 3
    school: Conjuration
    casting-time: 1 action
    reach: Self
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    area: true
    save: {abilities: wis, half: true}
    damage: 3d8
    tags: radiant
    scaling: {dice: 1d8}
    lasts: 100
    triggers: {at: turn-start, of: foe, to: target, use: this, within: 15}
    notes: >-
      15 ft round the caster, sparing those chosen. Others move at half speed there, and suffer on entering or
      starting a turn. Cast it with no target. Necrotic for an evil caster.
  - {name: Spirit Guardians (necrotic), <<: *spirit_guardians, aliases: [], tags: necrotic}

  - name: Stinking Cloud
    level: 3
    school: Conjuration
    casting-time: 1 action
    reach: 90 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    when: not target.immune_poisoned
    area: true
    save: {abilities: con}
    lasts: 10
    inflicts: {effect: retching}
    triggers: {at: turn-start, of: foe, if: it is in the area, to: target, use: this}
    notes: >-
      20-ft radius in which nobody sees. Failing at the start of a turn there wastes the action. Harmless to those who
      need no air or are proof against poison. Wind clears it in 1 to 4 rounds.

  - name: Tiny Hut
    level: 3
    school: Evocation
    casting-time: 1 minute
    reach: Self
    duration: 8 hours
    ritual: true
    components: V S M
    judge: true
    lasts: 4800
    notes: >-
      A fixed, snug dome of 10-ft radius for the caster and nine more. Only what began inside can pass, and no spell
      does. See-through from within. Ends if the caster leaves.

  - name: Tongues
    level: 3
    school: Divination
    casting-time: 1 action
    reach: Touch
    duration: 1 hour
    components: V M
    judge: true
    notes: The target follows all speech, and all who have a language follow theirs.

  - name: Vampiric Touch
    level: 3
    school: Necromancy
    casting-time: 1 action
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V S
    spell-attack: true
    melee: true
    damage: 3d6
    tags: necrotic
    scaling: {dice: 1d6}
    lasts: 10
    triggers: {at: hit, heal: dealt / 2}
    notes: The caster heals half of what it deals. Each later action may strike again.

  - name: Water Breathing
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: 24 hours
    ritual: true
    components: V S M
    targets: 10
    inflicts: {effect: gilled, minutes: 24h}
    notes: Ten targets breathe water as well as air.

  - name: Water Walk
    level: 3
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: 1 hour
    ritual: true
    components: V S M
    targets: 10
    inflicts: {effect: water-walking, minutes: 1h}
    notes: Ten targets walk on any liquid, and rise 60 ft a round if under it. Lava still burns.

  - name: Wind Wall
    level: 3
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: str, half: true}
    damage: 3d8
    tags: bludgeoning
    notes: 50 ft long and 15 high; it harms only as it rises. Turns arrows, bolts, gases and Small fliers.
