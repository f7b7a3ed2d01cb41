"""Between the GM and the players: handouts, whispers, a call for a roll, and the freeze."""

import re
from collections.abc import Iterable

from gmscreen.content.reference import Handout
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import TABLE, HandoutShown
from gmscreen.game.names import find
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.queue import ask
from gmscreen.rules.core.verb import Call, Param, Takes, Verb, always, from_packs
from gmscreen.rules.verbs.common import ACTOR, CHARACTER, VS
from gmscreen.text import titled

LATEST = "last"  # `handout last` shows the last result from a table
_TO = re.compile(r"(.+?)\s+to=(.+)")


def handout(play: Play, call: Call) -> None:
    game, text = play.game, call.word("text")
    if not text:
        if game.handout is None:
            raise Refusal(
                "No handout is showing. Name one, type any words, or last for a table's result."
            )
        put_away(play)
        return
    chosen = _TO.fullmatch(text)
    text = chosen[1] if chosen else text
    if not (words := game.event if text.lower() == LATEST else text):
        raise Refusal("The events pane has no result to show.")
    shown = play.content[Handout].get(text) or Handout(name="Handout", notes=words)
    if chosen:
        names = (each.strip('" ') for each in chosen[2].split(","))
        players = _players(who for name in names for who in find(game, name))
        play.say("To {}, {}: {}", players, shown, shown.notes)
        play.confide(players, "{}: {}", shown, shown.notes)
        if shown.picture:
            play.warn("They get only its words. A picture is for the whole table.")
    else:
        show(play, shown)


def _players(people: Iterable[Combatant]) -> list[Combatant]:
    if not (players := list({who.id: who for who in people if who.kind == "pc"}.values())):
        raise Refusal("That is for players' characters. Name one, or the party.")
    return players


def whisper(play: Play, call: Call) -> None:
    players = _players(call.who())
    play.say("To {}: {}", players, call.word("text"))
    play.confide(players, "{}", call.word("text"))


def speak(play: Play, call: Call) -> None:
    who, text = call.one(), call.word("text")
    if play.secret:
        play.say("{}, to you alone: {}", who, text)
        play.confide([who], "To the GM: {}", text)
        return
    players = [each for each in play.game.combatants.values() if each.kind == "pc" and each.present]
    if play.system.public.tracks and all(each.place == who.place for each in players):
        play.tell("{:say}: {}", who, text)
        return
    near = (it for it in players if it.place == who.place and not play.is_helpless(it))
    play.say("{:say}: {}", who, text)
    play.confide({it.id: it for it in (who, *near)}.values(), "{:say}: {}", who, text)


def ask_for_roll(play: Play, call: Call) -> None:
    players, what = _players(call.who()), call.word("what")
    play.tell("{}: roll {}.", players, what or "the dice")
    for who in players:
        words = {"what": what} if what else {}
        roll = SavedCall(verb="test", people={"who": [who.id]}, words=words, fields=call.fields)
        title, label = f"{who.name} rolls {what}".strip(), titled(what) or "A roll"
        ask(play, Pending(title=title, call=roll, asks=True, label=label))


def show(play: Play, shown: Handout) -> None:
    if play.secret:
        raise Refusal("A handout is for the players, so it cannot be secret. Leave out the ~.")
    play.game.handout = Handout(**shown.model_dump(include={"name", "id", "notes", "picture"}))
    if shown.notes:
        play.record(HandoutShown(shown.name, shown.notes, to=TABLE))
    else:
        play.say("The players see {}.", shown)


def put_away(play: Play) -> None:
    play.game.handout = None
    play.say("The handout is put away.")


def freeze(play: Play, _: Call) -> None:
    play.game.frozen = not play.game.frozen
    play.say("The players' screen is {}.", "frozen" if play.game.frozen else "live again")


VERBS = (
    Verb(
        "handout",
        "Show a handout, any words, or the last result; ending in to=WHO, only to them",
        handout,
        (Param("text", Takes.TEXT, optional=True, choices=from_packs(Handout)),),
        key="H",
        example="handout last",
    ),
    Verb(
        "whisper",
        "A line for some players alone",
        whisper,
        (CHARACTER, Param("text", Takes.TEXT)),
        key='"',
        quiet=always,
        example="whisper Ann The key is warm",
    ),
    Verb(
        "say",
        "Put a character's words in the log, for those who are in the same place",
        speak,
        (ACTOR, Param("text", Takes.TEXT)),
        example="say Ann I bar the door",
    ),
    Verb(
        "ask",
        "Ask players for a roll; their totals can come from their phones",
        ask_for_roll,
        (Param("who", Takes.WHO, fill="party"), Param("what", Takes.PHRASE, optional=True)),
        (VS,),
        key="$",
        example="ask party perception vs=8",
    ),
    Verb("freeze", "Freeze the players' screen, or let it go", freeze, key="f", instant=True),
)
