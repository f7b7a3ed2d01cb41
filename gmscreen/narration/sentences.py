"""A log entry as sentences: for scripts, the recap and the players' screen."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, assert_never

from gmscreen.game.facts import (
    MEMBERS,
    PASSING,
    Affected,
    Arrived,
    Counted,
    Fact,
    HandoutShown,
    Harmed,
    Healed,
    Moved,
    Remark,
    Rolled,
    StatusChanged,
    Tone,
    TrackChange,
    TurnBegan,
    Value,
)
from gmscreen.game.game import CAUGHT, ESCAPED
from gmscreen.game.log import LogEntry
from gmscreen.narration.templates import Cast, filled
from gmscreen.text import counted, lasting_words, listing

STATUS_WORDS: dict[str, str] = {
    "up": "back up",
    "dying": "dying",
    "down": "unconscious",
    "out": "out",
    "fled": "fled",
    "surrendered": "surrendered",
}
_FAILING = ("failure", "disaster", "draw")
_VOLLEY = 3  # like rolls that are told as one
# By type and outcome. The slots are who rolled, the other party, and what for.
_ROLLS = {
    ("attack", "hit"): "{0:hit} {1}",
    ("attack", "miss"): "{0:miss} {1}",
    ("attack", "resisted"): "{0:hit} {1}",
    ("attack", "hurt"): "{0:hurt} {1}",
    ("attack", "major"): "{0:do} Major Damage to {1}",
    ("test", "setback"): "{0:pass} {2}, with a setback",
    ("test", "disaster"): "{0:fail} {2}: a disaster",
    ("test", "success"): "{0:pass} {2}",
    ("test", "triumph"): "{0:triumph} at {2}",
    ("test", "failure"): "{0:fail} {2}",
    ("opposed", "success"): "{0:beat} {1} at {2}",
    ("opposed", "failure"): "{0:lose} to {1} at {2}",
    ("opposed", "draw"): "{0:draw} with {1} at {2}",
    ("aimed", "success"): "{0:pass} {2} on {1}",
    ("aimed", "failure"): "{0:fail} {2} on {1}",
    ("save", "success"): "{0:make} the save",
    ("save", "failure"): "{0:fail} the save",
    ("hazard", "success"): "{0:avoid} {2}",
    ("hazard", "failure"): "{0:fail} against {2}",
    ("hazard", "setback"): "{0:avoid} {2}, with a setback",
    ("hazard", "disaster"): "{0:fail} against {2}: a disaster",
    ("chase", "success"): "{0:outrun} {1}",
    ("chase", "failure"): "{0:lose} ground to {1}",
    ("chase", "draw"): "{0:draw} with {1}",
}
_ENDINGS = {CAUGHT: "{1:is} caught by {0}.", ESCAPED: "{1:get} away from {0}."}
_DECIDED = {CAUGHT: "{0:catch} {1}", ESCAPED: "{0:lose} sight of {1}"}
_MOVES = {1: "{0:gain} on {1}", 0: "{0:keep} up with {1}", -1: "{0:drop} back from {1}"}


class Sentence(NamedTuple):
    text: str
    tone: Tone = ""


def entry_text(entry: LogEntry) -> str:
    return " ".join(each.text for each in sentences_of(entry))


def warnings_of(entry: LogEntry) -> list[str]:
    return [each.text for each in sentences_of(entry) if each.tone == "warning"]


def sentences_of(entry: LogEntry) -> list[Sentence]:
    found: list[Sentence] = []
    for _, run in groupby(entry.narrated, _likeness):
        facts = list(run)
        rolls = [fact for fact in facts if isinstance(fact, Rolled)]
        if len(rolls) >= _VOLLEY and all(roll.outcome for roll in rolls):
            found += _volley(entry.cast, rolls)
            continue
        for fact in facts:
            found.append(sentence(entry.cast, fact))
            if isinstance(fact, Rolled) and (sums := working(fact)):
                found.append(Sentence(f"{sums}.", "working"))
    return found + _who_passed(entry)


def sentence(cast: Cast, fact: Fact) -> Sentence:
    """One fact, without a roll's arithmetic."""
    match fact:
        case Remark(tone="ruling" | "known"):
            return Sentence(f"Ruling: {filled(cast, fact.text, fact.values)}", fact.tone)
        case Remark() | Arrived():
            return Sentence(filled(cast, fact.text, fact.values), fact.tone)
        case Rolled():
            text = _roll(cast, fact)
        case Harmed() | Healed() | Counted():
            text = _track_change(cast[fact.who].name, fact)
        case Affected():
            text = f"{cast[fact.who].name}: {effect_words(cast, fact)}."
        case StatusChanged(status="fled" | "surrendered"):
            text = filled(cast, "{:has} {}.", [[fact.who], STATUS_WORDS[fact.status]])
        case StatusChanged():
            text = filled(cast, "{:is} {}.", [[fact.who], STATUS_WORDS[fact.status]])
        case Moved():
            text = _move(cast, fact)
        case TurnBegan():
            text = filled(cast, "{:is} up.", [[fact.who]])
        case HandoutShown():
            text = f"{fact.name}: {fact.text}"
        case _:
            assert_never(fact)
    return Sentence(text)


def working(roll: Rolled) -> str:
    return " against ".join(filter(None, (roll.working, roll.against))) if roll.working else ""


def effect_words(cast: Cast, fact: Affected) -> str:
    if not fact.on:
        return f"{fact.effect} ends"
    name = f"{fact.effect} (level {fact.level})" if fact.level else fact.effect
    if fact.rounds is not None:
        return f"{name} for {lasting_words(fact.rounds, fact.round_seconds, fact.unit)}"
    if fact.anchor is not None:
        return f"{name} until {cast[fact.anchor].name}'s next turn {fact.edge}s"
    ends = "the round" if fact.unit == "round" else "their turn"
    return name + (f" until {ends} ends" if fact.edge else "")


def _move(cast: Cast, fact: Moved) -> str:
    if fact.gained is not None and fact.rung not in _DECIDED:
        return f"{cast[fact.who].name} {move_words(cast, fact)}."
    template, fleeing = _ENDINGS.get(fact.rung, "{0} after {1}: {2}."), [fact.target, *fact.others]
    return filled(cast, template, [[fact.who], sorted(fleeing), fact.rung])


def move_words(cast: Cast, fact: Moved) -> str:
    """From the pursuer's side, without their name: `gains on Ann, to Close`."""
    way = None if fact.gained is None else (fact.gained > 0) - (fact.gained < 0)
    moved = "{0:is} after {1}" if way is None else _MOVES[way]
    template = _DECIDED.get(fact.rung) or f"{moved}, {'to' if way else 'at'} {{2}}"
    values: list[Value] = [[fact.who], sorted([fact.target, *fact.others]), fact.rung.capitalize()]
    return filled(cast, template, values).removeprefix(f"{cast[fact.who].name} ")


def level(fact: TrackChange) -> str:
    """`4/9`, or `4`, or nothing if nobody keeps count."""
    return "/".join(str(each) for each in (fact.left, fact.most) if each is not None)


def _likeness(fact: Fact) -> object:
    return (fact.who, fact.type, fact.what, fact.target) if isinstance(fact, Rolled) else None


def _using(roll: Rolled) -> str:
    link = {"attack": " with ", "save": " against "}.get(roll.type)
    return f"{link}{roll.what}" if link and roll.what else ""


def _roll(cast: Cast, roll: Rolled) -> str:
    if roll.odds and roll.type == "chase" and roll.target is not None:
        return f"{cast[roll.target].name}: {roll.odds.partition(', ')[2]}."
    if roll.odds:
        return f"{cast[roll.who].name}: {roll.odds}."
    others = [] if roll.target is None else [roll.target]
    kind = ("aimed" if roll.aimed else "opposed") if roll.type == "test" and others else roll.type
    template, details = _ROLLS.get((kind, roll.outcome or "")), [roll.note]
    if roll.type == "attack" and not others:
        template = template and template.removesuffix(" {1}")
    if template is None and roll.type == "attack":
        template = "{0:attack} {1}" if others else "{0:attack}"
        details.insert(0, roll.outcome or ("" if roll.total is None else f"{roll.total} to hit"))
    elif template is None and (roll.outcome or roll.total is None):
        template = {"save": "{0}", "aimed": "{0}, {2} on {1}"}.get(kind, "{0}, {2}")
        details.insert(0, roll.outcome or "")
    elif template is None:
        template = "{0:get} {3}" + (" for {2}" if roll.type != "save" else "")
    head = filled(cast, template, [[roll.who], others, roll.what or "the roll", roll.total or 0])
    more = ", ".join(filter(None, details))
    return f"{head}{_using(roll)}{f': {more}' if more else ''}."


def _volley(cast: Cast, rolls: Sequence[Rolled]) -> Iterator[Sentence]:
    first, outcomes = rolls[0], [roll.outcome for roll in rolls]
    name, many = cast[first.who].name, len(rolls)
    if first.type == "attack":
        whom = "" if first.target is None else f" on {cast[first.target].name}"
        hits = outcomes.count("hit")
        yield Sentence(f"{name}{_using(first)}: {hits} of {many} attacks{whom} hit.")
    else:
        what = f"the save{_using(first)}" if first.type == "save" else first.what
        yield Sentence(f"{outcomes.count('failure')} of {many} {name} fail {what}.")
    if first.working:
        totals = listing(f"{roll.total}{f' ({roll.note})' if roll.note else ''}" for roll in rolls)
        yield Sentence(
            f"{totals}{f' against {first.against}' if first.against else ''}.", "working"
        )


def _track_change(name: str, fact: Harmed | Healed | Counted) -> str:
    note = f" ({fact.note})" if fact.note else ""
    if fact.track == MEMBERS:
        fell = isinstance(fact, Harmed)
        change = f"{counted(fact.amount, 'member')} down" if fell else f"{fact.amount} back up"
        return f"{name}: {change}, {fact.left} standing{note}."
    if fact.verb:
        now = "" if fact.left is None else f": now {level(fact)}"
        return f"{name} {fact.verb} {abs(fact.amount)} {fact.unit}{now}{note}."
    left = f"{level(fact)} {fact.unit}"
    if isinstance(fact, Counted):
        rise = "is back to" if fact.most else "now has"
        change = f"spends {-fact.amount}:" if fact.amount < 0 else rise
        return f"{name} {change} {left}{note}."
    left = f"{fact.unit} now {fact.left}" if fact.rising else left
    verb = "takes" if isinstance(fact, Harmed) else "recovers" if fact.rising else "gains"
    change = f"{verb} {fact.amount}"
    return f"{name} {change}{f': {left}' if fact.left is not None else ''}{note}."


def _who_passed(entry: LogEntry) -> list[Sentence]:
    """Sums up a test of several, unless harm or a chase tells the story."""
    rolls = [f for f in entry.facts if isinstance(f, Rolled) and f.type in ("test", "save")]
    harmful = entry.verb == "end" or any(isinstance(it, Harmed | Moved) for it in entry.facts)
    if harmful or len({roll.who for roll in rolls if roll.outcome}) < max(2, len(rolls)):
        return []
    if any(roll.outcome not in (None, *PASSING, *_FAILING) for roll in rolls):
        return []  # A game's own words say it themselves.
    passed = [roll.who for roll in rolls if roll.outcome in PASSING]
    return [Sentence(filled(entry.cast, "Passed: {}.", [passed]))]
