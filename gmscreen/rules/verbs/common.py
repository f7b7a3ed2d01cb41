"""Parameters that many verbs share."""

from collections.abc import Callable, Iterable

from gmscreen.content.reference import Difficulty
from gmscreen.errors import NobodyCalled, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find, find_one, named
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, starting, whole
from gmscreen.rules.core.weapons import weapon_choices

ACTOR = Param("who", Takes.WHO, fill="actor")
SELECTED = Param("who", Takes.WHO, fill="selected")
ANY_SELECTED = Param("who", Takes.WHO, fill="selected", even_out=True)
CHARACTER = Param("who", Takes.WHO, fill="character")  # the selected one, or else a player's
TARGET = Param("target", Takes.WHO, fill="target")


def difficulty_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    ladder = board.content[Difficulty].all()
    return starting(typed, (Choice(each.id, f"{each.target}  {each.notes}") for each in ladder))


def opposition(board: Board, typed: str) -> int | Combatant:
    """What `vs=` names: a number, a combatant, or a step of the difficulty ladder."""
    if typed.lstrip("+-").isdigit():
        return whole("vs", typed)
    if who := named(board.game, typed):
        return who
    if step := board.content[Difficulty].get(typed):
        return step.target
    try:
        return find_one(board.game, typed)
    except Refusal:
        if len(typed) < 2 or not board.content[Difficulty].matches(typed):
            raise
    return board.content[Difficulty].find(typed).target


def name_and_people(
    board: Board, call: Call, param: str, is_name: Callable[[str], object]
) -> tuple[str, list[Combatant]]:
    """A phrase runs on into its targets: `shield of faith Ann`. The call is put right."""
    words = call.word(param).split()
    ends = [at for at in range(len(words), 0, -1) if is_name(" ".join(words[:at]))]
    for at in ends[:1] or range(1, len(words)):
        try:
            names = filter(None, map(str.strip, " ".join(words[at:]).split(",")))
            people = [who for name in names for who in find(board.game, name)]
        except NobodyCalled:
            if ends:
                raise
            continue
        call.words[param], call.people["target"] = (
            " ".join(words[:at]),
            [*people, *call.who("target")],
        )
        break
    return call.word(param), call.who("target")


VS = Option("vs", "a target number, a difficulty, or who opposes", difficulty_choices)
WEAPON = Option("weapon", "the weapon or natural attack", weapon_choices)

# A system takes this with `dataclasses.replace`, adding its rule, options and flags.
SPEND = Verb(
    "spend",
    "Spend points, from a menu with costs",
    None,
    (Param("who", Takes.WHO, fill="victim"),),
    rolls=True,
    key="s",
)
