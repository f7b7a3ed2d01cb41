"""Rolls a table for the GM, and offers what its result leads to."""

from gmscreen.content.reference import Hazard
from gmscreen.content.tables import Table
from gmscreen.game.facts import GM
from gmscreen.game.saved_call import Pending
from gmscreen.rules.core.circumstances import Circumstances
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.deeds import deeds
from gmscreen.rules.core.queue import ask, carry_out, offer, waits_for_player
from gmscreen.rules.core.table_draws import Drawn, draw


def roll_table(
    play: Play,
    table: Table,
    here: Circumstances | None = None,
    *,
    add: bool | None = None,
    apart: bool = False,
) -> None:
    """With `add`, whoever the result names comes in at once, or is not even offered.

    `apart` closes the result's sentence, among other news.
    """
    drawn = draw(play, table, here)
    struck = "obstacle" if play.game.chases else "hazard party"
    hazards = {name: f'{struck} "{name}"' for name in drawn.hazards}
    rolled = [name for name in hazards if _waits_by_itself(play, name)]
    do = [*drawn.do, *(line for name, line in hazards.items() if name not in rolled)]
    play.result(drawn.throw.total)
    play.game.event, table = drawn.text, drawn.results[-1][0]
    working = "" if table.dice == "d1" else f" {drawn.throw.working}"
    text = drawn.text + ("." if apart and drawn.text[-1].isalnum() else "")
    play.remark(GM, "{}{}: {}", table, working, text, tone="listed")
    if do:
        offer(play, Pending(title=deeds(do, play.content), lines=do))
    elif add is not False:
        _offer_whoever(play, drawn, at_once=bool(add))
    for name in rolled:
        play.commands.run_line(hazards[name])


def _waits_by_itself(play: Play, name: str) -> bool:
    """A hazard that the players roll against waits for their totals."""
    hazard, party = play.content[Hazard].get(name), play.game.party
    if play.game.chases or not hazard or hazard.target is None:
        return False
    return any(who.present and waits_for_player(play, who) for who in party)


def _offer_whoever(play: Play, drawn: Drawn, *, at_once: bool) -> None:
    """Prose is only our reading, so a script takes none of it unless it says so."""
    from gmscreen.rules.core.mentions import creatures_in, person_in

    named = [*person_in(drawn.text, drawn.results)] or [*creatures_in(drawn.text, play.content)]
    if not (lines := [each.line for each in named]):
        return
    passing = not any(each.counted for each in named)
    pending = Pending(title=deeds(lines, play.content), lines=lines, passing=passing)
    (carry_out if at_once else ask)(play, pending)
