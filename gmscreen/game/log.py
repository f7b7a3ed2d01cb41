"""What one command did, in sentences."""

from gmscreen.game.combatant import Blow
from gmscreen.game.state import State

VICTIM = "\N{OBJECT REPLACEMENT CHARACTER}"  # stands for the target in `LogEntry.again`


class Sentence(State):
    text: str
    public: bool = False
    warning: bool = False
    upshot: bool = False  # what a blow came to: it stands out, even where it is private
    arrivals: list[int] = []  # whose coming it announces, or whom it names during a freeze


class LogEntry(State):
    line: str  # the command, spelled in full
    verb: str
    fight: int = 0  # 0 between fights
    round: int = 0
    sentences: list[Sentence] = []
    total: int | None = None
    outcome: str | None = None
    target: int | None = None  # where the selection moves
    blows: list[Blow] = []
    hides: list[int] = []  # who went out of the players' sight
    again: str = ""  # the command with its dice, to be aimed at someone else

    @property
    def is_bare_turn(self) -> bool:
        """Whether it says only whose turn it is."""
        return self.verb == "next" and len(self.sentences) == 1

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def public_text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences if sentence.public)
