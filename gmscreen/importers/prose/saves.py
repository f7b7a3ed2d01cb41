"""The wordings of a saving throw, of its failure and success, and of making it again."""

import re

from gmscreen.importers.prose.outcomes import USUAL_PROVISO
from gmscreen.importers.prose.phrases import ABILITY, CONDITIONS, TARGET, pattern

_ABILITIES = rf"(?P<abilities>(?:{ABILITY})(?: or (?:{ABILITY}))?)"
_SAVE = r"(?:saving throws?|save)\b"
_WITH_DC = (
    pattern(rf"\bdc ?(?P<dc>\d{{1,2}}) {_ABILITIES} {_SAVE}"),
    pattern(rf"\b{_ABILITIES} {_SAVE}:? \(?dc ?(?P<dc>\d{{1,2}})\)?"),
)
_WITHOUT_DC = (
    pattern(rf"(?:(?<=\ba )|(?<=\ban )|(?<=\bmake ))(?P<dc>){_ABILITIES} {_SAVE}"),
    pattern(rf"(?<=\ba )(?P<dc>)saving throw of {_ABILITIES}\b"),
)

# These match the words that lead up to a save.
_MUST = (
    r"(?:must (?:also |then |each )?(?:succeed|make)(?: on| at)?"
    r"|(?:then |to )?(?<!can )(?<!first )makes?) (?:an? )?(?:successful )?$"
)
FORCED = pattern(rf"\b{_MUST}|\b(?:that (?P<fails>fails)|if it fails) an? $|^$|[:,] $|[-—]$")
TARGET_MUST = pattern(
    r"(?:^|,? and,? |, |; )(?:then |in addition, )?"
    rf"(?:if (?P<proviso>{USUAL_PROVISO.pattern}),? )?(?:{TARGET} |(?<=and )(?=must)){_MUST}"
)
OWNER_MUST = pattern(rf"(?:^|, )the (?:(?!target|creature|attacker|victim)[\w'-]+ ){{1,3}}{_MUST}")
SUBJECTED = pattern(
    rf"(?:^(?:if (.*), )?|,? and ){TARGET} (?:is subjected to|must make) the following "
    rf"(?:effects?|{_SAVE})[.:]$"
)

# Damage that is stated before its save.
DAMAGE_FIRST = pattern(
    r"(?P<who>(?:each|every|any|all|the target|creatures)\b[^,]*?),? (?P<harm>takes? [^,]+?),? or "
    r"half (?:as much |that |the )?(?:damage )?(?:with|on|if it makes) a successful $"
)

# These match the rest of its sentence.
_AGAINST = r"(?: against (?:(?!or )[\w']+ ?){1,4}?| \([^()]{1,30}\))?"
OR_ELSE = pattern(rf"{_AGAINST}(?:,? or |,? (?=(?:taking|becoming|falling|being) ))")
LATER_OR_ELSE = pattern(r"[^,]{1,80}? or (?=takes? |be |become )")
NOTHING_MORE = pattern(rf"{_AGAINST}\.?$")

_ON_FAILURE = rf"on (?:a )?(?:failed {_SAVE}|failure)"
FAILURE = pattern(
    rf"(?:first )?failure[:.] |{_ON_FAILURE},? "
    rf"|if (?:{TARGET}|the {_SAVE}) fails(?: (?:the|its|this) {_SAVE})?, "
    rf"|(?:an?|each) (?:creature|target) that fails(?: the {_SAVE})? (?!by |the )"
)
IF_FAILED = pattern(rf",? {_ON_FAILURE}")
OR_HALF = pattern(
    r",? (?:or|and) (?:takes? )?(?:only )?half (?:as much |the |that )?(?:damage )?(?:only )?"
    r"on a success(?:ful \w+)?(?: throw)?|,? or half as much(?=\.?$)"
)
SUCCESS = pattern(
    rf"success[:.] |on a success(?:ful {_SAVE})?,? |if the {_SAVE} (?:is successful|succeeds), "
    rf"|if {TARGET} succeeds, |an? (?:creature|target) that succeeds(?: on the {_SAVE})? "
)
HALF = pattern(
    rf"(?:{TARGET} )?(?:takes )?(?:only )?half (?:as much |the |that )?(?P<type>\w+ )?damage"
    r"(?: only)?"
)
ANY_HALF = pattern(
    r"half as much|half [\w ]{0,20}damage [\w ]{0,20}succe"
    r"|\bsuccess[^.]{0,60}half [\w ]{0,20}damage|\bsucceeds[^.]{0,60}half [\w ]{0,20}damage"
)
SPARED = pattern(r"(?:,? (?:and|but) (?:it )?(?:isn't|is not|doesn't|suffers no) [^,.]*)?\.?$")
# A label such as `Second Failure:`, or a heading such as `Red.`
OTHER_CASE = pattern(
    r"(?:(?!first)\w+ failures?|failure (?:or|by) [\w ]{1,12}|(?:hit or )?miss)\b[:.]? |\w+\.$"
)

_WHO = rf"(?:an? creature (?:{CONDITIONS}) (?:by this \w+|in this way)|{TARGET})"
_AGAIN = (
    r"(?:can |may |must )?(?:also )?(?:repeats? (?:the|this|its)|(?:makes?|attempt) "
    rf"(?:another|a new|an?)(?: dc \d+)?(?: (?:{ABILITY}))?) {_SAVE}(?: against the spell)?"
)
_EACH_TURN = r"of each of (?:its|their|the target's) turns"
REPEAT = pattern(
    rf"(?:{_WHO} {_AGAIN} at the (?P<after>start|end) {_EACH_TURN}"
    rf"|at the (?P<before>start|end) {_EACH_TURN},? {_WHO} {_AGAIN})"
    r"(?P<aside>, with \w+ [^,]*)?"
    r"(?:,? ending the [\w ]{1,40}? (?:on|with) a success(?:ful \w+)?"
    rf"|[.;] (?:on a success(?:ful {_SAVE})?|if [\w' ]{{1,30}} is successful),? "
    rf"(?:the \w+ ends(?: (?:on|for) (?:it|the target|that creature))?"
    rf"|it is no longer (?:{CONDITIONS}))|[.;] a success ends the effect)\.?$"
)
AND_REPEATS = pattern(r",? and (?:it )?(?=(?:can )?repeats? the sav)")
RUNS_OUT = pattern(r"after (\w+ \w+),? it succeeds automatically\.?")


def names_another(text: str, abilities: list[str], dc: int | None) -> bool:
    """Whether a sentence that repeats a save gives it a different ability or DC."""
    found = save_in(text) or save_in(text.replace("another", "a").replace("new ", ""), spell=True)
    if not found:
        return False
    return found["abilities"][:3].lower() not in abilities or found["dc"] not in ("", str(dc))


def save_in(text: str, *, spell: bool = False) -> re.Match[str] | None:
    """The first, with the groups `abilities` and `dc`. A spell's names no DC."""
    found = (each.search(text) for each in (_WITHOUT_DC if spell else _WITH_DC))
    return min(filter(None, found), key=lambda each: each.start(), default=None)
