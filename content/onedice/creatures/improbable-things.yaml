creatures:
  - name: Bad Boy
    genre: Attack of the Improbable Things
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 15}
    skills: {blades: 1, bruiser: 2, dodgy: 1, drive: 2, engineering: 2}
    suggested: [Dagger]
    notes: Combs his hair and says that it is not his problem. Comes back in the last reel, at ninety, to lure the thing away.

  - name: Local Mayor
    genre: Attack of the Improbable Things
    stats: {strong: 2, clever: 3, quick: 2, health: 6, defence: 6, move: 20, xp: 10}
    skills: {command: 1, intimidate: 1, negotiate: 2, psychology: 1}
    notes: The festival goes ahead. Blames each death on a farming accident, and is in mid-speech when the ground starts to shake.

  - name: Local Sheriff
    genre: Attack of the Improbable Things
    stats: {strong: 3, clever: 2, quick: 2, health: 9, defence: 8, move: 20, xp: 15}
    skills: {bruiser: 1, command: 1, dodgy: 1, drive: 1, intimidate: 1, perception: 1, shooting: 1}
    suggested: [Large Handgun]
    notes: Offers the witnesses a night in the cells to sleep it off, then drives out alone for a look. The radio cuts out in mid-word.

  - name: Old Man/Woman
    aliases: [Old Man, Old Woman]
    genre: Attack of the Improbable Things
    stats: {strong: 2, clever: 3, quick: 2, health: 6, defence: 5, move: 20, xp: 10}
    skills: {lore: 2, perception: 2, psychology: 2}
    notes: Remembers the last time that the crickets stopped. The vital clue comes halfway through a long story, to whoever stays for pie.

  - name: Reporter
    genre: Attack of the Improbable Things
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 9, move: 30, xp: 12}
    skills:
      {art-photography: 2, investigation: 1, negotiate: 1, perception: 1, psychology: 1, research: 1}
    notes: Swaps clues for quotes and always wants one step closer. The flashbulb goes off at the worst moment. The Art may be writing instead.

  - name: Giant Ant
    aliases: ["Ant, Giant", Ant]
    genre: Attack of the Improbable Things
    stats: {strong: 4, clever: 1, quick: 3, health: 9, defence: 8, move: 30, xp: 40}
    attacks:
      - {name: Bite, bonus: 3, damage: 2}
    notes: A shrill chirring, a smell of vinegar, and all the sugar gone. Any scout that gets home comes back with the column.

  - name: Colossal Ape
    aliases: ["Ape, Colossal"]
    genre: Attack of the Improbable Things
    stats: {strong: 18, clever: 1, quick: 3, health: 50, defence: 12, move: 50, xp: 3000}
    attacks:
      - {name: Pound, bonus: 5, damage: 12}
      - name: Throw Huge Rock
        aliases: [rock]
        ability: quick
        bonus: 3
        damage: 6
        range-per-strength: 3
        ruling: range as any thrown rock
      - name: Swipe with Tree
        aliases: [swipe, tree]
        bonus: 4
        damage: 4
        area: true
        range: 12
        ruling: reach worked out as for breath
    notes: Takes a fancy to one hero and carries them, gently, up the tallest thing in sight. The book does not call it Huge, but you may let it wreck vehicles.

  - name: Monstrous Crab
    aliases: ["Crab, Monstrous", Giant Crab]
    genre: Attack of the Improbable Things
    scale: huge
    stats: {strong: 8, clever: 1, quick: 2, health: 20, defence: 12, move: 30, xp: 400}
    attacks:
      - {name: Pincer, aliases: [pincers], bonus: 4, damage: 6, grip: 6}
    notes: Passes for a rock until somebody spreads a towel on it. Takes one victim and sidles back into the surf.

  - name: Eggplantosaurus
    genre: Attack of the Improbable Things
    stats: {strong: 5, clever: 1, quick: 3, health: 15, defence: 9, move: 30, xp: 75}
    attacks:
      - {name: Bite, bonus: 3, damage: 3}
      - name: Spit Pips
        aliases: [spit, pips]
        ability: quick
        bonus: 0
        damage: 1
        times: d6
        ruling: "no printed rating, so 0; a roll for each pip"
    notes: Glossy, purple and furious. Peppers the heroes from the bean rows, then charges. When hurt, it runs home to mother.

  - name: Eggplantosaurus Mother Plant
    aliases: [Mother Plant]
    genre: Attack of the Improbable Things
    stats: {strong: 8, clever: 2, quick: 3, health: 25, defence: 8, move: 2, xp: 150}
    attacks:
      - {name: Tendril Lash, aliases: [tendril, lash], bonus: 3, damage: 3, grip: 3}
      - name: Spit Irritant
        aliases: [spit, irritant]
        ability: quick
        bonus: 3
        inflicts: {effect: irritant, stacks: true}
        notes: Each hit is another -1 to attacks, until the victim washes.
      - {name: Swallow, bonus: 0, swallow: d6, ruling: "no printed rating, so 0"}
    notes: Fills the greenhouse. Spits at whoever hits hardest, reels in the nearest and gulps. Have a ripe fruit twitch whenever the fight slows.

  - name: Giant Frog
    aliases: ["Frog, Giant"]
    genre: Attack of the Improbable Things
    stats: {strong: 5, clever: 1, quick: 3, health: 12, defence: 6, move: 40, xp: 60}
    attacks:
      - {name: Swallow, bonus: 3, swallow: d6}
    notes: Sees only what moves. Gulps one hero, blinks, and hops for deep water with the boots still showing. We read its printed "Swallow Gold" as Swallow.

  - name: Giant Mantis
    aliases: ["Mantis, Giant"]
    genre: Attack of the Improbable Things
    scale: huge
    stats: {strong: 8, clever: 1, quick: 3, health: 20, defence: 8, move: 30, xp: 600}
    skills: {sneaky: 4}
    attacks:
      - {name: Forelegs Kick, aliases: [forelegs, kick], bonus: 3, damage: 3, grip: 3}
      - {name: Bite, bonus: 2, damage: 4}
      - {name: Swallow, bonus: 0, swallow: d6, ruling: "no printed rating, so 0"}
    specials:
      - {kind: reminder, name: Fly, notes: It can take off with whoever it holds.}
    notes: Stands among the pylons, swaying a little, until its head turns. Grabs in one round and feeds in the next.

  - name: Giant Octopus
    aliases: ["Octopus, Giant"]
    genre: Attack of the Improbable Things
    scale: huge
    stats: {strong: 9, clever: 2, quick: 4, health: 25, defence: 8, move: 40, xp: 1000}
    attacks:
      - {name: Tentacle, aliases: [tentacles], bonus: 4, damage: 5, grip: 5, times: 2}
    notes: Arms come over both rails at once, and they can work a door handle. Save the eye for last. Badly hurt, it leaves in a cloud of ink.

  - name: Giant Rat
    aliases: ["Rat, Giant"]
    genre: Attack of the Improbable Things
    stats: {strong: 2, clever: 2, quick: 4, health: 6, defence: 7, move: 40, xp: 12}
    attacks:
      - {name: Bite, bonus: 2, damage: 2}
    specials:
      - {kind: reminder, name: Disease, notes: "If you wish, a bite brings on a fever."}
    notes: Gnaws through the lighting cable first. Never falls for the same trap twice, and remembers who set it.

  - name: Giant Scorpion
    aliases: ["Scorpion, Giant"]
    genre: Attack of the Improbable Things
    scale: huge
    stats: {strong: 9, clever: 1, quick: 3, health: 27, defence: 10, move: 40, xp: 950}
    attacks:
      - {name: Sting, bonus: 3, damage: 4, poison: d6}
      - {name: Pincers, aliases: [pincer], bonus: 2, damage: 4, grip: 4}
      - {name: Bite, bonus: 1, damage: 3}
    notes: Lies under the sand, feeling for footsteps and engines. Pins a victim, then raises the tail slowly enough for a rescue.
