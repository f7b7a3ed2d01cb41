creatures:
  - name: Amazon
    genre: Swords and Sandals
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 30}
    skills: {archery: 2, blades: 1, bruiser: 2, throw: 1}
    suggested: [Bow, Sword]
    notes: Her first arrow lands between your feet and the second does not. Beat her fairly at wrestling and she is a friend for life.

  - name: Amazon Queen
    genre: Swords and Sandals
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 9, move: 30, xp: 35}
    skills: {blades: 3, bruiser: 2, command: 2, intimidate: 1, negotiate: 1}
    suggested: [Sword]
    notes: Hears every plea in silence, then names an ordeal. She will take up a challenge herself before she spends her people's lives.

  - name: Assassin
    genre: Swords and Sandals
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 9, move: 30}
    suggested: [Dagger]
    facts: {skills: "your choice, for a fighter or a charmer"}
    notes: Has one name to cross off and ignores everybody else. Strikes from surprise, with the way out already chosen.

  - name: Brute
    genre: Swords and Sandals
    stats: {strong: 4, clever: 1, quick: 2, health: 12, defence: 10, move: 20, xp: 45}
    skills: {bludgeon: 2, bruiser: 3, intimidate: 2}
    suggested: [Club]
    notes: Picks on the smallest hero and takes his time. Wears the cell keys on his belt and falls for any trick, once.

  - name: Cultist
    genre: Swords and Sandals
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 20}
    skills: {blades: 2, bruiser: 2, sneaky: 2}
    suggested: [Dagger]
    notes: Steps out from behind a pillar, chanting. Wants one hero alive for the altar. May have Bludgeon 2 in place of Blades.

  - name: Gladiator
    genre: Swords and Sandals
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 35}
    skills: {bruiser: 2, entertainer: 1, signature-weapon: 3}
    attacks:
      - {name: Signature Weapon, skill: signature-weapon, damage: 3, ruling: damage as a sword}
    notes: Salutes, struts, and looks to the stands before any killing blow. Defence 9 is before armour, so give light or heavy as you like.

  - name: Healer
    genre: Swords and Sandals
    stats: {strong: 2, clever: 4, quick: 2, health: 6, defence: 6, move: 20, xp: 10}
    skills: {lore: 3, medicine: 3}
    notes: Patches up both sides and scolds them equally. The cure always needs one herb that grows somewhere dreadful.

  - name: Merchant
    genre: Swords and Sandals
    stats: {strong: 2, clever: 3, quick: 2, health: 6, defence: 6, move: 20, xp: 10}
    skills: {dodgy: 1, language: 1, lore: 1, negotiate: 2, psychology: 1}
    notes: Calls everyone a dear friend and swears that each sale is ruin. By nightfall the palace has bought the news of what you bought.

  - name: Nomad
    genre: Swords and Sandals
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 20}
    skills: {archery: 2, blades: 2, bruiser: 2, ride: 2}
    suggested: [Bow, Sword]
    notes: Circles at a gallop, shooting, and feigns flight to string out pursuers. Never harms a guest who has shared the fire.

  - name: Palace Guard
    genre: Swords and Sandals
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 15}
    skills: {archery: 1, blades: 2, bruiser: 1}
    suggested: [Sword, Bow]
    notes: They come in pairs. One holds the door while the other runs for the gong. Bribes fail, but a grand enough manner may not.

  - name: Scout
    genre: Swords and Sandals
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 12}
    skills: {archery: 1, blades: 1, climb: 1, perception: 2, sneaky: 1, survival: 1, track: 1}
    suggested: [Bow, Dagger]
    notes: Kneels, sniffs the dust and says that it is too quiet. Goes as far as the skull on the pole. You may give a scout 1 or 2 Stunt Points.

  - name: Seer
    genre: Swords and Sandals
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 9, move: 30, xp: 10}
    skills: {entertainer: 2, negotiate: 2, psychology: 1}
    notes: Greets the heroes by name before they give it. Offer three striking images, then make whichever the players remember come true.

  - name: Shapeshifter
    genre: Swords and Sandals
    stats: {strong: 3, clever: 3, quick: 3, health: 9, defence: 9, move: 30}
    facts: {skills: "your choice, to suit the animal"}
    specials:
      - {kind: reminder, name: Transform, notes: "As a beast, use that animal's physical scores."}
    notes: Never in the room when the beast is. Let a wound dealt to the animal turn up next morning under a sleeve.

  - name: Slave
    genre: Swords and Sandals
    stats: {strong: 2, clever: 2, quick: 2, health: 6, defence: 6, move: 20}
    facts: {skills: "your choice, to suit the work"}
    notes: Overhears everything and knows every back stair. Will risk a revolt for heroes who ask their name and keep a promise.

  - name: Thief
    genre: Swords and Sandals
    stats: {strong: 2, clever: 3, quick: 3, health: 6, defence: 9, move: 30, xp: 20}
    skills:
      {blades: 1, climb: 1, dodgy: 1, negotiate: 1, perception: 1, pickpocket: 1, security: 2, sneaky: 1}
    suggested: [Dagger]
    notes: Bumps into you, apologises and takes to the rooftops. Cannot pass an idol without trying the ruby in its eye.

  - name: Cat
    genre: Swords and Sandals
    stats: {strong: 1, clever: 1, quick: 4, health: 3, defence: 6, move: 40, xp: 3}
    skills: {sneaky: 2, trip: 1}
    attacks:
      - {name: Claw/Bite, aliases: [claw, bite], bonus: 4, damage: 0}
    notes: Bursts out of a cupboard just before the real monster does. Hisses at anyone who is not what they seem.

  - name: Cyclops
    genre: Swords and Sandals
    stats: {strong: 7, clever: 1, quick: 1, health: 15, defence: 12, move: 12, xp: 250}
    skills: {bludgeon: 4}
    attacks:
      - {name: Giant Club, aliases: [club], skill: bludgeon, damage: 5}
    notes: Blocks the cave mouth and saves captives for later. Wine, lies and a poke in the eye work better than swords. Move 12 may be a misprint for 10.

  - name: Dragon
    genre: Swords and Sandals
    scale: huge
    stats: {strong: 9, clever: 2, quick: 5, health: 20, defence: 12, move: 50, xp: 500}
    attacks:
      - {name: Claw/Bite, aliases: [claw, bite], bonus: 4, damage: 6}
      - name: Breathe Fire
        aliases: [breath, fire]
        ability: quick
        bonus: 3
        damage: 5
        area: true
        range: 9
        tags: [fire]
    specials:
      - {kind: reminder, name: Fly, notes: It can stay out of reach of swords.}
    notes: Flames heroes who bunch together, then lands on a straggler. Show it drawing breath a round early, so that they can dive for cover.

  - name: Giant
    genre: Swords and Sandals
    stats: {strong: 6, clever: 1, quick: 3, health: 18, defence: 9, move: 60, xp: 100}
    skills: {bruiser: 3, bludgeon: 3}
    attacks:
      - {name: Giant Club, aliases: [club], skill: bludgeon, damage: 5}
    notes: Outstrides a horse, so hide rather than run. Swats whoever shouted last, and will stop anything for a wager.

  - name: Gorgon
    genre: Swords and Sandals
    stats: {strong: 2, clever: 2, quick: 2, health: 6, defence: 6, move: 20, xp: 120}
    skills: {bruiser: 1}
    attacks:
      - name: Gaze
        save: {abilities: [clever, strong], target: 6}
        inflicts: {effect: petrified, out: true}
    specials:
      - {kind: reminder, name: Mirrors, notes: Her reflection harms nobody.}
    notes: Her garden is full of very surprised statues. She is frail, so she keeps behind them and calls softly to make a hero turn round.

  - name: Horse
    genre: Swords and Sandals
    stats: {strong: 5, clever: 1, quick: 5, health: 12, defence: 9, move: 50, xp: 40}
    attacks:
      - {name: Kick, bonus: 1, damage: 3}
    notes: Smells the monster before anyone sees it, and will not take another step. Bolts for home if its rider falls.

  - name: Minotaur
    genre: Swords and Sandals
    stats: {strong: 5, clever: 2, quick: 2, health: 15, defence: 9, move: 20, xp: 200}
    skills: {blades: 5, bruiser: 5}
    attacks:
      - {name: Axe, skill: blades, damage: 5}
    notes: Let them hear the axe dragging on stone, a wall away. One blow can fell a hero, but it is slow and relies on dead ends.

  - name: Small Monkey
    aliases: ["Monkey, Small"]
    genre: Swords and Sandals
    stats: {strong: 1, clever: 1, quick: 5, health: 3, defence: 9, move: 40, xp: 5}
    skills: {sneaky: 3}
    attacks:
      - {name: Bite, bonus: 1, damage: 1}
    notes: Snatches the one thing that the plot needs and sits just out of reach with it. Open to offers of fruit.

  - name: Black Panther
    aliases: ["Panther, Black"]
    genre: Swords and Sandals
    stats: {strong: 5, clever: 1, quick: 5, health: 12, defence: 12, move: 50, xp: 80}
    attacks:
      - {name: Claw/Bite, aliases: [claw, bite], bonus: 5, damage: 2}
    notes: Two eyes above the torchlight, then it drops on the last in line. Once hurt, it melts away and tries again later.

  - name: Skeleton
    genre: Swords and Sandals
    stats: {strong: 2, clever: 1, quick: 3, health: 6, defence: 6, move: 30, xp: 25}
    skills: {blades: 3, archery: 0}
    suggested: [Sword, Bow]
    notes: They sprout from the ground, advance in jerky step, then all charge at once. The book gives Archery no rating, so we play it at 0.

  - name: Giant Constrictor Snake
    aliases: ["Snake, Giant Constrictor", Giant Constrictor, Giant Snake]
    genre: Swords and Sandals
    scale: huge
    stats: {strong: 10, clever: 1, quick: 3, health: 30, defence: 8, move: 40, xp: 900}
    attacks:
      - {name: Bite, bonus: 5, damage: 6, poison: d6}
    notes: That carved pillar is moving. It comes when the gong sounds and eats whoever is nearest, priests included. Despite its name, the book gives it no grip.

  - name: Wolf
    aliases: [Wolves]
    genre: Swords and Sandals
    stats: {strong: 2, clever: 1, quick: 4, health: 12, defence: 6, move: 40, xp: 25}
    skills: {track: 5}
    attacks:
      - {name: Bite, bonus: 3, damage: 3}
    notes: One shows itself in front while the rest slip round behind. They wait for the fire to burn low, and scatter if the leader falls.

  - name: Zombie
    genre: Swords and Sandals
    stats: {strong: 4, clever: 1, quick: 1, health: 9, defence: 9, move: 10, xp: 25}
    skills: {bruiser: 3}
    notes: Plods towards the nearest noise and never gives up. Anyone can outwalk it, so put another behind the door that they run to.
