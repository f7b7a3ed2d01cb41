"""Finds the ability or skill that a typed word means."""

from collections.abc import Callable, Iterable, Sequence

from gmscreen.content.reference import Difficulty, Skill
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import named
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.verb import Call, Choice, Choices, pick, starting
from gmscreen.text import NEAR, field_name, hint, known_as, nearest, titled

_EDGES = ("advantage", "disadvantage")


def find_skill(
    board: Board,
    people: Sequence[Combatant],
    typed: str,
    abilities: Sequence[str],
    *,
    specialities: bool = True,
) -> tuple[str, str]:
    """`quick`, `climb` or `quick climb`, as (ability, skill). Either may be empty.

    A skill brings its ability, if the packs know it. A fragment means an ability or one of these
    people's skills before any other.
    """
    name, index = field_name(typed), board.content[Skill]
    first, _, rest = name.partition("-")
    own = [skill for who in people for skill in who.skills]
    if not name or name in abilities:
        return name, ""
    if name not in own and index.exact(known_as(name, own)) is index.exact(name):
        name = known_as(name, own)
    if name not in own:
        if known := index.get(name):
            name = known.id
        elif first in abilities:
            return first, find_skill(board, people, rest, abilities)[1]
        elif not (rest and index.exact(first)):  # Such as lore-geology.
            return find_skill(board, people, _completed(board, name, [*abilities, *own]), abilities)
        elif not specialities or _is_no_speciality(board, rest):
            advice = hint(rest, _EDGES) or " A difficulty or an opponent goes after vs=."
            raise Refusal(f"What is {rest.replace('-', ' ')}, after {titled(first)}?{advice}")
    entry = skill_entry(board, name)
    return entry.ability if entry else "", name


def _is_no_speciality(board: Board, word: str) -> bool:
    is_difficulty = board.content[Difficulty].exact(word)
    return bool(is_difficulty or named(board.game, word) or nearest(word, _EDGES, NEAR))


def skill_entry(board: Board, skill: str) -> Skill | None:
    """The skill's entry, or for a speciality the entry of its skill."""
    index = board.content[Skill]
    return index.get(skill) or index.get(skill.split("-")[0])


def skill_choices(
    abilities: Sequence[str], describe: Callable[[Board, list[Combatant], str], str]
) -> Choices:
    """The abilities, then the rollers' own skills, then the rest."""

    def choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
        own = [name for who in call.who() for name in who.skills]
        every = dict.fromkeys([*abilities, *own, *board.content[Skill].cards])
        for choice in starting(typed, map(Choice, every)):
            yield Choice(choice.value, describe(board, call.who(), choice.value))

    return choices


def _completed(board: Board, name: str, near: list[str]) -> str:
    index = board.content[Skill]
    if index.matches(name) and not starting(name, map(Choice, near)):
        return index.find(name).id
    known = near if starting(name, map(Choice, near)) else [*near, *index.cards]
    return pick(name, dict.fromkeys(known), "ability or skill")
