system: hypersleep
title: Hypersleep
credit: >-
  Names and numbers are from an untitled spaceship one-shot on a hobby blog, which names no
  author. The title, the map and the words are gmscreen's own.

numbers:
  ship: Interstellar Covid-19
  start: Hypersleep Chamber
  printer: Engine Room  # where Simuloids are made
  tracks: {life: 10, sanity: 10}
  simuloid: {life: 5, sanity: 5}
  carry: 3
  credits: 3  # pushes of a dispenser for each player; the book leaves this to the GM
  die: d6
  advantage-dice: 2d6kh1
  disadvantage-dice: 2d6kl1
  shaken-on: 1  # an action roll this low calls a sanity check
  success-on: 4
  triumph-on: 6
  sane-on: 3
  sanity-loss: 1
  quiet-rounds: 2
  event-on: 6
  ship-purge: 2
  room-purge: 1
  destruct-rounds: 5
  destruct-do: [destruct now]
