"""The fields that make a character: class, level, style, scores, saves and spells."""

import re
from collections.abc import Callable
from itertools import zip_longest

from gmscreen.content.specials import Spellcasting
from gmscreen.content.spells import Spell
from gmscreen.errors import BadValue, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import apply_fields
from gmscreen.rules.core.items import WORN
from gmscreen.rules.core.magic_items import made_item
from gmscreen.rules.core.verb import pick
from gmscreen.rules.d20.awards import start_xp
from gmscreen.rules.d20.careers import by_spell_level
from gmscreen.rules.d20.characters import Character, has_a_class, level_of
from gmscreen.rules.d20.classes import TOP_LEVEL, CharacterClass
from gmscreen.rules.d20.content import ABILITIES, ability_named, numbers
from gmscreen.rules.d20.pools import STYLES
from gmscreen.rules.verbs.registry import shared_verb
from gmscreen.text import hint, slug, words

CAREER = "career"  # the field that the words after a name become
_NONE = ("", "none")
_CLASS = r"(?i)(?:(?:level |lvl? ?)?(\d+)(?:st|nd|rd|th)?(?:[- ]level)? )?(\D+?) ?(?:level )?(\d+)?"
_OTHER_SPELLINGS = {"defense": "defence", "dueling": "duelling"}


def _parts(value: str, between: str = ",") -> list[str]:
    return [it for each in re.split(between, value) if (it := each.strip()).lower() not in _NONE]


def _set_class(play: Play, who: Combatant, value: str) -> None:
    """`fighter`, `Rogue (Thief) 5` or `fighter 3 / rogue 2`. Any other is kept as it is typed."""
    index, levels, names = play.content[CharacterClass], {}, []
    for part in _parts(re.sub(r" ?\([^()]*\)", "", value), "[,/+&]"):
        read = re.fullmatch(_CLASS, part)
        name, level = (read[2], int(read[1] or read[3] or 0)) if read else (part, 0)
        fits = [it for it in index.cards.values() if it.id.startswith(slug(name))]
        if card := index.exact(name) or (fits[0] if len(fits) == 1 else None):
            name = card.name
        else:
            text = "No pack has the class {}, so it gives {} no features.{}"
            play.warn(text, name, who, hint(name, [it.name for it in index.cards.values()]))
        levels[card.id if card else slug(name)] = level
        names.append(f"{name} {level}")
    if not any(map(index.exact, levels)):
        who.details["class"] = value
        who.details = {name: it for name, it in who.details.items() if it.lower() not in _NONE}
        who.change(Character, classes={})
        return
    if names[1:] and (0 in levels.values() or len(levels) < len(names)):
        raise Refusal('Give each class once, with its level: class="fighter 3, rogue 2".')
    who.change(Character, classes={})
    if total := sum(levels.values()):
        _set_level(play, who, str(total), checked=True)
    if subclasses := re.findall(r"\(([^()]+)\)", value):
        who.details["subclass"] = ", ".join(subclasses)
    who.change(Character, classes=levels if names[1:] else dict.fromkeys(levels, 0))
    who.details["class"] = ", ".join(names) if names[1:] else "".join(names).rpartition(" ")[0]


def _set_level(play: Play, who: Combatant, value: str, *, checked: bool = False) -> None:
    classes = who.read(Character).classes
    who.details["level"] = re.sub(r"(?<=\d)(st|nd|rd|th)$", "", value)
    if (classes or checked) and not 1 <= level_of(who) <= TOP_LEVEL:
        raise BadValue(f"A level is from 1 to {TOP_LEVEL}, not {value or 'nothing'}.")
    if len(classes) > 1 and level_of(who) != sum(classes.values()):
        raise Refusal(f"Say which class gains it, as in advance {who.tag} {next(iter(classes))}.")
    who.change(Character)
    if who.kind == "pc":
        start_xp(play, who)


def settle_level(play: Play, who: Combatant) -> None:
    """Whoever has a class and no level has that of the rest of the party."""
    if has_a_class(who) and not 1 <= level_of(who) <= TOP_LEVEL:
        others = [level for each in play.game.party if (level := level_of(each)) <= TOP_LEVEL]
        _set_level(play, who, who.details.get("level") or str(max([1, *others])))


def _set_style(_: Play, who: Combatant, value: str) -> None:
    typed = (re.sub("-(fighting|style)$", "", slug(each)) for each in _parts(value))
    styles = [pick(_OTHER_SPELLINGS.get(each, each), STYLES, "fighting style") for each in typed]
    who.details["style"] = ", ".join(styles) or "none"
    who.change(Character)


def _set_scores(play: Play, who: Combatant, value: str) -> None:
    if len(scores := _parts(value, "[ ,/]")) != len(ABILITIES):
        raise BadValue("scores needs six numbers, from Str to Cha: 16 12 14 10 12 8.")
    apply_fields(play, who, dict(zip(ABILITIES, scores, strict=True)), new=False)


def scores_text(_: Board, who: Combatant) -> str:
    known = who.stats.keys() >= ABILITIES.keys()
    return " ".join(str(who.stats[name]) for name in ABILITIES) if known else ""


def _set_saves(play: Play, who: Combatant, value: str) -> None:
    """All that they have."""
    pairs = re.findall(pair := r"(?i)([a-z]+) ?=? ?([+-]?[0-9]+)[ ,;]*", value)
    saves = {f"{ability_named(name)}-save": bonus for name, bonus in pairs}
    if "None-save" in saves or _parts(re.sub(pair, "", value)):
        raise BadValue(f"saves needs pairs, such as str 7, con 5, and not {value}.")
    for ability in ABILITIES:
        who.stats.pop(f"{ability}-save", None)
    apply_fields(play, who, saves, new=False)


def _castings(who: Combatant) -> list[Spellcasting]:
    return [each for each in who.specials if isinstance(each, Spellcasting)]


def spells_text(who: Combatant) -> str:
    return ", ".join(name for it in _castings(who) for own in it.spells.values() for name in own)


def _set_spells(play: Play, who: Combatant, value: str) -> None:
    """All that they know. A list that only adds to the usual one keeps that growing."""
    index, names, had = play.content[Spell], [], _parts(spells_text(who))
    for typed in _parts(value):
        if typed in had or not (index.matches(typed) or hint(typed, index.cards)):
            names.append(typed)
        else:
            names.append(index.find(typed).name)
    if unknown := [name for name in names if name not in had and not index.exact(name)]:
        play.warn("No pack has {}, which will be yours to judge.", ", ".join(unknown))
    old = _castings(who) or [Spellcasting(kind="spellcasting")]
    new = [each.model_copy(deep=True) for each in old]
    for each in reversed(new):
        own = [name for name in names if each is new[0] or name in each.spell_names]
        each.spells, names = by_spell_level(play, own), [it for it in names if it not in own]
    who.specials = [*new, *(each for each in who.specials if each not in old)]
    if not had or not {*had} <= {*_parts(spells_text(who))}:
        who.change(Character, own_spells=True, spells=[])
    play.listeners = None


def is_worn(play: Play, value: str) -> bool:
    """Whether `armour=` names things of the packs, and is more than a line for the card."""
    known = (made_item(play, name.strip()) for name in value.split(","))
    return all(each and each.kind in WORN for each in known)


def note_typed(who: Combatant, name: str, value: str) -> None:
    """What is typed beside a new level is not moved by it."""
    usual, hp = who.own.get(Character.__name__, {}).get("usual", {}), who.tracks.get("hp")
    if name == "max-hp":
        name = "hp"
    elif name == "hp" and hp and value.isdecimal() and len(value) < 9 and int(value) <= hp.now:
        return
    if name in usual:
        kept = {key: number for key, number in usual.items() if key != name}
        who.change(Character, usual=kept, built_from="")


SETTERS: dict[str, Callable[[Play, Combatant, str], None]] = {
    "class": _set_class,
    "level": _set_level,
    "style": _set_style,
    "scores": _set_scores,
    "saves": _set_saves,
    "spells": _set_spells,
}


def _with_a_career(line: str) -> str:
    """The words after a name: those in lower case, or from the last before a number."""
    name = r"""("[^"]*"|[^\s"=]++(?: [^\W\d_a-z][^\s"=]*+(?! [0-9]))*+)"""
    found = re.match(rf'{name}((?: (?!hidden\b)[^\s"=@]+(?= |$))+)', line)
    return f'{found[1]} {CAREER}="{found[2].strip()}"{line[found.end() :]}' if found else line


def set_career(play: Play, who: Combatant, value: str) -> None:
    """`half-orc barbarian 5`, `level 5 wizard` or `fighter 3 rogue 2`."""
    ids = play.content[CharacterClass].cards
    race, classes, levels = list[str](), list[str](), list[str]()
    for word in re.findall(r"[0-9]+|[^\W\d][\w'-]*", re.sub(r"(?i)\b(level|lvl)\b", "", value)):
        fits = [id for id in ids if id.startswith(slug(word)) and word[1:]]
        (levels if word.isdecimal() else classes if len(fits) == 1 else race).append(word)
    if (
        not classes
        or len(levels) not in (0, len(classes))
        or (race and not value.startswith(race[0]))
    ):
        raise Refusal(
            f"pc does not know what to do with {value}. Give a class and a level, as in fighter 5, "
            "or each field as NAME=VALUE. A name with spaces needs double quotes."
        )
    _set_race_and_subclass(play, who, race)
    _set_class(play, who, ", ".join(map(" ".join, zip_longest(classes, levels, fillvalue=""))))


def _set_race_and_subclass(play: Play, who: Combatant, typed: list[str]) -> None:
    """`high elf arcane trickster`: the race ends with the last word that names one."""
    races = numbers(play).races
    ends = (at for at, word in enumerate(typed, 1) if not races.keys().isdisjoint(words(word)))
    end = max(ends, default=0)
    who.details |= {"race": " ".join(typed[:end])} if end else {}
    if subclass := " ".join(typed[end:]):
        who.details["subclass"] = subclass
        play.say("The subclass of {} is {}. If that is a race, use race=.", who, subclass)


PC = shared_verb(
    "pc",
    does="Make a player's character; a name is enough, and a class with a level gives all",
    reword=_with_a_career,
    example="pc Thora fighter 5",
)
