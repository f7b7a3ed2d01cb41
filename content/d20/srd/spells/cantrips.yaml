# The SRD's cantrips. The keys are in docs/packs.md.
spells:
  - name: Acid Splash
    level: 0
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S
    targets: 2
    save: {abilities: dex}
    damage: 1d6
    tags: acid
    scaling: {dice: 1d6}
    notes: One target, or two that stand side by side.

  - name: Chill Touch
    level: 0
    school: Necromancy
    casting-time: 1 action
    reach: 120 feet
    duration: 1 round
    components: V S
    spell-attack: true
    melee: false
    damage: 1d8
    tags: necrotic
    scaling: {dice: 1d8}
    inflicts: {effect: grave-chilled, until: source-start}
    triggers: {at: hit, when: target.undead, to: target, inflicts: {effect: daunted, until: source-end}}
    notes: >-
      No healing reaches the target until the caster's next turn. Undead also attack the caster with disadvantage for
      a round.

  - name: Dancing Lights
    level: 0
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    judge: true
    lasts: 10
    notes: >-
      Four floating lamps (dim, 10 ft), or one man-shaped glow. A bonus action shifts them 60 ft. Keep each 20 ft or
      less from another.

  - name: Druidcraft
    level: 0
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: Instantaneous
    components: V S
    judge: true
    notes: >-
      A harmless nature trick: foretell a day's weather, open a bud, make a small sound or smell, or light or douse a
      small fire.

  - name: Eldritch Blast
    level: 0
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Instantaneous
    components: V S
    spell-attack: true
    melee: false
    damage: 1d10
    tags: force
    scaling: {times: 1}
    notes: Each beam has its own roll and may have its own target.

  - name: Fire Bolt
    level: 0
    school: Evocation
    casting-time: 1 action
    reach: 120 feet
    duration: Instantaneous
    components: V S
    spell-attack: true
    melee: false
    damage: 1d10
    tags: fire
    scaling: {dice: 1d10}
    notes: Sets loose kindling alight.

  - name: Guidance
    level: 0
    school: Divination
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 minute
    concentration: true
    components: V S
    inflicts: {effect: guided, rounds: 10}
    notes: +d4 on one check.

  - name: Light
    level: 0
    school: Evocation
    casting-time: 1 action
    reach: Touch
    duration: 1 hour
    components: V M
    judge: true
    notes: "An object shines: bright 20 ft, dim 20 more. One at a time. A foe who holds it dodges with a Dex save."

  - name: Mage Hand
    level: 0
    school: Conjuration
    casting-time: 1 action
    reach: 30 feet
    duration: 1 minute
    components: V S
    judge: true
    notes: A ghostly hand, worked with an action. Lifts 10 lb, stays within 30 ft, and cannot attack or use magic items.

  - name: Mending
    level: 0
    school: Transmutation
    casting-time: 1 minute
    reach: Touch
    duration: Instantaneous
    components: V S M
    judge: true
    notes: Fixes one crack or rip up to a foot long. Lost magic stays lost.

  - name: Message
    level: 0
    school: Transmutation
    casting-time: 1 action
    reach: 120 feet
    duration: 1 round
    components: V S M
    judge: true
    notes: >-
      A private whisper, and a private answer. Goes round corners; stopped by silence, lead, an inch of metal, a foot
      of stone or a yard of wood.

  - name: Minor Illusion
    level: 0
    school: Illusion
    casting-time: 1 action
    reach: 30 feet
    duration: 1 minute
    components: S M
    judge: true
    notes: >-
      One sound, or one still object up to 5 ft across. Touch gives it away, as does an action's Investigation against
      the DC.

  - name: Poison Spray
    level: 0
    school: Conjuration
    casting-time: 1 action
    reach: 10 feet
    duration: Instantaneous
    components: V S
    save: {abilities: con}
    damage: 1d12
    tags: poison
    scaling: {dice: 1d12}
    notes: One target.

  - name: Prestidigitation
    level: 0
    school: Transmutation
    casting-time: 1 action
    reach: 10 feet
    duration: 1 hour
    components: V S
    judge: true
    notes: >-
      A parlour trick: sparks, a smell, a small flame lit or doused, a mark, a brief trinket, or a cubic foot cleaned,
      warmed or flavoured. Three at once.

  - name: Produce Flame
    level: 0
    school: Conjuration
    casting-time: 1 action
    reach: Self
    duration: 10 minutes
    components: V S
    spell-attack: true
    melee: false
    damage: 1d8
    tags: fire
    scaling: {dice: 1d8}
    notes: "A flame in the palm: bright 10 ft, dim 10 more. Throwing it, up to 30 ft, uses it up."

  - name: Ray of Frost
    level: 0
    school: Evocation
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S
    spell-attack: true
    melee: false
    damage: 1d8
    tags: cold
    scaling: {dice: 1d8}
    inflicts: {effect: frosted, until: source-start}
    notes: A hit also costs the target 10 ft of speed for a round.

  - name: Resistance
    level: 0
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: Up to 1 minute
    concentration: true
    components: V S M
    inflicts: {effect: steeled, rounds: 10}
    notes: +d4 on one save.

  - name: Sacred Flame
    level: 0
    school: Evocation
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V S
    save: {abilities: dex}
    damage: 1d8
    tags: radiant
    scaling: {dice: 1d8}
    triggers: [{at: save, when: cover, adds: -2}, {at: save, when: good_cover, adds: -5}]
    notes: Cover is no help against it.

  - name: Shillelagh
    level: 0
    school: Transmutation
    casting-time: 1 bonus action
    timing: bonus
    reach: Touch
    duration: 1 minute
    components: V S M
    inflicts: {effect: shillelagh, rounds: 10}
    notes: >-
      The caster's club or quarterstaff turns magical, deals a d8, and uses the casting ability. Dropping it ends
      that.

  - name: Shocking Grasp
    level: 0
    school: Evocation
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S
    spell-attack: true
    melee: true
    damage: 1d8
    tags: lightning
    scaling: {dice: 1d8}
    inflicts: {effect: shocked, until: target-start}
    triggers: {at: attack, if: the target wears metal armour, gives: advantage}
    notes: Advantage against metal armour. A hit stops reactions until the target's turn.

  - name: Spare the Dying
    level: 0
    school: Necromancy
    casting-time: 1 action
    reach: Touch
    duration: Instantaneous
    components: V S
    when: not (target.undead or target.construct)
    triggers: {at: used, when: target.dying, to: target, status: down}
    notes: Makes someone at 0 HP stable. Not undead or constructs.

  - name: Thaumaturgy
    level: 0
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: 1 minute
    components: V
    judge: true
    notes: >-
      A small portent: a booming voice, odd flames or eyes, a tremor, a stray sound, an unlocked door flung open.
      Three at once.

  - name: True Strike
    level: 0
    school: Divination
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 1 round
    concentration: true
    components: S
    tags: hostile
    inflicts: {effect: studied, until: source-end}
    notes: Advantage on the caster's first attack at the target next turn.

  - name: Vicious Mockery
    level: 0
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V
    save: {abilities: wis}
    damage: 1d4
    tags: psychic
    scaling: {dice: 1d4}
    inflicts: {effect: mocked, until: target-end}
    notes: The target must be able to hear. Failing also gives its next attack disadvantage.
