"""What each page is sent. It is built from the players' own allow-lists, and from nothing else."""

from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from gmscreen.engine.engine import Engine
from gmscreen.engine.held import as_players_see_it
from gmscreen.engine.log import page
from gmscreen.game.log import LogEntry
from gmscreen.players.acts import acts_of, seats_of
from gmscreen.players.own import gauges_of, known_sheet, news_for, numbers_of, players_of, status_of
from gmscreen.players.sight import LOOK_BACK
from gmscreen.players.view import Seat, current_view
from gmscreen.rules.core.acts import Act

NEWS, OLDER_PRIVATE = 20, 30  # lines on a player's page


class Own(NamedTuple):
    """One player's part."""

    you: dict[str, Any]
    acts: list[Act]
    results: dict[int, str]  # their news, by the number of its log entry


class Pages:
    """The game at one moment. Make another when it has changed."""

    def __init__(self, engine: Engine, earlier: "Pages | None" = None) -> None:
        """It reads only what the log has gained since `earlier`, if nothing has been undone."""
        self._engine = engine
        self.board, self._last = as_players_see_it(engine)
        self._log: list[tuple[int, LogEntry]] = self._read_log(earlier._log if earlier else [])
        self.view = current_view(engine.board, self._newest_first)
        seen = {seat.name for seat in self.view.seats}
        players = players_of(self.board.game)
        self.players = {
            w.public_name: w.id for w in players if w.public_name in seen and not w.hidden
        }
        shown = self.view.model_dump(mode="json", exclude={"panel"})
        self.table = {"table": shown, "players": list(self.players)}
        self._own: dict[int, Own | None] = {}

    def _read_log(self, known: list[tuple[int, LogEntry]]) -> list[tuple[int, LogEntry]]:
        """The newest that was known may have been amended since, so it is read again."""
        kept = [each for each in known[:-1] if each[0] <= self._last]
        missing = self._last - kept[-1][0] if kept else LOOK_BACK
        return (kept + page(self._engine.save, self._last, min(missing, LOOK_BACK)))[-LOOK_BACK:]

    @cached_property
    def _newest_first(self) -> list[LogEntry]:
        return [entry for _, entry in reversed(self._log)]

    def own(self, id: int) -> Own | None:
        """None for a character whom the players' view does not have yet."""
        if id not in self._own:
            self._own[id] = self._build(id)
        return self._own[id]

    def _build(self, id: int) -> Own | None:
        board, entries = self.board, self._newest_first
        if (who := board.game.get(id)) is None:
            return None
        news = list(islice(news_for(id, entries), NEWS))
        older = entries[news[-1].back + 1 :] if len(news) == NEWS else []
        if any(id in each.confidants for each in older):
            private = news_for(id, entries, private_only=True)
            last = news[-1].back
            news += islice((each for each in private if each.back > last), OLDER_PRIVATE)
        status, gauges = status_of(board, who), gauges_of(board, who)
        you = {
            "name": who.public_name,
            "place": who.place if self.view.map else None,
            "gauges": [{"name": name, "now": it[0], "most": it[1]} for name, it in gauges.items()],
            "status": [each for each in status.items() if each[0] not in gauges],
            "sheet": list(numbers_of(board, known_sheet(board, who)).items()),
            "news": [{"text": each.text, "private": each.private} for each in news],
        }
        acts = acts_of(board, self._engine.verbs, self._engine.system.acts, self._seats, who)
        return Own(you, acts, {self._last - each.back: each.text for each in news})

    @cached_property
    def _seats(self) -> dict[int, Seat]:
        """Whoever has been hidden since the view was held is not among them."""
        shown = {seat.name for seat in self.view.seats}
        return {id: seat for id, seat in seats_of(self.board).items() if seat.name in shown}
