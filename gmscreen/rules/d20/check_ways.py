"""What a check is rolled with, and its wording as an adventure prints it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.content.printed_checks import printed_checks, without_averages
from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.roll_changes import roll_changes
from gmscreen.rules.core.skills import skill_entry
from gmscreen.rules.d20.content import ABILITIES, ability_named
from gmscreen.rules.d20.options import read_what
from gmscreen.rules.d20.pools import ability_bonus, check_pool, d20_pool
from gmscreen.text import field_name, titled

_LEAD = r"(?i)(?:\ban? +)?\bsuccessful +$|(?<=[^,\s] )an? +$"
_FLAG = r"(?:adv|dis|half|neg|straight)[a-z]*\b"
_PROSE = rf"(?i)[.,;:]? +(?:[-–—]+ +)?(?!{_FLAG})[a-z][a-z'’]*(?:[.,]|$|(?= +(?!{_FLAG}|\S+=)\S))"


class Way(NamedTuple):
    ability: str
    skill: str = ""  # or a tool

    def is_usual(self, board: Board) -> bool:
        entry = skill_entry(board, self.skill) if self.skill else None
        return entry.ability == self.ability if entry else not (self.skill and self.ability)

    def name(self, board: Board) -> str:
        entry = skill_entry(board, self.skill) if self.skill else None
        own = entry.name if entry and entry.id == self.skill else titled(self.skill or self.ability)
        return own if self.is_usual(board) else f"{ABILITIES[self.ability]} ({own})"


def reworded(line: str) -> str:
    """`party a DC 15 Wisdom (Perception) check to see it` is `party Wisdom (Perception) vs=15`."""
    found = (it for it in printed_checks(line) if not line.count('"', 0, it.start) % 2)
    check = next((it for it in found if re.search(r"[(=]| or ", it.words)), None)
    if not check:
        return without_averages(line)
    rest = line[check.end :].rstrip()
    is_printed = check.sure or re.search(r"\(|DC", line[check.start : check.end])
    if is_printed and " " in rest.strip() and re.match(_PROSE, rest):
        if check.save and re.search(r"\d\)? \w+ damage", rest):
            raise Refusal("That damage cannot be read. End the command with it, as in 2d10 fire.")
        last = rest.split()[-1]
        if re.fullmatch(rf"(?i)[-+]?[\dd]*\d!?|{_FLAG}", last) or re.search(r"[@=]|\w:\d", rest):
            raise Refusal(f"Is {last} part of the roll? Type that in place of the sentence's end.")
        rest = ""
    return re.sub(_LEAD, "", line[: check.start]) + check.words + rest.rstrip(".")


def read_ways(board: Board, people: Sequence[Combatant], typed: str) -> list[Way]:
    """`Intelligence (Arcana or History) or Insight` is three."""
    ways = []
    for part in re.split(r"(?i) or (?![^()]*\))", typed):
        head, *inner = re.split(r"(?i)\s*[()]+\s*| or ", part.strip())
        if not inner:
            first, _, rest = head.partition(" ")
            is_pair = ability_named(first) and rest.lower() not in ("", "check")
            head, inner = (first, [rest]) if is_pair else (head, [])
        if ability := any(inner) and ability_named(head):
            ways += [Way(ability, _skill(board, people, each)) for each in inner if each]
        elif any(inner):
            raise Refusal(
                f"{head or 'Nothing'} stands before the bracket, where an ability should."
            )
        elif (what := _skill(board, people, head)) in ABILITIES or not what:
            ways.append(Way(what))
        else:
            ways.append(Way(entry.ability if (entry := skill_entry(board, what)) else "", what))
    return ways


def _skill(board: Board, people: Sequence[Combatant], typed: str) -> str:
    is_tool = re.search(r"(?i). (tools|kit|supplies)$", typed)
    return field_name(typed) if is_tool else read_what(board, people, typed)


def way_bonus(board: Board, who: Combatant, way: Way) -> int | None:
    """With another ability than its own, a skill brings only its training."""
    own, score = who.skills.get(way.skill), ability_bonus(board, who, way.ability)
    if not isinstance(own, int):
        return None if score is None else score + who.stats.get("untrained", 0)
    entry = skill_entry(board, way.skill)
    if not entry or entry.ability == way.ability:
        return own
    usual = ability_bonus(board, who, entry.ability)
    return None if usual is None or score is None else own - usual + score


def best_way(board: Board, who: Combatant, ways: Sequence[Way]) -> Way:
    known = {way: bonus for way in ways if (bonus := way_bonus(board, who, way)) is not None}
    return max(known, key=known.__getitem__, default=ways[0])


def way_pool(
    board: Board, who: Combatant, way: Way, flags: Sequence[str] = (), foe: Combatant | None = None
) -> Pool:
    if way.is_usual(board):
        return check_pool(board, who, way.skill or way.ability, flags, foe)
    changes = roll_changes(board, "check", who, way, foe)
    return d20_pool(who, way_bonus(board, who, way), way.name(board), flags, changes)
