# The SRD's spells of level 1. The keys are in docs/packs.md.
spells:
  - name: Alarm
    level: 1
    school: Abjuration
    casting-time: 1 minute
    reach: 30 feet
    duration: 8 hours
    ritual: true
    components: V S M
    judge: true
    notes: >-
      Guards a doorway or a 20-ft cube against all but those named. It rings aloud (60 ft), or wakes the caster
      silently up to a mile off.

  - name: Animal Friendship
    level: 1
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: 24 hours
    components: V S M
    when: target.untyped or (target.beast and target.int < 4)
    save: {abilities: wis}
    scaling: {targets: 1}
    inflicts: {effect: charmed, also: befriended, minutes: 24h}
    notes: One beast of Int 3 or less. Harm from the caster's side ends it.

  - name: Bane
    level: 1
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    targets: 3
    save: {abilities: cha}
    scaling: {targets: 1}
    inflicts: {effect: baned, rounds: 10}
    notes: -d4 on their attacks and saves.

  - name: Bless
    level: 1
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    targets: 3
    scaling: {targets: 1}
    inflicts: {effect: blessed, rounds: 10}
    notes: +d4 on their attacks and saves.

  - name: Burning Hands
    level: 1
    school: Evocation
    casting-time: 1 action
    reach: Self
    duration: Instantaneous
    components: V S
    area: true
    save: {abilities: dex, half: true}
    damage: 3d6
    tags: fire
    scaling: {dice: 1d6}
    notes: 15-ft cone. Sets loose kindling alight.

  - name: Charm Person
    level: 1
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: 1 hour
    components: V S
    when: target.humanoid
    save: {abilities: wis}
    scaling: {targets: 1}
    inflicts: {effect: charmed, also: befriended, minutes: 1h}
    triggers: {at: save, when: round > 0 and foe != target.foe, gives: advantage}
    notes: >-
      One humanoid; advantage on the save in a fight. Treats the caster as a friend until harmed, and knows
      afterwards.

  - name: Color Spray
    aliases: Colour Spray
    level: 1
    school: Illusion
    casting-time: 1 action
    reach: Self (15-foot cone)
    duration: 1 round
    components: V S M
    when: not (target.unconscious or target.blinded)
    area: true
    tags: hostile
    pool: 6d10
    scaling: {dice: 2d10}
    inflicts: {effect: blinded, until: source-end}
    notes: 15-ft cone. Blinds the weakest first, until the HP rolled run out. No save.

  - &command
    name: Command
    aliases: Command (any word)
    level: 1
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: 1 round
    components: V
    when: not target.undead
    save: {abilities: wis}
    scaling: {targets: 1}
    inflicts: {effect: commanded, until: target-end}
    notes: >-
      One word, obeyed on the target's next turn: approach, drop, flee, grovel, halt or the like. Fails on undead,
      without a shared tongue, or if plainly harmful.
  - name: Command (grovel)
    <<: *command
    aliases: []
    inflicts: {effect: grovelling, until: target-end}
    notes: The target spends its next turn falling prone. Not undead.
  - name: Command (halt)
    <<: *command
    aliases: []
    inflicts: {effect: idle, until: target-end}
    notes: The target loses its next turn. Not undead.

  - name: Comprehend Languages
    level: 1
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: 1 hour
    ritual: true
    components: V S M
    judge: true
    lasts: 600
    notes: The caster follows any speech, and reads any script by touch at a page a minute. Codes stay secret.

  - name: Create or Destroy Water
    level: 1
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: Instantaneous
    components: V S M
    judge: true
    notes: >-
      Makes or removes 10 gallons per slot level. Or makes rain, or clears fog, in a 30-ft cube (+5 ft per higher
      slot).

  - name: Cure Wounds
    level: 1
    school: Evocation
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S
    when: not (target.undead or target.construct)
    heal: 1d8
    adds-modifier: true
    scaling: {dice: 1d8}
    notes: Not undead or constructs.

  - name: Detect Evil and Good
    level: 1
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: Up to 10 minutes
    concentration: true
    components: V S
    judge: true
    lasts: 100
    notes: >-
      Pinpoints aberrations, celestials, elementals, fey, fiends, undead and holy or unholy ground within 30 ft. Thick
      walls and lead stop it.

  - name: Detect Magic
    level: 1
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: Up to 10 minutes
    concentration: true
    ritual: true
    components: V S
    judge: true
    lasts: 100
    notes: >-
      Feels magic within 30 ft; an action shows what bears it, and the school. Stopped by lead, an inch of metal, a
      foot of stone or a yard of wood or earth.

  - name: Detect Poison and Disease
    level: 1
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: Up to 10 minutes
    concentration: true
    ritual: true
    components: V S M
    judge: true
    lasts: 100
    notes: Finds and names any poison, venomous creature or sickness within 30 ft. Thick walls and lead stop it.

  - name: Disguise Self
    level: 1
    school: Illusion
    casting-time: 1 action
    reach: Self
    duration: 1 hour
    components: V S
    judge: true
    lasts: 600
    notes: >-
      A false look, gear and all, of the same body plan and within a foot in height. Touch gives it away, as does an
      action's Investigation against the DC.

  - name: Divine Favor
    aliases: Divine Favour
    level: 1
    school: Evocation
    casting-time: 1 bonus action
    timing: bonus
    reach: Self
    duration: Up to 1 minute
    concentration: true
    components: V S
    inflicts: {effect: favoured, rounds: 10}
    notes: +1d4 radiant on the caster's weapon hits.

  - name: Entangle
    level: 1
    school: Conjuration
    casting-time: 1 action
    reach: 90 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    area: true
    save: {abilities: str}
    inflicts: {effect: restrained, rounds: 10, escape: dc, escape-by: str}
    notes: >-
      20-ft square of difficult terrain. Catches only those there at the casting. An action's Str check against the DC
      breaks free.

  - name: Expeditious Retreat
    level: 1
    school: Transmutation
    casting-time: 1 bonus action
    timing: bonus
    reach: Self
    duration: Up to 10 minutes
    concentration: true
    components: V S
    judge: true
    lasts: 100
    notes: Dash as a bonus action, now and on each later turn.

  - name: Faerie Fire
    level: 1
    school: Evocation
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    components: V
    area: true
    save: {abilities: dex}
    inflicts: {effect: outlined, rounds: 10}
    notes: "20-ft cube. Those who fail glow: attacks on them have advantage, and they cannot be invisible."

  - name: False Life
    level: 1
    school: Necromancy
    casting-time: 1 action
    reach: Self
    duration: 1 hour
    components: V S M
    triggers: {at: used, heal: {temp: 1d4 + 4 + 5 * (slot - 1)}}
    notes: 1d4+4 temporary HP, and 5 more per higher slot.

  - name: Feather Fall
    level: 1
    school: Transmutation
    casting-time: 1 reaction
    timing: reaction
    reach: 60 feet
    duration: 1 minute
    components: V M
    judge: true
    targets: 5
    notes: As they fall, five creatures slow to 60 ft a round and land unhurt.

  - name: Find Familiar
    level: 1
    school: Conjuration
    casting-time: 1 hour
    reach: 10 feet
    duration: Instantaneous
    ritual: true
    components: V S M (10 gp, used up)
    triggers: {at: used, do: "summon {who} Owl"}
    notes: >-
      A spirit servant shaped as a bat, cat, crab, frog, hawk, lizard, octopus, owl, snake, quipper, rat, raven, sea
      horse, spider or weasel. It never attacks. Within 100 ft it shares thoughts, lends its senses (an action) and
      carries touch spells (its reaction). One at a time. Choose with as=.

  - name: Floating Disk
    level: 1
    school: Conjuration
    casting-time: 1 action
    reach: 30 feet
    duration: 1 hour
    ritual: true
    components: V S M
    judge: true
    notes: >-
      A yard-wide platform carries 500 lb and trails 20 ft behind the caster. It cannot take a 10-ft step or drop, and
      ends if left 100 ft behind.

  - name: Fog Cloud
    level: 1
    school: Conjuration
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 hour
    concentration: true
    components: V S
    area: true
    lasts: 600
    inflicts: {effect: obscured, minutes: 1h}
    notes: 20-ft radius, +20 ft per higher slot, in which nobody sees. A fair wind clears it. Cast it on those inside.

  - name: Goodberry
    level: 1
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S M
    heal: 1
    lasts: 14400
    unread: Count the ten berries.
    notes: Ten berries, good for a day. Each takes an action to eat, heals 1 and is a day's food.

  - name: Grease
    level: 1
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: 1 minute
    components: V S M
    area: true
    save: {abilities: dex}
    lasts: 10
    inflicts: {effect: prone}
    notes: 10-ft square of difficult terrain. Use it again on whoever steps in or ends a turn there.

  - name: Guiding Bolt
    level: 1
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: 1 round
    components: V S
    spell-attack: true
    melee: false
    damage: 4d6
    tags: radiant
    scaling: {dice: 1d6}
    inflicts: {effect: glittering, until: source-end}
    notes: After a hit, the next attack on the target has advantage.

  - name: Healing Word
    level: 1
    school: Evocation
    casting-time: 1 bonus action
    timing: bonus
    reach: 60 feet
    duration: Instantaneous
    components: V
    when: not (target.undead or target.construct)
    heal: 1d4
    adds-modifier: true
    scaling: {dice: 1d4}
    notes: Not undead or constructs.

  - name: Hellish Rebuke
    level: 1
    school: Evocation
    casting-time: 1 reaction
    timing: reaction
    reach: 60 feet
    duration: Instantaneous
    components: V S
    save: {abilities: dex, half: true}
    damage: 2d10
    tags: fire
    scaling: {dice: 1d10}
    triggers: {at: hurt, when: target.count, to: target, use: this, ask: true}
    notes: Answers damage from someone whom the caster can see.

  - name: Heroism
    level: 1
    school: Enchantment
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 minute
    concentration: true
    components: V S
    scaling: {targets: 1}
    inflicts: {effect: heroic, rounds: 10}
    notes: No fear, and temporary HP equal to the casting modifier as each turn starts.

  - name: Hideous Laughter
    level: 1
    school: Enchantment
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    when: target.untyped or target.int > 4
    save: {abilities: wis}
    inflicts: {effect: incapacitated, also: laughing, rounds: 10, repeat: end}
    triggers: {at: hit, to: target, effect: prone}
    notes: Falls prone and stays there. Harm brings another save, with advantage. Needs Int 5 or more.

  - name: Hunter's Mark
    level: 1
    school: Divination
    casting-time: 1 bonus action
    timing: bonus
    reach: 90 feet
    duration: Up to 1 hour
    concentration: true
    components: V
    tags: hostile
    lasts: 600
    values: {dice: 1d6}
    inflicts: {effect: quarry, minutes: "if(slot >= 5, 1440, if(slot >= 3, 480, 60))"}
    triggers: {at: used, inflicts: {effect: hunting, minutes: "if(slot >= 5, 1440, if(slot >= 3, 480, 60))"}}
    notes: >-
      +1d6 on the caster's weapon hits against the quarry, and advantage to track or spot it. When it drops, a bonus
      action moves the mark. 8 hours from slot 3, 24 from slot 5.

  - name: Identify
    level: 1
    school: Divination
    casting-time: 1 minute
    reach: Touch
    duration: Instantaneous
    ritual: true
    components: V S M (100 gp)
    judge: true
    notes: Tells an item's powers, charges and need of attunement, and any spells on an item or creature.

  - name: Illusory Script
    level: 1
    school: Illusion
    casting-time: 1 minute
    reach: Touch
    duration: 10 days
    ritual: true
    components: S M (10 gp, used up)
    judge: true
    notes: Writing that only chosen readers, or truesight, can read. Others see nonsense or a decoy text.

  - name: Inflict Wounds
    level: 1
    school: Necromancy
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S
    spell-attack: true
    melee: true
    damage: 3d10
    tags: necrotic
    scaling: {dice: 1d10}
    notes: One target.

  - name: Jump
    level: 1
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: 1 minute
    components: V S M
    inflicts: {effect: leaping, rounds: 10}
    notes: Jumps go three times as far.

  - name: Longstrider
    level: 1
    school: Transmutation
    casting-time: 1 action
    reach: Touch
    duration: 1 hour
    components: V S M
    scaling: {targets: 1}
    inflicts: {effect: striding, minutes: 1h}
    notes: +10 ft of speed.

  - name: Mage Armor
    aliases: Mage Armour
    level: 1
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: 8 hours
    components: V S M
    inflicts: {effect: mage armour, minutes: 8h}
    notes: AC 13 + Dex for someone in no armour. Putting armour on ends it.

  - name: Magic Missile
    level: 1
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Instantaneous
    components: V S
    times: 3
    damage: 1d4+1
    tags: force
    scaling: {times: 1}
    notes: The darts never miss, and may be shared between targets.

  - name: Protection from Evil and Good
    level: 1
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    inflicts: {effect: protected from evil and good, minutes: 10}
    notes: >-
      Aberrations, celestials, elementals, fey, fiends and undead attack the target with disadvantage, and cannot
      charm, frighten or possess it. Advantage on saves to throw off a hold that they have already.

  - name: Purify Food and Drink
    level: 1
    school: Transmutation
    casting-time: 1 action
    reach: 10 feet
    duration: Instantaneous
    ritual: true
    components: V S
    judge: true
    notes: Rids plain food and drink in a 5-ft radius of poison and disease.

  - name: Sanctuary
    level: 1
    school: Abjuration
    casting-time: 1 bonus action
    timing: bonus
    reach: 30 feet
    duration: 1 minute
    components: V S M
    inflicts: {effect: in sanctuary, rounds: 10}
    notes: >-
      Whoever aims an attack or a harmful spell at the target needs a Wis save, or must pick someone else. No help
      against areas. Ends if the target attacks or casts at a foe.

  - name: Shield
    level: 1
    school: Abjuration
    casting-time: 1 reaction
    timing: reaction
    reach: Self
    duration: 1 round
    components: V S
    inflicts: {effect: shielded, until: target-start, adds: {ac: 5}}
    triggers:
      at: struck
      when: (weapon.magic_missile or (margin < 5 and not critical)) and not shielded
      use: this
      ask: true
    notes: +5 AC until the caster's turn, in time for the blow that prompted it. Stops magic missiles.

  - name: Shield of Faith
    level: 1
    school: Abjuration
    casting-time: 1 bonus action
    timing: bonus
    reach: 60 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    inflicts: {effect: shielded by faith, minutes: 10, adds: {ac: 2}}
    notes: +2 AC.

  - name: Silent Image
    level: 1
    school: Illusion
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S M
    judge: true
    lasts: 100
    notes: >-
      A moving picture up to 15 ft across, with no sound or smell. An action moves it. Touch gives it away, as does an
      action's Investigation against the DC.

  - name: Sleep
    level: 1
    school: Enchantment
    casting-time: 1 action
    reach: 90 feet
    duration: 1 minute
    components: V S M
    when: not (target.undead or target.elf or target.immune_charmed or target.unconscious)
    area: true
    pool: 5d8
    scaling: {dice: 2d8}
    inflicts: {effect: unconscious, also: slumbering, rounds: 10}
    notes: >-
      20-ft radius. Takes the weakest first, until the HP rolled run out. No save. Harm or an action's shaking wakes
      them. Not undead, or those who cannot be charmed.

  - name: Speak with Animals
    level: 1
    school: Divination
    casting-time: 1 action
    reach: Self
    duration: 10 minutes
    ritual: true
    components: V S
    judge: true
    lasts: 100
    notes: Talk with beasts. They know their patch and the last day's doings, and may do a small favour.

  - name: Thunderwave
    level: 1
    school: Evocation
    casting-time: 1 action
    reach: Self
    duration: Instantaneous
    components: V S
    area: true
    save: {abilities: con, half: true}
    damage: 2d8
    tags: thunder
    scaling: {dice: 1d8}
    triggers: {at: hit, when: not target.out, say: "{target} is thrown back 10 feet."}
    notes: 15-ft cube beside the caster. Those who fail are thrown back 10 ft. Heard 300 ft off.

  - name: Unseen Servant
    level: 1
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: 1 hour
    ritual: true
    components: V S M
    judge: true
    notes: >-
      An invisible drudge (AC 10, 1 HP, Str 2) for chores, never attacks. A bonus action moves it 15 ft and sets a
      task. It stays within 60 ft.
