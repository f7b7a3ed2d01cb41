"""`gmscreen roll` and `gmscreen odds`. Plain dice need no packs, so they load none."""

import re
from argparse import Namespace
from contextlib import suppress
from fractions import Fraction

from gmscreen import dice, folders
from gmscreen.dice.notation import looks_like_dice
from gmscreen.errors import Refusal

BAR = 40
MOST_ROWS = 120


def roll(options: Namespace) -> None:
    what = " ".join(options.what).strip()
    if not what:
        raise Refusal("roll needs dice or a table, such as 2d6.")
    if looks_like_dice(what) and not _could_be_a_table(what, options):
        rolled = dice.roll(what, seed=options.seed)
        working = "" if rolled.working == f"[{rolled.total}]" else f"{rolled.working} = "
        print(f"{what}: {working}{rolled.total}")
        return
    from gmscreen.cli.lookup import roll_in_game

    roll_in_game(what, options)


def _could_be_a_table(what: str, options: Namespace) -> bool:
    """A table's id wins over dice, so a pack of the GM's that names a table so must be read."""
    if options.early_packs or options.packs:
        return True
    named = re.compile(rb"(?:id|name|aliases)\W+" + re.escape(what.lower().encode()))
    for path in folders.packs().rglob("*.[yY]*[lL]"):
        with suppress(OSError), path.open("rb") as file:
            text = file.read(5_000_000).replace(b"\0", b"").lower()  # UTF-16 reads as ASCII too.
            if named.search(text):
                return True
    return False


def odds(options: Namespace) -> None:
    what = " ".join(options.dice)
    chances = dice.odds(what)
    mean = sum(total * chance for total, chance in chances.items())
    more = ", with each explosion followed nine times" if "!" in what else ""
    print(f"{what}: {min(chances)} to {max(chances)}, mean {float(mean):.2f}{more}")
    rows = _rows(chances)
    width, tallest = max(len(label) for label in (*rows, "total")), max(rows.values())
    print(f"{'total':>{width}}   chance  or more")
    at_least = Fraction(1)
    for label, chance in rows.items():
        bar = "█" * round(BAR * chance / tallest)
        print(f"{label:>{width}} {float(chance):8.2%} {float(at_least):8.2%}  {bar}".rstrip())
        at_least -= chance


def _rows(chances: dict[int, Fraction]) -> dict[str, Fraction]:
    """A row a total, or a row for a run of totals if there are too many to read."""
    totals = list(chances)
    step = -(-len(totals) // MOST_ROWS)
    runs = [totals[at : at + step] for at in range(0, len(totals), step)]
    return {
        f"{run[0]}..{run[-1]}" if len(run) > 1 else str(run[0]): sum(
            (chances[t] for t in run), Fraction()
        )
        for run in runs
    }
