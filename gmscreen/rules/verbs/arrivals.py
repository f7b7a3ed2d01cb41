"""Bringing combatants in: add, pc, npc, mooks."""

from collections.abc import Mapping
from functools import partial
from itertools import islice

from gmscreen.content.creatures import Creature, Kind, Side
from gmscreen.content.gear import Item
from gmscreen.errors import NotInPacks, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, TABLE, Arrived
from gmscreen.game.names import free_tags, initial_tag, new_names
from gmscreen.rules.core.contract import Board, Play, TypedField
from gmscreen.rules.core.fields import CUSTOM, apply_fields, carry, checked_name, item_called
from gmscreen.rules.core.harm import update_status
from gmscreen.rules.core.places import meeting_place
from gmscreen.rules.core.recorder import values_of
from gmscreen.rules.core.traits import adopted
from gmscreen.rules.core.turns import join_fight
from gmscreen.rules.core.typed_fields import apply_typed, nothing_to_adjust, read_fields
from gmscreen.rules.core.verb import LARGEST, Call, Option, Param, Takes, Verb, from_packs

ROW_WORK = 100  # of a command's budget, for each newcomer
MOST_REMARKS = 10
HIDDEN = Option("hidden", "keep it off the players' screen")
_SIDES: dict[Kind, Side] = {"pc": "party", "npc": "foe", "mooks": "foe", "vehicle": "neutral"}


def bring_in(
    play: Play,
    creature: Creature,
    how_many: int = 1,
    fields: Mapping[str, str] | None = None,
    *,
    reuse_name: bool = False,
    in_pack: bool = False,
    beside: Combatant | None = None,
) -> list[Combatant]:
    """Make rows from a creature, with typed fields over its own. A group is one row."""
    game, typed = play.game, dict(fields or {})
    rows = 1 if creature.kind == "mooks" else how_many
    game.check_room(rows)
    play.dice.budget.spend(rows * ROW_WORK)
    base = checked_name(typed.pop("name", creature.name))
    names = new_names(game, base, rows, reuse=reuse_name)
    initial = initial_tag(game, base) if creature.kind in ("pc", "mooks") and rows == 1 else None
    tags = [initial] if initial else list(islice(free_tags(game), rows))
    first = len(play.entry.facts)
    has_map = "place" in play.system.sheet.field_choices
    place = None if has_map else meeting_place(game, beside)
    made = [
        _make(play, creature, name, tag, place, how_many, read_fields(play, typed), in_pack=in_pack)
        for name, tag in zip(names, tags, strict=True)
    ]
    # What was said of each is said once, after the news of their coming.
    said = {repr(fact): fact for fact in play.entry.facts[first:] if fact.to == GM}
    del play.entry.facts[first:]
    text = "{:join}, {} of them." if made[0].count > 1 else "{:join}."
    play.record(Arrived(text, values_of([made, made[0].count]), to=TABLE))
    play.entry.facts += islice(said.values(), MOST_REMARKS)
    if place and made[0].place == place:
        play.say("Place: {}.", place)
    join_fight(play, made)
    return made


def _make(
    play: Play,
    creature: Creature,
    name: str,
    tag: str,
    place: str | None,
    members: int,
    typed: list[TypedField],
    *,
    in_pack: bool,
) -> Combatant:
    play.game.last_id += 1
    copy = creature.model_copy(deep=True)
    who = Combatant(
        id=play.game.last_id,
        name=name,
        tag=tag,
        kind=copy.kind,
        side=copy.side or _SIDES[copy.kind],
        scale=copy.scale or ("vehicle" if copy.kind == "vehicle" else "human"),
        hidden=play.secret,
        met=False,
        place=place,
        attacks=copy.attacks,
        specials=[adopted(play, each) for each in copy.specials],
        details=copy.facts,
        notes=copy.notes,
        ours=copy.ours,
    )
    if who.is_group:
        who.count = who.size = members
    play.game.combatants[who.id], play.listeners = who, None
    skills = {f"{CUSTOM}{skill}": rating for skill, rating in copy.skills.items()}
    apply_fields(play, who, copy.stats | skills, new=True, in_pack=True)
    who.modes, who.mode = copy.modes, next(iter(copy.modes), "")
    who.items += [item_called(play, item) for item in copy.items]
    for item in copy.suggested:
        carry(who, play.content[Item].find(item)).ours = True
    sheet = play.system.sheet
    for each in (each for each in typed if not each.sign):
        apply_typed(play, who, each, new=True, in_pack=in_pack)
    sheet.derive(play, who)
    for each in (each for each in typed if each.sign):
        # On a blank sheet, `strong=+2` could be the score or a change to the usual one.
        if not (copy.stats or each.spelled_out) and each.name in (*who.stats, *sheet.capped):
            raise nothing_to_adjust(who, each.name)
        apply_typed(play, who, each, new=True, in_pack=in_pack)
        sheet.derive(play, who)
    sheet.check_new(play, who)
    if all(each.name != "status" for each in typed):
        update_status(play, who)
    return who


def sheet_fields(call: Call) -> dict[str, str]:
    """A command's flags and fields as one list. Flags come first, so that a field overrides."""
    return {flag: "on" if flag == HIDDEN.name else "" for flag in call.flags} | call.fields


def _how_many(play: Play, call: Call, default: int) -> int:
    if not call.word("n"):
        return default
    throw = play.dice.amount(call.word("n"), "How many")
    if not 1 <= throw.total <= LARGEST:
        raise Refusal(f"{call.word('n')} gives {throw.total}: N must be from 1 to {LARGEST:,}.")
    return throw.total


def arrive(play: Play, call: Call, creature: Creature, *, reuse_name: bool) -> None:
    many = _how_many(play, call, creature.count or 1)
    made = bring_in(
        play,
        creature,
        many,
        sheet_fields(call),
        reuse_name=reuse_name,
        in_pack=call.nested,
        beside=call.beside,
    )
    if call.nested:  # It goes with the scene, and does not move the selection.
        play.game.extras += [who.id for who in made if not who.friendly]
        play.game.guests += [who.id for who in made if who.side == "ally"]
    else:
        play.entry.target = made[0].id


def add(play: Play, call: Call) -> None:
    index = play.content[Creature]
    try:
        creature = index.find(call.word("name"))
    except NotInPacks as missing:
        if call.nested or missing.advice:
            raise
        has_stock = any(card.stock for card in index.cards.values())
        srd = "" if has_stock else " A d20 game has the SRD's monsters."
        advice = f" Make one with npc, or import its stat block.{srd}"
        raise NotInPacks(index.noun, missing.name, advice) from None
    arrive(play, call, creature, reuse_name=creature.kind == "pc")


def make_one(kind: Kind, play: Play, call: Call) -> None:
    unnamed = "Mooks" if kind == "mooks" else ""
    blank = Creature(name=checked_name(call.word("name") or unnamed), kind=kind)
    arrive(play, call, blank, reuse_name=True)


def _at_a_glance(board: Board, id: str) -> str:
    try:
        creature = board.content[Creature][id]
    except Refusal as refusal:
        return str(refusal)
    numbers = " ".join(f"{name} {value}" for name, value in islice(creature.stats.items(), 5))
    return "  ".join(filter(None, (numbers, creature.genre)))


VERBS = (
    Verb(
        "add",
        "Bring in creatures from the packs",
        add,
        (
            Param("n", Takes.AMOUNT, optional=True),
            Param("name", Takes.PHRASE, choices=from_packs(Creature, _at_a_glance)),
        ),
        flags=(HIDDEN,),
        sheet=True,
        rolls=True,
        key="a",
        quiet=lambda _, call: HIDDEN.name in call.flags,
        example="add 4 zom",
    ),
    Verb(
        "pc",
        "Make a player's character; a name is enough",
        partial(make_one, "pc"),
        (Param("name"),),
        flags=(HIDDEN,),
        sheet=True,
        key="p",
        example="pc Ann",
    ),
    Verb(
        "npc",
        "Make a foe on the spot",
        partial(make_one, "npc"),
        (Param("name"),),
        flags=(HIDDEN,),
        sheet=True,
        key="A",
        example="npc Butler side=neutral",
    ),
    Verb(
        "mooks",
        "Make a group that acts as one row",
        partial(make_one, "mooks"),
        (Param("n", Takes.AMOUNT), Param("name", optional=True)),
        flags=(HIDDEN,),
        sheet=True,
        rolls=True,
        key="m",
        quiet=lambda _, call: HIDDEN.name in call.flags,
        example="mooks 7 Cultists",
    ),
)
