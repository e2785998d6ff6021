"""Running a match's slow work away from the drawing thread."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any

from games.core.match import Job, Match

# A reply this quick feels instant, so a key typed meanwhile was meant for after it.
_INSTANT_SECONDS = 0.25


class Worker:
    def __init__(self, match: Match[Any], on_done: Callable[[], None]) -> None:
        self._match = match
        self._on_done = on_done
        self._job: Job | None = None
        self._future: Future[Any] = Future()
        self._started = 0.0

    def start(self) -> None:
        """Start the job that the match waits for. An older one runs out, and is never collected."""
        if (job := self._match.job) and job is not self._job:
            self._job, self._future, self._started = job, Future(), time.monotonic()
            # A daemon, so that leaving never waits for a search.
            Thread(target=self._run, args=(job, self._future), daemon=True).start()

    def collect(self, patient: bool = False) -> bool:
        """Give the match the result if it is ready, or `patient` and about to be."""
        job = self._job
        if job is None or job is not self._match.job:
            return False
        if patient:
            wait([self._future], max(0, self._started + _INSTANT_SECONDS - time.monotonic()))
        if self._future.done():
            self._match.finish(job, self._future.result())
        return job is not self._match.job

    def _run(self, job: Job, future: Future[Any]) -> None:
        try:
            future.set_result(job.run())
        except Exception as error:
            future.set_exception(error)
        self._on_done()
