"""Someone's status: by their tracks, or as a rule or the GM has set it."""

from gmscreen.content.triggers import Status, Step
from gmscreen.game.combatant import GAVE_UP, Combatant, Vitals
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Play
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.scope import OF_A_BLOW, GameScope
from gmscreen.rules.own_game.usage import names_in

WORST_LAST: tuple[Status, ...] = ("up", "down", "dying", "out")


class SetStatus(State):
    """It stands until they are healed, or the blow that led to it is given back."""

    status: Status
    blow: int | None = None
    track: str = ""  # the last that the blow reached. A reaction may keep it short of that


def follows_the_track(step: Step, name: str) -> bool:
    """Whether an `at-limit` step's status holds for just as long as the track is at its limit."""
    of_a_blow = {*OF_A_BLOW, "critical", "dying", "down", "out"} & {
        it.partition(".")[0] for it in names_in(step.when)
    }
    return name not in (*step.heal, *step.gain, *step.lose) and not of_a_blow


def status_by_tracks(game: GameBlock, who: Combatant) -> Status:
    found: list[Status] = ["up"]
    for name, steps in game.limits.items():
        if (track := who.tracks.get(name)) and not game.sheet[name].room_in(track):
            due = (it for it in steps if it.status and follows_the_track(it, name))
            found += [it.status or "up" for it in due if GameScope(game, who).holds(it.when)]
    return max(found, key=WORST_LAST.index)


def standing_status(who: Combatant) -> Status | None:
    if SetStatus.__name__ not in who.own:
        return None
    own = who.read(SetStatus)
    for wound in (each for each in who.wounds if own.blow and each.blow == own.blow):
        if wound.given_back or (own.track and own.track not in reached(wound.before, wound.after)):
            return None
    return own.status


def reached(before: Vitals, after: Vitals) -> list[str]:
    return [name for name, now in after.tracks.items() if now != before.tracks.get(name)]


def forget_status(who: Combatant) -> None:
    who.own.pop(SetStatus.__name__, None)


def forget_if_worse(game: GameBlock, who: Combatant) -> None:
    standing, rank = standing_status(who), WORST_LAST.index
    if standing and rank(standing) < rank(status_by_tracks(game, who)):
        forget_status(who)


def status_of(game: GameBlock, who: Combatant) -> Status:
    by_tracks = status_by_tracks(game, who)
    status = by_tracks if by_tracks == "out" else standing_status(who) or by_tracks
    return "out" if who.is_group and status != "up" else status


def update_status(game: GameBlock, _: Play, who: Combatant) -> None:
    who.status = status_of(game, who)


def keep_status(game: GameBlock, play: Play, who: Combatant) -> None:
    """A status that was set by hand."""
    if who.status in GAVE_UP or any(effect.out for effect in who.effects):
        return
    if play.by_members(who) or who.status == status_of(game, who):
        return
    if who.status == status_by_tracks(game, who):
        forget_status(who)
    else:
        who.write(SetStatus(status=who.status))
