# `tasks` and `only` are words that a test may name. They prompt the Dealer and change no number.
classes:
  - name: Jockey
    incomes: [medium, low, high]
    superior: any vehicle task
    tasks: [drive, driving, fly, flying, pilot, piloting, sail, sailing]
    complex-vehicles: true
    notes: Earns a living at the controls. Nobody else can work a complex vehicle.

  - name: Killer
    incomes: [low, medium]
    superior: all fighting, intimidation, most movement
    tasks: [combat, fight, fighting, shoot, shooting, unarmed, intimidate, intimidation, run, running, jump, jumping]
    weapon: Small Pistol
    notes: Paid to fight. Begins with one small weapon for free. Never a child.

  - name: Sleaze
    incomes: [high]
    superior: most social tasks
    tasks: [social, bluff, bribe, charm, con, lie, negotiate, persuade]
    notes: Can talk past anything that has ears, and is little use for the rest.

  - name: Sneak
    incomes: [low, medium]
    superior: unarmed fighting, movement, stealth
    tasks: [unarmed, climb, climbing, hide, sneak, stealth, run, running, jump, jumping]
    only: [lock, locks, lockpick, lockpicking, hotwire, hotwiring, security, underworld]
    notes: The only one with a real hope against locks, alarms and ignitions. Knows the underworld.

  - name: Techie
    incomes: [medium, high]
    superior: one field of expertise
    specialist: true
    notes: An expert in one named field, which is mostly closed to everyone else.

  - name: Victim
    incomes: [low]
    superior: screaming and running away
    tasks: [scream, screaming, flee, fleeing, run, running]
    notes: Has no training and no kit. The usual class for a child.
