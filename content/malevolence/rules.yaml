# The rules in brief, for looking up. A ruling is our reading where the book is unclear.
rules:
  - name: The missing core
    aliases: [DUDE, core rules]
    ruling: true
    notes: >-
      Malevolence builds on the DUDE rules, which gmscreen does not have and does not guess at.
      Card values, hands, turn order, earning chips, blue chips, wounds and what sets a Boss apart
      are the Dealer's to run. Type each result, and the screen does the rest.

  - name: Tasks
    aliases: [test, difficulty]
    ruling: true
    notes: >-
      Type the result before chips. It succeeds if it reaches the difficulty. Against a rival, the
      higher total wins and a tie is left to the Dealer.

  - name: Unwritten chapters
    aliases: [combat, encumbrance, range, autofire]
    ruling: true
    notes: >-
      The book's chapters on equipment, monster stats, combat and chases are blank. Every gun,
      monster and vehicle here is ours, as is the chase ladder. An attack counts the shot; the
      Dealer decides whether it hits, and when red chips put someone down.

  - name: White chips
    aliases: [chips, superiority, superior]
    notes: >-
      Each white chip adds 1 to a task, or 2 if the Dealer agrees that the class is superior at it.
      No Power grants superiority.

  - name: Advantage
    aliases: [disadvantage, buffs]
    ours: true
    notes: >-
      What a trait or an effect adds goes on top of the typed result, and gmscreen rolls any dice in
      it. Advantage adds as much as a white chip, and disadvantage takes as much away.

  - name: Against the universe
    aliases: [player vs universe]
    ruling: true
    notes: >-
      One white chip passes a task outright. In a trap that is one task, not the whole run. For
      any other task the Dealer may say so, with the flag universe.

  - name: DUDEness
    aliases: [reset]
    notes: >-
      A measure of nerve. Characters usually begin at 3 and buy more with white chips, at a price
      that this book does not give. When an adventure ends it drops, normally to where it began.

  - name: Income and gear
    aliases: [allowance, price]
    ruling: true
    notes: >-
      Low is up to $100, Medium up to $1,000 and High anything dearer. Take 1 item priced at your
      income, 5 a level down and 25 two levels down. We allow all three together, give a Killer's
      weapon free, and only warn about excess.

  - name: Powers
    aliases: [magic, miracles, psychic, drawbacks]
    notes: >-
      Players rely on what they carry. Prayer does nothing, and a spell is at most a slow ritual.
      Keep psychic gifts for Bosses; a player's come when the Dealer says, never for a blue chip.

  - name: Reloading
    aliases: [ammunition, clips]
    ruling: true
    notes: >-
      Turns lost: 1 for a clip, 2 for a revolver and speed-loader. By hand, a revolver costs 1 plus
      half the rounds put in, which we round up. A gun starts loaded, with 2 spare clips at most.

  - name: Ammunition budget
    ruling: true
    notes: >-
      Rounds times damage should stay within a ceiling of 25% to 100% of the DUDEness of all the
      adventure's monsters. The screen weighs what friends carry against the foes of all its scenes.

  - name: The monster draw
    aliases: [cards, deck, Extras, Bosses]
    ruling: true
    notes: >-
      A card adjusts the listed DUDEness. Ace: +1, and a Boss. Red face: +1. Black face: -1, but
      never below 1. Others: no change. We draw one card a monster from 52, with no jokers, and a
      first-level monster stays an Extra even on an Ace.

  - name: Monster levels
    notes: >-
      First come vermin, always Extras, as a warning. Next come the fighters that thin the party.
      Last is one monster with a heap of white chips, which research should beat and guns should not.

  - name: Monster types
    aliases: [animal, experiment, mutant]
    notes: >-
      An Animal is natural, though perhaps huge or maddened. An Experiment was made on purpose and
      a Mutant by accident. The Undead are corpses that something has set moving.

  - name: Packs
    aliases: [dare, swarm]
    ruling: true
    notes: >-
      Animals attack when their combined DUDEness at least equals the target's, or when they are
      desperate. We add up each member's own value and compare it with one target.

  - name: Monster attacks
    ruling: true
    notes: >-
      Each turn a monster picks from its list, up to its number of attacks. We warn if one is
      repeated. They are melee unless marked otherwise.

  - name: Crippled undead
    aliases: [undead]
    ruling: true
    notes: >-
      Pain and most mind control do nothing to them. What would incapacitate one cripples it: half
      speed and -1 DUDEness. The Dealer says when that happens and when it is destroyed. We take
      the point once, and never go below 1.

  - name: Infection
    aliases: [transformation]
    ruling: true
    notes: >-
      A player keeps an infected character, though hardly its new powers, until the change is
      complete. Then the Dealer takes it. The book has no track, so our counter moves by hand.

  - name: Traps
    aliases: [saving task, flowchart]
    ruling: true
    notes: >-
      Simple is 2-3 tasks at 3-5, dangerous 3-4 at 4-7, deadly 3-5 at 6-8. Many easy tasks are worse
      than a few hard ones. We pick within the ranges, and one failure springs the trap unless its
      flowchart has another path. The Dealer judges the harm, and may allow a saving task to lessen it.

  - name: Vehicles
    aliases: [speed, maneuverability, occupants]
    notes: >-
      The card turns km/h into m/s (3.6 to 1) and mph (1 to 0.6). Maneuverability goes on
      driving tasks. Occupants counts the driver, and one more can usually squeeze in.

  - name: Vehicle damage
    aliases: [toughness]
    ruling: true
    notes: >-
      We cripple a vehicle as soon as its red chips reach its Toughness: half speed and
      -5 Maneuverability, once. Twice as many chips destroy it.

  - name: Repairs
    ruling: true
    notes: >-
      Parts cost 1% of the price when new for each red chip. A crippled vehicle needs a mechanic
      and 25%, which we take to clear everything. A destroyed one is past repair.
