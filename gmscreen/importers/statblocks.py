"""Obsidian's Fantasy Statblocks: YAML in a `statblock` fence, or in a note's frontmatter."""

import json
import re
from collections.abc import Sequence

from gmscreen.errors import Refusal
from gmscreen.importers.features import ACTION, TRAIT
from gmscreen.importers.monsters import (
    SHORT,
    StatBlock,
    bonuses_in,
    common_facts,
    creature_of,
    features_in,
)
from gmscreen.importers.records import Record, first, listed, mapping, number, text_of
from gmscreen.importers.result import ImportResult
from gmscreen.packs.yaml import BadYaml, read_yaml

FORMAT = "Fantasy Statblocks"
_MARKED = re.compile(r"""^["']?statblock["']?: *["']?(true|inline)""", re.I | re.M)
# Text that needs quotes in YAML: it starts with a link or a star, or has a colon.
_UNQUOTED = re.compile(r"""^([ -]*+\w++: ++)((?:!?\[\[|\*|[^"'\[{|>\n].*?: ).*)""", re.M)
# The lists of layouts for games other than 5e.
_OTHER_PARTS = dict.fromkeys(("abilities-top", "abilities-mid", "abilities-bot"), TRAIT)
_OTHER_PARTS["attacks"] = ACTION


def recognises(record: Record) -> bool:
    return "name" in record and "hp" in record and ("ac" in record or "stats" in record)


def read_statblocks(
    imported: ImportResult, frontmatter: str, fences: Sequence[tuple[int, str]]
) -> None:
    front: Record = {}
    if _MARKED.search(frontmatter):
        with imported.skipping_faults("the frontmatter"):
            front = _parsed(frontmatter, 1)
    own = first(front, "hp", "hit-dice") is not None
    for line, text in fences:
        with imported.skipping_faults(f"the stat block at line {line}"):
            record = _parsed(text, line)
            name = first(record, "name", "monster", "creature")
            if own and (len(fences) == 1 or name == front.get("name")):
                record, own = front | record, False  # The fence shows the frontmatter's creature.
            read(imported, {"name": front.get("name") or imported.title} | record)
    if own:
        with imported.skipping_faults("the frontmatter"):
            read(imported, {"name": imported.title} | front)
    if imported.creatures:
        imported.format = FORMAT


def _parsed(text: str, line: int) -> Record:
    try:
        documents = read_yaml(text)
    except BadYaml:
        try:
            documents = read_yaml(
                _UNQUOTED.sub(lambda each: each[1] + json.dumps(each[2], ensure_ascii=False), text)
            )
        except BadYaml as error:
            raise Refusal(f"line {line + error.line}: {error}") from None
    return mapping(documents[0].data) if documents else {}


def read(imported: ImportResult, record: Record) -> None:
    base = text_of(first(record, "monster", "creature", "extends"))
    if base and first(record, "hp", "hit-dice") is None:
        raise Refusal(f"it takes its numbers from {base}, which is elsewhere in the bestiary")
    scores = mapping(record.get("stats")) or dict(
        zip(SHORT, listed(record.get("stats")), strict=False)
    )
    bonuses = zip(SHORT, map(number, listed(record.get("abilitymods"))), strict=False)
    features = features_in(record)
    for key, part in _OTHER_PARTS.items():
        features += [(part, each) for _, each in features_in({"actions": record.get(key)})]
    if spells := listed(record.get("spells")):
        features.append(
            (TRAIT, {"name": "Spellcasting", "desc": "\n".join(map(_spell_line, spells))})
        )
    block = StatBlock(
        name=record.get("name"),
        hp=record.get("hp"),
        ac=first(record, "ac", "armour-class"),
        scores=scores or {short: 10 + 2 * bonus for short, bonus in bonuses if bonus is not None},
        initiative=first(record, "initiative", "modifier", "init"),
        saves=bonuses_in(record.get("saves")),
        skills=bonuses_in(first(record, "skillsaves", "skills")),
        facts=common_facts(record) | {"armour": record.get("ac-class")},
        features=features,
        legendary_text=record.get("legendary-description"),
        notes=record.get("description"),
    )
    imported.creatures.append(creature_of(block))


def _spell_line(line: object) -> str:
    """Without quotes, `1st level (2 slots): bless` is a mapping, and its key a field name."""
    if not isinstance(line, dict):
        return text_of(line)
    lists = []
    for key, names in line.items():
        heading = re.sub(r"^(\d+)-day", r"\1/day", key).replace("-", " ")
        heading = re.sub(r"(?<=.) (\d+ slots?|at will)$", r" (\1)", heading)
        lists.append(f"{heading.capitalize()}: {text_of(names)}")
    return "\n".join(lists)
