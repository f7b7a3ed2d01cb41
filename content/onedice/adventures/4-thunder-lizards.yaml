encounters:
  - name: Winged demons
    adventure: Attack of the Thunder Lizards
    notes: >-
      High Plains City, just after the Civil War, is one street waiting for a railway. A shaking
      cowhand swears that devils are eating the cattle, and he is nearly right. At the carcass,
      Lore 8 recalls such bones in a museum. Track 6 shows that a great many larger things are
      heading for town.
    do:
      - mooks 6 Pterosaurs inept fast
      - npc Cowhand strong=2 clever=1 quick=2 ride=2 side=ally
    table: lizard-events
    hazards: [bolting-horse]

  - name: The picnic
    adventure: Attack of the Thunder Lizards
    notes: >-
      A courting couple is stuck up a cottonwood while ostrich-sized lizards pour past beneath.
      Ride 6 or Climb 6 gets them down. Then the party sees what the flock was running from, and
      it sees them. Race it back to town, where Negotiate 8 is needed to make anyone listen.
    do:
      - mooks 2 Sweethearts inept weak side=neutral
      - add raptor name=Outrunner
      - add 4 Horse side=neutral
      - chase party Outrunner at=sight
    table: lizard-events
    hazards: [gopher-holes, river-ford]

  - name: Main Street stampede
    adventure: Attack of the Thunder Lizards
    notes: >-
      A triceratops herd reaches town when the clock runs out, with two tyrannosaurs behind it.
      Command 6 gets people down to the lake; a line of fire or dynamite, laid with Craft 8, turns
      the herd. Reveal the hunters once it has passed. They cannot be outfought, but will follow
      a wagon of beef anywhere.
    do:
      - mooks 8 Townsfolk inept side=neutral
      - add Wagon side=neutral
      - add "Huge Vegetarian Dinosaur" name=Triceratops side=neutral
      - add 2 "Huge Carnivorous Dinosaur" name=Tyrannosaur hidden
      - clock Herd 4 public
    table: lizard-events
    hazards: [trampling, saloon-roof, dynamite]

  - name: The odd-job man
    adventure: Attack of the Thunder Lizards
    notes: >-
      The old man who sweeps the saloon was once his people's holy man, and knows that someone has
      opened a door in time. Four ruffians are trying to shut him up. Intimidate 6 gets their
      confession: they murdered the companions and daughter of Head Raised to the Sky, who was
      riding home to argue for peace. Asked with respect, the old man leads the way to him.
    do:
      - add "Old Sweeper"
      - add thug name=Ringleader
      - mooks 3 Ruffians stoopid
    table: lizard-events
    hazards: [saloon-roof]

  - name: The door in time
    adventure: Attack of the Thunder Lizards
    notes: >-
      Head Raised sits in a trance on a mesa, with a jungle shimmering behind him and raptors
      nesting all round. He prayed for justice and does not know what answered. Waking him takes
      two successes at Negotiate or Psychology 8, with +2 for bringing the killers or speaking of
      his daughter, Raven's Wing. If the clock runs out, something enormous comes through first.
    triggers:
      name: Justice
      at: check
      when: with.negotiate or with.psychology
      if: they bring the killers or speak of his daughter
      adds: 2
    do:
      - npc "Head Raised" strong=2 clever=3 quick=1 lore=3 side=neutral
      - add 3 raptor
      - clock Portal 6 public
    table: lizard-events
    hazards: [mesa-path, time-wind]

creatures:
  - name: Old Sweeper
    aliases: [Empty Bottle]
    ours: true
    genre: Scripts
    side: ally
    notes: He was holy man before Head Raised. Nobody in town has ever asked his real name.
    stats: {strong: 2, clever: 3, quick: 2, health: 6, defence: 6, move: 20, xp: 10}
    skills: {lore: 3, medicine: 1, survival: 2, track: 2}

hazards:
  - {name: Bolting horse, ability: quick, target: 3, damage: d6/2,
     listed: false, ours: true, notes: It has smelt something new.}
  - {name: Gopher holes, ability: quick, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: Bad ground for a gallop.}
  - {name: River ford, ability: strong, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: The current is stronger than it looks.}
  - {name: Trampling, ability: quick, target: 10, damage: d6x2,
     listed: false, ours: true, notes: The herd stops for nobody.}
  - {name: Saloon roof, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: A horn takes out the last post.}
  - {name: Dynamite, ability: quick, target: 10, damage: d6x2, tags: [fire],
     listed: false, ours: true, notes: The fuse was cut too short.}
  - {name: Mesa path, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: A narrow ledge of loose stones.}
  - {name: Time wind, ability: strong, target: 6, damage: d6,
     listed: false, ours: true, notes: The portal sucks in all that is near.}

tables:
  - id: lizard-events
    name: High Plains, 1868
    ours: true
    listed: false
    rows:
      - Rings spread in every glass of whisky. Then again, closer.
      - text: "{d4+3} lizards the size of hens gather round. They are adorable until someone sits down."
        do: mooks {d4+3} Nippers inept weak fast
      - text: "{d4+2} troopers from Fort Edson ride up. They were forty this morning."
        do: mooks {d4+2} Cavalry fast side=ally
      - An egg hatches in a saddlebag. The baby has decided who its mother is.
      - text: A shadow as wide as a barn takes the stagecoach's luggage and circles for the passengers.
        do: add "Flying Dinosaur"
      - A showman offers five hundred dollars for a live one. He has brought a butterfly net.
      - Ferns burst through the ground, and it rains warm water from sixty million years ago.
      - text: Something has learned to copy a cowhand's whistle.
        do: add raptor name=Whistler hidden
