"""Checks: from what is typed to dice, an outcome and its steps."""
