"""After each command, settles what the players can see and what they call each combatant."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain, islice

from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, HandoutShown, people_in
from gmscreen.game.game import Game, Mask
from gmscreen.game.log import LogEntry, Named, Release
from gmscreen.game.names import kind_name
from gmscreen.players.hour import update_hour
from gmscreen.players.own import own_sheet_differs
from gmscreen.players.view import current_view, seat_of
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.idle import is_idle

LOOK_BACK = 500  # entries searched for the last public ones


def must_hold(game: Game) -> bool:
    """Whether the players go on seeing what they last saw."""
    return game.frozen or bool(game.up and game.up.hidden)


def update_sight(
    play: Play, saved_parts: Mapping[str, str], earlier: Callable[[], Iterable[LogEntry]]
) -> None:
    """`saved_parts` are the game's before the command; `earlier` gives the log, newest first."""
    game, entry = play.game, play.entry
    entry.held = must_hold(game)
    _number_newcomers(game, held=entry.held)
    play.system.public.senses(play, lambda: Game.from_parts(saved_parts))
    _confide_result(play)
    _update_masks(play, saved_parts)
    update_hour(play, saved_parts)
    _note_cast(play)
    if entry.held and game.held_view is None:
        _hold(play, Game.from_parts(saved_parts), earlier())
    elif game.held_view is not None and not entry.held:
        gone = {id: name for id, name in game.held_names.items() if id not in game.combatants}
        here = {id: who.public_name for id, who in game.combatants.items() if not who.hidden}
        entry.release = Release(names=gone | here, handout=game.handout and game.handout.notes)
        game.held_view, game.held_names = None, {}
    for id in entry.hides:
        game.held_names.pop(id, None)


def _confide_result(play: Play) -> None:
    """Whoever acts in private learns what the table would have, unless the rules have told them."""
    who, entry = play.private_to, play.entry
    if who and who not in entry.confidants:
        hidden = {id for id, each in play.game.combatants.items() if each.hidden} - {who}
        for fact in (it for it in play.withheld if hidden.isdisjoint(people_in(it))):
            fact.to = [who]


def _hold(play: Play, before: Game, earlier: Iterable[LogEntry]) -> None:
    for who in before.combatants.values():  # Whoever has just been hidden must not linger.
        who.hidden = who.hidden or who.id in play.entry.hides
    entries = chain([play.entry], islice(earlier, LOOK_BACK))
    view = current_view(Board(before, play.content, play.system), entries)
    play.game.held_view = view.model_dump(mode="json")
    everyone = before.combatants.items()
    play.game.held_names = {id: who.public_name for id, who in everyone if not who.hidden}


def _note_cast(play: Play) -> None:
    entry, everyone = play.entry, play.departed | play.game.combatants
    for id in dict.fromkeys(chain(*map(people_in, entry.facts))):
        if who := everyone.get(id):
            hidden = who.hidden or (id in entry.cast and entry.cast[id].hidden)
            friendly = _looks_friendly(play, who)
            entry.cast[id] = Named(
                name=who.name, alias=who.alias, plural=who.plural, hidden=hidden, friendly=friendly
            )
    shown = play.game.handout and play.game.handout.notes
    for fact in entry.facts:
        if isinstance(fact, HandoutShown) and fact.text != shown:  # Another replaced it at once.
            fact.to = GM


def _looks_friendly(board: Board, who: Combatant) -> bool | None:
    """As the players' screen has it, so that the recap unmasks no traitor. None for a neutral."""
    if mask := board.game.masks.get(who.id):
        return bool(mask.seat["friendly"])
    return None if who.side == "neutral" else who.friendly or not board.system.public.tracks


def _number_newcomers(game: Game, *, held: bool) -> None:
    """Players count only those that they have met: to them, Zombie 5 may be the first Zombie."""
    counts, everyone = game.numbered_in_sight, game.combatants.values()
    unmet = [who for who in everyone if not who.met]
    kinds = {kind_name(who.name).casefold() for who in everyone} if counts else set()
    for kind in counts.keys() - kinds - game.numbered.keys():
        del counts[kind]
    for who in unmet:
        kind = kind_name(who.name)
        key, number = kind.casefold(), int(who.name[len(kind) :] or 1)
        if who.hidden or held or who.alias:
            counts.setdefault(key, number - 1)
        if who.hidden or held:
            continue
        who.met = True
        if key not in counts or who.kind == "pc" or who.alias:
            continue
        taken = {each.public_name for each in everyone if each.met and each is not who}
        counts[key] += 1
        while (name := f"{kind} {counts[key]}".removesuffix(" 1")) in taken:
            counts[key] += 1
        who.alias = name if counts[key] != number or who.name in taken else ""


def _update_masks(play: Play, saved_parts: Mapping[str, str]) -> None:
    """What a secret changes in a fight does not show until that one's turn would have come."""
    game = play.game
    discreet = play.entry.secret or not play.system.public.tracks
    if not game.round:
        game.masks = {}
    elif discreet or game.masks:
        for who in game.combatants.values():
            part = saved_parts.get(str(who.id))
            if part is None or (not discreet and who.id not in game.masks):
                continue
            was = Combatant.model_validate_json(part) if part != who.model_dump_json() else who
            if was is not who:
                _update_mask(play, was, who, conceal=discreet and not was.hidden)
    seen = {id for id, who in game.combatants.items() if not who.hidden} if game.masks else set()
    game.masks = {id: mask for id, mask in game.masks.items() if id in seen and id != game.turn}


def _update_mask(play: Play, was: Combatant, who: Combatant, *, conceal: bool) -> None:
    """A change in the open shows all of the seat, or of the sheet, that it has changed."""
    masks, old = play.game.masks, _mask(play, was)
    in_seat, in_sheet = old != _mask(play, who), own_sheet_differs(play, was, who)
    if conceal and (in_seat or in_sheet):
        mask = masks.setdefault(who.id, old)
        if in_sheet and not mask.sheet and who.id != play.private_to:
            mask.sheet = was.model_dump_json()
    elif in_seat:
        masks.pop(who.id, None)
    elif in_sheet and who.id in masks:
        masks[who.id].sheet = ""


def _mask(board: Board, who: Combatant) -> Mask:
    seat = seat_of(board, who).model_dump(mode="json", exclude={"name"})
    return Mask(seat=seat, takes_turns=who.takes_turns, idle=is_idle(board, who))
