"""The screen's state: the game, the focus, the selection, and the last command's result."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gmscreen.commands.parsing import Fills
from gmscreen.engine.bug_reports import report
from gmscreen.engine.engine import Engine
from gmscreen.engine.log import page
from gmscreen.errors import Question, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.log import LogEntry
from gmscreen.game.saved_call import SavedCall
from gmscreen.narration.sentences import entry_text
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.verbs.chases import pacesetter
from gmscreen.rules.verbs.registry import REDO, UNDO
from gmscreen.rules.verbs.scene import next_encounter
from gmscreen.rules.views.lines import Card, Line, Span
from gmscreen.store.errors import SaveChanged
from gmscreen.ui.changes import Levels, differences, levels_of
from gmscreen.ui.keys import Keymap
from gmscreen.ui.layout import CARD, CHASE, EVENTS, HAZARDS, LISTS, LOG, TRACKER

if TYPE_CHECKING:
    from gmscreen.engine.outbox import Outbox
    from gmscreen.ui.live_forecast import LiveForecast
    from gmscreen.ui.phones import Phones

FILLING_PANES = {"chase": CHASE, "hazard": HAZARDS, "table": EVENTS}
RECENT = 60  # log entries kept in memory


@dataclass(eq=False, repr=False)
class ScreenState:
    engine: Engine
    keys: Keymap
    active: int = TRACKER  # the pane that the arrows move in
    source: int = TRACKER  # the pane whose selection the card shows
    side: int = CARD  # what fills the shared place on a small screen
    zoomed: bool = False  # the active pane fills the screen
    selected_id: int | None = None
    follow: int | None = None  # the row that the tracker keeps in view
    values: dict[int, str] = field(default_factory=dict)  # each pane's selected row
    lit: set[int] = field(default_factory=set)  # rows that the prompt is aimed at
    on_scene: bool = False  # the card shows the scene's notes
    on_forecast: bool = False  # it shows the forecast
    welcome: Card | None = None  # it shows where things stood, until the GM does anything
    on_turn: bool = True  # it shows whoever is up: the GM has not moved the selection since
    forecast: "LiveForecast | None" = None
    phones: "Phones | None" = None  # while the game is shared
    typing: bool = False  # the prompt is open
    _outbox: "Outbox | None" = None
    secret: bool = False  # the next command is kept from the players
    notice: Line = ()
    question: Question | None = None  # why the last command was refused, if it was for that
    recent: list[tuple[int, LogEntry]] = field(default_factory=list)
    order: list[Combatant] = field(default_factory=list)
    rows: list[Combatant] = field(default_factory=list)  # the order, without ridden mounts
    differences: Levels = field(default_factory=dict)  # made by the last command
    has_result: bool = False  # the last command brought nobody in, so its entry outranks the rows
    changes: int = 0  # counts the times that the game may have changed

    def __post_init__(self) -> None:
        self.engine.decider, self.engine.save.deferred_sync = SCREEN, True
        game = self.engine.game
        self._levels = levels_of(game)
        self.selected_id = self.follow = game.turn
        self.on_scene = bool(game.notes or (game.scene and not game.round))
        self.recent = page(self.engine.save, self.engine.save.head, RECENT)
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
        phones, self.phones = self.phones, None
        if phones:
            await phones.sharing.stop()

    @property
    def is_demo(self) -> bool:
        return not self.engine.save.name

    @property
    def selected(self) -> Combatant | None:
        return self.board.game.get(self.selected_id)

    @property
    def aimed(self) -> Combatant | None:
        """The first of those that the prompt is aimed at."""
        return next((who for who in self.order if who.id in self.lit), None) if self.lit else None

    def mount_of(self, who: Combatant) -> Combatant | None:
        """The mount that shares their row. It has its own again once its riders are out."""
        return self.board.game.get(who.mount) if who.mount and who.present else None

    def refresh_view(self) -> None:
        """Read the order again. If the selected row has gone, its neighbour takes over."""
        at = next((at for at, who in enumerate(self.order) if who.id == self.selected_id), 0)
        self.board.now, self.changes = time.time(), self.changes + 1
        self.order = self.board.order()
        ridden = {who.mount for who in self.order if who.present}
        self.rows = [who for who in self.order if who.id not in ridden or who.mount]
        if self.selected is None and self.order:
            self.selected_id = self.order[min(at, len(self.order) - 1)].id

    def select(self, id: int | None) -> None:
        if self.board.game.get(id):
            self.selected_id = self.follow = id
            self.on_turn, self.welcome = False, None
            self.on_scene, self.side = False, CARD if self.active == TRACKER else self.side

    def go_to(self, pane: int) -> None:
        self.active = pane
        self.source = pane if pane in (TRACKER, *LISTS, LOG) else self.source
        self.side = pane if pane in LISTS else CARD

    def fills(self, *, by_key: bool) -> dict[str, list[int] | str]:
        """What a command may leave out. After `:` that is only what the panes have selected."""
        chase = self.values.get(FILLING_PANES["chase"], "")
        chosen = (each for each in self.board.game.chases if str(each.escapers[0]) == chase)
        found: dict[str, list[int] | str] = {
            "table": self.values.get(FILLING_PANES["table"], ""),
            "encounter": next_encounter(self.board) or "",
            "chase": [pacesetter(self.board, each).id for each in chosen],
        }
        actor = self.board.game.up or self.selected
        if by_key:
            found["hazard"] = self.values.get(FILLING_PANES["hazard"], "")
            found["party"] = [who.id for who in self.order if who.side == "party" and who.present]
        if by_key and actor and self.selected:
            spender = actor if actor.side == "party" else self.selected
            found["actor"], found["selected"] = [actor.id], [self.selected.id]
            found["victim"] = [(self._just_hit() or spender).id]
            found["target"] = self.target_of(actor)
        return found

    def target_of(self, actor: Combatant) -> list[int]:
        """Whom they last attacked, or else the selected foe, or else any."""
        last, selected = self.board.game.get(actor.target), self.selected
        selected = selected if selected and selected is not actor and actor.sees(selected) else None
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
        return next((who for who in hit if who and who.side == "party"), None)

    def run(self, line: str | SavedCall, fills: Fills | None = None) -> bool:
        return self._do(lambda: self.engine.run(line, fills))

    def take_newer_rules(self) -> None:
        """The GM has just edited them, and is watching."""
        selected, on_scene = self.selected_id, self.on_scene
        self.run("update-rules")
        self.selected_id, self.on_scene = selected, on_scene

    def accept(self) -> bool:
        return self._do(lambda: self.engine.accept(secret=self.secret))

    def _do(self, command: Callable[[], LogEntry]) -> bool:
        """Whether it was done. If not, the notice says why."""
        game = self.board.game
        turn, fought, scene = game.turn, game.round, game.scene and game.scene.id
        before, self.question, verbs = self._levels, None, self.engine.verbs
        try:
            entry = command()
            self._read_log()
            self._follow_news(self.recent[-1:])
        except Refusal as refusal:
            if isinstance(refusal, SaveChanged):
                self.recent = page(self.engine.save, self.engine.save.head, RECENT)
            self.question = refusal if isinstance(refusal, Question) else None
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
        game, self.secret, self.welcome = self.board.game, False, None
        on_scene = self.on_scene
        self.notice = (
            [Span(entry_text(entry), "warn")] if entry.verb in (UNDO.name, REDO.name) else ()
        )
        self.differences = differences(before, self._levels)
        self.has_result = game.combatants.keys() <= before.keys()
        on_turn = self.on_turn and (entry.target is None or entry.target in before)
        self.select(game.turn if game.round and not fought else entry.target)
        self.on_turn = on_turn  # A command's target takes the card only if it has just arrived.
        if game.up and (game.turn, game.round) != (turn, fought):
            self.follow, self.on_turn, self.on_forecast = game.turn, True, False
            self.side = CARD if self.active == TRACKER else self.side
        if game.scene and (game.scene.id != scene or (fought and not game.round)):
            self.on_scene = True
        elif entry.verb == "cue":
            self.on_scene = on_scene
        elif entry.verb != "note" and (game.round or not game.scene):
            self.on_scene = False
        return True

    def _read_log(self) -> None:
        """The newest entry may have been amended or replaced, so it is always read again."""
        head = self.engine.save.head
        kept = [each for each in self.recent if each[0] < head][1 - RECENT :]
        wanted = 1 if len(kept) >= min(RECENT // 2, head - 1) else RECENT
        self.recent = (kept if wanted == 1 else []) + page(self.engine.save, head, wanted)
