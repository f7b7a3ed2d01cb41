"""All that a page may send. Each is small and typed; none is ever read as a command line."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

LONGEST_WORDS = 500  # characters
Total = Annotated[int, Field(ge=-999, le=9999)] | None  # with none, gmscreen rolls
Word = Annotated[str, Field(max_length=220)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Declared(Message):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]  # sent twice, it counts once


class Initiative(Declared):
    type: Literal["initiative"]
    total: Total = None


class Answer(Declared):
    type: Literal["total"]
    label: Word
    total: Total = None


class Strike(Declared):
    type: Literal["attack"]
    target: Word
    weapon: Word
    total: Total = None
    damage: Annotated[int, Field(ge=0, le=9999)] | None = None
    private: bool = False


class Deed(Declared):
    type: Literal["act"]
    act: Word
    choice: Word = ""
    private: bool = False


class EndTurn(Declared):
    type: Literal["end"]


class Words(Declared):
    type: Literal["words"]
    text: Annotated[str, Field(max_length=LONGEST_WORDS)]
    private: bool = False


Declaring = Initiative | Answer | Strike | Deed | EndTurn | Words
MESSAGE: TypeAdapter[Declaring] = TypeAdapter(Annotated[Declaring, Field(discriminator="type")])
