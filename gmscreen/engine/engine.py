"""One open game. Every command is saved before it returns, and a failed one changes nothing."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice
from random import Random
from typing import TypeVar

from gmscreen.commands.parsing import Fills, parse
from gmscreen.content.catalogue import Catalogue
from gmscreen.dice.roller import Unrolled
from gmscreen.engine import file_verbs, log
from gmscreen.engine.runner import Runner
from gmscreen.errors import Refusal
from gmscreen.game.game import HEADER, Game
from gmscreen.game.log import LogEntry, Sentence
from gmscreen.packs.loading import Library
from gmscreen.players.view import PlayersView, current_view, must_hold
from gmscreen.rules.core.play import Board
from gmscreen.rules.core.verb import Call
from gmscreen.rules.verbs.registry import REDO, UNDO, verbs_of
from gmscreen.store.errors import SaveChanged, damaged
from gmscreen.store.save import Changes, Save

T = TypeVar("T")
LOOK_BACK = 500  # entries searched for the last public ones


@dataclass
class Preview:
    """What Enter would do, as far as it can be known without rolling."""

    call: Call
    sentences: list[Sentence] = field(default_factory=list)
    forecast: str = ""  # the odds of the first dice that nobody has rolled
    public: bool = False  # the players will be told of it
    shows: bool = False  # they will not be told, yet their screen will change


class Engine:
    def __init__(
        self, save: Save, library: Library, content: Catalogue, seed: int | None = None
    ) -> None:
        self.save, self.library, self.system = save, library, library.system
        self.verbs = verbs_of(self.system) | {verb.name: verb for verb in file_verbs.VERBS}
        self.defer_offers = False  # on screen, a table's commands wait for `accept`
        self._generator = Random(seed)
        self.board = Board(read_game(save), content, self.system, now=time.time())
        self._parts = self.game.parts()

    @property
    def game(self) -> Game:
        return self.board.game

    def close(self) -> None:
        self.save.close()

    def run(self, line: str, fills: Fills | None = None) -> LogEntry:
        """Run and save one command. For undo and redo, the entry only says what was moved."""
        call = parse(line, self.verbs, self.game, fills)
        if call.verb.rule is None:
            return self._travel(call)
        runner = self._runner(LogEntry(line=call.line(), verb=call.verb.name), self._generator)
        with self._all_or_nothing():
            runner.run(call)
            self._commit(runner.play.entry, self.save.add)
        if call.verb.files and self.library.changed():
            self.board.content = self.library.load()
        return runner.play.entry

    def accept(self, *, secret: bool = False) -> LogEntry:
        """Run the commands that the last result offered, as part of the same step."""
        runner = self._runner(self.entry(self.save.head), self._generator)
        with self._all_or_nothing():
            runner.run_offer(secret=secret)
            self._commit(runner.play.entry, self.save.amend)
        return runner.play.entry

    def preview(self, line: str, fills: Fills | None = None) -> Preview:
        def look(preview: Preview) -> tuple[Preview, PlayersView | None]:
            return preview, None if preview.public else current_view(self.board, ())

        preview, after = self.dry_run(line, fills, look)
        preview.shows = after is not None and after != current_view(self.board, ())
        return preview

    def dry_run(self, line: str, fills: Fills | None, look: Callable[[Preview], T]) -> T:
        """Run the real rule up to its first unrolled dice, `look` at the game, and put it back."""
        call = parse(line, self.verbs, self.game, fills)
        if call.verb.rule is None:
            return look(Preview(call, [Sentence(text=f"{call.verb.does}.")]))
        runner = self._runner(LogEntry(line=line, verb=call.verb.name), None)
        play, preview = runner.play, Preview(call)
        try:
            try:
                runner.run(call)
            except Unrolled as unrolled:
                preview.forecast = unrolled.forecast
                for warning in play.dice.warnings:
                    play.warn(warning)
            preview.sentences = play.entry.sentences
            preview.public = self._would_show(preview)
            return look(preview)
        finally:
            self._restore()

    def entry(self, number: int) -> LogEntry:
        if not 1 <= number <= self.save.head:
            raise Refusal(f"The log has no entry {number}: it runs from 1 to {self.save.head}.")
        return log.page(self.save, number, 1)[0][1]

    def _would_show(self, preview: Preview) -> bool:
        call = preview.call
        if any(sentence.public for sentence in preview.sentences):
            return True
        hidden = any(who.hidden for people in call.people.values() for who in people)
        return bool(preview.forecast) and not (
            call.secret or hidden or call.verb.quiet(self.board, call)
        )

    def _runner(self, entry: LogEntry, generator: Random | None) -> Runner:
        self.board.now = time.time()
        runner = Runner(self.board, self.verbs, generator, self.entry, entry)
        runner.play.defer_offers = self.defer_offers
        return runner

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
        said = Sentence(text=f"{'Undid' if back else 'Redid'} {moved.line}: {moved.text}")
        verb = (UNDO if back else REDO).name
        return LogEntry(line=verb, verb=verb, sentences=[said], target=moved.target)

    def _commit(self, entry: LogEntry, write: Callable[[str, Changes, Changes], None]) -> None:
        self._hold_view(entry)
        parts = self.game.parts()
        old = self._differing(parts)
        write(entry.model_dump_json(), {key: parts.get(key) for key in old}, old)
        self._parts = parts

    def _hold_view(self, entry: LogEntry) -> None:
        """Keep what the players saw before this command, for as long as it must not change."""
        game = self.game
        if not must_hold(game):
            game.held_view = None
        elif game.held_view is None:
            before = Game.from_parts(self._parts)
            # Whoever this command has hidden must not linger on the held screen.
            for who in before.combatants.values():
                who.hidden = who.hidden or who.id in entry.hides
            unsaid = entry.model_copy(update={"sentences": []})
            entries = chain([unsaid], islice(log.newest_first(self.save), LOOK_BACK))
            view = current_view(Board(before, self.board.content, self.system), entries)
            game.held_view = view.model_dump(mode="json")

    def _differing(self, parts: dict[str, str]) -> dict[str, str | None]:
        """The saved value of each part that is no longer the same."""
        saved = self._parts
        old: dict[str, str | None] = {
            k: saved.get(k) for k, v in parts.items() if saved.get(k) != v
        }
        return old | {key: saved[key] for key in saved.keys() - parts.keys()}

    def _restore(self) -> None:
        try:
            self.board.game = self.game.with_parts(self._differing(self.game.parts()))
        except Exception:  # A bug has left something that cannot even be dumped.
            self.board.game = Game.from_parts(self._parts)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        try:
            yield
        except SaveChanged:
            self.board.game = read_game(self.save)
            self._parts = self.game.parts()
            raise
        except BaseException:
            self._restore()
            raise


def read_game(save: Save) -> Game:
    try:
        if HEADER in (parts := save.parts()):
            return Game.from_parts(parts)
    except ValueError:
        pass
    raise damaged(save.name)
