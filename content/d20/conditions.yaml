# The keys are explained in docs/d20.md.
effects:
  - name: blinded
    attacks: disadvantage
    attacked: advantage
    ask-of-checks: it fails if it needs sight
    notes: Sees nothing. Attacks with disadvantage, and is attacked with advantage.
  - name: charmed
    charms: true
    notes: Will not raise a hand against the charmer, who has advantage when talking them round.
  - name: deafened
    ask-of-checks: it fails if it needs hearing
    notes: Hears nothing, so there is no use rolling to listen.
  - name: exhaustion
    aliases: exhausted
    levels: 6
    checks: disadvantage
    at-level:
      2: {speed: half}
      3: {attacks: disadvantage, saves: {all: disadvantage}}
      4: {halves-hp: true}
      5: {speed: none}
      6: {fatal: true}
    notes: >-
      Disadvantage on checks. From level 2, half speed; 3, disadvantage on attacks and saves; 4, half
      maximum HP; 5, no speed; 6, death. A long rest takes off one level.
  - name: frightened
    attacks: disadvantage
    checks: disadvantage
    notes: Goes no nearer the fright. Disadvantage on attacks and checks; add straight if it is out of sight.
  - name: grappled
    speed: none
    ends-with: source
    notes: Held in place until they break the hold, or the holder lets go or is incapacitated.
  - name: incapacitated
    helpless: true
    notes: No actions and no reactions. It ends concentration.
  - name: invisible
    triggers:
      - {at: attack, when: not target.seeing_the_unseen, gives: advantage}
      - {at: attacked, when: not target.seeing_the_unseen, gives: disadvantage}
    notes: Attacks with advantage, and is attacked with disadvantage. Still makes noise.
  - name: paralysed
    aliases: paralyzed
    helpless: true
    implies: incapacitated
    speed: none
    attacked: advantage
    close: critical
    saves: {str: fails, dex: fails}
    notes: Frozen and mute. Fails Str and Dex saves. Attacked with advantage, and close hits are critical.
  - name: petrified
    helpless: true
    implies: incapacitated
    speed: none
    attacked: advantage
    saves: {str: fails, dex: fails}
    resistances: all
    immunities: poison
    condition-immunities: poisoned
    notes: A statue. Fails Str and Dex saves, is attacked with advantage, and takes half damage and no poison.
  - name: poisoned
    attacks: disadvantage
    checks: disadvantage
    notes: Attacks and checks have disadvantage, initiative too.
  - name: prone
    attacks: disadvantage
    close: advantage
    far: disadvantage
    triggers:
      - {at: [fight-end, scene-end, short-rest, rest], when: not helpless, ends: this}
      - {at: turn-start, name: Stand up, when: not (helpless or grappled or restrained), if: they spend half a move, ends: this}
    notes: Attacks with disadvantage. Easier to hit up close, harder from afar. Standing costs half a move.
  - name: restrained
    speed: none
    attacks: disadvantage
    attacked: advantage
    saves: {dex: disadvantage}
    notes: Cannot move. Disadvantage on attacks and Dex saves, and is attacked with advantage.
  - name: stunned
    helpless: true
    implies: incapacitated
    speed: none
    attacked: advantage
    saves: {str: fails, dex: fails}
    notes: Loses the turn. Fails Str and Dex saves, and is attacked with advantage.
  - name: unconscious
    aliases: asleep
    helpless: true
    implies: [incapacitated, prone]
    speed: none
    attacked: advantage
    close: critical
    saves: {str: fails, dex: fails}
    notes: Out cold on the floor. Fails Str and Dex saves. Attacked with advantage, and close hits are critical.

  - name: concentrating
    aliases: concentration
    notes: Keeping up a spell. Damage calls for a Con save, and failing it ends the spell.
  - name: cover
    aliases: half cover
    replaces: good cover
    modifiers: {ac: 2}
    triggers: {at: save, when: with.dex, adds: 2}
    notes: +2 to AC and to Dex saves.
  - name: good cover
    aliases: three-quarters cover
    replaces: cover
    listed: false
    modifiers: {ac: 5}
    triggers: {at: save, when: with.dex, adds: 5}
    notes: +5 to AC and to Dex saves.
  - name: dodging
    aliases: dodge
    attacked: disadvantage
    saves: {dex: advantage}
    ends-with: bearer
    triggers: {at: [turn-start, fight-end], ends: this}
    notes: Until their next turn, attacked with disadvantage, and has advantage on Dex saves.
  - name: inspired
    triggers: {at: roll, gives: advantage, ends: this}
    notes: Advantage on the next attack, check or save.
  - name: surprised
    helpless: true
    ends-with: turn
    notes: Loses the first turn of the fight, and has no reactions until it ends.
