"""The one error that a user is meant to see."""


class Refusal(Exception):
    """Bad input. The message is one line that names the cause; nothing has changed."""
