"""Reads an ability that uses others: a Multiattack, or `The dragon makes a tail attack`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gmscreen.content.usage import without_brackets
from gmscreen.importers.prose.attacks import attack_in
from gmscreen.importers.prose.phrases import (
    COUNT,
    Fields,
    count_of,
    joined,
    pattern,
    sentences,
    tidied,
)
from gmscreen.importers.prose.wordings import formula_for
from gmscreen.text import slug, words

MOST_ROUTINES = 6
_VERB = r"(?:(?:then|also|can|either) ){0,3}(?:makes?|attacks?|uses?|throws?)\b"
_SUBJECT = pattern(
    r"(?P<other>alternatively,? |or,? )?(?P<form>(?:while )?in [\w ]{1,30} form,? )?"
    rf"(?!if |when|while |as )(?:(?!can |may )[\w'-]+ ){{1,5}}?(?={_VERB})"
)
_MOVES = pattern(r" (?:can )?(?:moves?|fl(?:y|ies)|swims?|teleports?) [^,.]{1,80}?,? and (?:it )?")
_LEAD = pattern(
    r"(?:it )?(?:(?:then|also|can|either) ){0,3}(?:makes? |attacks? |throws? )?(?:either )?"
)
# Other ways to say what the patterns here read.
_REWORDED = (
    (pattern(r"\b(?:he|she)\b"), "it"),
    (pattern(r",? followed by "), " and "),
    (pattern(r",? or a combination of (?:them|the two)"), " in any combination"),
    (pattern(r"(?<=using )([\w' ]+), (?=[\w' ]+ in any combination)"), r"\1 or "),
    (
        pattern(r"\battacks (twice|\w+ times) with an? (melee|ranged) weapon"),
        r"makes \1 \2 attacks",
    ),
    (pattern(r"\battacks (twice|\w+ times)$"), r"makes \1 attacks"),
    (pattern(r" times(?= (?:\w+ )?attacks)"), ""),
)
_ONE_ATTACK = r"(?:one|1)(?: of (?:the|these|those|its))?(?: (?P<old>[\w' ]+?))?? attacks?"
_REPLACES = (
    pattern(
        rf"(?:it|he|she|the [\w' -]+?) can replace {_ONE_ATTACK} with (?:an?|one) "
        r"(?:use of )?(?P<new>[\w' ]+)\.?"
    ),
    pattern(rf"(?:it|he|she) can use (?P<new>[\w' ]+) in place of {_ONE_ATTACK}\.?"),
)
_KIND = r"(?:(?P<kind>melee|ranged) )?(?:weapon |spell )?"
_TOTAL = pattern(rf"(?P<count>{COUNT}) {_KIND}attacks(?:[:,;]| -) ?(?={COUNT})")
_ALTERNATIVE = pattern(rf",? or (?=(?:it )?(?:{_VERB}|{COUNT}))")
_NEXT_STEP = pattern(
    rf"(?:,? and,? (?:then )?|, (?:then )?)(?=(?:it )?(?:{_VERB}|{COUNT}|casts?|if ))"
)
_STEPS = tuple(
    map(
        pattern,
        (
            rf"(?P<count>{COUNT})(?: times| other)?(?: {_KIND}attacks?)?,? (?:either )?"
            r"(?:with|to|using) (?P<names>.+?)(?: in any combination)?",
            rf"(?P<count>{COUNT}) {_KIND}attacks?",
            rf"(?P<count>{COUNT}) (?P<names>.+?)(?: attacks?)?",
            rf"(?:uses?|with) (?P<names>.+?)(?: (?P<count>{COUNT})(?: times)?)?",
        ),
    )
)
_OPTIONAL = pattern(r"(?:it )?(?:can |uses? |casts? |if )")
_ASIDE = pattern(
    r" \([\w ]{1,30} form\)|, (?:only one of which|each (?:one|of which)|but )\b.*"
    r"| against (?:the same|different|a single|one) (?:target|creature)s?$"
)
_BUILDS_ON = pattern(
    r"[\w' -]{1,40} makes (?:one|an?) ([\w ]{1,30}) attack against ([^.]{1,100})\. "
    r"If the attack hits, (.*)"
)
_HEADS = pattern(r"as many (.+) attacks as it has heads")
_HAS_HEADS = pattern(rf"\bhas ({COUNT}) heads")
_CHOICE = pattern(r",? or (?:with )?|, ")
_FILLER = ("its", "his", "her", "their", "a", "an", "the", "attack", "attacks", "action", "either")

Steps = list[tuple[int, list[Fields]]]  # how many times, and the attacks to choose from


class Routines(NamedTuple):
    choices: list[list[Fields]]  # the usual one first
    unread: str


def routines_in(text: str, attacks: Sequence[Fields], traits: str = "") -> Routines | None:
    """`attacks` are the creature's own, and `traits` the text of its traits."""
    found: list[list[Fields]] = []
    unread = []
    for at, sentence in enumerate(sentences(tidied(text))):
        if swapped := _with_a_swap(sentence, found, attacks):
            found += [each for each in swapped if each not in found]
            continue
        reader = _Sentence(attacks, traits)
        routines = reader.read(sentence, first=not found)
        if not routines and not found and (at or not re.search(r"\b(?:uses?|form)\b", sentence)):
            return None
        found += [each for each in routines if each not in found]
        unread += [sentence] if not (routines and reader.whole) else []
    if len(found) > MOST_ROUTINES:
        unread = sentences(tidied(text))
    return Routines(found[:MOST_ROUTINES], joined(unread)) if found else None


def _with_a_swap(
    sentence: str, routines: list[list[Fields]], attacks: Sequence[Fields]
) -> list[list[Fields]]:
    """For `It can replace one attack with a Bite attack`. An area or a limited use is the GM's."""
    swap = next(filter(None, (each.fullmatch(sentence) for each in _REPLACES)), None)
    new = _attack_named(swap["new"], attacks) if swap else None
    if not swap or not new or _limited(new) or "area" in new:
        return []
    old = _attack_named(swap["old"], attacks) if swap["old"] else None
    return [
        [*steps[:at], *steps[at + 1 :], new]
        for steps in routines
        for at in range(len(steps))
        if steps[at] not in steps[at + 1 :] and (steps[at] is old or not swap["old"])
    ]


def attack_built_on(text: str, attacks: Sequence[Fields]) -> Fields | None:
    """One such as a swallow, which makes another attack but has its own effect on a hit."""
    found = _BUILDS_ON.fullmatch(tidied(text))
    base = _attack_named(found[1], attacks) if found else None
    if not found or not base or "bonus" not in base or "save" in base:
        return None
    own = attack_in(f"{base['bonus']:+} to hit. Hit: {found[3]}") or {}
    if "inflicts" not in own or "damage" in own:
        return None
    numbers = {key: base[key] for key in ("damage", "tags") if key in base}
    when = formula_for(proviso := f"the target is {found[2]}")
    return numbers | own | ({"when": when} if when else {"only": proviso})


@dataclass
class _Sentence:
    attacks: Sequence[Fields]
    traits: str
    whole: bool = True

    def read(self, sentence: str, *, first: bool) -> list[list[Fields]]:
        text, moves = _MOVES.subn(" ", re.sub("--|—", ": ", sentence.rstrip(". ")), count=1)
        text = text.replace(": or ", " or ").replace(": and ", " and ")
        for wording, usual in _REWORDED:
            text = wording.sub(usual, text)
        subject = _SUBJECT.match(text)
        if not subject or not (first or subject["other"] or subject["form"]):
            return []
        text = text[subject.end() :]
        if first and re.match(r"can use (?!.*\bmakes?\b)|uses .* if ", text):
            return []  # An optional opening, such as a roar.
        heads, has = _HEADS.search(text), _HAS_HEADS.search(self.traits)
        if heads and has:
            text = text.replace(heads[0], f"{has[1]} {heads[1]} attacks")
        aside = " ".join(_ASIDE.findall(text))
        self.whole = not (moves or aside or heads or subject["form"])
        routines = [
            each for steps in self._options(_ASIDE.sub("", text)) for each in _spread(steps)
        ]
        if "different" in aside and "weapon" in aside and routines:
            return [[each[0] for each in routines][: len(routines[0])]]
        if "only one" in aside:
            limited = set(map(_stem, words(aside)))
            once = [each[0] for each in routines if set(_key(each[0]["name"])) <= limited]
            usual_ones = [each for each in routines if each[0] not in once]
            return usual_ones + [[*each[1:], last] for each in usual_ones for last in once]
        return routines

    def _options(self, text: str) -> list[Steps]:
        options: list[Steps] = []
        total = 0
        for option in _ALTERNATIVE.split(text):
            lead = _LEAD.match(option)
            header = _TOTAL.match(option, lead.end() if lead else 0)
            total = count_of(header["count"]) if header else 0 if "attack" in option else total
            steps = self._steps(option[header.end() :] if header else option)
            if steps and total and _length(steps) != total and options and not header:
                steps = [*options[-1][:-1], *steps]  # It replaces only the last step.
            if steps and (not total or _length(steps) == total):
                options.append(steps)
            else:
                self.whole = False
        return options

    def _steps(self, text: str) -> Steps:
        steps: Steps = []
        for part in _NEXT_STEP.split(text):
            step = self._step(part)
            optional = _OPTIONAL.match(part)
            # Among other steps, an ability that is optional or limited is the GM's to add.
            doubtful = optional and part != text and step and _is_uncertain(part, step[1][0])
            if step and not doubtful:
                steps.append(step)
            elif optional:
                self.whole = False
            else:
                return []
        return steps

    def _step(self, text: str) -> tuple[int, list[Fields]] | None:
        lead = _LEAD.match(text)
        for form in _STEPS:
            if found := form.fullmatch(text, lead.end() if lead else 0):
                names, kind = (found.groupdict().get(key) for key in ("names", "kind"))
                if names and text.endswith("in any combination"):
                    names = names.replace(" and ", " or ")
                choices = self._named(names) if names else self._of_kind(kind or "")
                if choices:
                    return count_of(found["count"] or "one"), choices
        return None

    def _named(self, names: str) -> list[Fields]:
        if one := _attack_named(names, self.attacks):
            return [one]
        choices = [_attack_named(name, self.attacks) for name in _CHOICE.split(names)]
        if " or " not in names or " and " in names:
            return []
        self.whole &= all(choices)
        return [each for each in choices if each]

    def _of_kind(self, kind: str) -> list[Fields]:
        return [
            each
            for each in self.attacks
            if "bonus" in each
            and not _limited(each)
            and not each.keys() & {"timing", "cost"}
            and kind.lower() in each.get("notes", "")[:40].lower()
        ]


def _attack_named(name: str, attacks: Sequence[Fields]) -> Fields | None:
    """By its whole name, or by words that only one name has."""
    key = _key(name)
    keys = [(_key(each["name"]), each) for each in attacks]
    exact = [each for own, each in keys if "".join(own) == "".join(key)]
    partly = [each for own, each in keys if key and set(key) <= set(own)]
    return exact[0] if exact else partly[0] if len(partly) == 1 else None


def _spread(steps: Steps) -> list[list[Fields]]:
    """A routine for each choice."""
    return [
        [choices[min(at, len(choices) - 1)] for count, choices in steps for _ in range(count)]
        for at in range(max(len(choices) for _, choices in steps))
    ]


def _length(steps: Steps) -> int:
    return sum(count for count, _ in steps)


def _is_uncertain(step: str, attack: Fields) -> bool:
    return _limited(attack) or bool(re.search(r"\bcan use\b|\buses? .*\b(?:or|if)\b", step))


def _limited(attack: Fields) -> bool:
    return "recharge" in attack or "uses" in attack


def _key(name: str) -> list[str]:
    return [_stem(word) for word in slug(without_brackets(name)).split("-") if word not in _FILLER]


def _stem(word: str) -> str:
    """Alike for a singular and its plural."""
    return re.sub(r"(?:ves|fe?|ies|y|e?s|e)$", "", word)
