encounters:
  - name: A familiar face
    adventure: The Alien with My Face
    notes: >-
      Florida, the 1960s, days before a Saturn V test. One PC is a rocket scientist on a fishing
      break, and the stranger who pushes them into the swamp has their face. The others are
      locals who hear the shouting. When the clock runs out the double leaves with the
      scientist's car and pass; Perception 6 notices that its wedding ring is on the wrong hand.
    do:
      - add Doppelganger name=Double
      - add Sedan side=neutral
      - clock Getaway 3
    table: alien-events
    hazards: [alligator]

  - name: The call to the Cape
    adventure: The Alien with My Face
    notes: >-
      The nearest telephone is in a diner. The Cape's head of security says that the scientist is
      at work as usual, and asks exactly where the call is coming from; Psychology 6 hears that he
      is stalling. Men in identical suits arrive by limousine before the pie does, and the cook's
      pickup is out at the back. Once the party is clear, a friendly federal agent offers a safe house.
    do:
      - mooks 4 Suits specialist
      - add "Small Van" name=Pickup side=neutral
      - add Sedan name=Limousine side=neutral
      - chase party Suits at=range
    table: alien-events
    hazards: [roadblock, orange-truck]

  - name: The safe house
    adventure: The Alien with My Face
    notes: >-
      Agent Miller believes every word, then locks the door and turns on the gas; Psychology 8
      gives a round's warning. He gladly explains that his people saw Hiroshima, lost their envoys
      at Roswell and mean to keep humanity at home. The double will steer the rocket into Orlando.
      Security 8 opens the cell, Science 6 jams the robot jailer, and Negotiate 10 gives Miller
      second thoughts.
    do:
      - add Doppelganger name=Miller side=neutral
      - add "Robot Drone" name=Jailer hidden
    table: alien-events
    hazards: [sleeping-gas, force-field]

  - name: Through the gates
    adventure: The Alien with My Face
    notes: >-
      Every sentry at the Cape has the party's photographs, and all of them are honest humans.
      Disguise 8 or Sneaky 8 gets in quietly, and the scientist has +2 to pass as their own double.
      Otherwise it is Drive 6 through the barrier in a supply truck. Expose the false security
      chief and the sentries change sides.
    triggers:
      name: Own double
      at: check
      when: with.disguise and pc
      if: this is the scientist
      adds: 2
    do:
      - add Doppelganger name=Chief
      - mooks 6 Sentries
      - add "Large Truck" name=Truck side=neutral
    table: alien-events
    hazards: [roadblock, razor-wire]

  - name: T minus six
    adventure: The Alien with My Face
    notes: >-
      The double is at the top of the gantry with the guidance computer, and the hatch crew are
      fakes too. Putting the course right takes two successes at Computers or Science 8, an
      action each. In a scuffle, friends need Psychology 6 to tell which scientist to hit. At zero
      the rocket goes, to orbit or to Orlando, whoever is still standing beside it.
    do:
      - add Doppelganger name=Saboteur
      - mooks 4 Technicians specialist
      - add "Rocket Ship" name="Saturn V" side=neutral
      - clock Launch 6 public
    table: alien-events
    hazards: [gantry-fall, liquid-oxygen, blast-off]

creatures:
  - name: Doppelganger
    ours: true
    genre: Scripts
    notes: An alien in a borrowed face. The copy is perfect, except that it is a mirror image.
    stats: {strong: 3, clever: 3, quick: 2, health: 9, defence: 8, move: 20, xp: 35}
    skills: {bruiser: 1, computers: 3, disguise: 3, science: 3, shooting: 1}
    attacks:
      - {name: Ray Pen, ability: clever, skill: shooting, damage: 2, range: 10}
    specials:
      - kind: reminder
        name: New face
        notes: As an action, it copies anyone whom it has touched.

hazards:
  - {name: Alligator, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: That was not a log.}
  - {name: Roadblock, ability: quick, target: 6, damage: d6, rung: true,
     listed: false, ours: true, notes: "Two cars, nose to nose."}
  - {name: Orange truck, ability: quick, target: 3, damage: d6/2, rung: true,
     listed: false, ours: true, notes: It sheds its load across the road.}
  - {name: Sleeping gas, ability: strong, target: 6, damage: d6, listed: false, ours: true,
     triggers: {at: fallen, status: down, say: "{who} is only asleep"},
     notes: Whoever drops to 0 is only asleep.}
  - {name: Force field, ability: clever, target: 6, damage: d6,
     listed: false, ours: true, notes: Find the gap by its hum.}
  - {name: Razor wire, ability: quick, target: 3, damage: d6/2,
     listed: false, ours: true, notes: Coils along the top of the fence.}
  - {name: Gantry fall, ability: quick, target: 12, damage: d6x3,
     listed: false, ours: true, notes: A long way down to the launch pad.}
  - {name: Liquid oxygen, ability: quick, target: 6, damage: d6,
     listed: false, ours: true, notes: A split pipe sprays freezing fog.}
  - {name: Blast-off, ability: quick, target: 12, damage: d6x3, tags: [fire],
     listed: false, ours: true, notes: "The engines light, with you beneath."}

tables:
  - id: alien-events
    name: Florida, 1967
    ours: true
    listed: false
    rows:
      - The radio carries a live interview with the scientist. The double is much more charming.
      - text: "{d3+1} highway patrolmen have been told that you are Russian spies."
        do: mooks {d3+1} Patrolmen
      - A dog growls at one bystander and nobody else. The bystander growls back.
      - text: Somebody's mother arrives with sandwiches. Her parting is on the wrong side.
        do: add Doppelganger name=Mother side=neutral
      - A light passes overhead. Every engine and watch stops for a round.
      - A dropped wallet holds six driving licences and a leaflet called "How to Laugh".
      - text: A saucer spotter has been right for twenty years and has a van full of proof.
        do: add reporter name=Spotter side=ally
      - Pass every player a folded note. They all say "You are still you".
