"""Regeneration, and the harm that stops it: for good, or for one round."""

from gmscreen.content.specials import Regenerate
from gmscreen.content.usage import without_brackets
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import heal, set_status
from gmscreen.rules.core.scope import Scope

LASTING = "lasting"  # the track of harm that never regenerates


class Scars(State):
    seared: bool = False  # the next regeneration fails
    blows: list[int | None] = []  # that did it; giving them all back undoes it


def _special(scope: Scope) -> Regenerate:
    own = (each for each in scope.who.specials if isinstance(each, Regenerate))
    return next(each for each in own if without_brackets(each.name) == scope.origin.name)


def sear(play: Play, scope: Scope) -> None:
    """If its tags can, the blow under way stops the next regeneration, or never heals."""
    who, wound = scope.who, play.wounding.get(scope.who.id)
    if not any(scope[f"damage.{tag}"] for tag in _special(scope).stopped_by):
        return
    if not play.system.harm.scars:
        earlier = who.read(Scars).blows if _seared(who) else []
        who.write(Scars(seared=True, blows=[*earlier, wound and wound.blow]))
    elif lost := scope.number("lost"):
        who.tracks.setdefault(LASTING, Track(now=0)).now += lost
        play.say("That will not regenerate.")


def _seared(who: Combatant) -> bool:
    scars, undone = who.read(Scars), {each.blow for each in who.wounds if each.given_back}
    return scars.seared and not (scars.blows and undone.issuperset(scars.blows))


def rises_again(who: Combatant) -> bool:
    """Whether, with no health left, they lie there until their regeneration works or fails."""
    return any(isinstance(each, Regenerate) and each.at_zero for each in who.working_specials())


def regenerate(play: Play, scope: Scope) -> None:
    """Someone with no track of health counts harm upwards, and mends while they have any."""
    who, special = scope.who, _special(scope)
    track = who.tracks.get(play.system.sheet.tracks[0])
    fallen = track is not None and not track.now
    if not who.present or who.is_group or (fallen and not special.at_zero):
        return
    room = (track.most or 0) - who.held(LASTING) - track.now if track else None
    if _seared(who):
        play.say("{} does not regenerate this round.", who)
        who.write(Scars())
        if fallen:
            set_status(play, who, "out")
    elif play.system.harm.health_fraction(who) < 1 if room is None else room > 0:
        throw = play.dice.amount(special.amount, f"{special.name} for {who.name}")
        play.working("{} {}.", special, throw.working)
        heal(play, who, min(room or throw.total, throw.total))
