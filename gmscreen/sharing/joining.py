"""What a page says about its link, and not about the game."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from gmscreen.sharing.connection import Page
from gmscreen.sharing.messages import Message


class StillHere(Message):
    """The answer tells a page that its socket is alive."""

    type: Literal["here"]


class Join(Message):
    type: Literal["join"]
    name: Annotated[str, Field(max_length=220)] | None  # with none, it asks no longer


ABOUT_THE_LINK: TypeAdapter[StillHere | Join] = TypeAdapter(StillHere | Join)


class Request(NamedTuple):
    """A page that asks to play a character."""

    page: Page
    who: int
    code: str  # which the page shows too
