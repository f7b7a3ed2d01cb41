"""A game master's screen in the terminal."""

__version__ = "1.0.0"
