"""The hour and the place, which decide the rows of a table that can come up."""

from collections.abc import Iterable
from typing import NamedTuple

from gmscreen.content.hours import is_during
from gmscreen.content.tables import Table, TableRow
from gmscreen.game.game import Game
from gmscreen.text import DAY, slug


class Circumstances(NamedTuple):
    hour: int  # seconds since midnight
    places: tuple[str, ...]

    @classmethod
    def of(cls, game: Game, where: str = "", hour: int | None = None) -> "Circumstances":
        """Unless told, the scene's place and any that the party are in."""
        known = [game.scene and game.scene.place, *(who.place for who in game.party if who.present)]
        places = where.split(",") if where else known
        return cls(
            game.calendar_time % DAY if hour is None else hour,
            tuple(dict.fromkeys(place.strip() for place in places if place)),
        )

    def is_in(self, kinds: Iterable[str]) -> bool:
        """`The Great Swamps` is a `swamp`, and `Scavenger camp` no `cave`."""
        here = "|".join(f"-{slug(place)}-" for place in self.places)
        return any(f"-{slug(kind)}{end}-" in here for kind in kinds for end in ("", "s", "es"))

    def suit(self, row: TableRow) -> bool:
        if row.when and not any(is_during(self.hour, hours) for hours in row.when):
            return False
        return not row.where or self.is_in(row.where)

    def rows_of(self, table: Table) -> list[int]:
        return [at for at, row in enumerate(table.rows) if self.suit(row)]
