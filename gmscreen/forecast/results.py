"""What the fights came to."""

from math import sqrt

from pydantic import BaseModel

from gmscreen.rules.core.contract import XpBudget

TACTICS = {"focus": "gang up", "spread": "spread"}  # with what the foes do
EASY, RISKY, HARD, DEADLY = WORDS = ("easy", "risky", "hard", "deadly")
STALEMATE, NO_VERDICT = "endless", "no verdict"
LAST_ROUND = 100  # a fight that nobody has won by then is stopped
MOST_OF_A_FOE = 60  # that is ever suggested
Z = 1.96  # 95% of estimates fall within this many standard errors


class Tally(BaseModel):
    """The fights of one tactic."""

    fights: int = 0
    wins: int = 0
    unfinished: int = 0
    anyone_down: int = 0
    down: dict[str, int] = {}  # by name
    rounds: dict[int, int] = {}  # fights, by how long they took
    costs: dict[str, int] = {}  # summed over the fights, by name

    def share(self, count: int) -> float:
        return count / self.fights

    @property
    def mean_rounds(self) -> float:
        return self.share(sum(rounds * fights for rounds, fights in self.rounds.items()))

    @property
    def margin(self) -> float:
        """The widest of its chances' margins of error."""
        counts = (self.wins, self.anyone_down, *self.down.values())
        return max(self._interval(count)[1] for count in counts)

    @property
    def word(self) -> str:
        endless = self.share(self.unfinished) > 0.5
        return STALEMATE if endless else _word(self.share(self.wins), self.share(self.anyone_down))

    @property
    def word_is_sure(self) -> bool:
        """Whether it would be the same at either end of the margins of error."""
        (win, by), (down, also_by) = self._interval(self.wins), self._interval(self.anyone_down)
        return _word(win - by, down + also_by) == _word(win + by, down - also_by)

    def _interval(self, count: int) -> tuple[float, float]:
        """The middle and the half width, after Agresti and Coull."""
        fights = self.fights + Z**2
        middle = (count + Z**2 / 2) / fights
        return middle, Z * sqrt(middle * (1 - middle) / fights)


def _word(win: float, down: float) -> str:
    if win < 0.9:
        return HARD if win >= 0.6 else DEADLY
    return EASY if win >= 0.95 and down < 0.25 else RISKY


class Forecast(BaseModel):
    tactics: dict[str, Tally]  # none, if there is no verdict
    why: str = ""  # there is none
    budget: XpBudget | None = None
    party: list[str]  # who stood at the start, with their allies
    cost: str = ""  # the track that the fight costs
    assumes: list[str] = []
    gaps: list[str] = []  # what sheets lack, as `NAME: what`
    unplayed: list[str] = []  # as `NAME: ability`

    @property
    def fights(self) -> int:
        return min((each.fights for each in self.tactics.values()), default=0)

    @property
    def word(self) -> str:
        """For the worse of the tactics."""
        words = (each.word for each in self.tactics.values())
        return max(words, key=(*WORDS, STALEMATE).index, default=NO_VERDICT)
