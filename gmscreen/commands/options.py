"""Reads one FIELD=VALUE into a call."""

from gmscreen.errors import BadValue, Refusal
from gmscreen.rules.core.fields import GEAR
from gmscreen.rules.core.verb import OVERRULING, Call, Option, spellings
from gmscreen.text import field_name, hint


def add_field(call: Call, typed: str, value: str) -> None:
    """The sign of `ac+=2` stays on its name."""
    name, sign, value = field_name(typed), typed[-1] if typed[-1] in "+-" else "", value.strip()
    if call.verb.sheet:
        _add_to_sheet(call, name + sign, value)
    else:
        _add_option(call, name, sign, value)


def _add_to_sheet(call: Call, name: str, value: str) -> None:
    earlier = call.fields.get(name)
    if earlier and name.rstrip("+-") in GEAR:
        value = f"{earlier},{value}"
    elif earlier is not None and (earlier != value or name[-1] in "+-"):
        raise Refusal(f"{name}= is given twice: {earlier}, then {value}. Give it once.")
    call.fields[name] = value


def _add_option(call: Call, name: str, sign: str, value: str) -> None:
    verb, known = call.verb, spellings(call.verb.options)
    if name in verb.stats or (verb.rolls and name in OVERRULING):
        known = {name: Option(name, "", signed=True)} | known
    if name in OVERRULING and name in call.fields:
        value = f"{call.fields[name]},{value}"
    fits = (
        [known[name]]
        if name in known
        else [it for own, it in known.items() if own.startswith(name)]
    )
    if len({each.name for each in fits}) != 1:
        more = hint(name, (each.name for each in verb.options)) or f" Usage: {verb.usage}"
        raise Refusal(f"{verb.name} has no option {name}.{more}")
    option = fits[0]
    if not value:
        raise Refusal(f"{option.name}= needs a value.")
    if not option.signed and (sign or (value[0] in "+-" and value[1:].isdigit())):
        raise BadValue(f"{option.name}= takes no sign. Give all of it, and not a change to it.")
    if sign:
        raise BadValue(f"{sign}= is for a sheet. Here, write {option.name}={sign}{value}.")
    call.fields[option.name] = value
