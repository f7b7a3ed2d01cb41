"""What a character is offered on their page, besides the shared acts."""

from collections.abc import Iterator

from gmscreen.content.gear import Attack
from gmscreen.content.reference import Skill
from gmscreen.content.spells import Spell
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import counters_of
from gmscreen.rules.acts import attacks, usual
from gmscreen.rules.core.abilities import needs_no_target
from gmscreen.rules.core.acts import Act, Actor, Acts, Blank, Pick, as_field, as_word, one, total
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.listeners import borne_by, carried_by
from gmscreen.rules.core.weapons import UNARMED, is_rolled_to_hit, is_saved_against
from gmscreen.rules.d20.characters import has_a_class
from gmscreen.rules.d20.content import ABILITIES
from gmscreen.rules.d20.dying import owes_death_save
from gmscreen.rules.d20.gear import Use, in_brief, uses_of
from gmscreen.rules.d20.inspiration import INSPIRATION
from gmscreen.rules.d20.pools import damage_dice
from gmscreen.rules.d20.shapes import WILD_SHAPE, is_shaped
from gmscreen.text import titled


def _own(actor: Actor) -> Iterator[Act]:
    board, who = actor.board, actor.who
    if owes_death_save(board, board.game.combatants[who.id]):
        roll = total("Your total", "d20")
        yield actor.act("death", "Death save", roll, kind="owed", private="never")
    if not actor.able:
        return
    weapons = (it for it in attacks.weapons(actor) if not needs_no_target(board, it))
    bare = {"name": "bare hands" if has_a_class(who) else "your weapon"}
    yield attacks.attack(
        actor, (it.model_copy(update=bare) if it.id == UNARMED else it for it in weapons)
    )
    picks = filter(None, (_use(actor, each) for each in uses_of(board, who)))
    yield actor.act("use", "Use", one("name", "What", as_word("name"), picks))
    inspired = [Pick(INSPIRATION, "Inspiration", "advantage")] if who.held(INSPIRATION) else []
    yield usual.spend(actor, inspired)
    yield usual.check(actor, [*ABILITIES, *board.content[Skill].cards])
    if is_shaped(who):
        yield actor.act("revert", "Take your own shape")
    elif (shapes := counters_of(who).get(WILD_SHAPE)) and shapes.left:
        beast = Blank("beast", "Which beast", "text", as_word("creature"), most=60)
        yield actor.act("become", "Wild Shape", beast)


def _use(actor: Actor, use: Use) -> Pick | None:
    name, ability, item, charges = use
    known = actor.board.content[Spell].get(ability) if isinstance(ability, str) else ability
    if known is None or (item and item.charges and item.left < charges):
        return None
    if not (item or attacks.is_usable(actor, known)):
        return None
    rolls = [] if item and is_saved_against(known) else attacks.rolls_of(actor, known)
    detail = "" if known.judge else in_brief(actor.board, actor.who, use)
    return Pick(name, name, detail, [*attacks.whom(actor, known), *rolls])


def _attack_rolls(actor: Actor, weapon: Attack) -> list[Blank] | None:
    """A hit that is sent with no damage is asked for it next."""
    dice = damage_dice(actor.board, actor.who, weapon) or ""
    is_raised = isinstance(weapon, Spell) and weapon.level and weapon.scaling
    hint = f"{dice} or more" if is_raised else dice
    if is_saved_against(weapon) and attacks.is_dice(dice):  # Its targets roll first.
        return [total(attacks.DAMAGE, hint, as_field("damage"))]
    if not is_rolled_to_hit(weapon):
        return []
    has_dice = attacks.is_dice(dice) or (weapon.id == UNARMED and not dice)
    damage = [total(attacks.DAMAGE, hint)] if has_dice and not _may_add_dice(actor, weapon) else []
    return [total(attacks.TO_HIT), *damage]


def _may_add_dice(actor: Actor, weapon: Attack) -> bool:
    """Such as Sneak Attack. Then only the hit can tell what there is to roll."""
    own = (*borne_by(actor.board, actor.who, "damage"), *carried_by(actor.board, weapon, ""))
    return any("damage" in it.trigger.at and not it.trigger.ask for it in own)


def calling(_: Board, who: Combatant) -> dict[str, str]:
    return {titled(it): who.details.get(it, "") for it in ("class", "subclass", "level", "race")}


ACTS = Acts(own=_own, attack_rolls=_attack_rolls)
