# The movie as a movie.
tables:
  - id: effects-failure
    name: Effects failure
    ours: true
    listed: last
    aliases: [blooper, special effects]
    notes: Roll when the monster rolls a 1, or when the budget ought to be running out.
    rows:
      - weight: 4
        text: The microphone dips into shot. The tallest combatant loses a quick action batting it away.
      - weight: 3
        text: The monster's zip is showing. The next attack from behind it gets +2.
      - weight: 3
        text: The wall wobbles. Anyone may now leave through it with Strong 3.
      - weight: 3
        text: Continuity error. Everyone is holding whatever the person on their left had.
      - weight: 2
        text: The fog machine jams on. Ranged attacks are at -2 for {d3+1} rounds.
        do: clock "Fog machine" {d3+1} public
      - weight: 2
        text: The same {d3+1} extras who died earlier run back on in false moustaches.
        do: mooks {d3+1} Extras inept weak
      - weight: 2
        text: The dubbing slips. For {d3+1} rounds, players must mouth each line before saying it, and talking anyone round is at -2.
        do: clock "Dubbing slip" {d3+1} public
      - weight: 2
        text: A stunt double of quite the wrong build steps in. The next player to roll gets +2.
      - weight: 2
        text: The boulders are polystyrene. The next hazard does no damage, but everyone must act hurt.
      - weight: 1
        text: Stock footage! {d4+2} Roman legionaries charge through from another picture.
        do: mooks {d4+2} Legionaries tough slow
      - weight: 1
        text: The villain's actor has quit. The producer's dentist takes over, behind a cape, at -2.
      - weight: 1
        text: Reel missing. Cut to the party somewhere else, soaking wet, with a goat. Nobody explains.

  - id: last-words
    name: Last words
    ours: true
    listed: last
    notes: For an extra who is about to leave the picture. No line comes up twice until all are used.
    repeats: false
    rows:
      - '"It''s more afraid of us than we are of it."'
      - '"Very funny, Gary. Great costume."'
      - '"There. Nothing could have survived that."'
      - '"The key... is hidden... in the... oh, what''s the word..."'
      - '"Stand back. I created it, and it loves me."'
      - '"That''s odd. The scanner says it''s right on top of us."'
      - '"Tell my wife... and my other wife..."'
      - '"Biscuit? Is that you, boy? My, you''ve grown."'
      - '"On behalf of the Chamber of Commerce, welcome to Earth."'
      - '"You go on. I''ll hold them off with this rake."'
      - '"Relax. They can''t climb."'
      - '"Why are you all looking behind me?"'
      - '"Fascinating. A second mouth."'
      - '"But we had a deal!"'
      - '"Don''t trust... the one... with the hat." Everyone is wearing a hat.'
      - '"Avenge me. No rush."'

  - id: movie-title
    name: Movie title
    ours: true
    listed: last
    notes: Tonight's feature, its sequel, or whatever is on at the drive-in.
    rows:
      - "{table:title-opening} the {table:title-adjective} {table:title-menace}"
      - "{table:title-adjective} {table:title-menace} from {table:title-place}"
      - "{table:title-opening} the {table:title-menace} from {table:title-place}"
      - I Married the {table:title-adjective} {table:title-one}
      - The {table:title-one} That Ate {table:title-town}
      - "{table:title-hero} versus the {table:title-adjective} {table:title-menace}"
      - The {d6x10}-Foot {table:title-one} Goes to {table:title-town}
      - "{table:title-adjective} {table:title-one} {d6+1}: {table:title-sequel}"

  - id: title-opening
    name: Title opening
    ours: true
    listed: false
    rows: [Attack of, Night of, Revenge of, Bride of, Curse of, Invasion of, Valley of,
           Beach Party of, Last Train of, Long Weekend of]

  - id: title-adjective
    name: Title adjective
    ours: true
    listed: false
    rows: [Atomic, Screaming, Invisible, Prehistoric, Two-Headed, Undead, Hypnotic, Molten,
           Bionic, Inside-Out, Roller-Skating, Unspeakable]

  - id: title-menace
    name: Title menace
    ours: true
    listed: false
    rows: [Leeches, Mole People, Dentists, Turnips, Brains, Lobsters, Nuns, Squirrels,
           Vikings, Jellyfish, Eyeballs, Accountants]

  - id: title-one
    name: Title monster
    ours: true
    listed: false
    rows: [Fungus, Clam, Moth, Wig, Gorilla, Custard, Slug, Computer, Scarecrow, Hamster]

  - id: title-place
    name: Title place
    ours: true
    listed: false
    rows: [Venus, the Earth's Core, Dimension Nine, the Year 3000, Beyond the Bypass,
           the Black Allotment, Under the Sink, Next Door]

  - id: title-town
    name: Title town
    ours: true
    listed: false
    rows: [Cleveland, Swindon, Monte Carlo, Nebraska, Blackpool, Las Vegas, Belgium, Osaka]

  - id: title-hero
    name: Title hero
    ours: true
    listed: false
    rows: [Hercules, Robin Hood, Cleopatra, Dracula, Queen Victoria, The Coastguard]

  - id: title-sequel
    name: Title sequel
    ours: true
    listed: false
    rows: [The Spawning, Back for Seconds, The Musical, Now It's Damp, The Final Final Chapter,
           In Space]

clocks:
  - name: Fog machine
    triggers:
      - {at: attack, when: ranged, adds: -2}
      - {at: runs-out, say: "Somebody finds the plug, and the fog lifts"}
  - name: Dubbing slip
    triggers:
      - {at: check, when: with.command or with.negotiate or with.intimidate, adds: -2}
      - {at: runs-out, say: Lips and words meet again}
