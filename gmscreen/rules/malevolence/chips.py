"""Handing out and spending chips, and DUDEness between adventures."""

from collections.abc import Iterable
from dataclasses import replace

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import heal, hurt, spend_points
from gmscreen.rules.core.reports import sheet_audience
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, among, pick
from gmscreen.rules.malevolence.content import CHIPS
from gmscreen.rules.malevolence.record import Record
from gmscreen.rules.malevolence.wounds import shift_track
from gmscreen.rules.verbs.common import SELECTED, SPEND

_USES = (
    Choice("white", "white chips, outside a task"),
    Choice("blue", "blue chips, for what the Dealer allows"),
    Choice("dudeness", "+1 DUDEness, for the white chips that the Dealer names"),
)


def _amounts(call: Call, choices: Iterable[str]) -> dict[str, int]:
    """From `2 white`, `white 2`, `white` or `white=2`. White, unless told."""
    named = {name: call.number(name) for name in call.fields}
    typed = f"{call.word('what')} {call.word('colour')}".lower().split()
    words = [word for word in typed if word not in ("chip", "chips")]
    count = next((call.number(name) for name in ("n", "by") if call.word(name)), None)
    if words or count is not None or not named:
        kind = pick(" ".join(words) or "white", choices, "kind of chip")
        named[kind] = 1 if count is None else count
    return named


def chips(play: Play, call: Call) -> None:
    for who in call.who():
        for colour, by in _amounts(call, CHIPS).items():
            if colour != "red" or who.is_group:
                shift_track(play, who, colour, by)
            elif by < 0:
                heal(play, who, -by)
            else:
                hurt(play, who, by)
        play.entry.target = who.id


def spend(play: Play, call: Call) -> None:
    amounts = _amounts(call, dict(_USES))
    if min(amounts.values()) < 0:
        raise Refusal("Nobody can spend fewer than no chips. To hand some out, use chips.")
    for who in call.who():
        if "dudeness" in amounts:
            _raise_dudeness(play, call, who, amounts.get("white", amounts["dudeness"]))
            continue
        for colour, count in amounts.items():
            spend_points(play, who, colour, count)


def _raise_dudeness(play: Play, call: Call, who: Combatant, cost: int) -> None:
    if not (call.word("n") or "white" in call.fields):
        raise Refusal(f"The book gives no price. Name the white chips: spend {who.tag} dudeness 3.")
    if "dudeness" not in who.stats:
        raise Refusal(f"{who.name} has no DUDEness to raise.")
    spend_points(play, who, "white", cost)
    who.stats["dudeness"] += 1
    play.remark(sheet_audience(who), "{:rise} to DUDEness {}.", who, who.stats["dudeness"])


def reset(play: Play, call: Call) -> None:
    pcs = (who for who in play.game.combatants.values() if who.kind == "pc")
    people = [who for who in call.who() or pcs if "dudeness" in who.stats]
    if not people:
        raise Refusal("Nobody here has DUDEness to reset.")
    for who in people:
        now = who.stats["dudeness"]
        start = who.read(Record).start or now
        lowered = max(min(start, now), now - call.number("by", least=0))
        who.stats["dudeness"] = lowered if call.word("by") else start
        play.remark(sheet_audience(who), "{:is} at DUDEness {}.", who, who.stats["dudeness"])


_USE = Param("what", Takes.PHRASE, True, choices=among(*_USES), menu=True)
_N = Param("n", Takes.AMOUNT, optional=True)
_COLOUR = Param("colour", Takes.PHRASE, optional=True)  # where it is typed after the number
VERBS = (
    Verb(
        "chips",
        "Hand out chips, or take them with a minus; one white unless told",
        chips,
        (
            SELECTED,
            Param("what", Takes.PHRASE, optional=True, choices=among(*CHIPS)),
            _N,
            Param("by", Takes.SIGNED, optional=True),
            _COLOUR,
        ),
        tuple(Option(colour, f"how many {colour} chips", signed=True) for colour in CHIPS),
        key="V",
        example="chips party 2 white",
    ),
    replace(
        SPEND,
        rule=spend,
        does="Spend chips outside a task, or buy DUDEness at the Dealer's price",
        params=(SELECTED, _USE, _N, _COLOUR),
        options=(Option("white", "how many white chips"), Option("blue", "how many blue chips")),
        rolls=False,
        example="spend Ann dudeness 3",
    ),
    Verb(
        "reset",
        "End an adventure: DUDEness goes back to its start, or down by a number",
        reset,
        (Param("who", Takes.WHO, optional=True), Param("by", Takes.AMOUNT, optional=True)),
        example="reset party",
    ),
)
