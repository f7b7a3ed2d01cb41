"""What waits for the GM on screen. In a script nothing waits."""

from collections.abc import Callable, Iterable

from gmscreen.errors import Refusal, TooMuchWork
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import Pending
from gmscreen.rules.core.contract import Play

MOST_WAITING = 100


def offer(play: Play, pending: Pending) -> None:
    """Does it now; but on screen, unless dice were typed for it, the GM reads the result first."""
    if play.decider.can_wait and not play.dice.left.has_dice:
        ask(play, pending)
    else:
        carry_out(play, pending)


def waits_for_player(play: Play, who: Combatant) -> bool:
    """On screen a player's roll waits for their total, unless dice have been typed."""
    return play.decider.calls_own_rolls(who) and not play.dice.left.has_dice


class LeftToPlayers(Exception):
    """Stops a command, which is put back to wait for these players' totals."""

    def __init__(self, ids: list[int], label: str) -> None:
        self.ids, self.label = ids, label


def leave_to_phones(play: Play, people: Iterable[Combatant], label: str) -> None:
    """Before rolls that the GM's own command forces, unless the GM has typed dice for them."""
    if not play.may_wait or play.depth or play.secret:
        return
    if ids := [it.id for it in people if it.id in play.decider.on_phones and it.status == "up"]:
        raise LeftToPlayers(ids, label)


def ask(play: Play, pending: Pending, advice: str = "") -> None:
    """It replaces whatever waits under the same key. Where nothing can wait, `advice` is given."""
    if not play.decider.can_wait:
        if advice:
            play.working("{}", advice)
        return
    withdraw(play, pending.key)
    if len(play.game.queue) >= MOST_WAITING:
        play.warn("{} things wait already, so this does not: {}", MOST_WAITING, pending.title)
        return
    pending.secret = pending.secret or play.secret
    play.game.queue = sorted([*play.game.queue, pending], key=lambda each: each.optional)


def withdraw(play: Play, key: str) -> None:
    play.game.queue = [each for each in play.game.queue if not key or each.key != key]


def carry_out(play: Play, pending: Pending) -> None:
    with play.secretly(pending.secret):
        for line in pending.lines:
            play.commands.run_line(line)
        if pending.call:
            play.commands.run_saved(pending.call)


def run_or_skip(play: Play, line: str) -> None:
    """For a line that runs by itself, whose refusal would hold up the turn for good."""
    try:
        play.commands.run_line(line)
    except TooMuchWork:
        raise
    except Refusal as refusal:
        play.warn("Skipped: {}", str(refusal))


def drop_stale(play: Play, is_stale: Callable[[Pending], bool]) -> None:
    """What the story has moved on from. The log names it."""
    if stale := [each.title.rstrip(".") for each in play.game.queue if is_stale(each)]:
        play.say("No longer waiting: {}.", "; ".join(stale))
        play.game.queue = [each for each in play.game.queue if not is_stale(each)]
