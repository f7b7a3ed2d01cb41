"""A scene's commands as a cast list."""

from collections.abc import Mapping
from contextlib import suppress

from gmscreen.commands.parsing import Parser
from gmscreen.content.creatures import Creature
from gmscreen.content.index import Content
from gmscreen.content.reference import Encounter
from gmscreen.errors import Refusal
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.views.cards import notes_lines
from gmscreen.rules.views.lines import Card, Line, Span, dim, strong
from gmscreen.text import listing, titled

ARRIVALS = ("add", "npc", "pc", "mooks")
_SIDES = {"ally": "an ally", "party": "of the party", "foe": "a foe"}


def cast_card(scene: Encounter, content: Content, verbs: Mapping[str, Verb]) -> Card:
    lines: list[Line] = [[dim(scene.adventure)]] if scene.adventure else []
    lines += [cast_line(line, content, verbs) for line in scene.do]
    lines += [[dim("Hazards "), listing(map(titled, scene.hazards))]] if scene.hazards else []
    lines += [[dim("Events "), titled(scene.table)]] if scene.table else []
    notes = notes_lines(scene.notes, content) if scene.notes else []
    return Card(scene.name, [*lines, *([[]] if lines and notes else []), *notes])


def cast_line(line: str, content: Content, verbs: Mapping[str, Verb]) -> Line:
    """`add 2 raptor hidden` as `2 × Raptor, hidden`."""
    try:
        parser = Parser.of(line, verbs, None)
        call = parser.read()
    except Refusal:
        return [Span(line, "warn")]
    typed = {name: parser.line[a:b].replace('"', "") for name, (a, b) in parser.spans.items()}
    fields, verb = dict(call.fields), call.verb.name
    flags = [flag for flag in call.flags if flag != "hidden"]
    hidden = [Span(", hidden", "secret")] if call.secret or flags != call.flags else []
    if verb in ARRIVALS:
        name, many, group = call.word("name") or "Mooks", call.word("n"), verb == "mooks"
        with suppress(Refusal):
            if verb == "add":
                creature = content[Creature].find(name)
                name, many = creature.name, many or str(creature.count or "")
                group = creature.kind == "mooks"
        known_as, side = fields.pop("name", ""), fields.pop("side", "party" if verb == "pc" else "")
        about = [
            *([f"as {name}"] if known_as else []),
            *(["mooks"] if group else []),
            _SIDES.get(side, side),
            *flags,
        ]
        count = "" if many in ("", "1") else f"{many} × "
        said = "".join(f", {each}" for each in about if each)
        numbers = [f"{titled(name)}\xa0{value}" for name, value in fields.items()]
        return [strong(f"{count}{known_as or name}"), said, *hidden, dim(_bracketed(numbers[:4]))]
    if verb == "clock" and len(typed) > 1:
        name, rounds = list(typed.values())[:2]
        public = ", public" if "public" in flags else ""
        fills = "fill" in flags or "filled" in fields
        unit = "segments" if fills else "rounds" if "rounds" in flags or not content.rules else ""
        return [dim("Clock "), strong(name), f", {rounds} {unit}".rstrip() + public]
    if verb == "chase" and len(typed) > 1:
        fleeing, after = (listing(each.split(",")) for each in list(typed.values())[:2])
        start = f", from {fields['at']}" if "at" in fields else ""
        fleeing = "the party" if fleeing == "party" else fleeing
        return [dim("Chase "), strong(after), " after ", strong(fleeing), start, *hidden]
    rest = [*typed.values(), *flags, *(f"{name} {value}" for name, value in fields.items())]
    return [dim(f"{titled(verb)} "), ", ".join(rest), *hidden]


def _bracketed(words: list[str]) -> str:
    return f" ({', '.join(words)})" if words else ""
