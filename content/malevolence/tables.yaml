# The book has no tables. These are ours.
tables:
  - name: It gets worse
    ours: true
    aliases: [random event, complication]
    notes: Roll when the players feel safe.
    rows:
      - The lights drop to emergency red, and every electric lock lets go.
      - text: A ceiling tile sags, splits and delivers {d6+4} rats.
        do: add {d6+4} Drain Rats
      - text: A calm voice says that the doors will seal in {d4+2} rounds. After that, the way out is a trap.
        do: clock Lockdown {d4+2} public do="hazard party simple-trap"
      - text: The body that everyone stepped over is now standing behind them.
        do: add Shambler
      - {text: A bloom of mould on the wall bursts., hazard: Spore cloud}
      - text: A survivor waves from a doorway, sweating and very glad of company.
        do: add Carrier name=Survivor side=neutral
      - The radio answers at last. Help is not coming; a perimeter is.
      - text: The kennel doors were on the same circuit. {d3+1} dogs are loose.
        do: add {d3+1} Kennel Dogs
      - The sprinklers start. What comes out is warm.
      - text: Something has been keeping pace overhead for some time.
        do: add Stalker hidden
      - The way back has been barricaded, from this side.
      - text: Spores creep along the floor. The air will last {d4+3} rounds.
        do: clock Air {d4+3} do="hazard party spore-cloud"

  - name: Chase trouble
    ours: true
    repeats: false
    notes: What lies ahead of a chase on foot.
    rows:
      - {text: "Stairs, and something has been dragged down them.", hazard: Slimy steps}
      - {text: A bulkhead door with a rusted wheel., hazard: Stiff hatch}
      - {text: The racks go over like dominoes., hazard: Toppled shelves}
      - {text: A grille hangs open. It is just wide enough., hazard: Service duct}
      - text: A side door bangs, and the hunt has company.
        do: [add 2 Kennel Dogs name=Strays, chase Strays join]
      - A long, bare corridor. There is time for one shot each.

  - name: Road trouble
    ours: true
    repeats: false
    notes: What lies ahead of a chase on wheels.
    rows:
      - {text: An abandoned checkpoint fills the road., hazard: Roadblock}
      - {text: The road dips into black water., hazard: Flooded road}
      - {text: "A figure in a lab coat stands in the road, waving both arms.", hazard: Sudden swerve}
      - {text: "The headlights fail, just before the bend.", hazard: Hairpin bend, when: night}
      - {text: A gate stands open on a track that cuts the corner., hazard: Farm track}
      - text: Something lands on the roof.
        do: add Stalker name=Passenger
      - The fuel light comes on, and there is a smell of petrol.

  - name: Bad signs
    ours: true
    repeats: false
    notes: For the quiet before the first monster.
    rows:
      - A row of cages, each opened neatly from the inside.
      - The sign-in book shows forty arrivals and forty-one departures.
      - No birds, no flies, and a lawn that has grown a foot since morning.
      - A shed skin, with a wristwatch still on it.
      - Every mirror has been turned to the wall.
      - The canteen has been stripped of sugar and nothing else.
      - Bullet holes in the ceiling, in a line that ends above the door.
      - A dictation machine, still recording, with six hours used.
      - A hazard suit, zipped and sealed, holding only water.
      - One lift keeps coming back from a floor that has no button.

  - name: Scrounging
    ours: true
    aliases: [loot]
    notes: Ammunition should stay scarce.
    rows:
      - {text: Paperwork and a cold cup of tea., weight: 3}
      - "{d3} pistol rounds, loose in a drawer."
      - A revolver with {d3} rounds in it. The owner used one.
      - A fire axe, already sticky.
      - A first aid kit, short of bandages.
      - A torch that works if it is shaken.
      - Keys on a ring marked Van.
      - A pass card for a level that is not on the plan.

  - name: Weak spot
    ours: true
    notes: What research turns up about the final monster.
    rows:
      - It cannot keep its own heat. A freezer would stop it in minutes.
      - It steers by a radio signal, which can be jammed or faked.
      - It has no defence against the common cold.
      - Its parts know each other by smell. Mask that, and it attacks itself.
      - It must moult within the hour, and will be soft until dawn.
      - Its makers left it unable to live without one additive. Spoil the supply.
      - Ultraviolet light blisters it to the core.
      - One of the rats is immune, and a serum can be made from its blood.

  - name: Mutation
    ours: true
    notes: For each step of an infection, or for a new monster.
    rows:
      - Sees warmth, and finds it hard to look at anything else.
      - Wounds close in minutes, with the wrong kind of skin.
      - Fingertips cling to glass.
      - Hears the monsters as a murmur, and nearly has the words.
      - Joints bend both ways.
      - Has stopped needing to breathe, and does it only to talk.
      - Sweat takes the paint off metal.
      - A second pulse, slower than the first.
