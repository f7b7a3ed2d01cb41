"""Dying, regeneration and rest."""

from collections.abc import Sequence

from gmscreen.content.specials import Regenerate, Reminder
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.rules.core.harm import Harm, heal, lower_track, raise_track, set_status
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.rules.onedice.content import numbers
from gmscreen.rules.onedice.records import Record
from gmscreen.text import counted, listing, slug

LASTING = "lasting"  # the track of harm that regeneration cannot mend


def gets_through(who: Combatant, tags: Sequence[str], weaknesses: Sequence[str]) -> bool:
    """A reminder that is named for a weakness, such as Silver or Sunlight, is its switch."""
    off = [slug(s.name) for s in who.specials if isinstance(s, Reminder) and not s.active]
    return any(tag in weaknesses and not any(n.startswith(tag) for n in off) for tag in tags)


def wound(play: Play, who: Combatant, harm: Harm) -> None:
    health = who.tracks["health"]
    before = health.now
    lower_track(play, who, harm)
    if harm.track != "health":
        return
    if who.status == "down" and harm.amount:
        who.status = "up"  # No longer stable, so the review starts them dying again.
    stoppers = [tag for s in who.specials if isinstance(s, Regenerate) for tag in s.stopped_by]
    if gets_through(who, harm.tags, stoppers):
        who.tracks.setdefault(LASTING, Track(now=0)).now += before - health.now
        play.say("That will not regenerate.")


def update_status(play: Play, who: Combatant) -> None:
    health = who.tracks["health"]
    if lasting := who.tracks.get(LASTING):
        lasting.now = min(lasting.now, (health.most or 0) - health.now)
    if health.now > 0:
        who.status = "up"
    elif who.status == "up" and who.kind == "pc":
        # What is left of the round under way does not count.
        who.status, who.countdown = "dying", numbers(play).dying_rounds + bool(play.game.round)
    elif who.status == "up":
        who.status = "out"


def round_ends(play: Play) -> None:
    for who in play.game.combatants.values():
        if who.status == "dying" and not who.away:
            who.countdown = (who.countdown or numbers(play).dying_rounds + 1) - 1
            if who.countdown:
                play.tell(f"{who.name} has {counted(who.countdown, 'round')} to live.")
            else:
                set_status(play, who, "out")
        elif who.specials and who.status == "up" and not who.is_group:
            _regenerate(play, who)


def _regenerate(play: Play, who: Combatant) -> None:
    health, lasting = who.tracks["health"], who.tracks.get(LASTING, Track(now=0))
    for special in who.working_specials():
        room = (health.most or 0) - lasting.now - health.now
        if isinstance(special, Regenerate) and room > 0:
            throw = play.dice.amount(special.amount, f"{special.name} for {who.name}")
            play.say(f"{special.name} {throw.working}.")
            raise_track(play, who, "health", min(room, throw.total))


def rest(play: Play, call: Call) -> None:
    figures = numbers(play)
    hours = call.number("hours", figures.rest_hours, least=1)
    people = call.who() or [who for who in play.game.party if who.present]
    if not people:
        raise Refusal("There is no party to rest. Name someone, such as rest Horse.")
    play.tell(f"{listing(who.name for who in people)}: {counted(hours, 'hour')} of rest.")
    for who in people:
        if who.status in ("dying", "out") or who.is_group or who.kind == "vehicle":
            play.warn(f"Rest is no help to {who.name}.")
            continue
        record = who.read(Record)
        points, record.rested = divmod(record.rested + hours, figures.rest_hours)
        if record.treated is not None:
            waited = record.treated + hours
            record.treated = waited if waited < figures.hours_between_treatments else None
        record.summoned = False
        who.write(record)
        if points and who.tracks["health"].now != who.tracks["health"].most:
            heal(play, who, points)


VERBS = (
    Verb(
        "rest",
        "Rest: 1 Health for each 12 hours, and Medicine again after 24",
        rest,
        (Param("who", Takes.WHO, True, "party"), Param("hours", Takes.AMOUNT, optional=True)),
        example="rest party 24",
    ),
)
