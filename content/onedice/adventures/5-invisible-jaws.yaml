encounters:
  - name: Washed ashore
    adventure: Invisible Jaws
    place: Beach
    notes: |-
      > Your boat is kindling and the sky is turning green. Ahead lie a beach, some white buildings, and
      > a fence that stands in the surf and hums.
      Check: hazard party Undertow. Swim for the gap in the wire.
      Check: Perception 8. Pass: that sandbank is breathing. Fail: it takes the Boatman.
      Check: Track 6. Gives the clue. Fail: turtles, surely.
      Clue: Fin marks lead up into the trees.
      Split: it picks the straggler. Run: it will not follow indoors, yet. Stall: it strikes. Ends at the lab door.
    do:
      - time 16:00 now
      - npc Boatman strong=2 clever=1 quick=1 side=ally
      - add "Mutant Shark" name=Sandbank hidden
      - special Sandbank land
      - clock "Waking sandbank" 3
      - watch jaws-events every=10m chance=2/6
    table: jaws-events
    hazards: [undertow, live-fence]

  - name: The Benchley lab
    adventure: Invisible Jaws
    place: Lab
    notes: |-
      > Every tank is broken, and from the inside. A man with one hand is poking the sofa with a stick.
      > "Don't sit on anything," he says.
      Check: Psychology 6. Pass: Shaw talks sense. Fail: only his journal does.
      Handout: Benchley journal
      Clue: Electricity kills them.
      Clue: One windmill runs the fence, and the storm will have it by midnight.
      Check: Engineering 6. Pass: give an Electric Prod. Fail: Wet wiring.
      Split: the Pups nip whoever is alone. Run: there is no boat. Stall: let time pass. Ends as they set out for the gap.
    do:
      - time 17:00 now
      - add "Terence Shaw" side=neutral
      - set "Terence Shaw" side=ally
      - mooks 4 Pups inept hidden
      - watch jaws-events every=10m chance=2/6
    table: jaws-events
    hazards: [broken-tanks, wet-wiring]

  - name: The mangrove path
    adventure: Invisible Jaws
    place: Swamp
    notes: |-
      > The boardwalk is barely above the flood. Behind you the planks lift, one after another, like
      > piano keys.
      Check: Survival 6. Pass: dry ground, +2 on a chase roll. Fail: wade on.
      Check: Engineering 8. At the fence, round 5: one pass shuts the gap. Fail: Live fence.
      Caught: it bites once and dives. Lost: it waits at the gap. Split: it takes the smaller lot. Ends when the wire hums.
    triggers:
      name: Dry ground
      at: check
      when: with.quick and not foe
      if: they flee over dry ground
      adds: 2
    do:
      - time 19:00 now
      - add "Mutant Shark" name=Stalker
      - effect Stalker "in the roots" checks=-2
      - chase party Stalker at=sight
    table: jaws-events
    hazards: [rotten-planks, fallen-cable, root-tangle, live-fence]
    course: [root-tangle, rotten-planks, fallen-cable, clear]

  - name: The clean-up crew
    adventure: Invisible Jaws
    place: Landing pad
    notes: |-
      > A helicopter drops out of the rain and lands on its side. The men who climb out have rifles, no
      > badges, and a list with your names on it.
      Check: Negotiate 8. Pass: a truce. Fail: they march you off to be shot.
      Check: Perception 8. Pass: the pad has gills. Fail: it eats the Sergeant.
      Clue: Their orders: save the sharks, and lose the witnesses.
      Clue: The wreck has a long cable.
      It cannot fly, and a survivor can replace a dead PC. Split or run: they follow, loudly.
      Stall: the fuel catches. Ends when the party has the cable.
    do:
      - time 21:00 now
      - add soldier name=Sergeant weapon=rifle
      - mooks 5 Contractors
      - add "Medium Helicopter" name=Helicopter move=0 side=neutral
      - add "Mutant Shark" name=Tarmac hidden
      - special Tarmac land
      - clock "Leaking fuel" 4 public
    table: jaws-events
    hazards: [burning-fuel, flying-debris]

  - name: The last windmill
    adventure: Invisible Jaws
    place: Flooded yard
    notes: |-
      > The windmill screams on its last two bolts. Between you and its ladder lies a yard full of black
      > water, and the rain is bouncing off two things that you cannot see.
      They must split up: bait, climber, brake.
      Check: Swim 6. The bait. Pass: both sharks follow. Fail: one bites.
      Check: Climb 6. The cable goes up. Fail: Flying debris.
      Check: Strong 8. Pass: the brake buys a round.
      Check: Engineering 8. Pass: ready. Fail: Wet wiring.
      Do: hazard foes Live yard. The switch!
      Run or stall: the mill falls, and there will be a sequel. Ends with the sharks fried: stop the clock.
    do:
      - time 23:50 now
      - add 2 "Mutant Shark" name=Hunter
      - clock "Last windmill" 6 public
    table: jaws-events
    hazards: [flying-debris, lightning, wet-wiring, live-yard]

clocks:
  - name: Waking sandbank
    triggers:
      at: runs-out
      to: all
      when: foe
      say: The sandbank opens its mouth, next to whoever is last out of the water
      do: reveal foes
  - name: Leaking fuel
    triggers:
      - {at: runs-out, say: The wreck goes up and the puddles burn, do: hazard party burning-fuel}
      - {at: runs-out, to: all, when: foe, do: reveal foes}
  - name: Last windmill
    triggers:
      at: runs-out
      say: The mill comes down and the fence falls silent. Any shark still living makes for the open sea
      do: hazard party flying-debris
  - name: Fence blackout
    triggers:
      at: runs-out
      say: The fence hums again, and drives a shark inland
      do: add "Mutant Shark" name=Singed health-=5

handouts:
  - name: Benchley journal
    ours: true
    notes: |-
      Day 212. The bull sharks walk! Ten minutes ashore, then they must get wet. The admirals will be thrilled.
      Day 230. Lost Number Four. Found it. It was the floor.
      Day 231. Mind the tails. Poor Hooper.
      Day 240. Number Two bit a mains cable and died at once. Fence ordered.
      Day 266. Hurricane. All tanks cracked. Will finish this entry on the nice new rug.

creatures:
  - name: Terence Shaw
    ours: true
    genre: Scripts
    side: ally
    notes: A research assistant with one hand and no sleep. He pokes all furniture with a stick.
    stats: {strong: 2, clever: 3, quick: 2, health: 6, defence: 6, move: 20, xp: 10}
    skills: {science: 3, engineering: 1, perception: 2, sneaky: 2}

items:
  - name: Electric Prod
    kind: weapon
    ours: true
    skill: bludgeon
    damage: 4
    tags: [electricity]
    notes: A battery on a broom handle. A shark that it hits backs off for a round.

hazards:
  - {name: Undertow, ability: swim, target: 5, damage: d6/2,
     listed: false, ours: true, notes: The surf drags you back out.}
  - {name: Live fence, ability: quick, target: 6, damage: d6, tags: [electricity],
     listed: false, ours: true, notes: It was built to stop sharks.}
  - {name: Broken tanks, ability: quick, target: 6, damage: d6/2,
     listed: false, ours: true, notes: Wet floors and long shards of glass.}
  - {name: Wet wiring, ability: clever, target: 6, damage: d6, tags: [electricity],
     listed: false, ours: true, notes: Work out which cable is dead.}
  - {name: Root tangle, ability: clever, target: 5, damage: d6, rung: true,
     listed: false, ours: true, notes: Only one way through is not a dead end.}
  - {name: Rotten planks, ability: quick, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: The boards will not take a runner.}
  - {name: Fallen cable, ability: clever, target: 6, damage: d6/2, tags: [electricity], rung: true, harms: true,
     listed: false, ours: true, notes: It spits in one of these puddles.}
  - {name: Flying debris, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: The storm throws sheets of tin.}
  - {name: Burning fuel, ability: quick, target: 6, damage: 1, tags: [fire], lasts: 5, grows: 1,
     listed: false, ours: true, notes: It spreads across the water.}
  - {name: Lightning, ability: quick, target: 10, damage: d6x2, tags: [electricity],
     listed: false, ours: true, notes: The storm finds whoever stands tallest.}
  - {name: Live yard, damage: 15, tags: [electricity],
     listed: false, ours: true, notes: All the mill's current goes into the water. Get the bait out first.}

tables:
  - id: jaws-events
    name: Shark island
    ours: true
    listed: false
    rows:
      - text: Was there always a second sofa?
        where: lab
        do: add "Mutant Shark" name=Sofa hidden
      - text: The fence stops humming. It will take {d3+1} rounds to come back on.
        do: clock "Fence blackout" {d3+1} public here
      - A wave rolls right through. Wherever you are, it now counts as water.
      - {text: The parrot does a perfect impression of the director's last ten seconds., where: lab}
      - {text: The wind peels a roof and deals it out like cards., when: 18:00-06:00, hazard: flying-debris}
      - text: That log was on the other side of the path a moment ago.
        where: [beach, swamp]
        do: add "Mutant Shark" name=Driftwood hidden
      - text: "{d4+1} shark pups flop out of a drain, each a slightly wrong shade of floor."
        do: mooks {d4+1} Nurslings inept weak slow
      - Lightning hits the nearest shark. This works once; after that it hits the nearest PC.
      - A wristwatch alarm goes off, muffled, about two metres away. Shaw knows that watch.
      - A loudspeaker reminds staff that it has been 0 days since the last accident.
