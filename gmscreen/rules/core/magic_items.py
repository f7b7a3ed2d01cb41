"""Items that are made as they are named: `longsword +1`, `vorpal greatsword`, `scroll of web`."""

import re
from collections.abc import Callable

from gmscreen.content.gear import Item
from gmscreen.content.spells import Spell
from gmscreen.rules.core.contract import Board
from gmscreen.text import slug

MOST_WORDS = 8
_ANY_OF_ITS_KIND = r"\b(?:Weapon|Armour|Shield|Sword|Axe)\b"  # in the name of the magic
_SCROLL = r"(?:spell-)?scrolls?-(?:of-)?(.+)|(.+?)(?:-spell)?-scrolls?"

Lookup = Callable[[str], Item | None]


def made_item(board: Board, name: str, listed: Lookup | None = None) -> Item | None:
    """The packs' item of that whole name, or one that is made of theirs."""
    return _enchanted(name, listed or board.content[Item].get) or _scroll(board, name)


def found_item(board: Board, name: str) -> Item:
    """That, or the one that a part of its name means."""
    if item := made_item(board, name):
        return item
    item = board.content[Item].find(name)
    return made_item(board, item.id) or item


def _enchanted(name: str, listed: Lookup) -> Item | None:
    """The listed item. Magic is laid on the plain item that is named with it, or on its usual."""
    if item := listed(name):
        plain = listed(item.base) if item.base else None
        return _laid_on(item, plain, is_usual=True) if plain else item
    words = re.sub(r", *(?=\+\d$)", " ", name).replace("+", " +").split()
    if words[MOST_WORDS:] or any("," in word or word.lstrip("-").isdigit() for word in words):
        return None
    for at in range(1, len(words)):
        head, tail = " ".join(words[:at]), " ".join(words[at:])
        for part, rest in ((tail, head), (head, tail)):
            for kind in ("weapon", "armour", "shield"):
                named = map(listed, (f"{kind} {part}", f"{part} {kind}", part))
                magic = next((it for it in named if it and _is_for(it, kind, listed)), None)
                if magic and (plain := _enchanted(rest, listed)) and plain.kind == kind:
                    return _laid_on(magic, plain)
    return None


def _is_for(magic: Item, kind: str, listed: Lookup) -> bool:
    return bool(magic.base and (usual := listed(magic.base)) and usual.kind == kind)


def _laid_on(magic: Item, plain: Item, *, is_usual: bool = False) -> Item:
    """It still answers to the plain item's name."""
    if is_usual and (plain.name in magic.name or not re.search("Weapon|Armour", magic.name)):
        name = magic.name
    else:
        name, found = re.subn(_ANY_OF_ITS_KIND, lambda _: plain.name, magic.name, count=1)
        name = name if found else f"{name} {plain.name}"
    kept = plain.model_dump(exclude_defaults=True, exclude={"cost"})
    made = Item.model_validate(kept | magic.model_dump(exclude_defaults=True))
    made.name, made.id, made.plus, made.without = name, slug(name), 0, []
    aliases = [magic.name, plain.name, *plain.aliases]
    made.aliases = [each for each in dict.fromkeys(aliases) if each != name]
    made.notes = " ".join(filter(None, (magic.notes, plain.notes)))
    values = {name: it for name, it in plain.values.items() if name not in magic.without}
    made.values, made.modifiers = values | magic.values, plain.modifiers | magic.modifiers
    tags = [*plain.tags, *magic.tags, *(["magical"] if magic.rarity else [])]
    made.tags = [tag for tag in dict.fromkeys(tags) if tag not in magic.without]
    made.triggers = [*([] if "triggers" in magic.without else plain.triggers), *magic.triggers]
    if magic.plus and made.kind == "weapon":
        made.values["plus"] = str(int(made.values.get("plus", 0)) + magic.plus)
        made.damage = made.damage and f"{made.damage}{magic.plus:+}"
        made.two_handed = made.two_handed and f"{made.two_handed}{magic.plus:+}"
    elif magic.plus:
        made.modifiers["ac"] = made.modifiers.get("ac", 0) + magic.plus
    return made


def _scroll(board: Board, name: str) -> Item | None:
    """The packs' scroll of that spell's level, with the spell written on it."""
    found = re.fullmatch(_SCROLL, slug(name))
    spell = board.content[Spell].get(found[1] or found[2]) if found else None
    if not spell or not (blank := board.content[Item].get(f"scroll of level {spell.level}")):
        return None
    title = f"Scroll of {spell.name}"
    own = {"name": title, "id": slug(title), "aliases": [], "casts": {spell.id: 0}}
    return blank.model_copy(update=own)
