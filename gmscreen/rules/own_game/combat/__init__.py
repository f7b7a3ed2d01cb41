"""Attacks, defences and what a hit does."""
