"""The message that takes a handout's picture to a page."""

import json
from base64 import b64encode
from functools import lru_cache

from gmscreen.content.index import Content
from gmscreen.content.reference import Handout
from gmscreen.errors import Refusal
from gmscreen.packs.pictures import read_picture
from gmscreen.players.view import PlayersView, picture_id
from gmscreen.rules.core.contract import Board


def picture_message(board: Board, view: PlayersView) -> tuple[str, str] | None:
    """With its id. None if no picture is showing, or its file will not do."""
    try:
        return _message(board.content, view.picture) if view.picture else None
    except Refusal:  # `check` says why. It is not cached, so the file can still be put right.
        return None


@lru_cache(maxsize=1)
def _message(content: Content, id: str) -> tuple[str, str] | None:
    for handout in content[Handout].all("picture"):
        if picture_id(handout) == id:
            kind, data = read_picture(content.handout_packs[handout.id], handout.picture)
            address = f"data:{kind};base64,{b64encode(data).decode()}"
            return id, json.dumps({"picture": id, "data": address})
    return None
