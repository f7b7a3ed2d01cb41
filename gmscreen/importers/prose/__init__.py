"""Reads what 5e abilities and spells do from their text, in the wording of 2014 or 2024."""
