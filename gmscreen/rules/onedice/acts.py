"""What a character is offered on their page, besides the shared acts."""

from collections.abc import Iterator

from gmscreen.content.gear import Attack
from gmscreen.rules.acts import attacks, usual
from gmscreen.rules.core.acts import Act, Actor, Acts, Blank, Pick, as_people, one, total
from gmscreen.rules.core.weapons import is_rolled_to_hit
from gmscreen.rules.onedice.checks import MEDICINE
from gmscreen.rules.onedice.content import ABILITIES, GRIPPED, WEBBED, Stunt
from gmscreen.rules.onedice.pools import rating
from gmscreen.rules.onedice.records import Record


def _own(actor: Actor) -> Iterator[Act]:
    who = actor.who
    if not actor.able:
        return
    yield usual.spend(actor, _stunts(actor))
    if who.effect(GRIPPED) or who.effect(WEBBED):
        yield actor.act(
            "struggle", "Struggle free", *(actor.roll("struggle") if who.effect(GRIPPED) else ())
        )
    if rating(who, MEDICINE) > 0:
        patient = one("patient", "Whom", as_people("patient"), [actor.oneself, *actor.friends])
        yield actor.act("treat", "Treat", patient, *actor.roll("treat"))
    if actor.board.game.round:
        yield actor.act("move", "Move", note="In place of attacking: -2 Defence this round")
    yield usual.check(actor, [*ABILITIES, *who.skills])


def _stunts(actor: Actor) -> Iterator[Pick]:
    """Avoiding damage and death are reactions."""
    record = actor.who.read(Record)
    fits = {"attack": not record.ready, "slip": actor.who.effect(WEBBED)}
    fits |= dict.fromkeys(("succeed", "cancel", "story"), True)
    for stunt in actor.board.content[Stunt].all():
        if fits.get(stunt.does) and stunt.cost <= actor.points.get("stunt", 0):
            yield Pick(stunt.id, stunt.name, f"{stunt.cost}: {stunt.notes}")


def _attack_rolls(actor: Actor, weapon: Attack) -> list[Blank] | None:
    """A stunt that has been paid for changes what is rolled."""
    stunt = actor.board.content[Stunt].get(actor.who.read(Record).ready)
    if not (stunt and is_rolled_to_hit(weapon)):
        return None
    if stunt.damage:
        return [total(attacks.DAMAGE, stunt.damage)]
    labels = [f"{attacks.TO_HIT} {n}".removesuffix(" 1") for n in range(1, stunt.attacks + 1)]
    return list(map(total, labels))


ACTS = Acts(own=_own, attack_rolls=_attack_rolls)
