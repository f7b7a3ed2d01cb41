tables:
  - name: Complication
    aliases: [random event, plot twist]
    ours: true
    notes: Roll when the agents stall, or feel safe.
    die: d12
    rows:
      - text: The floor gives way. There is always an older building underneath.
        do: hazard party falling storeys=1
      - text: "{d4+2} more cultists arrive late, carrying the sandwiches."
        do: add {d4+2} cultists
      - text: The chanting changes key. The rite will be done in {d3+2} rounds.
        do: clock Rite {d3+2} public do="add thing-below"
      - The relic is a museum copy. The real one is holding a door open in the village.
      - text: Something ticks in a crate marked AGRICULTURAL PARTS, then unfolds.
        do: add "Clockwork Ape"
      - The nearest corpse sits up, gives one useful warning in Latin, and asks for a cigarette.
      - text: The ossuary has had enough of the noise. {d6+2} skeletons climb down.
        do: add {d6+2} skeletons
      - Headquarters rings. The monster is a protected species, and must be taken alive.
      - text: Black water pours in. It will be over their heads in {d4+2} rounds.
        do: clock Flood {d4+2} public do="hazard party rising-water"
      - text: A rival collector has been here all along, and is nearly at the door.
        do: add "Relic Thief" side=neutral
      - text: Every watch jumps {d6+2} hours. Everyone is thirsty, and nobody remembers why.
        do: hours {d6+2}
      - text: The statue that everyone was careful not to mention opens its eyes.
        do: effect party frightened 2

  - name: Chase trouble
    ours: true
    notes: What lies ahead, for both sides of a chase.
    repeats: false
    rows:
      - {text: A stack of crates comes down across the way., hazard: Packing cases}
      - {text: The only way on is up a ladder., hazard: Rotten ladder}
      - {text: The ground turns to porridge., hazard: Sucking mud}
      - {text: The way narrows to a ledge of wet slate., hazard: Wet slates}
      - {text: A gap under a fence might save a long way round., hazard: Crawlway}
      - {text: "A funeral crosses, in no hurry. The deceased is walking in front.", hazard: Procession}
      - text: A black dog rises out of its own shadow, and runs with the hunters.
        do: [add "Churchyard Hound" name=Shuck, chase Shuck join]
      - A long, straight stretch. There is time for one shot each.

  - name: Down the mine
    ours: true
    listed: false
    rows:
      - {text: A pit prop groans and lets go., hazard: Cave-in}
      - {text: The lamps burn blue. Then so does the air., hazard: Firedamp}
      - {text: "The night shift of 1944 clocks on: {d4+2} skeletons, with picks.", do: "add {d4+2} skeletons"}
      - A miner stands in the wall, perfectly kept, pointing the way that they came.
      - A field telephone rings. A bubbling voice asks whether the heart has come.
      - {text: "Something to unsettle them. {table:omen}", weight: 2}

  - name: Bad luck
    aliases: [setback]
    ours: true
    notes: For a 1 on the Luck Die, when the task itself went well.
    die: d10
    rows:
      - Your gun skitters away and stops just short of a drain.
      - It works, with a noise that is heard in the next valley.
      - Your coat is caught in it. You can keep the coat or keep up.
      - The radio now receives only a shipping forecast from 1938.
      - You are covered in something. Dogs will follow you for days.
      - The torch dies. Something helpfully hands you a candle.
      - You bleed one drop, on the one stone with a groove cut in it.
      - A tourist gets an excellent photograph.
      - That was load-bearing. Not yet, but soon.
      - The charm that you were saving goes off in your pocket.

  - name: Disaster
    ours: true
    notes: For a failure with a 1 on the Luck Die.
    die: d8
    rows:
      - You go through the floor, and then {d4} more.
      - You break the seal that you came here to protect.
      - text: You land in its larder, and it is at home.
        do: add "Bridge Troll"
      - You say your full name aloud. Something writes it down.
      - text: The lamp goes into the archive. The room will be ablaze in {d3+1} rounds.
        do: clock Inferno {d3+1} public do="hazard party spreading-fire"
      - You wake up chained to an altar, in time for the speech.
      - text: You knock over an urn. Its tenant takes this badly.
        do: add poltergeist
      - It hits your nearest friend instead, squarely.

  - name: Omen
    ours: true
    notes: For a Sensitive's roll, or a quiet corridor.
    die: d10
    rows:
      - Every portrait in the house has turned to face the cellar.
      - It rains eels, on one grave only.
      - A crow asks for one of the agents by rank.
      - The well is warm, and rises and falls like a chest.
      - The village children skip to a rhyme about what you did this morning.
      - Salt will not stay in a line here.
      - The war memorial has a new name, still dusty from the chisel.
      - All the clocks agree, and all are running backwards.
      - Wet footprints cross the ceiling.
      - The milk has turned, and so have the cows. They are all facing north.

  - name: New case
    aliases: [mission]
    ours: true
    listed: last
    notes: A briefing in one roll.
    die: d6
    rows:
      - "Three surveyors have vanished at {table:place}. Behind it is {table:culprit}."
      - "A dead agent has filed a fresh report from {table:place}. It blames {table:culprit}."
      - "Nobody has been able to die at {table:place} since Easter, thanks to {table:culprit}."
      - "A saint's jawbone was stolen from {table:place} by {table:culprit}. It keeps ringing us."
      - "There is singing under {table:place}. The conductor is {table:culprit}."
      - "We sealed {table:place} in 1952. It has been reopened by {table:culprit}."

  - name: Place
    ours: true
    listed: false
    rows:
      - a lighthouse forty miles inland
      - a shuttered Alpine sanatorium
      - a submarine pen in Norway
      - a monastery with no door
      - the last stop of a closed underground line
      - a travelling waxworks

  - name: Culprit
    ours: true
    listed: false
    rows:
      - a countess who is older than her castle
      - a colonel in a jar
      - a hag with a legal claim to the land
      - a small god, lately unemployed
      - the Bureau's own translator
      - a child who only wanted the dog back

  - name: Who's there
    aliases: [wandering monster]
    ours: true
    die: 2d6
    rows:
      - {roll: 2, text: The ground breathes in., do: add "Thing Below"}
      - {roll: 3, text: A lady with no shadow offers you supper., when: night, do: add "Vampire Countess"}
      - {roll: 4, text: Someone you miss is calling from the water., do: add "Millpond Hag"}
      - {roll: 5, text: "Boots, in step, and no breathing.", do: add "Lost Patrol"}
      - {roll: 6, text: Two men who say that this is private land., do: add 2 goon}
      - {roll: 7, text: "A procession in hoods, arguing about the route.", do: add cultists}
      - {roll: 8, text: A dog as big as a calf., do: add "Churchyard Hound"}
      - {roll: 9, text: "The locals, glistening.", do: add "Eel Folk"}
      - {roll: 10, text: A leather man with a rope for a tie., do: add "Bog Body"}
      - {roll: 11, text: A scholar who has been expecting you., do: add occultist}
      - {roll: 12, text: "Steam, clanking, and the start of a long speech.", do: add "Jarred Colonel"}
