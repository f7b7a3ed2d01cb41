"""Switching house rules."""

from gmscreen.errors import Refusal
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Verb, switch
from gmscreen.text import listing


def house_rule(play: Play, call: Call) -> None:
    known = play.system.house_rules
    if not call.fields:
        raise Refusal(f"rule takes NAME=on or NAME=off. There are {listing(known)}.")
    for name, value in call.fields.items():
        play.game.house_rules[name] = on = switch(name, value)
        play.tell("House rule {} is {}: {}.", name, "on" if on else "off", known[name].does)


RULE = Verb("rule", "Switch a house rule, kept with the game", house_rule)
