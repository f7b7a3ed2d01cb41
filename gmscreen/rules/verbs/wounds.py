"""Harm and effects by hand, and putting a wrong blow right."""

from collections.abc import Iterable

from gmscreen.content.reference import Condition
from gmscreen.dice.check import Pool
from gmscreen.dice.notation import dice_in, parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Edge
from gmscreen.game.log import VICTIM, LogEntry
from gmscreen.game.names import find_one
from gmscreen.rules.core import harm
from gmscreen.rules.core.effects import end_effect, give_effect
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import (
    Call,
    Choice,
    Option,
    Param,
    Takes,
    Verb,
    among,
    from_packs,
    pick,
    starting,
)
from gmscreen.rules.verbs.common import ANY_SELECTED, SELECTED
from gmscreen.text import counted, field_name, listing


def _one_number(call: Call, amount: str) -> None:
    """`damage Zombie 2 3` must not hurt Zombie for 2."""
    if call.given.totals and not (amount and dice_in(parse(amount))):
        raise Refusal(f"{call.verb.name} takes one number. A name with spaces needs double quotes.")


def _amount(play: Play, call: Call, label: str) -> int:
    typed = call.word("n")
    _one_number(call, typed)
    if dice_in(parse(typed)) or call.given.modifier:
        throw = play.dice.throw(play.dice.modified(Pool(typed, label=label)))
        play.say(f"{label} {throw.working}.")
    elif (throw := play.dice.amount(typed)).total < 0:
        raise Refusal(f"{label} cannot be negative.")
    play.result(max(0, throw.total))
    play.entry.target = call.who()[-1].id
    return max(0, throw.total)


def _track(play: Play, call: Call) -> str:
    typed = field_name(call.fields.get("track", play.system.tracks[0]))
    return pick(play.system.aliases.get(typed, typed), play.system.tracks, "track")


def tags_of(call: Call) -> list[str]:
    return [field_name(tag) for tag in call.fields.get("type", "").split(",") if tag.strip()]


def damage(play: Play, call: Call) -> None:
    track, amount = _track(play, call), _amount(play, call, "Damage")
    for who in call.who():
        harm.hurt(play, who, amount, track=track, tags=tags_of(call))


def heal(play: Play, call: Call) -> None:
    track, amount = _track(play, call), _amount(play, call, "Healing")
    for who in call.who():
        harm.heal(play, who, amount, track)


def _until(play: Play, typed: str) -> tuple[Edge | None, Combatant | None]:
    edge, _, name = typed.partition(":")
    match edge.lower():
        case "":
            return None, None
        case "round" if not name:
            return "round", None
        case "start":
            return "start", find_one(play.game, name) if name else None
        case "end":
            return "end", find_one(play.game, name) if name else None
    raise Refusal(f"until= takes start:WHO, end:WHO or round, not {typed}.")


def effect(play: Play, call: Call) -> None:
    name = checked_name(call.word("name"))
    _one_number(call, call.word("rounds"))
    if call.given.modifier:
        raise Refusal(f"An effect lasts at least 1 round, and ROUNDS has no sign: {call.given}.")
    known = [card.name for card in play.content[Condition].cards.values()]
    fits = [each for each in known if each.casefold() == name.casefold()]
    fits = fits or [each for each in known if each.casefold().startswith(name.casefold())]
    rounds = play.dice.amount(call.word("rounds"), "Rounds").total if call.word("rounds") else None
    if rounds is not None and rounds < 1:
        raise Refusal(f"An effect lasts at least 1 round, not {rounds}. To end one, use clear.")
    edge, anchor = _until(play, call.fields.get("until", ""))
    for who in call.who():
        give_effect(
            play, who, fits[0] if len(fits) == 1 else name, rounds, edge=edge, anchor=anchor
        )
        play.entry.target = who.id


def clear(play: Play, call: Call) -> None:
    held = dict.fromkeys(each.name for who in call.who() for each in who.effects)
    if not held:
        names = listing(who.name for who in call.who())
        raise Refusal(f"There is no {call.word('name')} to clear: no effect is on {names}.")
    name = pick(call.word("name"), held, "effect")
    for who in call.who():
        if found := who.effect(name):
            end_effect(play, who, found)


def _held_effects(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    names = dict.fromkeys(each.name for who in call.who() for each in who.effects)
    return starting(typed, map(Choice, names))


def _take_back(play: Play, call: Call, *, costs: bool) -> LogEntry:
    number = call.number("entry", least=1)
    entry = play.past(number)
    blows = [blow for blow in entry.blows if costs or not blow.cost]
    if not (entry.again if costs else blows):
        raise Refusal(f"Log entry {number} has no blow to {'move' if costs else 'give back'}.")
    if number in play.game.given_back:
        raise Refusal(f"Log entry {number} has been put right already.")
    play.game.given_back.append(number)
    play.say(f"Taken back: {entry.line}.")
    for blow in blows:
        harm.give_back(play, blow)
    return entry


def give_back(play: Play, call: Call) -> None:
    _take_back(play, call, costs=False)


def retarget(play: Play, call: Call) -> None:
    line = play.entry.again = _take_back(play, call, costs=True).again
    if (many := line.count(VICTIM)) != len(call.who()):  # Or the dice would fall out of step.
        raise Refusal(f"That entry had {counted(many, 'target')}: name as many, or use giveback.")
    for who in call.who():
        line = line.replace(VICTIM, f'"{who.name}"', 1)
    play.run(line)


TRACK = Option(
    "track",
    "another track than the usual one",
    lambda board, call, typed: among(*board.system.tracks)(board, call, typed),
)
TYPE = Option("type", "the kind of harm: fire, silver and the like")
_N = Param("n", Takes.AMOUNT)
_ENTRY = Param("entry", Takes.AMOUNT)
VERBS = (
    Verb(
        "damage",
        "Deal damage; on a group, fell members",
        damage,
        (SELECTED, _N),
        (TRACK, TYPE),
        rolls=True,
        key="d",
        victim="who",
        example="damage Ann 2d6",
    ),
    Verb(
        "heal",
        "Heal; on a group, bring members back",
        heal,
        (SELECTED, _N),
        (TRACK,),
        rolls=True,
        key="h",
        example="heal party 3",
    ),
    Verb(
        "effect",
        "Give an effect, for some rounds or until cleared",
        effect,
        (
            SELECTED,
            Param("name", Takes.PHRASE, choices=from_packs(Condition)),
            Param("rounds", Takes.AMOUNT, optional=True),
        ),
        (Option("until", "start:WHO, end:WHO or round", among("start:", "end:", "round")),),
        rolls=True,
        key="e",
        example="effect Ann prone 2",
    ),
    Verb(
        "clear",
        "End an effect",
        clear,
        (ANY_SELECTED, Param("name", Takes.PHRASE, choices=_held_effects, menu=True)),
        key="C",
        example="clear Ann prone",
    ),
    Verb(
        "giveback",
        "Give back what an earlier log entry's blow took",
        give_back,
        (_ENTRY,),
        example="giveback 12",
    ),
    Verb(
        "retarget",
        "Move an earlier blow to the right target, with the same dice",
        retarget,
        (_ENTRY, Param("who", Takes.WHO)),
        rolls=True,
        example="retarget 12 Bo",
    ),
)
