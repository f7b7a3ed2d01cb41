encounters:
  - name: Washed ashore
    adventure: Invisible Jaws
    notes: >-
      The party is wrecked off a tropical island, with a storm coming and buildings in sight.
      Swim 6 gets through a gap in a humming fence that stands in the surf. Perception 8 sees a
      sandbank breathe: reveal the shark, which takes the boatman first. Track 6 finds fin marks
      that lead up the beach and into the trees.
    do:
      - npc Boatman strong=2 clever=1 quick=1 side=ally
      - add "Mutant Shark" name=Sandbank hidden
    table: jaws-events
    hazards: [undertow, live-fence]

  - name: The Benchley lab
    adventure: Invisible Jaws
    notes: >-
      Benchley Corps bred bull sharks as weapons, and a hurricane let them out. Terence Shaw, the
      last of the staff, or the journals (Research 6) can tell the rest: they walk, change colour
      and sting, must get wet every ten minutes, and die of electricity. One windmill powers the
      fence that keeps them from the world. Engineering 6 builds an Electric Prod.
    do:
      - add "Terence Shaw"
      - mooks 4 Pups inept hidden
    table: jaws-events
    hazards: [broken-tanks, wet-wiring]

  - name: The mangrove path
    adventure: Invisible Jaws
    notes: >-
      The gap in the fence must be closed, and the way there is a boardwalk over a rising swamp.
      Something is keeping pace underneath. Survival 6 picks a route over dry ground, where it is
      slow, for +2 on a chase roll. At the fence, Craft or Engineering 8 splices the wire, but
      somebody has to stand in the water to hold it.
    triggers:
      name: Dry ground
      at: check
      when: with.quick and not foe
      if: they flee over dry ground
      adds: 2
    do:
      - add "Mutant Shark" name=Stalker
      - chase party Stalker at=sight
    table: jaws-events
    hazards: [rotten-planks, live-fence]

  - name: The clean-up crew
    adventure: Invisible Jaws
    notes: >-
      A company helicopter lands hard and will not fly again in this wind. Its crew has orders to
      save the sharks and lose the witnesses. Negotiate 8 changes their minds, and so does the
      patch of landing pad that eats their sergeant. Any survivor can replace a dead PC, and the
      helicopter has a long cable and a good battery.
    do:
      - add soldier name=Sergeant
      - mooks 5 Contractors
      - add "Medium Helicopter" name=Helicopter move=0 side=neutral
      - add "Mutant Shark" name=Tarmac hidden
    table: jaws-events
    hazards: [flying-debris, burning-fuel]

  - name: The last windmill
    adventure: Invisible Jaws
    notes: >-
      The storm takes the windmill when the clock runs out, and the last sharks are waiting in the
      flooded yard below it. Climb 6 gets a cable to the top, Engineering 8 connects it, and
      someone must be bait. Current in the water kills every shark that is in it. Strong 8 on the
      brake buys another round; if the mill falls first, there will be a sequel.
    do:
      - add 2 "Mutant Shark" name=Hunter
      - clock Windmill 6 public
    table: jaws-events
    hazards: [flying-debris, lightning, wet-wiring]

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
  - {name: Undertow, ability: strong, target: 3, damage: d6/2,
     listed: false, ours: true, notes: The surf drags you back out.}
  - {name: Live fence, ability: quick, target: 6, damage: d6, tags: [electricity],
     listed: false, ours: true, notes: It was built to stop sharks.}
  - {name: Broken tanks, ability: quick, target: 3, damage: d6/2,
     listed: false, ours: true, notes: Wet floors and long shards of glass.}
  - {name: Wet wiring, ability: clever, target: 6, damage: d6, tags: [electricity],
     listed: false, ours: true, notes: Work out which cable is dead.}
  - {name: Rotten planks, ability: quick, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: The boards will not take a runner.}
  - {name: Flying debris, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: The storm throws sheets of tin.}
  - {name: Burning fuel, ability: quick, target: 6, damage: d6, tags: [fire],
     listed: false, ours: true, notes: It spreads across the water.}
  - {name: Lightning, ability: quick, target: 10, damage: d6x2, tags: [electricity],
     listed: false, ours: true, notes: The storm finds whoever stands tallest.}

tables:
  - id: jaws-events
    name: Shark island
    ours: true
    listed: false
    rows:
      - text: Was there always a second sofa?
        do: add "Mutant Shark" name=Sofa hidden
      - text: The fence stops humming. It will take {d3+1} rounds to come back on.
        do: clock Blackout {d3+1} public
      - A wave rolls right through. Wherever you are, it now counts as water.
      - The laboratory parrot does a perfect impression of the director's last ten seconds.
      - text: "{d4+1} shark pups flop out of a drain, each a slightly wrong shade of floor."
        do: mooks {d4+1} Nurslings inept weak slow
      - Lightning hits the nearest shark. This works once; after that it hits the nearest PC.
      - A wristwatch alarm goes off, muffled, about two metres away. Shaw knows that watch.
      - A loudspeaker reminds staff that it has been 0 days since the last accident.
