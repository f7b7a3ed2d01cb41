difficulties:
  - {name: Mild, aliases: [mildly challenging, easy], target: 3, notes: A steady hand will do.}
  - {name: Challenging, target: 6, notes: An amateur fails half the time.}
  - {name: Hard, target: 8, notes: It takes training or luck.}
  - {name: Very Difficult, target: 10, notes: Even an expert sweats.}
  - {name: Near Impossible, aliases: [impossible], target: 12, notes: Time for a Stunt Point.}

hazards:
  - {name: Minor, target: 3, damage: d6/2, notes: "A singe, a static jolt, bad oysters, a 1 m drop."}
  - {name: Moderate, target: 6, damage: d6, notes: "A car on fire, mains current, a 3 m drop."}
  - {name: Major, target: 10, damage: d6x2, notes: "Lightning, a roof coming down, a 7 m drop."}
  - {name: Deadly, target: 12, damage: d6x3, notes: "Lava, lethal venom, any longer fall."}

ladders:
  - name: Chase ladder
    start: Range
    rungs:
      - {name: Close, notes: "One rung from hand to hand, or from ramming."}
      - {name: Range, notes: Near enough to shoot.}
      - {name: Sight, notes: Too far to shoot. One more rung is a clean escape.}

grades:
  - {name: Ordinary, stats: {combat: 3, else: 3, defence: 6, move: 20}}
  - {name: Inept, stats: {combat: 2}}
  - {name: Dangerous, stats: {combat: 4}}
  - {name: Stoopid, aliases: [stupid], stats: {else: 2}}
  - {name: Specialist, stats: {else: 4}}
  - {name: Slow, stats: {move: 10}}
  - {name: Fast, stats: {move: 30}}
  - {name: Weak, stats: {defence: 3}}
  - {name: Tough, stats: {defence: 9}}

# Where the book gives an effect no numbers, ours are only offered.
effects:
  - {name: advantage, triggers: {at: roll, gives: advantage}, notes: +2 on rolls while the edge lasts.}
  - name: blinded
    ours: true
    triggers: {at: roll, if: it needs sight, gives: disadvantage}
    notes: Cannot see.
  - name: burning
    ours: true
    triggers: {at: turn-end, if: the flames are not out, do: "hazard {who} moderate type=fire"}
    notes: Face a hazard each round until it is put out.
  - {name: busy, modifiers: {defence: -2}, notes: -2 Defence for acting in place of attacking.}
  - {name: cover, modifiers: {defence: 2}, notes: +2 Defence.}
  - {name: disadvantaged, triggers: {at: roll, gives: disadvantage}, notes: -2 on rolls.}
  - {name: enamoured, notes: Heads for the singer by any means.}
  - {name: frightened, ours: true, notes: Wants to be anywhere else.}
  - {name: gripped, notes: Takes the grip's damage each round. Struggle with Strong.}
  - name: invisible
    modifiers: {defence: 2}
    triggers: {at: attack, gives: advantage}
    notes: Has the advantage both ways.
  - {name: irritant, modifiers: {attacks: -1}, notes: -1 to hit for each coating until washed.}
  - {name: mesmerised, helpless: true, notes: Offers no resistance.}
  - {name: moving, modifiers: {defence: -2}, notes: -2 Defence until the round ends.}
  - {name: petrified, helpless: true, notes: A statue.}
  - {name: poisoned, ours: true, notes: Face a hazard as strong as the poison.}
  - name: prone
    ours: true
    triggers: {at: attacked, when: melee, if: that gives the attacker an edge, gives: advantage}
    notes: On the ground.
  - {name: staked, listed: false, helpless: true, notes: Cannot stir until the stake is drawn.}
  - {name: stunned, ours: true, notes: Reeling. Consider a lost turn.}
  - {name: sunlit, listed: false, notes: Out in the sun.}
  - {name: surprised, notes: No attacks in the first round.}
  - {name: swallowed, notes: Dies unless the swallower is killed in time.}
  - {name: waning, listed: false, triggers: {at: rest, ends: this}, notes: A rest ends it.}
  - name: webbed
    triggers: {at: roll, gives: disadvantage}
    notes: -2 on rolls. A round of struggling ends it.
