"""Damage on its way: what defences and triggers leave of it, and who of a group takes it."""

from collections import Counter
from collections.abc import Collection, Sequence

from gmscreen.game.combatant import Combatant
from gmscreen.game.members import member_track, standing
from gmscreen.rules.core.amounts import amount_of
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import felt_tags, hurt
from gmscreen.rules.core.hearing import Heard, heard
from gmscreen.rules.core.listeners import may_be_heard
from gmscreen.rules.core.requests import Damage
from gmscreen.rules.core.scope import Given
from gmscreen.rules.core.triggers import set_off, set_off_all
from gmscreen.rules.core.weapons import names_of_use
from gmscreen.text import listing

STANCES = {"resistance": "resistant", "immunity": "immune", "vulnerability": "vulnerable"}


def plain_damage(amount: int, tags: Sequence[str], source: Combatant | None = None) -> Damage:
    return Damage([(amount, tags)], tags, source)


def rolled_damage(play: Play, dice: str, tags: Sequence[str]) -> Damage:
    """Damage that no attack roll decides: behind a save, from an effect, or from a spell."""
    if play.system.harm.roll:
        return play.system.harm.roll(play, dice, tags)
    throw = play.dice.amount(dice, "Damage")
    if throw.working != str(throw.total):
        play.working("Damage {}.", throw.working)
    return plain_damage(throw.total, tags)


def resisted(
    play: Play, who: Combatant, amount: int, tags: Sequence[str], source: Combatant | None = None
) -> int:
    return suffered(play, who, plain_damage(amount, tags, source))


def suffered(play: Play, who: Combatant, damage: Damage) -> int:
    """What is left of it after a save, defences and triggers."""
    if not (damage.half or who.details or may_be_heard(play, "damaged", who)):
        return damage.total

    def names(amount: int) -> Given:
        given = names_of_use(play, damage.source) | dict(damage.given)
        given |= {f"damage.{tag}": damage.total for tag in felt_tags(who, damage.tags)}
        for kind in {kind for _, types in damage.parts for kind in felt_tags(who, types)}:
            given[f"damage.{kind}"] = sum(part for part, types in damage.parts if kind in types)
        return given | {"damage": amount, "critical": int("critical" in damage.tags)}

    def hear(amount: int) -> list[Heard]:
        return heard(play, "damaged", who, damage.source, None, lambda: names(amount))

    found = hear(damage.total)
    stances = [each for each in found if each.trigger.gives in STANCES and not each.optional]
    left = _after_stances(play, who, damage, stances)
    set_off_all(play, stances)
    for each in found if left == damage.total else hear(left):
        if each.optional or each.trigger.gives in STANCES:
            continue
        for step, scope in set_off(play, each._replace(scope=each.scope.plus({"damage": left}))):
            if step.takes and (amount := amount_of(play, scope, step.takes, each.name)) != left:
                play.working(
                    "{} {} it to {}.", each.name, "cuts" if amount < left else "raises", amount
                )
                left = amount
    return left


def _after_stances(play: Play, who: Combatant, damage: Damage, stances: Sequence[Heard]) -> int:
    """Parts that are treated alike are halved together, so rounding happens once."""

    def stance(kind: str) -> frozenset[str]:
        own = (it.trigger for it in stances if kind in it.trigger.type or not it.trigger.type)
        on_sheet = play.system.harm.defences(play, who, kind, damage)
        return frozenset({*on_sheet, *(STANCES[each.gives or ""] for each in own)})

    amounts: Counter[frozenset[str]] = Counter()
    why = ["half"] if damage.half else []
    for amount, types in damage.parts:
        each = set(map(stance, types or [""]))
        if len(each) > 1 and play.system.harm.roll:
            play.warn("{} takes {} differently. Adjust the total by hand.", who, listing(types))
            each = {frozenset()}
        amounts[found := frozenset().union(*each)] += amount
        if found:
            why.append(f"{listing(sorted(found))} to {listing(types) or 'all'}")
    left = 0
    for found, amount in amounts.items():
        left += _through(amount, found, half=damage.half)
    if left != damage.total and (play.system.harm.roll or stances):
        play.working("{} becomes {}: {}.", damage.total, left, ", ".join(why))
    return left


def _through(amount: int, stance: Collection[str], *, half: bool) -> int:
    amount //= 2 ** (half + ("resistant" in stance))
    return 0 if "immune" in stance else amount * 2 if "vulnerable" in stance else amount


def by_type(board: Board, who: Combatant, damage: Damage) -> dict[str, int]:
    """What the defences on their sheet leave of each."""
    found: Counter[str] = Counter()
    for amount, kind in ((amount, kind) for amount, types in damage.parts for kind in types[:1]):
        stance = set(board.system.harm.defences(board, who, kind, damage))
        found[kind] += _through(amount, stance, half=damage.half)
    return found


def deal(play: Play, who: Combatant, damage: Damage) -> None:
    suffer(play, who, suffered(play, who, damage), damage.tags, damage.source, damage.member)


def suffer(
    play: Play,
    who: Combatant,
    amount: int,
    tags: Sequence[str],
    source: Combatant | None,
    member: int = 0,
) -> None:
    """A group loses one to it. If it keeps hit points, `member` or the worst hurt takes it."""
    if who.keeps_hp and (up := standing(who)):
        track = member_track(member if member in up else up[0])
        hurt(play, who, amount, track=track, source=source, tags=tags)
    else:
        amount = min(1, amount) if play.by_members(who) else amount
        hurt(play, who, amount, source=source, tags=tags)
