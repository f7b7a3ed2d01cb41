"""A game's links, and all else of its sharing that outlasts a restart."""

import secrets
from contextlib import closing, suppress
from typing import Any

from pydantic import BaseModel, Field

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.packs.atomic_write import write_atomically
from gmscreen.sharing.declarations import Declared
from gmscreen.store import games_folder
from gmscreen.store.errors import SaveError

TABLE = 0  # in place of a character's id
KEPT_REVOKED = 100  # keys, so that their pages can be told why
# Small letters are the easiest to type on a TV. 63 bits will do: each guess takes a connection.
_LETTERS, _LENGTH = "abcdefghjkmnpqrstuvwxyz", 14


def new_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


class PlayersLink(BaseModel):
    name: str
    key: str = Field(default_factory=new_key)
    present: bool = False  # the game had this character when it was last looked at
    revision: str = ""  # of the save, when the link was made


class Links(BaseModel):
    table_key: str = Field(default_factory=new_key)
    revision: str = ""  # of the save, when the table's link was made
    players: dict[int, PlayersLink] = {}
    revoked: list[str] = []
    port: int | None = None
    base: str = ""  # what each link starts with
    declared: Declared = Field(default_factory=Declared)

    def follow(self, players: list[Combatant], revision: str) -> None:
        """A link rests while its character is out of the game, and follows a new name."""
        here = {who.id: who.name for who in players}
        for id, name in here.items():
            link = self.players.setdefault(id, PlayersLink(name=name, revision=revision))
            link.name = name
        for id, link in self.players.items():
            link.present = id in here

    def in_play(self) -> dict[int, str]:
        """The keys of the table, and of those who are in the game."""
        return {TABLE: self.table_key} | {
            id: it.key for id, it in self.players.items() if it.present
        }

    def holders(self) -> dict[str, int | None]:
        """Of every key that is known. A revoked one has none."""
        players = {link.key: id for id, link in self.players.items()}
        return {self.table_key: TABLE, **players, **dict.fromkeys(self.revoked)}

    def revoke(self, holder: int) -> None:
        self.revoked = [*self.revoked, self.in_play()[holder]][-KEPT_REVOKED:]
        if holder == TABLE:
            self.table_key = new_key()
        else:
            self.players[holder].key = new_key()

    def url(self, holder: int) -> str:
        """A browser sends nothing that follows the #."""
        return f"{self.base}/#{self.in_play()[holder]}"


def read_links(game: str) -> Links:
    """New ones, for a demo or if there are none."""
    return _saved(game) or Links()


def _saved(game: str) -> Links | None:
    with suppress(OSError, ValueError):
        path = games_folder.side_file(game, games_folder.LINKS)
        return Links.model_validate_json(path.read_bytes()) if game else None
    return None


def write_links(game: str, text: str) -> None:
    if game:
        write_atomically(
            games_folder.side_file(game, games_folder.LINKS), text.encode(), private=True
        )


def lock_links(game: str, wait: float = 1.0) -> games_folder.Lock:
    """Held while the game is shared."""
    return games_folder.Lock(games_folder.side_file(game, games_folder.LINKS), wait)


def live_links(game: str) -> dict[str, Any]:
    with suppress(SaveError), closing(lock_links(game, 0)):
        raise Refusal(
            f"{game} is not being shared. Press & on its screen, or play it with --share."
        )
    if (links := _saved(game)) is None:
        raise Refusal(f"The links of {game} cannot be read. They are on its screen: press &.")
    players = {each.name: links.url(id) for id, each in links.players.items() if each.present}
    return {"table": links.url(TABLE), "players": players}
