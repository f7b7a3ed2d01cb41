"""Regeneration, and the harm that stops it: for good, or for one round."""

from collections.abc import Sequence

from gmscreen.content.specials import Regenerate
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import heal, set_status
from gmscreen.rules.core.resistance import gets_through

LASTING = "lasting"  # the track of harm that never regenerates


class Scars(State):
    seared: bool = False  # the next regeneration fails
    blows: list[int | None] = []  # that did it; giving them all back undoes it


def sear(play: Play, who: Combatant) -> None:
    """The blow under way stops the next regeneration."""
    earlier = who.read(Scars).blows if _seared(who) else []
    who.write(Scars(seared=True, blows=[*earlier, play.wounding[who.id].blow]))


def _seared(who: Combatant) -> bool:
    scars, undone = who.read(Scars), {each.blow for each in who.wounds if each.given_back}
    return scars.seared and not (scars.blows and undone.issuperset(scars.blows))


def stops_regeneration(who: Combatant, tags: Sequence[str]) -> bool:
    stoppers = [tag for s in who.specials if isinstance(s, Regenerate) for tag in s.stopped_by]
    return gets_through(who, tags, stoppers)


def rises_again(who: Combatant) -> bool:
    """Whether, with no health left, they lie there until their regeneration works or fails."""
    return any(isinstance(each, Regenerate) and each.at_zero for each in who.working_specials())


def regenerate(play: Play, who: Combatant) -> None:
    track = who.tracks.get(play.system.sheet.tracks[0])
    for special in who.working_specials() if track and not who.is_group else ():
        if not (track and isinstance(special, Regenerate) and (track.now or special.at_zero)):
            continue
        if _seared(who):
            play.say("{} does not regenerate this round.", who)
            who.write(Scars())
            if not track.now:
                set_status(play, who, "out")
        elif (room := (track.most or 0) - who.held(LASTING) - track.now) > 0:
            throw = play.dice.amount(special.amount, f"{special.name} for {who.name}")
            play.working("{} {}.", special, throw.working)
            heal(play, who, min(room, throw.total))
