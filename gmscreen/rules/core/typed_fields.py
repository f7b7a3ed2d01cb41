"""Fields as a GM types them: `ac=15` gives a value, and `ac+=2` or `items-=rope` adjusts one."""

import re
from collections.abc import Mapping

from gmscreen.content.gear import Item
from gmscreen.content.reference import Skill
from gmscreen.content.specials import OwnTrait
from gmscreen.dice.notation import looks_like_dice
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play, TypedField
from gmscreen.rules.core.details import FACT, MONEY, adjusted_money
from gmscreen.rules.core.fields import CUSTOM, GEAR, apply_fields, canonical, field_names
from gmscreen.rules.core.items import WORN, disarm
from gmscreen.rules.core.verb import pick, whole
from gmscreen.rules.core.weapons import in_hand
from gmscreen.text import hint, listing, titled

_OF_A_WEAPON = ("attack", "damage")
_FREE_TEXT = ("name", "alias", "notes", "place", "player")


def read_fields(board: Board, fields: Mapping[str, str]) -> list[TypedField]:
    """`items=` comes first, or it would take away a weapon that was typed before it.

    `attack=` and `damage=` come last, as they belong to that weapon.
    """
    found = [_read(board, name, value) for name, value in fields.items()]
    if any(it.name == "items" and not it.sign for it in found):
        found = [it._replace(keeps=it.name != "items" and not it.sign) for it in found]
    return sorted(
        found, key=lambda it: (it.name != "items" or bool(it.sign), it.name in _OF_A_WEAPON)
    )


def _read(board: Board, typed: str, value: str) -> TypedField:
    name = canonical(board, typed)
    if typed[-1] in "+-":
        return TypedField(name, value, typed[-1], spelled_out=True)
    if re.fullmatch(r"=[+-][0-9]+", value):
        return TypedField(name, value[1:])
    if value[:1] in ("+", "-") and value[1:] and not _owns_its_sign(board, name, value):
        return TypedField(name, value[1:], value[0])
    return TypedField(name, value)


def _owns_its_sign(board: Board, name: str, value: str) -> bool:
    """A bonus does, and so does a +1 sword."""
    if _is_gear(board, name):
        return value[1].isdigit() and not value[1:].isdigit()
    if name.startswith(FACT) or (name == "attack" and _is_usual(board, name)):
        return True
    signed = board.system.sheet.signed
    return name in (*_FREE_TEXT, *signed) or ("skills" in signed and _is_a_skill(board, name))


def _is_gear(board: Board, name: str) -> bool:
    return name in GEAR and _is_usual(board, name)


def _is_usual(board: Board, name: str) -> bool:
    """Some games have a number of their own called armour, or money."""
    sheet = board.system.sheet
    return name not in (*sheet.stats, *sheet.tracks, *sheet.labels)


def _is_a_skill(board: Board, name: str) -> bool:
    return name in board.content[Skill].cards or name not in field_names(board)


def apply_typed(
    play: Play, who: Combatant, typed: TypedField, *, new: bool, in_pack: bool = False
) -> None:
    name, value, sign, *_ = meant = play.system.sheet.reread(play, who, typed)
    if sign:
        value = _adjusted(play, who, meant, new=new)
    carried = list(who.items)
    apply_fields(play, who, {name: value}, new=new, in_pack=in_pack)
    if name in GEAR and typed.keeps:
        taken = {it.kind if it.kind in WORN else it.id for it in who.items}
        who.items += [it for it in carried if taken.isdisjoint((it.kind, it.id))]
    if name in GEAR and not new:
        _note_losses(play, who, carried, say=not sign)
    if typed.sign and not new:
        play.say("{}: {} {}.", who, name.removeprefix(FACT), value.rstrip(".") or "none")


def _note_losses(play: Play, who: Combatant, before: list[Item], *, say: bool) -> None:
    ids = {item.id for item in who.items}
    lost = [item for item in before if item.id not in ids]
    for item in lost:
        disarm(who, item)
    if lost and say:
        play.warn(
            "{} no longer {} {}.", who, who.agree("has", "have"), listing(it.name for it in lost)
        )


def _adjusted(play: Play, who: Combatant, typed: TypedField, *, new: bool) -> str:
    """The whole value that it comes to."""
    sheet, name = play.system.sheet, typed.name
    is_text = name == "notes" or (name in sheet.labels and not sheet.labels[name])
    if name == MONEY and _is_usual(play, name):
        return adjusted_money(play, who, typed.sign, typed.value)
    if name.startswith(FACT) and _is_usual(play, name):
        return _adjusted_fact(play, who, typed._replace(name=name.removeprefix(FACT)))
    if name == "damage" and _is_usual(play, name):
        if not ((weapon := in_hand(play, who)) and (dice := weapon.damage)):
            raise nothing_to_adjust(who, name)
        if dice.isdigit() and typed.value.isdigit():
            return str(max(0, int(dice) + whole(name, typed.sign + typed.value)))
        return dice + typed.sign + typed.value
    if name == "traits" and _is_usual(play, name):
        own = [each.name for each in who.specials if isinstance(each, OwnTrait)]
        for each in typed.value.split(",") if typed.sign == "-" else ():
            own.remove(pick(each.strip(), own, "trait", in_play=True))
        return ", ".join([*own, typed.value] if typed.sign == "+" else own)
    if _is_gear(play, name):
        return _adjusted_gear(play, who, typed)
    if is_text and (name == "notes" or not looks_like_dice(typed.value)):
        return adjusted_text(who, typed)
    if not looks_like_dice(typed.value):
        raise Refusal(f"{name} cannot be adjusted by {typed.value or 'nothing'}. Give it with =.")
    by = play.dice.amount(typed.value, titled(name)).total * whole(name, f"{typed.sign}1")
    if name in sheet.tracks:
        return _adjusted_track(play, who, name, by, new=new)
    if (now := _number_in(play, who, name)) is not None:
        return str(now + by)
    text = who.details.get(name) or who.labels.get(name, "")
    if figure := re.match(r"[0-9]{1,9}(?![0-9/d])", text):  # Such as a speed of 30 ft.
        return f"{max(0, int(figure[0]) + by)}{text[figure.end() :]}"
    if name == "init" and by < 0 and not typed.spelled_out:
        return str(by)
    if name not in field_names(play):
        raise Refusal(f"There is no field {name}.{hint(name, field_names(play))}")
    raise nothing_to_adjust(who, name)


def _adjusted_fact(play: Play, who: Combatant, typed: TypedField) -> str:
    """One that starts with a number is counted, below 0 too. Any other is a list."""
    figure = re.fullmatch(r"([+-]?[0-9]{1,9})( .*)?", who.details.get(typed.name, "0"))
    if not looks_like_dice(typed.value):
        return adjusted_text(who, typed)
    if not figure:
        raise Refusal(f"{who.name}'s {typed.name} is no number: {who.details[typed.name]}.")
    by = play.dice.amount(typed.value, titled(typed.name)).total * int(f"{typed.sign}1")
    return f"{int(figure[1]) + by}{figure[2] or ''}"


def nothing_to_adjust(who: Combatant, name: str) -> Refusal:
    has = who.agree("has", "have")
    return Refusal(f"{who.name} {has} no {name} to adjust. Give all of it, with no sign.")


def _number_in(board: Board, who: Combatant, name: str) -> int | None:
    """Before items and effects, which go on adding to it."""
    sheet, skill = board.system.sheet, board.content[Skill].get(name.removeprefix(CUSTOM))
    if name in (own := who.stats | who.modes.get(who.mode, {})):
        return own[name]
    if name == "attack" and _is_usual(board, name) and not skill:
        weapon = in_hand(board, who)
        return weapon.bonus if weapon else None
    if name in ("init", "count"):
        return who.initiative if name == "init" else who.count
    if name.startswith("max-") and name[4:] in who.tracks:
        return who.tracks[name[4:]].most
    name = skill.id if skill else name.removeprefix(CUSTOM)
    if isinstance(rating := who.skills.get(name), int):
        return rating
    implied = sheet.implied(board, who, name)
    return 0 if implied is None and skill else implied


def _adjusted_track(play: Play, who: Combatant, name: str, by: int, *, new: bool) -> str:
    """It stops at 0 and at its maximum. A newcomer's maximum moves with it."""
    track, sheet = who.tracks.get(name), play.system.sheet
    if track is None and name in sheet.capped:
        raise nothing_to_adjust(who, name)
    now = max(0, who.held(name) + by)
    if track is None or track.most is None or (new and name not in sheet.rising):
        return str(now)
    return f"{min(now, max(track.most, track.now))}/{track.most}"


def _adjusted_gear(board: Board, who: Combatant, typed: TypedField) -> str:
    kinds = {"weapon": ("weapon",), "armour": WORN}.get(typed.name)
    held = [item for item in who.items if not kinds or item.kind in kinds]
    if typed.name == "weapon":  # The first is the one in hand.
        held.sort(key=lambda item: not (who.weapon and who.weapon.id == item.id))
    wanted = [name for part in typed.value.split(",") if (name := part.strip())]
    if not wanted or any(name.isdigit() for name in wanted):
        raise Refusal(f"{typed.name}{typed.sign}= needs the name of something.")
    for name in wanted if typed.sign == "-" else ():
        known = board.content[Item].get(name)
        names = [item.name for item in held]
        own = known.name if known and known.name in names else name
        held.pop(names.index(pick(own, dict.fromkeys(names), "carried item", in_play=True)))
    names = [item.id if "," in item.name else item.name for item in held]
    return ", ".join([*names, *wanted] if typed.sign == "+" else names)


def adjusted_text(who: Combatant, typed: TypedField, joiner: str = ", ") -> str:
    """A list in words, such as languages."""
    name = typed.name
    now = who.notes if name == "notes" else who.details.get(name) or who.labels.get(name, "")
    if typed.sign == "+":
        return (" " if name == "notes" else joiner).join(filter(None, (now, typed.value)))
    for word in map(str.strip, typed.value.split(",")):
        found = re.search(rf"(^|[,;])\s*{re.escape(word)}\s*($|[,;])", now, re.IGNORECASE)
        if not (word and found):
            raise Refusal(f"There is no {word} to take from {who.name}'s {name}: {now or 'none'}.")
        between = max(found[1], found[2]) if found[1] and found[2] else ""
        now = (now[: found.start()] + between + now[found.end() :]).strip()
    return now
