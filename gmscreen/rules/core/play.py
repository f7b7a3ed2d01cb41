"""What a view reads (a Board) and what a rule works on (a Play)."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gmscreen.content.catalogue import Catalogue
from gmscreen.dice.roller import Roller
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game
from gmscreen.game.log import LogEntry, Sentence

if TYPE_CHECKING:
    from gmscreen.rules.core.system import System


@dataclass(eq=False, repr=False)
class Board:
    game: Game
    content: Catalogue
    system: "System"
    now: float = field(default=0.0, kw_only=True)  # seconds since the epoch, as the engine tells it

    def order(self) -> list[Combatant]:
        """Turn order. Ties, and whoever has no initiative yet, stay in the order of joining."""
        everyone = self.game.combatants.values()
        ranked = [who for who in everyone if who.initiative is not None]
        ranked.sort(key=self.system.rank)
        return ranked + [who for who in everyone if who.initiative is None]

    def next_up(self, order: Sequence[Combatant]) -> Combatant | None:
        """Who is next, among the rows of `order`."""
        game = self.game
        able = {who.id: who for who in order if who.takes_turns}
        acted = set(game.acted)
        waiting = [*reversed(game.interrupted), *(id for id in able if id not in acted), *able]
        return next((able[id] for id in waiting if id in able), None) if game.round else None

    def stats(self, who: Combatant) -> dict[str, int]:
        """The values now in force."""
        return self.system.in_force(who)

    def house_rule(self, name: str) -> bool:
        return self.game.house_rules.get(name, self.system.house_rules[name].on)

    def opponent(self, who: Combatant) -> Combatant | None:
        """Whom `who` last attacked, or else the first foe of theirs who is standing."""
        last = self.game.get(who.target)
        if last and last.status == "up" and not last.away:
            return last
        foes = (each for each in self.game.combatants.values() if who.opposes(each))
        return next((each for each in foes if each.status == "up" and not each.away), None)


@dataclass(eq=False, repr=False)
class Play(Board):
    dice: Roller
    entry: LogEntry
    run: Callable[[str], None]  # runs another command as part of this one
    past: Callable[[int], LogEntry]  # an earlier log entry, by its number
    secret: bool = False
    defer_offers: bool = False  # on screen, where a result's commands wait for Enter
    previewing: bool = False  # nothing will be kept

    @property
    def retargeting(self) -> bool:
        """An earlier blow is being moved to another target: what it cost is paid already."""
        return self.entry.verb == "retarget"

    def say(self, text: str) -> None:
        """A sentence for the GM alone: arithmetic, foes' numbers, notes."""
        self.entry.sentences.append(Sentence(text=text))

    def tell(self, text: str) -> None:
        """A sentence for the players too, unless the command is secret or it names the hidden."""
        public = not self.secret and not self._names_the_hidden(text)
        everyone = self.game.combatants.values() if self.game.frozen else ()
        unseen = [who.id for who in everyone if who.name in text]
        self.entry.sentences.append(Sentence(text=text, public=public, arrivals=unseen))

    def warn(self, text: str) -> None:
        self.entry.sentences.append(Sentence(text=text, warning=True))

    def result(self, total: int | None, outcome: str | None = None) -> None:
        """The command's headline roll. The first one stands."""
        if self.entry.total is None and self.entry.outcome is None:
            self.entry.total, self.entry.outcome = total, outcome

    def offer(self, lines: Sequence[str]) -> None:
        """Run commands; on screen, let the GM read the result first, unless dice were typed."""
        if self.defer_offers and not (self.dice.left.totals or self.dice.left.faces):
            self.game.offer += [f"{'~' * self.secret}{line}" for line in lines]
        else:
            for line in lines:
                self.run(line)

    def _names_the_hidden(self, text: str) -> bool:
        everyone = self.game.combatants.values()
        for name in (who.name for who in everyone if who.hidden and who.name in text):
            # A hidden Zombie is not named by a sentence about a visible Zombie 2.
            rest = text
            for longer in (who.name for who in everyone if name in who.name and not who.hidden):
                rest = _whole_name(longer).sub(" ", rest)
            if _whole_name(name).search(rest):
                return True
        return False


def _whole_name(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
