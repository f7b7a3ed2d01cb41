"""Reactions: a trigger taken after its moment has passed, which judges that moment again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from gmscreen.content.triggers import THIS
from gmscreen.dice.check import UNMODIFIED, Modifier
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.engagement import engaged_with
from gmscreen.game.occasions import KEPT_FOR, Occasion, Offer
from gmscreen.rules.core.amounts import amount_of
from gmscreen.rules.core.contract import Board, Listener, Play
from gmscreen.rules.core.corrections import give_back_blow, lessen
from gmscreen.rules.core.damage import deal
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.hearing import Heard, as_cast, can_afford, heard
from gmscreen.rules.core.hits import harder_by
from gmscreen.rules.core.listeners import all_listeners, borne_by, carried_by, watches
from gmscreen.rules.core.occasions import as_before
from gmscreen.rules.core.queue import withdraw
from gmscreen.rules.core.reaction_aftermath import land_again, noting_what_it_spares, resume_attacks
from gmscreen.rules.core.requests import Damage
from gmscreen.rules.core.scope import restored
from gmscreen.rules.core.triggers import Taken, name_to_tell, set_off

Kept = tuple[Combatant, Occasion]  # with whoever the moment was of


def answers_of(board: Board, who: Combatant) -> dict[str, list[Listener]]:
    """The triggers that wait to be taken, by id."""
    found: dict[str, list[Listener]] = {}
    scenery = [each for own in all_listeners(board).scenery.values() for each in own]
    wielded = (
        it for own in (*who.attacks, *who.items) for it in carried_by(board, own, own.name, own.id)
    )
    wielded = (
        it._replace(ability=None)
        for it in wielded
        if "hit" in it.trigger.at or "damage" in it.trigger.at
    )
    for each in (*borne_by(board, who), *scenery, *wielded):
        trigger = each.trigger
        waits = trigger.ask or trigger.if_ or trigger.within is not None
        if waits and each not in found.get(each.origin.id, ()):
            found.setdefault(each.origin.id, []).append(each)
    return found


def _live(board: Board) -> list[Kept]:
    """The newest attack or turn first, and within one, in the order that they happened."""
    game = board.game
    every = [(who, each) for who in game.combatants.values() for each in who.occasions]
    undone = {(who.id, it.blow) for who, _ in every for it in who.wounds if it.given_back}
    live = (it for it in every if it[1].beat >= game.beat - KEPT_FOR)
    live = (it for it in live if (it[0].id, it[1].blow) not in undone)
    return sorted(live, key=lambda each: -each[1].beat)


def on_offer(board: Board) -> list[Offer]:
    """What has just happened, and can still be paid for."""
    fresh = (it for _, kept in _live(board) if kept.beat == board.game.beat for it in kept.offers)
    found: dict[tuple[int, str], Offer] = {}
    for offer in fresh:
        who = board.game.get(offer.who)
        if who and _can_take(board, who, answers_of(board, who).get(offer.id, ())):
            found.setdefault((offer.who, offer.id), offer)
    return list(found.values())


def offered_to(board: Board, who: Combatant) -> Iterator[tuple[list[Listener], Occasion]]:
    """For as long as `react` would answer that moment, as a player is slower than the GM."""
    ids = dict.fromkeys(it.id for _, kept in _live(board) for it in kept.offers if it.who == who.id)
    for id in ids:
        own = answers_of(board, who).get(id, [])
        for _, kept in _answerable(board, who, own)[:1] if _can_take(board, who, own) else ():
            if any((it.who, it.id) == (who.id, id) for it in kept.offers):
                yield own, kept


def _can_take(board: Board, who: Combatant, own: Sequence[Listener]) -> bool:
    is_moot = not own or who.status == own[0].trigger.status
    return not is_moot and can_afford(board, who, as_cast(board, own[0], board.scope(who)))


def _answerable(board: Board, who: Combatant, listeners: Sequence[Listener]) -> list[Kept]:
    """Of the newest attack or turn that has any. Those at which it was offered come first."""
    id = listeners[0].origin.id
    fits = [
        (whose, kept)
        for whose, kept in _live(board)
        if any(
            kept.moment in it.trigger.moments and watches(who, it.trigger, whose)
            for it in listeners
        )
    ]
    newest = [each for each in fits if each[1].beat == fits[0][1].beat]
    return sorted(newest, key=lambda it: all((o.who, o.id) != (who.id, id) for o in it[1].offers))


def react(
    play: Play,
    who: Combatant,
    listeners: Sequence[Listener],
    target: Combatant | None = None,
    typed: tuple[Modifier, Sequence[str]] = (UNMODIFIED, ()),
) -> None:
    """With nothing to answer, the GM has said that its moment has come."""
    fits = _answerable(play, who, listeners)
    fits = [it for it in fits if not target or target.id in (it[0].id, it[1].other)]
    key, id = f"{who.id} {listeners[0].origin.id}", listeners[0].origin.id
    if fits and key in fits[0][1].taken and not play.overruled.get(id):
        name = listeners[0].origin.name
        raise Refusal(f"{who.name} has used {name} on that blow already. For again: with={id}.")
    if fits:
        whose, kept = fits[0]
        kept.taken += [key] if kept.moment == "hurt" else []
        target = whose if whose is not who else play.game.get(kept.other)
    else:
        if listeners[0].trigger.at == ["failed"]:
            play.warn("{} has not just failed a save here, so nothing is put right.", who)
        whose, kept = who, Occasion(moment=listeners[0].trigger.moments[0])
        target = target or _likely_target(play, who)
    found = _chosen(play, who, target, listeners, kept)
    found.scope.modifier, found.scope.flags = typed
    for _, each in fits[:1]:
        each.offers = [
            it for it in each.offers if (it.who, it.id) != (who.id, listeners[0].origin.id)
        ]
    withdraw(play, f"react {who.id} {found.listener.origin.id}")
    if target is None and found.trigger.to == "target":
        raise Refusal(f"Whom is {found.name} against? Give a name or a tag.")
    play.entry.target = target.id if target and found.trigger.to == "target" else who.id
    guard, last_blow, earlier = _guard(play, whose), play.game.last_blow_id, list(whose.occasions)
    with play.secretly(kept.secret and not play.secret):
        with play.secretly(found.listener.origin.secret), _as_if_standing(who, kept):
            if found.trigger.use != THIS and not found.trigger.do:
                play.tell_state(
                    "{:use} {}.", who, name_to_tell(play, found.scope, found.name, "a trick")
                )
            once, taken = harder_by(play, found), set_off(play, found)
        own = (it for it in who.occasions if it.moment == "cast" and (it.blow or 0) > last_blow)
        with noting_what_it_spares(play, next(own, None)):
            if fits and kept.moment == "struck":
                _judge_hits(play, fits, taken, once, _guard(play, whose) - guard)
            elif fits and kept.moment == "hit" and target:
                _add_damage(play, who, target, listeners, kept)
            elif fits:
                _judge_again(play, whose, kept, taken)
        resume_attacks(play, whose, earlier)


def _add_damage(
    play: Play, who: Combatant, target: Combatant, listeners: Sequence[Listener], kept: Occasion
) -> None:
    """What the same ability would have added, had the GM said so before the roll."""
    for each in (it for it in listeners if "damage" in it.trigger.at and "" in it.trigger.adds):
        scope = play.scope(who, target, None, restored(kept.given)).but(origin=each.origin)
        if scope.holds(each.trigger.when):
            with play.caused_by(kept.blow):
                harm = play.system.triggers.harm
                harm(play, scope, target, "", each.trigger.adds[""], each.trigger.type, who)


def _likely_target(board: Board, who: Combatant) -> Combatant | None:
    up = board.game.up
    return up if up and up.opposes(who) else next(iter(engaged_with(board.game, who)), None)


def _chosen(
    board: Board, who: Combatant, target: Combatant | None, own: Sequence[Listener], kept: Occasion
) -> Heard:
    """Of an ability's triggers for that moment, the first whose `when` holds, or else the last."""
    found, usual = [], board.system.sheet.tracks[0]
    own = [each for each in own if kept.moment in each.trigger.moments]
    for each in [it for it in own if (it.trigger.track or usual) in (kept.track, "any")] or own:
        scope = board.scope(who, target, None, restored(kept.given))
        found.append(Heard(as_cast(board, each, scope), scope))
    return next((each for each in found if each.scope.holds(each.trigger.when)), found[-1])


@contextmanager
def _as_if_standing(who: Combatant, kept: Occasion) -> Iterator[None]:
    """They answer the blow before it has felled them."""
    was = who.status
    felled = was != "up" == as_before(who, kept.blow).status
    who.status = "up" if felled else was
    try:
        yield
    finally:
        undone = any(it.blow == kept.blow and it.given_back for it in who.wounds)
        if felled and who.status == "up" and not undone:
            who.status = was


def _guard(board: Board, who: Combatant) -> int:
    stats = board.stats(who)
    return sum(stats.get(name, who.modifier(name)) for name in board.system.combat.guards)


def _judge_hits(play: Play, fits: list[Kept], taken: list[Taken], once: int, lasting: int) -> None:
    """`once` counts against the first hit alone, and `lasting` against the rest too."""
    whose, first = fits[0]
    later = whose.occasions[whose.occasions.index(first) :]
    for _, kept in [it for it in fits if it[0] is whose and any(it[1] is e for e in later)]:
        by, given = lasting + (once if kept is first else 0), restored(kept.given)
        margin, other = kept.given.get("margin", 0), play.game.get(kept.other)
        assert isinstance(margin, int)
        now = (
            it.trigger
            for it in heard(play, "struck", whose, other, None, given.copy)
            if not it.optional
        )
        steps = [*now, *(step for step, _ in taken if kept is first)]
        if any(step.gives == "miss" for step in steps) or (
            by > margin and not given.get("critical") and not given.get("unknown")
        ):
            play.tell_state("The blow misses {}.", whose, about=other)
            _turn(play, whose, kept)
        elif by and given.get("unknown"):
            play.say("Whether that turns the blow is yours to judge.")
        elif by:
            play.tell_state("The blow still hits {}.", whose, about=other)
            kept.given["margin"] = margin - by
            if play.system.combat.margin_harms and kept.blow and not whose.is_group:
                lessen(play, whose, kept.blow, by)
    _judge_again(play, whose, first, taken)


def _turn(play: Play, who: Combatant, kept: Occasion) -> None:
    """One blow may hold several hits."""
    who.occasions = [each for each in who.occasions if each is not kept]
    dealt = kept.given.get("dealt", 0)
    assert kept.blow and isinstance(dealt, int)
    if any(each.blow == kept.blow and each.moment == "struck" for each in who.occasions):
        lessen(play, who, kept.blow, dealt)
    else:
        give_back_blow(play, who, kept.blow)


def _judge_again(play: Play, who: Combatant, kept: Occasion, taken: list[Taken]) -> None:
    verdicts, had = {step.gives for step, _ in taken}, kept.given.get("damage", 0)
    for step, scope in taken:
        if step.takes and kept.blow and isinstance(had, int):
            kept.given["damage"] = left = min(had, amount_of(play, scope, step.takes, "Damage"))
            kept.offers = kept.offers if left else []
            if not play.system.harm.deal_again(play, who, kept, left):
                lessen(play, who, kept.blow, had - left)
    if kept.moment == "cast" and "failure" in verdicts and kept.blow:
        play.tell_state("{:'s} spell fails.", who)
        give_back_blow(play, who, kept.blow)
        land_again(play, kept)
    elif kept.moment == "failed" and "success" in verdicts:
        _save_after_all(play, who, kept)
    elif kept.moment == "hurt" and "miss" in verdicts and kept.blow:
        give_back_blow(play, who, kept.blow)
    else:
        return
    who.occasions = [each for each in who.occasions if each is not kept]


def _save_after_all(play: Play, who: Combatant, kept: Occasion) -> None:
    play.tell_state("{:shrug} it off.", who)
    if effect := who.effect(kept.ends):
        end_effect(play, who, effect)
    if kept.blow:
        give_back_blow(play, who, kept.blow)
    if kept.parts:
        given = restored(kept.given) | {"saved": 1}
        deal(play, who, Damage(kept.parts, kept.tags, play.game.get(kept.other), True, given=given))
