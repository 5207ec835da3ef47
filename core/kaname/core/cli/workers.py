"""Work shared among processes. In the standard pools one worker's crash fails, or hangs, all that is left."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import NamedTuple, TypeVar, cast

from kaname.core.base.interpreter import use_one_blas_thread

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

# Windows can wait on no more.
_MOST_WORKERS = 60
_SECONDS_TO_STOP = 2


class Crash(NamedTuple):
    status: int | None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve(connection: Connection, work: Callable[[_Task], _Result]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # By way of an exception, so that a half-written file is removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Every core has a worker already.
    use_one_blas_thread()
    with suppress(EOFError, ConnectionError):
        while True:
            connection.send(work(connection.recv()))
    # Nothing is left to save, and taking the libraries apart takes as long as a story.
    os._exit(0)


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A process started meanwhile inherits this, and so prints no traceback if Ctrl+C comes while it loads."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start(work: Callable[[_Task], _Result]) -> tuple[Connection, BaseProcess]:
    # The one start method that every system has, and that is safe in a process with threads.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, work), daemon=True)
    with theirs, _deaf_to_interrupts():
        process.start()
    return ours, process


def _end(connection: Connection, process: BaseProcess) -> int | None:
    connection.close()
    process.join(_SECONDS_TO_STOP)
    process.kill()
    process.join()
    return process.exitcode


def in_parallel(
    work: Callable[[_Task], _Result], tasks: Iterable[_Task], jobs: int
) -> Generator[tuple[_Task, _Result | Crash]]:
    """Each task with its result, as they finish. Closing the generator stops the workers."""
    waiting = deque(tasks)
    workers: dict[Connection, BaseProcess] = {}
    busy: dict[Connection, _Task] = {}
    try:
        while waiting or busy:
            while waiting and len(busy) < min(jobs, _MOST_WORKERS):
                if (connection := next((each for each in workers if each not in busy), None)) is None:
                    connection, process = _start(work)
                    workers[connection] = process
                busy[connection] = waiting.popleft()
                # A worker that has died is found out below.
                with suppress(OSError):
                    connection.send(busy[connection])
            for connection in cast(list[Connection], wait(busy)):
                try:
                    result = connection.recv()
                except (EOFError, OSError):
                    result = Crash(_end(connection, workers.pop(connection)))
                yield busy.pop(connection), result
    finally:
        for connection in busy.keys() & workers.keys():
            workers[connection].terminate()
        for connection, process in workers.items():
            _end(connection, process)
