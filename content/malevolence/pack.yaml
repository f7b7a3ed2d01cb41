system: malevolence
title: Malevolence
credit: >-
  Names and numbers are from Malevolence by Mark Damon Hughes (2002), a game for the DUDE system.
  The words are gmscreen's own, and so is every monster, item, vehicle, named trap and table.

numbers:
  dudeness: 3
  pack-dudeness: 1  # ours: of a pack made with only a name
  least-dudeness: 1
  white-chip: 1
  superior-white-chip: 2
  draw: {ace: 1, red-face: 1, black-face: -1}
  allowance: [1, 5, 25]
  dearest: {low: 100, medium: 1000}
  spare-clips: 2
  clip-turns: 1
  empty-turns: 1
  speed-loader-turns: 1
  rounds-a-turn: 2
  budget: [25, 100]
  destroyed-at: 2
  repair-percent: 1
  crippled-repair-percent: 25
  squeeze: 1
  kmh-per-ms: 3.6
  miles-per-km: 0.6
