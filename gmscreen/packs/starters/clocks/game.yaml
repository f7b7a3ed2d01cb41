
# Your game's rules. An edit shows on a running screen at once, and `gmscreen check PACK` finds
# mistakes. Every block is explained in docs/own-game.md.
game:
  about: Roll a few d8 and read the best. Fill your clocks before the other side's are full.
  sheet:
    harm:                             # in levels. A foe can take as many as its `max-harm`
      track: up
      most: 4
      at-limit: [{when: pc, status: down}, {when: not pc, status: out}]
    stress:
      for: pc                         # foes have none
      track: up
      most: 8
      refill: rest
      verbs: [mark, clear]
      at-limit: {lose: {stress: stress}, gain: {scars: 1}}    # it empties, and leaves a scar
    scars: {for: pc, track: up, most: 3, at-limit: out}
    grit: {for: pc, start: 1}         # the dice for `resist`
  skills: [brawl, sneak, tinker, charm]                  # each is so many dice
  shared:                             # the crew's: gain loot 2, spend loot
    loot: {start: 2}
    notice: {most: 6, at-limit: {say: The watch raids the hideout., lose: {notice: 6, loot: 2}}}
  columns: [harm, stress, scars]
  flags:                              # words to add to a command: test Ash sneak dire pushed
    safe: "position: trouble costs one less"
    dire: "position: trouble costs one more"
    weak: "effect: one less"
    strong: "effect: one more"
    pushed: {about: one more die for 2 Stress, spends: {stress: 2}}

  turns: spotlight                    # no rounds: whoever acts has it
  clocks: fill                        # clock Vault 6 has six segments

  checks:
    action:                           # the first one is what `test` rolls
      roll: if(pool > 0, (pool)d8kh1, 2d8kl1)            # with no dice, the worse of two
      reads:                          # figures with names. A typed +1 is `modifier`
        pool: skill + pushed + modifier - (harm >= 2)    # from harm 2, one die fewer
        progress: 2 + strong - weak
        trouble: 2 + dire - safe
      # The first that fits is taken. `tick` fills the clock that you name: test Ash tinker vault
      outcomes:
        - {when: tops >= 2 and pool > 0, is: critical, tick: progress + 1}
        - {when: 7+, is: success, tick: progress}
        - {when: 5-6, is: costly success, tick: progress}
        - {is: failure}
      always:                         # the Alarm, if that clock is running
        - {when: total <= 6, tick: {alarm: trouble - (total >= 5)}}
    resist:                           # every check is a command too: resist Ash
      about: Shrug off trouble, and pay in Stress
      roll: (max(1, grit))d8kh1
      outcomes:
        - {when: 7+, is: unshaken, passes: yes}
        - {when: 4-6, is: strained, passes: yes, gain: {stress: 1}}
        - {is: shaken, passes: yes, gain: {stress: 3}}

  attack:                             # the first whose `when` holds is used
    - {when: pc, check: action, with: brawl, damage: progress + weapon, unarmed: 0}
    - {unarmed: 1}                    # foes do not roll: their harm lands, and may be resisted
  triggers:                           # with `ask`, it is offered once the harm is known
    - {name: Resist, at: hurt, when: pc, ask: yes, check: resist, success: {takes: damage - 1}}

  procedures:                         # commands of your own
    lie-low:
      about: Spend 1 Loot to mend and be forgotten
      spends: loot
      steps: [{lose: {notice: 2}}, {to: party, heal: 1}]

  mooks: {felled: damage, attacks: 1} # one for each level of harm; a gang strikes once
  chase: (max(1, sneak))d8kh1
  hazards: {check: action, with: sneak}
