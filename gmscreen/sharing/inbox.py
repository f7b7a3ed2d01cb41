"""What the players have declared, and what has become of it."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import Any
from zlib import crc32

from gmscreen.engine.engine import Engine
from gmscreen.engine.log import page
from gmscreen.errors import Refusal
from gmscreen.game.saved_call import SavedCall
from gmscreen.players.acts import acts_of, can_act, key_of, seats_of
from gmscreen.rules.core.acts import Act
from gmscreen.sharing import messages
from gmscreen.sharing.declarations import Declaration, Declared, Status
from gmscreen.sharing.forms import Forms, Gone, fill
from gmscreen.sharing.pages import Pages

MOST_WAITING = 8  # declarations of one player
LOOK_AHEAD = 50  # log entries, for the result of a command that was put off
KEPT = 12  # of one player's declarations, so that one that is sent again is known


class Urgency(IntEnum):
    BEFORE_A_ROLL = auto()  # a reaction, or points spent on a roll or a loss that waits
    A_ROLL = auto()
    USUAL = auto()


class Inbox:
    def __init__(self, engine: Engine, declared: Declared) -> None:
        """It changes `declared` in place."""
        self._engine, self._every = engine, declared.declarations
        self._every[:] = [it for it in self._every if engine.save.has_revision(it.revision)]
        self._forms = Forms(declared.salt)
        self._pages: Pages | None = None
        self._stale, self._head, self._undone = True, engine.save.head, False
        self._live: dict[int, dict[str, Act]] = {}  # by whose they are, and by form
        self.playing: set[int] = set()  # who have had a page open

    @property
    def pages(self) -> Pages:
        if self._pages is None or self._stale:
            self._pages = Pages(self._engine, None if self._undone else self._pages)
            self._stale = self._undone = False
        return self._pages

    def game_changed(self) -> None:
        head = self._engine.save.head
        self._stale, self._undone, self._head = True, self._undone or head < self._head, head
        self._live = {}
        for each in self._every:
            if each.entry:
                self._follow_log(each, each.entry)
            elif each.status == "waiting":
                self._look_again(each)

    def _follow_log(self, declaration: Declaration, entry: tuple[int, int]) -> None:
        stands = entry[0] not in self._engine.game.given_back and self._mark(entry[0]) == entry
        done: Status = "read" if declaration.kind == "words" else "done"
        declaration.status, declaration.reason = done if stands else "undone", ""
        declaration.result = entry[0]
        if stands and declaration.put_off and not self._is_queued(declaration):
            self._find_result(declaration, entry[0])

    def _is_queued(self, declaration: Declaration) -> bool:
        own = (it.call for it in self._engine.game.queue if it.rollers and it.call)
        mine = declaration.call.verb, [declaration.who]
        return any((call.verb, call.people.get("who")) == mine for call in own)

    def _find_result(self, declaration: Declaration, after: int) -> None:
        save = self._engine.save
        later = page(save, min(save.head, after + LOOK_AHEAD), min(save.head - after, LOOK_AHEAD))
        ran = (
            n for n, it in later if it.verb == declaration.call.verb and declaration.who in it.cast
        )
        declaration.result = next(ran, 0)
        if not declaration.result:
            self.settle([declaration], "refused", "The GM dropped it.")

    def _mark(self, number: int) -> tuple[int, int] | None:
        """After an undo, the number alone may be another entry's."""
        found = self._engine.save.entries(number, 1) if number <= self._engine.save.head else ()
        return next(((at, crc32(text.encode())) for at, text in found), None)

    def _acts_now(self, id: int) -> dict[str, Act]:
        """In the game as it is, which a page may not be shown yet."""
        if id not in self._live:
            engine, who = self._engine, self._engine.game.get(id)
            own = engine.board, engine.verbs, engine.system.acts, seats_of(engine.board)
            acts = acts_of(*own, who) if who else []
            self._live[id] = {self._forms.id_of(act): act for act in acts}
        return self._live[id]

    def _look_again(self, declaration: Declaration) -> None:
        """It lapses unless it could be declared now."""
        act = self._acts_now(declaration.who).get(declaration.form)
        try:
            if act is None:
                raise Refusal(self._why_not(declaration))
            _check_privacy(act, private=declaration.private)
            declaration.call = fill(act, declaration.who, declaration.values, key_of).call
            declaration.call.secret = declaration.call.secret or declaration.private
        except Gone as gone:
            chosen = declaration.chosen[gone.name]
            self.settle([declaration], "lapsed", f"{chosen} can no longer be chosen.")
        except Refusal as refusal:
            self.settle([declaration], "lapsed", str(refusal))

    def _why_not(self, declaration: Declaration) -> str:
        who = self._engine.game.get(declaration.who)
        if declaration.is_answer:
            return "It is no longer needed."
        if who and not can_act(self._engine.board, who):
            return "You are in no state to."
        this_turn = {id.rpartition("-")[2] for id in self._acts_now(declaration.who)}
        is_same_turn = declaration.form.rpartition("-")[2] in this_turn
        return "You can no longer do that." if is_same_turn else "Your turn is over."

    # For the GM

    def waiting(self) -> list[Declaration]:
        """The most urgent first, then those of whoever is up."""
        turn = self._engine.game.turn
        found = (each for each in self._every if each.status == "waiting")
        ready = (it for it in found if not (self._is_held_by_a_roll(it) or self._is_felled(it)))
        return sorted(ready, key=lambda it: (self.urgency(it), it.kind == "end", it.who != turn))

    def urgency(self, declaration: Declaration) -> Urgency:
        who, queue = declaration.who, self._engine.game.queue
        waits = any(who in it.rollers or (it.call and it.call.names(who)) for it in queue)
        owes = any(
            it.who == who and it.kind == "owed" and it.status == "waiting" for it in self._every
        )
        if declaration.kind == "reaction" or (declaration.call.verb == "spend" and (waits or owes)):
            return Urgency.BEFORE_A_ROLL
        return Urgency.A_ROLL if declaration.kind == "owed" else Urgency.USUAL

    def _is_held_by_a_roll(self, declaration: Declaration) -> bool:
        is_end = declaration.kind == "end" and declaration.status == "waiting"
        return is_end and any(it.kind == "owed" for it in self._acts_now(declaration.who).values())

    def _is_felled(self, declaration: Declaration) -> bool:
        """By a secret, so that it lapses only when that shows."""
        game, is_deed = self._engine.game, declaration.kind in ("main", "more")
        who = game.get(declaration.who) if declaration.who in game.masks else None
        return bool(is_deed and who and not can_act(self._engine.board, who))

    def together(self, first: Declaration) -> list[Declaration]:
        """With the others' totals for the same command."""
        alike = (it for it in self._every if it.status == "waiting" and it.form == first.form)
        return list(alike) if first.along else [first]

    def awaited(self, first: Declaration) -> list[int]:
        """Who else could send a total for it."""
        sent = {each.who for each in self.together(first)}
        return [id for id in first.along if id in self.playing - sent]

    def command(self, first: Declaration) -> SavedCall:
        call = first.call.model_copy(deep=True)
        call.given.owned = [it for each in self.together(first) for it in each.call.given.owned]
        return call

    def carried_out(self, declarations: Sequence[Declaration]) -> None:
        """By the newest entry of the log, which their status follows from the next change on."""
        for each in declarations:
            each.entry, each.put_off = self._mark(self._engine.save.head), self._is_queued(each)

    def settle(self, declarations: Sequence[Declaration], status: Status, reason: str) -> None:
        for each in declarations:
            each.status, each.reason = status, reason

    def forget(self, who: int) -> None:
        self._every[:] = [each for each in self._every if each.who != who]
        self.playing.discard(who)

    # For the pages

    def hear(self, who: int, message: messages.Declare | messages.Withdraw) -> None:
        if not (own := self.pages.own(who)):
            raise Refusal("Choose a character first.")
        theirs = [each for each in self._every if each.who == who]
        known = next((each for each in theirs if each.id == message.id), None)
        if isinstance(message, messages.Withdraw):
            self._withdraw(known)
        elif not known:
            self._declare(who, message, own.acts, theirs)

    def _withdraw(self, declaration: Declaration | None) -> None:
        """The page is told the same, whatever the GM has done while the view is held."""
        if declaration is None:
            raise Refusal("That never reached the GM.")
        is_held = self._engine.game.held_view is not None
        if declaration.status == "waiting":
            self.settle([declaration], "withdrawn", "")
        if is_held and declaration.shown[0] == "waiting":
            declaration.shown = "withdrawn", ""

    def _declare(
        self, who: int, message: messages.Declare, acts: list[Act], theirs: list[Declaration]
    ) -> None:
        waiting = [each.form for each in theirs if each.shown[0] == "waiting"]
        act = next((it for it in acts if self._forms.id_of(it) == message.form), None)
        if act is None:
            raise Refusal("That is no longer open to you.")
        if message.form in waiting and act.kind != "words":
            raise Refusal("The GM has one of those already. Take it back, to send another.")
        if len(waiting) >= MOST_WAITING:
            raise Refusal(f"{MOST_WAITING} things of yours wait for the GM already.")
        _check_privacy(act, private=message.private)
        filled = fill(act, who, message.values, self._forms.id_of_pick)
        declaration = Declaration(
            **message.model_dump(include={"id", "form", "private"}),
            who=who,
            kind=act.kind,
            said=f"In private: {filled.said}" if message.private else filled.said,
            values=filled.values,
            chosen=filled.chosen,
            call=filled.call,
            along=list(act.along),
            revision=self._engine.save.revision(),
        )
        self._look_again(declaration)
        old = {id(it) for it in [it for it in theirs if it.shown[0] != "waiting"][:-KEPT]}
        self._every[:] = [*(it for it in self._every if id(it) not in old), declaration]

    def show_statuses(self) -> None:
        if self._engine.game.held_view is None:
            for each in self._every:
                is_held = self._is_held_by_a_roll(each)
                each.shown = (
                    each.status,
                    "You have a roll to make first." if is_held else each.reason,
                )

    def view_for(self, who: int) -> dict[str, Any]:
        self.playing.add(who)
        if not (own := self.pages.own(who)):
            return {"table": self.pages.table["table"], "you": None}
        owes = any(act.kind == "owed" for act in own.acts)
        forms = [self._forms.form(act) for act in own.acts if not (owes and act.kind == "end")]
        sent = []
        for each in (each for each in self._every if each.who == who):
            status, result = each.shown
            if status == "done":
                result = own.results.get(each.result, "")
            told = {"status": status, "result": result}
            sent.append(each.model_dump(include={"id", "form", "said"}) | told)
        return {"table": self.pages.table["table"], "you": own.you | {"forms": forms, "sent": sent}}


def _check_privacy(act: Act, *, private: bool) -> None:
    if act.private == ("never" if private else "only"):
        raise Refusal(f"That can only be done {'in the open' if private else 'in private'} now.")
