"""The command by which a game's check is rolled, where its name is one of gmscreen's too."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.reactions import answers_of, on_offer
from gmscreen.rules.core.steps import OWED
from gmscreen.rules.core.verb import Call, Choice, Takes, Verb, starting
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.rolls.forced_rolls import MORALE_CHECK
from gmscreen.rules.verbs.registry import SHARED, shared_verb
from gmscreen.text import slug

UPDATE = "update-rules"
TAKEN = {name for verb in SHARED for name in (verb.name, *verb.aliases)}
TAKEN |= {"undo", "redo", "rule", "push", "rest", "obstacle", OWED, UPDATE, "keep", "keep-scene"}
TAKEN |= {"import", "party"}


def _is_a_reaction(play: Play, call: Call) -> bool:
    if not call.who() or call.who("target"):
        return True
    who, name = call.who()[0], slug(call.word("name"))
    own = map(Choice, answers_of(play, who))
    return bool(starting(name, own)) if name else any(it.who == who.id for it in on_offer(play))


# Commands that a check can share, each with what tells that ours is meant.
_SHAREABLE: dict[str, Callable[[Play, Call], object]] = {
    "resist": lambda _, call: call.who("source"),
    "react": _is_a_reaction,
}


def command_for(check: str) -> str:
    """A game's own morale takes the place of ours."""
    is_free = check not in TAKEN or check in (MORALE_CHECK, "shrug", *_SHAREABLE)
    return check if is_free else f"{check}-check"


def _both(game: GameBlock, own: Verb) -> Verb:
    """It has our parameters, of which the phrase is what the check is rolled with."""
    ours = shared_verb(own.name)
    who, *rest = ours.params
    phrase = next(each for each in rest if each.takes is Takes.PHRASE)
    ratings = (*game.sheet, *game.skills)

    def rule(play: Play, call: Call) -> None:
        assert ours.rule and own.rule
        if _SHAREABLE[own.name](play, call):
            ours.rule(play, call)
        else:
            own.rule(play, replace(call, words={"what": call.word(phrase.name)}))

    def choices(board: Board, call: Call, typed: str) -> Iterator[Choice]:
        for param in (phrase, own.params[1]):
            yield from param.choices(board, call, typed) if param.choices else ()

    rest = [
        replace(it, choices=choices) if it is phrase else replace(it, optional=True, unless=ratings)
        for it in rest
    ]
    does = f"{own.does}; or {ours.does[0].lower()}{ours.does[1:]}"
    params = (who if who.optional else own.params[0], *rest)
    return replace(own, does=does, rule=rule, params=params, key=ours.key)


def as_commands(game: GameBlock, checks: Iterable[Verb]) -> list[Verb]:
    return [
        _both(game, it) if it.name in _SHAREABLE else replace(it, name=command_for(it.name))
        for it in checks
    ]
