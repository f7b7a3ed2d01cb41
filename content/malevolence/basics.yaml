ladders:
  - name: Chase ladder
    ours: true
    start: Near
    rungs:
      - {name: Heels, notes: Close enough to snatch at a coat or a bumper.}
      - {name: Near, notes: In plain sight.}
      - {name: Far, notes: A shape in the mirror. One more rung loses it.}

effects:
  - {name: boss, notes: "A Boss, not an Extra."}
  - name: crippled
    modifiers: {dudeness: -1, maneuverability: -5}
    notes: Half speed. The undead lose 1 DUDEness; a vehicle loses 5 Maneuverability.
  - {name: reloading, notes: Spends these turns on the gun.}
  # The rest are reminders, and change no number.
  - {name: blinded, ours: true, notes: Cannot see.}
  - {name: burning, ours: true, notes: On fire until someone puts it out.}
  - {name: desperate, notes: "An animal that is starving, trapped, sick or guarding young ignores the odds."}
  - {name: grabbed, ours: true, notes: Held fast.}
  - {name: panicked, ours: true, notes: Wants only the way out.}
  - {name: prone, ours: true, notes: On the floor.}
  - {name: stunned, ours: true, notes: Reeling.}
