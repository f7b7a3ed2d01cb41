"""Makes up a scene's foes, and makes up others if the forecast is far from what was asked."""

from random import Random

from gmscreen.errors import Refusal
from gmscreen.game.game import Game
from gmscreen.rules.core.contract import Board
from gmscreen.rules.views.lines import Span
from gmscreen.ui.prep.frame import PrepState

MOST_TRIES = 6
ENOUGH = 25  # fights, to judge by


class Builder:
    def __init__(self, state: PrepState) -> None:
        self._state, self._chance = state, Random()
        self._wish = self._difficulty = ""
        self._seen: list[list[str]] = []
        self._tries = 0  # since the key, while the forecast has yet to agree

    def build(self, wish: str, *, retry: bool = False) -> list[str]:
        """With no wish, it is the last one. Lines come again only for want of others."""
        engine, party, wish = self._state.workspace.engine, self._state.party, wish or self._wish
        if not (building := engine.system.forecast.building):
            raise Refusal(f"{engine.system.title} has no budget to build a fight by.")
        if not party.has_characters:
            raise Refusal("A fight is built for a party. Ctrl+L makes up a usual one.")
        board = Board(Game.from_parts(party.parts), engine.board.content, engine.system)
        for _ in range(MOST_TRIES):
            self._difficulty, lines = building.build(board, self._chance, wish)
            if lines not in self._seen:
                break
        self._wish, self._tries = wish, self._tries + 1 if retry else 1
        self._seen.append(lines)
        self._say(f"It is {self._difficulty} by the budget. Checking it by the forecast…")
        return lines

    def stop(self) -> None:
        self._tries = 0

    def second_thoughts(self) -> list[str] | None:
        """Other lines, once the forecast has told against the last."""
        live, building = self._state.forecast, self._state.workspace.engine.system.forecast.building
        answer = live.answer if self._tries and live.is_current else None
        if not (building and answer and (found := answer.forecast)):
            return None
        if not (answer.done or found.fights >= ENOUGH):
            return None
        agrees = found.why or found.word in building.suits[self._difficulty]
        if not agrees and self._tries < MOST_TRIES:
            return self.build("", retry=True)
        self.stop()
        both = f"It is {self._difficulty} by the budget, {'and' if agrees else 'but'} the forecast"
        self._say(f"{both} {'has ' if found.why else 'says '}{found.word}. Ctrl+B gives another.")
        return None

    def _say(self, text: str) -> None:
        self._state.notice = [Span(text, "good")]
