creatures:
  - name: Mutant Shark
    genre: Scripts
    stats: {strong: 5, clever: 2, quick: 5, health: 15, defence: 10, move: 60}
    skills: {bruiser: 5, perception: 3, sneaky: 2}
    modes:
      water: {defence: 10, move: 60}
      land: {defence: 5, move: 20}
    attacks:
      - {name: Jaws, aliases: [bite], skill: bruiser, damage: 5}
      - name: Tail
        aliases: [sting]
        skill: bruiser
        damage: 2
        poison: d6
        ruling: "ordinary poison; for fatal venom, use a Deadly hazard"
    specials:
      - {kind: reminder, name: Air Breathing, mode: land, notes: Ten minutes ashore is all that it can survive.}
      - {kind: reminder, name: Chameleon, notes: "+3 Sneaky after two rounds still, until it moves."}
      - {kind: reminder, name: Sense Electrical Field, notes: Needs no light. +2 Perception within five feet.}
      - {kind: reminder, name: Electricity, notes: "It flees a strong current, and a minute of one kills it."}
    facts: {reinforced-skeleton: it can walk}
    notes: The wet trail goes into the corridor and does not come out. It is far easier to hit ashore, so it herds its prey towards water. Which numbers go with land is our ruling.

  - name: The Ripper
    aliases: [Ripper, Jack the Ripper]
    genre: Scripts
    stats: {strong: 5, clever: 3, quick: 5, health: 15, defence: 9, move: 40, xp: 250}
    skills: {blades: 3, sneaky: 3}
    attacks:
      - {name: Scalpel, skill: blades, damage: 2}
    specials:
      - kind: resist
        name: Shadow Form
        most: 0
        active: false
        notes: No attacks, and -1 Strong a minute. At 0 it hides in its host until rested.
      - {kind: reminder, name: Shadow Manipulation, notes: +2 Sneaky while it lurks motionless.}
    notes: Waits in the blackout for someone to fall behind, cuts once and slides under a door. When cornered, it pleads in its host's voice.
