# A band's `target` is used when only its name is typed. Any number may be typed instead.
difficulties:
  - {name: Very Easy, least: 3, most: 5, target: 3, notes: Hardly worth the dice.}
  - {name: Easy, least: 6, most: 10, target: 10, notes: Three dice manage it more often than not.}
  - {name: Moderate, least: 11, most: 20, target: 15, notes: It wants a skill or some Luck.}
  - {name: Difficult, aliases: [hard], least: 21, most: 30, target: 25, notes: It wants both.}
  - {name: Near-Impossible, aliases: [impossible], least: 31, target: 33, notes: Empty the purse.}

ranges:
  - {name: Point-blank, aliases: [pointblank, pb, close], least: 3, most: 5, target: 5}
  - {name: Short, least: 6, most: 10, target: 10}
  - {name: Medium, least: 11, most: 15, target: 15}
  - {name: Long, least: 16, most: 20, target: 20}

ladders:
  - name: Range ladder
    ours: true
    start: Medium
    rungs:
      - {name: Point-blank, notes: Shots need 3-5. One rung from hand to hand.}
      - {name: Short, notes: Shots need 6-10.}
      - {name: Medium, notes: Shots need 11-15.}
      - {name: Long, notes: Shots need 16-20. One rung from getting away.}

hazards:
  - name: Falling
    aliases: [fall]
    per: storey
    most: 5
    notes: A point a storey. Past five, height makes no difference.
  - name: Drowning
    aliases: [drown]
    per: minute
    most: 10
    at-most: The player now chooses whether this agent goes on. If so, they say how they lived.
    notes: A point a minute, up to ten.
  - name: Blade
    aliases: [sword, weapon, cut, melee]
    most: 10
    notes: 1 is a scratch; 10 leaves something on the floor.
  - name: Bullet
    aliases: [gun, gunshot, shot]
    most: 15
    notes: 1 ruins a coat; 15 should have killed.
  - name: Poison
    most: 15
    notes: 1 is a bad night; 15 is very nearly the last.
  - name: Drying
    aliases: [dry, drying out, dehydration]
    per: hour
    dries: true
    notes: A Fish-Thing loses 1 from every stat for each dry hour past eight.
  - name: Horror
    aliases: [fear]
    ours: true
    ability: iron-will
    target: 10
    most: 5
    notes: Mojo or Iron Will against 10, to look at it and stay.
  - name: Blast
    aliases: [explosion, fire]
    ours: true
    ability: dodge
    target: 12
    most: 10
    notes: Moves or Dodge against 12, to reach cover.
  - name: Cave-in
    aliases: [collapse]
    ours: true
    ability: lift
    target: 12
    most: 10
    notes: Muscle or Lift against 12, to hold up the roof.
  - {name: Spreading fire, ours: true, ability: dodge, target: 10, damage: 1, tags: fire, lasts: on, grows: 1, notes: It costs a point more each round.}
  - {name: Rising water, ours: true, ability: swim, target: 10, damage: 1, lasts: 5, grows: 1, notes: "Black, cold and in a hurry. Leave out a Fish-Thing."}

awards:
  - {name: Success, aliases: [fine, completed, good], percent: 100, plus: 3, notes: "All the Luck used, and 3 more."}
  - {name: Excellent, aliases: [triumph, great], percent: 150, notes: "All the Luck used, and half again."}
  - {name: Failure, aliases: [failed, fail], percent: 50, notes: Half the Luck used.}

# `rolls` and `attacks` are dice. `difficulty` is added to shots at the bearer.
effects:
  - {name: blinded, ours: true, modifiers: {attacks: -2}, notes: Two dice fewer to attack.}
  - name: burning
    ours: true
    triggers: {at: turn-end, if: the flames are not out, do: "hazard {who} blast"}
    notes: Face a Blast each round until it is put out.
  - {name: cover, ours: true, modifiers: {difficulty: 5}, notes: Shots are one band harder.}
  - {name: cursed, ours: true, modifiers: {rolls: -1}, notes: One die fewer on every roll.}
  - {name: dodging, notes: The dodge roll is added to the difficulty of shots.}
  - {name: fading, notes: Out of the suit. Set a clock for how long it can last.}
  - {name: frightened, ours: true, modifiers: {mojo: -1}, notes: -1 Mojo.}
  - {name: grabbed, ours: true, modifiers: {moves: -1}, notes: -1 Moves. Opposed Muscle breaks free.}
  - {name: headache, ours: true, modifiers: {brains: -1, mojo: -1}, notes: A Mentalist's price.}
  - {name: lucky, listed: false, triggers: {at: roll, ends: this}, notes: Dice bought for the next roll.}
  - {name: poisoned, ours: true, modifiers: {muscle: -1}, notes: -1 Muscle.}
  - {name: possessed, notes: Someone dead is driving. Opposed Mojo evicts them.}
  - {name: prone, ours: true, modifiers: {attacks: -1}, notes: One die fewer to attack.}
  - {name: stunned, ours: true, modifiers: {rolls: -1}, notes: One die fewer on every roll.}
