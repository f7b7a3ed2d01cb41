"""What stays behind when the story moves to its next scene."""

from collections.abc import Mapping

from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT
from gmscreen.game.occasions import KEPT_FOR
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.game.time import is_long
from gmscreen.rules.core.chases import fleeing_in, lanes
from gmscreen.rules.core.clocks import stop_clock
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.lasting_hazards import leave_behind
from gmscreen.rules.core.mounts import carrier
from gmscreen.rules.core.queue import ask, drop_stale, offer, withdraw
from gmscreen.rules.verbs.players_screen import put_away
from gmscreen.rules.verbs.roster import send_off
from gmscreen.text import listing

GET_OFF, GET_OUT = "get off", "get out"  # the keys of those offers


def clear_the_stage(play: Play) -> list[Combatant]:
    """Foes stay on in a fight. Gives the allies and mounts that have come only for a while."""
    game, size = play.game, play.system.turns.round_seconds
    for each in list(game.clocks):
        if each.here or (each.scenery and (each.size or not is_long(each.rounds, size))):
            stop_clock(play, each)
    leave_behind(play, endless=True)
    game.beat += KEPT_FOR + 1  # Too late for any reaction.
    if game.handout:
        put_away(play)
    drop_stale(play, lambda it: bool(it.lines or (it.call and it.call.verb == "hazard")))
    extras = filter(None, map(game.get, game.extras))
    gone = [
        who for who in extras if who.side == "neutral" or (who.side == "foe" and not game.round)
    ]
    send_off(play, gone)
    play.system.turns.scene_ends(play)
    game.numbered = game.numbered if game.round else {}
    game.chases = list({id(it.chase): it.chase for it in lanes(play) if it.running}.values())
    game.chases = [it for it in game.chases if all(p.rung != CAUGHT for p in it.pursuers)]
    game.course, game.extras = [], [id for id in game.extras if id in game.combatants]
    if not (game.round or "place" in play.system.sheet.field_choices):
        if len({who.place for who in game.party}) > 1:
            play.tell("The party is together again.")
        for who in game.combatants.values():
            who.place = None
    guests = filter(None, map(game.get, dict.fromkeys(game.guests)))
    return [] if game.round else [who for who in guests if who.side == "ally"]


def offer_partings(play: Play, guests: list[Combatant], riding: Mapping[int, int | None]) -> None:
    """`riding` is as it was before the new scene, which may have a use for a mount."""
    game = play.game
    runners = (who for it in lanes(play) for who in (it.who, *fleeing_in(play, it.chase)))
    busy = {carrier(play, who).id for who in runners}
    busy |= {who.mount or 0 for who in game.combatants.values() if riding.get(who.id) != who.mount}
    guests = [who for who in guests if who.id in game.combatants and who.id not in busy]
    mounts = {it.id: it for who in game.party if (it := game.get(who.mount)) and it.id not in busy}
    borrowed = [who for who in guests if who.id in mounts]
    own = [it for it in mounts.values() if it.is_vehicle and it not in borrowed]
    for key, verb, these, text in (
        (GET_OFF, "remove", borrowed, "Everyone goes on foot, and leaves {} behind"),
        (GET_OUT, "dismount", own, "Everyone gets out of {}"),
    ):
        withdraw(play, key)
        if these:
            ask(play, _pending(verb, these, text, key))
    if others := [who for who in guests if who.id not in mounts]:
        game.guests = [id for id in game.guests if all(who.id != id for who in others)]
        offer(play, _pending("remove", others, "Leave {} behind"))


def _pending(verb: str, people: list[Combatant], text: str, key: str = "") -> Pending:
    call = SavedCall(verb=verb, people={"who": [who.id for who in people]})
    return Pending(title=text.format(listing(who.name for who in people)), call=call, key=key)
