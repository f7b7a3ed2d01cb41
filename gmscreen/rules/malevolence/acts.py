"""What a character is offered on their page. gmscreen plays no cards, so it rolls for nobody."""

from collections.abc import Iterator

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.acts import attacks, usual
from gmscreen.rules.core.acts import (
    Act,
    Actor,
    Acts,
    Blank,
    Pick,
    as_field,
    as_word,
    number,
    one,
    total,
)
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.malevolence import ammo
from gmscreen.rules.malevolence.gear import class_of
from gmscreen.rules.malevolence.tasks import WHITE
from gmscreen.rules.malevolence.traps import Run

RESULT = total("Your result", "of the cards")._replace(optional=False)


def _own(actor: Actor) -> Iterator[Act]:
    who = actor.who
    if not actor.able:
        return
    if (run := who.read(Run)).task and run.trap:
        task = actor.act("hazard", run.task.name, *_trap(actor), kind="owed", private="never")
        yield task._replace(note=run.trap.name, moment=f"{run.trap.id} {run.task.name}")
    guns = ammo.guns(who)
    empty = {gun.id for gun in guns if not ammo.loaded(gun)}
    yield attacks.attack(actor, (it for it in attacks.weapons(actor) if it.id not in empty))
    low = (it for it in guns if ammo.spares(who, it) and ammo.loaded(it) < (it.capacity or 0))
    picks = (Pick(it.name, it.name, ammo.supply(who, it)) for it in low)
    yield actor.act("reload", "Reload", one("gun", "What", as_word("gun"), picks))
    chips = {colour: actor.points.get(colour, 0) for colour in ("white", "blue")}
    spent = (Pick(it, f"{it} chips", "", usual.amount(n, "n")) for it, n in chips.items() if n > 0)
    yield usual.spend(actor, spent)
    what = Blank("what", "The task", "text", as_word("what"), most=60)
    yield actor.act("test", "Try a task", what, *actor.roll("test"), kind="more")


def _trap(actor: Actor) -> list[Blank]:
    def pay(call: SavedCall, flags: list[str]) -> None:
        call.flags += flags

    ways = [
        Pick([], "the cards", then=[RESULT]),
        Pick(["white"], "a white chip", "passes outright"),
    ]
    return [one("how", "With", pay, ways, "with")] if actor.points.get("white") else [RESULT]


def _roll(actor: Actor, verb: Verb, _: str) -> list[Blank]:
    if verb.name == "hazard":
        return [RESULT]
    chips = actor.points.get("white", 0) if WHITE in verb.options else 0
    return [RESULT, *number("white", "White chips", as_field(WHITE.name), chips)]


def _attack_rolls(actor: Actor, _: Attack) -> list[Blank]:
    """With no result, the Dealer says whether it hits."""
    result, *chips = actor.roll("attack")
    return [result._replace(kind="number", optional=True, hint="or leave it to the Dealer"), *chips]


def calling(board: Board, who: Combatant) -> dict[str, str]:
    own = class_of(board, who)
    found = (
        {"Class": own.name, "Superior at": who.labels.get("field") or own.superior} if own else {}
    )
    return found | {"Income": who.labels.get("income", ""), "Powers": who.labels.get("powers", "")}


ACTS = Acts(own=_own, roll=_roll, attack_rolls=_attack_rolls)
