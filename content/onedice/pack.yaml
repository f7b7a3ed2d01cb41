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
