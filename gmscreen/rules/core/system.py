"""What a system declares. Shared code knows a system only through this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gmscreen.content.base import Entry, Model
from gmscreen.content.catalogue import SECTIONS
from gmscreen.dice.check import Pool
from gmscreen.dice.roller import Throw
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core import harm
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Option, Verb
from gmscreen.rules.views.lines import Column, Line, Pane


class HouseRule(NamedTuple):
    does: str
    on: bool = False


class FormField(NamedTuple):
    """One line of the character form. It becomes FIELD=VALUE in a `pc` or `set` command."""

    field: str  # `skills` takes pairs such as `blades 2, climb 1`, each a field of its own
    hint: str = ""


def _nothing(*_: object) -> None:
    return None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class System:
    id: str
    title: str
    about: str = ""  # one sentence, for someone choosing a game

    # The sheet. Each stat, track and label is a FIELD of `pc`, `npc`, `mooks`, `add` and `set`.
    stats: tuple[str, ...]
    tracks: tuple[str, ...]  # `damage` and `heal` take the first
    capped: tuple[str, ...] = ()  # tracks that have a maximum
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # choices; () for any text
    aliases: Mapping[str, str] = field(default_factory=dict)  # other spellings of fields
    # Fields for `set_field` that name an entry of the packs, such as a template.
    field_choices: Mapping[str, type[Entry]] = field(default_factory=dict)
    sheet_flags: tuple[Option, ...] = ()  # each reaches `set_field` with an empty value
    form: tuple[FormField, ...] = ()  # with none, the stats
    # Asked first about every field; True if it dealt with it.
    set_field: Callable[[Play, Combatant, str, str], bool | None] = _nothing
    # Fills in defaults and derived values, after a combatant is made or `set`.
    derive_sheet: Callable[[Play, Combatant], None]
    in_force: Callable[[Combatant], dict[str, int]] = Combatant.modified_stats

    # Turns.
    initiative: Callable[[Board, Combatant], Pool]
    rank: Callable[[Combatant], tuple[int, ...]] = lambda who: (-(who.initiative or 0),)
    turn_starts: Callable[[Play, Combatant], None] = _nothing
    round_ends: Callable[[Play], None] = _nothing
    leaves: Callable[[Play, Combatant], None] = _nothing  # by `remove` or `end`
    fight_ends: Callable[[Play], None] = _nothing  # after the foes have left

    # Harm. `wound` and `mend` change tracks and say so; `update_status` sets the status to match.
    wound: Callable[[Play, Combatant, harm.Harm], None] = harm.lower_track
    mend: Callable[[Play, Combatant, str, int], None] = harm.raise_track
    update_status: Callable[[Play, Combatant], None] = harm.out_at_zero
    # How much of the first track is left, from 0 to 1, for words such as "badly hurt".
    health_fraction: Callable[[Combatant], float] = harm.fraction_left

    # Chases.
    chase_pool: Callable[[Board, Combatant], Pool] = lambda _board, _who: Pool("0")
    chase_rolled: Callable[[Play, Combatant, Throw], None] = _nothing
    tie: Callable[[Combatant, Combatant], str] = lambda _mine, _theirs: "draw"

    # Commands and packs. A verb replaces the shared one of the same name.
    verbs: tuple[Verb, ...]
    without: tuple[str, ...] = ()  # shared verbs that mean nothing in this game
    house_rules: Mapping[str, HouseRule] = field(default_factory=dict)
    sections: Mapping[str, type[Entry]] = field(default_factory=dict)
    numbers: type[Model] = Model

    # The screen.
    columns: tuple[Column, ...]
    # Its most used verbs, for the footer and help, by situation: calm, fight, dying or chase.
    frequent: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    card: Callable[[Board, Combatant], list[Line]]  # the top of a combatant's card
    footnotes: Callable[[Board, Combatant], list[Line] | None] = _nothing  # and its foot
    group_lines: Callable[[Board, Combatant], list[Line]]  # under a group in the mook pane
    panes: Mapping[int, Pane]  # by number; 4, the hazards, is always the system's own
    banner: Callable[[Board], str | None] = _nothing  # beside the clocks
    remarks: Callable[[Board, Combatant], Line | None] = _nothing  # on a row, before its effects
    welcome: Callable[[Board], str | None] = (
        _nothing  # an offer, when a game is opened on a new day
    )

    # The players' screen.
    public_tracks: tuple[str, ...] = ()  # of the party; with none, no state of anyone shows
    public_panel: Callable[[Board], list[Line] | None] = _nothing

    @property
    def models(self) -> dict[str, type[Entry]]:
        return SECTIONS | dict(self.sections)
