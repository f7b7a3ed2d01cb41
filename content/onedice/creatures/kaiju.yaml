# The book's two examples, with their powers already in the numbers.
creatures:
  - name: Radzilla
    genre: Kaiju
    scale: kaiju
    stats: {strong: 5, clever: 2, quick: 2, health: 15, defence: 12, move: 20}
    skills: {bludgeon: 1, bruiser: 2, intimidate: 1, perception: 1, shooting: 1, throw: 1}
    attacks:
      - {name: Claws, aliases: [claw], skill: bruiser, damage: 3}
      - {name: Radioactive Breath, aliases: [breath, ranged attack], skill: shooting, damage: 3}
    facts: {powers: "Claws/Teeth, Ranged Attack, Tough Skin"}
    notes: Wades ashore at the power station and roars at anything its own height. Saves its breath for foes that will not stand and brawl. Its Defence includes its hide.

  - name: Soar
    genre: Kaiju
    scale: kaiju
    stats: {strong: 3, clever: 2, quick: 4, health: 9, defence: 12, move: 10}
    skills: {bruiser: 2, perception: 2, throw: 5}
    suggested: [Rock]
    attacks:
      - {name: Claws/Teeth, aliases: [claws, claw, teeth], skill: bruiser, damage: 3}
    specials:
      - {kind: reminder, name: Fly, notes: Move 10 is its pace on the ground.}
    facts: {powers: "Claws/Teeth, Deadshot, Flight"}
    notes: Bombs its rival with trains and trawlers, and dives once it staggers. Its powers come to four picks, one over the book's limit, which we allow as a ruling. Its Throw includes Deadshot.
