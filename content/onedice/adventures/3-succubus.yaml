encounters:
  - name: Under the bleachers
    adventure: I Was a Teenage Succubus
    place: A football field in a small town
    notes: |
      > The assistant coach lies under the bleachers, smiling and stone dead. Last week it was the tow-truck driver. Neither was thirty.
      Both knew Jenny-Lou Perkins, who has just moved into the Corman house with her frail aunt. A try takes an hour.
      Check: Medicine 6. The body
      Clue: His heart was ninety years old
      Check: Investigation 6. The ground
      Clue: Jenny-Lou's scarf
      Clue: On an 8, a walking stick's marks
      Nobody answers at the house. If they stall, the Sheriff mutters that the library has a book on 1911.
    do:
      - time 9:00 now
      - add "Local Sheriff" side=neutral
      - mooks 4 Linebackers stoopid side=neutral
      - watch succubus-events every=1h chance=2/6
    table: succubus-events
    hazards: [rotten-seats]

  - name: The locked stacks
    adventure: I Was a Teenage Succubus
    place: A library in a small town
    notes: |
      > The basement smells of wet paper. Across the campus, a band is tuning up for the Halloween Ball. Something rustles along the ceiling.
      A try takes 10 minutes, or two if they search apart.
      Check: Research 6. Finds the book
      Do: reveal Bats. A failure wakes them
      Handout: The musty book
      Clue: On an 8, its torn page: iron or copper through her body drains her
      Check: Sneaky 6. Hides from the janitor, who comes at 19:30
      If they run or are thrown out, the book goes with them. It ends when they leave for the Ball.
    do:
      - time 19:00 now
      - mooks 6 Bats inept weak fast hidden
      - clock Janitor 30m here do="npc Janitor strong=2 clever=2 quick=2 side=neutral"
      - watch succubus-events every=10m chance=1/6
    table: succubus-events
    hazards: [falling-shelf]

  - name: The Halloween Ball
    adventure: I Was a Teenage Succubus
    place: A ball in a small town
    notes: |
      > Two hundred masks turn under paper bats, and any one could be Jenny-Lou. Then somebody screams in the garden.
      She slipped out with a PC's cousin, met a snake, and bolts from masked figures.
      Check: Perception 6. Sees the snake in time. Fail, and risk a Snake bite
      Check: Negotiate 8. From Close, talks her to a halt
      Clue: She is innocent, and terrified
      Clue: Her aunt borrowed the scarf, and is here as a chaperone
      A catch is no fight: she talks. If she gets away, the cousin tells all. Whoever stays in the hall sees an old lady lead a sprinter out. It ends when they go back in.
    do:
      - time 22:30 now
      - add "Jenny-Lou"
      - npc Rattlesnake strong=1 clever=1 quick=2 attack=1 damage=1 side=neutral
      - mooks 12 Dancers inept weak side=neutral
      - chase Jenny-Lou party at=close
    course: [pumpkin-patch, ditch, yew-maze]
    table: succubus-events
    hazards: [snake-bite, ditch]

  - name: The trophy case
    adventure: I Was a Teenage Succubus
    place: A school corridor in a small town
    notes: |
      > "Drunk, at a school dance!" The vice-principal shakes a sprinter who is slumped by the trophy case. Beyond the hall doors, the music stops.
      The football team bars the way. After 3 rounds she has fed again, and will be the stronger for it.
      Check: Medicine 3. The boy is dead
      Check: Investigation 6. An Iron Rod: a javelin, or a microphone stand
      Clue: It hums and pulls towards the hall: metal will earth her
      Check: Sneaky 6. Round by the kitchen
      If they run, she feeds on. It ends when anyone gets into the hall.
    do:
      - time 23:45 now
      - npc Vice-Principal strong=1 clever=2 quick=1 side=neutral
      - mooks 6 Thralls slow stoopid
      - clock Draining 3
    table: succubus-events
    hazards: [stampede]

  - name: The last dance
    adventure: I Was a Teenage Succubus
    place: A dance hall in a small town
    notes: |
      > Aunt Perkins lets the football captain drop. She is forty years younger, and her shawl is unfolding into wings.
      Blows do her 1 at most. A hit with an Iron Rod earths her, leaving Defence 3 and Health 3; all beside her then face Stolen life.
      Check: Investigation 6. A rod, if they have none
      Check: Negotiate 8. Jenny-Lou calls out to her: +2 on the next blow
      Check: Command 6. Clears the hall. Fail, and face the Stampede
      At midnight she flies off to another town, unless she is earthed. She does not chase those who run.
    do:
      - time 23:59 now
      - add Succubus name="Aunt Perkins"
      - mooks 4 Admirers inept
      - clock "Midnight flight" 6 public
      - watch succubus-events every=round chance=1/6
    table: succubus-events
    hazards: [stampede, stolen-life, bunting-fire]

handouts:
  - name: The musty book
    ours: true
    notes: >-
      "The SUCCUBUS sups on the years that young men have yet to live, and grows fairer with each
      meal. She lodges with some innocent, and moves house often. To undo her, take" The rest is torn.

clocks:
  - name: Draining
    triggers:
      at: runs-out
      say: Another guest is drained
      do: clock "Succubus fed" 1h
  - name: Succubus fed # It lasts into the next scene, and knows her by her Disguise.
    triggers:
      - {at: scene-start, to: all, when: foe and disguise >= 3, effect: gorged}
      - {at: runs-out, to: all, ends: gorged, say: She is hungry again}
  - name: Midnight flight
    triggers:
      at: runs-out
      to: all
      when: foe and disguise >= 3 and not (earthed or dying or down or out)
      status: fled
      say: She bursts through the skylight, and is gone

effects:
  - {name: earthed, listed: false, notes: The stolen years have left her.}
  - name: gorged
    listed: false
    modifiers: {defence: 1, attacks: 1}
    notes: +1 Defence and +1 to hit.

creatures:
  - name: Jenny-Lou
    ours: true
    genre: Scripts
    side: neutral
    notes: Friendly, new in town and the obvious suspect. She wonders why they move so often.
    stats: {strong: 1, clever: 2, quick: 3, health: 3, defence: 9, move: 30, xp: 0}
    skills: {acrobatics: 2, entertainer: 2, negotiate: 2}

  - name: Succubus
    ours: true
    genre: Scripts
    notes: She passes as a frail old aunt until she has stolen enough years to stop pretending.
    stats: {strong: 4, clever: 3, quick: 3, health: 15, defence: 8, move: 30, xp: 250}
    skills: {disguise: 3, negotiate: 3, psychology: 2}
    attacks:
      - {name: Draining Touch, bonus: 2, damage: 2}
      - name: Beckon
        when: not earthed
        save: {abilities: clever, target: 6}
        inflicts: {effect: Entranced, rounds: d3}
    specials:
      - name: Stolen years
        triggers:
          - at: damaged
            when: not (earthed or damage.iron or damage.copper)
            takes: min(damage, 1)
          - at: hurt
            when: not earthed and (damage.iron or damage.copper)
            inflicts: {effect: earthed, adds: {defence: 3 - defence, max-health: 3 - max_health}}
        notes: A hit does at most 1, until a rod of iron or copper leaves her Defence 3 and Health 3.
      - name: Feeding
        triggers:
          at: fallen
          of: other
          when: not earthed
          if: she has drained them
          do: ["set {who} max-health+=3", "heal {who} 3"]
        notes: Each victim that she drains is 3 more Health. She can fly.

items:
  - name: Iron Rod
    kind: weapon
    ours: true
    skill: blades
    damage: 2
    tags: [iron]
    notes: A javelin, a railing or a length of pipe. It earths a succubus.

hazards:
  - {name: Rotten seats, ability: quick, target: 5, damage: d6/2,
     listed: false, ours: true, notes: A plank of the bleachers gives way.}
  - {name: Falling shelf, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: A whole bay of books comes down.}
  - {name: Snake bite, ability: strong, target: 6, damage: d6,
     listed: false, ours: true, notes: Shake off the venom.}
  - {name: Pumpkin patch, ability: quick, target: 5, rung: true,
     listed: false, ours: true, notes: "Vines at ankle height, and you in costume."}
  - {name: Yew maze, ability: clever, target: 6, shortcut: true,
     listed: false, ours: true, notes: Guess where it comes out.}
  - {name: Bunting fire, ability: quick, target: 5, damage: d6/2, tags: [fire], lasts: on, grows: 1,
     listed: false, ours: true, notes: A pumpkin lantern sets the paper bats alight.}
  - {name: Ditch, ability: quick, target: 6, damage: d6/2, rung: true,
     listed: false, ours: true, notes: Deeper than it looks by moonlight.}
  - {name: Stampede, ability: strong, target: 6, damage: d6,
     listed: false, ours: true, notes: Every guest makes for the same door.}
  - {name: Stolen life, ability: quick, target: 6, damage: d6, listed: false, ours: true,
     notes: For everyone near her when the rod goes in.}

tables:
  - id: succubus-events
    name: Halloween week
    ours: true
    listed: false
    repeats: false
    rows:
      - Every pumpkin in sight rots at once. She has just fed.
      - text: "{d3+1} pranksters in rubber masks leap out at exactly the wrong moment."
        do: mooks {d3+1} Pranksters inept weak side=neutral
      - "{table:any-name}, a freshman, has white hair today, and only helped an old lady across the road."
      - text: Somebody leans on the wrong bay of books.
        where: library
        hazard: Falling shelf
      - text: A wingtip sweeps a lantern off the stage.
        where: hall
        hazard: Bunting fire
      - text: Jenny-Lou skips past with a basket for her aunt, who is looking so much better.
        when: day
        do: add Jenny-Lou
      - A 1911 yearbook falls open at another run of tragedies. The chaperone looks familiar.
      - The dean promises to expel the next person who says "demon".
      - text: "{d4+1} sleepwalkers close in, all humming the same waltz."
        when: [evening, night]
        do: mooks {d4+1} Sleepwalkers slow
      - An iron railing hums and spits sparks, on the side that faces her.
      - A PC's date arrives with flowers and wants to know where this relationship is going.
