"""Fills the template of a remark, with verbs that agree with the people in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gmscreen.game.facts import Value
from gmscreen.game.log import Named
from gmscreen.text import counted, listing

Cast = Mapping[int, Named]
_PLURALS = {"is": "are", "has": "have", "was": "were"}


@dataclass
class _People:
    people: list[Named]

    def __format__(self, spec: str) -> str:
        names = listing(each.name for each in self.people) or "nobody"
        if spec in ("", "'s"):
            return names + spec
        plural = len(self.people) > 1 or any(each.plural for each in self.people)
        if spec in _PLURALS:
            return f"{names} {_PLURALS[spec] if plural else spec}"
        return f"{names} {spec if plural else _third_person(spec)}"


class _Number(int):
    def __format__(self, spec: str) -> str:
        return counted(int(self), spec) if spec[:1].isalpha() else format(int(self), spec)


def _third_person(verb: str) -> str:
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return f"{verb[:-1]}ies"
    return verb + ("es" if verb.endswith(("s", "ch", "sh", "x", "o")) else "s")


def filled(cast: Cast, text: str, values: Sequence[Value]) -> str:
    def slot(value: Value) -> object:
        if isinstance(value, list):
            return _People([cast[id] for id in value])
        return _Number(value) if isinstance(value, int) else value

    return text.format(*map(slot, values)) if values else text
