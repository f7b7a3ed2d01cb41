"""When an attack or a special can be used, how often, and how much of it the rules act on."""

import re
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from gmscreen.content.base import Id, Model, Name, Text
from gmscreen.text import slug

MOST_USES = 1000

Count = Annotated[int, Field(ge=1, le=MOST_USES)]
SpellLevel = Annotated[int, Field(ge=0, le=20)]
Period = Literal["turn", "round", "fight", "short", "rest", "never"]
Timing = Literal["action", "bonus", "reaction", "lair", "trigger"]


@lru_cache(maxsize=1024)
def without_brackets(name: str) -> str:
    """`Fire Breath (Recharge 5-6)` as `Fire Breath`."""
    return re.sub(r" *\([^()]*\)", "", name).strip() or name


class Usable(Model):
    """The keys that attacks and specials share."""

    name: Name
    recharge: Annotated[int, Field(ge=2, le=6)] | None = None  # it returns on this or more on a d6
    uses: Count | None = None
    per: Period = "rest"  # when the uses return; `turn` is as its owner's turn starts
    counter: Id = ""  # a counter shared with others
    legendary_cost: Count | None = Field(None, alias="cost")
    timing: Timing = "action"  # a `trigger` takes no action, and its text says when it happens
    judge: bool = False  # the rules act on none of its text
    unread: Text = ""  # the sentences of its text that the rules do not act on in full

    @property
    def counter_id(self) -> str:
        """The counter that a use spends from. Empty if there is no limit."""
        if self.counter or not (self.uses or self.recharge):
            return self.counter
        return slug(without_brackets(self.name))
