"""One function over many items: in this process, in worker processes, or on any Executor."""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from itertools import chain, islice
from stat import S_ISDIR
from typing import TYPE_CHECKING, Any, Protocol, Self, TypedDict, TypeVar, cast

from eatif.base import limits
from eatif.base.errors import EatifError, InputError, UsageError
from eatif.base.gc_pause import gc_paused

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# Work is weighed in bytes of input. Opening a file costs about as much as reading this many.
FILE_WEIGHT = 16 * 1024
_FOLDER_WEIGHT = limits.MIB // 2
_WORTH_WORKERS = 6 * limits.MIB
_CHUNK_WEIGHT = 2 * limits.MIB
_CHUNKS_AHEAD_PER_JOB = 8
_CLUSTER_JOBS = 64
_MOST_JOBS_ON_WINDOWS = 61
_SECONDS_TO_STOP = 3


class Item(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def weight(self) -> int: ...


ItemT = TypeVar("ItemT", bound=Item)
T = TypeVar("T")


class Parallel(TypedDict, total=False):
    """The keyword arguments that say where a batch runs."""

    jobs: int | None
    """How many processes. By default every usable core, or this process alone for a small batch."""
    executor: "Executor | None"
    """Runs the work instead. It is left open."""
    scheduler: str | None
    """The address of a Dask scheduler that runs the work instead."""
    progress: Callable[[int, int], object] | None
    """Called with the number of inputs done and their total."""


class Workers:
    def __init__(self, options: Parallel) -> None:
        self._jobs = options.get("jobs")
        self._progress = options.get("progress")
        self._given = options.get("executor")
        self._scheduler = options.get("scheduler")
        self._own: Executor | None = None
        self._stack = ExitStack()
        if self._jobs is not None and self._jobs < 1:
            raise UsageError(f"--jobs must be at least 1, not {self._jobs}")

    def __enter__(self) -> Self:
        if self._scheduler and not self._given:
            from eatif.pipeline.cluster import Cluster

            self._given = cast("Executor", self._stack.enter_context(closing(Cluster(self._scheduler))))
        return self

    def __exit__(self, *_: object) -> None:
        self._end_processes()
        self._stack.close()

    def map(
        self, work: Callable[[ItemT], T], items: Collection[ItemT], *, quietly: bool = False
    ) -> Generator[T | EatifError, None, None]:
        """The results in order. An error, or the death of a worker, stands for the item that caused it."""
        jobs = self._jobs or (_CLUSTER_JOBS if self._given else usable_cores())
        ahead = jobs * _CHUNKS_AHEAD_PER_JOB
        weight = _weight_up_to(ahead * _CHUNK_WEIGHT, items)
        is_small = len(items) < 2 or (not (self._jobs or self._own) and weight < _WORTH_WORKERS)
        if self._given or not (jobs == 1 or is_small):
            # Chunks are large enough to be worth a message, and small enough that the workers finish together.
            results = self._spread(work, _chunks(items, weight // ahead), jobs)
        else:
            results = _attempt_here(work, items)
        for done, result in enumerate(results, 1):
            if not quietly:
                self.report(done, len(items))
            yield result

    def report(self, done: int, total: int) -> None:
        """Tells the caller's `progress` how far the work is."""
        if self._progress:
            self._progress(done, total)

    def _spread(self, work: Callable[[ItemT], T], chunks: Iterator[list[ItemT]], jobs: int) -> Iterator[T | EatifError]:
        """Only a few chunks are under way at once, so that results never pile up."""
        running: deque[tuple[list[ItemT], Future[list[T | EatifError]]]] = deque()
        lost: list[list[ItemT]] = []
        try:
            while True:
                for chunk in islice(chain(lost, chunks), jobs * _CHUNKS_AHEAD_PER_JOB - len(running)):
                    running.append((chunk, self._submit(work, chunk, jobs)))
                if not running:
                    return
                lost = []
                chunk, future = running.popleft()
                if _exception(future) is None:
                    yield from future.result()
                    continue
                if not self._given:  # a pool dies whole, and does not say of what
                    self._end_processes()
                    lost = [later for later, _ in running]
                    running.clear()
                yield from (self._alone(work, item, jobs) for item in chunk)
        finally:
            for _, future in running:
                future.cancel()

    def _alone(self, work: Callable[[ItemT], T], item: ItemT, jobs: int) -> T | EatifError:
        future = self._submit(work, [item], jobs)
        if (error := _exception(future)) is None:
            return future.result()[0]
        self._end_processes()
        return EatifError(f"its worker died, perhaps for want of memory ({type(error).__name__})", item.name)

    def _submit(self, work: Callable[[ItemT], T], chunk: list[ItemT], jobs: int) -> "Future[list[T | EatifError]]":
        from concurrent.futures import BrokenExecutor, Future

        try:
            if self._given:
                return self._given.submit(_attempt_each, work, chunk)
            self._own = self._own or _process_pool(jobs)
            return self._own.submit(_attempt_until_stopped, work, chunk)
        except BrokenExecutor as error:
            failed: Future[list[T | EatifError]] = Future()
            failed.set_exception(error)
            return failed

    def _end_processes(self) -> None:
        pool: Any = self._own
        if pool:
            self._own = None
            for process in list(pool._processes.values()):  # terminate_workers() is new in Python 3.14
                process.terminate()
            pool.shutdown(cancel_futures=True)


def _exception(future: "Future[Any]") -> BaseException | None:
    from concurrent.futures import CancelledError

    try:
        return future.exception()
    except CancelledError:
        raise EatifError("the executor has cancelled the work") from None


def weight_of(path: str) -> int:
    with suppress(OSError):
        status = os.stat(path)
        return FILE_WEIGHT + (_FOLDER_WEIGHT if S_ISDIR(status.st_mode) else status.st_size)
    return FILE_WEIGHT


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _weight_up_to(enough: int, items: Iterable[Item]) -> int:
    weight = 0
    for item in items:
        if (weight := weight + item.weight) >= enough:
            return enough
    return weight


def _chunks(items: Iterable[ItemT], limit: int) -> Iterator[list[ItemT]]:
    chunk, load = [], 0
    for item in items:
        chunk.append(item)
        if (load := load + item.weight) >= limit:
            yield chunk
            chunk, load = [], 0
    if chunk:
        yield chunk


@gc_paused
def _attempt(work: Callable[[ItemT], T], item: ItemT) -> T | EatifError:
    try:
        return work(item)
    except EatifError as error:
        return error.with_traceback(None)  # whose frames hold the whole log
    except RecursionError:
        return InputError(limits.TOO_DEEP, item.name)
    except Exception as error:  # whatever one file provokes, the others go on
        return EatifError(f"{type(error).__name__}: {error}", item.name)


def _attempt_here(work: Callable[[ItemT], T], items: Iterable[ItemT]) -> Iterator[T | EatifError]:
    for number, chunk in enumerate(_chunks(items, _CHUNK_WEIGHT)):
        if number:
            _free_earlier_logs()
        for item in chunk:
            yield _attempt(work, item)


def _attempt_each(work: Callable[[ItemT], T], chunk: list[ItemT]) -> list[T | EatifError]:
    _free_earlier_logs()
    return [_attempt(work, item) for item in chunk]


def _free_earlier_logs() -> None:
    """A reader in a cycle holds its whole log, in too few objects to set the collector off."""
    gc.collect(0)


def _attempt_until_stopped(work: Callable[[ItemT], T], chunk: list[ItemT]) -> list[T | EatifError]:
    with suppress(SystemExit):  # the pool would report it, and take the next chunk
        return _attempt_each(work, chunk)
    os._exit(1)


def _process_pool(jobs: int) -> "Executor":
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # A fork starts in a millisecond, with every reader already imported.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    jobs = min(jobs, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs
    return ProcessPoolExecutor(jobs, context, _prepare_worker)


def _prepare_worker() -> None:
    import multiprocessing
    import threading

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, _stop_worker)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _stop_worker(*_: object) -> None:
    """By an exception, so that a file being written is removed. A second signal must not cut that short."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(_SECONDS_TO_STOP)
    sys.exit(1)
