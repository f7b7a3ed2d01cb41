"""The Textual apps: the GM's screen and the players'."""
