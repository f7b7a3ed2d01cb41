"""Opening prepared scenes, one after another, and acting on their notes."""

from collections.abc import Iterable, Iterator

from gmscreen.content.cues import CHECK, CLUE, DO, HANDOUT, READ, Cue, check_command, cues_of
from gmscreen.content.index import Content
from gmscreen.content.reference import Encounter, Handout
from gmscreen.errors import Refusal
from gmscreen.game.game import Game, Obstacle
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.courses import lay_course, obstacle_called
from gmscreen.rules.core.triggers import fire_for_all
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, starting
from gmscreen.rules.core.watches import leave_scene
from gmscreen.rules.verbs.partings import clear_the_stage, offer_partings
from gmscreen.rules.verbs.players_screen import put_away, show
from gmscreen.text import known_as

DEMO = "demo"  # the encounter that each shipped pack opens with
SCENE = "Scene: {}."  # by which the log knows its scenes
CLUE_FOUND = "Clue found: {}"


def next_encounter(board: Board) -> str | None:
    """The id of the scene that follows this one in its adventure."""
    scene = board.game.scene
    if scene is None or not scene.adventure:
        return None
    cards = board.content[Encounter].cards.values()
    run = [card.id for card in cards if card.group == scene.adventure]
    id = known_as(scene.id, run)
    return next(iter(run[run.index(id) + 1 :]), None) if id in run else None


def find_scene(content: Content, name: str, adventure: str = "") -> Encounter:
    """A scene by its name, or an adventure's first by the adventure's."""
    index = content[Encounter]
    *by_name, by_adventure = index.ranked(name)
    by_name = [[it for it in tier if it.id != DEMO or tier is by_name[0]] for tier in by_name]
    if not any(by_name) and len({card.group for card in by_adventure}) == 1:
        return index[by_adventure[0].id]
    return index.find(name, adventure)


def open_encounter(play: Play, call: Call) -> None:
    name = call.word("encounter") or next_encounter(play)
    if not name:
        raise Refusal("open needs a scene's name. Type part of it, or of its adventure.")
    game, scene = play.game, find_scene(play.content, name, play.game.adventure)
    if game.scene:
        fire_for_all(play, "scene-end")
    if not call.nested:  # A clock that opens a scene as it fills is still news.
        game.clocks = [each for each in game.clocks if each.rounds or not each.size]
    play.say(SCENE, scene)
    leave_scene(play)
    guests = clear_the_stage(play) if scene.adventure else []
    riding = {who.id: who.mount for who in game.combatants.values() if who.mount}
    game.scene = Encounter.model_validate(scene.model_dump(include=set(Encounter.model_fields)))
    game.scene.do, game.event, game.cued = [], "", []
    clocks = {each.name for each in game.clocks}
    for line in scene.do:
        play.commands.run_line(line)
    if scene.course:
        lay_course(play, list(_course_of(play, scene)))
    play.listeners = None
    fire_for_all(play, "scene-start")
    for each in game.clocks:
        each.scenery = each.name not in clocks
    if scene.adventure:
        offer_partings(play, guests, riding)


def _course_of(play: Play, scene: Encounter) -> Iterator[Obstacle]:
    for name in scene.course:
        try:
            yield obstacle_called(play, name)
        except Refusal as refusal:
            play.warn("Left out of the course: {}", str(refusal))


def _scene_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    """With nothing typed, only the first scene of each adventure, the GM's own first."""
    seen, opened = set[str](), board.game.scene.id if board.game.scene else ""
    cards = board.content[Encounter].matches(typed, board.game.adventure)
    cards = cards if typed else sorted(cards, key=lambda card: card.shipped)
    for card in sorted(cards, key=lambda card: card.id == DEMO and typed.lower() != DEMO):
        if typed or (card.group not in seen and card.id not in (DEMO, opened)):
            yield Choice(card.name, card.group)
        seen |= {card.group} - {""}


def scene_cues(game: Game) -> list[Cue]:
    return cues_of(game.scene.notes) if game.scene else []


def take_cue(play: Play, call: Call) -> None:
    """A second time, it takes a clue's tick away, or puts a passage or a handout away."""
    game, cues = play.game, scene_cues(play.game)
    if not cues:
        raise Refusal("This scene's notes have no passage, check, handout or clue.")
    if not 1 <= (number := call.number("n")) <= len(cues):
        raise Refusal(f"This scene's cues run from 1 to {len(cues)}, not {number}.")
    cue = cues[number - 1]
    if cue.kind in (CHECK, DO):
        play.commands.run_line(check_command(cue, play.commands.verbs))
        game.cued = sorted({*game.cued, number}) if cue.kind == DO else game.cued
    elif cue.kind == CLUE and number in game.cued:
        game.cued.remove(number)
        play.say("Not found after all: {}", cue.text)
    elif cue.kind == CLUE:
        game.cued.append(number)
        play.say(CLUE_FOUND, cue.text)
    else:
        known = play.content[Handout].get(cue.text) if cue.kind == HANDOUT else None
        shown = known or Handout(name="Aloud" if cue.kind == READ else "Handout", notes=cue.text)
        if (up := game.handout) and (up.notes, up.picture) == (shown.notes, shown.picture):
            put_away(play)
        else:
            show(play, shown)
            game.cued = sorted({*game.cued, number})


def _cue_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    cues = enumerate(scene_cues(board.game), start=1)
    return starting(typed, (Choice(str(n), f"{cue.kind}: {cue.text}") for n, cue in cues))


VERBS = (
    Verb(
        "cue",
        "Act on a line of the scene's notes: show it, roll it or tick it",
        take_cue,
        (Param("n", Takes.AMOUNT, choices=_cue_choices),),
        rolls=True,
        example="cue 2",
    ),
    Verb(
        "open",
        "Bring in a prepared scene; the key offers the next",
        open_encounter,
        (Param("encounter", Takes.PHRASE, True, "encounter", _scene_choices, menu=True),),
        key="o",
    ),
)
