rules:
  - name: Wavering groups
    aliases: [rout, routing]
    ruling: true
    notes: >-
      A group wavers at half its strength, which changes no roll. `morale` rolls once for all of
      them, and they hold firm or flee; the group's card in pane 2 has the roll and its odds. The
      mindless, the undead and those who cannot be frightened never waver.
