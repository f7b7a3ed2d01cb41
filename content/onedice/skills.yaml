skills:
  - {name: Acrobatics, ability: quick, notes: "Tumbles, leaps and balance."}
  - {name: Archery, ability: quick, notes: Attacks with a bow or crossbow.}
  - {name: Artillery, ability: clever, notes: "Attacks with cannon, mortars and other big guns."}
  - {name: Art, ability: clever, notes: "Paint, prose or photographs. It may have a speciality."}
  - {name: Blades, ability: strong, aliases: [Blade], notes: Close attacks with anything that cuts.}
  - {name: Bludgeon, ability: strong, notes: Close attacks with anything that thumps.}
  - {name: Bruiser, ability: strong, notes: Close attacks with empty hands.}
  - {name: Climb, ability: quick, aliases: [Climbing], notes: "Walls, ropes and cliffs."}
  - {name: Command, ability: clever, notes: Being obeyed.}
  - {name: Computers, ability: clever, notes: "Code, circuits and banks of blinking lights."}
  - {name: Craft, ability: clever, notes: Handiwork and running repairs.}
  - {name: Cryptology, ability: clever, notes: Ciphers and secret signals.}
  - {name: Disguise, ability: clever, notes: Passing as somebody else.}
  - {name: Dodgy, ability: clever, notes: Knowing the underworld and its manners.}
  - {name: Drive, ability: quick, aliases: [Driving], notes: "Land vehicles, from chariots to hot rods."}
  - {name: Engineering, ability: clever, aliases: [Engineer], notes: Motors and machinery.}
  - name: Entertainer
    ability: quick
    aliases: [Entertain, Entertainment]
    notes: Holding an audience.
  - {name: Gambling, ability: quick, notes: "Cards and dice, fair or crooked."}
  - {name: Intimidate, ability: strong, notes: Threats and looming.}
  - {name: Investigation, ability: clever, aliases: [Investigate], notes: Working out what happened here.}
  - {name: Language, ability: clever, notes: One foreign tongue. Take it again for another.}
  - {name: Lore, ability: clever, notes: Book learning. It may have a speciality.}
  - {name: Medicine, ability: clever, trained: true, notes: Restores Health. A roll of 1 fails.}
  - {name: Navigate, ability: clever, aliases: [Navigation], notes: Finding the way.}
  - {name: Negotiate, ability: clever, aliases: [Negotiation], notes: Persuasion and fast talk.}
  - {name: Perception, ability: quick, notes: Sharp eyes and ears.}
  - {name: Pilot, ability: clever, notes: "Boats, planes and rockets."}
  - {name: Pickpocket, ability: quick, notes: Light fingers.}
  - {name: Psychology, ability: clever, notes: "Seeing through moods, motives and fibs."}
  - {name: Research, ability: clever, notes: Digging facts out of records.}
  - {name: Ride, ability: quick, aliases: [Riding], notes: Staying in the saddle.}
  - {name: Science, ability: clever, notes: "Theories and experiments, however unlikely."}
  - {name: Security, ability: clever, notes: "Locks, alarms and booby traps."}
  - {name: Shooting, ability: clever, aliases: [Shoot], notes: Attacks with guns.}
  - {name: Sneaky, ability: quick, aliases: [Stealthy, Stealth, Sneak], notes: Going unseen and unheard.}
  - {name: Survival, ability: clever, notes: "Food, water and shelter, far from town."}
  - {name: Swim, ability: strong, aliases: [Swimming], notes: Staying afloat and ahead of the fin.}
  - {name: Teaching, ability: clever, notes: Explaining it so that it sticks.}
  - {name: Throw, ability: quick, aliases: [Throwing], notes: Attacks with anything hurled.}
  - {name: Track, ability: clever, aliases: [Tracking], notes: "Footprints, scents and slime trails."}
  - {name: Trade, ability: clever, notes: Valuing and haggling.}

  # The book names these in passing but leaves them off its list.
  - {name: Chemistry, ability: clever, ours: true, notes: "Acids, serums and things that fizz."}
  - {name: Divination, ability: clever, ours: true, notes: True glimpses of what is to come.}
  - {name: Explosives, ability: clever, ours: true, notes: Blowing up only what was meant.}
  - name: Signature Weapon
    ability: strong
    ours: true
    notes: Attacks with one trademark weapon. Use Quick if it is thrown.
  - {name: Trip, ability: quick, ours: true, notes: Getting underfoot.}
  - {name: Vac Suit, ability: clever, ours: true, notes: Working in a spacesuit.}
  - {name: Weird Science, ability: clever, ours: true, notes: Inventions that ought not to work.}
