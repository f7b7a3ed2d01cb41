"""A system: its rules and its verbs, checked when it is made."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from typing import get_origin

from gmscreen.content import mechanisms
from gmscreen.rules.core import harm, steps
from gmscreen.rules.core.acts import Acts
from gmscreen.rules.core.contract import TURN_RULES, HarmRules, Rules, TriggerRules, hooks
from gmscreen.rules.core.saves import passes
from gmscreen.rules.core.shorthand import listeners_of
from gmscreen.rules.core.verb import Verb
from gmscreen.text import titled

TRIGGERS = TriggerRules(
    take=steps.take_step,
    shorthand=listeners_of,
    pay=harm.spend_points,
    harm=steps.harm_by_step,
    set_status=steps.status_by_step,
    check=lambda play, _, scope, threat: (passes(play, scope.who, threat), {}),
    label=lambda step, _: f"{titled(step.check)} save",
)


class BrokenSystem(TypeError):
    """A system does not keep the contract."""


@hooks
class System(Rules):
    """The rules of a game, with its own verbs."""

    harm: HarmRules = harm.PLAIN
    triggers: TriggerRules = TRIGGERS
    acts: Acts = Acts()
    verbs: tuple[Verb, ...] = ()  # each replaces the shared one of the same name
    without: tuple[str, ...] = ()  # shared verbs that mean nothing in this game

    def __post_init__(self) -> None:
        vars(self)["house_rules"] = {**self.house_rules, **TURN_RULES, **self.house_rules}
        if faults := list(self._faults()):
            raise BrokenSystem(f"The system {self.id}: {'; '.join(faults)}.")

    def _faults(self) -> Iterator[str]:
        for job in fields(self):
            group, kind = getattr(self, job.name), get_origin(job.type) or job.type
            if not (isinstance(kind, type) and is_dataclass(kind)):
                continue
            if not isinstance(group, kind):
                yield f"{job.name} must be a {kind.__name__}"
                return
            for hook in fields(group):
                if get_origin(hook.type) is Callable and not callable(getattr(group, hook.name)):
                    yield f"{job.name}.{hook.name} must be a function"
        if not self.sheet.tracks:
            yield "its sheet needs a track for damage"
        shown = (column.track for column in self.display.columns if column.track)
        for track in {*self.sheet.capped, *self.public.tracks, *shown} - {*self.sheet.tracks}:
            yield f"{track} is not one of its tracks"
        for key in sorted(self.acts_on - mechanisms.EVERY):
            yield f"acts_on has {key}, which is not among the mechanisms"
        names = [verb.name for verb in self.verbs]
        for verb in self.verbs:
            if verb.rule is None or names.count(verb.name) > 1:
                yield f"the verb {verb.name} needs exactly one rule"
