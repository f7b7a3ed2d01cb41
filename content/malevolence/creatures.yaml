# The book prints no monster and no vehicle. Level 1 is always an Extra; level 3 ends the adventure.
traits:
  - name: Infectious
    ours: true
    triggers:
      at: hit
      name: Infection
      when: not target.group
      if: it takes hold
      do: infect {target}
    notes: Give an attack `like` this, and each of its hits offers a point of infection.

creatures:
  - name: Drain Rats
    aliases: [rats, rat]
    ours: true
    kind: mooks
    count: 8
    genre: Animal
    stats: {dudeness: 1, type: animal, level: 1, attacks: 1, drawbacks: Shy of fire}
    attacks: [{name: Bite, damage: 1}]
    notes: They are all running the same way. Ask what is behind them.

  - name: Kennel Dogs
    aliases: [dogs, dog]
    ours: true
    kind: mooks
    count: 3
    genre: Animal
    stats: {dudeness: 2, type: animal, level: 2, attacks: 1, powers: Track by scent}
    attacks: [{name: Bite, damage: 1}]
    notes: Shaved patches, numbered ears, and no bark left in them.

  - name: Shambler
    aliases: [zombie]
    ours: true
    genre: Undead
    stats: {dudeness: 3, type: undead, level: 2, attacks: 1, speed: 6, drawbacks: Cannot work a latch}
    attacks:
      - {name: Bite, damage: 1, like: infectious}
      - {name: Clutch, inflicts: {effect: grabbed}}
    notes: A grey mould has learned to pull the tendons. It still wears the staff badge.

  - name: Stalker
    ours: true
    genre: Experiment
    stats: {dudeness: 4, type: experiment, level: 2, attacks: 2, speed: 60, powers: "Sees heat, runs on ceilings", drawbacks: Sluggish in the cold}
    attacks:
      - {name: Claws, damage: 2}
      - {name: Bite, damage: 1}
      - {name: Pounce, inflicts: {effect: prone}}
    notes: Bred to find people under rubble. Nobody taught it what to do next.

  - name: Outfall Eel
    ours: true
    genre: Mutant
    stats: {dudeness: 3, type: mutant, level: 2, attacks: 1, powers: Shocks all who share its water, drawbacks: Dries out in an hour}
    attacks:
      - name: Shock
        damage: 1
        inflicts: {effect: stunned, rounds: 1}
        triggers: {at: hit, say: "Whoever shares the water with {target} is shocked too"}
      - {name: Bite, damage: 2}
    notes: Four metres long, with the beginnings of elbows.

  - name: Carrier
    ours: true
    genre: Mutant
    stats: {dudeness: 2, type: mutant, level: 2, attacks: 1, powers: Passes for well, drawbacks: Always thirsty}
    attacks: [{name: Cough, damage: 0, like: infectious}]
    notes: Asks for a lift to the nearest big town.

  - name: The Culture
    ours: true
    genre: Experiment
    stats: {dudeness: 8, boss: on, white: 6, type: experiment, level: 3, attacks: 3, powers: Borrows voices, drawbacks: Salt water breaks it down}
    attacks:
      - {name: Lash, damage: 2}
      - {name: Engulf, damage: 3, inflicts: {effect: grabbed}}
      - {name: Spores, inflicts: {effect: blinded, rounds: 1}, like: infectious}
      - {name: Thrown Bench, damage: 2}
    specials: [{name: Closes Bullet Holes, triggers: {at: hurt, if: a bullet did it, heal: damage}}]
    notes: It filled the dish, then the incubator, then the east wing. The lab notes hold its weakness.

  - name: Van
    ours: true
    kind: vehicle
    genre: Vehicles
    stats: {speed: 120, maneuverability: -1, toughness: 6, occupants: 6, price: 20000}
    notes: The sliding door sticks.

  - name: Hatchback
    aliases: [car]
    ours: true
    kind: vehicle
    genre: Vehicles
    stats: {speed: 160, maneuverability: 1, toughness: 4, occupants: 4, price: 12000}
    notes: Starts on the third try.

  - name: Motorbike
    aliases: [motorcycle, bike]
    ours: true
    kind: vehicle
    genre: Vehicles
    stats: {speed: 180, maneuverability: 2, toughness: 2, occupants: 2, price: 6000}
    notes: Nothing between the rider and the teeth.

  - name: Tanker
    aliases: [truck, lorry]
    ours: true
    kind: vehicle
    genre: Vehicles
    stats: {speed: 90, maneuverability: -3, toughness: 12, occupants: 3, price: 110000, controls: complex}
    notes: The load is not what the papers say.

  - name: Helicopter
    ours: true
    kind: vehicle
    genre: Vehicles
    stats: {speed: 220, maneuverability: 1, toughness: 5, occupants: 5, price: 800000, controls: complex}
    notes: Always one seat short.
