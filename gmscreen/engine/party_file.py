"""The party as a YAML file, for moving it between games."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, Field
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from gmscreen.commands.durations import round_of
from gmscreen.content.base import Key, Keys, Model, Name, Number, Text
from gmscreen.content.creatures import Kind, Scale
from gmscreen.content.gear import Attack, Item
from gmscreen.content.specials import Special
from gmscreen.content.triggers import Status
from gmscreen.content.usage import Usable
from gmscreen.game.combatant import Combatant, Effect, Track
from gmscreen.game.game import Game
from gmscreen.game.names import free_tags, initial_tag
from gmscreen.game.state import State
from gmscreen.game.time import is_long
from gmscreen.game.upgrade import upgraded_effect, upgraded_own
from gmscreen.packs.validation import validate
from gmscreen.packs.yaml import BadYaml, Document, Place, read_yaml
from gmscreen.packs.yaml_writer import dumped
from gmscreen.rules.core.contract import Play, Rules
from gmscreen.rules.core.turns import join_fight
from gmscreen.text import field_name, hint, hint_or_choices, nearest, slug

FORMAT = 1
_HEADING = "# A gmscreen party. Edit it freely, and bring it in with: load-party FILE\n"
_TRACK = re.compile(r"(-?[0-9]{1,9}) *(?:/ *([0-9]{1,9}))?")


def _as_saved(effect: Any) -> Any:
    """Keys are read with hyphens, and an effect's fields have underscores."""
    if not isinstance(effect, dict):
        return effect
    return {str(key).replace("-", "_"): value for key, value in effect.items()}


class Member(Model):
    """A combatant without its place in a fight. Apart from `mount`, the names are Combatant's."""

    name: Name
    alias: Text = ""
    kind: Kind = "pc"
    status: Status = "up"
    countdown: Number | None = None
    hidden: bool = False
    away: bool = False
    count: Annotated[Number, Field(ge=0)] = 1
    size: Annotated[Number, Field(ge=0)] = 1
    scale: Scale = "human"
    labels: dict[Key, Text] = {}
    stats: dict[Key, Number] = {}
    skills: dict[Key, Annotated[Number | Text, Field(union_mode="left_to_right")]] = {}
    tracks: dict[Key, Number | Text] = {}  # 7/9
    pinned: Keys = []
    effects: list[Annotated[Effect, BeforeValidator(_as_saved)]] = []
    items: list[Item] = []
    weapon: Attack | None = None
    attacks: list[Attack] = []
    specials: list[Special] = []
    tallies: list[Usable] = []
    spent: dict[Key, Annotated[Number, Field(ge=0)]] = {}
    modes: dict[Key, dict[Key, Number]] = {}
    mode: Key = ""
    details: dict[Key, Text] = Field({}, alias="facts")
    notes: Text = ""
    ours: bool = False
    mount: Name | None = None
    own: dict[str, Any] = {}


class Party(Model):
    format: int
    system: Text
    purse: Text = ""
    party: list[Member] = Field(min_length=1)


_COPIED = Member.model_fields.keys() - {"tracks", "mount"}


def _lasting(who: Combatant, places: dict[int, int], round_seconds: int) -> list[Effect]:
    """Short effects and holds belong to the fight. A giver is saved as a place in the party."""
    kept = [
        each.model_copy(update={"blow": None, "offer": "", "anchor": None})
        for each in who.effects
        if (not each.edge or is_long(each.rounds, round_seconds))
        and not each.source
        and each.sustained_by in (None, *places)
    ]
    for each in kept:
        each.edge, each.fresh = "round" if each.edge else None, False
        _renumber(each, places)
    names = {each.name for each in kept}
    return [each for each in kept if not each.part_of or each.part_of in names]


def _renumber(effect: Effect, numbers: dict[int, int]) -> None:
    effect.by = numbers.get(effect.by or 0)
    effect.sustained_by = numbers.get(effect.sustained_by or 0)


def party_text(game: Game, people: list[Combatant]) -> str:
    members, places = [], {who.id: at for at, who in enumerate(people, 1)}
    for who in people:
        mount = game.get(who.mount)
        own: dict[str, Any] = {name: getattr(who, name) for name in _COPIED}
        own["tracks"] = {k: str(t) if t.most is not None else t.now for k, t in who.tracks.items()}
        own["mount"] = mount.name if mount in people and mount else None
        own["effects"] = _lasting(who, places, round_of(game))
        if any(e.out for e in who.effects) and not any(e.out for e in own["effects"]):
            own["status"] = "up"
        data = Member(**own).model_dump(mode="json", by_alias=True, exclude_defaults=True)
        for thing in (*data.get("items", ()), *data.get("attacks", ()), data.get("weapon", {})):
            if thing and thing.get("id") == slug(thing["name"]):
                del thing["id"]
        members.append(data)
    head = {"format": FORMAT, "system": game.system} | ({"purse": game.purse} if game.purse else {})
    return _HEADING + dumped(head | {"party": members}, typed=True)


def read_party(text: str, system: Rules) -> Party:
    """Raises `BadYaml`, with the line of the first fault."""
    documents = read_yaml(text)
    document = documents[0] if len(documents) == 1 else Document()
    data = document.data
    if not isinstance(data, dict) or not {"format", "system"} <= data.keys():
        raise BadYaml("this is not a party file: it should give a `format` and a `system`", 1)
    if re.fullmatch(r"[0-9]{1,9}", str(data["format"])) and int(data["format"]) > FORMAT:
        why = f"it is in format {data['format']}, from a newer gmscreen. This one reads {FORMAT}"
        raise BadYaml(why, document.line_of(("format",)))
    if data["system"] != system.id:
        why = f"this party plays {data['system']}, and this game is {system.id}"
        raise BadYaml(why, document.line_of(("system",)))
    party, faults = validate(Party, data)
    members = party.party if party else []
    for at, (member, own) in enumerate(zip(members, _own_states(text, members), strict=True)):
        member.own = upgraded_own(own, system.id)
        effects = (upgraded_effect(each.model_dump(), system.id) for each in member.effects)
        member.effects = list(map(Effect.model_validate, effects))
        found = _faults(member, members[:at], system)
        faults += [(("party", at, *where), why) for where, why in found]
    for place, why in faults[:1]:
        field = next((step for step in reversed(place) if isinstance(step, str)), "party")
        raise BadYaml(f"{field}: {why}", document.line_of(place))
    assert party
    return party


def _own_states(text: str, members: list[Member]) -> list[dict[str, Any]]:
    """A system's own state has no model here, so it is read with YAML's types and exact keys."""
    if not any(member.own for member in members):
        return [{} for _ in members]

    def part(data: Any, name: str) -> Any:
        return next((value for key, value in data.items() if str(key).lower() == name), {})

    try:
        listed = part(YAML(typ="safe", pure=True).load(text), "party")
        listed = listed if isinstance(listed, list) else [listed]
        return [part(each, "own") or {} for each in listed if each]
    except (YAMLError, ValueError, AssertionError):
        raise BadYaml(
            "the `own` parts cannot be read. Put quotes round text with # or !", 1
        ) from None


def _faults(member: Member, earlier: list[Member], system: Rules) -> Iterator[tuple[Place, str]]:
    if any(each.name.casefold() == member.name.casefold() for each in earlier):
        yield ("name",), f"{member.name} is in the file twice."
    for name in member.stats.keys() - system.sheet.stats:
        if nearest(name, system.sheet.stats, 0.8):
            yield (
                ("stats", name),
                f"{system.title} has no such stat.{hint(name, system.sheet.stats)}",
            )
    for name, value in member.tracks.items():
        if not _TRACK.fullmatch(str(value)):
            yield ("tracks", name), f"this should be a number, or two such as 7/9, not {value}."
        elif name not in system.sheet.tracks and nearest(name, system.sheet.tracks, 0.8):
            yield (
                ("tracks", name),
                f"{system.title} has no such track.{hint(name, system.sheet.tracks)}",
            )
    for name, value in member.labels.items():
        if (choices := system.sheet.labels.get(name)) and value not in choices:
            yield (
                ("labels", name),
                f"{value} is not one of the choices.{hint_or_choices(value, choices)}",
            )
    home = ("gmscreen.rules.core.", f"gmscreen.rules.{system.id}.")
    models = {
        each.__name__: each for each in State.__subclasses__() if each.__module__.startswith(home)
    }
    for name, state in member.own.items():
        if not isinstance(name, str) or not isinstance(state, dict):
            yield ("own",), "this should be `key: value` pairs."
        elif name in models:
            found = validate(models[name], state, mend=False)[1]
            yield from ((("own", field_name(name), *where), why) for where, why in found)


def bring_party(play: Play, members: list[Member]) -> list[Combatant]:
    """A member takes the row, tag and initiative of anyone with the same name."""
    game = play.game
    present = {who.name.casefold(): who for who in game.combatants.values()}
    people = [_seat(play, member, present.get(member.name.casefold())) for member in members]
    game.check_room(0)
    ids = {who.name.casefold(): who.id for who in people}
    places = {at: who.id for at, who in enumerate(people, 1)}
    for who, member in zip(people, members, strict=True):
        who.mount = ids.get((member.mount or "").casefold())
        for effect in who.effects:
            _renumber(effect, places)
    join_fight(play, [who for who in people if who.initiative is None])
    return people


def _seat(play: Play, member: Member, old: Combatant | None) -> Combatant:
    game = play.game
    game.last_id += old is None
    who = Combatant(
        id=old.id if old else game.last_id,
        tag=old.tag if old else initial_tag(game, member.name) or next(free_tags(game)),
        initiative=old.initiative if old else None,
        place=old.place if old else None,
        side="party",
        **{name: getattr(member, name) for name in _COPIED},
    )
    who.hidden = who.hidden or (play.secret and (old is None or old.hidden))
    for name, value in member.tracks.items():
        now, _, most = str(value).partition("/")
        capped = most or (now if name in play.system.sheet.capped else None)
        who.tracks[name] = Track(now=int(now), most=None if capped is None else int(capped))
    game.combatants[who.id] = who
    play.system.sheet.derive(play, who)
    play.system.sheet.check_new(play, who)
    return who
