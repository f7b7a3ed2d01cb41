"""Summoned creatures. Each has an effect, and goes when that ends."""

from fractions import Fraction

from gmscreen.content.creatures import Creature
from gmscreen.content.spells import Spell
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.turns import leave
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb, from_packs, whole
from gmscreen.rules.d20.concentration import concentration_of
from gmscreen.rules.d20.content import rating
from gmscreen.rules.d20.dying import SUMMONED, Summoned
from gmscreen.rules.d20.shapes import spell_rounds
from gmscreen.rules.verbs.arrivals import bring_in
from gmscreen.rules.verbs.common import ACTOR

_CHALLENGE = Option("challenge", "the most that their challenge ratings should add up to")
_LEAST_RATING = Fraction(1, 4)  # as it counts towards that


def _is_summoning(play: Play, caster: Combatant) -> bool:
    """Whether they concentrate on a spell that brings creatures, or on one that no pack has."""
    if not (held := concentration_of(play, caster)):
        return False
    spell = play.content[Spell].get(held.detail)
    return not spell or any(it.startswith(SUMMON.name) for own in spell.triggers for it in own.do)


def _summon(play: Play, call: Call) -> None:
    caster, creature = call.one(), play.content[Creature].find(call.word("creature"))
    if creature.kind == "pc":
        raise Refusal(f"{creature.name} is a player's character. Bring them in with add.")
    many = whole("N", str(play.dice.amount(call.word("n") or "1", "How many").total), 1)
    fields: dict[str, str] = {"side": "ally" if caster.friendly else caster.side}
    rounds, tied = spell_rounds(play), not play.using and _is_summoning(play, caster)
    if play.game.round and many > 1:  # They act together.
        bonus = creature.stats.get("init-bonus", "0").lstrip("+")
        fields["init"] = str(max(0, play.dice.amount(f"d20+{bonus}".replace("+-", "-")).total))
    most, each = call.number(_CHALLENGE.name), rating(creature.facts.get("challenge", "")) or 0
    if most and many * max(_LEAST_RATING, each) > most:
        play.warn("That is more than the spell brings: a challenge of {} in all.", most)
    made = bring_in(play, creature, many, fields, beside=caster)
    first = len(play.entry.facts)
    for who in made:
        effect = give_effect(play, who, SUMMONED, rounds)
        effect.by, effect.detail = caster.id, f"By {caster.name}"
        effect.sustained_by = caster.id if tied else None
        who.write(Summoned())
    del play.entry.facts[first:]  # Their coming has been told.
    if tied:
        play.say("That lasts while {} concentrates.", caster)


def clear_away(play: Play) -> None:
    """In a fight their rows stay until the round ends, as a reaction may yet bring them back."""
    everyone = play.game.combatants.values()
    for who in [it for it in everyone if it.status == "out" and Summoned.__name__ in it.own]:
        if who is not play.game.up or not play.game.round:
            leave(play, who)


SUMMON = Verb(
    "summon",
    "Bring creatures onto someone's side; they go with the spell",
    _summon,
    (
        ACTOR,
        Param("n", Takes.AMOUNT, optional=True),
        Param("creature", Takes.PHRASE, choices=from_packs(Creature)),
    ),
    options=(_CHALLENGE,),
    rolls=True,
    example="summon Dru 2 dire wolf",
)
