encounters:
  - name: One body too many
    adventure: Shadow of the Ripper
    notes: >-
      The East End, on another night of the Blitz. The party is digging out a bombed terrace, where
      Strong 6 frees a survivor before the wall comes down. One of the dead has no dust on her:
      Medicine 6 says that a scalpel did it, and Lore 6 thinks of 1888. The constable knows of
      three more, and of a scarred fireman seen near each.
    do:
      - add bobby name=Constable side=ally
      - clock Wall 4 public
    table: ripper-events
    hazards: [falling-wall, gas-main]

  - name: The scarred fireman
    adventure: Shadow of the Ripper
    notes: >-
      Reginald Bowen bolts through the blackout as soon as anyone says his name. If he gets away,
      Investigation 6 finds his fire station. Negotiate 6 gets the story: he took a doctor's bag
      from a buried cellar, and his sister Maisie cut her finger on the scalpel. What lived in the
      blade gave him the scar, and he begs the party to save her.
    do:
      - add "Reginald Bowen" name=Reginald
      - chase Reginald party at=range
    table: ripper-events
    hazards: [bomb-crater, blackout-bus]

  - name: Sinclair's cellar
    adventure: Shadow of the Ripper
    notes: >-
      Algernon Sinclair bound the spirit into its own scalpel in 1888, and the rite killed its
      host. With his journal, Research 6 learns the words. Research 8 among his notes finds what
      went wrong: the host lives if someone who loves her keeps calling her name. The cellar now
      also holds rats and a ticking German bomb (Engineering 8).
    do:
      - mooks 6 Vermin inept weak
      - clock Fuse 5
    table: ripper-events
    hazards: [weak-floor, delayed-bomb]

  - name: Down in the shelter
    adventure: Shadow of the Ripper
    notes: >-
      The Ripper dislikes being hunted, and comes for someone dear to a PC on a crowded Tube
      platform. Perception 8 spots a shadow with no owner before the lights fail; Command 6 stops
      a panic. It fights for three rounds, then slides under a door. It drops a nurse's cap and a
      notice of a royal hospital visit.
    do:
      - add "The Ripper" name=Shadow hidden
      - mooks 10 Shelterers inept weak side=neutral
      - clock Lights 3
    table: ripper-events
    hazards: [live-rail, crush]

  - name: The royal visit
    adventure: Shadow of the Ripper
    notes: >-
      Princesses Elizabeth and Margaret are touring a hospital in a raid, and Maisie reaches their
      ward when the clock runs out. Negotiate 8 or Sneaky 6 gets past the guardsmen. The rite
      takes three successes at Lore 6, an action each, within sight of her. Killing the Ripper
      kills Maisie too, and leaves the scalpel waiting for the next finger.
    do:
      - add "The Ripper" name=Maisie
      - mooks 4 Guardsmen dangerous side=neutral
      - mooks 2 Princesses inept specialist side=neutral
      - clock Ward 4 public
    table: ripper-events
    hazards: [incendiary, falling-wall]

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
  - {name: Falling wall, ability: quick, target: 10, damage: d6x2,
     listed: false, ours: true, notes: A bombed house gives up its front.}
  - {name: Gas main, ability: quick, target: 6, damage: d6, tags: [fire],
     listed: false, ours: true, notes: One spark lights the street.}
  - {name: Bomb crater, ability: quick, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: The road was here this morning.}
  - {name: Blackout bus, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: "It has no lights, and no time to brake."}
  - {name: Weak floor, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: The boards drop into a cellar.}
  - {name: Delayed bomb, ability: quick, target: 12, damage: d6x3,
     listed: false, ours: true, notes: The ticking stops.}
  - {name: Live rail, ability: quick, target: 10, damage: d6x2,
     listed: false, ours: true, notes: One wrong step on the Underground.}
  - {name: Crush, ability: strong, target: 3, damage: d6/2,
     listed: false, ours: true, notes: The crowd surges on the stairs.}
  - {name: Incendiary, ability: quick, target: 6, damage: d6, tags: [fire],
     listed: false, ours: true, notes: A fire bomb comes through the roof.}

tables:
  - id: ripper-events
    name: London, 1940
    ours: true
    listed: false
    rows:
      - text: The sirens start. The first bombs are {d4+1} rounds behind them.
        do: clock Raid {d4+1} public
      - A warden bellows "Put that light out!" and puts it out. Something in the dark says thank you.
      - text: "{d3+1} looters take you for the police, and they have crowbars."
        do: mooks {d3+1} Spivs
      - A flash throws everyone's shadow on a wall. There is one too many, and it wears a top hat.
      - text: A child who collects shrapnel saw a lady go under a door. Details cost sixpence.
        do: add urchin side=ally
      - A letter arrives in red ink, addressed to a PC. It has a Victorian stamp and is still wet.
      - text: "{d4+2} of the Home Guard have caught the Ripper. It is one of you."
        do: mooks {d4+2} "Home Guard" inept slow side=neutral
      - text: A tea van appears through the smoke. A cup each is +2 on the next roll.
        do: effect party refreshed
