"""Turns the saved data of each earlier format into the next. Its functions are pure."""

import json
import re
from typing import Any

from gmscreen.content.usage import without_brackets
from gmscreen.game.game import HEADER
from gmscreen.text import HOUR, slug

# Format 1 knew a TURPS debt by its name, and offered to settle it with a command line.
_DEBT = re.compile(r"owes ([0-9]{1,9})-([0-9]{1,9}) Luck\+*")
_PAYMENT = re.compile(r'damage ".+" [0-9]+')
_DEBT_KEY = "debt"
# Before format 3, these OneDice effects had a modifier where the pack now has a trigger.
_EDGES = {"advantage": "rolls", "disadvantaged": "rolls", "webbed": "rolls", "invisible": "attacks"}


def upgraded_part(key: str, data: dict[str, Any], system: str) -> dict[str, Any]:
    """A part of a game of `system`: its header or a combatant."""
    if key != HEADER:
        effects = [upgraded_effect(each, system) for each in data.get("effects", [])]
        return data | {"effects": effects} | _summons(data)
    header = dict(data)
    if lines := header.pop("offer", None):
        offer = _DEBT_KEY if system == "turps" and _PAYMENT.fullmatch(lines[0]) else ""
        header["queue"] = [{"title": "; ".join(lines), "lines": lines, "key": offer}]
    return header


def _summons(data: dict[str, Any]) -> dict[str, Any]:
    """A summons has one use between rests. Format 1 kept a flag for whether it was used."""
    specials = data.get("specials", [])
    ids = [slug(without_brackets(each["name"])) for each in specials if each["kind"] == "summon"]
    used = data.get("own", {}).get("Record", {}).get("summoned")
    return {"spent": dict.fromkeys(ids, 1)} if used else {}


def upgraded_effect(data: dict[str, Any], system: str) -> dict[str, Any]:
    """An effect from a game or a party file."""
    if system == "onedice" and (edge := _EDGES.get(data["name"].lower())):
        kept = {name: by for name, by in data.get("modifiers", {}).items() if name != edge}
        return data | {"modifiers": kept}
    if system != "turps" or data.get("debt") or not (named := _DEBT.fullmatch(data["name"])):
        return data
    least, most = map(int, named.groups())
    return data | {"debt": {"least": least, "most": most, "suggested": least}, "offer": _DEBT_KEY}


def upgraded_own(own: dict[str, Any], system: str) -> dict[str, Any]:
    """A system's own state of one combatant, from a game or a party file."""
    if system != "onedice" or not isinstance(own, dict) or not isinstance(own.get("Record"), dict):
        return own
    gone = ("summoned", "flurry", "treated")
    record = {name: value for name, value in own["Record"].items() if name not in gone}
    if isinstance(hours := own["Record"].get("treated"), int):
        record["since_treated"] = hours * HOUR
    return own | {"Record": record}


def upgraded_entry(data: dict[str, Any]) -> dict[str, Any]:
    """A log entry. Its sentences become remarks, with the audience that they had."""
    entry = dict(data)
    sentences = entry.pop("sentences", [])
    entry["facts"] = [_remark(each) for each in sentences]
    entry["secret"] = entry["line"].startswith("~")
    entry["blows"] = [blow | {"secret": entry["secret"]} for blow in entry.get("blows", [])]
    return entry


def _remark(sentence: dict[str, Any]) -> dict[str, Any]:
    return {
        "kind": "arrived" if sentence.get("arrivals") else "remark",
        "to": "table" if sentence.get("public") else "gm",
        "text": sentence["text"],
        "about": sentence.get("arrivals", []),
        "tone": "warning" if sentence.get("warning") else "",
    }


def part_of_format_3(key: str, data: dict[str, Any], system: str) -> dict[str, Any]:
    """Legendary Resistance became a reaction, and a combatant's `facts` its `details`."""
    if key != HEADER:
        return _combatant_of_format_3(data, system)
    for pending in data.get("queue", ()):
        if pending.get("key", "").startswith("shrug "):
            pending["key"] = f"react {pending['key'].split()[1]} legendary-resistance"
    for mask in (each for each in data.get("masks", {}).values() if each.get("sheet")):
        mask["sheet"] = json.dumps(_combatant_of_format_3(json.loads(mask["sheet"]), system))
    return data


def _combatant_of_format_3(data: dict[str, Any], system: str) -> dict[str, Any]:
    data["details"] = data.pop("facts", {})
    data["effects"] = [upgraded_effect(each, system) for each in data.get("effects", [])]
    data["own"] = upgraded_own(data.get("own", {}), system)
    if failed := data.pop("failed_save", None):
        blow, damage = failed["blow"], failed["damage"]
        halved: list[tuple[int, list[str]]] = [(2 * damage, [])] if damage else []
        kept = {
            "blow": blow["id"],
            "other": blow["source"],
            "parts": halved,
            "ends": failed["ends"],
        }
        data["occasions"] = [{"moment": "failed", "secret": blow["secret"], **kept}]
    return data
