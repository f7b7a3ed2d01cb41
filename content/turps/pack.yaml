system: turps
title: "Hellboy: TURPS"
credit: >-
  Names and numbers are from Hellboy: The Totally Unofficial Role-Playing Game System by Thomas
  Deeny (2002), built on the Ghostbusters rules of Sandy Petersen, Lynn Willis and Greg Stafford.
  Hellboy belongs to Mike Mignola. The words, foes, scenes and tables are gmscreen's own.

numbers:
  stat-points: 12
  highest-starting-stat: 5
  skill-dice: 3
  luck: 20
  raise-cost: 30
  lower-gain: 20
  most-refund: 2
  major-times: 2
  melee-skills: [brawl]
  shot-skills: [fire-weapon]
  dodge-skill: dodge
  melee-loss: blade
  shot-loss: bullet

  # The rest are ours.
  npc-stat: 2
  usual-range: short
  chase-skill: run
  hurt-luck: 1  # the loss that is suggested for a PC
  major-luck: 5
  major-wounds: 2
  wounds-to-drop: 3
  goons-per-die: 2
  most-goon-dice: 3
