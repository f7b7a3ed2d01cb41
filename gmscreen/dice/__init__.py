"""Dice: notation, rolls that keep every face, typed faces, and exact odds."""

from gmscreen.dice.distribution import TooCostly, odds
from gmscreen.dice.rolling import Roll, roll

__all__ = ["Roll", "TooCostly", "odds", "roll"]
