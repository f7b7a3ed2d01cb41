"""The errors that a user is meant to see. Code tells them apart by type, never by wording."""


class Refusal(Exception):
    """Bad input. The message is one line that names the cause; nothing has changed."""


class Barred(Refusal):
    """The rules forbid it, for a reason that a player who asked for it may be told."""

    def __init__(self, message: str, told: str) -> None:
        super().__init__(message)
        self.told = told


class BadValue(Refusal):
    """A word that is wrong whatever the state of the game, such as dice that cannot be read."""


class NotInPacks(BadValue):
    def __init__(self, noun: str, name: str, advice: str) -> None:
        super().__init__(f"No {noun} is called {name}.{advice}")
        self.name, self.advice = name, advice


class UnknownField(BadValue):
    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause + remedy)
        self.cause = cause  # without the remedy, which is for a command and not a pack


class NobodyCalled(Refusal):
    """No combatant has that name or tag."""


class Ambiguous(Refusal):
    """An abbreviation fits several things."""


class Question(Refusal):
    """The command needs one more word. On screen, each answer is given by its first letter."""

    def __init__(self, text: str, answers: dict[str, str]) -> None:
        *others, last = answers
        super().__init__(f"{text} End the command with {', '.join(others)} or {last}.")
        self.text = text
        self.answers = answers  # with what each means; the first stands ready for Enter


class ExtendsLoop(Refusal):
    """An entry of a pack is its own ancestor."""


class ExtendsTooLong(Refusal):
    """An entry of a pack has more ancestors than the limit."""


class TooMuchWork(Refusal):
    """A command, with all that it sets off, has used up its budget."""
