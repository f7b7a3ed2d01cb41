# The rules in brief, for looking up. A ruling is our reading where the book is unclear.
rules:
  - name: Life and Sanity
    aliases: [health, death]
    notes: Everyone wakes with 10 of each. At 0 in either, a character is out of the game.

  - name: Healing
    aliases: [cap-healing, maximum]
    ruling: true
    notes: >-
      The book's health and Life are one number. Neither Life nor Sanity rises past its starting
      value, unless the house rule cap-healing is off.

  - name: Turns
    aliases: [public action, private action, seat order]
    notes: >-
      In seat order, each player may move one room, take an action that everyone hears and take
      another that only the GM hears. Start a command with ~ for the private one. An act that
      the table is not told of, such as a search, counts as whichever action is to spare. Picking
      up, dropping and handing over are free in gmscreen.

  - name: Action roll
    aliases: [actions, test]
    notes: >-
      Roll a die. 4 or 5 succeeds and 6 is a triumph, which the GM describes. 2 or 3 fails. 1
      fails and calls a sanity check.

  - name: Advantage
    aliases: [disadvantage, expertise]
    notes: >-
      Roll two dice and keep the higher, or the lower at a disadvantage. One of each cancels, and
      two of a kind do not add up. Characters have advantage at what they are expert in, though
      they do not know what that is.

  - name: Sanity check
    notes: Roll one die. On 1 or 2, lose 1 Sanity. Only a trait or an effect that changes saves bears on it.

  - name: Carrying
    aliases: [three items, pockets]
    notes: >-
      Three things at most; two with a hand gone, one with an arm gone. Everything counts but the
      transponder. The player chooses what to drop.

  - name: Fighting
    aliases: [combat, attacks, grenades]
    ruling: true
    notes: >-
      The book lists damage but has no rules for a fight. An attack is an action roll, and on 4
      or more its damage comes off Life. Bare hands do 1. The GM says who is caught by a grenade
      or missile, and a grenade works once. A hit fells one member of a group, or one for each
      point of a blast.

  - name: The map
    aliases: [moving, adjacent]
    ruling: true
    notes: >-
      The author's plan of the ship is not in the text, so this one is ours. A move goes through
      one door. Change it in a pack's rooms.

  - name: Locks
    aliases: [keypasses, doors]
    ruling: true
    notes: >-
      Red opens the Captain's Cabin and the Armoury, orange the Engine Room, green the Bridge.
      Those four start locked, though the book shows no lock on the Armoury. A lock bars the way
      in and the way out.

  - name: Forcing
    aliases: [lockers, crates]
    ours: true
    notes: >-
      A locked door or container takes an action roll, with advantage for a tool or for an
      expert at picking locks.

  - name: Searching
    ours: true
    notes: >-
      An action roll, at a disadvantage in the dark. Success shows the room's clues and empties
      its unlocked containers. Each is rolled for once.

  - name: Stealing
    aliases: [snatching, planting]
    ours: true
    notes: >-
      To take something from somebody who is awake, or plant a transponder on them, is an action
      roll. Sneaking gives advantage in secret, and close combat in the open.

  - name: Transponders
    aliases: [dots, blip]
    notes: >-
      The wrist maps show transponders, not people. One can be left in a room, picked up, planted
      on somebody or smashed for good. The extra blip is the dead Captain's, and goes where the
      body goes.

  - name: Event check
    aliases: [random events]
    ruling: true
    notes: >-
      One die as each round ends, starting with the third. A 6 brings a roll on the events
      table. Wherever the book counts turns, gmscreen counts rounds.

  - name: Darkness
    aliases: [lights]
    notes: >-
      When the lights fail, whoever has no flash light, lantern, lighter or goggles makes one
      sanity check. The Engine Room is always dark.

  - name: Oxygen
    aliases: [air, purge]
    notes: >-
      A purge of the ship costs 2 Life, and of one room 1. A gas mask or space suit spares its
      wearer from both.

  - name: Self destruct
    aliases: [Captain's hand, scanner]
    notes: >-
      Everyone makes a sanity check, and dies five rounds later unless the Captain's hand reaches
      a scanner on the Bridge or in the Hypersleep Chamber. Bring the body, or cut the hand off
      with an action roll and something sharp. A second start does not reset the count.

  - name: Dispensers
    aliases: [credits]
    notes: >-
      The Mess serves random food and the Armoury random weapons, for as long as the GM likes.
      gmscreen gives each player 3 credits; set changes that.

  - name: CCTV
    aliases: [cameras, screens]
    ruling: true
    notes: >-
      You may let a player see the others on the ship's screens: `cctv Ann`. Until she moves, she
      alone is told who is in each lit room and what they do openly. It costs no action.

  - name: Nut allergy
    notes: Peanuts do Zeus and Bartlett no good. How much harm they do is up to the GM.

  - name: Simuloids
    notes: >-
      The GM may print a new body for somebody who dies early. It has 5 Life and 5 Sanity, and
      steps out in the Engine Room with nothing.

  - name: Winning
    aliases: [scores, stowaway]
    ruling: true
    notes: >-
      The highest Life plus Sanity wins when time runs out, and an undiscovered stowaway adds 10.
      The dead, the mad and Simuloids cannot win. Equal scores share the win.
