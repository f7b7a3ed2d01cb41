"""Attacks as older games print them, on one line: `2 × claw (1d4), 1 × bite (1d8) or breath`."""

import re
from dataclasses import dataclass, field

from gmscreen.content.usage import without_brackets
from gmscreen.importers.monsters import StatBlock
from gmscreen.importers.prose.phrases import TYPES, Fields, filled, joined
from gmscreen.importers.prose.short_saves import short_save_in
from gmscreen.importers.records import Record, number, text_of
from gmscreen.importers.result import shortened
from gmscreen.importers.rolls import plain_dice
from gmscreen.text import listing, slug, words

_OR = re.compile(r",? or ")
_AND = re.compile(r"[,;] ?(?:and )?| and | [+&] |/(?= ?\d|[^(]*$)|(?<=\))/")
_COUNT = re.compile(r"(\d{1,2})(?: ?[x×*] ?|\s+(?![-+d]\d)|$)")
_TIMES = re.compile(r" ?[x×] ?(\d{1,2})\b")
_BONUS = re.compile(
    r"(?<![\w)])(?<!\d )([-+] ?\d{1,2})\b(?!d)(?: to hit| melee| missile(?: fire)?| ranged)?"
)
_BRACKETS = re.compile(r"\(([^()]*)\)")
_DICE = r"\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,2}(?:d\d{1,3})?\b)*(?: ?[×x] ?10\b)?"
_AMOUNT = re.compile(
    rf"(?<![\w+-])(?:{_DICE}|\d{{1,2}}-\d{{1,3}}\b|\d{{1,2}}(?= ?(?:hp|points?|damage|\+|$)))", re.I
)
_DAMAGE_TYPES = TYPES.replace("poison|", "")  # In these games, poison is a save.
_PLAIN_WORDS = re.compile(
    rf"\b(?:each|damage|dmg|hp|points?|(?:or )?by weapon|{_DAMAGE_TYPES})\b|\(weapon\)", re.I
)
_RANGED = re.compile(r"\((?:near|far|double near)\)|\d (?:missile|ranged)\b")
_RANGES = re.compile(r"(?:close|near|far|double|[ /])+")
_NONE = re.compile(r"none|nil|0|[-–—]*", re.I)
_UNBRACKETED = re.compile(rf"([-+]\d+(?: to hit)?), ({_DICE}(?: (?!or\b|and\b)[a-z]+)*)")
_BETWEEN_DAMAGES = re.compile("[,;/]")
_MOST_STEPS, _LONGEST_LINE = 20, 500


@dataclass
class _Step:
    printed: str
    name: str
    count: int = 1
    bonus: int | None = None
    damage: str = ""
    rest: list[str] = field(default_factory=list)  # what is neither a number nor its name

    @property
    def key(self) -> tuple[str, str]:
        return self.name, self.damage


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    parts, start = [], 0
    for found in separator.finditer(text):
        before = text[: found.start()]
        if sum(map(before.count, "([")) <= sum(map(before.count, ")]")):
            parts.append(text[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def add_attack_line(block: StatBlock, line: str, bonus: int | None, damage: str = "") -> None:
    """`bonus` is for attacks that print none; `damage` is a line of its own, in some games."""
    block.facts["attacks"] = "; ".join(filter(None, (line, damage)))
    if shared := re.match(r"([-+]\d{1,2}), ", line):
        line, bonus = line[shared.end() :], int(shared[1])
    line = _UNBRACKETED.sub(r"\1 (\2)", line.rstrip(".")[:_LONGEST_LINE])
    options = [
        [_step(each) for each in split_outside_brackets(option.strip("[]"), _AND)]
        for option in split_outside_brackets(line, _OR)
        if not _NONE.fullmatch(option)
    ]
    options = _with_damage(options, damage[:_LONGEST_LINE])
    attacks: dict[tuple[str, str], Fields] = {}
    absorbed: list[Record] = []
    for step in (step for steps in options for step in steps):
        if step.key not in attacks and (attack := _attack(step, block, bonus, absorbed)):
            if namesakes := sum(name == step.name for name, _ in attacks):
                attack["name"] += f" {namesakes + 1}"
            attacks[step.key] = attack
    block.attacks += [*_routines(options, attacks, block.facts["attacks"]), *attacks.values()]
    block.features = [each for each in block.features if each[1] not in absorbed]


def _routines(
    options: list[list[_Step]], attacks: dict[tuple[str, str], Fields], printed: str
) -> list[Fields]:
    """One for each choice that makes more than one attack."""
    routines: list[Fields] = []
    for steps in options:
        known = [step for step in steps if step.key in attacks]
        names = [attacks[step.key]["name"] for step in known for _ in range(step.count)]
        unread = ", ".join(step.printed for step in steps if step not in known)
        if 1 < len(names) <= _MOST_STEPS:
            label = f" ({listing(dict.fromkeys(names))})" if routines else ""
            routine = {"name": shortened(f"Multiattack{label}"), "routine": list(map(slug, names))}
            routines.append(filled(routine | {"notes": printed, "unread": unread}))
    return routines


def _step(text: str) -> _Step:
    step, head = _Step(text, ""), _BRACKETS.sub("", text).strip()
    if counted := _COUNT.match(head) or _TIMES.search(head):
        step.count, head = int(counted[1]), head.replace(counted[0], " ", 1).strip()
    if (bonus := _BONUS.search(head)) and bonus.start():  # In `+1 sword`, it is part of the name.
        step.bonus, head = number(bonus[1]), head.replace(bonus[0], "", 1)
    inside = _BRACKETS.findall(text)
    if amount := re.search(rf"\b{_DICE}", head):
        inside, head = [head[amount.start() :], *inside], head[: amount.start()]
    for part in inside:
        if step.bonus is None and (bonus := _BONUS.match(part)):
            step.bonus, part = number(bonus[1]), part[bonus.end() :].lstrip(",; ")
        _take_damage(step, part)
    name = " ".join(head.split()).strip(" :,")
    step.name = shortened(name[:1].upper() + name[1:], 60) or "Attack"
    return step


def _take_damage(step: _Step, text: str) -> None:
    """In `save or take 1d6`, the dice are no plain damage."""
    amount = _AMOUNT.search(text)
    lead = text[: amount.start()].rpartition(";")[2] if amount else ""
    if amount and not step.damage and not re.search(r"[^\W\d]", lead):
        step.damage = _as_dice(amount[0])
        text = _PLAIN_WORDS.sub("", text.replace(amount[0], "", 1))
    if (text := " ".join(text.split()).strip(" ,;+")) and not _RANGES.fullmatch(text):
        step.rest.append(text)


def _as_dice(amount: str) -> str:
    """`2-8` is 2d4, and `2-7` is 1d6+1."""
    if span := re.fullmatch(r"(\d+)-(\d+)", amount):
        low, high = int(span[1]), int(span[2])
        if not 0 < low < high:
            return ""
        amount = f"{low}d{high // low}" if high % low == 0 else f"1d{high - low + 1}+{low - 1}"
    amount = "".join(amount.lower().split())
    return amount if amount.isdigit() or plain_dice(amount) else ""


def _with_damage(options: list[list[_Step]], damage: str) -> list[list[_Step]]:
    """Pairs a line such as `1d4/1d4/1d8` or `1d4 claw, 1d8 bite` with the attacks."""
    choices = [
        split_outside_brackets(each, _BETWEEN_DAMAGES)
        for each in split_outside_brackets(damage, _OR)
        if _AMOUNT.search(each)
    ]
    steps = [step for option in options for step in option]
    if choices and all(step.name == "Attack" for step in steps):  # They are only counted.
        options = [[_Step(text, "Attack") for text in each] for each in choices]
        if steps and len(options[0]) == 1:
            options[0][0].count = steps[0].count
        for step in (step for option in options for step in option):
            _take_damage(step, step.printed)
        return options
    texts = [text for each in choices for text in each]
    one_each = len(texts) == sum(step.count for step in steps)
    made = 0  # the attacks before this step
    for place, step in enumerate(steps):
        named = [text for text in texts if _stems(step.name) & _stems(text)]
        at = place if len(texts) == len(steps) else made if one_each or not place else len(texts)
        made += step.count
        for text in (named or texts[at:])[:1]:
            others = (word for word in text.split() if not _stems(word) & _stems(step.name))
            _take_damage(step, " ".join(others))
    return options


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words(text) if word.isalpha() and len(word) > 2}


def _attack(
    step: _Step, block: StatBlock, usual_bonus: int | None, absorbed: list[Record]
) -> Fields | None:
    """One that rolls to hit, or else an ability that forces a save, which is then `absorbed`."""
    name, text, record = _ability_named(step.name, block)
    if not step.damage and step.bonus is None and (save := short_save_in(text, name)):
        absorbed.append(record)
        return {"name": name, "notes": text} | save
    bonus = usual_bonus if step.bonus is None else step.bonus
    by_weapon = "weapon" in step.printed.lower() or step.name == "Attack"
    if not (step.damage or (bonus is not None and (by_weapon or step.rest))):
        return None
    attack: Fields = {"name": step.name, "bonus": bonus, "damage": step.damage}
    attack["tags"] = re.findall(rf"\d ({_DAMAGE_TYPES})\b", step.printed)[:1]
    notes, unread = [step.printed], []
    for rest in step.rest:
        name, text, record = _ability_named(rest, block)
        save = short_save_in(text, name)
        if save and bonus is not None and "save" not in attack and "area" not in save:
            absorbed.append(record)
            lost = {key: save[key] for key in ("damage", "tags") if key in save}
            attack |= {"save": save["save"] | lost, "inflicts": save.get("inflicts")}
            notes.append(f"{name}: {text}")
            unread.append(save.get("unread", ""))
        else:
            unread.append(f"{name}: {text}" if record else rest)
    attack = filled(attack | {"notes": "\n".join(notes), "unread": joined(unread)})
    return attack | ({"melee": False} if _RANGED.search(step.printed) else {})


def _ability_named(name: str, block: StatBlock) -> tuple[str, str, Record]:
    """Its own name, its text and its record. All are empty if there is none."""
    for _, record in block.features:
        own = shortened(text_of(record.get("name")))
        if _stems(name) and _stems(name) == _stems(without_brackets(own)):
            return own, text_of(record.get("desc")), record
    return "", "", {}
