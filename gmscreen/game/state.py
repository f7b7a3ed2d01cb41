"""The base of everything that is saved."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict


class State(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


S = TypeVar("S", bound=State)


class HoldsOwnState(State):
    """Holds a system's own state, under the name of the system's model of it.

    The names are in saved games, so renaming such a model takes a migration.
    """

    own: dict[str, dict[str, Any]] = {}

    def read(self, model: type[S]) -> S:
        """A copy: changes count once they are written."""
        return model.model_validate(self.own.get(model.__name__, {}))

    def write(self, value: State) -> None:
        self.own[type(value).__name__] = value.model_dump(mode="json")

    def change(self, model: type[State], **values: Any) -> None:
        """Sets some of its fields, and leaves the rest."""
        self.write(model.model_validate({**self.own.get(model.__name__, {}), **values}))
