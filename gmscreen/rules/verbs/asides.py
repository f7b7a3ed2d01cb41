"""What the GM does beside the game: notes, house rules, and what the players are shown."""

from gmscreen.content.reference import Handout
from gmscreen.errors import Refusal
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import (
    Call,
    Param,
    Takes,
    Verb,
    always,
    from_packs,
    switch,
)
from gmscreen.text import listing

NOTES_KEPT = 3
LATEST = "last"  # `handout last` shows the last result from a table


def note(play: Play, call: Call) -> None:
    play.game.notes = [*play.game.notes, call.word("text")][-NOTES_KEPT:]
    play.say(call.word("text"))


def house_rule(play: Play, call: Call) -> None:
    known = play.system.house_rules
    if not known:
        raise Refusal(f"{play.system.title} has no house rules.")
    if not call.fields:
        raise Refusal(f"rule takes NAME=on or NAME=off. There are {listing(known)}.")
    for name, value in call.fields.items():
        play.game.house_rules[name] = on = switch(name, value)
        play.tell(f"House rule {name} is {'on' if on else 'off'}: {known[name].does}.")


def handout(play: Play, call: Call) -> None:
    game, text = play.game, call.word("text")
    if not text:
        if game.handout is None:
            raise Refusal(
                "No handout is showing. Name one, type any words, or last for a table's result."
            )
        game.handout = None
        play.say("The handout is put away.")
        return
    if play.secret:
        raise Refusal("A handout is for the players, so it cannot be secret. Leave out the ~.")
    known = play.content[Handout].get(text)
    if not (words := game.event if text.lower() == LATEST else text):
        raise Refusal("The events pane has no result to show.")
    game.handout = Handout(
        name=known.name if known else "Handout", notes=known.notes if known else words
    )
    play.tell(f"{game.handout.name}: {game.handout.notes}")


def freeze(play: Play, _: Call) -> None:
    play.game.frozen = not play.game.frozen
    play.say(f"The players' screen is {'frozen' if play.game.frozen else 'live again'}.")


RULE = Verb("rule", "Switch a house rule, kept with the game", house_rule)
VERBS = (
    Verb(
        "note",
        "Write a line in the GM's log",
        note,
        (Param("text", Takes.TEXT),),
        key="N",
        quiet=always,
    ),
    Verb(
        "handout",
        "Show the players a handout, any words, or the last result; alone, put it away",
        handout,
        (Param("text", Takes.TEXT, optional=True, choices=from_packs(Handout)),),
        key="H",
        example="handout last",
    ),
    Verb("freeze", "Freeze the players' screen, or let it go", freeze, key="f", instant=True),
)
