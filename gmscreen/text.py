"""Names and sentences: cleaning what comes in, matching loosely, and wording lists."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))")
# Control characters, direction overrides, the byte order mark and lone surrogates.
_CONTROLS = re.compile(
    r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
# Marks that are no accent, but make another letter: ギ of キ, and й of и.
_MARKED_LETTER = ".[\u3099\u309a]|[Ии]\u0306"
# The scripts from Devanagari to Khmer, whose vowels and tones are marks, without their full stops.
_SPELT_WITH_MARKS = "[\u0900-\u0963\u0966-\u0f00\u0f18-\u1049\u1050-\u109f\u1780-\u17d3]"
NEAR, NEAR_WITH_SAME_INITIAL = 0.75, 0.66  # difflib ratios
MOST_CHOICES = 10
MINUTE, HOUR, DAY = 60, 3600, 86400
FEW_ROUNDS = 20  # are shown as a count, and more as a length of time
_INITIALS = ("hp", "ac", "xp", "ip", "dc")
_SPELLINGS = {"defense": "defence", "armor": "armour", "manoeuvrability": "maneuverability"}


def clean(text: str) -> str:
    """The text without anything that a terminal would act on. Line breaks stay."""
    return _CONTROLS.sub("", _ESCAPES.sub("", text).replace("\t", " "))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())


def words(text: str) -> list[str]:
    """The lower-case words and numbers of a name, without accents or punctuation."""
    if text.isascii():
        return _plain_words(text)
    parts = unicodedata.normalize("NFKD", text)
    parts = re.sub(_MARKED_LETTER, lambda letter: unicodedata.normalize("NFC", letter[0]), parts)
    kept = (
        part
        for part in parts
        if not unicodedata.combining(part) or re.match(_SPELT_WITH_MARKS, part)
    )
    return _plain_words("".join(kept), rf"(?:[^\W_]|{_SPELT_WITH_MARKS})+")


def _plain_words(text: str, word: str = r"[^\W_]+") -> list[str]:
    return re.findall(word, text.casefold().replace("'", "").replace("’", ""))


@lru_cache(maxsize=1024)
def slug(text: str) -> str:
    """`Laser Rifle` as `laser-rifle`. A name with no letters or digits stands for itself."""
    return "-".join(words(text)) or text.strip()


def earlier_id(id: str) -> str:
    """The id that earlier releases made of the same name, which took every mark for an accent."""
    if id.isascii():
        return id
    bare = (part for part in unicodedata.normalize("NFKD", id) if not unicodedata.combining(part))
    return "-".join(_plain_words("".join(bare))) or id


def known_as(id: str, known: Collection[str]) -> str:
    """The id as `known` spells it, where one of the two may be from an earlier release."""
    if id.isascii() or id in known:
        return id
    return next((each for each in known if id == earlier_id(each) or each == earlier_id(id)), id)


def field_name(text: str) -> str:
    """A key in the one spelling that the program uses: `Max_Defense` is `max-defence`."""
    return "-".join(_SPELLINGS.get(word, word) for word in slug(text).split("-"))


def titled(name: str) -> str:
    return " ".join(it.upper() if it in _INITIALS else it.title() for it in name.split("-"))


def quoted(name: str) -> str:
    """A name as a command must spell it: in quotes unless it is one plain word."""
    plain = re.fullmatch(r"[^\W\d_]+(-[^\W\d_]+)*", name) and name.lower() != "df"
    return name if plain else f'"{name}"'


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches  # Only mistakes pay for the import.

    spellings = {each.casefold(): each for each in known}
    found = get_close_matches(word.casefold()[:60], spellings, 1, cutoff)
    return spellings[found[0]] if found else None


def near_miss(word: str, known: Iterable[str]) -> str | None:
    """The known name that `word` misspells or begins, as a whole or by one of its words."""
    names, typed = list(known), word.casefold()
    by_word = {part: name for name in reversed(names) for part in words(name)}
    same_initial = [name for name in names if name[:1].casefold() == typed[:1]]
    begun = (name for name in same_initial if len(typed) > 2 and name.casefold().startswith(typed))
    return (
        nearest(word, names, NEAR)
        or by_word.get(nearest(word, by_word, NEAR) or "")
        or next(begun, None)
        or nearest(word, same_initial, NEAR_WITH_SAME_INITIAL)
    )


def hint(word: str, known: Iterable[str]) -> str:
    """The sentence that follows a refusal: a near miss, or nothing."""
    near = near_miss(word, known)
    return f" Did you mean {near}?" if near else ""


def hint_or_choices(word: str, known: Iterable[str]) -> str:
    """For a fixed set of words: a near miss, or else the whole set if it is small."""
    choices = list(known)
    whole_set = f" Try {listing(choices, 'or')}." if 0 < len(choices) <= MOST_CHOICES else ""
    return hint(word, choices) or whole_set


def listing(names: Iterable[str], joiner: str = "and", most: int = 12) -> str:
    shown = list(names)
    if len(shown) > most:
        shown = [*shown[: most - 1], f"{len(shown) - most + 1} more"]
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} {joiner} {shown[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def length(seconds: int) -> str:
    """As it is typed: `1h30m`, or `3days`."""
    days, left = divmod(seconds, DAY)
    parts = {"day" if days == 1 else "days": days}
    parts |= {"h": left // HOUR, "m": left % HOUR // MINUTE, "s": left % MINUTE}
    return "".join(f"{count}{unit}" for unit, count in parts.items() if count) or "0s"


def lasting(rounds: int, round_seconds: int) -> int | str:
    """A few rounds as their count. More as `50m`, rounded up to the minute or, past a day, hour."""
    seconds = rounds * round_seconds
    if rounds <= FEW_ROUNDS:
        return rounds
    unit = HOUR if seconds > DAY else MINUTE
    return length(-(-seconds // unit) * unit)


def lasting_words(rounds: int, round_seconds: int, unit: str = "round") -> str:
    """`3 rounds`, or `50m`."""
    shown = lasting(rounds, round_seconds)
    return counted(shown, unit) if isinstance(shown, int) else shown


def in_words(value: Any) -> str:
    """Plain data, for reading."""
    if isinstance(value, dict):
        said = (f"{name} {'' if each is True else in_words(each)}" for name, each in value.items())
        return ", ".join(each.replace("_", " ").strip() for each in said)
    if isinstance(value, list):
        return ("; " if any(" " in str(each) for each in value) else ", ").join(
            map(in_words, value)
        )
    return "yes" if value is True else str(value)
