"""A game under test, read through its public JSON."""

import pytest

from gmscreen.engine.json_state import state_of
from gmscreen.engine.log import newest_first
from gmscreen.errors import Refusal
from gmscreen.players.view import current_view


class Table:
    def __init__(self, engine):
        self.engine = engine

    def run(self, script):
        for line in filter(None, map(str.strip, script.splitlines())):
            self.engine.run(line)
        return self

    def refusal(self, line):
        """The message with which a line is refused, having checked that it changed nothing."""
        before = self.engine.game.parts(), self.engine.save.head
        with pytest.raises(Refusal) as refused:
            self.engine.run(line)
        assert (self.engine.game.parts(), self.engine.save.head) == before
        return str(refused.value)

    @property
    def state(self):
        return state_of(self.engine)

    def __getitem__(self, name):
        return next(who for who in self.state["combatants"] if who["name"] == name)

    def effects(self, name):
        return {effect["name"]: effect["rounds"] for effect in self[name]["effects"]}

    @property
    def last(self):
        return self.state["log"][-1]

    @property
    def order(self):
        return [who["name"] for who in self.state["combatants"]]

    @property
    def turn(self):
        return self.state["round"], self.state["turn"]

    @property
    def rungs(self):
        return {p["name"]: p["rung"] for chase in self.state["chases"] for p in chase["pursuers"]}

    @property
    def clocks(self):
        return {clock["name"]: clock["rounds"] for clock in self.state["clocks"]}

    @property
    def players_view(self):
        return current_view(self.engine.board, newest_first(self.engine.save))
