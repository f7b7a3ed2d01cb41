"""The subcommands and their options."""

import re
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Sequence
from typing import Any

from gmscreen.version import __version__


class _Parser(ArgumentParser):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # Dice with a leading minus are a value, not an option.
        self._negative_number_matcher = re.compile(r"^-(\d|\(|[dD][\d%fF])")


def _shared(parser: ArgumentParser, *, packs: str | None) -> None:
    parser.add_argument("--system", default=SUPPRESS, metavar="S", help="the rules to use")
    parser.add_argument("--seed", type=int, default=SUPPRESS, metavar="N", help="make dice repeat")
    if packs:
        parser.add_argument(
            "--pack",
            dest=packs,
            action="append",
            default=SUPPRESS,
            metavar="PATH",
            help="also load this pack",
        )


def _sharing(parser: ArgumentParser) -> None:
    about = "also serve the players' pages"
    parser.add_argument("--share", nargs="?", const="", metavar="HOST:PORT", help=about)
    parser.add_argument("--public-url", metavar="URL", help="a tunnel's address, for the links")


def build_parser(arguments: Sequence[str]) -> ArgumentParser:
    parser = _Parser(
        prog="gmscreen",
        description="A game master's screen in the terminal. Alone, it opens the last game.",
    )
    parser.add_argument("--version", action="version", version=f"gmscreen {__version__}")
    _shared(parser, packs="early_packs")  # A subcommand's own list would replace this one.
    parser.set_defaults(does="screens:resume", system=None, seed=None, early_packs=[], packs=[])
    parser.set_defaults(share=None, public_url=None)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, does: str, about: str, packs: str | None = "packs") -> ArgumentParser:
        sub = commands.add_parser(name, help=about, description=f"{about[0].upper()}{about[1:]}.")
        sub.set_defaults(does=does)
        _shared(sub, packs=packs)
        return sub

    sub = command("demo", "screens:demo", "play a ready scene; nothing is saved")
    sub.add_argument("of", nargs="?", metavar="SYSTEM")
    _sharing(sub)

    sub = command("play", "screens:play", "open a game, or make it")
    sub.add_argument("game", metavar="GAME")
    _sharing(sub)

    if not arguments or arguments[0] in commands.choices:
        return parser  # The other subcommands would only slow the screen's start.

    sub = command("players", "screens:players", "show the players' screen, live and read-only")
    sub.add_argument("game", nargs="?", metavar="GAME")

    sub = command("prep", "prep:prep", "make creatures, tables and scenes, in a pack")
    sub.add_argument("pack", nargs="?", metavar="PACK")

    sub = command("forecast", "forecast:forecast", "play a fight many times, to see how it goes")
    sub.add_argument("encounter", nargs="*", metavar="ENCOUNTER")
    sub.add_argument("--game", metavar="GAME", help="whose party fights; by default the last")
    sub.add_argument("--fights", type=int, metavar="N", help="how many for each tactic")
    sub.add_argument("--rested", action="store_true", help="heal the party first")
    sub.add_argument("--json", action="store_true", help="print the figures as JSON")

    sub = command("games", "games:games", "list saved games")
    sub.add_argument("--restore", metavar="GAME", help="bring back a deleted game")
    sub.add_argument("--recover", metavar="GAME", help="make a game of its newest evening's copy")

    command("folders", "locations:show", "print where games, packs and settings are kept")

    sub = command("export", "games:export", "print a game's log as Markdown")
    sub.add_argument("game", metavar="GAME")
    sub.add_argument("--players", action="store_true", help="only what the players may see")
    sub.add_argument("--player", metavar="NAME", help="all that this player was told")
    sub.add_argument("--recap", action="store_true", help="the story, without each blow")
    sub.add_argument("--last", action="store_true", help="only the last evening")

    sub = command("links", "games:links", "print the players' links, while a game is shared")
    sub.add_argument("game", metavar="GAME")
    sub.add_argument("--json", action="store_true", help="print them as JSON")

    sub = command("run", "scripts:run", "run commands from a file or standard input")
    sub.add_argument("file", nargs="?", metavar="FILE")
    sub.add_argument("--game", metavar="GAME", help="save to this game, making it if need be")
    sub.add_argument("--json", action="store_true", help="print the final state, not the log")

    sub = command("roll", "dice:roll", "roll dice or a table")
    sub.add_argument("what", nargs="+", metavar="WHAT")

    sub = command("odds", "dice:odds", "chart the exact odds of dice")
    sub.add_argument("dice", nargs="+", metavar="DICE")

    sub = command("show", "lookup:show", "print a creature, table, item or rule")
    sub.add_argument("name", nargs="+", metavar="NAME")

    sub = command("new", "packs:new", "write a commented starter pack")
    sub.add_argument("pack", metavar="PACK")
    kinds = (
        "d20, three-actions, old-school, players-roll, roll-under, percentile, 2d6, two-dice, "
        "pool, clocks, step or fudge"
    )
    sub.add_argument("--rules", metavar="KIND", help=f"with a game of its own: {kinds}")

    sub = command("check", "packs:check", "report every fault in packs, with file and line")
    sub.add_argument("path", nargs="?", metavar="PATH")

    sub = command(
        "import", "importing:import_files", "turn tables and monster lists into a pack", None
    )
    sub.add_argument(
        "files", nargs="+", metavar="FILE", help="a file, a folder, or - for standard input"
    )
    sub.add_argument("--pack", metavar="P", help="the pack to write into")
    sub.add_argument("--force", action="store_true", help="replace what an earlier import wrote")
    sub.add_argument("--json", action="store_true", help="print what was taken as JSON")
    return parser
