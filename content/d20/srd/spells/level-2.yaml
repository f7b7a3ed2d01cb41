# The SRD's spells of level 2. The keys are in docs/packs.md.
spells:
  - name: Acid Arrow
    level: 2
    school: Evocation
    casting-time: 1 action
    reach: 90 feet
    duration: Instantaneous
    components: V S M
    spell-attack: true
    melee: false
    damage: 4d4
    tags: acid
    scaling: {dice: 1d4}
    values: {dice: 2d4, more: 1, sides: 4, base: 2}
    inflicts: {effect: acid-splashed, until: target-end}
    unread: A miss deals half of the first damage.
    notes: A hit burns again for 2d4 (+1d4 per higher slot) as the target's next turn ends.

  - name: Aid
    level: 2
    school: Abjuration
    casting-time: 1 action
    reach: 30 feet
    duration: 8 hours
    components: V S M
    targets: 3
    inflicts: {effect: aided, minutes: 8h, adds: {max-hp: 5 * (slot - 1)}}
    triggers: {at: used, to: target, heal: 5 * (slot - 1)}
    notes: Three targets gain 5 HP and 5 maximum HP, and 5 more per higher slot.

  - name: Alter Self
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: Self
    duration: Up to 1 hour
    concentration: true
    components: V S
    judge: true
    lasts: 600
    notes: >-
      One at a time, changed with an action: gills and a swim speed; a new face and body of the same size; or magical
      claws or fangs (1d6, +1 to hit and damage).

  - name: Animal Messenger
    level: 2
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: 24 hours
    ritual: true
    components: V S M
    judge: true
    notes: >-
      A Tiny beast takes 25 words to someone described, at a place that the caster has been. 50 miles a day flying,
      else 25. Two more days per higher slot.

  - name: Arcane Lock
    level: 2
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: Until dispelled
    components: V S M (25 gp, used up)
    judge: true
    notes: >-
      Seals a door or lid to all but those named, or a password. +10 to the DC to force or pick it. Knock lifts it for
      10 minutes.

  - name: Arcanist's Magic Aura
    aliases: Magic Aura
    level: 2
    school: Illusion
    casting-time: 1 action
    reach: Touch
    duration: 24 hours
    components: V S M
    judge: true
    notes: >-
      Fools divinations about an object's magic, or a willing creature's type or alignment. Permanent after 30 daily
      castings.

  - name: Augury
    level: 2
    school: Divination
    casting-time: 1 minute
    reach: Self
    duration: Instantaneous
    ritual: true
    components: V S M (25 gp)
    judge: true
    notes: >-
      An omen for a plan of the next half hour: weal, woe, both or neither. Each repeat before a long rest adds a
      secret 25% chance of a random answer.

  - name: Barkskin
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 hour
    concentration: true
    components: V S M
    inflicts: {effect: bark-skinned, minutes: 1h, adds: {ac: "max(0, 16 - target.ac)"}}
    notes: AC is at least 16.

  - &blindness_deafness
    name: Blindness/Deafness
    aliases: [Blindness, Blindness/Deafness (blindness)]
    level: 2
    school: Necromancy
    casting-time: 1 action
    reach: 30 feet
    duration: 1 minute
    components: V
    save: {abilities: con}
    scaling: {targets: 1}
    inflicts: {effect: blinded, rounds: 10, repeat: end}
    notes: One target.
  - name: Blindness/Deafness (deafness)
    <<: *blindness_deafness
    aliases: Deafness
    inflicts: {effect: deafened, rounds: 10, repeat: end}

  - name: Blur
    level: 2
    school: Illusion
    casting-time: 1 action
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V
    inflicts: {effect: blurred, rounds: 10}
    notes: Attacks on the caster have disadvantage, except by blindsight or truesight.

  - name: Branding Smite
    level: 2
    school: Evocation
    casting-time: 1 bonus action
    timing: bonus
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V
    values: {dice: 2d6, more: 1, sides: 6, base: 2}
    inflicts: {effect: smiting, rounds: 10}
    notes: The next weapon hit adds 2d6 radiant (+1d6 per higher slot), and its victim glows and cannot be invisible.

  - name: Calm Emotions
    level: 2
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    when: target.humanoid
    area: true
    save: {abilities: cha}
    inflicts: {effect: calmed, rounds: 10}
    notes: >-
      Humanoids in a 20-ft radius, who may choose to fail. Either suspends charm and fear, or stills their hostility
      until they or their friends are harmed.

  - name: Continual Flame
    level: 2
    school: Evocation
    casting-time: 1 action
    reach: Touch
    duration: Until dispelled
    components: V S M (50 gp, used up)
    judge: true
    notes: A torch's light, for ever, with no heat. It can be covered but not put out.

  - name: Darkness
    level: 2
    school: Evocation
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 10 minutes
    concentration: true
    components: V M
    area: true
    lasts: 100
    inflicts: {effect: obscured, minutes: 10}
    notes: >-
      15-ft radius that beats darkvision, plain light and light spells up to level 2. On an object, it moves and can
      be covered. Cast it on those inside.

  - name: Darkvision
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: 8 hours
    components: V S M
    inflicts: {effect: dark-sighted, minutes: 8h}
    notes: Sees 60 ft in the dark.

  - name: Detect Thoughts
    level: 2
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V S M
    save: {abilities: wis}
    lasts: 10
    unread: Surface thoughts need no save. If they fail, the caster learns more.
    notes: >-
      Reads one mind's surface within 30 ft each action, or finds hidden minds. Needs Int 4 and a language. The save
      is only against digging deeper, which the target notices; a success ends the spell.

  - &enhance_ability
    name: Enhance Ability
    aliases: Enhance Ability (strength)
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 hour
    concentration: true
    components: V S M
    scaling: {targets: 1}
    inflicts: {effect: enhanced strength, minutes: 1h}
    notes: >-
      Advantage on one ability's checks. Str also doubles the load carried, Dex makes a 20-ft fall harmless, and Con
      gives 2d6 temporary HP.
  - name: Enhance Ability (dexterity)
    <<: *enhance_ability
    aliases: []
    inflicts: {effect: enhanced dexterity, minutes: 1h}
  - name: Enhance Ability (constitution)
    <<: *enhance_ability
    aliases: []
    inflicts: {effect: enhanced constitution, minutes: 1h}
    triggers: {at: used, to: target, heal: {temp: 2d6}}
  - name: Enhance Ability (intelligence)
    <<: *enhance_ability
    aliases: []
    inflicts: {effect: enhanced intelligence, minutes: 1h}
  - name: Enhance Ability (wisdom)
    <<: *enhance_ability
    aliases: []
    inflicts: {effect: enhanced wisdom, minutes: 1h}
  - name: Enhance Ability (charisma)
    <<: *enhance_ability
    aliases: []
    inflicts: {effect: enhanced charisma, minutes: 1h}

  - &enlarge_reduce
    name: Enlarge/Reduce
    aliases: [Enlarge, Enlarge/Reduce (enlarge)]
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    inflicts: {effect: enlarged, rounds: 10}
    notes: "One size up: advantage on Str checks and saves, and +1d4 weapon damage. The unwilling get a Con save."
  - name: Enlarge/Reduce (reduce)
    <<: *enlarge_reduce
    aliases: Reduce
    save: {abilities: con}
    inflicts: {effect: reduced, rounds: 10}
    notes: "One size down: disadvantage on Str checks and saves, and -1d4 weapon damage."

  - name: Enthrall
    aliases: Enthral
    level: 2
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: 1 minute
    components: V S
    when: not target.immune_charmed
    area: true
    save: {abilities: wis}
    inflicts: {effect: enthralled, rounds: 10}
    triggers: {at: save, when: round > 0 and foe != target.foe, gives: advantage}
    notes: >-
      Any who can hear; advantage on the save in a fight. They notice others with disadvantage while the caster talks.

  - name: Find Steed
    level: 2
    school: Conjuration
    casting-time: 10 minutes
    reach: 30 feet
    duration: Instantaneous
    components: V S
    triggers: {at: used, do: "summon {who} Warhorse"}
    notes: >-
      A loyal spirit mount of Int 6 or more: warhorse, pony, camel, elk or mastiff. It shares thoughts within a mile,
      and its rider's self-only spells. One at a time. Choose with as=.

  - name: Find Traps
    level: 2
    school: Divination
    casting-time: 1 action
    reach: 120 feet
    duration: Instantaneous
    components: V S
    judge: true
    notes: Tells whether a deliberate trap is in sight, and roughly what kind, but not where.

  - name: Flame Blade
    level: 2
    school: Evocation
    casting-time: 1 bonus action
    timing: bonus
    reach: Self
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    spell-attack: true
    melee: true
    damage: 3d6
    tags: fire
    scaling: {dice: 1d6, every: 2}
    lasts: 100
    notes: "A sword of fire: bright 10 ft, dim 10 more. Making it is the bonus action; each swing is an action."

  - name: Flaming Sphere
    level: 2
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    save: {abilities: dex, half: true}
    damage: 2d6
    tags: fire
    scaling: {dice: 1d6}
    lasts: 10
    triggers: {at: turn-end, of: foe, if: it is beside the sphere, to: target, use: this}
    notes: >-
      A 5-ft ball of fire that burns whoever ends a turn beside it. A bonus action rolls it 30 ft, and may ram one
      creature. Bright 20 ft.

  - name: Gentle Repose
    level: 2
    school: Necromancy
    casting-time: 1 action
    reach: Touch
    duration: 10 days
    ritual: true
    components: V S M
    judge: true
    notes: A corpse neither rots nor rises, and these days do not count against raising it.

  - name: Gust of Wind
    level: 2
    school: Evocation
    casting-time: 1 action
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: str}
    lasts: 10
    triggers: {at: hit, say: "{target} is blown back 15 feet."}
    notes: >-
      A line 60 ft by 10. Failing at the start of a turn in it is a 15-ft push; walking upwind costs double. Clears
      gas and small flames. A bonus action turns it.

  - name: Heat Metal
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    damage: 2d8
    tags: fire
    scaling: {dice: 1d8}
    lasts: 10
    triggers: {at: used, to: target, inflicts: {effect: scorched, until: source-start}}
    unread: Unless they make a Con save, they drop it if they can.
    notes: >-
      Burns whoever holds or wears one metal thing; again with each bonus action. While they keep it, their attacks
      and checks have disadvantage.

  - name: Hold Person
    level: 2
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    when: target.humanoid
    save: {abilities: wis}
    scaling: {targets: 1}
    inflicts: {effect: paralysed, rounds: 10, repeat: end}
    notes: One humanoid.

  - name: Invisibility
    level: 2
    school: Illusion
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 hour
    concentration: true
    components: V S M
    tags: veil
    scaling: {targets: 1}
    inflicts: {effect: invisible, also: veiled, minutes: 1h}
    notes: Ends for whoever attacks or casts.

  - name: Knock
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V
    judge: true
    notes: Opens one lock, bar or jam, or lifts an arcane lock for 10 minutes. Heard 300 ft off.

  - &lesser_restoration
    name: Lesser Restoration
    aliases: Lesser Restoration (the worst)
    level: 2
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S
    triggers:
      - {at: used, when: not (target.paralysed or target.blinded or target.poisoned or target.deafened), to: target, ends: diseased}
      - {at: used, when: not (target.paralysed or target.blinded or target.poisoned), to: target, ends: deafened}
      - {at: used, when: not (target.paralysed or target.blinded), to: target, ends: poisoned}
      - {at: used, when: not target.paralysed, to: target, ends: blinded}
      - {at: used, to: target, ends: paralysed}
    notes: >-
      Ends the first that they have of: paralysed, blinded, poisoned, deafened, a disease. Name one in brackets to
      choose.
  - name: Lesser Restoration (poisoned)
    <<: *lesser_restoration
    aliases: []
    triggers: {at: used, to: target, ends: poisoned}
    notes: Ends that one alone.
  - name: Lesser Restoration (blinded)
    <<: *lesser_restoration
    aliases: []
    triggers: {at: used, to: target, ends: blinded}
    notes: Ends that one alone.
  - name: Lesser Restoration (deafened)
    <<: *lesser_restoration
    aliases: []
    triggers: {at: used, to: target, ends: deafened}
    notes: Ends that one alone.
  - name: Lesser Restoration (diseased)
    <<: *lesser_restoration
    aliases: []
    triggers: {at: used, to: target, ends: diseased}
    notes: Ends one disease.

  - name: Levitate
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    inflicts: {effect: levitating, minutes: 10}
    unread: The unwilling get a Con save.
    notes: >-
      Lifts up to 500 lb by 20 ft, and 20 more or less each turn. It moves sideways only by pulling on things, and
      lands softly. The unwilling get a Con save.

  - name: Locate Animals or Plants
    level: 2
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: Instantaneous
    ritual: true
    components: V S M
    judge: true
    notes: Which way, and how far, to the nearest of a named kind within 5 miles.

  - name: Locate Object
    level: 2
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    judge: true
    lasts: 100
    notes: Points to a known object, or the nearest of a kind, within 1,000 ft. Lead hides it.

  - name: Magic Mouth
    level: 2
    school: Illusion
    casting-time: 1 minute
    reach: 30 feet
    duration: Until dispelled
    ritual: true
    components: V S M (10 gp, used up)
    judge: true
    notes: An object says 25 words, once or every time, on a chosen sight or sound within 30 ft.

  - name: Magic Weapon
    level: 2
    school: Transmutation
    casting-time: 1 bonus action
    timing: bonus
    reach: Touch
    duration: Up to 1 hour
    concentration: true
    components: V S
    values: {amount: 1, better: 4, best: 6}
    inflicts: {effect: magic weapon, minutes: 1h}
    unread: It holds for that one weapon.
    notes: One plain weapon becomes +1; +2 from slot 4, +3 from slot 6.

  - name: Mirror Image
    level: 2
    school: Illusion
    casting-time: 1 action
    reach: Self
    duration: 1 minute
    components: V S
    inflicts: {effect: mirrored, rounds: 10, level: 3}
    notes: >-
      Three doubles. An attack finds one on a d20 of 6 or more (8 with two left, 11 with one), and a hit on AC 10 +
      Dex pops it. No use against blindsight or truesight.

  - name: Misty Step
    level: 2
    school: Conjuration
    casting-time: 1 bonus action
    timing: bonus
    reach: Self
    duration: Instantaneous
    components: V
    judge: true
    notes: Teleport 30 ft to a spot in sight.

  - name: Moonbeam
    level: 2
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: con, half: true}
    damage: 2d10
    tags: radiant
    scaling: {dice: 1d10}
    lasts: 10
    triggers:
      - {at: save, when: shapechanger, gives: disadvantage}
      - {at: turn-start, of: foe, if: it is in the area, to: target, use: this}
    notes: >-
      5-ft radius, 40 ft high. Burns whoever enters or starts a turn there. Shapechangers save with disadvantage, and
      failing shows their true form. An action moves it 60 ft.

  - name: Pass Without Trace
    level: 2
    school: Abjuration
    casting-time: 1 action
    reach: Self (30-foot radius)
    duration: Up to 1 hour
    concentration: true
    components: V S M
    area: true
    inflicts: {effect: trackless, minutes: 1h}
    notes: +10 Stealth, and no tracks, for companions who keep within 30 ft.

  - name: Prayer of Healing
    level: 2
    school: Evocation
    casting-time: 10 minutes
    reach: 30 feet
    duration: Instantaneous
    components: V
    when: not (target.undead or target.construct)
    targets: 6
    heal: 2d8
    adds-modifier: true
    scaling: {dice: 1d8}
    notes: Not undead or constructs.

  - name: Protection from Poison
    level: 2
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: 1 hour
    components: V S
    inflicts: {effect: proof against poison, minutes: 1h}
    triggers: {at: used, to: target, ends: poisoned}
    notes: Ends one poison. Then half damage from poison, and advantage on saves against it.

  - name: Ray of Enfeeblement
    level: 2
    school: Necromancy
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    spell-attack: true
    melee: false
    inflicts: {effect: enfeebled, rounds: 10}
    notes: A hit halves the target's Str weapon damage. A Con save as each of its turns ends.

  - name: Rope Trick
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: 1 hour
    components: V S M
    judge: true
    notes: A rope of up to 60 ft climbs to a hidden pocket for eight. They can see out, but no attack or spell crosses.

  - name: Scorching Ray
    level: 2
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Instantaneous
    components: V S
    spell-attack: true
    melee: false
    times: 3
    damage: 2d6
    tags: fire
    scaling: {times: 1}
    notes: Each ray has its own roll and may have its own target.

  - name: See Invisibility
    level: 2
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: 1 hour
    components: V S M
    inflicts: {effect: seeing the unseen, minutes: 1h}
    notes: The caster sees the invisible and the ethereal.

  - name: Shatter
    level: 2
    school: Evocation
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S M
    area: true
    save: {abilities: con, half: true}
    damage: 3d8
    tags: thunder
    scaling: {dice: 1d8}
    triggers: {at: save, if: "it is made of stone, metal or the like", gives: disadvantage}
    notes: 10-ft radius. Things of stone, crystal or metal save with disadvantage. Loose objects suffer too.

  - name: Silence
    level: 2
    school: Illusion
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 10 minutes
    concentration: true
    ritual: true
    components: V S
    area: true
    lasts: 100
    inflicts: {effect: hushed, minutes: 10}
    notes: "20-ft radius with no sound: no thunder damage, and no spells with a V. Cast it on those inside."

  - name: Spider Climb
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 hour
    concentration: true
    components: V S M
    inflicts: {effect: wall-walking, minutes: 1h}
    notes: Walks on walls and ceilings at full speed, hands free.

  - name: Spike Growth
    level: 2
    school: Transmutation
    casting-time: 1 action
    reach: 150 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    damage: 2d4
    tags: piercing
    lasts: 100
    unread: Use it again for each 5 feet that anyone crosses.
    notes: >-
      20-ft radius of difficult terrain, with the damage for each 5 ft crossed. Latecomers spot it with Perception
      against the DC.

  - name: Spiritual Weapon
    level: 2
    school: Evocation
    casting-time: 1 bonus action
    timing: bonus
    reach: 60 feet
    duration: 1 minute
    components: V S
    spell-attack: true
    melee: true
    damage: 1d8
    tags: force
    adds-modifier: true
    scaling: {dice: 1d8, every: 2}
    lasts: 10
    notes: Each later bonus action moves it 20 ft and strikes again.

  - name: Suggestion
    level: 2
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 8 hours
    concentration: true
    components: V M
    when: not target.immune_charmed
    save: {abilities: wis}
    inflicts: {effect: swayed, minutes: 8h}
    notes: >-
      Follows a reasonable-sounding sentence or two until it is done. Must hear and understand. Self-harm, or harm
      from the caster's side, ends it.

  - name: Warding Bond
    level: 2
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: 1 hour
    components: V S M (two 50 gp rings)
    inflicts: {effect: bonded, minutes: 1h, adds: {ac: 1}}
    notes: +1 AC and saves, and half damage, but the caster takes as much. Ends past 60 ft, or when the caster drops.

  - name: Web
    level: 2
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 hour
    concentration: true
    components: V S M
    area: true
    save: {abilities: dex}
    lasts: 600
    inflicts: {effect: restrained, minutes: 1h, escape: dc, escape-by: str}
    triggers: {at: turn-start, of: foe, when: not target.restrained, if: it is in the web, to: target, use: this}
    notes: >-
      20-ft cube of difficult terrain, which needs anchors. Catches whoever enters or starts a turn there; an action's
      Str check breaks free. Fire clears 5 ft a round, for 2d4 to anyone in it.

  - name: Zone of Truth
    level: 2
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: 10 minutes
    components: V S
    area: true
    save: {abilities: cha}
    lasts: 100
    inflicts: {effect: truthful, minutes: 10}
    notes: >-
      15-ft radius. Those who fail cannot lie there, but know it and may dodge the question. The caster knows who
      failed.
