"""What a character is offered on their page, besides the shared acts."""

from collections.abc import Iterator

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.acts import attacks, usual
from gmscreen.rules.core.acts import Act, Actor, Acts, Blank, Pick, as_field, number, total
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.core.weapons import is_rolled_to_hit
from gmscreen.rules.turps.content import STATS
from gmscreen.rules.turps.freaks import freak_of
from gmscreen.rules.turps.luck import LUCK
from gmscreen.rules.turps.sheet import MOST_DICE
from gmscreen.rules.turps.weapons import damage_dice


def _own(actor: Actor) -> Iterator[Act]:
    if not actor.able:
        return
    points = usual.amount(luck := actor.points.get("luck", 0))
    uses = [
        Pick("dice", "Luck for dice", "one more each, on your next roll", points),
        Pick("soften", "Luck to soften harm", "say how", points),
    ]
    yield usual.spend(actor, uses if luck > 0 else ())
    if actor.board.game.round:
        yield actor.act("dodge", "Dodge", *actor.roll("dodge"), note="It takes the whole action")
    yield usual.check(actor, [*STATS, *actor.who.skills])


def _jinx(call: SavedCall, _: bool) -> None:
    call.given.totals[-1] = call.given.totals[-1]._replace(jinxed=True)


def _with_luck_die(roll: Blank, label: str = "The Luck Die shows 1") -> list[Blank]:
    return [roll, Blank(f"{roll.name} jinx", label, "switch", _jinx, optional=True)]


def _roll(actor: Actor, verb: Verb, label: str) -> list[Blank]:
    """The Luck comes first, as it buys dice for that roll."""
    most = min(actor.points.get("luck", 0), MOST_DICE) if LUCK in verb.options else 0
    return [
        *number("luck", "Luck spent", as_field(LUCK.name), most),
        *_with_luck_die(total(label, "all your dice")),
    ]


def _attack_rolls(actor: Actor, weapon: Attack) -> list[Blank] | None:
    if not (weapon.damage and is_rolled_to_hit(weapon)):
        return None
    damage = total(attacks.DAMAGE, f"{damage_dice(weapon)}d6")
    return [*actor.roll("attack", attacks.TO_HIT), *_with_luck_die(damage, "Its Luck Die shows 1")]


def calling(board: Board, who: Combatant) -> dict[str, str]:
    if "freak" not in who.labels:
        return {}
    freak = freak_of(board, who)
    return {"Freak": who.labels["freak"], "Gift": freak.notes, "Drawback": freak.drawback}


ACTS = Acts(own=_own, roll=_roll, attack_rolls=_attack_rolls)
