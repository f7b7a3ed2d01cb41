encounters:
  - name: A familiar face
    adventure: The Alien with My Face
    place: A Florida swamp, 1960s
    notes: |
      > One morning off before the Saturn V test, and the fish are biting. A face appears beside yours in the water. It is also yours.
      One PC is a rocket scientist, alone here. The rest are locals, who arrive in round 2. The Double wants the pass and the car keys, and leaves with them after round 3 if it can stand.
      Check: Perception 6. Spots the ring
      Clue: Its ring is on the wrong hand
      Check: Survival 6. A dry way to the road. Fail, and meet the Alligator
      If it falls, it melts; a spare is at the Cape already. It ends when they look for a telephone.
    do:
      - time 8:00 now
      - add Doppelganger name=Double
      - add Sedan side=neutral
      - clock "Double's getaway" 3
      - watch alien-events every=1h chance=2/6
    table: alien-events
    hazards: [alligator]

  - name: The call to the Cape
    adventure: The Alien with My Face
    place: A Florida diner on the highway, 1960s
    notes: |
      > "The doctor is at work as usual," says the Cape's security chief. "Where exactly are you calling from?" A limousine arrives before the pie does.
      Check: Psychology 6. Hears that he is stalling
      Do: chase at=sight. If so, a head start
      Clue: The chief is one of them
      Do: ride party Pickup. The cook's keys are in it
      Whoever stays on foot can peel off into the groves. If caught, they are taken to the safe house; if they get clear, Agent Miller flags them down and offers it.
    do:
      - time 11:00 now
      - mooks 4 Suits
      - add "Small Van" name=Pickup side=neutral
      - add Sedan name=Limousine side=neutral
      - ride Suits Limousine
      - chase party Suits at=range
    course: [orange-truck, roadblock, levee-track, chase-trouble]
    table: alien-events
    hazards: [roadblock, orange-truck]

  - name: The safe house
    adventure: The Alien with My Face
    place: A Florida house, 1960s
    notes: |
      > "I believe every word," says Agent Miller, and locks the door. "We saw Hiroshima. We sent envoys, and you shot them down at Roswell. You will stay on your own planet."
      Check: Psychology 8. A round's warning
      Clue: The rocket will fall on Orlando
      Check: Security 8. Opens the door. Fail, and touch the Force field
      Check: Science 6. Jams the Jailer, which no weapon hurts
      Check: Negotiate 10. Miller relents
      Do: reveal Jailer. It waits outside
      Sleepers wake in 20 minutes, locked in. Anyone who stayed outside can open the door. It ends when they are out.
    do:
      - time 15:00 now
      - add Doppelganger name=Miller side=neutral
      - add "Robot Drone" name=Jailer hidden
      - clock "Miller's gas" 2
    table: alien-events
    hazards: [sleeping-gas, force-field]

  - name: Through the gates
    adventure: The Alien with My Face
    place: The gates of the Cape, 1960s
    notes: |
      > The rocket stands floodlit, three miles off. At the barrier, a sentry looks from his clipboard to your photographs on the wall.
      The Sentries are honest humans. Each may try their own way in; a failure raises the alarm.
      Check: Disguise 8. Walks in. The scientist has +2, as their own double
      Check: Sneaky 8. Under the Razor wire
      Check: Drive 7. The Truck breaks the barrier
      Clue: The Chief salutes left-handed
      Do: set Sentries side=ally. If he is exposed
      A patrol comes at 20:30. It ends when anyone is through.
    triggers:
      name: Own double
      at: check
      when: with.disguise and pc
      if: this is the scientist
      adds: 2
    do:
      - time 20:00 now
      - add Doppelganger name=Chief
      - mooks 6 Sentries
      - add "Large Truck" name=Truck side=neutral
      - clock "Cape patrol" 30m here
      - watch alien-events every=10m chance=1/6
    table: alien-events
    hazards: [roadblock, razor-wire]

  - name: T minus six
    adventure: The Alien with My Face
    place: The gantry at the Cape, 1960s
    notes: |
      > The lift opens on wind and freezing fog. Someone with a familiar back is bent over the guidance computer. Far below, a loudspeaker begins to count.
      The Technicians are fakes too. It takes two successes, an action each, to mend the course.
      Check: Computers 8. Or Science
      Clue: One success
      Clue: Two: it will reach orbit
      Check: Psychology 6. Tells which scientist to hit
      The escape wire takes an action. At zero the rocket goes, to orbit or to Orlando, and burns all who stayed.
    do:
      - time 20:59 now
      - add Doppelganger name=Saboteur
      - mooks 4 Technicians specialist
      - add "Rocket Ship" name="Saturn V" side=neutral
      - clock Launch 6 public do="hazard party blast-off"
    table: alien-events
    hazards: [gantry-fall, liquid-oxygen, blast-off]

clocks:
  - name: Double's getaway # It knows a doppelganger by its Disguise.
    triggers:
      at: runs-out
      to: all
      when: foe and disguise >= 3 and not (dying or down or out or helpless)
      status: fled
      do: set Double xp=0 # Its escape is no victory.
      say: The double slips away with the scientist's pass and keys
  - name: Miller's gas
    triggers:
      at: runs-out
      say: The vents begin to hiss
      do: [hazard party sleeping-gas lasts=4 grows=1, clock "Gas wears off" 20m here]
  - name: Gas wears off
    triggers:
      - {at: runs-out, say: The air is fit to breathe again}
      - {at: [runs-out, scene-end], to: party, when: down, heal: 3}
  - name: Cape patrol
    triggers:
      at: runs-out
      do: [mooks 4 Troopers dangerous, add Jeep name="Patrol Jeep", ride Troopers "Patrol Jeep"]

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
  - {name: Roadblock, ability: quick, target: 8, damage: d6, rung: true, harms: true,
     listed: false, ours: true, notes: "Two cars, nose to nose."}
  - {name: Orange truck, ability: quick, target: 7, damage: d6/2, rung: true,
     listed: false, ours: true, notes: It sheds its load across the road.}
  - {name: Levee track, ability: quick, target: 9, shortcut: true,
     listed: false, ours: true, notes: "One car wide, with swamp on both sides. It saves a mile."}
  - {name: Sleeping gas, ability: strong, target: 6, damage: d6, listed: false, ours: true,
     triggers: {at: fallen, status: down, say: "{who} is only asleep"},
     notes: Whoever drops to 0 is only asleep.}
  - {name: Force field, ability: clever, target: 6, damage: d6,
     listed: false, ours: true, notes: Find the gap by its hum.}
  - {name: Razor wire, ability: quick, target: 6, damage: d6/2,
     listed: false, ours: true, notes: Coils along the top of the fence.}
  - {name: Gantry fall, ability: quick, target: 12, damage: d6x3,
     listed: false, ours: true, notes: A long way down to the launch pad.}
  - {name: Liquid oxygen, ability: quick, target: 6, damage: d6/2, lasts: 3, grows: 1,
     listed: false, ours: true, notes: A split pipe sprays freezing fog.}
  - {name: Blast-off, ability: quick, target: 12, damage: d6x3, tags: [fire],
     listed: false, ours: true, notes: "The engines light, with you beneath."}

tables:
  - id: alien-events
    name: Florida, 1967
    ours: true
    listed: false
    repeats: false
    rows:
      - The radio carries a live interview with the scientist. The double is much more charming.
      - text: "{d3+1} highway patrolmen have been told that you are Russian spies."
        where: [swamp, highway, gates]
        do: mooks {d3+1} Patrolmen
      - A dog growls at one bystander and nobody else. The bystander growls back.
      - text: Somebody's mother arrives with sandwiches. Her parting is on the wrong side.
        do: add Doppelganger name=Mother side=neutral
      - text: A light passes overhead. Every engine and watch stops for a round.
        when: [evening, night]
      - text: The bank slides into the water, and opens one eye.
        where: swamp
        hazard: Alligator
      - text: A stray shot splits a pipe.
        where: gantry
        hazard: Liquid oxygen
      - text: "{table:any-name} swears that you came by an hour ago, and still owe a dollar."
        where: [swamp, diner, gates]
      - A dropped wallet holds six driving licences and a leaflet called "How to Laugh".
      - text: A saucer spotter has been right for twenty years and has a van full of proof.
        do: add reporter name=Spotter side=ally
      - Pass every player a folded note. They all say "You are still you".
