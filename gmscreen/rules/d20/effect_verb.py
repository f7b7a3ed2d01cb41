"""The effect command, with who causes an effect and whose concentration keeps it up."""

from dataclasses import replace

from gmscreen.errors import Refusal
from gmscreen.game.combatant import EffectSave
from gmscreen.game.names import find_one
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.d20.concentration import concentrate, concentration_of
from gmscreen.rules.d20.conditions import is_immune
from gmscreen.rules.d20.consequences import conditions_changed
from gmscreen.rules.d20.pools import check_pool
from gmscreen.rules.verbs import effects
from gmscreen.text import slug

_SHARED = next(verb for verb in effects.VERBS if verb.name == "effect")
_GRAPPLED = "grappled"
_ESCAPE_DC = 10  # before the grappler's Athletics
_BY = Option("by", "who grapples, charms or frightens; it ends if they are out")
_CASTER = Option("caster", "whose concentration keeps it up")


def _effect(play: Play, call: Call) -> None:
    source, caster = (
        find_one(play.game, typed) if (typed := call.fields.get(option.name)) else None
        for option in (_BY, _CASTER)
    )
    if caster and not concentration_of(play, caster):
        concentrate(play, caster, "")
    for who, effect in effects.give_typed(play, call, source or caster):
        effect.source, effect.sustained_by = (
            source.id if source else None,
            caster.id if caster else None,
        )
        if source and not effect.save and slug(effect.name) == _GRAPPLED:
            dc = _ESCAPE_DC + check_pool(play, source, "athletics").bonus
            effect.save = EffectSave(abilities=list(play.system.checks.escape), target=dc)
        if is_immune(play, who, effect.name):
            play.warn("{:is} immune to being {}.", who, effect)
        if effect.level and call.word("rounds") and "until" not in call.fields and not call.nested:
            advice = f"For a level: set {who.tag} {slug(effect.name)}=N. For a time, add until=end."
            raise Refusal(f"That number could be rounds or a level. {advice}")
    for who in filter(None, (source, caster)):  # They may be in no state to keep it up.
        conditions_changed(play, who)


EFFECT = replace(_SHARED, rule=_effect, options=(*_SHARED.options, _BY, _CASTER))
