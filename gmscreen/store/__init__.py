"""Saved games: one SQLite file each."""
