"""The Textual apps: the GM's screen and the players'."""

import os

# Textual reads this as it is imported. With its own 100 ms, keys typed briskly after Escape are
# held back until the typist pauses.
os.environ.setdefault("ESCDELAY", "30")
