"""Reads an ability that rolls to hit or forces a save, a sentence at a time."""

import re
from dataclasses import dataclass, field

from gmscreen.importers.prose import saves
from gmscreen.importers.prose.damage import DAMAGE, DEFERRED, first_damage
from gmscreen.importers.prose.durations import DURATION, duration_of
from gmscreen.importers.prose.outcomes import USUAL_PROVISO, Clauses, Outcome
from gmscreen.importers.prose.phrases import (
    CONDITIONS,
    TARGET,
    Fields,
    filled,
    joined,
    pattern,
    sentences,
    tidied,
)
from gmscreen.importers.prose.wordings import formula_for

_TO_HIT = pattern(
    r"attack(?: roll)?[:.]? ?([-+]? ?\d{1,2})\b(?! ?\(\d)|([-+] ?\d{1,2}) to hit(?! with spell)"
)
_HIT = pattern(r"(?<!to )\bhit[:.] ?")
_OPENING = pattern(r"(?:if|when|whenever) ([^,]+),")
_LASTS = pattern(r"(?:these effects last|th(?:is|e) effect lasts) (.*?)\.?")
_ESCAPE = pattern(
    rf"(?:as an action, )?{TARGET} can (?:try to escape by taking an action to "
    r"|use (?:an|its) action to )?make a dc (\d{1,2}) strength (?:\(athletics\) )?check"
    r"(?:, (?:escaping|bursting|freeing)[\w ]{1,30} on a success)?\.?"
)
_USUAL_IF = pattern(rf"\bif (?:{USUAL_PROVISO.pattern})(?=,|\.|$)")
_CONDITIONAL = pattern(
    r"\b(?:if|when|whenever|unless|instead|otherwise|each time|can(?!'| see)|may)\b"
)
_GOVERNED = pattern(r"\b(?:if|when|while|until|at the|each)\b")
_MECHANICS = pattern(rf"\dd\d|\b(?:damage|hit points|advantage|disadvantage|{CONDITIONS})\b")
_SCENERY = pattern(r"[^,]*\bspreads? around corners\.|[^,]*\bflammable objects\b[^,]*")
_AREA = pattern(
    r"\b(?:each|every|all|any) (?:\w+ or )?(?:[\w-]+ ){0,2}"
    r"(?:creature|enem|target|humanoid)"
    r"|\b(?:cone|line)\b(?! of sight)|^creatures\b"
)
# In a sentence before the save: a proviso, an area that stays, or several strikes.
_LIMITS_USE = pattern(
    r"^(?:if|while)\b|\b(?:provided|unless|each of which|dc \d+|(?:lasts|lingers|remains) "
    r"(?:for|until|as long))\b"
)
_AIMED_AT = pattern(r"\b(?:one|a|up to \w+) (?!(?:target|creature)s?\W*$).*?(?=\W*$)")
_FAILURE_WITHIN = 3  # sentences after its save
_MOST_SENTENCES = 60


def attack_in(action: str, name: str = "affected") -> Fields | None:
    """An attack's fields, with what they leave out as `unread`. `name` is for a nameless effect."""
    text, reading = tidied(action), Reading()
    hit = _TO_HIT.search(text)
    if not hit or saves.save_in(text[: hit.start()]):
        return reading.checked(name) if reading.read_save(text) else None
    label, damage = _HIT.search(text, hit.end()), DAMAGE.search(text, hit.end())
    start = label.end() if label else damage.start() if damage else len(text)
    if "(" in text[hit.end() : start] or _MECHANICS.search(text, 0, hit.start()):
        reading.unread.append(text[: label.start() if label else start].strip())
    if aimed := _AIMED_AT.search(text, hit.end(), label.start() if label else start):
        reading.aimed_at = f"it is aimed at {aimed[0]}"
    reading.read_hit(text[start:])
    return {"bonus": int((hit[1] or hit[2]).replace(" ", ""))} | reading.checked(name)


@dataclass
class Reading:
    """What the sentences so far have said. A method that reads one tells if it understood all."""

    spell: bool = False
    hit: Outcome | None = None  # with a roll to hit
    failure: Outcome = field(default_factory=Outcome)
    save: Fields = field(default_factory=dict)
    area: bool = False
    aimed_at: str = ""  # a proviso on the target of its roll to hit
    unread: list[str] = field(default_factory=list)
    _open: Outcome | None = None  # the outcome that the next sentence may add to
    _fresh: bool = True  # no sentence that was passed over can govern the next
    _awaited: int = 0  # the sentences in which the failure may yet be stated
    _other_case: bool = False  # the text has gone on to a case that is not read
    _other_save: bool = False  # or to a save that is not read

    def fields(self, name: str) -> Fields:
        hit, failure = self.hit or Outcome(), self.failure
        lost = failure.damage._replace(two_handed="").fields() if failure.damage else {}
        halved = "half" in self.save or (
            not self._other_save and any(map(saves.ANY_HALF.search, self.unread))
        )
        save = filled(self.save | {"half": bool(lost) and halved})
        if self.hit:
            found, save = hit.damage.fields() if hit.damage else {}, save | lost
        else:
            found = lost
        found |= {"save": save, "area": self.area}
        found |= {"hit-inflicts" if save else "inflicts": hit.inflicts(name)}
        found |= {"inflicts": failure.inflicts(name)} if save else {}
        provisos = filter(None, (self.aimed_at, *hit.provisos, *failure.provisos))
        found["only"] = "; ".join(dict.fromkeys(provisos))
        return filled(found | {"unread": joined(self.unread)})

    def checked(self, name: str) -> Fields:
        """The fields, with each proviso that the sheet can tell as a `when`."""
        found, left, hit = self.fields(name), [], self.hit or Outcome()
        of_hit = found.get("hit-inflicts" if self.save else "inflicts")
        places: list[tuple[str, Fields | None]] = [(self.aimed_at, found)]
        places += [(it, of_hit if of else None) for it, of in hit.provisos.items()]
        by_key = {
            "save": found.get("save") if self.hit else found,
            "inflicts": found.get("inflicts"),
        }
        places += [(it, by_key.get(of)) for it, of in self.failure.provisos.items()]
        for proviso, place in places:
            if place and (when := formula_for(proviso)):
                place["when"] = " and ".join(filter(None, (place.get("when"), when)))
            else:
                left.append(proviso)
        return filled(found | {"only": "; ".join(dict.fromkeys(filter(None, left)))})

    def read_hit(self, text: str) -> None:
        """`text` starts with what a hit does."""
        hit = self.hit = self._open = Outcome(self.failure.spell_rounds)
        first, *rest = sentences(text) or [""]
        whole = self._after_hit(first, direct=True)
        if not hit.damage and "damage" not in hit.terms:
            hit.damage = first_damage(re.split(r"\bmust\b|\bsav(?:e|ing)\b|[Aa]t the", first)[0])
        self._note(first, whole, hit.damage.end if hit.damage else 0)
        self._read_on(rest)

    def read_save(self, text: str) -> bool:
        """False if the text forces no save that can be rolled by itself."""
        every = sentences(text)
        found = ((at, saves.save_in(each, spell=self.spell)) for at, each in enumerate(every))
        at, save = next((each for each in found if each[1]), (0, None))
        if not save or saves.OWNER_MUST.search(lead := every[at][: save.start()]):
            return False
        sentence, later = every[at], every[at + 1 :]
        forced, opening = saves.FORCED.search(lead), _OPENING.match(lead)
        self.unread += filter(_MECHANICS.search, every[:at])
        unusual = self.spell or (opening and not USUAL_PROVISO.fullmatch(opening[1]))
        side_effect = unusual and any("immune" not in each for each in self.unread)
        self.unread += filter(_LIMITS_USE.search, every[:at])
        self.area = any(map(_AREA.search, every[max(0, at - 2) : at + 1]))
        if opening:
            self.failure.allow(opening[1])
        whole = self._save(sentence, save, states_failure=bool(forced and forced["fails"]))
        if stated := saves.DAMAGE_FIRST.fullmatch(lead):
            self.save["half"], self._awaited = True, 0
            whole &= self._fail(stated["harm"]) and not _CONDITIONAL.search(stated["who"])
        self._note(sentence, whole and bool(stated or not DAMAGE.search(lead)))
        self._read_on(later)
        if not self.failure.damage and not self.spell:
            self._take_unread_damage(sentence[save.end() :], later)
        return bool(self.failure.damage or (forced and not side_effect))

    def _take_unread_damage(self, rest: str, later: list[str]) -> None:
        """The damage of a failure whose sentence could not be followed."""
        for text in (rest, *filter(saves.FAILURE.match, later[:1])):
            if (damage := first_damage(text)) and not DEFERRED.match(text, damage.end):
                self.failure.damage = damage
                return

    def _note(self, sentence: str, whole: bool, start: int = 0) -> None:
        if not whole and not _SCENERY.fullmatch(sentence):
            self.unread.append(sentence)
            self._fresh &= not _CONDITIONAL.search(_USUAL_IF.sub("", sentence[start:]))

    def _read_on(self, rest: list[str]) -> None:
        waiting = rest[:_MOST_SENTENCES]
        while waiting:
            sentence = waiting.pop(0)
            if waiting and saves.REPEAT.match(f"{sentence} {waiting[0]}"):
                sentence += f" {waiting.pop(0)}"
            self._note(sentence, self._sentence(sentence))
        self.unread += rest[_MOST_SENTENCES:]

    def _sentence(self, text: str) -> bool:
        self._other_case |= bool(saves.OTHER_CASE.match(text))
        if self.save and saves.save_in(text, spell=self.spell) and not saves.REPEAT.match(text):
            self._other_save = True
        if self.save and (success := saves.SUCCESS.match(text)):
            return self._succeed(text, success.end())
        if self._other_case or self._other_save:
            return False
        if not self.save:
            return self._after_hit(text)
        self._awaited -= 1
        label = saves.FAILURE.match(text)
        if self._awaited >= 0 and (label or saves.IF_FAILED.search(text)):
            self._awaited, self._fresh = 0, True
            return self._fail(text[label.end() :] if label else text)
        limit = saves.RUNS_OUT.fullmatch(text)
        if limit and "repeat" in self.failure.terms and not self.failure.timed:
            self.failure.terms |= duration_of(limit[1])
            return self.failure.timed
        return self._repeat(text) if saves.REPEAT.match(text) else self._more(text)

    def _after_hit(self, text: str, *, direct: bool = False) -> bool:
        if subjected := saves.SUBJECTED.search(text):
            usual = not subjected[1] or USUAL_PROVISO.fullmatch(subjected[1])
            if usual and subjected[1]:
                self.failure.allow(subjected[1])
            return self._clauses(text[: subjected.start()], direct=direct) and bool(usual)
        if not (save := saves.save_in(text, spell=self.spell)):
            return self._clauses(text, direct=True) if direct else self._more(text)
        lead = text[: save.start()]
        must = saves.TARGET_MUST.search(lead)
        before = lead[: must.start()] if must else lead
        whole = self._clauses(before, direct=direct)
        labelled = not lead and not _AREA.search(text)
        if not (must or labelled) or not self._fresh or (not whole and _GOVERNED.search(before)):
            self._other_save = True
            return False
        if must and must["proviso"]:
            self.failure.allow(must["proviso"])
        return self._save(text, save) and whole

    def _save(self, text: str, save: re.Match[str], *, states_failure: bool = False) -> bool:
        abilities = [each[:3] for each in save["abilities"].lower().split(" or ")]
        self.save = filled({"abilities": abilities, "target": save["dc"] and int(save["dc"])})
        rest, self._open = text[save.end() :], None
        if states_failure:
            return self._fail(rest)
        if then := saves.OR_ELSE.match(rest):
            return self._fail(rest[then.end() :])
        if then := saves.LATER_OR_ELSE.match(rest):
            self._fail(rest[then.end() :])
            return False
        self._awaited = _FAILURE_WITHIN
        names_targets = ":" in save[0] and not _CONDITIONAL.search(rest)
        return names_targets or bool(saves.NOTHING_MORE.match(rest))

    def _fail(self, text: str) -> bool:
        self._open = self.failure
        text, halves = saves.OR_HALF.subn("", text)
        self.save |= {"half": True} if halves else {}
        return self._clauses(saves.IF_FAILED.sub("", text), direct=True)

    def _succeed(self, text: str, start: int) -> bool:
        self._open, half = None, saves.HALF.match(text, start)
        if not half:
            return False
        own_types = self.failure.damage.tags if self.failure.damage else []
        if self._other_save and (half["type"] or "").strip().lower() not in own_types:
            return False
        self.save["half"] = True
        return bool(saves.SPARED.match(text, half.end()))

    def _repeat(self, text: str) -> bool:
        repeat = saves.REPEAT.match(text)
        if not repeat or not self.save or self._awaited > 0:
            return False
        if not (self.failure.effects or self.failure.terms or self.unread):
            return False
        if saves.names_another(text, self.save["abilities"], self.save.get("target")):
            return False
        self.failure.terms["repeat"] = (repeat["after"] or repeat["before"]).lower()
        return not repeat["aside"]

    def _more(self, text: str) -> bool:
        """A sentence that may add to the outcome before it."""
        if not (outcome := self._open):
            return False
        if (escape := _ESCAPE.fullmatch(text)) and outcome.effects:
            outcome.terms["escape-by"] = "athletics" if "athletics" in text.lower() else "str"
            return bool(outcome.terms.setdefault("escape", int(escape[1])) == int(escape[1]))
        if (lasts := _LASTS.fullmatch(text)) and DURATION.fullmatch(lasts[1]):
            if outcome.timed or not (outcome.effects or outcome is self.failure):
                return False
            outcome.terms |= duration_of(lasts[1], outcome.spell_rounds)
            return outcome.timed
        return self._clauses(text)

    def _clauses(self, text: str, *, direct: bool = False) -> bool:
        # After both a hit and a save, a new effect could follow from either.
        fresh = direct or (self._fresh and not (self.hit and self.save))
        stated, *repeats = saves.AND_REPEATS.split(text, maxsplit=1)
        whole = bool(self._open and Clauses(stated, self._open, direct, fresh).read())
        if repeats and not whole and _CONDITIONAL.search(_USUAL_IF.sub("", stated)):
            return False
        return all(self._repeat(f"It {each}") for each in repeats) and whole
