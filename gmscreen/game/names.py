"""Gives newcomers their names and tags, and finds who a typed word means."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, count, islice, product
from string import ascii_lowercase

from gmscreen.errors import Ambiguous, NobodyCalled
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game
from gmscreen.text import hint, listing, words

SIDES = {"party": "party", "foes": "foe", "allies": "ally"}
_PLURALS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man")),
    *(("ice", "ouse"), ("eese", "oose"), ("en", ""), ("i", "us"), ("ae", "a"), ("es", "s")),
)


def free_tags(game: Game) -> Iterator[str]:
    """a, b, c, e ... aa, ab. None starts with d, so `d6` and `dF` are always dice."""
    taken = {who.tag for who in game.combatants.values()} | set(game.retired_tags)
    for length in count(1):
        for letters in product(ascii_lowercase, repeat=length):
            if letters[0] != "d" and (tag := "".join(letters)) not in taken:
                yield tag


def initial_tag(game: Game, name: str) -> str | None:
    initial = "".join(words(name))[:1]
    return initial if initial in islice(free_tags(game), 26) else None


def new_names(game: Game, base: str, how_many: int, *, reuse: bool = False) -> list[str]:
    """One is Zombie and a later one Zombie 2; several are Zombie 1, Zombie 2.

    A number is never used twice. With `reuse`, a name that is free again may be.
    """
    taken = {who.name.casefold() for who in game.combatants.values()}
    key = base.casefold()
    last = game.numbered.get(key, 0)
    if how_many == 1 and key not in taken and (reuse or not last):
        game.numbered[key] = max(last, 1)
        return [base]
    last = max(last, key in taken)
    names: list[str] = []
    while len(names) < how_many:
        last += 1
        if f"{key} {last}" not in taken:
            names.append(f"{base} {last}")
    game.numbered[key] = last
    return names


@lru_cache(maxsize=2048)  # It is asked of every row at every key.
def kind_name(name: str) -> str:
    """`Zombie 3` as `Zombie`."""
    return re.sub(r" [0-9]{1,6}$", "", name)


def of_a_kind(game: Game, who: Combatant) -> list[Combatant]:
    """Goblin 1, Goblin 2 and the rest, if they are present, on one side and as hidden."""
    kind = kind_name(who.name), who.side, who.hidden
    everyone = game.combatants.values()
    return [e for e in everyone if e.present and (kind_name(e.name), e.side, e.hidden) == kind]


def named(game: Game, word: str) -> Combatant | None:
    """By whole name, or else by tag."""
    word, everyone = word.casefold(), game.combatants.values()
    by_name = next((who for who in everyone if who.name.casefold() == word), None)
    return by_name or next((who for who in everyone if who.tag == word), None)


def abbreviated(game: Game, word: str) -> list[Combatant]:
    """Who `zo2` could be: by the whole name, its start, or the start of a later word."""
    squeezed = "".join(words(word))
    match = re.fullmatch(r"(.{2,}?)(\d*)", squeezed)
    if not match or len(re.findall(r"\D", match[1])) < 2:
        return []
    start, number = match.groups()
    tiers: list[list[Combatant]] = [[], [], []]
    for who in game.combatants.values():
        parts = words(who.name)
        whole = "".join(parts)
        if whole == squeezed:
            tiers[0].append(who)
        elif number and re.findall(r"\d+", who.name)[-1:] != [number]:
            continue
        elif whole.startswith(start):
            tiers[1].append(who)
        elif any("".join(parts[at:]).startswith(start) for at in range(1, len(parts))):
            tiers[2].append(who)
    return next((tier for tier in tiers if tier), [])


def find_one(game: Game, word: str) -> Combatant:
    if who := named(game, word):
        return who
    fits = abbreviated(game, word)
    if len(fits) == 1:
        return fits[0]
    if fits:
        candidates = listing((f"{who.name} ({who.tag})" for who in fits), "or")
        raise Ambiguous(f"{word} could be {candidates}.")
    if not game.combatants:
        raise NobodyCalled(f"Nobody is called {word}: the game is empty. Start with pc or add.")
    names = [who.name for who in game.combatants.values()]
    raise NobodyCalled(f"Nobody is called {word}.{hint(word, names)}")


def find(game: Game, word: str) -> list[Combatant]:
    found = several(game, word)
    return [find_one(game, word)] if found is None else found


def several(game: Game, word: str) -> list[Combatant] | None:
    """A side, a range of tags or a kind. None if the word is none of those, or is a name."""
    if named(game, word):
        return None
    if side := SIDES.get(word.casefold()):
        return [who for who in game.combatants.values() if who.side == side]
    return in_range(game, word) or _by_plural(game, word) or None


def in_range(game: Game, word: str) -> list[Combatant]:
    """`b-h`. An end may have left during this fight."""
    ends = word.lower().split("-")
    if len(ends) != 2:
        return []
    tagged = {who.tag: who for who in game.combatants.values()}
    tags = sorted({*tagged, *game.retired_tags}, key=lambda tag: (len(tag), tag))
    if not all(end in tags for end in ends):
        return []
    first, last = sorted(map(tags.index, ends))
    return [tagged[tag] for tag in tags[first : last + 1] if tag in tagged]


def singulars(word: str) -> set[str]:
    """Whatever it could be the plural of."""
    return {word.removesuffix(many) + one for many, one in _PLURALS if word.endswith(many)}


def _by_plural(game: Game, word: str) -> list[Combatant]:
    """`wolves`, `rats` for Giant Rats, or `gobs`. A whole name comes before a part of one."""
    if not (ones := singulars("".join(words(word)))):
        return []
    kinds: dict[str, list[Combatant]] = {}
    for who in game.combatants.values():
        kinds.setdefault(kind_name(who.name), []).append(who)
    fits = [kind for kind in kinds if "".join(words(kind)) in ones]
    if not (fits or abbreviated(game, word)):
        people = (who for singular in ones for who in abbreviated(game, singular))
        fits = list({kind_name(who.name) for who in people})
        if len(fits) == 1 and len(kinds[fits[0]]) == 1:  # `Anns` is a slip, and `alls` nobody.
            return []
    return kinds[fits[0]] if len(fits) == 1 else []


def disguise(game: Game, who: Combatant, alias: str) -> None:
    """Those in sight who share an alias are numbered. The hidden are not, which would tell."""
    seen = (each for each in game.combatants.values() if not (each.hidden or who.hidden))
    taken = {each.alias.casefold() for each in seen if each.alias and each is not who}
    names = chain([alias], (f"{kind_name(alias)} {number}" for number in count(2)))
    who.alias = next(name for name in names if name.casefold() not in taken)
