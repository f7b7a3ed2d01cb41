"""`gmscreen games`, `gmscreen export` and `gmscreen links`."""

import json
import time
from argparse import Namespace
from contextlib import closing

from gmscreen.engine.log import whole_log
from gmscreen.errors import Refusal
from gmscreen.game.names import find_one
from gmscreen.players.own import players_of, status_line
from gmscreen.players.recap import players_log, recap
from gmscreen.store import games_folder
from gmscreen.text import counted, listing


def games(options: Namespace) -> None:
    if options.restore:
        print(f"{games_folder.restore(options.restore)} is back.")
        return
    if options.recover:
        name = games_folder.recover(options.recover)
        print(f'The copy is now a game. To play it: gmscreen play "{name}"')
        return
    found = games_folder.listings()
    width = max((len(game.name) for game in found), default=0)
    for game in found:
        played = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played))
        about = game.trouble or f"{game.system:12} {played}  {counted(game.commands, 'command')}"
        print(f"{game.name:{width}}  {about}")
    if not found:
        print("No games yet. Make one with: gmscreen play NAME")
    if deleted := games_folder.names(deleted=True):
        print(f"Deleted, and restored by gmscreen games --restore NAME: {listing(deleted)}")


def export(options: Namespace) -> None:
    if options.player is not None:
        return _export_for_player(options)
    with closing(games_folder.read(games_folder.existing(options.game))) as save:
        how = {"brief": options.recap, "last_evening": options.last}
        print(recap(save.name, whole_log(save), for_players=options.players, **how), end="")
    return None


def _export_for_player(options: Namespace) -> None:
    from gmscreen.cli.options import opener_of, system_of
    from gmscreen.engine.held import as_players_see_it

    name = games_folder.existing(options.game).stem
    with closing(opener_of(options).to_read(name, system_of(options))) as engine:
        who, entries = find_one(engine.game, options.player), whole_log(engine.save)
        if who.kind != "pc":
            players = listing((each.name for each in players_of(engine.game)), "or")
            raise Refusal(f"{who.name} is no player's character.{players and f' Try {players}.'}")
        board = as_players_see_it(engine)[0]
        status = status_line(board, then) if (then := board.game.get(who.id)) else ""
        print(players_log(then or who, entries, status), end="")


def links(options: Namespace) -> None:
    from gmscreen.sharing.links import live_links

    found = live_links(games_folder.existing(options.game).stem)
    if options.json:
        print(json.dumps(found, indent=2, ensure_ascii=False))
    else:
        print(
            "\n".join(
                f"{name}: {url}"
                for name, url in (("The table", found["table"]), *found["players"].items())
            )
        )
