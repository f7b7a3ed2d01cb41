"""One open game. Every command is saved before it returns, and a failed one changes nothing."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar

from gmscreen.commands.parsing import Fills, parse, restored
from gmscreen.content.index import Content
from gmscreen.dice.roller import Unrolled
from gmscreen.engine import file_verbs, log
from gmscreen.engine.runner import Runner
from gmscreen.errors import Refusal, TooMuchWork
from gmscreen.game.facts import Remark
from gmscreen.game.game import Game
from gmscreen.game.log import LogEntry
from gmscreen.game.saved_call import SavedCall
from gmscreen.narration.sentences import entry_text
from gmscreen.packs.games import system_of
from gmscreen.packs.loading import PackLoader
from gmscreen.players.changes import screen_changes
from gmscreen.players.news import as_told
from gmscreen.players.sight import update_sight
from gmscreen.players.view import PlayersView, current_view
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.decider import SCRIPT
from gmscreen.rules.core.fields import check_numbers
from gmscreen.rules.core.queue import LeftToPlayers
from gmscreen.rules.core.system import System
from gmscreen.rules.core.verb import Call, Verb
from gmscreen.rules.verbs.registry import REDO, UNDO, verbs_of
from gmscreen.store.errors import SaveChanged, damaged
from gmscreen.store.save import Changes, Save

T = TypeVar("T")


@dataclass
class Preview:
    """What Enter would do, as far as it can be known without rolling."""

    call: Call
    entry: LogEntry
    odds: str = ""  # the odds of the first dice that nobody has rolled
    notes: list[str] = field(default_factory=list)  # what changes the roll, and what could
    public: bool = False  # the players will be told of it
    shows: list[str] = field(default_factory=list)  # untold, yet on their screen at once
    shows_later: list[str] = field(default_factory=list)  # or once a turn has come


class Engine:
    def __init__(
        self, save: Save, loader: PackLoader, content: Content, seed: int | None, game: Game
    ) -> None:
        """`game` is as `save` has it."""
        self.save, self.loader, self.system = save, loader, loader.system
        self.verbs = _verbs(self.system)
        self.decider = SCRIPT
        self._generator = Random(seed)
        self.board = Board(game, content, self.system, now=time.time())
        self._parts = self.game.parts()

    @property
    def game(self) -> Game:
        return self.board.game

    @property
    def saved_parts(self) -> dict[str, str]:
        """The game as it is saved. The mapping is replaced, never changed."""
        return self._parts

    @property
    def has_newer_rules(self) -> bool:
        """Whether the pack that defines the game has changed it since it was saved."""
        return self.board.content.rules not in ("", self.game.rules)

    def close(self) -> None:
        self.save.close()

    def run(self, line: str | SavedCall, fills: Fills | None = None) -> LogEntry:
        """Run and save one command. For undo and redo, the entry only says what was moved."""
        call = self._call(line, fills)
        if call.verb.rule is None:
            return self._travel(call)
        runner = self._runner(LogEntry(line=call.line(), verb=call.verb.name), self._generator)
        with self._all_or_nothing():
            self._skip_undone_ids()
            runner = self._run_or_wait(runner, call)
            self._commit(runner.play, self.save.add)
        self._follow_rules()
        if call.verb.files and self.loader.changed():
            self.board.content = self.loader.load()
        return runner.play.entry

    def _run_or_wait(self, runner: Runner, call: Call) -> Runner:
        """Gives the runner that has the result."""
        try:
            runner.run(call, may_wait=True)
        except LeftToPlayers as left:
            self._restore()
            self._skip_undone_ids()
            runner = self._runner(LogEntry(line=runner.play.entry.line, verb=call.verb.name), None)
            runner.wait_for(call.saved(call.given), left)
        return runner

    def accept(self, *, secret: bool = False) -> LogEntry:
        """Take the first thing that waits. If a roll has just left it, it is part of that step."""
        pending = self.game.queue[0]
        entry = self.entry(self.save.head)
        # An entry that has released the players' screen must not be held again.
        amend = pending.fresh and entry.verb == "roll" and not (entry.release or pending.call)
        if not amend:
            entry = LogEntry(line=pending.title, verb="accept")
        runner = self._runner(entry, self._generator)
        runner.play.secret = secret
        with self._all_or_nothing():
            self._skip_undone_ids()
            if not pending.asks:  # Making the roll settles it.
                self.game.queue.pop(0)
            if pending.call:
                call = restored(pending.call, self.verbs, self.game)
                call.secret = call.secret or pending.secret
                entry.line, entry.verb = call.line(), call.verb.name
                runner.run(call)
            else:
                runner.play.decider = SCRIPT
                runner.run_pending(pending)
            self._commit(runner.play, self.save.amend if amend else self.save.add)
        return entry

    def preview(self, line: str | SavedCall, fills: Fills | None = None) -> Preview:
        def look(preview: Preview) -> tuple[Preview, tuple[PlayersView, PlayersView] | None]:
            return preview, None if preview.public else self._views()

        preview, after = self.dry_run(line, fills, look)
        if after:
            preview.shows, eventually = map(screen_changes, self._views(), after)
            preview.shows_later = [each for each in eventually if each not in preview.shows]
        return preview

    def _views(self) -> tuple[PlayersView, PlayersView]:
        """The players' screen, and what it would be with nothing held back."""
        now, game = current_view(self.board, ()), self.game
        if not game.masks:
            return now, now
        bare = replace(self.board, game=game.model_copy(update={"masks": {}}))
        return now, current_view(bare, ())

    def dry_run(
        self, line: str | SavedCall, fills: Fills | None, look: Callable[[Preview], T]
    ) -> T:
        """Run the real rule up to its first unrolled dice, `look` at the game, and put it back."""
        call = self._call(line, fills)
        preview = Preview(call, LogEntry(line=call.line(), verb=call.verb.name))
        if call.verb.rule is None:
            preview.entry.facts.append(Remark(f"{call.verb.does}."))
            return look(preview)
        runner = self._runner(preview.entry, None)
        try:
            try:
                runner = self._run_or_wait(runner, call)
                preview.entry = runner.play.entry
            except Unrolled as unrolled:
                preview.odds = unrolled.odds
            except TooMuchWork:
                preview.entry.facts.insert(0, Remark("Too much to preview.", tone="warning"))
            preview.notes = list(dict.fromkeys(runner.play.dice.notes))
            check_numbers(self.game, self._parts, self.game.combatants)
            update_sight(runner.play, self._parts, tuple)
            preview.public = self._would_show(preview)
            return look(preview)
        finally:
            self._restore()

    def game_before(self, number: int) -> Game:
        return Game.from_parts(self.save.parts_before(number))

    def entry(self, number: int) -> LogEntry:
        if not 1 <= number <= self.save.head:
            raise Refusal(f"The log has no entry {number}: it runs from 1 to {self.save.head}.")
        return log.page(self.save, number, 1)[0][1]

    def _call(self, line: str | SavedCall, fills: Fills | None) -> Call:
        if isinstance(line, str):
            return parse(line, self.verbs, self.game, fills)
        if any(id not in self.game.combatants for ids in line.people.values() for id in ids):
            raise Refusal("That names someone who is no longer here.")
        return restored(line, self.verbs, self.game)

    def _would_show(self, preview: Preview) -> bool:
        call = preview.call
        if as_told(preview.entry).facts:
            return True
        hidden = any(who.hidden for people in call.people.values() for who in people)
        return bool(preview.odds) and not (
            call.secret or hidden or call.verb.quiet(self.board, call)
        )

    def _runner(self, entry: LogEntry, generator: Random | None) -> Runner:
        self.board.now = time.time()
        runner = Runner(self.board, self.verbs, generator, self, entry)
        runner.play.decider = self.decider if generator else replace(self.decider, may_write=False)
        return runner

    def _skip_undone_ids(self) -> None:
        """Links and declarations name people by id, so no id is ever given out twice.

        A command drops the steps that were undone. Their count of ids lives on in the game.
        """
        if header := self.save.undone_header():
            with suppress(ValueError):  # A damaged step stops only its own redo.
                game, undone = self.game, Game.model_validate_json(header)
                game.last_id = max(game.last_id, undone.last_id)
                game.last_blow_id = max(game.last_blow_id, undone.last_blow_id)

    def _travel(self, call: Call) -> LogEntry:
        back = call.verb.name == UNDO.name
        try:
            with self._all_or_nothing(), self.save.together():
                text, changes = self.save.travel(-1 if back else 1)
                moved = log.read_entry(self.save, text)
                self.board.game = self.game.with_parts(changes)
        except ValueError:
            raise damaged(self.save.name) from None
        self._parts = self.game.parts()
        self._follow_rules()
        said = Remark(f"{'Undid' if back else 'Redid'} {moved.line}: {entry_text(moved)}")
        verb = (UNDO if back else REDO).name
        return LogEntry(line=verb, verb=verb, facts=[said], target=moved.target)

    def _follow_rules(self) -> None:
        self.board.listeners = None
        if self.game.rules != self.system.source:
            self.system = self.board.system = system_of(self.game)
            self.verbs, self.board.content = _verbs(self.system), self.loader.play_by(self.system)

    def _commit(self, play: Play, write: Callable[[str, Changes, Changes], None]) -> None:
        update_sight(play, self._parts, lambda: log.newest_first(self.save))
        play.entry.at = int(play.now)
        parts = self.game.parts()
        old = self._differing(parts)
        check_numbers(self.game, self._parts, (int(key) for key in old if key.isdecimal()))
        write(play.entry.model_dump_json(), {key: parts.get(key) for key in old}, old)
        self._parts, self.board.listeners = parts, None

    def _differing(self, parts: dict[str, str]) -> dict[str, str | None]:
        """The saved value of each part that is no longer the same."""
        saved = self._parts
        old: dict[str, str | None] = {
            k: saved.get(k) for k, v in parts.items() if saved.get(k) != v
        }
        return old | {key: saved[key] for key in saved.keys() - parts.keys()}

    def _restore(self) -> None:
        self.board.listeners = None
        try:
            self.board.game = self.game.with_parts(self._differing(self.game.parts()))
        except Exception:  # A bug has left something that cannot even be dumped.
            self.board.game = Game.from_parts(self._parts)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        try:
            yield
        except SaveChanged:
            self.board.game = self.save.game()
            self._parts = self.game.parts()
            raise
        except BaseException:
            self._restore()
            raise


def _verbs(system: System) -> dict[str, Verb]:
    return verbs_of(system) | {verb.name: verb for verb in file_verbs.VERBS}
