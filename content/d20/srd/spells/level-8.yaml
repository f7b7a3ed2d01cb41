# The SRD's spells of level 8. The keys are in docs/packs.md.
spells:
  - name: Animal Shapes
    level: 8
    school: Transmutation
    casting-time: 1 action
    reach: 30 feet
    duration: Up to 24 hours
    concentration: true
    components: V S
    area: true
    triggers: {at: used, do: 'become {target} "Giant Scorpion"'}
    notes: >-
      Any number of the willing become beasts of up to Large and CR 4, keeping their minds but not speech, spells or
      gear. An action changes the shapes. At 0 HP they turn back. Choose the beast with as=.

  - name: Antimagic Field
    level: 8
    school: Abjuration
    casting-time: 1 action
    reach: Self (10-foot radius)
    duration: Up to 1 hour
    concentration: true
    components: V S M
    area: true
    inflicts: {effect: in antimagic, minutes: 1h}
    unread: Spells and items already on them are paused.
    notes: >-
      10 ft round the caster, no spell or magic item works, and summoned things wink out. Spells are paused, not
      ended, and their time runs on. Gods and artefacts ignore it. Cast it on those inside.

  - name: Antipathy/Sympathy
    aliases: [Antipathy, Sympathy]
    level: 8
    school: Enchantment
    casting-time: 1 hour
    reach: 60 feet
    duration: 10 days
    components: V S M
    save: {abilities: wis}
    lasts: 144000
    inflicts: {effect: frightened}
    unread: For sympathy they are drawn in, not frightened.
    notes: >-
      A thing or a 200-ft cube repels or lures one kind of creature that sees it or comes within 60 ft. Failing means
      fleeing in fear, or being unable to leave. A new save once well away, and daily.

  - name: Clone
    level: 8
    school: Necromancy
    casting-time: 1 hour
    reach: Touch
    duration: Instantaneous
    components: V S M (1,000 gp used up, and 2,000 gp)
    judge: true
    notes: Grows a spare body in 120 days, younger if wished. A willing soul wakes in it on dying, with no gear.

  - name: Control Weather
    level: 8
    school: Transmutation
    casting-time: 10 minutes
    reach: Self
    duration: Up to 8 hours
    concentration: true
    components: V S M
    judge: true
    lasts: 4800
    notes: >-
      Outdoors, for 5 miles round. Every 1d4 x 10 minutes, shift rain, warmth and wind by one step each, on a scale of
      about five.

  - name: Demiplane
    level: 8
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: 1 hour
    components: S
    judge: true
    notes: >-
      A door to a bare 30-ft room outside the world: a new one, or one that is known. Whatever is inside at the end is
      shut in.

  - name: Dominate Monster
    level: 8
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 hour
    concentration: true
    components: V S
    save: {abilities: wis}
    inflicts: {effect: charmed, also: dominated, minutes: "if(slot >= 9, 480, 60)"}
    triggers: {at: save, when: round > 0 and foe != target.foe, gives: advantage}
    notes: >-
      One creature obeys by telepathy; an action steers it exactly. Advantage on the save in a fight, and a new save
      at each harm. Slot 9 lasts 8 hours.

  - name: Earthquake
    level: 8
    school: Evocation
    casting-time: 1 action
    reach: 500 feet
    duration: Up to 1 minute
    concentration: true
    components: V S M
    area: true
    save: {abilities: dex}
    lasts: 10
    inflicts: {effect: prone}
    triggers: {at: used, when: target.concentrating, to: target, check: con, vs: dc, failure: {ends: concentrating}}
    unread: Fissures and buildings.
    notes: >-
      100-ft radius of difficult terrain; the save comes again each round, and a Con save to keep concentrating. Next
      round 1d6 fissures open, d10 x 10 ft deep (Dex save). Buildings take 50 a round; a collapse is 5d6 and burial
      (Dex save for half; DC 20 Athletics to dig out).

  - name: Feeblemind
    level: 8
    school: Enchantment
    casting-time: 1 action
    reach: 150 feet
    duration: Instantaneous
    components: V S M
    save: {abilities: int}
    inflicts: {effect: feebleminded, adds: {int: 1 - target.int, cha: 1 - target.cha}}
    triggers: {at: used, to: target, harm: 4d6, type: psychic}
    notes: >-
      4d6 psychic whatever the save. Failing drops Int and Cha to 1: no spells, items or language, though friends are
      still known. A new save every 30 days; heal or greater restoration cures it.

  - name: Glibness
    level: 8
    school: Transmutation
    casting-time: 1 action
    reach: Self
    duration: 1 hour
    components: V
    judge: true
    lasts: 600
    notes: Any Cha check may count its d20 as 15, and magic finds the caster truthful.

  - name: Holy Aura
    level: 8
    school: Abjuration
    casting-time: 1 action
    reach: Self (30-foot radius)
    duration: Up to 1 minute
    concentration: true
    components: V S M (1,000 gp)
    area: true
    inflicts: {effect: holy aura, rounds: 10}
    notes: >-
      Those chosen within 30 ft have advantage on saves, and are attacked with disadvantage. A fiend or undead that
      hits one in melee makes a Con save or is blinded.

  - name: Incendiary Cloud
    level: 8
    school: Conjuration
    casting-time: 1 action
    reach: 150 feet
    duration: Up to 1 minute
    concentration: true
    components: V S
    area: true
    save: {abilities: dex, half: true}
    damage: 10d8
    tags: fire
    lasts: 10
    triggers: {at: turn-end, of: foe, if: it is in the area, to: target, use: this}
    notes: >-
      20-ft radius in which nobody sees. Burns those there at first, and whoever enters or ends a turn there. It
      drifts 10 ft from the caster each round; a fair wind clears it.

  - name: Maze
    level: 8
    school: Conjuration
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 10 minutes
    concentration: true
    components: V S
    tags: hostile
    inflicts: {effect: in a maze, minutes: 10}
    notes: >-
      No save. The target is gone until it spends an action on a DC 20 Int check and passes. A minotaur always does.

  - name: Mind Blank
    level: 8
    school: Abjuration
    casting-time: 1 action
    reach: Touch
    duration: 24 hours
    components: V S
    inflicts: {effect: mind-blanked, minutes: 24h}
    notes: No psychic damage, charm, mind-reading or divination touches the target, even by a wish.

  - name: Power Word Stun
    level: 8
    school: Enchantment
    casting-time: 1 action
    reach: 60 feet
    duration: Instantaneous
    components: V
    when: target.hp <= 150
    inflicts: {effect: stunned, also: dumbfounded}
    notes: No first save, if the target has 150 HP or fewer. A Con save as each of its turns ends.

  - name: Sunburst
    level: 8
    school: Evocation
    casting-time: 1 action
    reach: 150 feet
    duration: Instantaneous
    components: V S M
    area: true
    save: {abilities: con, half: true}
    damage: 12d6
    tags: radiant
    inflicts: {effect: blinded, rounds: 10, repeat: end}
    triggers: {at: save, when: undead or ooze, gives: disadvantage}
    notes: 60-ft radius of sunlight, which ends magical darkness. Undead and oozes save with disadvantage.
