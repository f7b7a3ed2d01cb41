encounters:
  - name: One body too many
    adventure: Shadow of the Ripper
    place: Bombed street
    notes: |-
      > The East End, 1940. Number nine is a heap of bricks, and someone under it is tapping. Three dead
      > lie on the pavement. Two are white with dust.
      Dig in rounds: the wall is leaning.
      Check: Strong 8. Two passes free a boy; then stop the clock. On a 1: Gas main.
      Check: Medicine 6. The third body. Fail: the coroner says so tomorrow.
      Clue: A scalpel did it, just as in 1888.
      Check: Negotiate 6. The Constable talks. Fail: he takes your names first.
      Clue: A scarred fireman was seen at each of four such deaths.
      Split: some dig, some ask. Ends as they spot a scar in the crowd.
    do:
      - time 20:00 now
      - add bobby name=Constable side=ally
      - clock "Leaning wall" 4 public
      - watch ripper-events every=20m chance=2/6
    table: ripper-events
    hazards: [falling-wall, gas-main]

  - name: The scarred fireman
    adventure: Shadow of the Ripper
    place: Street
    notes: |-
      > "Bowen!" someone calls. A big fireman turns a scarred cheek to the flames, drops his hose and
      > runs.
      Check: Investigation 6. If he is lost: his station. Fail: he finds you.
      Check: Negotiate 6. Pass: he tells all. Fail: he blames himself.
      Clue: He looted a doctor's bag. His sister Maisie cut herself on the scalpel, and is not herself.
      Ends as he begs them to save her.
    do:
      - time 20:30 now
      - add "Reginald Bowen" name=Reginald
      - chase Reginald party at=range
    table: ripper-events
    hazards: [bomb-crater, blackout-bus, tangled-hoses]
    course: [tangled-hoses, blackout-bus, bomb-crater, clear, bomb-crater]

  - name: Sinclair's cellar
    adventure: Shadow of the Ripper
    place: Cellar
    notes: |-
      > Reginald's lamp finds a study that nobody has dusted for fifty years. Its newest piece of
      > furniture is German, has fins, and is ticking.
      Play in rounds: read, or defuse.
      Handout: Sinclair's journal
      Check: Research 6. Pass: the words of the rite. Fail: try again.
      Check: Research 8. Gives the clue.
      Clue: The host lives if one who loves her keeps calling her name.
      Check: Engineering 8. Two passes stop the clock. On a 1, tick it.
      Split: the rats go for the reader. Run: they keep one armful of notes, and one try. Ends when all are out: stop the clock.
    do:
      - time 21:30 now
      - add "Reginald Bowen" name=Reginald side=neutral
      - set Reginald side=ally
      - mooks 6 Vermin inept weak
      - clock "Cellar bomb" 5
    table: ripper-events
    hazards: [weak-floor, delayed-bomb]

  - name: Down in the shelter
    adventure: Shadow of the Ripper
    place: Tube shelter
    notes: |-
      > Five hundred people are trying to sleep on the platform. One of them is dear to you, and waves.
      > Along the tiles, the bulbs go out one by one.
      Ask whom they love: it has come for her.
      Check: Perception 8. Pass: a shadow with no owner. Fail: it strikes first.
      Check: Command 6. Pass: no panic. Fail: Crush.
      Do: rout foes. After three rounds, it slides under a door.
      Clue: It drops a nurse's cap.
      Handout: Hospital notice
      Split or run: it follows whoever is alone. Stall: the dark. Ends as it flees.
    do:
      - time 22:30 now
      - add "The Ripper" name=Shadow hidden
      - npc Sweetheart strong=2 clever=2 quick=2 side=ally
      - mooks 10 Shelterers inept weak side=neutral
      - clock "Platform lights" 3
    table: ripper-events
    hazards: [crush, live-rail]

  - name: The royal visit
    adventure: Shadow of the Ripper
    place: Hospital
    notes: |-
      > Two girls in good coats are going from bed to bed as the bombs walk nearer. Far down the
      > corridor, a nurse with no cap is wheeling a trolley. Her shadow wears a top hat.
      Check: Negotiate 8. Or Sneaky 6, to pass the guards. Fail: a round lost.
      Check: Lore 6. The rite: three passes, an action each, in sight of her.
      Do: surrender Maisie. The rite is done. She lives if Reginald, or a friend, kept calling her name.
      Clue: Kill it and Maisie dies, while the scalpel waits for the next finger.
      Split: one can get Elizabeth and Margaret away. Stall or run: she reaches them. Ends with the rite, or a death.
    do:
      - time 23:30 now
      - add "The Ripper" name=Maisie
      - mooks 4 Guardsmen dangerous side=neutral
      - mooks 2 Princesses inept specialist side=neutral
      - clock "Royal ward" 4 public
    table: ripper-events
    hazards: [incendiary, falling-wall]

clocks:
  - name: Leaning wall
    triggers:
      at: runs-out
      say: The front of the house bows to the street
      do: hazard party falling-wall
  - name: Cellar bomb
    triggers:
      at: runs-out
      say: The ticking stops
      do: hazard party delayed-bomb
  - name: Platform lights
    triggers:
      - {at: runs-out, say: The last bulb dies and the crowd bolts for the stairs, do: hazard party crush}
      - {at: runs-out, to: all, when: foe, do: reveal foes}
  - name: Royal ward
    triggers:
      at: runs-out
      say: A fire bomb scatters the guards. Unless she is stopped, Maisie is beside the princesses
      do: hazard party incendiary
  - name: Blitz bombers
    triggers:
      at: runs-out
      say: A stick of fire bombs comes down the street
      do: hazard party incendiary

handouts:
  - name: Sinclair's journal
    ours: true
    notes: |-
      November 1888. It was never a man. It wears a woman whom the others trust, and can go flat as a shadow.
      That soon tires it. Tonight I spoke the words three times and drove it into its own blade.
      The poor creature died of it. She had nobody there who knew her name. I have a theory: see my notes.
      Let no one be cut. Algernon Sinclair
  - name: Hospital notice
    ours: true
    notes: |-
      TO ALL NIGHT STAFF. Two young visitors from Windsor will see the children's ward at half past eleven.
      Clean aprons. Curtsey once. Tell no one.

effects:
  - {name: refreshed, listed: false, triggers: {at: roll, adds: 2, ends: this}, notes: +2 on the next roll.}

creatures:
  - name: Reginald Bowen
    ours: true
    genre: Scripts
    side: neutral
    notes: A volunteer fireman who looks guilty because he feels it. He carries Sinclair's journal.
    stats: {strong: 3, clever: 2, quick: 2, health: 9, defence: 9, move: 20, xp: 15}
    skills: {bruiser: 2, climb: 2, track: 1}

hazards:
  - {name: Falling wall, ability: quick, target: 8, damage: d6,
     listed: false, ours: true, notes: A bombed house gives up its front.}
  - {name: Gas main, ability: quick, target: 6, damage: 1, tags: [fire], lasts: on, grows: 1,
     listed: false, ours: true, notes: One spark lights the street. Engineering 6 finds the stopcock.}
  - {name: Tangled hoses, ability: quick, target: 5, damage: d6, rung: true,
     listed: false, ours: true, notes: The street is knee deep in them.}
  - {name: Bomb crater, ability: quick, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: The road was here this morning.}
  - {name: Blackout bus, ability: perception, target: 5, damage: d6/2,
     listed: false, ours: true, notes: "It has no lights, and no time to brake."}
  - {name: Weak floor, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: The boards drop into a cellar.}
  - {name: Delayed bomb, ability: quick, target: 12, damage: d6x3,
     listed: false, ours: true, notes: For whoever is still in the cellar.}
  - {name: Live rail, ability: quick, target: 10, damage: d6x2,
     listed: false, ours: true, notes: One wrong step on the Underground.}
  - {name: Crush, ability: strong, target: 6, damage: 1, lasts: 3,
     listed: false, ours: true, notes: The crowd surges on the stairs. Command 6 ends it.}
  - {name: Incendiary, ability: quick, target: 6, damage: 1, tags: [fire], lasts: 5, grows: 1,
     listed: false, ours: true, notes: A fire bomb comes through the roof. Sand puts it out.}

tables:
  - id: ripper-events
    name: London, 1940
    ours: true
    listed: false
    rows:
      - text: The sirens start. The first bombs are {d4+1} rounds behind them.
        when: night
        where: street
        do: clock "Blitz bombers" {d4+1} public here
      - text: A warden bellows "Put that light out!" and puts it out. Something in the dark says thank you.
        when: night
      - {text: "A near miss shakes the joists, and the floor lets go.", where: [cellar, hospital], hazard: weak-floor}
      - {text: "A train that is in no timetable goes through, with one passenger.", where: tube}
      - text: "{d3+1} looters take you for the police, and they have crowbars."
        do: mooks {d3+1} Spivs
      - A flash throws everyone's shadow on a wall. There is one too many, and it wears a top hat.
      - text: A child who collects shrapnel saw a lady go under a door. Details cost sixpence.
        do: add urchin side=ally
      - A letter arrives in red ink, addressed to a PC. It has a Victorian stamp and is still wet.
      - text: "{d4+2} of the Home Guard have caught the Ripper. It is one of you."
        do: mooks {d4+2} "Home Guard" inept slow side=neutral
      - text: A tea van appears through the smoke. A cup each is +2 on the next roll.
        where: street
        do: effect party refreshed
