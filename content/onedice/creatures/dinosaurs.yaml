creatures:
  - name: Flying Dinosaur
    aliases: [Pterodactyl]
    genre: Dinosaurs
    stats: {strong: 6, clever: 1, quick: 6, health: 12, defence: 7, move: 60, xp: 125}
    attacks:
      - {name: Bite, bonus: 2, damage: 3}
    specials:
      - {kind: reminder, name: Fly, notes: It is in reach only as it swoops.}
    notes: A shadow crosses the rope bridge. It dives on anyone in the open, and cannot follow them under the trees.

  - name: Huge Carnivorous Dinosaur
    aliases: [Tyrannosaurus, Spinosaurus, T-Rex]
    genre: Dinosaurs
    scale: huge
    stats: {strong: 12, clever: 1, quick: 5, health: 40, defence: 12, move: 50, xp: 800}
    skills: {sneaky: 2}
    attacks:
      - {name: Bite, bonus: 5, damage: 10}
    notes: The birds fall silent first. One bite kills a hero, so run it as a chase, with a crack in the rocks or a bigger meal at the end.

  - name: Huge Vegetarian Dinosaur
    aliases: [Triceratops]
    genre: Dinosaurs
    scale: huge
    stats: {strong: 9, clever: 1, quick: 1, health: 60, defence: 10, move: 1, xp: 400}
    attacks:
      - {name: Stomp, bonus: 1, damage: 15}
    notes: Chews placidly until a gun goes off or somebody comes between it and its calf. Move 1 is probably a misprint for 10.

  - name: Raptor
    aliases: [Velociraptor]
    genre: Dinosaurs
    stats: {strong: 3, clever: 2, quick: 3, health: 9, defence: 9, move: 30, xp: 50}
    attacks:
      - {name: Bite, aliases: [biter], bonus: 3, damage: 3}
    notes: The one that you can see is the decoy. They chirp to each other in the long grass, and learn latches by watching.
