"""Damage and healing by hand."""

from collections.abc import Iterable, Sequence

from gmscreen.content.gear import Item
from gmscreen.content.specials import Regenerate, Resist
from gmscreen.dice.check import Pool
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Called, Part
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core import harm
from gmscreen.rules.core.blows import record_blow, record_gain
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import plain_damage, suffered
from gmscreen.rules.core.verb import LARGEST, Call, Choice, Option, Param, Takes, Verb, among, pick
from gmscreen.rules.verbs.common import SELECTED
from gmscreen.text import NEAR, field_name, nearest

NO_KIND = ("", "damage", "dmg")
USUAL_KINDS = (
    *("acid", "bludgeoning", "cold", "electric", "fire", "force", "holy", "lightning", "magic"),
    *("necrotic", "piercing", "poison", "psychic", "radiant", "silver", "slashing", "thunder"),
)


def one_number(call: Call, amount: str) -> None:
    """`damage Zombie 2 3` must not hurt Zombie for 2."""
    if call.given.totals and not (amount and dice_in(parse(amount))):
        raise Refusal(
            f"{call.verb.name} takes one number, and not {call.given.totals[0]} too. "
            "A name with spaces needs double quotes."
        )


def _amount(play: Play, call: Call, label: str) -> int:
    typed = call.word("n")
    one_number(call, typed)
    if dice_in(parse(typed)) or call.given.is_modified:
        throw = play.dice.throw(play.dice.modified(Pool(typed, label=label)))
        play.working("{} {}.", label, throw.working)
    elif (throw := play.dice.amount(typed)).total < 0:
        raise Refusal(f"{label} cannot be negative.")
    if throw.total > LARGEST:
        raise Refusal(f"{label} of {throw.total:,} is more than the limit of {LARGEST:,}.")
    play.result(max(0, throw.total))
    play.entry.target = call.who()[-1].id
    return max(0, throw.total)


def _track(play: Play, call: Call) -> str:
    sheet = play.system.sheet
    typed = field_name(call.fields.get("track") or call.word("track") or sheet.tracks[0])
    return pick(sheet.aliases.get(typed, typed), sheet.tracks, "track")


def on_top(parts: Iterable[Part]) -> list[Part]:
    return [part._replace(amount=f"+{part.amount.lstrip('+')}") for part in parts]


def sort_parts(call: Call) -> None:
    """In `2d6 7 fire`, the 7 is what the dice gave. Any other part is more damage."""
    given = call.given
    untyped = given.parts and not call.word("kind") and not given.parts[0].adds
    dice = untyped and not given.totals and dice_in(parse(call.word("n")))
    if dice and given.parts[0].amount.isdigit():
        first = given.parts.pop(0)
        given.totals.append(Called(int(first.amount)))
        call.words["kind"] = first.type
    given.parts = on_top(given.parts)


def kinds_of_harm(board: Board, people: Iterable[Combatant]) -> list[str]:
    """The usual ones, and any that the packs' weapons or these people's weaknesses name."""
    specials = [each for who in people for each in who.specials]
    own = [tag for each in specials if isinstance(each, Resist) for tag in each.beaten_by]
    own += [tag for each in specials if isinstance(each, Regenerate) for tag in each.stopped_by]
    own += [tag for it in board.content[Item].all("damage") if it.damage for tag in it.tags]
    return list(dict.fromkeys([*USUAL_KINDS, *board.system.harm.kinds, *own]))


def _kind_choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    known = [*board.system.sheet.tracks, *kinds_of_harm(board, call.who())] if typed else []
    return among(*known)(board, call, typed)


def _track_and_tags(play: Play, call: Call, word: str) -> tuple[str, list[str]]:
    """The word after an amount names a track, or a kind of harm."""
    sheet = play.system.sheet
    if word.lower() in NO_KIND:
        return _track(play, call), known_tags(play, call, call.who())
    known = dict.fromkeys([*sheet.tracks, *kinds_of_harm(play, call.who())])
    name = pick(sheet.aliases.get(word.lower(), word), known, "track or kind of harm")
    return (name, tags_of(call)) if name in sheet.tracks else (_track(play, call), [name])


def tags_of(call: Call) -> list[str]:
    return [field_name(tag) for tag in call.fields.get("type", "").split(",") if tag.strip()]


def known_tags(board: Board, call: Call, people: Iterable[Combatant]) -> list[str]:
    typed = tags_of(call)
    known = kinds_of_harm(board, people) if typed else []
    return [known_type(tag, known) for tag in typed]


def known_type(typed: str, known: Sequence[str]) -> str:
    """A type of the GM's own stands, unless it looks like a slip or could be several."""
    if any(each.startswith(typed) for each in known) or nearest(typed, known, NEAR):
        return pick(typed, known, "damage type")
    return typed


def damage(play: Play, call: Call) -> None:
    harms = [(*_track_and_tags(play, call, call.word("kind")), _amount(play, call, "Damage"))]
    for part in play.dice.take_parts():
        amount = play.dice.amount(part.amount[1:], "Damage").total
        harms.append((*_track_and_tags(play, call, part.type), amount))
    for who in call.who():
        with record_blow(play, who, None, [tag for _, tags, _ in harms for tag in tags]):
            for track, tags, amount in harms:
                if track == play.system.sheet.tracks[0] and not play.by_members(who):
                    typed = plain_damage(amount, tags)._replace(given={"typed": 1})
                    amount = suffered(play, who, typed)
                harm.hurt(play, who, amount, track=track, tags=tags)


def heal(play: Play, call: Call) -> None:
    track, amount = _track(play, call), _amount(play, call, "Healing")
    for who in call.who():
        with record_gain(play, who):
            harm.heal(play, who, amount, track)


TRACK = Option(
    "track",
    "another track than the usual one",
    lambda board, call, typed: among(*board.system.sheet.tracks)(board, call, typed),
)
TYPE = Option("type", "the kind of harm: fire, silver and the like")
_N = Param("n", Takes.AMOUNT)
VERBS = (
    Verb(
        "damage",
        "Deal damage; on a group, fell members",
        damage,
        (SELECTED, _N, Param("kind", optional=True, choices=_kind_choices)),
        (TRACK, TYPE),
        sort_parts=sort_parts,
        rolls=True,
        key="d",
        victim="who",
        example="damage Ann 2d6",
    ),
    Verb(
        "heal",
        "Heal; on a group, bring members back",
        heal,
        (SELECTED, _N, Param("track", optional=True)),
        (TRACK,),
        rolls=True,
        key="h",
        example="heal party 3",
    ),
)
