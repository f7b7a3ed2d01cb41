"""Paying for a stunt, and remembering it so that it can be cancelled."""

from collections.abc import Iterable, Sequence
from functools import partial

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Blow, Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import pay
from gmscreen.rules.core.verb import Call, Choice, Option
from gmscreen.rules.onedice.content import Stunt, fitting
from gmscreen.rules.onedice.records import LastStunt, note_roll


def buy(play: Play, who: Combatant, stunt: Stunt) -> None:
    pay(play, who, "stunt", stunt.cost)
    left = f", {who.tracks['stunt'].now} left" if who.side == "party" and stunt.cost else ""
    play.tell("{} spends {:Stunt Point}: {}{}.", who, stunt.cost, stunt, left)
    remember(play, who, stunt)


def remember(play: Play, who: Combatant, stunt: Stunt, blows: Sequence[Blow] = ()) -> None:
    play.game.write(LastStunt(by=who.id, name=stunt.name, does=stunt.does, blows=list(blows)))


def read_stunt(board: Board, call: Call) -> Stunt | None:
    return board.content[Stunt].find(call.fields["stunt"]) if "stunt" in call.fields else None


def bought_success(play: Play, stunt: Stunt | None, people: Sequence[Combatant], what: str) -> bool:
    if stunt is None:
        return False
    if stunt.does != "succeed":
        raise Refusal(f"{stunt.name} is not for this roll. Try stunt=success.")
    for who in people:
        buy(play, who, stunt)
        note_roll(who)
        play.tell("{} succeeds at {}.", who, what)
    play.result(None, "success")
    return True


def stunt_choices(does: str, board: Board, _: Call, typed: str) -> Iterable[Choice]:
    return [describe(stunt) for stunt in fitting(board, Stunt, typed) if stunt.does == does]


def describe(stunt: Stunt) -> Choice:
    return Choice(stunt.id, f"{stunt.cost}  {stunt.notes}")


SUCCEED = Option("stunt", "success: pass with no roll", partial(stunt_choices, "succeed"))
