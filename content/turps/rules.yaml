# The rules in brief, for looking up. A ruling is our reading where the book is unclear.
rules:
  - name: Making an agent
    aliases: [character creation, stats]
    notes: >-
      Share 12 points among Brains, Muscle, Moves and Mojo, from 1 to 5 each. Choose one skill for
      each stat. Start with 20 Luck. Being a Freak is free, but brings a drawback.

  - name: Tasks
    aliases: [checks, test, skills]
    notes: >-
      Roll a d6 for each point of the stat, three more for a skill, and one more for each Luck
      Point spent. Compare the sum with the difficulty.

  - name: Luck Die
    aliases: [setback, disaster, outcomes]
    notes: >-
      One of a PC's dice is the Luck Die; the GM has none. Its 1 counts in the sum, but turns a
      success into a setback and a failure into a disaster. The log shows it first, before a bar.
      In an opposed, dodge, damage or Muscle roll, a 1 brings a setback and leaves the winner alone.

  - name: Difficulty
    aliases: [bands]
    notes: >-
      Very Easy 3-5, Easy 6-10, Moderate 11-20, Difficult 21-30, Near-Impossible 31 or more. Typed
      by name, they are 3, 10, 15, 25 and 33, as in the book's examples.

  - name: Equalling the difficulty
    ruling: true
    notes: The book has it both ways. Here a total equal to the difficulty succeeds, and hits.

  - name: Opposed tasks
    notes: Both sides roll a stat or skill, with any Luck bought first. The higher sum wins.

  - name: Ties
    ruling: true
    notes: >-
      A PC wins every tie against an NPC. Other ties are draws, except that tied damage is
      resisted.

  - name: Turn order
    aliases: [initiative]
    ruling: true
    notes: >-
      The book has no rounds. Here the highest Moves acts first, PCs ahead on a tie, unless the GM
      sets another order with init. A Reanimated Corpse is last whatever its number.

  - name: Hand to hand
    aliases: [melee]
    ruling: true
    notes: >-
      Both roll Muscle, with skill and weapon dice. The book gives no result, so here the winner
      hurts the loser, whoever attacked. More than double the loser's sum is Major Damage.

  - name: Weapon dice
    ruling: true
    notes: >-
      A hand weapon's dice join the Muscle roll. A gun's dice are its whole damage roll, and do
      nothing to help it hit.

  - name: Shooting
    aliases: [ranged combat, range]
    notes: >-
      Roll Moves against the range: point-blank 3-5, short 6-10, medium 11-15, long 16-20. After a
      hit, the gun's dice oppose the target's bare Muscle.

  - name: Dodging
    notes: >-
      A target who gives up their action rolls Moves or Dodge, and shots at them are harder by the
      whole sum. Here one roll stands until their next turn. It is no help hand to hand.

  - name: Damage
    aliases: [major damage, wounds, hit points]
    ruling: true
    notes: >-
      Damage of more than double the Muscle roll is Major. The book gives it no effect, and nobody
      has hit points. Here a PC loses Luck, as much as the GM judges. A foe takes one wound, or
      two if Major: hurt at one, badly hurt at two, out at three.

  - name: Spending Luck
    aliases: [luck points, soften, refund]
    notes: >-
      Before a roll, each point buys a die; none buys a second try. After harm, points make it
      less bad, if the player can say how. The GM may return 1 or 2 for a good story.

  - name: Losing Luck
    aliases: [loss table, injuries]
    notes: >-
      A blade costs 1-10, a bullet 1-15 and poison 1-15. A fall costs 1 a storey, up to 5.
      Drowning costs 1 a minute, up to 10.

  - name: Out of Luck
    aliases: [death]
    ruling: true
    notes: >-
      Luck stops at 0, and nothing follows by itself. The player may lower a stat for more. Only
      the GM can kill an agent, after fair warning.

  - name: Trading stats
    aliases: [advancement]
    notes: 30 Luck raises a stat by 1. Lowering one by 1 gives 20 Luck. No stat goes below 1.

  - name: Awards
    aliases: [end of adventure]
    ruling: true
    notes: >-
      Failure returns half the Luck used, rounded down. Success returns it all and 3 more.
      Excellence returns it all and half again, and never less than success. Luck used means dice,
      softening and injury, less refunds. It leaves out stats bought.

  - name: Freak powers
    notes: >-
      A power that can fail is a Mojo roll at a difficulty of the GM's choosing. Tables may invent
      Freak types, each with a gift and a drawback.

  - name: Drying out
    ruling: true
    notes: >-
      Each dry hour past the eighth takes 1 from all a Fish-Thing's stats, down to 1. A soak
      restores them at once.

  - name: Goon groups
    aliases: [mooks]
    ours: true
    notes: >-
      A group rolls once. It attacks with one more die for every two members after the first, up
      to three more. A hurt fells one member, and Major Damage two.

  - name: Chases
    ours: true
    notes: >-
      Each round both sides roll Moves, or Run if that is more dice. The winner moves the gap one
      range band. A shot between them takes its difficulty from that band.
