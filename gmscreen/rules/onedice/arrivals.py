"""`pc`, `npc` and `mooks` also take a stat line, as the book prints one."""

import re
from dataclasses import replace
from functools import partial

from pydantic import ValidationError

from gmscreen.content.creatures import Kind
from gmscreen.content.reference import Skill
from gmscreen.errors import Refusal
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.verb import Call, Verb
from gmscreen.rules.verbs import arrivals

START = (
    r"(?i)(?<![\w'’])(?:S(?:trong)?:?\s*\d+\*?[,;\s]+(?:C|Q|Clever|Quick):?\s*\d"
    r"|Combat:?\s*\d+[,;\s]+Everything\s+Else:?\s*\d)"
)
_NO_PROSE = r"[a-z(\d]|\w+\s*\d"  # A description may follow the stats.


def _arrive(usual: Verb, kind: Kind, play: Play, call: Call) -> object:
    typed = call.word("name")
    if not (start := re.search(START, typed)):
        assert usual.rule
        return usual.rule(play, call)
    from gmscreen.rules.onedice.stat_lines import StatLine, natural

    line = StatLine(typed[start.start() :], play.content[Skill])
    if not (name := natural(typed[: start.start()]) or ("Mooks" if kind == "mooks" else "")):
        raise Refusal(f"{kind} needs a name before the stats.")
    if re.match(_NO_PROSE, line.rest):
        raise Refusal(f"The stat line is not understood from here: {line.rest[:40]}")
    try:
        creature = line.creature(checked_name(name), notes=line.rest)
    except ValidationError as error:
        raise Refusal(f"The stat line has a fault: {error.errors()[0]['msg']}.") from None
    if (creature.kind == "mooks") != (kind == "mooks"):
        example = "mooks 4 Goons Combat 3 Everything Else 3"
        raise Refusal(f"Mooks, and only mooks, have Combat and Everything Else: {example}.")
    creature.kind = "pc" if (kind, creature.kind) == ("pc", "npc") else creature.kind
    arrivals.arrive(play, call, creature, reuse_name=True)
    for guess in line.guesses:
        play.warn("{}.", guess)
    return None


def _with_stat_line(kind: Kind) -> Verb:
    usual = next(verb for verb in arrivals.VERBS if verb.name == kind)
    *first, name = usual.params
    params = (*first, replace(name, runs_on=START))
    return replace(usual, rule=partial(_arrive, usual, kind), params=params)


VERBS = (_with_stat_line("pc"), _with_stat_line("npc"), _with_stat_line("mooks"))
