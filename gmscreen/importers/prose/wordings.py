"""The shipped table of traits' wordings, and how a match fills in one of its rows."""

import re
from functools import cache
from string import Template
from typing import Any

from gmscreen import folders
from gmscreen.importers.prose import phrases
from gmscreen.importers.prose.phrases import ABILITY, CONDITIONS, Fields, pattern
from gmscreen.packs.yaml import read_yaml

_SIZES = ("", "tiny", "small", "medium", "large", "huge", "gargantuan")
_STAKES = {"poison": "against.poison or against.poisoned", "spells": "spell", "illusions": "spell"}


@cache
def data_in(name: str) -> Any:
    """Of a file in the shipped d20 pack."""
    return read_yaml((folders.shipped() / "d20" / name).read_text("utf-8"), str)[0].data


@cache
def rows_of(section: str) -> list[tuple[re.Pattern[str], Fields]]:
    table = data_in("traits.wordings")
    parts = vars(phrases) | table["parts"]

    def spelled(text: str) -> str:
        return re.sub(r"<([A-Z]+)>", lambda name: f"(?:{spelled(parts[name[1]])})", text)

    end = r"(?:(?:\.|(?<=:))(?: |$)|$)" if section == "traits" else ""  # that of a sentence
    return [(pattern(f"(?:{spelled(row['says'])}){end}"), row) for row in table[section]]


def words_of(found: re.Match[str]) -> dict[str, str]:
    """What each `$name` stands for."""
    words = found.groupdict("")
    low = {name: text.lower().replace("yzed", "ysed") for name, text in words.items()}
    stakes = re.findall("|".join((CONDITIONS, *_STAKES)), low.get("against", ""))
    kinds = re.findall(r"\b(?!and\b)\w{3,}", low.get("kinds", ""))
    return words | {
        "dice": low.get("dice", "").replace(" ", ""),
        "type": low.get("type", ""),
        "size": str(_SIZES.index(low.get("size", ""))),
        "against": " or ".join(dict.fromkeys(_STAKES.get(it, f"against.{it}") for it in stakes)),
        "with": " or ".join(f"with.{it[:3]}" for it in re.findall(ABILITY, low.get("with", ""))),
        "kinds": " or ".join(f"target.{each}" for each in kinds),
    }


def formula_for(proviso: str) -> str:
    """Empty if only the GM can tell whether it holds."""
    fits = ((wording.fullmatch(proviso), row["when"]) for wording, row in rows_of("provisos"))
    return next((Template(when).substitute(words_of(found)) for found, when in fits if found), "")
