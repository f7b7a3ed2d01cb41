"""Triggers, riders and formulas in words, for an ability that has no notes."""

import re
from collections.abc import Mapping

from gmscreen.content.triggers import Inflict, Step, Trigger
from gmscreen.rules.core.deeds import deeds
from gmscreen.text import DAY, HOUR, MINUTE, counted, listing, titled

_SIZES = ("Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan")
_UNITS = ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"))
_NAMED = {"who": "its user", "target": "the target"}
_UNTIL = {
    "target-start": "their next turn",
    "target-end": "their next turn ends",
    "source-start": "its next turn",
    "source-end": "its next turn ends",
    "round": "the round ends",
}
_MOMENTS = {
    "attacked": "when attacked",
    "struck": "when hit",
    "damage": "on damage dealt",
    "damaged": "on damage taken",
    "hit": "on a hit",
    "saved": "if they save",
    "failed": "on failing a save",
    "affected": "against an effect",
    "used": "",
    "hurt": "when hurt",
    "falling": "about to fall",
    "fallen": "on falling",
    "turn-start": "as a turn starts",
    "turn-end": "as a turn ends",
    **{at: f"on {at}s" for at in ("roll", "attack", "save", "check")},
}


def formula_words(text: str, values: Mapping[str, str] | None = None) -> str:
    """`target.size <= 4` as `Large or smaller`."""
    text = re.sub(r"target\.untyped or ", "", text)
    text = re.sub(r"\((\S+)\)|^\(([^()]*)\)$", r"\1\2", text)
    text = re.sub(r"[a-z][\w.-]*", lambda it: (values or {}).get(it[0], it[0]), text)
    text = re.sub(
        r"(?:target\.)?size ?<= ?([1-6])", lambda it: f"{_SIZES[int(it[1]) - 1]} or smaller", text
    )
    text = re.sub(r"\bhp <= (\d+)", r"at \1 HP or less", text)
    text = re.sub(r"\byours\.(\w+)", r"\1 by it", text)
    text = re.sub(r"\bwith\.(\w+)", lambda it: titled(it[1]), text)
    return re.sub(r"(?<=[a-z])[._](?=[a-z])", " ", re.sub(r"\b(?:target|weapon)\.", "", text))


def rider_words(rider: Inflict, values: Mapping[str, str] | None = None) -> str:
    """`poisoned for 10 rounds; saves again as each turn ends`."""
    what = listing([rider.effect, *rider.also]) + (f" {rider.level}" if rider.level else "")
    if rider.rounds:
        what += (
            f" for {formula_words(rider.rounds, values)} round{'' if rider.rounds == '1' else 's'}"
        )
    elif rider.minutes and rider.minutes.isdigit():
        span = int(rider.minutes) * MINUTE
        unit, name = next(each for each in _UNITS if not span % each[0])
        what += f" for {counted(span // unit, name)}"
    elif rider.minutes and "if(" not in rider.minutes:
        what += f" for {formula_words(rider.minutes, values)} minutes"
    if rider.until:
        what += f" until {_UNTIL[rider.until]}"
    ends = [
        rider.when and f"if {formula_words(rider.when, values)}",
        _amounts(rider.adds, values),
        rider.damage and f"{' '.join([rider.damage, *rider.tags])} each turn",
        rider.repeat and f"saves again as each turn {rider.repeat}s",
        rider.escape and ("may escape" if rider.escape == "dc" else f"escape\xa0{rider.escape}"),
        "out of the fight" if rider.out else "",
    ]
    return f"{what} ({how})" if (how := "; ".join(it for it in ends if it)) else what


def trigger_words(trigger: Trigger, values: Mapping[str, str]) -> str:
    """`on Stealth checks: disadvantage`."""
    when = [
        listing((_MOMENTS.get(at, f"at {titled(at).lower()}") for at in trigger.at), "and"),
        "" if trigger.of == "self" else f"of any {trigger.of}",
        f"within {trigger.within} feet" if trigger.within else "",
        f"if {trigger.if_}" if trigger.if_ else "",
        "once a turn" if trigger.once else "",
    ]
    adds = " ".join([_amounts(trigger.adds, values), *trigger.type]) if trigger.adds else ""
    instead = trigger.instead and f"{formula_words(trigger.instead, values)} instead"
    does = ", ".join(filter(None, (adds, instead, _step(trigger, values))))
    proviso = trigger.when and f"if {formula_words(trigger.when, values)}"
    if (rolled := re.fullmatch(r"with\.(\w+)", trigger.when or "")) and when[0].startswith("on "):
        when[0], proviso = f"on {titled(rolled[1])} {when[0][3:]}", ""
    return ": ".join(filter(None, (", ".join(it for it in (*when, proviso) if it), does)))


def _step(step: Step, values: Mapping[str, str]) -> str:
    def said(text: str | None) -> str:
        return formula_words(text or "", values)

    def branch(steps: list[Step]) -> str:
        return "; ".join(
            _step(it, values) + (f" if {said(it.when)}" if it.when else "") for it in steps
        )

    effect = Inflict(effect=step.effect, rounds=step.rounds) if step.effect else step.inflicts
    test = f"{titled(step.check) or said(step.roll)} {said(step.vs)}".strip()
    done = [
        test and f"{test}, or {branch(step.failure)}" if step.failure else test,
        step.success and f"on a success, {branch(step.success)}",
        f"{step.gives} to {listing(step.type)}" if step.gives and step.type else step.gives,
        step.takes and f"takes {said(step.takes)}",
        step.stays_at and f"stays at {said(step.stays_at)}",
        *(f"{said(it)} {listing(step.type) or 'damage'}" for it in step.harm.values()),
        *(f"heals {said(amount)} {track}".strip() for track, amount in step.heal.items()),
        *(f"gains {said(by)} {titled(name)}".strip() for name, by in step.gain.items()),
        *(f"loses {said(by)} {titled(name)}".strip() for name, by in step.lose.items()),
        *(f"ticks {titled(name) or 'its clock'} by {said(by)}" for name, by in step.tick.items()),
        effect and rider_words(effect, values),
        step.status,
        step.ends and f"ends {listing(step.ends)}",
        step.lowers and f"lowers {step.lowers}",
        step.use and f"uses {titled(step.use)}",
        re.sub(r"\{(.*?)\}", lambda it: _NAMED.get(it[1]) or said(it[1]), step.say).rstrip("."),
        deeds(re.sub(r'^set \S+ like=("[^"]*"|\S+).*', r"become \1", it) for it in step.do),
    ]
    return "; ".join(it for it in done if isinstance(it, str) and it)


def _amounts(amounts: Mapping[str, str], values: Mapping[str, str] | None) -> str:
    said = (f"{titled(name)} +{formula_words(by, values)}" for name, by in amounts.items())
    return ", ".join(each.replace("+-", "-").strip() for each in said)
