"""Acts as the forms that a page draws, and filled forms as commands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Any

from gmscreen.errors import Refusal
from gmscreen.game.saved_call import SavedCall
from gmscreen.players.acts import key_of
from gmscreen.rules.acts.usual import ALWAYS
from gmscreen.rules.core.acts import Act, Blank, Pick
from gmscreen.text import listing, one_line

Value = bool | int | str | list[str]


class Forms:
    """Ids are salted, as a combatant's own would tell how many the players have not met."""

    def __init__(self, salt: str) -> None:
        self._salt, self._ids = salt.encode(), dict[str, str]()

    def _salted(self, text: str) -> str:
        if text not in self._ids:
            self._ids[text] = blake2s(text.encode(), digest_size=6, key=self._salt).hexdigest()
        return self._ids[text]

    def id_of(self, act: Act) -> str:
        return act.id if act.moment == ALWAYS else f"{act.id}-{self._salted(act.moment)}"

    def id_of_pick(self, pick: Pick) -> str:
        """Someone who comes back under an alias is not known by it."""
        return self._salted(f"{key_of(pick)} {pick.label}")

    def form(self, act: Act) -> dict[str, Any]:
        about = {"label": act.label, "note": act.note, "kind": act.kind, "private": act.private}
        return {"id": self.id_of(act), **about, "fields": self._fields(act.blanks)}

    def _fields(self, blanks: Sequence[Blank]) -> list[dict[str, Any]]:
        sent = ("name", "label", "kind", "hint", "optional", "least", "most")
        return [
            {name: getattr(it, name) for name in sent} | {"options": self._options(it.picks)}
            for it in blanks
        ]

    def _options(self, picks: Sequence[Pick]) -> list[dict[str, Any]]:
        return [
            {
                "id": self.id_of_pick(it),
                "label": it.label,
                "detail": it.detail,
                "place": it.place,
                "fields": self._fields(it.then) if it.then else [],
            }
            for it in picks
        ]


class Gone(Refusal):
    """What was chosen is no longer among the picks."""

    def __init__(self, blank: Blank) -> None:
        super().__init__("What you chose is no longer there to choose.")
        self.name = blank.name


@dataclass
class Filled:
    call: SavedCall
    said: str  # in words that its player may read
    values: dict[str, Value] = field(default_factory=dict)  # with picks by their `key_of`
    chosen: dict[str, str] = field(default_factory=dict)  # the labels of those
    unrolled: str = ""  # the first roll that was left blank


def fill(act: Act, who: int, values: Mapping[str, Value], key: Callable[[Pick], str]) -> Filled:
    """Only what the act has a blank for is taken. `key` is how `values` names a pick."""
    filled = Filled(act.call.model_copy(deep=True), "" if act.kind == "words" else act.label)
    _fill(filled, act.blanks, values, key)
    if values.keys() - filled.values.keys():
        raise Refusal("The form has changed since you filled it in.")
    given = filled.call.given
    given.whose = who
    if act.along:
        given.owned, given.totals = [(who, each) for each in given.totals], []
    return filled


def _fill(
    filled: Filled, blanks: Sequence[Blank], values: Mapping[str, Value], key: Callable[[Pick], str]
) -> None:
    for blank in blanks:
        if (value := values.get(blank.name)) is None:
            if not (blank.optional or (blank.kind == "called" and filled.unrolled)):
                raise Refusal(f"“{blank.label}” is needed.")
            filled.unrolled = filled.unrolled or (blank.label if blank.kind == "roll" else "")
        elif blank.picks:
            _check_order(filled, blank)
            picks = _picks(blank, value, key)
            filled.values[blank.name] = [key_of(it) for it in picks]
            filled.chosen[blank.name] = listing(it.label for it in picks)
            filled.said += " " + f"{blank.word} {filled.chosen[blank.name]}".strip()
            own = [it.value for it in picks]
            blank.put(filled.call, own if blank.kind == "many" else own[0])
            _fill(filled, picks[0].then, values, key)
        else:
            filled.values[blank.name] = value = _checked(filled, blank, value)
            blank.put(filled.call, value)
            filled.said = _with(filled.said, blank, value)


def _picks(blank: Blank, value: Value, key: Callable[[Pick], str]) -> list[Pick]:
    chosen = list(dict.fromkeys(value)) if isinstance(value, list) else [str(value)]
    least, most = (blank.least, blank.most) if blank.kind == "many" else (1, 1)
    picks = {key(it): it for it in blank.picks}
    if not picks.keys() >= set(chosen):
        raise Gone(blank)
    if not least <= len(chosen) <= most:
        raise Refusal(f"“{blank.label}” takes from {least} to {most}.")
    return [picks[each] for each in chosen]


def _check_order(filled: Filled, blank: Blank) -> None:
    """Totals go to the dice in order."""
    if blank.kind in ("roll", "switch", "called") and filled.unrolled:
        raise Refusal(f"Fill in “{filled.unrolled}” too, or leave “{blank.label}” blank.")


def _checked(filled: Filled, blank: Blank, value: Value) -> Value:
    _check_order(filled, blank)
    if blank.kind == "switch" and value is True:
        return value
    if blank.kind == "text" and isinstance(value, str) and 0 < len(one_line(value)) <= blank.most:
        return one_line(value)
    if blank.kind in ("switch", "text"):
        raise Refusal(f"“{blank.label}” cannot be read.")
    if type(value) is not int or not blank.least <= value <= blank.most:
        raise Refusal(f"“{blank.label}” takes a whole number from {blank.least} to {blank.most}.")
    return value


def _with(said: str, blank: Blank, value: Value) -> str:
    if blank.kind == "text":
        return f"{said} “{value}”".lstrip()
    label = blank.label.lower().removeprefix("your ")
    return f"{said}, {label}" if blank.kind == "switch" else f"{said}, {label} {value}"
