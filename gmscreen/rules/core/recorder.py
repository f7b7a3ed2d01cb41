"""How a rule records what happens. Templates are described in `game.facts.Template`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, TABLE, Audience, Fact, Remark, Tone, Value
from gmscreen.game.log import LogEntry


class HasName(Protocol):
    @property
    def name(self) -> str: ...


# People go into a template as combatants, never as names, so that the hidden stay hidden.
Slot = Combatant | Iterable[Combatant] | HasName | str | int


def values_of(slots: Iterable[Slot]) -> list[Value]:
    def value(slot: Slot) -> Value:
        if isinstance(slot, str | int):
            return slot
        if isinstance(slot, Combatant):
            return [slot.id]
        return slot.name if hasattr(slot, "name") else [who.id for who in slot]

    return list(map(value, slots))


@dataclass(eq=False, repr=False, kw_only=True)
class Recorder:
    """Writes facts into a command's log entry."""

    entry: LogEntry
    secret: bool = False  # the table is told nothing
    private_to: int | None = None  # the player who has declared this command in private
    _secrets: int = field(default=0, init=False)  # one inside another
    withheld: list[Fact] = field(default_factory=list)  # from the table, and not from that player

    @property
    def confidant(self) -> int | None:
        """That player, unless a secret of the GM's is at work too."""
        return self.private_to if self._secrets == 1 else None

    def record(self, fact: Fact) -> None:
        if self.secret and fact.to == TABLE:
            fact.to = GM
            self.withheld += [fact] if self.confidant else []
        self.entry.facts.append(fact)

    def for_the_log(self, work: Callable[[], object]) -> None:
        """Work that changes nothing but the log, such as looking for something to warn of."""
        work()

    def remark(
        self, to: Audience, text: str, *slots: Slot, about: Combatant | None = None, tone: Tone = ""
    ) -> None:
        """`about` is someone whom it concerns without naming them."""
        self.record(Remark(text, values_of(slots), [about.id] if about else [], tone, to=to))

    def tell(self, text: str, *slots: Slot, about: Combatant | None = None) -> None:
        """For the whole table."""
        self.remark(TABLE, text, *slots, about=about)

    def say(self, text: str, *slots: Slot) -> None:
        """For the GM alone."""
        self.remark(GM, text, *slots)

    def confide(self, people: Iterable[Combatant], text: str, *slots: Slot) -> None:
        """For these players alone, even if the command is secret. Their own name reads as you."""
        if ids := [who.id for who in people if who.kind == "pc"]:
            self.remark(ids, text, *slots, tone="aside")

    def warn(self, text: str, *slots: Slot) -> None:
        """Once in a command, however many attackers give cause for it."""
        warning = Remark(text, values_of(slots), tone="warning")
        if warning not in self.entry.facts:
            self.record(warning)

    def working(self, text: str, *slots: Slot) -> None:
        """Arithmetic, shown faintly on the row of the harm that follows or the roll before."""
        self.remark(GM, text, *slots, tone="working")

    def ruling(self, text: str, *slots: Slot) -> None:
        """Our reading of the book. The screen spells each one out once an evening."""
        self.remark(GM, text, *slots, tone="ruling")

    def result(self, total: int | None, outcome: str | None = None) -> None:
        """The command's headline roll. The first one stands."""
        if self.entry.total is None and self.entry.outcome is None:
            self.entry.total, self.entry.outcome = total, outcome

    @contextmanager
    def secretly(self, secret: bool = True) -> Iterator[None]:
        """If `secret`, the table is told nothing of what is done inside."""
        outer, self.secret = self.secret, self.secret or secret
        self._secrets += secret
        try:
            yield
        finally:
            self.entry.secret = self.entry.secret or self.secret
            self.secret, self._secrets = outer, self._secrets - secret
