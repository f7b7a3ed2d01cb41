"""Reactions, leaving a melee, and forcing or stopping a trigger."""

from collections.abc import Iterable
from dataclasses import replace

from gmscreen.content.spells import Spell
from gmscreen.dice.check import UNMODIFIED
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import ANY_SLOT, counters_of, slot_id
from gmscreen.game.engagement import disengage, engaged_with
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.hearing import as_cast, can_afford, in_slot
from gmscreen.rules.core.listeners import all_listeners, borne_by, carried_by
from gmscreen.rules.core.occasions import can_react
from gmscreen.rules.core.reactions import answers_of, on_offer, react
from gmscreen.rules.core.spells import learn, with_slot
from gmscreen.rules.core.triggers import fire
from gmscreen.rules.core.verb import (
    OVERRULING,
    Call,
    Choice,
    Param,
    Takes,
    Verb,
    pick,
    starting,
)
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.rules.verbs.common import ACTOR, SELECTED, name_and_people
from gmscreen.text import slug

LEGENDARY_RESISTANCE = "legendary-resistance"


def overruled_by(board: Board, call: Call) -> dict[str, bool]:
    """The ids in `with=` and `without=`."""
    typed = [
        (slug(name), word == OVERRULING[0])
        for word in OVERRULING
        for name in call.fields.get(word, "").split(",")
        if name.strip() and not call.verb.sheet
    ]
    known = _every_id(board, call) if typed else []
    return {pick(name, known, "trigger", in_play=True): on for name, on in typed}


def _every_id(board: Board, call: Call) -> list[str]:
    own = [each for who in board.game.combatants.values() for each in borne_by(board, who)]
    own += [each for found in all_listeners(board).scenery.values() for each in found]
    wielded = [each for who in call.who() for each in weapons_of(board, who)]
    wielded += filter(None, map(board.content[Spell].get, call.words.values()))
    own += [it for each in wielded for it in carried_by(board, each, each.name, each.id)]
    ids = [*(each.origin.id for each in own), *(each.id for each in wielded if each.when)]
    return [id for id in dict.fromkeys(ids) if id]


def likely_reaction(board: Board) -> tuple[Combatant, str] | None:
    """The first on offer, or else a swing at whoever is up."""
    game = board.game
    for offer in on_offer(board):
        return game.combatants[offer.who], offer.id
    for who in engaged_with(game, game.up) if game.up else ():
        for id, (first, *_) in answers_of(board, who).items():
            if (
                "leaves" in first.trigger.at
                and can_afford(board, who, first)
                and can_react(board, who)
            ):
                return who, id
    return None


def _usual(board: Board, who: Combatant) -> str:
    own = [offer.id for offer in on_offer(board) if offer.who == who.id] or answers_of(board, who)
    if not own:
        raise Refusal(f"{who.name} has no reaction. To give one: set {who.tag} traits+=NAME.")
    return next(iter(own))


def _react(play: Play, call: Call) -> None:
    if not call.who():
        if not (likely := likely_reaction(play)):
            raise Refusal("No reaction is on offer. To take one all the same: react WHO NAME.")
        call.people["who"], call.words["name"] = [likely[0]], likely[1]
    who = call.one()
    own, spells = answers_of(play, who), play.content[Spell]
    name, targets = name_and_people(
        play, call, "name", lambda it: slug(it) in own or spells.exact(it)
    )
    if name and not starting(slug(name), map(Choice, own)) and spells.matches(name):
        name = learn(play, who, spells.find(name)).id
        own = answers_of(play, who)
    offered = [it.id for it in on_offer(play) if it.who == who.id and it.id.startswith(slug(name))]
    name = offered[0] if name and len(offered) == 1 and slug(name) not in own else name
    id = call.words["name"] = pick(slug(name) or _usual(play, who), own, "reaction", in_play=True)
    if (
        not can_afford(play, who, as_cast(play, own[id][0], play.scope(who)))
        and id == LEGENDARY_RESISTANCE
    ):
        raise Refusal(f"{who.name} has no Legendary Resistance left.")
    if isinstance(spell := own[id][0].ability, Spell) and "slot" in call.fields:
        raised = with_slot(play, who, spell, call.number("slot", least=1))
        own[id] = [each._replace(ability=raised) for each in own[id]]
    elif spell and spell.counter == ANY_SLOT and "slot" in call.fields:
        if slot_id(slot := call.number("slot", least=1)) not in counters_of(who):
            raise Refusal(f"{who.name} has no slots of level {slot}.")
        own[id] = [in_slot(each, slot) for each in own[id]]
    modifier = play.dice.modifier() if own[id][0].trigger.use else None
    react(play, who, own[id], next(iter(targets), None), (modifier or UNMODIFIED, call.flags))


def _shrug(play: Play, call: Call) -> None:
    if LEGENDARY_RESISTANCE not in answers_of(play, who := call.one()):
        raise Refusal(f"{who.name} has no Legendary Resistance left.")
    _react(play, replace(call, words={"name": LEGENDARY_RESISTANCE}))


def leave_melee(play: Play, who: Combatant) -> None:
    play.new_beat()
    fire(play, "leaves", who)
    disengage(play.game, who)


def _withdraw(play: Play, call: Call) -> None:
    play.tell("{:withdraw}.", call.who())
    for who in call.who():
        leave_melee(play, who)


def _choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    titles = {(offer.who, offer.id): offer.title for offer in on_offer(board)}
    own = ((who.id, id) for who in call.who()[:1] for id in answers_of(board, who))
    return starting(typed, (Choice(each[1], titles.get(each, "")) for each in own))


REACT = Verb(
    "react",
    "Take a reaction, and judge again what it answers",
    _react,
    (
        Param("who", Takes.WHO, optional=True),
        Param("name", Takes.PHRASE, optional=True, choices=_choices),
        Param("target", Takes.WHO, optional=True),
    ),
    rolls=True,
    key="ctrl+y",
    example="react Mage shield",
)
VERBS = (
    REACT,
    Verb("withdraw", "Leave a melee, which may offer free swings", _withdraw, (ACTOR,)),
    Verb("shrug", "Use Legendary Resistance on the last failed save", _shrug, (SELECTED,)),
)
