"""The GM's screen, and those that open over it."""
