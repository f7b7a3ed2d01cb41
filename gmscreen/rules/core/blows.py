"""Records what someone suffers as one blow, so that it can be given back."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache

from gmscreen.game.combatant import Blow, Combatant, Wound
from gmscreen.rules.core.contract import Play

WOUNDS_KEPT = 8  # an older blow is given back without working out the later ones again


def record_blow(
    play: Play, who: Combatant, source: Combatant | None = None, tags: Sequence[str] = ()
) -> AbstractContextManager[Blow]:
    """Records as one blow all that `who` suffers inside it: several harms, and effects."""
    return _recorded(play, who, source, tags) if play.decider.may_look_back(who) else _unrecorded()


@contextmanager
def record_gain(play: Play, who: Combatant) -> Iterator[None]:
    """Healing or an effect, which is given back if what caused it is."""
    last = who.last_blow
    with record_blow(play, who) if play.causes or play.wounding else _unrecorded() as blow:
        yield
    who.last_blow = last if who.last_blow == blow else who.last_blow


@cache
def _unrecorded() -> AbstractContextManager[Blow]:
    return nullcontext(Blow(target=0))


@contextmanager
def _recorded(
    play: Play, who: Combatant, source: Combatant | None, tags: Sequence[str]
) -> Iterator[Blow]:
    before, had = who.vitals(), list(who.effects)
    first, outermost, spent = len(play.entry.blows), who.id not in play.wounding, dict(who.spent)
    causes = [*play.causes, *filter(None, (each.blow for each in play.wounding.values()))]
    if outermost:
        play.game.last_blow_id += 1
        play.wounding[who.id] = Wound(
            blow=play.game.last_blow_id, target=who.id, amounts=[], before=before, after=before
        )
    wound, by = play.wounding[who.id], source.id if source else None
    blow = Blow(id=wound.blow, target=who.id, source=by, tags=list(tags), secret=play.secret)
    try:
        yield blow
    finally:
        if outermost:
            del play.wounding[who.id]
    lost = {name: before.tracks.get(name, 0) - track.now for name, track in who.tracks.items()}
    blow.tracks = {name: amount for name, amount in lost.items() if amount}
    blow.felled = before.count - who.count
    renewed = {it.name for it in had if all(it is not each for each in who.effects)}
    for effect in who.effects:
        if effect.name not in renewed and all(effect is not each for each in had):
            effect.blow = blow.id
            blow.effects.append(effect.name)
    others = [each for each in play.entry.blows[first:] if each.target != who.id]
    play.entry.blows[first:] = [*others, blow]
    if blow.tracks or blow.felled or blow.effects:
        who.last_blow = blow.model_copy()
    if outermost:
        more = {id: now - spent.get(id, 0) for id, now in who.spent.items()}
        wound.causes, wound.spent = causes, {id: by for id, by in more.items() if by > 0}
        keep_wound(who, wound)
        for then in play.afterwards.pop(who.id, ()):
            with play.caused_by(wound.blow):
                then()


def keep_wound(who: Combatant, wound: Wound) -> None:
    wound.after = who.vitals()
    who.wounds = [*who.wounds, wound][-WOUNDS_KEPT:]
