encounters:
  - name: The broken tomb
    adventure: Rise of the Scorpion
    notes: >-
      Egypt, the early 1930s. Professor Marchand dug among the royal tombs without a permit,
      and something the size of a railway station has walked out and turned north. His dead
      workmen still guard the hole. Investigation 6 finds a carving of a staff and a lion, which
      can be copied but not yet read.
    do:
      - add 2 zombie name=Digger
      - clock Cave-in 6 public
    table: scorpion-events
    hazards: [falling-stone, tomb-shaft]

  - name: The Nile road
    adventure: Rise of the Scorpion
    notes: >-
      Biplanes and tanks meet the beast at a river village and do not even slow it. Nobody can
      fight it, so the job is to get the last ferry away before the clock runs out, while looters
      try to take it for themselves. Command 6 calms the crowd, Engineering 8 starts the engine
      and Strong 8 frees a trapped family. The survivors make for an army camp.
    do:
      - mooks 6 Villagers inept weak side=neutral
      - mooks 4 Looters inept
      - add "Fishing Boat" name=Ferry side=neutral
      - add "Armoured Car" name=Tank side=neutral
      - add Biplane side=neutral
      - clock Scorpion 5 public
    table: scorpion-events
    hazards: [stray-shell, giant-claw]

  - name: Knives in the camp
    adventure: Rise of the Scorpion
    notes: >-
      A British colonel throws Dr Mansour out of his tent, and Perception 6 spots the scorpion
      cultists waiting for him. The scholar, or his notebook if he dies, explains the carving:
      a certain staff will wake the Sphinx. It belongs to Herr Brandt, a collector in Cairo. The
      cult thinks that the beast will free Egypt, and follows the party from here on.
    do:
      - add "Dr Mansour"
      - add cultist name=Zealot
      - mooks 4 Knifemen
    table: scorpion-events
    hazards: [burning-tent]

  - name: Brandt's collection
    adventure: Rise of the Scorpion
    notes: >-
      Brandt will not sell, lend or listen, so the staff must be stolen. It takes Climb 6 to
      reach the skylight, Sneaky 6 to pass the guards and Security 8 to open the case. The cult
      has picked the same night: reveal the Burglars when the clock runs out. Whoever leaves with
      the staff is chased all the way to Giza.
    do:
      - add merchant name=Brandt side=foe
      - mooks 4 Watchmen dangerous
      - mooks 5 Burglars fast hidden
      - clock Break-in 3
    table: scorpion-events
    hazards: [trapped-case, rooftop-gap]

  - name: The road to Giza
    adventure: Rise of the Scorpion
    notes: >-
      The party has the staff, the cult has found out, and all Cairo is in the streets with its
      luggage. Navigate 8 finds an alley that is worth +2 on a chase roll. If caught, they must
      fight to keep the staff. Behind a door between the Sphinx's paws, stairs climb to a stone
      seat and an empty socket.
    triggers:
      name: Alley
      at: check
      when: with.quick and not foe
      if: they flee by the alley
      adds: 2
    do:
      - mooks 6 Fanatics
      - chase party Fanatics at=range
    table: scorpion-events
    hazards: [rooftop-gap, packed-bazaar]

  - name: The Sphinx wakes
    adventure: Rise of the Scorpion
    notes: >-
      With the staff in its socket, whoever takes the seat becomes the Sphinx: hand it to that
      player, who is clumsy until they pass Clever 6. The two giants fight each other among the pyramids
      by the usual rules. Everyone else holds the stairs, because the Sphinx turns back to stone
      if the cult empties the seat.
    do:
      - add Sphinx
      - effect Sphinx disadvantaged save=clever dc=6
      - add "Terror of Thebes"
      - add cultist name=Hierophant
      - mooks 8 Faithful
    table: scorpion-events
    hazards: [falling-stone, giant-claw]

clocks:
  - {name: Sandstorm, triggers: {at: attack, when: ranged, adds: -2}}

creatures:
  - name: Dr Mansour
    ours: true
    genre: Scripts
    side: ally
    notes: The best Egyptologist alive, and tired of explaining that to colonels.
    stats: {strong: 1, clever: 4, quick: 2, health: 6, defence: 6, move: 20, xp: 10}
    skills: {lore: 3, language: 2, research: 2}

  - name: Sphinx
    ours: true
    genre: Scripts
    side: ally
    scale: kaiju
    notes: A player runs it from the seat in its head. Empty the seat and it is a statue again.
    stats: {strong: 5, clever: 2, quick: 2, health: 18, defence: 10, move: 20, xp: 0}
    attacks:
      - {name: Stone Paw, bonus: 2, damage: 3}

  - name: Terror of Thebes
    ours: true
    genre: Scripts
    scale: kaiju
    notes: The scorpion from the tomb. Shells bounce off it; only another kaiju can do it harm.
    stats: {strong: 4, clever: 1, quick: 3, health: 18, defence: 10, move: 30, xp: 300}
    attacks:
      - {name: Pincers, bonus: 2, damage: 3}
      - {name: Sting, bonus: 1, damage: 1, poison: d6}

hazards:
  - {name: Falling stone, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: A lintel drops from the tomb's doorway.}
  - {name: Tomb shaft, ability: quick, target: 10, damage: d6x2,
     listed: false, ours: true, notes: "A pit in the dark, dug for robbers."}
  - {name: Stray shell, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: The army's aim is poor.}
  - {name: Giant claw, ability: quick, target: 12, damage: d6x3,
     listed: false, ours: true, notes: A pincer as big as a tram.}
  - {name: Burning tent, ability: quick, target: 3, damage: d6/2, tags: [fire],
     listed: false, ours: true, notes: A lamp goes over in the scuffle.}
  - {name: Trapped case, ability: clever, target: 6, damage: d6,
     listed: false, ours: true, notes: A needle waits in the lock.}
  - {name: Rooftop gap, ability: quick, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: "An alley to jump, three floors up."}
  - {name: Packed bazaar, ability: strong, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: Shove through the stalls and the crowd.}

tables:
  - id: scorpion-events
    name: Egypt, 1932
    ours: true
    listed: false
    rows:
      - text: "{d4+2} ordinary scorpions march past in step. Then they turn, also in step."
        do: mooks {d4+2} Scorpions inept weak
      - A biplane lands nearby, minus its tail. The pilot asks whether anyone has tea.
      - text: Sand blots out the sun. Ranged attacks are at -2 for {d3+1} rounds.
        do: clock Sandstorm {d3+1} public
      - text: "{d3+1} helpful porters roll up their sleeves. Each has a scorpion tattoo."
        do: mooks {d3+1} Porters
      - Professor Marchand crawls out of a basket and offers a fortune to be left out of the story.
      - A tourist with a parasol refuses to move. She has paid for the full excursion.
      - The ground jumps with each distant footfall. Quick 6, or fall over.
      - text: A schoolgirl offers the loan of a racing camel. It hates whoever has the lowest Clever.
        do: add Racehorse name=Camel side=neutral
