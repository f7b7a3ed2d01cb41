"""The process that forecasts for a screen. It ends when its input closes, as the screen does."""

import os
import sys
import time
from functools import lru_cache, partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from gmscreen.content.index import Content
from gmscreen.content.reference import Encounter
from gmscreen.engine.bug_reports import report
from gmscreen.errors import Refusal
from gmscreen.forecast.lineup import Resize
from gmscreen.forecast.messages import Answer, Job
from gmscreen.forecast.simulation import Simulation
from gmscreen.forecast.sizing import sizes
from gmscreen.game.game import Game
from gmscreen.packs.games import system_of
from gmscreen.packs.loading import PackLoader
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.system import System
from gmscreen.rules.verbs.registry import verbs_of

FIRST_ANSWER, LATER_ANSWERS = 0.12, 0.6  # seconds apart
BEFORE_SUGGESTING = 50  # fights
NICENESS = 15


class Superseded(Exception):
    """A later job has come."""


class Worker:
    def __init__(self) -> None:
        self.jobs: SimpleQueue[bytes] = SimpleQueue()
        self._content: dict[PackLoader, Content] = {}

    def listen(self) -> None:
        for line in sys.stdin.buffer:
            self.jobs.put(line)
        os._exit(0)

    def work(self) -> None:
        while True:
            job = Job.model_validate_json(self.jobs.get())
            answer = Answer(number=job.number)
            try:
                self._pause()
                self._answer(job, answer)
            except Superseded:
                continue
            except Refusal as refusal:
                answer.refusal = str(refusal)
            except Exception as bug:
                answer.refusal = report(bug)
            answer.done = True
            _send(answer)

    def _pause(self) -> None:
        if not self.jobs.empty():
            raise Superseded

    def _answer(self, job: Job, answer: Answer) -> None:
        game = Game.from_parts(job.parts)
        system = system_of(game)
        loader = _loader(system, tuple(job.packs))
        if loader.changed():
            self._content[loader] = loader.load()
        scene = None if job.scene is None else Encounter(name="Scene", do=job.scene)
        board = Board(game, self._content[loader], system)
        simulate = partial(Simulation, board, verbs_of(system), scene, rested=job.rested)
        simulation, due, foe = simulate(), time.monotonic() + FIRST_ANSWER, job.foe

        def suggest() -> None:
            if foe is not None and answer.sizes is None and simulation.tallies:
                answer.sizes = sizes(lambda many: simulate(resize=Resize(foe, many)), self._pause)

        for played in simulation.steps():
            self._pause()
            if time.monotonic() > due:
                answer.forecast = simulation.forecast()
                _send(answer)
                if played >= BEFORE_SUGGESTING:
                    suggest()
                due = time.monotonic() + LATER_ANSWERS
        answer.forecast = simulation.forecast()
        suggest()


@lru_cache(maxsize=2)
def _loader(system: System, packs: tuple[str, ...]) -> PackLoader:
    return PackLoader(system, [Path(each) for each in packs])


def _send(answer: Answer) -> None:
    sys.stdout.buffer.write(answer.model_dump_json().encode() + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    worker = Worker()
    Thread(target=worker.listen, daemon=True).start()
    if sys.platform != "win32":
        os.nice(NICENESS)
    worker.work()
