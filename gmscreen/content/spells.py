"""Spells. The caster supplies the bonus to hit, the DC and the modifier."""

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from gmscreen.content.base import DiceText, Model, Number, Text
from gmscreen.content.gear import Attack
from gmscreen.content.usage import Count, SpellLevel

CANTRIP_STEPS = (5, 11, 17)  # the caster levels at which a cantrip's scaling is added


class Scaling(Model):
    """What each higher slot adds, or for a cantrip each of CANTRIP_STEPS."""

    dice: DiceText | None = None  # to the healing, or to the damage of the first type
    times: Count | None = None  # more hits
    targets: Count | None = None  # more of them
    every: Count = 1  # slot levels for each addition


class Spell(Attack):
    """With damage but neither `spell-attack` nor `save`, it always hits."""

    level: SpellLevel = 0
    school: Text = ""
    casting_time: Text = ""
    reach: Text = ""  # its range in words, such as Touch or 60 feet
    duration: Text = ""
    components: Text = ""
    concentration: bool = False
    ritual: bool = False
    running: SkipJsonSchema[bool] = Field(False, exclude=True)  # it was cast earlier, and lasts
    lasts: Number | None = None  # rounds for which it can be used again, with no other slot
    spell_attack: bool = False  # it rolls to hit, with the caster's bonus
    pool: DiceText | None = None  # hit points' worth of targets that it takes, the weakest first
    adds_modifier: bool = False  # the caster's modifier is added to the damage or healing
    targets: Count = 1  # how many it may be cast on. Without it, an `area` has no limit
    scaling: Scaling | None = None
