"""An attack that is half made, as it is kept for a player's defence or for a push."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Modifier
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.weapons import as_attack
from gmscreen.rules.own_game.combat.strikes import Strike
from gmscreen.rules.own_game.roll_blocks import Outcome
from gmscreen.rules.own_game.rolls.checks import Asked
from gmscreen.rules.own_game.rolls.hands import HIT
from gmscreen.rules.own_game.rolls.last_roll import LastRoll, figures_of, note_roll
from gmscreen.rules.own_game.scope import GameScope


class Threatened(NamedTuple):
    """An attack that has yet to meet its defence."""

    strike: Strike
    scope: GameScope  # the attacker's, with their roll if they have made one
    outcome: Outcome = HIT

    @property
    def target(self) -> Combatant:
        assert self.scope.target
        return self.scope.target


class Waiting(State):
    """The same, kept for a player's roll or for a push."""

    attacker: int
    weapon: dict[str, Any]
    flags: list[str]
    options: dict[str, int | str]
    modifier: tuple[int, str]
    figures: dict[str, int | str] | None  # of the attacker's roll, if they have made one
    outcome: dict[str, Any]
    choices: list[str]  # the defences that they may make, the usual one first
    clock: str = ""

    @classmethod
    def of(cls, attack: Threatened, choices: Sequence[str] = ()) -> "Waiting":
        strike, scope, outcome = attack
        rolled = {"total": scope.number("this.total")} if "total" in scope.given else None
        return cls(
            attacker=strike.who.id,
            weapon=as_attack(strike.weapon).model_dump(mode="json", exclude_defaults=True),
            flags=[*strike.flags],
            options=dict(strike.asked.options),
            modifier=strike.asked.modifier,
            figures=rolled and scope.saved() | rolled,
            outcome=outcome.model_dump(mode="json", exclude_defaults=True),
            choices=[*choices],
            clock=scope.clock,
        )

    def strike(self, attacker: Combatant, target: Combatant) -> Strike:
        asked = Asked(modifier=Modifier(*self.modifier), flags=self.flags, options=self.options)
        weapon, flags = Attack.model_validate(self.weapon), tuple(self.flags)
        return Strike(attacker, (target,), weapon, flags, asked=replace(asked, clock=self.clock))


class LastSwing(LastRoll):
    """What `push` needs of someone's last roll, if that was an attack or a defence."""

    attack: Waiting  # for a defence, that is its one choice
    target: int
    cause: int  # of all that the roll led to
    block: int = 0  # of the game's attacks


@contextmanager
def pushable(
    play: Play, attack: Threatened, rolled: GameScope, defence: str = ""
) -> Iterator[tuple[int, ...]]:
    """Whatever is done inside, or for the causes that it gives, can be given back by a push."""
    scope = attack.scope
    rule = scope.game.defences[defence] if defence else scope.attack
    if not (rule.every_push and play.decider.may_push):
        yield ()
        return
    with play.as_one_cause() as cause:
        kept, block = (
            Waiting.of(attack, [defence] if defence else ()),
            scope.game.attacks.index(scope.attack),
        )
        last = LastSwing(
            attack=kept, target=attack.target.id, cause=cause, block=block, given=figures_of(rolled)
        )
        note_roll(play, attack.target if defence else scope.who, last)
        yield (cause,)
