# Variants that the book gives in a sentence. Only what it names is changed.
creatures:
  - name: Warhorse
    aliases: [War Horse]
    extends: Horse
    genre: Swords and Sandals
    stats: {strong: 6}
    notes: Pricks up its ears at trumpets. Stands over a fallen rider and kicks all comers, the healer included.

  - name: Racing Horse
    aliases: [Racehorse]
    extends: Horse
    genre: Swords and Sandals
    stats: {quick: 6}
    notes: All legs and nerves. Cannot bear to be overtaken, and its owner will want it back.

  - name: Peterman
    extends: Cracksman
    genre: Victorian Horror
    skills: {security: 0, explosives: 2}
    notes: Shouts, being rather deaf, and asks you not to jog the bag. Uses a little extra, to be on the safe side.

  - name: Poisonous Giant Ant
    aliases: ["Ant, Giant Poisonous"]
    extends: Giant Ant
    genre: Attack of the Improbable Things
    stats: {xp: 60}
    attacks:
      - {name: Bite, bonus: 3, damage: 2, poison: d6}
    notes: Red, with jaws that drip and smoke. These guard the egg chamber, and bite each intruder in turn.

  - name: Flying Giant Ant
    aliases: ["Ant, Giant Flying"]
    extends: Giant Ant
    genre: Attack of the Improbable Things
    specials:
      - {kind: reminder, name: Fly, notes: Walls and barricades do not stop it.}
    notes: Shows on radar as a light aircraft. Would rather escape than fight, and where it lands there will be a new nest.
