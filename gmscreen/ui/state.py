"""The screen's state: the game, the focus, the selection, and the last command's result."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from gmscreen.commands.parsing import Fills
from gmscreen.engine.bug_reports import report
from gmscreen.engine.engine import Engine
from gmscreen.engine.log import page
from gmscreen.errors import Question, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.engagement import still_on
from gmscreen.game.facts import Remark
from gmscreen.game.log import LogEntry
from gmscreen.game.saved_call import SavedCall
from gmscreen.narration.sentences import entry_text
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.verbs.registry import REDO, UNDO
from gmscreen.rules.verbs.scene import next_encounter
from gmscreen.rules.views.lines import Card, Line, Span
from gmscreen.rules.views.tracker import set_aside
from gmscreen.store.errors import SaveChanged
from gmscreen.ui.changes import Levels, differences, levels_of
from gmscreen.ui.keys import Keymap
from gmscreen.ui.layout import CHASE, EVENTS, HAZARDS, LISTS, LOG, TRACKER

if TYPE_CHECKING:
    from gmscreen.engine.outbox import Outbox
    from gmscreen.ui.live_forecast import LiveForecast
    from gmscreen.ui.phones import Phones

FILLING_PANES = {"hazard": HAZARDS, "table": EVENTS}
RECENT = 60  # log entries kept in memory


class Shows(Enum):
    """What the card is asked to show. Each covers those after it, and last is the selected row."""

    FORECAST = auto()
    WELCOME = auto()  # where things stood, until the GM does anything
    TEXT = auto()  # what the last command left the GM to judge, such as a spell
    SCENE = auto()  # the scene's notes
    TURN = auto()  # whoever is up, until the GM moves the selection


@dataclass
class Focus:
    pane: int = TRACKER  # the one that the arrows move in
    source: int = TRACKER  # the pane whose selection the card shows
    zoomed: bool = False  # the pane fills the screen


@dataclass
class Selection:
    id: int | None
    follow: int | None  # the row that the tracker keeps in view
    values: dict[int, str] = field(default_factory=dict)  # each pane's selected row


@dataclass
class Typing:
    lit: set[int] = field(default_factory=set)  # rows that the prompt is aimed at
    consulted: int | None = None  # the pane whose selected row it fills in
    secret: bool = False  # the next command is kept from the players

    def marked(self, line: str) -> str:
        return f"~{line}" if self.secret else line


@dataclass
class LastCommand:
    refusal: Refusal | None = None
    differences: Levels = field(default_factory=dict)
    touched: set[int] = field(default_factory=set)  # rows that it changed, felled or parked
    has_result: bool = False  # it brought nobody in, so its entry outranks the rows
    event: str = ""  # that it met on the way, which a long entry could hide

    @property
    def question(self) -> Question | None:
        return self.refusal if isinstance(self.refusal, Question) else None


class ScreenState:
    def __init__(self, engine: Engine, keys: Keymap) -> None:
        engine.decider, engine.save.deferred_sync = SCREEN, True
        self.engine, self.keys, game = engine, keys, engine.game
        self.focus, self.selection = Focus(), Selection(game.turn, follow=game.turn)
        self.typing, self.last = Typing(), LastCommand()
        self.notice: Line = ()
        self.unsaved_forms: dict[int | None, dict[str, str]] = {}  # by whose sheet, if anyone's
        self.card = {Shows.TURN}
        self.show(Shows.SCENE, on=bool(game.notes or (game.scene and not game.round)))
        # These are made when they are first wanted.
        self.welcome: Card | None = None
        self.forecast: LiveForecast | None = None
        self.phones: Phones | None = None
        self._outbox: Outbox | None = None
        # These are read again from the game.
        self.recent = page(engine.save, engine.save.head, RECENT)
        self.order: list[Combatant] = []
        self.aside: set[int] = set()  # the fallen, and parked vehicles
        self.changes = 0  # counts the times that the game may have changed
        self._levels = levels_of(game)
        self._follow_news(self.recent)
        self.refresh_view()

    def _follow_news(self, entries: list[tuple[int, LogEntry]]) -> None:
        """The outbox is opened only once there is something private."""
        if self._outbox or any(entry.confidants for _, entry in entries):
            self.outbox.refresh()

    @property
    def board(self) -> Board:
        return self.engine.board

    @property
    def outbox(self) -> "Outbox":
        from gmscreen.engine.outbox import Outbox

        self._outbox = self._outbox or Outbox(self.engine)
        return self._outbox

    @property
    def unsent(self) -> set[int]:
        """Who has private news that has been neither copied nor put on their page."""
        joined = self.phones.sharing.joined if self.phones else ()
        return self._outbox.unsent.difference(joined) if self._outbox else set()

    async def stop_sharing(self) -> None:
        phones, self.phones, self.engine.decider = self.phones, None, SCREEN
        if phones:
            await phones.sharing.stop()

    @property
    def is_demo(self) -> bool:
        return not self.engine.save.name

    @property
    def selected(self) -> Combatant | None:
        return self.board.game.get(self.selection.id)

    @property
    def aimed(self) -> Combatant | None:
        """The first of those that the prompt is aimed at."""
        lit = self.typing.lit
        return next((who for who in self.order if who.id in lit), None) if lit else None

    def mount_of(self, who: Combatant) -> Combatant | None:
        """The mount that shares their row. It has its own again once its riders are out."""
        return self.board.game.get(who.mount) if who.mount and who.present else None

    def refresh_view(self) -> None:
        """Read the order again. If the selected row has gone, its neighbour takes over."""
        at = next((at for at, who in enumerate(self.order) if who.id == self.selection.id), 0)
        self.board.now, self.changes = time.time(), self.changes + 1
        self.order = self.board.order()
        self.aside = set_aside(self.board.game)
        if self.selected is None and self.order:
            self.selection.id = self.order[min(at, len(self.order) - 1)].id

    def show(self, what: Shows, *, on: bool) -> None:
        """The notes, shown or put away, also put a spell's text away."""
        self.card -= {what, Shows.TEXT} if what is Shows.SCENE else {what}
        self.card |= {what} if on else set()

    def select(self, id: int | None) -> None:
        if self.board.game.get(id):
            self.selection.id = self.selection.follow = id
            self.card -= {Shows.WELCOME, Shows.TEXT, Shows.SCENE, Shows.TURN}

    def go_to(self, pane: int) -> None:
        self.focus.pane = pane
        self.focus.source = pane if pane in (TRACKER, *LISTS, LOG) else self.focus.source

    def fills(self, *, by_key: bool) -> dict[str, list[int] | str]:
        """What a command may leave out. After `:` that is only what the panes have selected."""
        found: dict[str, list[int] | str] = {
            "table": self.selection.values.get(FILLING_PANES["table"], ""),
            "encounter": next_encounter(self.board) or "",
        }
        actor = self.board.game.up or self.selected
        if by_key:
            found["hazard"] = self.selection.values.get(FILLING_PANES["hazard"], "")
            found["party"] = [who.id for who in self.order if who.side == "party" and who.present]
        if by_key and actor and self.selected:
            likely = [self.selected, actor, *(who for who in self.order if who.present)]
            character = next((who for who in likely if who.kind == "pc"), self.selected)
            found["actor"], found["selected"] = [actor.id], [self.selected.id]
            found["character"] = [character.id]
            found["group"] = [who.id for who in likely if who.is_group][:1]
            found["victim"] = [
                (self._just_hit() or (actor if actor.kind == "pc" else character)).id
            ]
            found["target"] = self.target_of(actor)
        return found

    def target_of(self, actor: Combatant) -> list[int]:
        """Whom they last attacked, or else the selected foe, or else any."""
        if actor.is_group and (shared := still_on(self.board.game, actor)):
            return [each.id for each in shared]
        last, selected = self.board.game.get(actor.target), self.selected
        selected = selected if selected and selected is not actor and actor.sees(selected) else None
        if selected and selected.place != actor.place and Shows.TURN in self.card:
            selected = None  # It is only left over from their own turn.
        targets = [
            who for who in self.board.system.combat.targets(self.board, actor) if who.status == "up"
        ]
        if selected and selected in targets and not (last and last in targets and actor.sees(last)):
            return [selected.id]
        found = self.board.opponent(actor) or selected
        return [found.id] if found else []

    def _just_hit(self) -> Combatant | None:
        blows = [blow for _, entry in self.recent[-2:] for blow in entry.blows if not blow.cost]
        hit = (self.board.game.get(blow.target) for blow in reversed(blows))
        return next((who for who in hit if who and who.kind == "pc"), None)

    def run(self, line: str | SavedCall, fills: Fills | None = None) -> bool:
        runs = self.phones.commands if self.phones else self.engine
        return self._do(lambda: runs.run(line, fills))

    def take_newer_rules(self) -> None:
        """The GM has just edited them, and is watching."""
        selected, on_scene = self.selection.id, Shows.SCENE in self.card
        self.run("update-rules")
        self.selection.id = selected
        self.show(Shows.SCENE, on=on_scene)

    def accept(self) -> bool:
        return self._do(lambda: self.engine.accept(secret=self.typing.secret))

    def _do(self, command: Callable[[], LogEntry]) -> bool:
        """Whether it was done. If not, the notice says why."""
        game = self.board.game
        turn, fought, scene = game.turn, game.round, game.scene and game.scene.id
        aside = self.aside
        event = game.event
        before, self.last.refusal, verbs = self._levels, None, self.engine.verbs
        try:
            entry = command()
            self._read_log()
            self._follow_news(self.recent[-1:])
        except Refusal as refusal:
            if isinstance(refusal, SaveChanged):
                self.recent = page(self.engine.save, self.engine.save.head, RECENT)
            self.last.refusal = refusal
            self.notice = [Span(str(refusal), "bad")]
            return False
        except Exception as bug:
            self.notice = [Span(report(bug), "bad")]
            return False
        finally:
            self._levels = levels_of(self.board.game)
            self.refresh_view()
            if self.phones:
                self.phones.game_changed()
        if self.engine.verbs is not verbs:
            self.keys = Keymap(self.engine.verbs, self.keys.chosen)
        game, self.typing.secret = self.board.game, False
        self.card.discard(Shows.WELCOME)
        on_scene = Shows.SCENE in self.card
        undone = entry.verb in (UNDO.name, REDO.name)
        self.notice = [Span(entry_text(entry), "warn")] if undone else ()
        self.last.differences = differences(before, self._levels)
        self.last.touched = self.last.differences.keys() | (self.aside - aside)
        self.last.has_result = game.combatants.keys() <= before.keys()
        is_news = game.event != event and entry.verb != "roll" and not undone
        self.last.event = game.event if is_news else ""
        arrived = entry.target is not None and entry.target not in before
        on_turn = Shows.TURN in self.card and not arrived
        if game.round and not fought and self.focus.pane == CHASE:
            self.go_to(TRACKER)
        self.select(game.turn if game.round and not fought else entry.target)
        self.show(Shows.TURN, on=on_turn)  # A target takes the card only if it has just arrived.
        if game.up and (game.turn, game.round) != (turn, fought):
            self.selection.follow = game.turn
            self.card = (self.card - {Shows.FORECAST}) | {Shows.TURN}
        if game.scene and (game.scene.id != scene or (fought and not game.round)):
            self.card.add(Shows.SCENE)
        else:
            stays = entry.verb in ("cue", "note") or (game.scene and not (game.round or arrived))
            self.show(Shows.SCENE, on=on_scene and bool(stays))
        has_text = any(isinstance(it, Remark) and it.tone == "card" for it in entry.facts)
        self.show(Shows.TEXT, on=has_text and not undone)
        return True

    def _read_log(self) -> None:
        """The newest entry may have been amended or replaced, so it is always read again."""
        head = self.engine.save.head
        kept = [each for each in self.recent if each[0] < head][1 - RECENT :]
        wanted = 1 if len(kept) >= min(RECENT // 2, head - 1) else RECENT
        self.recent = (kept if wanted == 1 else []) + page(self.engine.save, head, wanted)
