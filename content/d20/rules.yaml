# The rules in brief, for looking up. A ruling is gmscreen's own way of doing it.
rules:
  - name: Checks
    aliases: [DC, skill check, test, ability check, contest]
    notes: >-
      A d20 and the skill's bonus, or else the ability's modifier, must reach the DC. In a
      contest the higher total wins, and a draw changes nothing.
  - name: Advantage
    aliases: [disadvantage]
    notes: >-
      Roll two d20: advantage keeps the higher and disadvantage the lower. Any of one cancels
      all of the other. Conditions apply theirs by themselves, and the word straight stops that.
  - name: Initiative
    notes: >-
      A d20 and the initiative bonus, highest first. A tie goes to the higher bonus, then to the
      players. Give several monsters one total and they share it; the house rule
      shared-initiative does so for all monsters of a kind.
  - name: Attacks
    aliases: [AC, armour class, to hit]
    notes: >-
      A d20 and the attack bonus must reach the target's AC. A natural 1 misses and a natural 20
      hits, whatever the total.
  - name: Critical hits
    aliases: [crit, natural 20]
    notes: >-
      A natural 20 rolls twice as many damage dice, so 1d8+3 becomes 2d8+3. If a player calls a
      total and the screen does not know their bonus, add the word crit.
  - name: Saving throws
    aliases: [saves, half damage]
    notes: >-
      A d20 and the save's bonus must reach the DC. Damage is rolled once for everyone, and those
      who save take half, rounded down. With the word negates they take none.
  - name: Resistance
    aliases: [immunity, vulnerability, damage types]
    notes: >-
      After any save, resistance halves damage of that type, vulnerability doubles it and immunity
      stops it. Two of a kind count as one. A defence against nonmagical weapons applies unless the
      attack is magical; any other proviso gives a warning.
  - name: Temporary hit points
    aliases: [temp]
    notes: >-
      Damage comes off them first. A new lot does not add to the old: the higher stands. They do
      not wake the dying, and a long rest ends them.
  - name: Dying
    aliases: [death saves, 0 hit points, stable]
    notes: >-
      At 0 HP a monster is out and a PC is dying, and unconscious. Each turn they roll a d20, needing
      10. Three passes make them stable and three failures kill. A 1 counts as two failures, and a 20 wakes
      them with 1 HP. Damage is one failure, or two from a critical hit. Any healing wakes them.
  - name: Massive damage
    aliases: [instant death]
    notes: A PC dies at once if the damage left over at 0 HP is as much as their maximum.
  - name: Concentration
    notes: >-
      Whoever is hurt while keeping up a spell makes a Con save or loses it. The DC is half the
      damage, and never under 10. It also ends at 0 HP, on being incapacitated, and on casting another
      such spell.
  - name: Inspiration
    notes: A reward for good play. A PC holds one at most, and spends it for advantage on one roll.
  - name: Long rest
    aliases: [resting, camping]
    notes: >-
      Eight hours, once a day, with up to two on watch; an hour of fighting or marching spoils it. It
      brings back all hit points and slots and half of one's hit dice, and takes off a level of
      exhaustion, but only for those who start it with 1 HP or more. `rest party`.
  - name: Conditions
    notes: >-
      Blinded, charmed, deafened, exhaustion, frightened, grappled, incapacitated, invisible, paralysed,
      petrified, poisoned, prone, restrained, stunned and unconscious each have an entry. Having one
      twice is no worse, but for exhaustion. `effect Bo prone` gives one, and `clear Bo prone` ends it.
  - name: Minions
    aliases: [mooks, groups]
    ruling: true
    notes: >-
      A group acts as one row, but each member attacks and saves for itself. A hit that does any
      damage fells one, and so does a failed save against damage. One that saves is unhurt.
  - name: Chases
    ruling: true
    notes: >-
      Each side rolls the better of Athletics and Acrobatics, with 1 more for each 5 feet of speed
      over 30, or 1 less for each 5 under. The winner moves the gap by one rung.
  - name: Hazards
    ruling: true
    notes: >-
      A hazard is a save against its DC. Minor, Moderate, Major and Deadly suit anything that has
      no row of its own, and save= picks another ability than Dex.
