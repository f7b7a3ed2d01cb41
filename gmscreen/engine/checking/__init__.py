"""Finds every fault in packs: what the loader sees, and what would only show in play."""
