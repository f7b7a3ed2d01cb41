"""What a player has declared, as it is kept between restarts."""

import secrets
from typing import Literal

from pydantic import BaseModel, Field

from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.core.acts import Kind
from gmscreen.sharing.forms import Value

Status = Literal["waiting", "done", "read", "refused", "lapsed", "undone", "withdrawn"]


class Declaration(BaseModel):
    id: str
    who: int
    form: str
    kind: Kind
    said: str  # in words that its player may read
    values: dict[str, Value]
    chosen: dict[str, str]  # the labels of the picks among those
    private: bool
    call: SavedCall  # made again from the values whenever the game changes
    along: list[int]  # all whose totals go into that call, if several
    revision: str  # of the save, when it was made
    entry: tuple[int, int] | None = None  # the number and checksum of the log entry that ran it
    put_off: bool = False  # that entry only left it to wait for other players' rolls
    result: int = 0  # the number of the entry that has its result
    status: Status = "waiting"
    reason: str = ""
    shown: tuple[Status, str] = ("waiting", "")  # to its player, and not while the view is held

    @property
    def is_answer(self) -> bool:
        return self.kind in ("owed", "reaction")


class Declared(BaseModel):
    salt: str = Field(default_factory=lambda: secrets.token_urlsafe(16))
    declarations: list[Declaration] = []
