"""Creatures, groups and vehicles, as a pack defines them."""

from typing import Literal

from gmscreen.content.base import Entry, Key, Name, Names, Number, Text
from gmscreen.content.gear import Attack
from gmscreen.content.specials import Special

Kind = Literal["pc", "npc", "mooks", "vehicle"]
Side = Literal["party", "ally", "foe", "neutral"]
Scale = Literal["human", "huge", "vehicle", "kaiju"]


class Creature(Entry):
    extends: Name | None = None  # mappings merge with that creature's; other keys replace
    kind: Kind = "npc"
    side: Side | None = None
    genre: Text = ""
    scale: Scale | None = None
    count: Number | None = None  # a group's usual size
    stats: dict[Key, Text] = {}  # whatever the `npc` command takes as FIELD=VALUE
    skills: dict[Key, Text] = {}
    items: Names = []
    suggested: Names = []  # items that the game's book does not give it
    attacks: list[Attack] = []
    specials: list[Special] = []
    modes: dict[Key, dict[Key, Number]] = {}  # the stats that differ; it starts in the first
    facts: dict[Key, Text] = {}  # shown on the card: crew, senses, resistances
