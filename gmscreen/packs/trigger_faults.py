"""What each moment gives to a trigger's formulas, and which keys mean something at it."""

from collections.abc import Iterator

from gmscreen.content.parts import parts_of
from gmscreen.content.triggers import ROLLS, Step, Trigger
from gmscreen.packs.formula_faults import Vocabulary, formula_faults
from gmscreen.packs.validation import FieldError
from gmscreen.rules.core.scope import OF_AN_ABILITY, OF_THE_TWO
from gmscreen.rules.own_game.usage import formulas_of
from gmscreen.text import listing

_ROLLS = (*ROLLS, "attacked", "initiative")
_HITS, _WOUNDS = ("struck", "damage", "hit"), ("hurt", "limit", "falling")
_WITH_ANOTHER = (
    *ROLLS,
    "attacked",
    *_HITS,
    *_WOUNDS,
    "damaged",
    "failed",
    "affected",
    "used",
    "saved",
)
_OF_THE_TARGET = ("target.", "yours.", "theirs.", *OF_THE_TWO)
_GIVEN = {  # names, with the moments that give them
    (*OF_AN_ABILITY, "spell-level", "weapon."): (*_WITH_ANOTHER, "cast"),
    _OF_THE_TARGET: (*_WITH_ANOTHER, "fallen"),
    ("margin", "advantage", "disadvantage"): _HITS,
    ("needed",): ("failed",),
    ("critical",): (*_HITS, *_WOUNDS, "damaged"),
    ("dealt", "dealt."): ("struck", "hit"),
    ("damage",): ("struck", "hit", *_WOUNDS, "damaged", "healing", "healed"),
    ("damage.",): (*_WOUNDS, "damaged"),
    ("lost", "over", "overflowed", "limit"): ("hurt", "limit"),
    ("with.",): ("save", "check", "initiative", "hit", "damaged", "failed"),
    ("against.",): ("save", "check", "hit", "damaged", "failed", "affected"),
    ("for-half",): ("hit", "damaged", "failed"),
    ("saved",): ("damaged", "used"),
}
_MEANT_AT = {  # keys, with the moments at which they mean something
    "adds": (*_ROLLS, "struck", "damage"),
    "instead": ("damage",),
    "takes": ("damaged", "healing", "hurt", "limit"),
    "stays-at": ("falling",),
    "track": ("hurt", "limit", "healing", "healed"),
    "every": ("time",),
    **dict.fromkeys(("gives: advantage", "gives: disadvantage", "gives: critical"), _ROLLS),
    **dict.fromkeys(("gives: resistance", "gives: vulnerability"), ("damaged",)),
    **dict.fromkeys(("gives: half", "gives: magical"), ("damage",)),
    "gives: failure": (*_ROLLS, "cast"),
    "gives: success": (*_ROLLS, "failed"),
    "gives: miss": ("struck", "hurt"),
    "gives: immunity": ("damaged", "affected"),
}


def trigger_faults(trigger: Trigger, known: Vocabulary) -> Iterator[FieldError]:
    """`known` has the names of a sheet, and those that its carrier gives."""
    moments, steps = set(trigger.moments), list(trigger.branches())
    given = [name for names, at in _GIVEN.items() if moments & set(at) for name in names]
    is_aimed = trigger.of != "self" or trigger.ask or any(step.to for step in steps)
    given += _OF_THE_TARGET if is_aimed else ()
    given += ["total"] if any(step.roll for step in steps) else []
    known = known._replace(given=[*known.given, *given], sheet=())
    for place, part in parts_of(trigger):
        for where, text in formulas_of(part):
            yield from (((*place, *where), why) for why in formula_faults(where, text, known))
        for key in _keys(part) if isinstance(part, Step) else ():
            if moments.isdisjoint(at := _MEANT_AT.get(key, moments)):
                why = f"`{key}` means nothing at {listing(trigger.at)}. Try {listing(at, 'or')}."
                yield (*place, key.partition(":")[0]), why
        if (
            isinstance(part, Step)
            and (part.success or part.failure)
            and not (part.check or part.roll)
        ):
            yield place, "`success` and `failure` follow a `check` or a `roll`, and this has none."
    yield from (((), why) for why in _idle(trigger, moments))


def _idle(trigger: Trigger, moments: set[str]) -> Iterator[str]:
    """What would pass, and then do nothing."""
    if trigger.adds.keys() - {""} and "struck" not in moments:
        yield "here `adds` takes one amount, for the roll. For armour: at: attacked, adds: -2."
    if trigger.judges and not trigger.ask and moments <= {"failed", "hurt", "limit", "cast"}:
        advice = " To change damage unasked, use at: damaged." if "hurt" in moments else ""
        yield f"at {listing(trigger.at)} it has happened already, so this needs `ask: yes`.{advice}"
    if "time" in moments and not trigger.every:
        yield "at time needs `every`, such as every: 10m."
    has_another = trigger.of != "self" or trigger.ask or trigger.if_
    if (
        trigger.to == "target"
        and not has_another
        and moments.isdisjoint((*_WITH_ANOTHER, "fallen"))
    ):
        yield f"at {listing(trigger.at)} there is no target. Try `to: engaged`, or `of: foe`."


def _keys(step: Step) -> list[str]:
    return [*step.model_dump(exclude_defaults=True, by_alias=True), f"gives: {step.gives}"]
