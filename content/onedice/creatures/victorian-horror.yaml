creatures:
  - name: Bobby
    genre: Victorian Horror
    stats: {strong: 3, clever: 2, quick: 2, health: 9, defence: 9, move: 20, xp: 12}
    skills: {bludgeon: 1, bruiser: 1, dodgy: 1, perception: 1}
    suggested: [Club]
    notes: Rounds the corner just as a hero is bending over the body. His whistle brings two more out of the fog.

  - name: Cracksman
    genre: Victorian Horror
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 9, move: 30, xp: 10}
    skills: {climb: 1, dodgy: 2, negotiate: 1, perception: 1, security: 2, sneaky: 1}
    notes: Vain about his craft and above violence. Wants half in advance, and will not talk about what he saw in the last house.

  - name: Doctor Jekyll
    aliases: [Dr Jekyll]
    genre: Victorian Horror
    stats: {strong: 2, clever: 4, quick: 2, health: 6, defence: 6, move: 20, xp: 25}
    skills: {medicine: 3, chemistry: 3}
    specials:
      - {kind: reminder, name: Elixir, notes: "If he drinks, swap him for Mister Hyde."}
    notes: Gracious, sleepless and always glancing at the clock. Helps with the enquiry while steering it away from his own back door.

  - name: Mister Hyde
    aliases: [Mr Hyde]
    genre: Victorian Horror
    stats: {strong: 5, clever: 2, quick: 4, health: 15, defence: 10, move: 40, xp: 90}
    skills: {bruiser: 2, bludgeon: 4}
    attacks:
      - {name: Cane, skill: bludgeon, damage: 2}
    notes: Repays the smallest slight with the cane, laughing. Leaves by the skylight when he feels the dose wearing off.

  - name: Traveller
    aliases: [Gypsy]
    genre: Victorian Horror
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 15}
    skills:
      {blades: 1, bruiser: 1, dodgy: 1, drive: 1, gambling: 1, negotiate: 1, ride: 2, sneaky: 1}
    suggested: [Dagger]
    notes: Knows which roads to be off by dusk, and why. Tired of taking the blame for the killings, and glad of anyone who asks politely.

  - name: Fortune Teller
    aliases: [Gypsy Fortune Teller]
    genre: Victorian Horror
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 9, move: 30, xp: 10}
    skills: {dodgy: 1, entertainer: 2, language: 1, lore: 2, medicine: 1, negotiate: 1}
    notes: Turns the last card, goes pale and hands the money back. If her gift is real, give her Divination 1 or more.

  - name: Mad Scientist
    genre: Victorian Horror
    stats: {strong: 2, clever: 4, quick: 2, health: 6, defence: 6, move: 20, xp: 10}
    skills: {investigation: 1, lore: 2, perception: 1, research: 1, science: 3}
    notes: Explains the whole plan to anyone who doubts that it could work. Always stands near a large lever, and runs back into the fire for the notes.

  - name: Police Detective
    genre: Victorian Horror
    stats: {strong: 3, clever: 3, quick: 2, health: 9, defence: 9, move: 20, xp: 20}
    skills: {command: 1, intimidate: 1, investigation: 2, perception: 1, psychology: 1, shooting: 2}
    suggested: [Large Handgun]
    notes: Has noticed that the heroes turn up at every murder. Asks one more question from the doorway, and has them followed.

  - name: Streetwalker
    genre: Victorian Horror
    stats: {strong: 2, clever: 2, quick: 3, health: 6, defence: 6, move: 30, xp: 10}
    skills: {blades: 1, bruiser: 1, dodgy: 1, negotiate: 1, psychology: 1}
    suggested: [Dagger]
    notes: Saw the crest on the carriage that took her friend. She will tell it to anyone who means to do something about it.

  - name: Thug
    genre: Victorian Horror
    stats: {strong: 3, clever: 1, quick: 2, health: 9, defence: 7, move: 30, xp: 25}
    skills: {blades: 2, bludgeon: 2, bruiser: 2, dodgy: 2, intimidate: 2}
    suggested: [Club, Dagger]
    notes: Asks for a light while his mate steps up behind. Paid to frighten, not to die, he names his employer once he is losing.

  - name: Toff
    genre: Victorian Horror
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 8, move: 30}
    notes: Was at school with the judge, and fears scandal more than any ghoul. Choose his skills, or use the Country Squire or Captain of Industry.

  - name: Country Squire
    extends: Toff
    genre: Victorian Horror
    stats: {xp: 15}
    skills: {bruiser: 1, command: 2, drive: 1, ride: 1, shooting: 2}
    suggested: [Shotgun]
    notes: Bellows that the family curse is poppycock, yet bolts every shutter. Would like the beast's head over his fireplace.

  - name: Captain of Industry
    extends: Toff
    genre: Victorian Horror
    stats: {xp: 12}
    skills: {blades: 1, command: 2, intimidate: 1, language: 1, negotiate: 2, perception: 1}
    suggested: [Sword]
    notes: Will not close the mine, whatever the night shift dug into. Tries his chequebook first and his swordstick last.

  - name: Tomb Raider
    genre: Victorian Horror
    stats: {strong: 3, clever: 3, quick: 3, health: 9, defence: 9, move: 30, xp: 25}
    skills:
      {bruiser: 2, climb: 1, dodgy: 1, navigate: 1, negotiate: 1, research: 1, throw: 2, shooting: 2}
    suggested: [Large Handgun, Thrown Dagger]
    notes: Lets the heroes spring the traps, then collects the prize at gunpoint. Reads the inscription aloud.

  - name: Urchin
    genre: Victorian Horror
    stats: {strong: 1, clever: 3, quick: 3, health: 6, defence: 9, move: 30, xp: 8}
    skills: {climb: 1, dodgy: 1, negotiate: 1, pickpocket: 1, sneaky: 1}
    notes: Tails anyone for sixpence, and sells your own watch back for a shilling. Health 6 is high for Strong 1, and may be a misprint.

  - name: Flesh Golem
    genre: Victorian Horror
    stats: {strong: 5, clever: 3, quick: 2, health: 15, defence: 9, move: 30, xp: 80}
    skills: {bruiser: 2, intimidate: 2}
    facts: {extra-skill: "any one, at 2"}
    notes: Copies whatever it is shown, kindness or cruelty. Music calms it and screaming does not. It wants a word with its maker.

  - name: Mermaid
    genre: Victorian Horror
    stats: {strong: 4, clever: 2, quick: 3, health: 12, defence: 8, move: 30, xp: 50}
    modes: {sea: {}, land: {}}
    attacks:
      - {name: Claw, bonus: 5, damage: 3}
      - name: Siren
        aliases: [song]
        save: {abilities: [clever]}
        inflicts: {effect: enamoured, rounds: d6}
    specials:
      - {kind: regenerate, name: Regeneration, amount: 2, mode: sea}
      - name: Stranded
        mode: land
        triggers: {at: time, every: 60, if: her d6 hours ashore are up, status: out}
        notes: She dies after d6 hours ashore.
    notes: Sings one hero over the rail, and shows her teeth only once they are swimming. Net her and haul her out to stop her healing.

  - name: Mummy
    genre: Victorian Horror
    stats: {strong: 5, clever: 3, quick: 1, health: 12, defence: 8, move: 10}
    notes: Calls on those who opened its tomb, one each night, and takes a hero for its lost love. Choose its skills, or use the Pharaoh or Mummy Priest.

  - name: Pharaoh
    aliases: [Mummy Pharaoh]
    extends: Mummy
    genre: Victorian Horror
    stats: {xp: 175}
    skills: {blades: 2, bruiser: 3, command: 1, drive-chariot: 1, throw: 2}
    suggested: [Sword, Thrown Dagger]
    notes: Expects kneeling, and spares those who oblige. Means to have his regalia back from the museum, and then a kingdom to go with it.

  - name: Mummy Priest
    aliases: [Priest]
    extends: Mummy
    genre: Victorian Horror
    stats: {strong: 3, magic: 2, xp: 200}
    skills: {bludgeon: 2, command: 1, intimidate: 1, language: 1, lore: 2, science: 1}
    suggested: [Club]
    notes: Sends living servants to gather what one last rite needs. The book has no rules for Magic, so run each curse as a hazard.

  - name: Vampire
    genre: Victorian Horror
    stats: {strong: 5, clever: 3, quick: 6, health: 15, defence: 11, move: 60, xp: 1000}
    skills: {blades: 2, bruiser: 3, intimidate: 2, perception: 3}
    suggested: [Sword]
    attacks:
      - {name: Fangs, aliases: [bite], skill: bruiser, damage: 0, ours: true}
      - name: Mesmerise
        aliases: [seduce, mesmerize]
        save: {abilities: [clever], target: 6}
        inflicts: {effect: mesmerised}
        notes: The victim lets it feed, and forgets.
    specials:
      - {kind: resist, name: Partial Invulnerability, most: 1, beaten-by: [silver, fire, sun]}
      - {kind: regenerate, name: Regeneration, amount: d6, stopped-by: [silver, fire, sun]}
      - kind: resist
        name: Mist Form
        most: 0
        active: false
        notes: A round to change. Move 10, no attacks, and any crack is a door.
      - kind: summon
        name: Summon Creature
        delay: d6
        calls:
          bats: mooks d6x5 Bats combat=2 defence=3
          rats: mooks d6x100 Rats combat=1 defence=3
          wolves: add d6+3 wolf
        notes: Once a day, and it takes a round. The scores for bats and rats are ours.
      - {kind: reminder, name: Create Vampire, notes: "Fed its blood, then drained, a victim rises next night as its thrall."}
      - {kind: reminder, name: Silver, notes: Add silver to the attack.}
      - {kind: reminder, name: Fire, notes: "Add fire to the attack, or type=fire to a hazard."}
      - kind: reminder
        name: Sunlight
        triggers: {at: round-end, when: sunlit, harm: 2, type: sun}
        notes: While it has the effect sunlit, it burns for 2 a round.
      - {kind: reminder, name: Holy Symbols, notes: Win Clever against Clever to drive it back.}
      # `when: 0` holds only for an attack that has `with=`.
      - name: Wooden Stake
        triggers:
          - {at: attacked, if: it is a stake at the heart, adds: -2}
          - {at: struck, when: 0, effect: staked}
        notes: A hit at -2, with=stake, leaves it helpless until unstaked.
      - name: Decapitation
        triggers:
          - {at: attacked, when: melee, if: it is a cut at the neck, adds: -2}
          - {at: struck, when: 0, status: out}
        notes: A hit at -2, with=decapitation, kills it.
    notes: A perfect host who never dines. Parts one guest from the rest, and leaves as mist when silver appears. Switch off any weakness that yours lacks.

  - name: Werewolf
    aliases: [Werewolves]
    genre: Victorian Horror
    stats: {strong: 5, clever: 1, quick: 6, health: 15, defence: 12, move: 60, xp: 105}
    skills: {acrobatics: 2, track: 5, perception: 5, sneaky: 2}
    attacks:
      - {name: Claw, bonus: 3, damage: 2}
      - {name: Bite, bonus: 2, damage: 3}
    specials:
      - {kind: regenerate, name: Regeneration, amount: 1, stopped-by: [fire, silver]}
    notes: Chases whoever runs. By day it is somebody the heroes like, begging to be locked in the cellar. These scores are for the beast.
