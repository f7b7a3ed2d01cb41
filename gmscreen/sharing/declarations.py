"""What a player may declare, and the command that each declaration would be."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from gmscreen.content.gear import Attack
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Called, Given
from gmscreen.errors import Refusal
from gmscreen.game.combatant import GONE, Combatant
from gmscreen.game.game import Game
from gmscreen.game.saved_call import SavedCall
from gmscreen.players.own import known_sheet
from gmscreen.players.view import PlayersView
from gmscreen.rules.core.contract import Act, Board
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.sharing import messages
from gmscreen.text import one_line

# seen: the GM has taken it in hand. late: the game has moved past it.
Status = Literal["waiting", "taken", "seen", "declined", "late"]
ANSWER, END, WORDS = "total", "end", "words"


class Declaration(BaseModel):
    id: str
    who: int
    type: str
    said: str  # in words that its player may read
    call: SavedCall
    moment: tuple[int, int]  # the fight and the round
    revision: str = ""  # of the save, when it was made
    status: Status = "waiting"
    shown: Status = "waiting"  # to its player, who learns nothing while the view is held

    def is_overtaken(self, game: Game) -> bool:
        named = (id for ids in self.call.people.values() for id in ids)
        if (who := game.get(self.who)) is None or not all(map(game.get, named)):
            return True
        if self.type == ANSWER:
            return not any(each.is_answered_by(self.call) for each in game.queue)
        if self.type == END and game.turn != who.id:
            return self.moment != (game.fights, game.round) or who.id in game.acted
        return self.type == END and self.moment != (game.fights, game.round)


@dataclass
class Options:
    """What one player is offered. Nothing else is taken from them."""

    who: int
    moment: tuple[int, int]
    initiative: bool
    rolls: dict[str, SavedCall]  # that the GM waits for, by label
    targets: dict[str, int]  # by the name that players know
    weapons: dict[str, str]  # ids, by name
    fixed: list[str]  # of those, the ones whose damage takes no roll
    acts: dict[str, tuple[Act, str]]  # by verb, with the name of its second parameter
    fighting: bool

    def as_json(self) -> dict[str, Any]:
        return {
            "initiative": self.initiative,
            "rolls": list(self.rolls),
            "targets": list(self.targets),
            "weapons": list(self.weapons),
            "fixed": self.fixed,
            "acts": [act._asdict() for act, _ in self.acts.values()],
            "end": self.fighting,
        }

    def declaration(self, message: messages.Declaring) -> Declaration:
        try:
            said, call = self._command(message)
        except KeyError:
            raise Refusal("That is not open to you just now.") from None
        return Declaration(
            id=message.id, who=self.who, type=message.type, said=said, call=call, moment=self.moment
        )

    def _command(self, message: messages.Declaring) -> tuple[str, SavedCall]:
        call = SavedCall(verb="", people={"who": [self.who]})
        total = getattr(message, "total", None)
        given, rolled = (
            Given([] if total is None else [Called(total)]),
            "roll for me" if total is None else total,
        )
        call.secret, call.given = getattr(message, "private", False), given
        match message:
            case messages.Initiative() if self.initiative:
                call.verb, said = "init", f"Initiative: {rolled}"
            case messages.Answer():
                call = self.rolls[message.label].model_copy(update={"given": given})
                said = f"{message.label}: {rolled}"
            case messages.Strike():
                call.verb, call.people["target"] = "attack", [self.targets[message.target]]
                call.fields["weapon"] = self.weapons[message.weapon]
                said = f"Attack {message.target} with {message.weapon}: {rolled}"
                rolls_damage = total is not None and message.weapon not in self.fixed
                if rolls_damage and message.damage is not None:
                    given.totals.append(Called(message.damage))
                    said += f", damage {message.damage}"
            case messages.Deed():
                act, param = self.acts[message.act]
                if act.choices:
                    call.words[param] = {each: each for each in act.choices}[message.choice]
                call.verb, said = act.verb, f"{act.label} {call.words.get(param, '')}".strip()
            case messages.EndTurn() if self.fighting:
                call, said = SavedCall(verb="next"), "End my turn"
            case messages.Words() if text := one_line(message.text):
                call.verb, call.words["text"], said = "say", text, f"“{text}”"
            case _:
                raise KeyError
        return f"In private: {said}" if call.secret else said, call


def _rolls_damage(weapon: Attack, attack: Verb) -> bool:
    """With none stated, a second total is damage, unless the system reads totals its own way."""
    return bool(dice_in(parse(weapon.damage))) if weapon.damage else not attack.roll_hint


def _rolls_for_order(board: Board, who: Combatant) -> bool:
    try:
        return bool(dice_in(parse(board.system.turns.initiative(board, who).dice)))
    except Refusal:  # The game's own formula cannot be worked out for them.
        return False


def options_of(board: Board, verbs: dict[str, Verb], view: PlayersView, who: Combatant) -> Options:
    game, public = board.game, board.system.public
    seats = {seat.name: seat for seat in view.seats}
    if (reach := public.reach(board, who)) is None:
        others = (each for each in board.order() if each is not who and not each.hidden)
        weapons = weapons_of(board, known_sheet(board, who))
        reach = list(others), [each for each in weapons if not each.judge]
    # What they see decides the list and its order, so that no secret change shows in it.
    ids = {each.public_name: each.id for each in reach[0]}
    seen = [seat for name, seat in seats.items() if name in ids and seat.state not in GONE]
    asked = (each for each in reversed(game.queue) if each.asks and each.label and not each.secret)
    return Options(
        who=who.id,
        moment=(game.fights, game.round),
        initiative=who.initiative is None and _rolls_for_order(board, who),
        rolls={it.label: it.call for it in asked if it.call and it.call.people["who"] == [who.id]},
        targets={seat.name: ids[seat.name] for seat in sorted(seen, key=lambda it: it.friendly)},
        weapons={each.name: each.id for each in reach[1]},
        fixed=[each.name for each in reach[1] if not _rolls_damage(each, verbs["attack"])],
        acts={act.verb: (act, verbs[act.verb].params[-1].name) for act in public.acts(board, who)},
        fighting=bool(view.round),
    )
