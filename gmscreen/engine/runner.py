"""Applies one command, with any `do:` lines that it sets off, to a game in memory."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from gmscreen.commands.parsing import parse, parse_again
from gmscreen.dice.roller import Given, Roller
from gmscreen.errors import Refusal
from gmscreen.game.log import LogEntry
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Verb

DEEPEST = 20
MOST_LINES = 2000


class Runner:
    def __init__(
        self,
        board: Board,
        verbs: Mapping[str, Verb],
        generator: Random | None,
        past: Callable[[int], LogEntry],
        entry: LogEntry,
    ) -> None:
        self._verbs = verbs
        self._depth = self._lines = 0
        self._hidden = {id for id, who in board.game.combatants.items() if who.hidden}
        self.play = Play(
            board.game,
            board.content,
            board.system,
            Roller(generator),
            entry,
            self.run_line,
            past,
            previewing=generator is None,
            now=board.now,
        )

    def run(self, call: Call) -> None:
        play, game = self.play, self.play.game
        fought = game.round
        game.offer = []
        self._apply(call)
        modifier = 0 if play.dice.used.modifier else call.given.modifier
        unused = Given(play.dice.left.totals, play.dice.left.faces, modifier)
        for warning in [*play.dice.warnings, *[f"{unused} was not needed."] * bool(unused)]:
            play.warn(warning)
        entry = play.entry
        self._note_hidden()
        entry.round = game.round or fought
        entry.fight = game.fights if entry.round else 0
        if call.verb.victim:
            entry.again = call.line(
                replace(play.dice.used, modifier=call.given.modifier), aimless=True
            )
        if game.scene and game.scene.tips:
            game.scene.tips = [tip for tip in game.scene.tips if tip.verb != call.verb.name]

    def run_offer(self, *, secret: bool) -> None:
        """The commands that a result left waiting."""
        play = self.play
        lines, play.game.offer = play.game.offer, []
        play.defer_offers, play.secret = False, secret
        for line in lines:
            self.run_line(line)
        self._note_hidden()

    def _note_hidden(self) -> None:
        everyone = self.play.game.combatants.items()
        self.play.entry.hides += [
            id for id, who in everyone if who.hidden and id not in self._hidden
        ]

    def run_line(self, line: str) -> None:
        """A line from a pack or a rule. One that does not fit the scene is skipped, with a word."""
        self._lines += 1
        if self._depth >= DEEPEST or self._lines > MOST_LINES:
            raise Refusal(
                f"`{line}` runs in a loop: the limit is {DEEPEST} deep and {MOST_LINES:,} commands."
            )
        moving = self.play.retargeting and not self._depth
        try:
            call = (parse_again if moving else parse)(line, self._verbs, self.play.game)
            if call.verb.rule is None or call.verb.files:
                raise Refusal(f"A pack cannot run {call.verb.name}.")
        except Refusal as refusal:
            if moving:
                raise
            self.play.warn(f"Skipped `{line}`: {refusal}")
            return
        self._depth += 1
        try:
            self._apply(call)
        finally:
            self._depth -= 1

    def _apply(self, call: Call) -> None:
        play = self.play
        assert call.verb.rule
        outer, play.secret = play.secret, play.secret or call.secret
        with play.dice.given(call.given):
            try:
                call.verb.rule(play, call)
            finally:
                play.secret = outer
