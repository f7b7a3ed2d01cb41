"""A game's links, and all else of its sharing that outlasts a restart."""

import secrets
from contextlib import closing, suppress
from typing import Any

from pydantic import BaseModel, Field

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.packs.atomic_write import write_atomically
from gmscreen.sharing.declarations import Declaration
from gmscreen.store import games_folder
from gmscreen.store.errors import SaveError

TABLE = 0  # in place of a character's id


def new_token() -> str:
    return secrets.token_urlsafe(16)


class PlayersLink(BaseModel):
    name: str
    token: str = Field(default_factory=new_token)
    present: bool = False  # the game had this character when it was last looked at
    revision: str = ""  # of the save, when the link was made


class Links(BaseModel):
    table: str = Field(default_factory=new_token)
    revision: str = ""  # of the save, when the table's link was made
    players: dict[int, PlayersLink] = {}
    port: int | None = None
    base: str = ""  # what each link starts with
    declarations: list[Declaration] = []

    def follow(self, players: list[Combatant], revision: str) -> None:
        """A link rests while its character is out of the game, and follows a new name."""
        here = {who.id: who.name for who in players}
        for id, name in here.items():
            link = self.players.setdefault(id, PlayersLink(name=name))
            link.name, link.revision = name, link.revision or revision
        for id, link in self.players.items():
            link.present = id in here

    def tokens(self) -> dict[int, str]:
        return {TABLE: self.table} | {id: it.token for id, it in self.players.items() if it.present}

    def holder_of(self, token: str) -> int | None:
        fits = (
            id
            for id, it in self.tokens().items()
            if secrets.compare_digest(it.encode(), token.encode())
        )
        return next(fits, None)

    def revoke(self, holder: int) -> None:
        if holder == TABLE:
            self.table = new_token()
        else:
            self.players[holder].token = new_token()

    def url(self, holder: int) -> str:
        return f"{self.base}/{self.tokens()[holder]}"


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
