"""Who takes part in a forecast's fight, and as what."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from gmscreen.content.reference import Encounter
from gmscreen.engine.runner import SKIPPED
from gmscreen.engine.scratch import unrecorded
from gmscreen.errors import Refusal
from gmscreen.forecast.answers import is_taken
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import costs_of
from gmscreen.game.facts import Remark
from gmscreen.game.game import Game
from gmscreen.game.members import members_of
from gmscreen.game.names import kind_name, of_a_kind
from gmscreen.rules.core.contract import Board, Listeners, Play, XpBudget
from gmscreen.rules.core.counters import refill
from gmscreen.rules.core.harm import update_status
from gmscreen.rules.core.idle import disabling
from gmscreen.rules.core.lasting_hazards import all_in_force
from gmscreen.rules.core.listeners import all_listeners
from gmscreen.rules.core.reactions import answers_of
from gmscreen.rules.core.triggers import fire_for_all
from gmscreen.rules.core.turns import leave
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.core.watches import forget_watches
from gmscreen.rules.core.weapons import UNARMED, weapons_of
from gmscreen.rules.verbs.fight import end_fight
from gmscreen.text import listing, titled

MOST_ROWS = 200


class Resize(NamedTuple):
    """A trial with so many of one foe."""

    foe: int  # a line of the scene; with no scene, a combatant's id
    many: int


@dataclass
class Lineup:
    game: Game  # before the first blow
    party: list[int]  # with its allies, in the order that they joined
    foes: list[int]
    gaps: list[str] = field(default_factory=list)  # what sheets lack, and what was done about it
    left_out: list[str] = field(default_factory=list)  # of the scene
    unfit: list[str] = field(default_factory=list)  # the characters who keep it from being played
    senseless: str = ""  # why there is no fight to play
    unhurt: bool = False  # a foe is left out, for want of health to lose
    reactions: dict[str, bool] = field(default_factory=dict)  # in YAML: whether each is taken
    budget: XpBudget | None = None
    listeners: Listeners | None = None  # every fight starts with the same
    rolled: bool = False  # dice decided the cast, so each fight has its own

    @cached_property
    def has_offers(self) -> bool:
        """Whether anything could come to wait for the GM, such as a legendary action."""
        return any(self.reactions.values()) or any(
            who.specials or who.effects or any(costs_of(each) for each in who.attacks)
            for who in self.game.combatants.values()
        )


def health(board: Board, who: Combatant) -> float:
    """What they have left. A group has its members, and one with no track a share of 1."""
    if who.kind == "mooks" and board.by_members(who):
        return sum(each.now for each in members_of(who).values()) or who.count
    sheet = board.system.sheet
    track = who.tracks.get(sheet.tracks[0])
    if track and sheet.tracks[0] in sheet.rising:
        return (track.most or 0) - track.now
    return track.now if track else board.system.harm.health_fraction(who)


def stands(board: Board, who: Combatant) -> bool:
    cost = who.tracks.get(board.system.forecast.cost)
    if who.effects and not who.friendly and (own := board.system.forecast).lasts:
        return who.status == "up" and not (any(map(who.effect, own.fleeing)) or is_lost(board, who))
    return who.status == "up" and not (cost and who.friendly and cost.now <= 0)


def is_lost(board: Board, who: Combatant) -> bool:
    """Helpless with no end in sight, as a statue is."""
    lasts, held = board.system.forecast.lasts, disabling(board, who)
    endless = (
        it for it in held if not (it.rounds or it.edge or it.save or it.source or it.part_of)
    )
    return any(not lasts or lasts(board, it) for it in endless)


def line_up(
    board: Board,
    verbs: Mapping[str, Verb],
    generator: Random,
    scene: Encounter | None = None,
    *,
    rested: bool = False,
    resize: Resize | None = None,
) -> Lineup:
    """The game's own fight, or the scene's against the game's party. `board` is left alone."""
    system = board.system
    if system.forecast.needs_gm:
        raise Refusal(
            f"{system.title} cannot be played without the GM: {system.forecast.needs_gm}."
        )
    game = Game.from_parts(board.game.parts())
    play = unrecorded(replace(board, game=game), verbs, generator).play
    if scene and game.round:
        end_fight(play)
    for who in [who for who in game.combatants.values() if scene and not who.friendly]:
        leave(play, who)
    for who in game.combatants.values() if rested else ():
        if who.friendly and who.present:
            _restore(play, who)
    lineup = Lineup(game, [], [])
    chosen = [game.combatants[resize.foe]] if resize and not scene else []
    chosen = of_a_kind(game, chosen[0]) or chosen if chosen else []
    if scene:
        game.scene, game.clocks, game.chases, play.dice.used.faces = scene, [], [], []
        first = game.last_id
        for at, line in enumerate(scene.do):
            last = game.last_id
            play.commands.run_line(line)
            if resize and resize.foe == at:
                chosen = [who for id, who in game.combatants.items() if id > last]
        for who in [it for it in game.party if it.id > first and it.kind == "pc"]:
            if any(it.id <= first and it.name == kind_name(who.name) for it in game.party):
                leave(play, who)  # The scene has brought someone who is in the party already.
        play.listeners = None
        fire_for_all(play, "scene-start")
        lineup.rolled = bool(play.dice.used.faces)
    if resize:
        _resize(play, chosen, resize.many)
    lineup.left_out += _left_out(play)
    game.course, game.hazards = [], []
    forget_watches(game)
    game.clocks, game.chases, game.queue, game.masks, game.held_view = [], [], [], {}, None
    game.house_rules |= dict.fromkeys(system.forecast.house_rules, True)
    foes = [who for who in game.combatants.values() if who.side == "foe" and who.takes_turns]
    lineup.budget = system.forecast.budget(play, [who for who in foes if who.status == "up"])
    if lineup.budget and lineup.rolled:
        lineup.budget.notes.append("It is for one roll of the scene's dice.")
    _take_sides(play, lineup)
    play.listeners = None
    lineup.listeners = all_listeners(play)
    for who in game.combatants.values() if system.source else ():
        for trigger, origin, *_ in (own[0] for own in answers_of(play, who).values()):
            lineup.reactions |= {origin.name: is_taken(play, trigger)} if trigger.ask else {}
    return lineup


def _restore(play: Play, who: Combatant) -> None:
    who.effects, who.count, who.status = [], who.size, "up"
    for name, track in who.tracks.items():
        track.now = 0 if name in play.system.sheet.rising else track.most or track.now
    refill(who, "rest")
    play.system.harm.conditions_changed(play, who)
    update_status(play, who)


def _resize(play: Play, kind: list[Combatant], many: int) -> None:
    if not kind or kind[0].side != "foe":
        raise Refusal("Choose a foe, to see how many would suit.")
    game, first = play.game, kind[0]
    for who in kind[1 if first.is_group else many :]:
        leave(play, who)
    if first.is_group:
        first.count = first.size = many
        update_status(play, first)
    for _ in range(0 if first.is_group else many - len(kind)):
        another, game.last_id = first.model_copy(deep=True), game.last_id + 1
        another.id, another.initiative = game.last_id, None
        game.combatants[another.id] = another
        _restore(play, another)


def _left_out(play: Play) -> Iterator[str]:
    game = play.game
    for fact in play.entry.facts:
        if isinstance(fact, Remark) and fact.text == SKIPPED:
            yield f"The scene: {fact.values[0]}"
    yield from (f"The scene: the clock {clock.name}" for clock in game.clocks if clock.rounds)
    yield from ["The scene: the chase"] if game.chases else []
    yield from (f"The scene: {each.name}" for each in all_in_force(play))


def _take_sides(play: Play, lineup: Lineup) -> None:
    game, ridden = play.game, {who.mount for who in play.game.combatants.values() if who.present}
    for who in list(game.combatants.values()):
        who.hidden = False
        if any(map(who.effect, play.system.forecast.fleeing)):
            who.status = "fled"
        if who.id in ridden:
            continue
        if not who.takes_turns or who.side == "neutral":
            if who.present and (who.side != "neutral" or who.attacks):
                why = "a vehicle" if who.is_vehicle else "neutral"
                lineup.left_out.append(f"{kind_name(who.name)}: {why}, so takes no part")
            leave(play, who)
        elif not _can_be_hurt(play, who):
            track = play.system.sheet.tracks[0]
            lineup.gaps.append(f"{who.name}: no {titled(track)} on the sheet, so is left out")
            lineup.unfit += [who.name] if who.kind == "pc" and who.friendly else []
            lineup.unhurt |= not who.friendly
            leave(play, who)
        else:
            lineup.gaps += [f"{who.name}: {gap}" for gap in _gaps(play, who)]
            (lineup.party if who.friendly else lineup.foes).append(who.id)
    if len(game.combatants) > MOST_ROWS:
        raise Refusal(f"A forecast plays at most {MOST_ROWS} rows, not {len(game.combatants)}.")
    party, can_harm = [game.combatants[id] for id in lineup.party], play.system.forecast.can_harm
    unarmed = [who for who in party if not any(map(can_harm, weapons_of(play, who)))]
    lineup.unfit += [who.name for who in unarmed if who.kind == "pc" or unarmed == party]
    if play.system.source and (why := _senseless(play, lineup)):
        lineup.senseless = why
        return
    for ids, nobody in ((lineup.party, "Nobody of the party"), (lineup.foes, "No foe")):
        is_excused = lineup.unfit and ids is lineup.party
        if not (is_excused or any(stands(play, game.combatants[id]) for id in ids)):
            gaps = f" {listing(lineup.gaps, most=6)}." if lineup.gaps else ""
            raise Refusal(f"{nobody} is standing, so there is no fight to forecast.{gaps}")


def _senseless(play: Play, lineup: Lineup) -> str:
    """A game in YAML may not be one of blows and health at all."""
    party, foes = ([play.game.combatants[id] for id in ids] for ids in (lineup.party, lineup.foes))
    if not foes:
        title = titled(play.system.sheet.tracks[0])
        return f"no foe has any {title} to lose" if lineup.unhurt else ""
    if why := play.system.forecast.senseless:
        return f"in this game {why}"
    if not any(weapons_of(play, who) for who in foes):
        return (
            f"{'no foe' if any(weapons_of(play, it) for it in party) else 'nobody'} has an attack"
        )
    return ""


def _can_be_hurt(board: Board, who: Combatant) -> bool:
    """Where harm is a cost to the party, anyone else is marked instead."""
    system = board.system
    return who.is_group or system.sheet.tracks[0] in who.tracks or bool(system.forecast.cost)


def _gaps(play: Play, who: Combatant) -> list[str]:
    if gaps := list(play.system.forecast.gaps(play, who)):
        return gaps
    weapons = [each.id for each in weapons_of(play, who)]
    if not weapons:
        return ["no attack on the sheet, so makes none"]
    unarmed = who.kind == "pc" and weapons == [UNARMED] and not who.attacks
    return ["no weapon on the sheet, so fights unarmed"] if unarmed else []
