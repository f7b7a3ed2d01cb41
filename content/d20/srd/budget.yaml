# The experience budget of the 2014 rules, and what the encounter builder goes by.
numbers:
  budget:
    thresholds:  # easy, medium, hard and deadly, for one character of each level from 1
      - [25, 50, 75, 100]
      - [50, 100, 150, 200]
      - [75, 150, 225, 400]
      - [125, 250, 375, 500]
      - [250, 500, 750, 1100]
      - [300, 600, 900, 1400]
      - [350, 750, 1100, 1700]
      - [450, 900, 1400, 2100]
      - [550, 1100, 1600, 2400]
      - [600, 1200, 1900, 2800]
      - [800, 1600, 2400, 3600]
      - [1000, 2000, 3000, 4500]
      - [1100, 2200, 3400, 5100]
      - [1250, 2500, 3800, 5700]
      - [1400, 2800, 4300, 6400]
      - [1600, 3200, 4800, 7200]
      - [2000, 3900, 5900, 8800]
      - [2100, 4200, 6300, 9500]
      - [2400, 4900, 7300, 10900]
      - [2800, 5700, 8500, 12700]
    crowds: [1, 2, 3, 7, 11, 15]  # from each of these numbers of foes, the next multiplier
    multipliers: [0.5, 1, 1.5, 2, 2.5, 3, 4, 5]
    small: 3  # a party of fewer takes the next multiplier up
    large: 6  # and one of so many or more, the next down

    # The rest is our own.
    minions: 4  # count as one of the creature that they are like
    most-foes: 10  # in a fight that is built
    most: {0: 10, 200: 6, 700: 4, 3900: 3}  # of one kind, from each worth in XP
    party: [fighter, cleric, rogue, wizard, ranger, bard, paladin, druid]
    never:  # The SRD's creatures that have no terrain. Anyone else can be picked by its type.
      [badger, bat, camel, cat, crab, deer, draft-horse, eagle, frog, goat, hawk, lizard, mule, octopus,
       owl, pony, quipper, rat, raven, riding-horse, scorpion, sea-horse, spider, vulture, warhorse, weasel,
       homunculus, pseudodragon, commoner, animated-tree, shrieker, vampire-bat-form, vampire-mist-form,
       werebear-bear-form, werebear-human-form, wereboar-boar-form, wereboar-human-form, wererat-human-form,
       wererat-rat-form, weretiger-human-form, weretiger-tiger-form, werewolf-human-form, werewolf-wolf-form]
    bands:  # Those who may be met together, by a word of their type or by their id.
      - [goblinoid, worg, wolf, ogre]
      - [orc, ogre, ettin, troll, dire-wolf]
      - [gnoll, hyena, giant-hyena]
      - [undead]
      - [devil, hell-hound, nightmare]
      - [demon]
      - [cultist, cult-fanatic, imp, quasit]
      - [bandit, bandit-captain, thug, scout, spy, mastiff]
      - [guard, veteran, knight, priest, mage]
      - [assassin, spy, veteran, mage, gladiator]
      - [berserker, tribal-warrior, druid]
      - [wolf, dire-wolf, winter-wolf, werewolf-hybrid-form]
      - [giant-rat, swarm-of-rats, wererat-hybrid-form]
      - [ettercap, giant-spider, giant-wolf-spider, phase-spider, swarm-of-spiders]
      - [drow, drider, giant-spider]
      - [lizardfolk, crocodile, giant-crocodile, giant-lizard]
      - [sahuagin, reef-shark, hunter-shark, giant-shark, merrow, sea-hag]
      - [hill-giant, stone-giant, ogre, ettin, troll]
      - [frost-giant, winter-wolf, polar-bear, mammoth]
      - [fire-giant, hell-hound, salamander]
      - [cloud-giant, griffon, wyvern]
      - [efreeti, fire-elemental, salamander, azer, magmin, magma-mephit]
      - [djinni, air-elemental, invisible-stalker, dust-mephit]
      - [earth-elemental, gargoyle, xorn]
      - [green-hag, will-o-wisp, shambling-mound, troll]
      - [treant, awakened-tree, dryad]
      - [aboleth, chuul]
      - [construct]
