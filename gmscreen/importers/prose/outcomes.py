"""Reads what a hit or a failed save does to its target, a clause at a time.

A clause counts only if all of it is understood. After one that is not, reading goes on only
where nothing in it could govern the rest.
"""

import re
from dataclasses import dataclass, field

from gmscreen.importers.prose.damage import DEFERRED, Damage, damage_at
from gmscreen.importers.prose.durations import DURATION, duration_of
from gmscreen.importers.prose.phrases import (
    AMOUNT,
    CONDITIONS,
    HIT_POINTS,
    TARGET,
    Fields,
    dice_of,
    filled,
    pattern,
)

_SIZE = r"(?:tiny|small|medium|large|huge|gargantuan)(?: size)? or (?:smaller|larger)"
_KIND = (
    rf"(?:(?:an? )?{_SIZE}(?: creature| target)?|an? (?:living |non-\w+ )?(?:creature|humanoid))"
)
_FUEL = r"a flammable object(?: that isn't being worn or carried)?"
_SORT = r"(?:an? )?[\w-]+"
# A proviso that usually holds, so the rules go ahead and the GM is told of it.
USUAL_PROVISO = pattern(
    rf"(?:{TARGET}(?: is|'s)|it's) {_KIND}(?: or {_FUEL}"
    rf"|(?: other than| that (?:isn't|is not)) {_SORT}(?:,? or {_SORT}|, {_SORT}){{0,3}}"
    r"| and (?:the [\w -]{1,30} (?:doesn't|isn't)|doesn't already) [^,]{1,50})?"
    rf"|{TARGET} (?:isn't|is not) (?:an? )?(?:construct|undead)(?: or {_SORT})?"
    rf"|{TARGET} can (?:see|hear) [^,]{{1,60}}"
    r"|the [\w -]{1,30} (?:isn't|is not) already [^,]{1,40}"
)
_ALWAYS = pattern(rf"{TARGET} is a creature(?: or {_FUEL})?")
_IF = pattern(rf"if ({USUAL_PROVISO.pattern})(?:,| (?={TARGET}))")
_GAP = pattern(r"(?:[ ,;]|(?:and|then|in addition|additionally)\b)*")
_CLAUSE_END = pattern(r"[,;] | and |$")
_SUBJECT = pattern(rf"{TARGET} (?:also |then )?")
_OTHER_SUBJECT = pattern(r"(?:the|an?|each|any|all|you|your|its|this|that|these|one|another)\b")
_GOVERNS = pattern(
    r"\b(?:if|unless|when|whenever|while|until|instead|otherwise|either|after|once|can(?!')|may|must"
    r"|at the|on a|each time|as an?|isn't|not)\b|\bor\b(?! smaller)|:"
)
_TAKES = pattern(r"(?:takes?|taking|suffers?) ")
_EACH_TURN = r"at the (?:start|beginning) of each of (?:its|their|the (?:target|creature)'s) turns"
_ONGOING = pattern(rf" {_EACH_TURN}")
_TURN_FIRST = pattern(rf"{_EACH_TURN},? {TARGET} takes ")
_LOSES = pattern(rf"loses? {AMOUNT} {HIT_POINTS} {_EACH_TURN}(?: due to [\w ]{{1,30}})?")
_CONDITION = pattern(rf"\b(?:{CONDITIONS})\b")
_BECOMES = pattern(
    r"(?:(?:is|be|are|becomes?|becoming|being|falls?|falling|has|have|gains?|starts?) )?"
    r"(?:(?:also|magically|knocked|the) ){0,3}"
    rf"(?P<names>(?:{CONDITIONS})(?:(?:,? and |, )(?:{CONDITIONS})\b(?! until th\w+ grapple))*)\b"
    r"(?: conditions?)?"
    r"(?: (?:by|of|with|from|in)"
    r"(?: (?!(?:and|or|for|until|if|unless|while|when|at)\b)[\w']+){1,5})?"
    r"(?: \(escape dc (?P<escape>\d{1,2})\))?(?: from (?:one|both|all) [\w' ]{1,40}?s(?=,|$))?"
    r"|(?P<fire>ignites|catches fire)|(?P<disease>contracts? a disease)"
)
# Words that make an effect last as long as one named before.
_TIE = pattern(
    r"until (?:this|the) (?P<noun>grapple|poison|curse|charm) ends"
    rf"|while (?:(?:it|the target) is )?(?P<state>{CONDITIONS})"
    r"(?: in this way| by (?:the )?[\w-]+)?"
    r"|until an? [\w ]{1,30} action to (?P<douse>douse) the (?:fire|flames)"
)
_BURNING: Fields = {"damage": "1d4", "tags": ["fire"]}  # as the rules of 2024 define it
_STEMS = {"douse": "burn"}
_OPEN_END = pattern(r" (?:until|as long as|for (?=\d))(?:(?!, and |; ).)*")
_SCOPE = pattern(rf" if ({USUAL_PROVISO.pattern})(?=, |$)")
_NOT_CONDITIONS = ("cursed", "diseased", "swallowed", "engulfed")  # The rules only name these.


@dataclass
class Outcome:
    spell_rounds: int | None = None  # what "for the duration" means
    damage: Damage | None = None
    effects: list[str] = field(default_factory=list)
    terms: Fields = field(default_factory=dict)  # the other keys of `inflicts`
    provisos: dict[str, str] = field(default_factory=dict)  # each with the key that it governs

    @property
    def timed(self) -> bool:
        return "rounds" in self.terms or "until" in self.terms

    def inflicts(self, name: str) -> Fields:
        """What lasts but is no condition is named after its cause."""
        first, *also = self.effects or [name if self.terms else ""]
        return filled({"effect": first, "also": also}) | self.terms

    def has(self, word: str) -> bool:
        stem = _STEMS.get(word.lower(), word.lower()[:5])
        return any(effect.startswith(stem) for effect in self.effects)

    def allow(self, proviso: str, governs: str = "save") -> None:
        if not _ALWAYS.fullmatch(proviso):
            self.provisos.setdefault(proviso, governs)


@dataclass
class Clauses:
    """One sentence, or the rest of one, being read into an outcome."""

    text: str
    outcome: Outcome
    direct: bool = False  # it states the outcome, so it needs no subject and may deal damage
    fresh: bool = True  # it may start a new effect, and not only add to one
    at: int = 0
    whole: bool = True
    _tied: bool = False
    _added: bool = False
    _provisos: list[str] = field(default_factory=list)

    def read(self) -> bool:
        """True if all of it was understood."""
        self.text = self.text.rstrip(". ")
        about_target = self.direct
        while self._take(_GAP) and self.at < len(self.text):
            if proviso := self._take(_IF):
                self._provisos.append(proviso[1])
            elif self._tie():
                continue
            elif self._take(_TURN_FIRST):
                self.whole &= self._ongoing(damage_at(self.text, self.at))
            else:
                if subject := self._take(_SUBJECT):
                    about_target, named = True, _CONDITION.search(subject[0])
                    if named and not self.outcome.has(named[0]):
                        return False
                    self._tied |= bool(named)
                elif _OTHER_SUBJECT.match(self.text, self.at):
                    about_target = False
                governs = "" if self.outcome.effects or self.outcome.terms else "inflicts"
                if about_target and (self._damage() or self._condition()):
                    while self._provisos:
                        self.outcome.allow(self._provisos.pop(0), governs)
                    if _CLAUSE_END.match(self.text, self.at):
                        continue
                if not self._skip(about_target):
                    return False
        return self.whole

    def _take(self, wanted: re.Pattern[str]) -> re.Match[str] | None:
        if found := wanted.match(self.text, self.at):
            self.at = found.end()
        return found

    def _tie(self, lead: int = 0) -> bool:
        tie = _TIE.match(self.text, self.at + lead)
        if not tie or not self.outcome.has(tie["noun"] or tie["state"] or tie["douse"]):
            return False
        self.at, self._tied = tie.end(), True
        self.whole &= not tie["douse"]
        return True

    def _skip(self, about_target: bool) -> bool:
        """Passes over a clause that is not understood. False if the rest may depend on it."""
        end = _CLAUSE_END.search(self.text, self.at + 1)
        clause = self.text[self.at : end.start() if end else None]
        self.at, self.whole = self.at + len(clause), False
        lasts = DURATION.search(clause)
        if _GOVERNS.search(clause[: lasts.start()] if lasts else clause):
            return False
        effects = self.outcome.effects
        open_ended = not effects or (self._added and effects[0] not in ("prone", "grappled"))
        ours = self.direct and (about_target or clause.lower().startswith(("its ", "the target's")))
        if lasts and lasts.end() == len(clause) and ours and open_ended and not self.outcome.timed:
            self.outcome.terms |= duration_of(lasts[0], self.outcome.spell_rounds)
        return True

    def _damage(self) -> bool:
        if loss := self._take(_LOSES):
            bleeds = self._ongoing(Damage(dice_of(loss), [], loss.end()))
            self.outcome.effects += ["wounded"] if bleeds and not self.outcome.effects else []
            return bleeds
        verb = _TAKES.match(self.text, self.at)
        if not (damage := damage_at(self.text, verb.end() if verb else self.at)):
            return False
        if each_turn := _ONGOING.match(self.text, damage.end):
            return self._ongoing(damage._replace(end=each_turn.end()))
        if self.outcome.damage or not self.direct or self._tied or self._provisos:
            return False
        if DEFERRED.match(self.text, damage.end):
            return False
        self.outcome.damage, self.at = damage, damage.end
        self.whole &= damage.whole
        return True

    def _ongoing(self, damage: Damage | None) -> bool:
        outcome = self.outcome
        lasting = self._tied or (self.fresh and (self.direct or bool(outcome.effects)))
        if not damage or not lasting or "damage" in outcome.terms or outcome.effects == ["prone"]:
            return False
        outcome.terms |= filled({"damage": damage.dice, "tags": damage.tags})
        self.at = damage.end
        if not self._tie(1) and not outcome.timed:
            outcome.terms |= self._duration() or {}
        return True

    def _condition(self) -> bool:
        start, outcome = self.at, self.outcome
        if not (found := self._take(_BECOMES)):
            return False
        named = found["names"] or ("burning" if found["fire"] else "diseased")
        names = [each.lower().replace("yzed", "ysed") for each in _CONDITION.findall(named)]
        self._tie(1)
        lasts, scope = self._duration(), self._take(_SCOPE)
        ends = _CLAUSE_END.match(self.text, self.at) or self.text.startswith(" or until", self.at)
        if not ends or not (self._tied or self.fresh):
            self.at = start
            return False
        if "prone" in names and len(names) > 1:  # Prone outlasts the others.
            names.remove("prone")
            self.whole = False
        if outcome.effects == ["prone"] and not self._tied:
            outcome.effects, self.whole = [], False
        if not outcome.effects and not outcome.timed:
            outcome.terms |= lasts or {}
            outcome.terms |= {"escape": int(found["escape"])} if found["escape"] else {}
        elif names == ["prone"] or not (self._tied or self._continues(lasts)):
            self.whole = False
            return True
        outcome.effects += [name for name in names if name not in outcome.effects]
        self._provisos += [scope[1]] if scope else []
        if found[0].lower() == "starts burning":
            outcome.terms = _BURNING | outcome.terms
        self._added = True
        self.whole &= not set(names) & set(_NOT_CONDITIONS)
        return True

    def _continues(self, lasts: Fields | None) -> bool:
        """As in `grappled (escape DC 13) and restrained`."""
        return self._added and lasts is None and self.outcome.effects[0] == "grappled"

    def _duration(self) -> Fields | None:
        """None if the text gives none here."""
        if found := DURATION.match(self.text, self.at + 1):
            self.at = found.end()
            lasts = duration_of(found[0], self.outcome.spell_rounds)
        elif self._take(_OPEN_END):
            lasts = {}
        else:
            return None
        self.whole &= bool(lasts)
        return lasts
