"""Applies one command, with any others that it sets off, to a game in memory."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Protocol

from gmscreen.commands.parsing import parse, parse_again, restored
from gmscreen.dice.roller import Given, Roller
from gmscreen.errors import Question, Refusal, TooMuchWork
from gmscreen.game.game import Game
from gmscreen.game.log import LogEntry
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.queue import LeftToPlayers, ask, carry_out
from gmscreen.rules.core.rulings import mark_known_rulings
from gmscreen.rules.core.verb import Call, Takes, Verb
from gmscreen.rules.verbs.reactions import overruled_by
from gmscreen.text import listing

DEEPEST = 20
MOST_LINES = 2000
LINE_WORK, PERSON_WORK, FACT_WORK = 100, 25, 10  # of the command's budget
SKIPPED = "Skipped `{}`: {}"
_VICTIM = "\N{OBJECT REPLACEMENT CHARACTER}"  # stood for each target in format 1


class History(Protocol):
    def entry(self, number: int) -> LogEntry: ...

    def game_before(self, number: int) -> Game: ...


class Runner:
    def __init__(
        self,
        board: Board,
        verbs: Mapping[str, Verb],
        generator: Random | None,
        history: History,
        entry: LogEntry,
    ) -> None:
        self.verbs, self._history = verbs, history
        self._depth = self._lines = self._facts = 0
        self._hidden = {id for id, who in board.game.combatants.items() if who.hidden}
        self.play = Play(
            board.game,
            board.content,
            board.system,
            dice=Roller(generator),
            entry=entry,
            commands=self,
            now=board.now,
        )

    def run(self, call: Call, *, may_wait: bool = False) -> None:
        """If it `may_wait` for saves from players' phones, it can raise `LeftToPlayers`."""
        play, game = self.play, self.play.game
        with self._step():
            self._settle(call)
            play.private_to = play.decider.declared_by if call.secret else None
            forces = call.verb.several and (call.verb.victim or call.who("target"))
            is_open = not (play.answered or call.given.has_dice or game.held_view)
            play.may_wait = bool(may_wait and forces and is_open and play.decider.on_phones)
            self._apply(call)
        typed, used = call.given, play.dice.used
        if call.verb.victim:
            again = replace(used, modifier=typed.modifier, added=typed.added, parts=typed.parts)
            again.whose = typed.whose
            play.entry.again = call.saved(again)
        left = play.dice.left
        if left.owned and not typed.whose:
            who = (game.combatants | play.departed)[left.owned[0][0]]
            raise Refusal(f"{who.name} has no roll to make for the total {left.owned[0][1]}.")
        counts = (each for each in call.verb.params if each.takes is Takes.AMOUNT)
        if left.totals and not used.has_dice and any(call.word(each.name) for each in counts):
            raise Refusal(f"{call.verb.name} takes one number, and not {left.totals[0]} too.")
        unused = Given(left.totals, left.faces, parts=left.parts)
        if not used.is_modified:
            unused.modifier, unused.added = typed.modifier, typed.added
        if unused:
            play.warn("{} was not needed.", str(unused))
        if game.scene and game.scene.tips:
            game.scene.tips = [tip for tip in game.scene.tips if tip.verb != call.verb.name]

    def _settle(self, call: Call) -> None:
        """A roll that waits is done with, however it comes to be made."""
        queue, saved = self.play.game.queue, call.saved(call.given)
        if answered := next((each for each in queue if each.is_answered_by(saved)), None):
            queue.remove(answered)
            self.play.answered = answered
            self.play.causes = (answered.blow,) if answered.blow else ()
            call.secret = call.secret or answered.secret
            if answered.any_amount and answered.call:
                if "by" not in call.fields:
                    self.play.say("This is taken as {}.", answered.title)
                call.fields = answered.call.fields | call.fields
                call.flags = list(dict.fromkeys([*answered.call.flags, *call.flags]))

    def wait_for(self, call: SavedCall, left: LeftToPlayers) -> None:
        play, people = self.play, [self.play.game.combatants[id] for id in left.ids]
        names = listing((who.name for who in people), most=5)
        title = f"{left.label} for {names}: {play.entry.line}"
        with self._step():
            play.tell_state("{} must roll: {}.", people, left.label)
            ask(
                play, Pending(title=title, call=call, asks=True, label=left.label, rollers=left.ids)
            )

    def run_pending(self, pending: Pending) -> None:
        with self._step():
            carry_out(self.play, pending)

    @contextmanager
    def _step(self) -> Iterator[None]:
        play, game, entry = self.play, self.play.game, self.play.entry
        fought, game.once = game.round, game.once if game.round else []
        for pending in game.queue:
            pending.fresh = False
        try:
            yield
            play.system.sheet.settle(play)
            game.queue = [each for each in game.queue if each.fresh or not each.passing]
        finally:  # A preview ends at the first dice that nobody has rolled.
            for warning in play.dice.warnings:
                play.warn(warning)
            everyone = play.game.combatants.items()
            entry.hides += [id for id, who in everyone if who.hidden and id not in self._hidden]
            mark_known_rulings(play)
            entry.fight = game.fights if game.round or fought else 0
            entry.round = 0 if play.system.turns.spotlight else game.round or fought

    def run_line(self, line: str) -> None:
        self.play.dice.budget.spend(LINE_WORK + len(line))
        try:
            call = parse(line, self.verbs, self.play.game)
            if call.verb.rule is None or call.verb.files:
                raise Refusal(f"A pack cannot run {call.verb.name}.")
        except Refusal as refusal:
            self.play.warn(SKIPPED, line, str(refusal))
            return
        try:
            self._nest(call, line)
        except Question as question:  # Its answer would be added to the outer command.
            self.play.warn(SKIPPED, line, str(question))

    def run_saved(self, saved: SavedCall) -> None:
        self._nest(restored(saved, self.verbs, self.play.game), saved.verb)

    def read(self, line: str) -> SavedCall:
        call = parse(line, self.verbs, self.play.game)
        return call.saved(call.given)

    def entry(self, number: int) -> LogEntry:
        return self._history.entry(number)

    def recall(self, number: int) -> tuple[SavedCall, Game]:
        again = self.entry(number).again
        if isinstance(again, str):
            again = self._from_line(again, self._history.game_before(number))
        again.entry = again.entry or number
        return again, self._history.game_before(again.entry)

    def _from_line(self, line: str, then: Game) -> SavedCall:
        anyone = f'"{next(iter(then.combatants.values())).name}"'
        call = parse_again(line.replace(_VICTIM, anyone), self.verbs, then)
        saved = call.saved(call.given)
        saved.people[saved.victim] = [-at for at in range(line.count(_VICTIM))]
        return saved

    def _nest(self, call: Call, spelled: str) -> None:
        self._lines += 1
        if self._depth >= DEEPEST:
            raise Refusal(f"`{spelled}` runs in a loop: the limit is {DEEPEST} deep.")
        if self._lines > MOST_LINES:
            raise TooMuchWork(f"That sets off more than the limit of {MOST_LINES:,} commands.")
        call.nested, self._depth = True, self._depth + 1
        try:
            self._apply(call)
        finally:
            self._depth -= 1

    def _apply(self, call: Call) -> None:
        assert call.verb.rule
        self._charge_for(call)
        play, outer = self.play, self.play.overruled
        play.may_wait = play.may_wait and not call.nested
        play.overruled, play.listeners = overruled_by(play, call) or outer, None
        with play.secretly(call.secret), play.dice.given(call.given):
            call.verb.rule(play, call)
        play.overruled, play.listeners = outer, None

    def _charge_for(self, call: Call) -> None:
        """For the rows that it looks through and acts on, and for what the last one recorded."""
        play, named = self.play, sum(map(len, call.people.values()))
        facts, self._facts = max(0, len(play.entry.facts) - self._facts), len(play.entry.facts)
        play.dice.budget.spend(len(play.game.combatants) + named * PERSON_WORK + facts * FACT_WORK)
