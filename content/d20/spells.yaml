spells:
  - name: Hot Drip
    casting-time: 1 action
    reach: 60 feet
    spell-attack: true
    melee: false
    damage: 1d8
    tags: fire
    scaling: {dice: 1d8}
    notes: Boiling sugar, down the back of the neck. One more d8 at levels 5, 11 and 17.

  - name: Hail of Pips
    level: 1
    casting-time: 1 action
    reach: A 15-foot cone
    area: true
    save: {abilities: dex, half: true}
    damage: 3d6
    tags: piercing
    scaling: {dice: 1d6}
    notes: A whole harvest's worth, at speed. One more d6 for each higher slot.

  - name: Spoonful
    level: 1
    casting-time: 1 bonus action
    timing: bonus
    reach: Touch
    heal: 1d6
    adds-modifier: true
    scaling: {dice: 1d6}
    notes: It tastes of blackcurrant and does you good. One more d6 for each higher slot.

  - name: Set Fast
    level: 2
    casting-time: 1 action
    reach: 60 feet
    duration: Up to 1 minute
    concentration: true
    save: {abilities: str}
    inflicts: {effect: restrained, rounds: 10, repeat: end}
    notes: The air round one creature turns to jelly. It may save again as each of its turns ends.

  - name: Kitchen Fug
    level: 2
    casting-time: 1 action
    reach: Self
    duration: Up to 10 minutes
    concentration: true
    inflicts: {effect: fug-wrapped, minutes: 10}
    notes: Sweet steam wraps the caster. Ranged attacks on them have disadvantage.
