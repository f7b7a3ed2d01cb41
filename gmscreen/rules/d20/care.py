"""The verbs that change hit points, conditions and inspiration by hand."""

from dataclasses import replace

from gmscreen.dice.notation import dice_in, parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Track
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.harm import heal, hurt, pay
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, pick, starting
from gmscreen.rules.d20 import dying, words
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.d20.damage import deal, doubled, roll_damage, warn_of_conditional_defences
from gmscreen.rules.d20.defences import shrugs_off
from gmscreen.rules.d20.hit_points import CRITICAL, TAKEN
from gmscreen.rules.d20.hits import CRITS, called_critical
from gmscreen.rules.d20.pools import EDGES, INSPIRED
from gmscreen.rules.d20.saves import CAUGHT, Threat, roll_saves
from gmscreen.rules.verbs import wounds
from gmscreen.rules.verbs.common import SELECTED, SPEND
from gmscreen.text import listing

INSPIRATION = "inspiration"
_SHARED = {verb.name: verb for verb in wounds.VERBS}


def damage(play: Play, call: Call) -> None:
    if kind := call.words.pop("kind", ""):
        call.fields["type"] = pick(kind, numbers(play).damage_types, "damage type")
    critical = called_critical(call)
    dice = doubled(call.word("n")) if critical else call.word("n")
    tags = [*words.read_tags(play, call), *[CRITICAL] * critical]
    if "track" in call.fields and not "hp".startswith(call.fields["track"].lower()):
        wounds.damage(play, call)
    elif "save" in call.fields:
        if (dc := words.read_dc(play, call)) is None:
            raise Refusal("A save against damage needs a DC, such as dc=15.")
        ability, half = words.read_ability(call.fields["save"]), "negates" not in call.flags
        first = roll_saves(
            play, call, call.who(), Threat("", [ability], dc, dice, tags, half)
        ).first
        play.result(first.total, first.outcome)
    elif "dc" in call.fields or "vs" in call.fields:
        raise Refusal("Which save is that DC for? Such as: save=dex.")
    else:
        _plain_damage(play, call, dice, tags)


def _plain_damage(play: Play, call: Call, dice: str, tags: list[str]) -> None:
    half, people = words.HALF.name in call.flags, call.who()
    if not dice_in(parse(dice)) and play.dice.amount(dice).total < 0:
        raise Refusal("Damage cannot be negative.")
    if not half:
        warn_of_conditional_defences(play, people, tags)
    modifier = play.dice.modifier()
    rolled = roll_damage(play, dice, tags, modifier)
    total = sum(part.amount for part in rolled.parts)
    play.result(total)
    play.entry.target = people[-1].id
    for who in people:
        if who.is_group:
            hurt(play, who, total, tags=tags)
        else:
            deal(play, who, rolled, half=half)


def effect(play: Play, call: Call) -> None:
    wounds.effect(play, call)
    for who in call.who():
        if shrugs_off(play, who, name := who.effects[-1].name):
            play.warn(f"{who.name} is immune to being {name}.")


def temp(play: Play, call: Call) -> None:
    if group := next((who for who in call.who() if who.is_group), None):
        raise Refusal(f"{group.name} are minions, with no hit points to add to.")
    call.fields["track"] = "temp"
    wounds.heal(play, call)


def drop(play: Play, call: Call) -> None:
    for who in call.who():
        if who.status != "up":
            play.warn(f"{who.name} has dropped already.")
        dying.drop(play, who)


def stabilise(play: Play, call: Call) -> None:
    for who in call.who():
        if who.status != "dying":
            raise Refusal(f"{who.name} is not dying.")
        dying.stabilise(play, who)


def rest(play: Play, call: Call) -> None:
    people = [who for who in call.who() or play.game.party if who.present and not who.is_group]
    if not people:
        raise Refusal("Nobody is here to rest.")
    play.tell(f"A long rest for {listing(who.name for who in people)}.")
    for who in people:
        hp = who.tracks.get("hp")
        who.tracks["temp"] = Track(now=0)
        lost = (hp.most or 0) - hp.now if hp else who.held(TAKEN)
        if who.status == "dying":
            play.warn(f"{who.name} is dying, and must be stable first.")
        elif lost or who.status == "down":
            heal(play, who, max(1, lost))


def inspire(play: Play, call: Call) -> None:
    for who in call.who():
        who.tracks[INSPIRATION] = Track(now=1)
        play.tell(f"{who.name} has inspiration.")


def spend(play: Play, call: Call) -> None:
    pick(call.word("what") or INSPIRATION, [INSPIRATION], "thing to spend")
    for who in call.who():
        pay(play, who, INSPIRATION, 1)
        play.tell(f"{who.name} spends inspiration for advantage on the next roll.")
        give_effect(play, who, INSPIRED)


def _spendable(_board: Board, _call: Call, typed: str) -> list[Choice]:
    return starting(typed, [Choice(INSPIRATION, "1: advantage on the next roll")])


VERBS = (
    replace(
        _SHARED["damage"],
        rule=damage,
        params=(
            *_SHARED["damage"].params,
            Param("kind", optional=True, choices=words.type_choices),
        ),
        options=(
            wounds.TRACK,
            words.TYPE,
            Option("save", "the ability that saves for half", words.ability_choices),
            words.DC,
            words.DC_AS_VS,
            CAUGHT,
        ),
        flags=(words.HALF, words.NEGATES, words.MAGICAL, *CRITS, *EDGES),
        example="damage Ann 2d6 fire",
    ),
    replace(_SHARED["effect"], rule=effect),
    Verb(
        "temp",
        "Give temporary hit points; the higher lot stands",
        temp,
        (SELECTED, Param("n", Takes.AMOUNT)),
        rolls=True,
        key="Y",
        example="temp Ann 5",
    ),
    Verb("drop", "Put someone at 0 hit points", drop, (SELECTED,), example="drop Ann"),
    Verb(
        "stabilise",
        "Stop someone from dying",
        stabilise,
        (SELECTED,),
        aliases=("stabilize", "stable"),
        key="T",
        example="stabilise Ann",
    ),
    Verb(
        "rest",
        "A long rest: all hit points back",
        rest,
        (Param("who", Takes.WHO, True, "party"),),
        example="rest party",
    ),
    Verb("inspire", "Give inspiration", inspire, (SELECTED,), key="V", example="inspire Ann"),
    replace(
        SPEND,
        does="Spend inspiration for advantage",
        rule=spend,
        params=(*SPEND.params, Param("what", optional=True, choices=_spendable, menu=True)),
        example="spend Ann inspiration",
    ),
)
