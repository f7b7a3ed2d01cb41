# The rooms and their contents are the book's. The map is ours: `at` is a column and a row, and
# each door is listed once, on either side. `label` is the name on the map.
rooms:
  - name: Hypersleep Chamber
    label: Pods
    aliases: [Pods]
    at: [2, 1]
    doors: [Medical Bay, Mess, Sleeping Quarters A, Sleeping Quarters B]
    scanner: true
    notes: >-
      Open pods, a wall map and a screen with a palm scanner under it. Only the Captain's hand
      will do, attached or not.

  - name: Engine Room
    label: Engine
    at: [4, 1]
    doors: [Mess, Workshop, Cargo Bay]
    lock: orange
    dark: true
    items: [Crow bar, Red keypass, Captain's body]
    containers:
      - {name: locker, holds: [items, items, weapons], locked: true}
    notes: >-
      No lamp works here. Somebody lies on the deck, and a close look shows it to be the Captain.
      The huge machine at the back prints Simuloids.

  - name: Sleeping Quarters A
    label: Bunk A
    aliases: [Bunk A, Quarters A, qa]
    at: [2, 0]
    doors: [Squash Court]
    items: [Guitar, Orange moonboots, Orange keypass, Jigsaw]
    containers:
      - {name: three lockers, holds: [items, items, items]}
      - {name: photo on the wall, holds: [photo]}
    notes: Bunks, lockers and the clutter of people who expected to come back.

  - name: Sleeping Quarters B
    label: Bunk B
    aliases: [Bunk B, Quarters B, qb]
    at: [2, 2]
    doors: [Hydroponics Bay]
    items: [Hair dryer, Swimming certificate, VR headset, Exercise bike]
    containers:
      - {name: three lockers, holds: [items, items, items]}
    notes: The other bunkroom. Its owners were keen on self-improvement.

  - name: Mess
    label: Mess
    aliases: [Mess Hall, Galley]
    at: [3, 1]
    doors: [Squash Court, Hydroponics Bay]
    items: [Knife, Nose flute, Grurgan salad]
    dispenser: food
    clues: [Mess list]
    notes: >-
      Pans, a fridge and a machine that serves whatever it likes. The salad in the fridge bears
      a warning that it is Smith's.

  - name: Armoury
    label: Arms
    aliases: [Arms, Armory]
    at: [1, 2]
    doors: [Medical Bay]
    lock: red
    items: [Bourbon biscuits, Flash light]
    dispenser: weapons
    notes: One button, one slot, and no say in which weapon drops out. Its red lock is a ruling.

  - name: Captain's Cabin
    label: Cabin
    at: [1, 0]
    doors: [Medical Bay]
    lock: red
    containers:
      - {name: cupboard, holds: [items, items]}
      - {name: cabinet, holds: [weapons], locked: true}
    clues: [Crew list]
    notes: A desk, a cupboard and a bed. Only a search turns up the cabinet beneath the bed.

  - name: Squash Court
    label: Court
    at: [3, 0]
    doors: [Workshop]
    clues: [Blackboard]
    notes: White walls, scuff marks and a blackboard.

  - name: Hydroponics Bay
    label: Hydro
    at: [3, 2]
    doors: [Cargo Bay]
    containers:
      - {name: undergrowth, holds: [items, items]}
    notes: Leaves from deck to ceiling. One of the plants is not from Earth.

  - name: Cargo Bay
    label: Cargo
    at: [4, 2]
    containers:
      - {name: crates, holds: [items, items, items], locked: true}
    notes: Sealed crates. Two yellow eyes watch from behind them.

  - name: Medical Bay
    label: Med
    aliases: [Medbay, Sick Bay]
    at: [1, 1]
    doors: [Bridge]
    items: [Lazer scalpel, Microscope]
    containers:
      - {name: drawers, holds: [items]}
    notes: An examination bed and an X-ray machine. The microscope can read very small print.

  - name: Bridge
    label: Bridge
    at: [0, 1]
    lock: green
    scanner: true
    clues: [Autopilot]
    notes: >-
      The window shows stars and not one planet. Somebody has wrecked the radio, and the
      autopilot takes no orders.

  - name: Workshop
    label: Shop
    at: [4, 0]
    items: [Flash light, Crow bar, Lascutter, Green keypass]
    notes: Benches and tools. A cutting laser on the ceiling wakes when the door opens.
