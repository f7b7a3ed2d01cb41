"""A screen's forecast, which a worker process keeps sharpening."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import gmscreen
from gmscreen.content.index import Content
from gmscreen.engine.engine import Engine
from gmscreen.forecast import report
from gmscreen.forecast.messages import Answer, Job
from gmscreen.rules.views.lines import Line, Span, dim
from gmscreen.ui.cells import spans_of

SETTLE = 0.03  # seconds: a key is drawn before the worker hears of it
LONGEST_ANSWER = 2**24  # bytes


class LiveForecast:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._job: Job | None = None
        self._content: Content | None = None
        self._number = 0
        self._foe = ""
        self._due = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self.answer: Answer | None = None  # perhaps to an earlier job

    def ask(
        self,
        engine: Engine,
        parts: dict[str, str],
        scene: list[str] | None = None,
        *,
        foe: int | None = None,
        foe_name: str = "",
    ) -> None:
        """With the engine's packs. A scene meets the party rested.

        The last answer stays until the next comes, so that the figures do not flicker.
        """
        packs = [str(each.absolute()) for each in engine.loader.extra]
        job = Job(packs=packs, parts=parts, scene=scene, rested=scene is not None, foe=foe)
        if (job, engine.board.content) == (self._job, self._content):
            return
        self._job, self._content = job, engine.board.content
        self._foe, self._number = foe_name, self._number + 1
        self._hand_over()

    def _hand_over(self) -> None:
        self._due.set()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def close(self) -> None:
        """Returns when the worker has gone."""
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    @property
    def is_current(self) -> bool:
        return self.answer is not None and self.answer.number == self._number

    def summary(self) -> Line:
        forecast = self.answer and self.answer.forecast
        return report.summary(forecast) if forecast else [dim("" if self.answer else "≈ …")]

    def lines(self) -> list[Line]:
        answer, found = self.answer, list[Line]()
        if answer is None:
            return [[dim("Playing the fight…")]]
        if answer.refusal and self.is_current:
            found.append([Span(answer.refusal, "warn")])
        elif self._foe and answer.sizes and self.is_current:
            found.append(report.sizes_line(self._foe, answer.sizes))
        elif self._foe and not (answer.forecast and answer.forecast.why):
            found.append([dim(f"Trying other numbers of {self._foe}…")])
        figures = report.lines(answer.forecast) if answer.forecast else []
        if not self.is_current:  # They are of the fight before the last change.
            figures = [[span._replace(style="dim") for span in spans_of(line)] for line in figures]
        return found + figures

    async def _run(self) -> None:
        await asyncio.sleep(SETTLE)
        # The worker must find this very package, whatever the current folder holds.
        paths = [str(Path(gmscreen.__file__).parents[1]), os.environ.get("PYTHONPATH")]
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "gmscreen.forecast.worker"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
            limit=LONGEST_ANSWER,
        )
        assert process.stdin and process.stdout
        sending = asyncio.create_task(self._send(process.stdin))
        try:
            async for line in process.stdout:
                if (answer := Answer.model_validate_json(line)).number == self._number:
                    self.answer = answer
                    self._changed()
            self.answer = Answer(
                number=self._number, refusal="The forecast has stopped.", done=True
            )
            self._changed()
        finally:
            sending.cancel()
            process.stdin.close()
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _send(self, pipe: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while await self._due.wait():
                self._due.clear()
                assert self._job
                job = self._job.model_copy(update={"number": self._number})
                pipe.write(job.model_dump_json().encode() + b"\n")
                await pipe.drain()
                await asyncio.sleep(SETTLE)
