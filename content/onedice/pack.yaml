system: onedice
title: OneDice B Movies
credit: >-
  Names and numbers are from OneDice B Movies by David Underwood, with the OneDice system by
  Peter Cakebread (Cakebread & Walton, 2016). The words are gmscreen's own.

numbers:
  die: d6
  ability: 2
  health-per-strong: 3
  defence-per-point: 3
  move-per-quick: 10
  stunt-points: 6
  advantage: 2
  dying-rounds: 3
  rest-hours: 12
  hours-between-treatments: 24
  medicine: {6: d6/2, 8: d6, 10: d6x2}
  mooks-per-bonus: 2
  margin-per-mook: 2
  lucky-face: 6
  ability-points: 6
  best-starting-ability: 3
  skill-points: 6
  best-starting-skill: 2
  levels: [150, 300, 600, 1500, 3000, 6000, 10000, 15000, 22000, 30000]
  cost-per-skill-level: 2
  cost-per-ability-level: 5
  cost-of-new-skill: 5
  kaiju-ability: 3
  kaiju-picks: 3
