# `attacks`, `attacked`, `checks` and `saves` change the dice. `ask` is left to the GM, with a warning.
effects:
  - name: blinded
    attacks: disadvantage
    attacked: advantage
    notes: Sees nothing. Attacks with disadvantage, and is attacked with advantage.
  - name: charmed
    notes: Will not raise a hand against the charmer, who has advantage when talking them round.
  - name: deafened
    notes: Hears nothing, so there is no use rolling to listen.
  - name: exhaustion
    aliases: exhausted
    checks: disadvantage
    notes: >-
      Checks have disadvantage. Later levels are yours to apply: 2 half speed, 3 disadvantage on
      attacks and saves, 4 half maximum HP, 5 no speed, 6 death.
  - name: frightened
    attacks: disadvantage
    checks: disadvantage
    notes: Goes no nearer the fright. Disadvantage on attacks and checks; add straight if it is out of sight.
  - name: grappled
    notes: Held in place until they break the hold or the holder lets go.
  - name: incapacitated
    helpless: true
    notes: No actions and no reactions.
  - name: invisible
    attacks: advantage
    attacked: disadvantage
    notes: Attacks with advantage, and is attacked with disadvantage. Still makes noise.
  - name: paralysed
    aliases: paralyzed
    helpless: true
    attacked: advantage
    saves: {str: fails, dex: fails}
    ask: from within 5 feet, add crit if it hits
    notes: Frozen and mute. Fails Str and Dex saves. Attacked with advantage, and close hits are critical.
  - name: petrified
    helpless: true
    attacked: advantage
    saves: {str: fails, dex: fails}
    ask: stone takes half damage, so add half
    notes: A statue. Fails Str and Dex saves, is attacked with advantage, and takes half damage.
  - name: poisoned
    attacks: disadvantage
    checks: disadvantage
    notes: Attacks and checks have disadvantage.
  - name: prone
    attacks: disadvantage
    ask: prone, so add adv from within 5 feet, or dis from further off
    notes: Attacks with disadvantage. Easier to hit up close, harder from afar. Standing costs half a move.
  - name: restrained
    attacks: disadvantage
    attacked: advantage
    saves: {dex: disadvantage}
    notes: Cannot move. Disadvantage on attacks and Dex saves, and is attacked with advantage.
  - name: stunned
    helpless: true
    attacked: advantage
    saves: {str: fails, dex: fails}
    notes: Loses the turn. Fails Str and Dex saves, and is attacked with advantage.
  - name: unconscious
    aliases: asleep
    helpless: true
    attacked: advantage
    saves: {str: fails, dex: fails}
    ask: from within 5 feet, add crit if it hits; from further off, add dis
    notes: Out cold on the floor. Fails Str and Dex saves. Attacked with advantage, and close hits are critical.

  - name: concentrating
    notes: Keeping up a spell. Damage calls for a Con save, and the log gives the DC.
  - name: cover
    modifiers: {ac: 2}
    notes: +2 AC. Add +2 to Dex saves as well.
  - name: dodging
    attacked: disadvantage
    saves: {dex: advantage}
    notes: Attacked with disadvantage, and has advantage on Dex saves.
  - name: inspired
    notes: Advantage on the next attack, check or save.
  - name: surprised
    helpless: true
    notes: Loses the first turn of the fight.
