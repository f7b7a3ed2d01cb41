"""Finds, loads and caches YAML packs, with positions for errors."""
