"""What a player's page may declare. None of it is ever read as a command line."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from gmscreen.sharing.forms import Value


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class OfADeclaration(Message):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]  # sent twice, it counts once


class Declare(OfADeclaration):
    type: Literal["declare"]
    form: str
    values: dict[str, Value] = {}
    private: bool = False


class Withdraw(OfADeclaration):
    type: Literal["withdraw"]


MESSAGE: TypeAdapter[Declare | Withdraw] = TypeAdapter(
    Annotated[Declare | Withdraw, Field(discriminator="type")]
)
