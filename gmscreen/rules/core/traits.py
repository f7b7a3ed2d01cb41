"""Gives a combatant its own copy of the packs' traits."""

from gmscreen.content.specials import OwnTrait, SharedTrait, Special
from gmscreen.content.usage import Usable, without_brackets
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.listeners import triggers_of
from gmscreen.text import slug

_USAGE = [name for name in Usable.model_fields if name not in ("name", "judge", "unread")]


def adopted(board: Board, special: Special) -> Special:
    """With the triggers, the limits and the notes of the traits that it is like."""
    index, name = board.content[SharedTrait], without_brackets(special.name)
    if (
        isinstance(special, OwnTrait)
        and not (special.like or special.triggers)
        and index.exact(name)
    ):
        special = special.model_copy(update={"like": [name]})
    if not special.like:
        return special
    first, (triggers, values) = index.find(special.like[0]), triggers_of(board, special)
    usual = {
        key: getattr(first, key)
        for key in (*_USAGE, "notes")
        if key not in special.model_fields_set
    }
    if first.id == slug(special.name):
        usual["name"] = first.name
    return special.model_copy(update=usual | {"triggers": triggers, "values": values, "like": []})


def trait_called(board: Board, name: str) -> Special:
    return adopted(board, OwnTrait(kind="trait", name=board.content[SharedTrait].find(name).name))
