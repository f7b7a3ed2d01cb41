"""Reads how often an ability can be used, from the notes in its name."""

from gmscreen.importers.prose.phrases import Fields, pattern

_RECHARGE = pattern(r"recharges?:? (?:on (?:a )?)?([2-6])\b")
_USES = pattern(
    r"\b([1-9]\d{0,2}) ?(?:/|per |times? (?:a|per) ) ?(day|turn|round|(?:\w+ ){0,3}rest)"
)
_REST = pattern(r"recharges? (?:after|on|with|following) [\w /]{0,30}rest")
_COST = pattern(r"(?:costs? |\()([1-9]) (?:legendary )?actions?")
_NOT_AGAIN = pattern(
    r"(?:failure or success:? )?(?:the [\w' -]{1,40}|it) can'?t take this action again until the "
    r"start of its next turn\.?"
)
_OTHER_LIMIT = pattern(r"\brecharge|\d ?/ ?[a-z]|\bin lair\b")


def limits_in(name: str) -> Fields:
    """`recharge`, or `uses` and `per`. A limit of another sort is `unread`."""
    found: Fields = {}
    if limit := _RECHARGE.search(name):
        found = {"recharge": int(limit[1])}
    elif limit := _USES.search(name):
        period = limit[2].lower()
        # Once a turn is on anyone's turn, which no counter follows.
        found = {"uses": int(limit[1])} | ({"per": period} if period == "round" else {})
        if period == "turn":
            found, limit = {}, None
    elif limit := _REST.search(name):
        found = {"uses": 1}
    rest = name.replace(limit[0], "") if limit else name
    return found | ({"unread": f"{name}."} if _OTHER_LIMIT.search(rest) else {})


def cost_in(name: str) -> int | None:
    cost = _COST.search(name)
    return int(cost[1]) if cost else None


def once_a_round(text: str) -> tuple[str, Fields]:
    """The text without the sentence that sets this limit, and the limit."""
    text, found = _NOT_AGAIN.subn("", text.replace("’", "'"))
    return text.strip(), {"uses": 1, "per": "turn"} if found else {}
