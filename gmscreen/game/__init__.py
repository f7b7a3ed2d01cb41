"""The state of one game: combatants, turn order, effects, clocks and chases."""
