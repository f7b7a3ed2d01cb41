encounters:
  - name: Winged demons
    adventure: Attack of the Thunder Lizards
    place: Prairie
    notes: |-
      > The cowhand swore that devils ate his steer, and you laughed. Now you top the rise, and six
      > leathery heads look up from the ribs.
      1868, outside High Plains City. The flock dives at a shot, or when the clock runs out.
      Check: Sneaky 6. Pass: first blow. Fail: they dive now.
      Check: Lore 8. Such bones lie in museums. Fail: big bats?
      Check: Track 6. Gives the clue. Fail: it takes an hour.
      Clue: Huge tracks, all bound for town.
      Split or run: they mob the Cowhand. Stall: more come. Ends with half of them down, and a scream from the river.
    do:
      - time 09:00 now
      - mooks 6 Pterosaurs inept fast
      - npc Cowhand strong=2 clever=1 quick=2 ride=2 side=ally
      - clock "Demons feeding" 3
      - watch lizard-events every=30m chance=2/6
    table: lizard-events
    hazards: [bolting-horse]

  - name: The picnic
    adventure: Attack of the Thunder Lizards
    place: River prairie
    notes: |-
      > Two sweethearts cling to a cottonwood while lizards as tall as ostriches pour by. Then you see
      > what the flock is running from.
      Check: Ride 6. One pass snatches up the pair. None: they are left treed.
      Check: Negotiate 8. In town. Pass: +2 rounds on the next clock.
      Caught: the big one takes a horse and stops. Split: it follows the larger lot. Ends in town after 5 rounds.
    do:
      - time 11:00 now
      - mooks 2 Sweethearts inept weak side=neutral
      - add raptor name=Outrunner
      - add "Huge Carnivorous Dinosaur" name="Big One"
      - add 4 Horse side=neutral
      - ride party horses
      - chase party Outrunner at=range
      - chase "Big One" join at=sight
    table: lizard-events
    hazards: [gopher-holes, river-ford, dry-gulch]
    course: [clear, gopher-holes, dry-gulch, river-ford]

  - name: Main Street stampede
    adventure: Attack of the Thunder Lizards
    place: Town
    notes: |-
      > The church bell is ringing, and nobody is pulling the rope. North of town stands a wall of
      > dust, with horns in it.
      Play in rounds, a job each. The herd tramples whoever is in the street; two tyrannosaurs follow.
      Check: Command 6. Pass: all go to the lake. Fail: they gawp.
      Check: Craft 8. Two passes lay a blast that turns the herd. On a 1: Dynamite.
      Check: Ride 8. The beef wagon lures the hunters off. Fail: they eat it, and stay.
      Clue: The old sweeper is not surprised.
      Stall or run: the lake is safe, the town is lost. Ends when the hunters leave.
    do:
      - time 12:00 now
      - mooks 8 Townsfolk inept side=neutral
      - add Wagon side=neutral
      - add "Huge Vegetarian Dinosaur" name=Triceratops side=neutral
      - clock "Horned herd" 4 public
    table: lizard-events
    hazards: [trampling, saloon-roof, dynamite]

  - name: The odd-job man
    adventure: Attack of the Thunder Lizards
    place: Town saloon
    notes: |-
      > In what is left of the saloon, four men have the old sweeper against the bar. "I know who called
      > them," he says, "and I know why." A knife comes out.
      Check: Intimidate 8. Pass: they give up and talk. Fail: a brawl.
      Clue: These four murdered the party of Head Raised to the Sky, and his daughter, Raven's Wing.
      Check: Negotiate 6. Pass: he shows the way. Fail: ask his real name first.
      Clue: A door in time is open on the mesa.
      Stall: they fire the place. Split or run: he finds a PC later, cut. Ends as they ride out.
    do:
      - time 15:00 now
      - add "Old Sweeper"
      - add thug name=Ringleader
      - mooks 3 Ruffians stoopid
      - clock "Whisky lamp" 3
      - watch lizard-events every=30m chance=2/6
    table: lizard-events
    hazards: [saloon-fire, saloon-roof]

  - name: The door in time
    adventure: Attack of the Thunder Lizards
    place: Mesa
    notes: |-
      > A man sits on the mesa with his eyes shut. Behind him, where the sunset should be, it is raining
      > on a jungle. Something chirps among the rocks.
      He prayed for justice, and does not know what answered.
      Check: Sneaky 8. Pass: slip by the nests. Fail: the raptors spring.
      Check: Negotiate 8. Two passes wake him, and the door shuts. +2 for the killers, or his daughter's name.
      Clue: Killing him leaves it open for good.
      Split: raptors go for the horses. Stall or run: something huge comes through. Ends when he wakes.
    triggers:
      name: Justice
      at: check
      when: with.negotiate or with.psychology
      if: they bring the killers or speak of his daughter
      adds: 2
    do:
      - time 19:00 now
      - npc "Head Raised" strong=2 clever=3 quick=1 lore=3 side=neutral
      - add 3 raptor
      - clock "Mesa portal" 6 public
    table: lizard-events
    hazards: [mesa-path, time-wind]

clocks:
  - name: Demons feeding
    triggers:
      at: runs-out
      say: The steer is picked clean. The flock dives, and latecomers want a share
      do: mooks 4 Stragglers inept fast
  - name: Horned herd
    triggers:
      at: runs-out
      say: The herd is here, with its hunters. Unless it was turned, whoever is in the street faces Trampling
      do: add 2 "Huge Carnivorous Dinosaur" name=Tyrannosaur
  - name: Whisky lamp
    triggers:
      at: runs-out
      say: A lamp smashes among the bottles
      do: hazard party saloon-fire
  - name: Mesa portal
    triggers:
      at: runs-out
      say: The door yawns as wide as the mesa, and something ducks to get through
      do: [add "Huge Carnivorous Dinosaur" name=Spinosaur, hazard party time-wind]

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
  - {name: Bolting horse, ability: ride, target: 6, damage: d6/2,
     listed: false, ours: true, notes: It has smelt something new.}
  - {name: Gopher holes, ability: quick, target: 9, damage: d6, rung: true,
     listed: false, ours: true, notes: Bad ground for a gallop.}
  - {name: Dry gulch, ability: quick, target: 9, damage: d6/2, shortcut: true,
     listed: false, ours: true, notes: Jump it and save a mile.}
  - {name: River ford, ability: strong, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: The current is stronger than it looks.}
  - {name: Trampling, ability: quick, target: 8, damage: d6, lasts: 2,
     listed: false, ours: true, notes: The herd stops for nobody. Get up onto something.}
  - {name: Saloon roof, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: A horn takes out the last post.}
  - {name: Dynamite, ability: quick, target: 10, damage: d6x2, tags: [fire],
     listed: false, ours: true, notes: The fuse was cut too short.}
  - {name: Saloon fire, ability: quick, target: 6, damage: 1, tags: [fire], lasts: on, grows: 1,
     listed: false, ours: true, notes: The whisky burns better than it drinks.}
  - {name: Mesa path, ability: climb, target: 6, damage: d6,
     listed: false, ours: true, notes: A narrow ledge of loose stones.}
  - {name: Time wind, ability: strong, target: 6, damage: 1, lasts: on, grows: 1,
     listed: false, ours: true, notes: The door sucks in all that is near. It drops when he wakes.}

tables:
  - id: lizard-events
    name: High Plains, 1868
    ours: true
    listed: false
    rows:
      - {text: "Rings spread in every glass of whisky. Then again, closer.", where: town}
      - {text: The horses catch a scent and try to be elsewhere., where: [prairie, mesa], hazard: bolting-horse}
      - text: "{d4+3} lizards the size of hens gather round. They are adorable until someone sits down."
        do: mooks {d4+3} Nippers inept weak fast
      - text: "{d4+2} troopers from Fort Edson ride up. They were forty this morning."
        do: mooks {d4+2} Cavalry fast side=ally
      - An egg hatches in a saddlebag. The baby has decided who its mother is.
      - text: A shadow as wide as a barn takes the stagecoach's luggage and circles for the passengers.
        do: add "Flying Dinosaur"
      - text: A showman offers five hundred dollars for a live one. He has brought a butterfly net.
        when: day
        do: npc Showman clever=2 trade=2 side=neutral
      - {text: "Eyes circle the lantern, in pairs, at the height of a man's.", when: night, do: add 2 raptor name=Prowler}
      - Ferns burst through the ground, and it rains warm water from sixty million years ago.
      - text: Something has learned to copy a cowhand's whistle.
        do: add raptor name=Whistler hidden
