"""A pack's commands and the slots in its rows, in words for a GM in play."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile

from gmscreen.content.base import Entry
from gmscreen.content.creatures import Creature
from gmscreen.content.index import Content
from gmscreen.content.reference import Hazard
from gmscreen.content.tables import NESTED, PICK, Table
from gmscreen.content.triggers import Step
from gmscreen.dice.nodes import bounds, dice_in
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import Refusal
from gmscreen.game.names import SIDES
from gmscreen.rules.core.table_draws import BRACED
from gmscreen.text import listing, titled

MOST_PICKS = 3  # shown of a list
_WORD = re.compile(r'(?:"[^"]*"|\{[^{}]*\}|\S)+')
_FLAGS = ("hidden", "public", "here", "end", "fill")
_SIDES = {"ally": "on the party's side", "neutral": "neutral", "party": "with the party"}


def readable(text: str, content: Content | None = None) -> str:
    """`{d3+1} rats` as `2–4 rats`."""
    return re.sub(BRACED, lambda slot: _slot(slot[0], content), text)


def _slot(slot: str, content: Content | None) -> str:
    if nested := NESTED.fullmatch(slot):
        card = content[Table].exact(nested[1]) if content else None
        return f"‹{card.name if card else nested[1].replace('-', ' ')}›"
    if listed := PICK.fullmatch(slot):
        choices = [each.strip() for each in listed[1].split(",") if each.strip()]
        return f"‹{listing(choices, 'or', most=MOST_PICKS + 1)}›"
    with suppress(Refusal):
        if dice := dice_in(node := parse(slot[1:-1])):
            low, high = bounds(node)
            return f"{low} or more" if any(each.explodes for each in dice) else f"{low}–{high}"
    return slot


def deeds(lines: Iterable[str], content: Content | None = None) -> str:
    """`add 4 cultists` as `Bring in 4 Cultists`."""
    return ". ".join(filter(None, (_deed(line, content) for line in lines)))


def step_words(first: Step, content: Content) -> str:
    """What a trigger will do, as far as it can be told beforehand."""
    said: list[str] = []
    for step in first.branches():
        said += [readable(step.say, content).rstrip("."), deeds(step.do, content)]
        harm = listing(f"{amount} damage" for amount in step.harm.values())
        done = listing(filter(None, (harm, step.effect, step.status or "")))
        said += [f"{titled(step.to or first.to or 'party')}: {done}"] if done else []
    return ". ".join(filter(None, said)) or first.name


def _deed(line: str, content: Content | None) -> str:
    verb, *typed = _WORD.findall(line.lstrip("~ ")) or [""]
    words, counts, fields = list[str](), list[str](), dict[str, str]()
    flags = [each for each in typed if each in _FLAGS]
    for each in typed:
        text = readable(each, content).replace('"', "")
        if re.match(r"[\w-]+[+-]?=", each):
            fields[text.partition("=")[0]] = text.partition("=")[2]
        elif looks_like_dice(each.strip("{}")) or re.fullmatch(r"\d+[a-z]+", each):
            counts.append(text)
        elif each not in flags and each[0] not in "@§":
            words.append(f"the {text}" if text in SIDES else text.replace(",", ", "))
    counts = [f"{it} segments" for it in counts] if "fill" in flags else counts
    said = _worded(verb.lower(), words, next(iter(counts), ""), fields, content)
    if "end" in flags:
        return f"Stop the {verb} {' '.join(words)}".strip()
    if not said:
        changes = (f"{name.replace('-', ' ')} {value}" for name, value in fields.items())
        said = ", ".join([" ".join([verb.replace("-", " "), *words, *counts]), *changes])
    return said[:1].upper() + said[1:] + (", hidden" if "hidden" in flags else "")


def _worded(
    verb: str, words: list[str], count: str, fields: dict[str, str], content: Content | None
) -> str:
    """Nothing for a command that reads well enough as it is."""
    what, first, rest = " ".join(words), "".join(words[:1]), " ".join(words[1:])
    lasts = f"{count} round{'' if count == '1' else 's'}" if count[-1:].isdigit() else count
    match verb:
        case "add" | "npc" | "pc" | "mooks":
            typed = " ".join([first, *takewhile(lambda it: it[1:] and it[0].isupper(), words[1:])])
            name = fields.get("name", _known(Creature, what, content) if verb == "add" else typed)
            name = _plural(name) if verb == "add" and count not in ("", "1") else name or "Mooks"
            count = readable(f"{{{count}}}") if "d" in count else count
            who = name if count in ("", "1") or verb in ("npc", "pc") else f"{count} {name}"
            return _with(f"bring in {who}", _SIDES.get(fields.get("side", ""), ""))
        case "clock":
            then = _deed(fields.get("do", ""), content)
            return _with(f"start the clock {what}", lasts, then and f"then: {then}")
        case "tick":
            return f"move the clock {what} {'back' if count[:1] == '+' else 'on'} by " + (
                count.lstrip("+-") or "1"
            )
        case "hazard" if rest:
            return f"{_known(Hazard, rest, content)} strikes {first}"
        case "obstacle" if what:
            return f"{_known(Hazard, what, content)} lies ahead"
        case "effect" if rest:
            return _with(f"make {first} {rest}", lasts and f"for {lasts}")
        case "chase" if rest == "join":
            return f"bring {first} into the chase"
        case "chase" if "at" in fields and not rest:
            return f"put {first or 'the pursuers'} at {titled(fields['at'])}"
        case "set" if [*fields] == ["side"]:
            side = {"foe": "against the party", **_SIDES}.get(fields["side"], fields["side"])
            return f"make {first} {side}" if side == "neutral" else f"put {first} {side}"
        case "react" if rest:
            return f"set off {rest}"
        case "chase" if rest:
            return f"start a chase: {words[1]} after {first}"
        case "ride" if rest:
            return f"put {first} aboard {rest}"
        case "lights" if first in ("on", "off"):
            return _with(
                f"switch the lights {first}", rest and f"in {rest}", lasts and f"for {lasts}"
            )
        case "purge":
            return f"purge the air {what if what == 'everywhere' else f'in {what}'}"
        case "destruct":
            return {"": "start the self destruct", "now": "blow up the ship"}.get(what, "")
        case "hours":
            return f"let {count or 1} hours pass"
        case "damage" if count:
            return f"deal {' '.join(filter(None, (count, rest)))} damage to {first}"
        case "watch":
            return f"watch for {_known(Table, what, content)}"
        case "roll" if what:
            return f"roll on {_known(Table, what, content)}"
        case "time":
            return f"let {count} pass" if count else f"go on to {what}"
        case "handout":
            return f"show the players {titled(what) if what.islower() else what}"
        case "open":
            return f"go to {what or 'the next scene'}"
    return ""


def _with(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _known(model: type[Entry], typed: str, content: Content | None) -> str:
    for name in (typed, typed.rpartition(" ")[0]):  # The last word may be a flag.
        with suppress(Refusal):
            if content and name:
                return content[model].find(name).name
    return titled(typed) if typed.islower() else typed


def _plural(name: str) -> str:
    if re.search(r"[^su]s$|men$|folk$|geese$|\W$| of ", name, re.IGNORECASE):
        return name
    for one, many in (("(?<=[^aeiou])y", "ies"), ("(?<=l)f", "ves"), ("(?<=ie)f", "ves")):
        if re.search(f"{one}$", name):
            return re.sub(f"{one}$", many, name)
    return name + ("es" if re.search("(s|x|ch|sh)$", name) else "s")
