encounters:
  - name: The broken tomb
    adventure: Rise of the Scorpion
    place: A tomb in Egypt
    notes: |
      > Egypt, 1932. The hillside has burst from within, and tracks as wide as boats lead north. In the hole, two dead men are still digging.
      Marchand dug without a permit, and woke a giant scorpion. The Diggers attack whoever enters.
      Check: Investigation 6. Finds the carving. Fail, and find the Tomb shaft
      Handout: Tomb carving
      Check: Engineering 6. Props up the roof
      Do: tick Cave-in +3. The props hold a while
      Clue: The tracks make for Cairo
      Anyone who waits outside is safe from the Cave-in. If they run, the dead stay. It ends when they follow the tracks.
    do:
      - time 7:00 now
      - add 2 zombie name=Digger
      - clock Cave-in 6 public do="hazard party tomb-collapse"
    table: scorpion-events
    hazards: [falling-stone, tomb-shaft, tomb-collapse]

  - name: The Nile road
    adventure: Rise of the Scorpion
    place: A river village in Egypt
    notes: |
      > Shells burst on its back like rain, and it picks a biplane out of the air. The whole village is on the jetty, and there is one ferry.
      Nothing here can hurt it. Three jobs, each a try a round, so they should split up. The Looters want the boat.
      Check: Command 6. The crowd boards. Fail, and the Looters go first
      Check: Engineering 8. The engine starts
      Check: Strong 8. Frees a trapped family
      Clue: The army is falling back on a camp near Cairo
      Do: clock Scorpion end. The Ferry is away
      Whoever runs or swims ends up at that camp too.
    do:
      - time 12:00 now
      - mooks 6 Villagers inept weak side=neutral
      - mooks 4 Looters inept
      - add "Fishing Boat" name=Ferry side=neutral
      - add "Armoured Car" name=Tank side=neutral
      - add Biplane side=neutral
      - clock Scorpion 5 public do="hazard party village-fire"
    table: scorpion-events
    hazards: [stray-shell, village-fire, giant-claw]

  - name: Knives in the camp
    adventure: Rise of the Scorpion
    place: An army camp in Egypt
    notes: |
      > A colonel waves an Egyptian in a good suit out of his tent. "Ten minutes would save Cairo!" he says, and stalks off into the dark.
      The cult wants Mansour dead. It thinks that the beast will free Egypt.
      Check: Perception 6. Sees the knives
      Do: surprise party. If nobody does
      Handout: Mansour's notebook
      Clue: A staff wakes the Sphinx
      Clue: Herr Brandt has it, in Cairo
      If nobody steps in, he dies and drops the notebook. Soldiers come when the tents burn, and the cult runs. It ends when they know of Brandt.
    do:
      - time 19:30 now
      - add "Dr Mansour"
      - add cultist name=Zealot
      - mooks 4 Knifemen
      - clock "Spilt lamp" 3 public do="hazard party burning-tent"
    table: scorpion-events
    hazards: [burning-tent]

  - name: Brandt's collection
    adventure: Rise of the Scorpion
    place: A house in Cairo
    notes: |
      > Mummies line the stairs, and so do men with rifles. Under a skylight, in a case of its own, stands a staff with a lion's head.
      Brandt will not sell or listen. Each try takes 10 minutes, and a failure brings the Watchmen.
      Check: Climb 6. In by the skylight
      Check: Sneaky 6. Past the guards, or +2 if a friend keeps Brandt talking
      Check: Security 8. Opens the Trapped case unharmed
      Clue: They have the staff
      The cult breaks in at 22:30. If it gets the staff, the party can snatch it back in the street. It ends as they leave.
    do:
      - time 22:00 now
      - add merchant name=Brandt side=foe
      - mooks 4 Watchmen dangerous
      - clock Break-in 30m here do="mooks 5 Burglars fast"
      - watch scorpion-events every=10m chance=1/6
    table: scorpion-events
    hazards: [trapped-case, rooftop-gap]

  - name: The road to Giza
    adventure: Rise of the Scorpion
    place: The streets of Cairo
    notes: |
      > All Cairo is in the street with its luggage. Behind you, someone points at the staff and screams.
      Four obstacles lie between here and the Sphinx. The Fanatics follow whoever has the staff.
      Check: Navigate 8. An alley: +2 on one chase roll
      Clue: There is a door between the Sphinx's paws
      If caught, they fight for the staff; a lost staff is carried to Giza, to be broken there. It ends when they get clear, or pass the last obstacle.
    triggers:
      name: Alley
      at: check
      when: with.quick and not foe
      if: they flee by the alley
      adds: 2
    do:
      - time 23:30 now
      - mooks 6 Fanatics stoopid
      - chase party Fanatics at=range
    course: [packed-bazaar, rooftop-gap, giza-tram, camel-market]
    table: scorpion-events
    hazards: [rooftop-gap, packed-bazaar]

  - name: The Sphinx wakes
    adventure: Rise of the Scorpion
    place: The desert at Giza, Egypt
    notes: |
      > The staff drops into its socket. Sand pours off stone shoulders, and the Sphinx stands up. Between the pyramids, a sting rises over the moon.
      Whoever takes the seat plays the Sphinx, at -2 until it passes Clever 4. The rest hold the stairs: with the seat empty, it is a statue.
      Check: Lore 8. The carving shows a soft joint: +2 on its next blow
      Check: Intimidate 8. Once the Hierophant is down, breaks the cult
      Do: rout Faithful. They run
      More of the cult come in 4 rounds. If the party runs, Cairo falls. It ends when one giant does.
    do:
      - time 23:50 now
      - add Sphinx
      - effect Sphinx disadvantaged save=clever dc=4
      - add "Terror of Thebes"
      - add cultist name=Hierophant
      - mooks 8 Faithful
      - clock Pilgrims 4 public do="mooks 5 Pilgrims inept"
    table: scorpion-events
    hazards: [falling-stone, giant-claw]

handouts:
  - name: Tomb carving
    ours: true
    notes: >-
      A scorpion, taller than the palms. Facing it, a lion with a man's face. Inside the lion's
      head sits a tiny figure with a staff. Nobody here can read the signs beneath.
  - name: Mansour's notebook
    ours: true
    notes: >-
      "The scroll is clear. When the Terror walks again, plant the staff beside the seat, and the
      Sphinx will rise to meet it. Staff sold in 1926 to H. Brandt, Cairo. Eleven letters, no reply."

clocks:
  - name: Sandstorm
    triggers:
      - {at: attack, when: ranged, adds: -2}
      - {at: runs-out, say: "The air clears, and shots fly true again"}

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
  - {name: Tomb shaft, ability: quick, target: 7, damage: d6,
     listed: false, ours: true, notes: "A pit in the dark, dug for robbers."}
  - {name: Stray shell, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: The army's aim is poor.}
  - {name: Giant claw, ability: quick, target: 12, damage: d6x3,
     listed: false, ours: true, notes: A pincer as big as a tram.}
  - {name: Tomb collapse, ability: quick, target: 6, damage: d6/2, lasts: 3, grows: 1,
     listed: false, ours: true, notes: "The roof comes down, slab by slab, on all who are inside."}
  - {name: Village fire, ability: quick, target: 6, damage: d6/2, tags: [fire], lasts: on, grows: 1,
     listed: false, ours: true, notes: The beast treads on the fuel store. The river is the way out.}
  - {name: Burning tent, ability: quick, target: 5, damage: d6/2, tags: [fire], lasts: 3, grows: 1,
     listed: false, ours: true, notes: A lamp goes over in the scuffle.}
  - {name: Trapped case, ability: clever, target: 6, damage: d6,
     listed: false, ours: true, notes: A needle waits in the lock.}
  - {name: Rooftop gap, ability: quick, target: 6, damage: d6/2, rung: true, harms: true,
     listed: false, ours: true, notes: "An alley to jump, with awnings below."}
  - {name: Packed bazaar, ability: strong, target: 5, damage: d6, rung: true,
     listed: false, ours: true, notes: Shove through the stalls and the crowd.}
  - {name: Giza tram, ability: quick, target: 5, shortcut: true,
     listed: false, ours: true, notes: The last one is pulling out. Jump for the rail.}
  - {name: Camel market, ability: quick, target: 7, rung: true,
     listed: false, ours: true, notes: Two hundred camels have smelt the scorpion.}

tables:
  - id: scorpion-events
    name: Egypt, 1932
    ours: true
    listed: false
    repeats: false
    rows:
      - text: "{d4+2} ordinary scorpions march past in step. Then they turn, also in step."
        do: mooks {d4+2} Scorpions inept weak
      - text: A biplane lands nearby, minus its tail. The pilot asks whether anyone has tea.
        when: day
        do: npc Pilot strong=2 clever=3 quick=2 pilot=2 side=neutral
      - text: Sand fills the air. Ranged attacks are at -2 for {d3+1} rounds.
        where: [tomb, village, camp, desert]
        do: clock Sandstorm {d3+1} public
      - text: "{d3+1} helpful porters roll up their sleeves. Each has a scorpion tattoo."
        do: mooks {d3+1} Porters
      - text: Professor Marchand crawls out of a basket and offers a fortune to be left out of the story.
        do: npc Marchand strong=1 clever=3 quick=2 lore=2 side=neutral
      - text: A tourist with a parasol refuses to move. She has paid for the full excursion.
        when: day
      - text: The ground jumps with a distant footfall, and masonry comes loose.
        where: [tomb, cairo, giza]
        hazard: Falling stone
      - text: A schoolgirl offers the loan of a racing camel. It hates whoever has the lowest Clever.
        where: [village, camp, streets, desert]
        do: add Racehorse name=Camel side=neutral
      - text: "{table:any-name} has lost a house to the beast, and knows every back door in the district."
      - text: A gun fires at a shadow, and the shell falls short.
        where: [village, camp]
        hazard: Stray shell
      - text: Brandt's mastiff pads round the corner, and draws breath to bark.
        where: house
        do: npc Mastiff strong=3 clever=1 quick=3 attack=1 damage=2
