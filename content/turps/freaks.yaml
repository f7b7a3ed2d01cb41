freaks:
  - name: Firestarter
    aliases: [pyrokinetic]
    notes: Lights, steers and smothers flames with a Mojo roll.
    drawback: Fright or bad injury sets the surroundings alight, and those fires resist control.
    skills: [Create Fire, Extinguish Fire, Guide Fire, Maintain Composure]
    on-disaster: under stress the fire may get loose. Taming it is a much harder Mojo roll.

  - name: Fish-Thing
    aliases: [fish, fishthing, fish-man]
    notes: Has gills, and swims for hours. No roll is needed.
    drawback: After 8 dry hours, every stat falls by 1 an hour until a soak.
    skills: [Intuit Direction Underwater, Converse with Fish]
    dries-after: 8

  - name: Mentalist
    aliases: [telepath]
    notes: Hears what someone is thinking, and with effort what they are hiding.
    drawback: Each use dulls Brains and Mojo for a while. Other people's strong feelings hurt too.
    skills: [Confuse, Psychic Guard, Read Thoughts]
    after-power: the power has its price. The headache lasts until you clear it.
    price: headache

  - name: No Body
    aliases: [nobody, astral]
    notes: A spirit in a sealed suit. Sees the dead without a roll, and may take them for the living.
    drawback: Lasts only a short while outside the suit, then is gone for good.
    skills: [Converse with the Dead, Maintain Cohesiveness]

  - name: Reanimated Corpse
    aliases: [corpse, reanimated, undead]
    notes: Takes a lot of damaging, and can be mended from a toolbox.
    drawback: Always acts last. Moves starts at 2 or less and stops at 3. Smells. Barred from churches.
    acts-last: true
    starts-at-most: {moves: 2}
    never-above: {moves: 3}

  - name: Sensitive
    aliases: [medium]
    notes: With a Mojo roll, finds ghosts, questions them, or learns what a place has seen.
    drawback: An open door for possession, or for attacks on the mind.
    skills: [Converse with the Dead, Detect Spirits, Psychically Read Location, Read Aura]
