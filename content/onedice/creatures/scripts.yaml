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
      - name: Air Breathing
        mode: land
        triggers: {at: time, every: 10, if: it has been ashore for ten minutes, status: out}
        notes: Ten minutes ashore is all that it can survive.
      - name: Chameleon
        triggers: {at: check, when: with.sneaky, if: it has kept still for two rounds, adds: 3}
        notes: Two rounds still, and it is +3 Sneaky until it moves.
      - name: Sense Electrical Field
        triggers: {at: check, when: with.perception, if: its prey is within five feet, adds: 2}
        notes: It needs no light, and has +2 Perception within five feet.
      - kind: reminder
        name: Electricity
        triggers:
          - {at: hurt, when: damage.electricity, effect: frightened, rounds: 1}
          - {at: hurt, when: damage.electricity, if: the current has held it for a minute, status: out}
        notes: It flees a strong current, and a minute of one kills it.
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
        triggers:
          - {at: time, every: 1, when: strong > 0, inflicts: {effect: waning, adds: {strong: -1}, stacks: true}}
          - {at: time, every: 1, when: strong = 1, say: "{who} has no Strong left, and hides in its host"}
        notes: No attacks, and each minute costs it 1 Strong until it has rested.
      - name: Shadow Manipulation
        triggers: {at: check, when: with.sneaky, if: it lurks motionless, adds: 2}
        notes: It wraps itself in shadow, for +2 Sneaky while it is still.
    notes: Waits in the blackout for someone to fall behind, cuts once and slides under a door. When cornered, it pleads in its host's voice.
