"""Putting a wrong blow right: giveback and retarget."""

from collections.abc import Iterator
from contextlib import contextmanager

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Blow, Combatant
from gmscreen.game.engagement import remember_shares, shares_of
from gmscreen.game.facts import Counted, Harmed, StatusChanged
from gmscreen.game.log import LogEntry
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.corrections import give_back
from gmscreen.rules.core.harm import hurt, release_holds
from gmscreen.rules.core.verb import Call, Param, Takes, Verb
from gmscreen.text import counted


def _take_back(play: Play, number: int, entry: LogEntry) -> None:
    if number in play.game.given_back:
        raise Refusal(f"Log entry {number} has been put right already.")
    play.game.given_back.append(number)
    play.say("Taken back: {}.", entry.line)
    for blow in reversed(entry.blows):
        if not blow.cost:
            give_back(play, blow)


def giveback(play: Play, call: Call) -> None:
    number = call.number("entry", least=1)
    entry = play.commands.entry(number)
    if all(blow.cost for blow in entry.blows):
        raise Refusal(f"Log entry {number} has no blow to give back.")
    _take_back(play, number, entry)


def retarget(play: Play, call: Call) -> None:
    number, victims = call.number("entry", least=1), [who.id for who in call.who()]
    entry = play.commands.entry(number)
    if not entry.again:
        raise Refusal(f"Log entry {number} has no blow to move.")
    saved, then = play.commands.recall(number)
    old = saved.people[saved.victim]
    if len(old) != len(victims):  # Or the dice would fall out of step.
        many = counted(len(old), "target")
        raise Refusal(f"That entry had {many}: name as many, or use giveback.")
    moved = dict(zip(old, victims, strict=True))
    saved.people[saved.victim] = victims
    saved.given.owned = [(moved.get(id, id), total) for id, total in saved.given.owned]
    strikers = [id for param, ids in saved.people.items() if param != saved.victim for id in ids]
    with play.secretly(entry.secret):
        _take_back(play, number, entry)
        with _as_they_were(play, [then.combatants[id] for id in strikers]):
            play.commands.run_saved(saved)
    play.entry.again = saved


@contextmanager
def _as_they_were(play: Play, copies: list[Combatant]) -> Iterator[None]:
    """Seats earlier copies of the strikers. What the blow costs falls on them, so is paid once."""
    game, first = play.game, len(play.entry.facts)
    now = dict(game.combatants)
    for copy in copies:
        if real := now.get(copy.id):
            copy.name, copy.alias, copy.hidden = real.name, real.alias, real.hidden
        game.combatants[copy.id] = play.departed[copy.id] = copy
    ids = play.stand_ins = {copy.id for copy in copies}
    play.listeners = None
    try:
        yield
    finally:
        play.stand_ins, play.listeners = set(), None
        game.combatants = now | {k: v for k, v in game.combatants.items() if k not in ids}
    own = (Counted, Harmed, StatusChanged)  # These would give the copies' numbers.
    facts = play.entry.facts
    facts[first:] = [f for f in facts[first:] if not (isinstance(f, own) and f.who in ids)]
    blows = [blow for blow in play.entry.blows if blow.target in ids and not blow.cost]
    play.entry.blows = [blow for blow in play.entry.blows if blow.target not in ids]
    for copy in copies:
        if real := game.get(copy.id):
            real.target, real.engaging = copy.target, copy.engaging
            remember_shares(real, shares_of(copy))
            for blow in (blow for blow in blows if blow.target == copy.id):
                _suffer_again(play, real, copy, blow)
        else:
            release_holds(play, copy)


def _suffer_again(play: Play, who: Combatant, copy: Combatant, blow: Blow) -> None:
    """A blow that the new target struck back."""
    source = play.game.get(blow.source)
    with record_blow(play, who, source, blow.tags):
        for wound in (each for each in copy.wounds if each.blow == blow.id):
            for amount, track, tags in wound.amounts:
                hurt(play, who, amount, track=track, source=source, tags=tags)
        for effect in (each for each in copy.effects if each.blow == blow.id):
            if effect.debt:
                who.add_debt(effect)
            elif not who.effect(effect.name):
                who.effects.append(effect)


_ENTRY = Param("entry", Takes.AMOUNT)
VERBS = (
    Verb(
        "giveback",
        "Give back what an earlier log entry's blow took",
        giveback,
        (_ENTRY,),
        example="giveback 12",
    ),
    Verb(
        "retarget",
        "Move an earlier blow to the right target, with the same dice",
        retarget,
        (_ENTRY, Param("who", Takes.WHO)),
        rolls=True,
        example="retarget 12 Bo",
    ),
)
