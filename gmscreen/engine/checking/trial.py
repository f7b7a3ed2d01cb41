"""Tries a pack's commands and creatures in a scratch game."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from gmscreen.commands.checking import leads_to, read_command
from gmscreen.commands.parsing import Parser, parse
from gmscreen.commands.tokens import Token
from gmscreen.content.creatures import Creature
from gmscreen.content.index import Content
from gmscreen.content.reference import Encounter
from gmscreen.content.tables import Table
from gmscreen.engine.runner import Runner
from gmscreen.engine.scratch import scratch, try_out
from gmscreen.errors import BadValue, NobodyCalled, Refusal, TooMuchWork, UnknownField
from gmscreen.game.names import SIDES, find
from gmscreen.packs.validation import FieldError
from gmscreen.packs.yaml import Place
from gmscreen.rules.core.skills import skill_entry
from gmscreen.rules.core.system import System
from gmscreen.rules.core.verb import Takes, Verb
from gmscreen.text import field_name, nearest

_SELF_SUFFICIENT = ("add", "pc", "npc", "mooks", "rule")

Finding = tuple[Place, str | Refusal]


@dataclass
class Trial:
    system: System
    content: Content
    verbs: Mapping[str, Verb]

    def creature_faults(self, creature: Creature, own: Creature) -> Iterator[FieldError]:
        """`own` is the entry as written, and `creature` has what it inherits too."""
        whole = creature.model_copy(update={"suggested": []})
        if not (fault := self._creature_fault(whole)):
            return
        # Take the fields one by one, so that each fault is found and has its line.
        sound, faults = whole.model_copy(update={"stats": {}, "skills": {}}), 0
        if self._creature_fault(sound) != fault:
            for section in ("stats", "skills"):
                for name, value in getattr(whole, section).items():
                    more = sound.model_copy(
                        update={section: getattr(sound, section) | {name: value}}
                    )
                    if message := self._creature_fault(more):
                        faults += 1
                        if name in getattr(own, section):
                            yield (section, name), message
                    else:
                        sound = more
        if not faults:
            yield (), fault

    def _creature_fault(self, creature: Creature) -> str | None:
        runner = scratch(self.system, self.content, self.verbs)
        try:
            who = try_out(runner, creature)
        except UnknownField as refusal:
            return refusal.cause
        except Refusal as refusal:
            return str(refusal)
        if any(
            field_name(name) in who.skills and not skill_entry(runner.play, field_name(name))
            for name in creature.stats
        ):
            return f"{self.system.title} has no such stat. If it is a skill, put it under `skills`."
        return None

    def line_faults(self, lines: Sequence[str]) -> Iterator[tuple[int, Refusal]]:
        """Lines that run one after another, so a later one may name whom an earlier one adds."""
        runner = scratch(self.system, self.content, self.verbs)
        cast: list[str] = []
        for at, line in enumerate(lines):
            try:
                if line and not leads_to(read_command(line, self.verbs), self.content):
                    self._try(runner, line, cast)
            except Refusal as refusal:
                yield at, refusal

    def work_faults(self, entry: Table | Encounter) -> Iterator[str]:
        """Draws from the table or opens the scene, once, to see if that fits in one command."""
        line = f'{"roll" if isinstance(entry, Table) else "open"} "{entry.id}"'
        runner = scratch(self.system, self.content, self.verbs)
        with suppress(Refusal):  # Any other is told with its line.
            try:
                runner.run(parse(line, self.verbs, runner.play.game))
            except TooMuchWork as refusal:
                yield f"this cannot be played. {refusal} Make it smaller, or split it."
        runner.play.dice.used.faces.clear()  # Megabytes, held until the runner is collected.

    def _try(self, runner: Runner, line: str, cast: list[str]) -> None:
        game = runner.play.game
        self._find_stand_ins(runner, line, cast)
        before, call = set(game.combatants), read_command(line, self.verbs)
        try:
            runner.run(parse(line, self.verbs, game))
        except Refusal as refusal:
            if self._from_a_faulty_creature(call.verb.name, call.word("name")):
                return
            # Any other refusal may be due to the stand-ins, or to what an earlier scene leaves.
            certain = call.verb.name in _SELF_SUFFICIENT or isinstance(refusal, BadValue)
            if certain and not isinstance(refusal, NobodyCalled | TooMuchWork):
                raise
        finally:
            cast += [who.name for id, who in game.combatants.items() if id not in before]

    def _from_a_faulty_creature(self, verb: str, name: str) -> bool:
        """Such a fault is told where the creature is written, not at each line that adds it."""
        index = self.content[Creature]
        best = next((tier for tier in index.ranked(name) if tier), []) if verb == "add" else []
        try:
            for card in best if len(best) == 1 else ():
                try_out(scratch(self.system, self.content, self.verbs), index[card.id])
        except Refusal:
            return True
        return False

    def _find_stand_ins(self, runner: Runner, line: str, cast: list[str]) -> None:
        """A pack may name anyone at the GM's table, but a near miss of its own cast is a slip."""
        parser = Parser.of(line, self.verbs, None)
        params = [each.name for each in parser.read().verb.params if each.takes is Takes.WHO]
        spans = [parser.spans[name] for name in params if name in parser.spans]
        for part in (each for a, b in spans for each in Token(parser.line[a:b], a).parts):
            with suppress(Refusal):
                if find(runner.play.game, part.text):
                    continue
            side = SIDES.get(part.text.lower())
            # Zombie 3 may be left from another scene, or come from a roll.
            if (
                not side
                and not part.text[-1:].isdigit()
                and (near := nearest(part.text, cast, 0.8))
            ):
                raise NobodyCalled(f"Nobody is called {part.text}. Did you mean {near}?")
            with suppress(Refusal, ValueError):
                stand_in = Creature(name=f"Someone in {side}" if side else part.text, kind="pc")
                try_out(runner, stand_in, {"side": side or "party"})
