tables:
  - name: Events
    aliases: [event, random events]
    die: d10
    notes: Checked for as each round ends, from the third. Roll one whenever play goes quiet.
    rows:
      - text: The whole ship goes dark for a round.
        do: lights off 1
      - text: "{table:rooms} goes dark for a round."
        do: lights off "{table:rooms}" 1
      - text: The whole ship goes dark for two rounds.
        do: lights off 2
      - text: "{table:rooms} goes dark for two rounds."
        do: lights off "{table:rooms}" 2
      - text: For a moment there is no oxygen anywhere aboard.
        do: purge everywhere
      - text: The self destruct starts counting down.
        do: destruct
      - text: "{table:rooms} locks itself."
        do: lock "{table:rooms}"
      - text: Every door locks.
        do: lock all
      - text: Every door unlocks.
        do: unlock all
      - text: "{table:rooms} loses its oxygen for a moment."
        do: purge "{table:rooms}"

  - name: Nudges
    ours: true
    repeats: false
    notes: For a crew that hides, or gets on too well.
    rows:
      - text: The computer loses patience, and tells everyone what it would have told the Captain.
        do: handout emergency
      - text: The computer counts heads aloud, twice, and gets one more than it has on its books.
      - text: "The air in {table:rooms} is switched off, to save money, until you put it back."
        do: air "{table:rooms}" off
      - text: The Armoury unlocks, with a chime that is heard all over the ship.
        do: unlock Armoury
      - text: A voice reminds the crew that only the healthiest of them will be paid.
      - text: The lights fail, and every door unlocks. Ask each player for a private action.
        do: [lights off 1, unlock all]

  # In the next three tables, what stands before the brackets names an item.
  - name: Food
    aliases: [random food]
    die: d10
    rows:
      - Chilli hot sauce (-1 Life)
      - Pot Noodle (-1 Life)
      - Bonjella gum ointment
      - Beer Milkshake
      - Flying Saucers (+1 Life)
      - Dry roasted peanuts (+1 Life, nuts)
      - Soylent Green (+1 Life)
      - Ameglian Major Cow Steak (+2 Life)
      - Triple fried egg, chilli chutney sandwich (+3 Life)
      - Pan Galactic Gargle Blaster (+3 Life, -1 Sanity)

  - name: Items
    aliases: [item, random items]
    die: d20
    rows:
      - Axe (damage 2)
      - Camera (damage 0)
      - Chap stick (damage 0, +1 Sanity, one use)
      - Crow bar (damage 1)
      - First aid kit (+5 Life, one use)
      - Flash light (damage 1, light)
      - Gas mask (air)
      - Goggles (infra red, light)
      - Hammer (damage 2)
      - Lantern, electric (light)
      - Lighter, hand (light)
      - Deodorant
      - Space suit (air)
      - Shovel (damage 2)
      - Lascutter (damage 3)
      - Flask of promethium (damage 3)
      - Combi tool (damage 1)
      - Squash racket (damage 0)
      - Lazer scalpel (damage 1)
      - Combi tool (damage 1)

  - name: Weapons
    aliases: [weapon, random weapons]
    die: d20
    rows:
      - Knife (damage 1)
      - Iron bar (damage 1)
      - Garrot wire (damage 1)
      - Lazer sword (damage 4)
      - Fire axe (damage 2)
      - Lazpistol (damage 2)
      - Needle pistol (damage 2)
      - Flamethrower (damage 4)
      - Holowhip (damage 1)
      - Sonic rifle (damage 1)
      - Sonic grenade (damage 1)
      - Vomit grenade (vomiting 1)
      - Hallucinogen grenades (disorientated 3)
      - Chloroform (knocked out 2)
      - Stun gun (knocked out 1)
      - Lazrifle (damage 2)
      - Corkscrew (damage 1)
      - Hyperdermic needle (knocked out 2)
      - Chainsaw (damage 5)
      - Missile launcher (damage 20)

  - name: Rooms
    aliases: [random room]
    ours: true
    notes: The events draw their room here, so a new room needs a row.
    rows:
      - Hypersleep Chamber
      - Engine Room
      - Sleeping Quarters A
      - Sleeping Quarters B
      - Mess
      - Armoury
      - Captain's Cabin
      - Squash Court
      - Hydroponics Bay
      - Cargo Bay
      - Medical Bay
      - Bridge
      - Workshop

  - name: Photo
    die: 1
    listed: false
    rows: ["Photo of {table:anglers} and {table:anglers} fishing"]

  - name: Anglers
    listed: false
    repeats: false
    rows: [Zenova, Blart, Morris, Smith, Nancy, Strange, Zeus, Bartlett]
