"""The damage command, with types, critical hits and saves."""

from dataclasses import replace
from functools import partial

from gmscreen.content.printed_checks import without_averages
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.damage import suffer
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hits import Hit, finish_hit, follow_hit
from gmscreen.rules.core.requests import Damage
from gmscreen.rules.core.triggers import fire
from gmscreen.rules.core.verb import Call, Option, Param, pick
from gmscreen.rules.core.weapons import find_weapon
from gmscreen.rules.d20 import options
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.d20.damage import brutal_dice, deal, doubled, roll_damage
from gmscreen.rules.d20.defences import warn_of_conditional_defences
from gmscreen.rules.d20.hit_points import CRITICAL
from gmscreen.rules.d20.pools import EDGES
from gmscreen.rules.d20.saves import roll_saves
from gmscreen.rules.verbs import damage as shared

_SHARED = next(verb for verb in shared.VERBS if verb.name == "damage")
_SAVE = Option("save", "the ability that saves for half", options.ability_choices)
_BY = Option("by", "who deals it")
_PLUS = Option("plus", "what a buff adds to dice; a total has it already", signed=True)
_WITH = Option("weapon", "with what, for whatever its hit sets off")


def _damage(play: Play, call: Call) -> None:
    if (kind := call.words.pop("kind", "")).lower() not in shared.NO_KIND:
        call.fields["type"] = pick(kind, numbers(play).damage_types, "damage type")
    critical = options.CRIT.name in call.flags
    dice, more = call.word("n"), call.fields.get(_PLUS.name, "")
    if more and dice_in(parse(dice)) and not dice.endswith(more):
        dice = f"{dice}+{more}".replace("+-", "-")
    dice = doubled(dice, _brutal_dice(play, call)) if critical else dice
    tags = [*options.read_tags(play, call), *([CRITICAL] if critical else [])]
    if "track" in call.fields and not "hp".startswith(call.fields["track"].lower()):
        shared.damage(play, call)
    elif "save" in call.fields:
        if threat := options.read_save(play, call, options.read_ability(call.fields["save"]), dice):
            roll_saves(play, call.who(), replace(threat, tags=tags))
    elif "dc" in call.fields:
        raise Refusal("Which save is that DC for? Such as: save=dex.")
    else:
        _plain_damage(play, call, dice, tags)


def _brutal_dice(play: Play, call: Call) -> int:
    if not call.fields.keys() >= {_BY.name, _WITH.name}:
        return 0
    who = find_one(play.game, call.fields[_BY.name])
    return brutal_dice(play, who, find_weapon(play, who, call.fields[_WITH.name]))


def _plain_damage(play: Play, call: Call, dice: str, tags: list[str]) -> None:
    half, people = options.HALF.name in call.flags, call.who()
    exact, member = options.EXACT.name in call.flags, options.read_member(call, people)
    source = find_one(play.game, call.fields["by"]) if "by" in call.fields else None
    shared.one_number(call, dice)
    if not dice_in(parse(dice)) and play.dice.amount(dice).total < 0:
        raise Refusal("Damage cannot be negative.")
    if not (half or exact):
        counted = [who for who in people if not who.falls_to_one_hit]
        warn_of_conditional_defences(play, counted, tags, by_weapon=source is not None)
    rolled = roll_damage(play, dice, tags, play.dice.modifier())
    play.result(rolled.total)
    play.entry.target = people[-1].id
    rolled = rolled._replace(source=source, half=half, member=member, by_weapon=True)
    for who in people:
        weapon = (
            source and "weapon" in call.fields and find_weapon(play, source, call.fields["weapon"])
        )
        hit = Hit(source, who, weapon, None, call.flags) if source and weapon else None
        with record_blow(play, who, source, rolled.tags) as blow:
            dealt = _take(play, who, rolled, exact=exact)
            if hit and options.HIT.name in call.flags:
                follow_hit(play, hit, dealt)
        if hit and options.HIT.name in call.flags:
            finish_hit(play, hit)
        elif hit:
            hit.dealt = dealt
            with play.caused_by(blow.id):
                fire(play, "hit", hit.who, who, hit.weapon, partial(hit.names, play))


def _take(play: Play, who: Combatant, damage: Damage, *, exact: bool) -> int:
    if who.falls_to_one_hit:
        hurt(play, who, damage.total, source=damage.source, tags=damage.tags)
    elif exact:
        suffer(play, who, damage.total, damage.tags, damage.source, damage.member)
    else:
        return deal(play, who, damage)
    return damage.total


DAMAGE = replace(
    _SHARED,
    rule=_damage,
    params=(*_SHARED.params[:2], Param("kind", optional=True, choices=options.type_choices)),
    options=(
        shared.TRACK,
        options.TYPE,
        _SAVE,
        options.DC,
        options.CAUGHT,
        options.MEMBER,
        _BY,
        _WITH,
        _PLUS,
    ),
    flags=(
        options.HALF,
        options.EXACT,
        options.NEGATES,
        *options.MAKES,
        options.CRIT,
        options.HIT,
        *EDGES,
    ),
    several=True,
    reword=without_averages,
    example="damage Ann 2d6 fire",
)
