"""Reads how long an effect lasts."""

from gmscreen.importers.prose.phrases import COUNT, Fields, count_of, pattern

_ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}
_SPAN = pattern(rf"(?:for )?(?:up to )?({COUNT}) ?({'|'.join(_ROUNDS)})s?")
_ROLLED = pattern(r"for (?:\d{1,2} \()?([1-9]d[1-9]\d?)\)? rounds")
_TURN = pattern(
    r"until (?:the (start|beginning|end) of )?(?:(its|their|(?:the|that) (?:target|creature)'?s)"
    r"|your|the [\w' -]{1,40}?) next turn"
)
_SPELL = pattern(r"for the (?:spell's )?duration(?: of the spell)?|until the spell ends")
DURATION = pattern(
    "|".join((rf"(?=for){_SPAN.pattern}", _ROLLED.pattern, _TURN.pattern, _SPELL.pattern))
)


def duration_of(text: str, spell_rounds: int | None = None) -> Fields:
    """The `rounds` or `until` of a match of DURATION. Empty if it has no known end."""
    if turn := _TURN.fullmatch(text):
        whose, edge = "target" if turn[2] else "source", (turn[1] or "").lower()
        return {"until": f"{whose}-{'end' if edge == 'end' else 'start'}"}
    if rolled := _ROLLED.fullmatch(text):
        return {"rounds": rolled[1]}
    rounds = spell_rounds if _SPELL.fullmatch(text) else rounds_in(text)
    return {"rounds": rounds} if rounds else {}


def rounds_in(text: str) -> int | None:
    """`Up to 1 minute` is 10."""
    span = _SPAN.search(text)
    return count_of(span[1]) * _ROUNDS[span[2].lower()] if span else None
