"""Names and sentences: cleaning what comes in, matching loosely, and wording lists."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
# Control characters, direction overrides, the byte order mark and lone surrogates.
_CONTROLS = re.compile(
    r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_INITIALS = ("hp", "ac", "xp", "ip", "dc")
_SPELLINGS = {"defense": "defence", "armor": "armour", "manoeuvrability": "maneuverability"}


def clean(text: str) -> str:
    """The text without anything that a terminal would act on. Line breaks stay."""
    return _CONTROLS.sub("", _ESCAPES.sub("", text).replace("\t", " "))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def words(text: str) -> list[str]:
    """The lower-case words and numbers of a name, without accents or punctuation."""
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(part for part in parts if not unicodedata.combining(part))
    return re.findall(r"[^\W_]+", text.casefold().replace("'", "").replace("’", ""))


@lru_cache(maxsize=1024)
def slug(text: str) -> str:
    """`Laser Rifle` as `laser-rifle`. A name with no letters or digits stands for itself."""
    return "-".join(words(text)) or text.strip()


def field_name(text: str) -> str:
    """A key in the one spelling that the program uses: `Max_Defense` is `max-defence`."""
    return "-".join(_SPELLINGS.get(word, word) for word in slug(text).split("-"))


def titled(name: str) -> str:
    return name.upper() if name in _INITIALS else name.replace("-", " ").title()


def quoted(name: str) -> str:
    """A name as a command must spell it: in quotes unless it is one plain word."""
    plain = re.fullmatch(r"[^\W\d_]+(-[^\W\d_]+)*", name) and name.lower() != "df"
    return name if plain else f'"{name}"'


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Only mistakes pay for the import.

    spellings = {each.casefold(): each for each in known}
    found = get_close_matches(word.casefold()[:60], spellings, 1, cutoff)
    return spellings[found[0]] if found else None


def hint(word: str, known: Iterable[str]) -> str:
    """The sentence that follows a refusal: the nearest known word, or some of the choices."""
    choices = list(known)
    by_word = {part: choice for choice in reversed(choices) for part in words(choice)}
    if near := nearest(word, choices) or by_word.get(nearest(word, by_word, 0.75) or ""):
        return f" Did you mean {near}?"
    return f" Try {listing(choices, 'or', most=8)}." if choices else ""


def listing(names: Iterable[str], joiner: str = "and", most: int = 12) -> str:
    shown = list(names)
    if len(shown) > most:
        shown = [*shown[: most - 1], f"{len(shown) - most + 1} more"]
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} {joiner} {shown[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
