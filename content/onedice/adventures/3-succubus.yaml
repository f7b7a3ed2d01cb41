encounters:
  - name: Under the bleachers
    adventure: I Was a Teenage Succubus
    notes: >-
      A small college town in October. The assistant coach and the tow-truck driver have both
      dropped dead, in perfect health, since the popular Jenny-Lou Perkins and her frail aunt took
      the old Corman house. Medicine 6 finds the coach's heart as worn as a man's of ninety.
      Investigation 6 turns up Jenny-Lou's scarf, and 8 the marks of a walking stick.
    do:
      - add "Local Sheriff" side=neutral
      - mooks 4 Linebackers stoopid side=neutral
    table: succubus-events
    hazards: [rotten-seats]

  - name: The locked stacks
    adventure: I Was a Teenage Succubus
    notes: >-
      The book that the party needs is in the library basement, after hours, and bats have been
      sent to guard it. Research 6 names the killer as a succubus, which steals years of life.
      Research 8 adds that a rod of iron or copper through her body lets them all out again. The
      clock is the janitor's round, and the Halloween Ball is tonight.
    do:
      - mooks 6 Bats inept weak fast hidden
      - clock Janitor 4
    table: succubus-events
    hazards: [falling-shelf]

  - name: The Halloween Ball
    adventure: I Was a Teenage Succubus
    notes: >-
      Everyone is masked, and it takes Perception 8 or Negotiate 6 to learn that Jenny-Lou has
      gone outside with a PC's cousin. The scream from the garden is hers: she has met a snake,
      and bolts when masked figures run at her. Once caught she is innocent and frightened, and
      says that her aunt borrowed the scarf. The aunt also insisted on coming, as a chaperone.
    do:
      - add "Jenny-Lou"
      - npc Rattlesnake strong=1 clever=1 quick=2
      - mooks 12 Dancers inept weak side=neutral
      - chase Jenny-Lou party at=close
    table: succubus-events
    hazards: [snake-bite, ditch]

  - name: The trophy case
    adventure: I Was a Teenage Succubus
    notes: >-
      Back inside, the vice-principal is scolding a sprinter for sleeping in the corridor, and
      Medicine 3 shows why he does not answer. The football team, glassy-eyed, bars the hall doors.
      Investigation 6 finds a rod on the way: a javelin, a copper pipe or a microphone stand.
      Each time the clock runs out she drains another guest, and will be the stronger for it.
    do:
      - npc Vice-Principal strong=1 clever=2 quick=1 side=neutral
      - mooks 6 Thralls slow stoopid
      - clock Draining 2
    table: succubus-events
    hazards: [stampede]

  - name: The last dance
    adventure: I Was a Teenage Succubus
    notes: >-
      Aunt Perkins stands over the football captain, forty years younger and unfolding her wings.
      Ordinary blows barely mark her. A hit with the Iron Rod weapon earths her: the stolen life
      goes up through the roof as lightning, and she is left with Defence 3, Health 3 and no
      powers. If the clock runs out she flies off to another town.
    do:
      - add Succubus name="Aunt Perkins"
      - mooks 4 Admirers inept
      - clock Midnight 6 public
    table: succubus-events
    hazards: [stampede, stolen-life]

clocks:
  - name: Draining
    triggers:
      at: runs-out
      say: "Another guest is drained. Restart the clock, and for each, once she appears: react Aunt feeding"

effects:
  - {name: earthed, listed: false, notes: The stolen years have left her.}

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
  - {name: Rotten seats, ability: quick, target: 3, damage: d6/2,
     listed: false, ours: true, notes: A plank of the bleachers gives way.}
  - {name: Falling shelf, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: A whole bay of books comes down.}
  - {name: Snake bite, ability: strong, target: 6, damage: d6,
     listed: false, ours: true, notes: Shake off the venom.}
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
    rows:
      - Every pumpkin in sight rots at once. She has just fed.
      - text: "{d3+1} pranksters in rubber masks leap out at exactly the wrong moment."
        do: mooks {d3+1} Pranksters inept weak side=neutral
      - A freshman wanders by with white hair. He only helped an old lady across the road.
      - A 1911 yearbook falls open at another run of tragedies. The chaperone looks familiar.
      - The dean promises to expel the next person who says "demon".
      - text: "{d4+1} sleepwalkers close in, all humming the same waltz."
        do: mooks {d4+1} Sleepwalkers slow
      - An iron railing hums and spits sparks, on the side that faces her.
      - A PC's date arrives with flowers and wants to know where this relationship is going.
