# The book has no foes. All of these are ours.
creatures:
  - name: Goon
    aliases: [thug]
    ours: true
    genre: People
    stats: {brains: 1, muscle: 3, moves: 2, mojo: 1}
    items: [Pistol, Brass Knuckles]
    notes: Paid by the hour, and not enough for this.

  - name: Relic Thief
    ours: true
    genre: People
    stats: {brains: 3, muscle: 2, moves: 4, mojo: 3}
    skills: {sleight-of-hand: moves, fast-talk: mojo}
    items: [Pistol, Knife]
    notes: Knows what everything is worth and what none of it does.

  - name: Occultist
    aliases: [sorcerer]
    ours: true
    genre: People
    stats: {brains: 4, muscle: 2, moves: 2, mojo: 5}
    skills: {occult: brains, hex: mojo}
    items: [Knife]
    attacks:
      - {name: Hex, ability: mojo, damage: 3d6, inflicts: {effect: cursed, rounds: 2}}
    notes: Has read the first half of the book very carefully.

  - name: Jarred Colonel
    aliases: [nazi]
    ours: true
    genre: Machines
    stats: {brains: 5, muscle: 5, moves: 1, mojo: 3}
    skills: {mechanical-devices: brains, fire-weapon: moves}
    items: [Submachine Gun]
    attacks:
      - {name: Pincer, bonus: 1, inflicts: {effect: grabbed}}
    specials:
      - name: Glass head
        triggers:
          - {at: attacked, when: ranged, if: the shot is at the jar, adds: -3}
          - {at: save, when: ranged, if: the shot is at the jar, adds: 1 - muscle}
        notes: A shot at the jar, with=glass-head, has three dice fewer and meets Muscle 1.
    notes: A Nazi brain on a boiler with legs. Nobody has dared to tell him who won.

  - name: Clockwork Ape
    ours: true
    genre: Machines
    stats: {brains: 1, muscle: 6, moves: 3, mojo: 1}
    skills: {climb: muscle}
    attacks:
      - {name: Iron Fists, bonus: 1}
    specials:
      - name: Key in its back
        triggers:
          at: turn-start
          of: foe
          when: engaged
          if: they grab for the key
          to: target
          check: moves
          vs: 20
          success: {to: who, status: out}
        notes: Moves against 20 pulls it out.
    notes: Plays the cymbals between victims.

  - name: Bog Body
    ours: true
    genre: The dead
    stats: {brains: 1, muscle: 4, moves: 1, mojo: 2}
    attacks:
      - {name: Old Noose, bonus: 1, inflicts: {effect: grabbed}}
    notes: Was promised a good harvest two thousand years ago, and has come to see it.

  - name: Poltergeist
    aliases: [ghost]
    ours: true
    genre: The dead
    stats: {brains: 2, muscle: 3, moves: 4, mojo: 4}
    attacks:
      - {name: Crockery, damage: 3d6}
    specials:
      - name: Bodiless
        triggers: {at: struck, if: "it was not iron, salt or Mojo", gives: miss}
        notes: Only iron, salt or opposed Mojo can hurt it.
    notes: Starts with the saucers and works up to the piano.

  - name: Vampire Countess
    ours: true
    genre: The dead
    stats: {brains: 4, muscle: 5, moves: 4, mojo: 5}
    skills: {persuade: mojo, dodge: moves}
    attacks:
      - {name: Fangs, bonus: 2}
    specials:
      - name: Mist
        triggers: {at: hurt, track: any, when: wounds = 2, if: nothing bars her way, status: fled}
        notes: When badly hurt she drifts home to her coffin.
    notes: Owns the village, the railway and the only hotel.

  - name: Churchyard Hound
    aliases: [black dog]
    ours: true
    genre: Folklore
    stats: {brains: 1, muscle: 3, moves: 4, mojo: 3}
    skills: {run: muscle}
    attacks:
      - {name: Jaws, bonus: 2, inflicts: {effect: prone, rounds: 1}}
    notes: Will not cross running water. Will fetch a thighbone.

  - name: Bridge Troll
    ours: true
    genre: Folklore
    stats: {brains: 1, muscle: 7, moves: 1, mojo: 2}
    skills: {bargain: mojo}
    attacks:
      - {name: Lamp Post, bonus: 2}
    specials:
      - {kind: reminder, name: Daylight, notes: Dawn turns it to stone.}
    notes: The motorway has been very good for business.

  - name: Millpond Hag
    aliases: [witch]
    ours: true
    genre: Folklore
    stats: {brains: 3, muscle: 3, moves: 3, mojo: 5}
    skills: {swim: muscle, bluff: mojo}
    attacks:
      - {name: Green Nails, bonus: 2, inflicts: {effect: poisoned, rounds: 3}}
    notes: Calls from the reeds in the voice of whoever you miss.

  - name: Thing Below
    aliases: [tentacle]
    ours: true
    genre: Elder things
    stats: {brains: 6, muscle: 9, moves: 2, mojo: 7}
    attacks:
      - {name: Tentacle, bonus: 1, inflicts: {effect: grabbed}}
    specials:
      - name: Unbearable
        triggers: {at: turn-start, if: this is their first sight of it, do: hazard party horror}
        notes: The first sight of it is a Horror.
    notes: This is only its finger. Break the rite; do not fight it.

  - name: Cultists
    kind: mooks
    count: 6
    ours: true
    genre: Goon groups
    stats: {brains: 1, muscle: 1, moves: 2, mojo: 2}
    items: [Knife]
    notes: Most of them joined for the suppers.

  - name: Lost Patrol
    aliases: [soldiers]
    kind: mooks
    count: 5
    ours: true
    genre: Goon groups
    stats: {brains: 1, muscle: 3, moves: 2, mojo: 1}
    items: [Big Gun]
    facts: {type: undead}
    notes: Dead since 1944, and still waiting to be relieved.

  - name: Skeletons
    kind: mooks
    count: 7
    ours: true
    genre: Goon groups
    stats: {brains: 1, muscle: 1, moves: 2, mojo: 1}
    attacks:
      - {name: Rusty Blades, bonus: 1}
    facts: {type: undead}
    notes: They reassemble overnight, not always correctly.

  - name: Eel Folk
    kind: mooks
    count: 4
    ours: true
    genre: Goon groups
    stats: {brains: 1, muscle: 2, moves: 3, mojo: 1}
    skills: {swim: muscle}
    attacks:
      - {name: Boathooks, bonus: 2}
    notes: Last month they were the parish council.
