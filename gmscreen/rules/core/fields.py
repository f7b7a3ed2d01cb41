"""Applies FIELD=VALUE to a combatant, whether it is typed or comes from a pack."""

from collections.abc import Iterable, Mapping
from typing import cast, get_args

from gmscreen.content.base import LONGEST_NAME
from gmscreen.content.creatures import Scale, Side
from gmscreen.content.gear import Item
from gmscreen.content.reference import Skill
from gmscreen.content.specials import OwnTrait, SharedTrait
from gmscreen.content.spells import Spell
from gmscreen.content.triggers import Status
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal, UnknownField
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.game import Game
from gmscreen.game.names import disguise, kind_name
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.details import FACT, MONEY, set_detail
from gmscreen.rules.core.harm import set_status
from gmscreen.rules.core.items import WORN, copy_of, known_item, split_count
from gmscreen.rules.core.magic_items import found_item, made_item
from gmscreen.rules.core.places import move_to, places
from gmscreen.rules.core.spells import learn
from gmscreen.rules.core.traits import trait_called
from gmscreen.rules.core.verb import LARGEST, Choice, pick, starting, switch, whole
from gmscreen.rules.core.weapons import as_attack, own_attack
from gmscreen.text import field_name, hint, nearest, one_line, titled

COMMON = {
    "name": "what it is called",
    "alias": "what the players call it",
    "init": "initiative, as the final number",
    "side": "party, ally, foe or neutral",
    "weapon": "all that it fights with, joined by commas",
    "armour": "what it wears, or none",
    "items": "all that it carries, joined by commas",
    "traits": "all that it has of the packs' traits, joined by commas",
    "status": "up, dying, down, out, fled or surrendered",
    "count": "a group's members",
    "scale": "human, huge, vehicle or kaiju",
    "mode": "which of its modes it is in",
    "hidden": "on or off",
    "notes": "a line for its card",
}
# Every game has these too, unless its sheet gives the name a meaning of its own.
USUAL = {
    "attack": "what its attack adds to hit",
    "damage": "of that attack",
    "place": "where it is when the party splits up, or none",
    MONEY: "such as 30, $30 or 30gp",
    "player": "who plays it",
}
GEAR = ("items", "weapon", "armour")
_ALIASES = {"initiative": "init", "note": "notes", "dmg": "damage"}
CUSTOM = "skill-"  # `skill:stoning=2` insists on a skill that looks like a slip


def field_names(board: Board) -> list[str]:
    return [*own_fields(board), *board.content[Skill].cards]


def own_fields(board: Board) -> list[str]:
    """All but the skills."""
    system = board.system
    own = [
        *system.sheet.stats,
        *system.sheet.tracks,
        *system.sheet.labels,
        *system.sheet.field_choices,
    ]
    own += [f"max-{track}" for track in system.sheet.capped]
    return list(dict.fromkeys([*own, *COMMON, *USUAL]))


def typed_facts(board: Board, who: Combatant) -> dict[str, str]:
    """The facts on a card that are no field of the game's, each with the name that sets it."""
    taken = own_fields(board)
    free = {name: FACT + name for name in who.details if name not in taken}
    return free | {name: name for name in (MONEY, "player") if name in who.details}


def value_choices(board: Board, name: str, typed: str) -> list[Choice]:
    """What a field could be set to, where there is a list."""
    if name in ("weapon", "armour"):
        kinds = ("weapon",) if name == "weapon" else WORN
        typed = typed.rpartition(",")[2].strip()
        values: Iterable[str] = (i.name for i in board.content[Item].all(*kinds) if i.kind in kinds)
    elif name == "traits":
        typed, values = (
            typed.rpartition(",")[2],
            (it.name for it in board.content[SharedTrait].cards.values()),
        )
    elif name in board.system.sheet.field_choices:
        values = (
            card.name
            for card in board.content[board.system.sheet.field_choices[name]].cards.values()
        )
    elif name == "place" and name not in board.system.sheet.labels:
        values = places(board.game)
    else:
        fixed = {"side": Side, "scale": Scale, "status": Status}.get(name)
        values = get_args(fixed) if fixed else board.system.sheet.labels.get(name, ())
    return starting(typed, map(Choice, values))


def canonical(board: Board, typed: str) -> str:
    name = field_name(typed)
    return board.system.sheet.aliases.get(name) or _ALIASES.get(name, name)


def apply_fields(
    play: Play, who: Combatant, fields: Mapping[str, str], *, new: bool, in_pack: bool = False
) -> None:
    """In a pack, a name that is like no field is a skill of the creature's own."""
    for typed, value in fields.items():
        name = canonical(play, typed)
        if not play.system.sheet.set_field(play, who, name, value):
            _apply(play, who, name, value, new, in_pack)


def checked_name(name: str) -> str:
    name = one_line(name)
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(f"A name needs 1 to {LONGEST_NAME} characters.")
    return name


def check_numbers(game: Game, saved: Mapping[str, str], changed: Iterable[int]) -> None:
    """Refuses a number that has passed the limit. One saved beyond it may stay, but not grow."""
    ids = list(changed)
    if found := _beyond_limit(game, ids):
        before = _beyond_limit(Game.from_parts(saved), ids)
        for key, number in found.items():
            if abs(number) > abs(before.get(key, 0)):
                id, what = key
                whose = f"{game.combatants[id].name}: " if id else ""
                raise Refusal(f"{whose}{what} would be {number:,}, and the limit is {LARGEST:,}.")


def _beyond_limit(game: Game, ids: Iterable[int]) -> dict[tuple[int, str], int]:
    """By whose it is, or 0 for a clock, and what it is."""
    found = {(0, each.name): each.rounds for each in game.clocks if each.rounds > LARGEST}
    for who in filter(None, map(game.get, ids)):
        found |= {(who.id, what): number for what, number in too_large(who).items()}
    return found


def too_large(who: Combatant) -> dict[str, int]:
    """The numbers on a sheet that are beyond the limit, by name."""
    numbers = [
        ("count", max(who.count, who.size)),
        *who.stats.items(),
        *who.skills.items(),
        *((name, max(each.now, each.most or 0, key=abs)) for name, each in who.tracks.items()),
        *((each.name, each.rounds) for each in who.effects),
    ]
    return {titled(name): n for name, n in numbers if isinstance(n, int) and abs(n) > LARGEST}


def item_called(board: Board, name: str) -> Item:
    """A copy of the packs' item, or else a plain one of that name. `torch ×3` is three.

    So is `3 torches`, if the packs have a torch.
    """
    count, rest = split_count(name)
    is_marked = bool(count) and "×" in name
    if not is_marked and (item := made_item(board, name)):
        return copy_of(item)
    known = known_item(board, rest) if is_marked or count.isdigit() else None
    if not (known or is_marked):
        return copy_of(Item(name=checked_name(name)))
    item = copy_of(known or Item(name=checked_name(rest)))
    item.count = whole("A count", count, 1)
    return item


def carry(who: Combatant, item: Item) -> Item:
    """Give an item, unless it is carried already. New armour, or a shield, replaces the old."""
    if item.kind in WORN:
        who.items = [each for each in who.items if each.kind != item.kind]
    if not any(each.id == item.id for each in who.items):
        who.items.append(copy_of(item))
    return next(each for each in who.items if each.id == item.id)


def set_skill(play: Play, who: Combatant, name: str, value: str) -> None:
    """A skill of the packs, a speciality of one such as `lore-geology`, or a new one."""
    known = play.content[Skill].get(name)
    name = known.id if known else name
    if value.lower() not in ("", "none") and (rating := whole(name, value)):
        who.skills[name] = rating
    else:
        who.skills.pop(name, None)


def _apply(play: Play, who: Combatant, name: str, value: str, new: bool, in_pack: bool) -> None:
    system, skills = play.system, play.content[Skill]
    if name.startswith(FACT) and name not in field_names(play):
        if (fact := name.removeprefix(FACT)) in own_fields(play):
            raise Refusal(f"{fact} is a field of its own. Write {fact}=, without fact:.")
        set_detail(play, who, fact, value)
    elif name in system.sheet.stats:
        who.stats[name] = whole(name, value)
        who.modes.get(who.mode, {}).pop(name, None)
        _pin(who, name)
    elif name in system.sheet.tracks:
        _set_track(who, name, value, new, capped=name in system.sheet.capped)
    elif name.startswith("max-") and name[4:] in system.sheet.capped:
        most = whole(name, value, 0)
        unhurt = 0 if name[4:] in system.sheet.rising else most
        now = who.tracks[name[4:]].now if name[4:] in who.tracks else unhurt
        _set_track(who, name[4:], f"{min(now, most)}/{most}", new, capped=True)
    elif name in system.sheet.labels:
        choices = system.sheet.labels[name]
        who.labels[name] = pick(value, choices, name) if choices else value
    elif name in COMMON:
        _set_common(play, who, name, value)
    elif skills.exact(name) or skills.exact(name.split("-")[0]):
        set_skill(play, who, name, value)
    elif name in USUAL:
        _set_common(play, who, name, value)
    elif name.startswith(CUSTOM):
        set_skill(play, who, name.removeprefix(CUSTOM), value)
    elif name in who.skills or any(name in (it.id, it.skill, *it.aliases) for it in who.attacks):
        set_skill(play, who, name, value)
    elif (near := nearest(name, field_names(play), 0.75)) or not (in_pack and skills.cards):
        remedy = "" if near else f" To keep it on the card, write fact:{name}=."
        remedy += f" For a new skill, write skill:{name}=." if skills.cards else ""
        raise UnknownField(
            f"There is no field {name}.{hint(near or name, field_names(play))}", remedy
        )
    else:
        set_skill(play, who, name, value)
        play.warn("{} is taken as a new skill.", name)


def _pin(who: Combatant, name: str) -> None:
    if name not in who.pinned:
        who.pinned.append(name)


def _set_track(who: Combatant, name: str, value: str, new: bool, *, capped: bool) -> None:
    """`5` sets the value, and the maximum too if it is new or lower. `5/9` sets both."""
    now_typed, _, most_typed = value.partition("/")
    now, old = whole(name, now_typed, 0), who.tracks.get(name)
    most = None
    if most_typed:
        most = max(now, whole(f"max-{name}", most_typed, 0))
    elif capped:
        most = now if new or not old else max(now, old.most or 0)
    if most is not None and (new or not old or most != old.most):
        _pin(who, name)
    who.tracks[name] = Track(now=now, most=most)


def _set_common(play: Play, who: Combatant, name: str, value: str) -> None:
    match name:
        case "name":
            _rename(play, who, checked_name(value))
        case "alias":
            disguise(play.game, who, value and checked_name(value))
        case "init":
            who.initiative = whole(name, value)
        case "side":
            side = {"foes": "foe", "allies": "ally"}.get(value.lower(), value)
            who.side = cast(Side, pick(side, get_args(Side), name))
        case "scale":
            who.scale = cast(Scale, pick(value, get_args(Scale), name))
        case "status":
            set_status(play, who, cast(Status, pick(value, get_args(Status), name)))
        case "mode":
            who.mode = pick(value, who.modes, name, in_play=True)
        case "hidden":
            who.hidden = switch(name, value)
        case "place":
            place = None if value.lower() in ("", "none") else checked_name(value)
            if along := move_to(play.game, who, place):
                play.say("With {}: {}.", who, along)
        case "money" | "player":
            set_detail(play, who, name, value)
        case "attack":
            own_attack(play, who).bonus = whole(name, value)
        case "damage":
            parse(value)  # Refuses what is not dice.
            own_attack(play, who).damage = "".join(value.split())
        case "notes":
            who.notes = value
        case "traits":
            held = {each.name.casefold(): each for each in who.specials}
            names = [
                it for each in value.split(",") if (it := each.strip()).lower() not in ("", "none")
            ]
            index, spells = play.content[SharedTrait], play.content[Spell]
            for each in [it for it in names if it.casefold() not in held and not index.exact(it)]:
                if spells.exact(each):
                    learn(play, who, spells.find(each))
                    names.remove(each)
            own = [held.get(each.casefold()) or trait_called(play, each) for each in names]
            others = (each for each in who.specials if not isinstance(each, OwnTrait))
            who.specials = list({each.name: each for each in (*others, *own)}.values())
        case "count":
            if not who.is_group:
                raise Refusal(f"{who.name} is not a group, so it has no count.")
            who.count = whole(name, value, 0)
            who.size = max(who.size, who.count)
        case _:
            _equip(play, who, name, [part.strip() for part in value.split(",")])


def _rename(play: Play, who: Combatant, name: str) -> None:
    others = (other for other in play.game.combatants.values() if other is not who)
    if any(other.name.casefold() == name.casefold() for other in others):
        raise Refusal(f"Someone is called {name} already.")
    if who.alias and kind_name(who.alias) == kind_name(who.name):  # It only hid a number.
        who.alias = ""
    who.name = name


def _equip(play: Play, who: Combatant, field: str, names: Iterable[str]) -> None:
    wanted = [name for name in names if name.lower() not in ("", "none")]
    if field == "items":
        had, who.items = who.items, []
        for name in wanted:
            own = next(
                (at for at, it in enumerate(had) if it.name.casefold() == name.casefold()), -1
            )
            who.items.append(had.pop(own) if own >= 0 else item_called(play, name))
    elif field == "armour":
        who.items = [item for item in who.items if item.kind not in WORN]
        for item in [found_item(play, name) for name in wanted]:
            if item.kind not in WORN:
                raise Refusal(f"{item.name} is not armour.")
            carry(who, item)
    else:
        held = {item.name.casefold(): item for item in who.items}
        carried = [carry(who, held.get(it.casefold()) or found_item(play, it)) for it in wanted]
        if worn := [item for item in carried if item.kind in WORN]:
            raise Refusal(f"{worn[0].name} is not a weapon. Try armour=.")
        who.items = [item for item in who.items if item.kind != "weapon" or item in carried]
        who.weapon = as_attack(carried[0]) if carried else None
