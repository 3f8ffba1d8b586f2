"""A Dask cluster for Workers to submit to. It fails where Dask would wait for ever."""

import logging
import pickle
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any

from eatif.base.errors import EatifError, missing_extra
from eatif.version import __version__

_SECONDS_BETWEEN_CHECKS = 2.0
_SECONDS_WITHOUT_WORKERS = 120.0


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise missing_extra("--scheduler", "dask") from None
        self._address = address
        try:
            self._client: Any = Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise EatifError(f"no Dask scheduler answers: {error}", address) from None

    def close(self) -> None:
        """A client that is looking for a lost scheduler would log a traceback."""
        logger = logging.getLogger("distributed.client")
        was_disabled, logger.disabled = logger.disabled, True
        try:
            self._client.close()
        finally:
            logger.disabled = was_disabled

    def submit(self, function: Callable[..., Any], *arguments: Any) -> "_Task":
        """Dask hangs on a task that it cannot unpickle. As bytes for `pickle.loads`, such a task fails like another."""
        import cloudpickle  # type: ignore[import-untyped]

        call = cloudpickle.dumps(_Call(_run, __version__, cloudpickle.dumps((function, arguments))))
        try:
            return _Task(self, self._client.submit(pickle.loads, call, pure=False))
        except Exception:
            self.require_scheduler()
            raise

    def require_scheduler(self) -> None:
        if self._client.status != "running":
            raise self.failure("the Dask scheduler has stopped answering")

    def has_workers(self) -> bool:
        try:
            return bool(self._client.nthreads())
        except (OSError, CancelledError):
            raise self.failure("the Dask scheduler has stopped answering") from None

    def failure(self, reason: str) -> EatifError:
        return EatifError(reason, self._address)


class _Task:
    """The part of a Future that Workers uses. What is wrong with the whole cluster is raised as EatifError."""

    def __init__(self, cluster: Cluster, future: Any) -> None:
        self._cluster = cluster
        self._future = future
        self._result: Any = None

    def exception(self) -> BaseException | None:
        last_worker = time.monotonic()
        while True:
            try:
                self._result = self._future.result(_SECONDS_BETWEEN_CHECKS)
                return None
            except TimeoutError:
                self._cluster.require_scheduler()
                if self._cluster.has_workers():
                    last_worker = time.monotonic()
                elif time.monotonic() - last_worker > _SECONDS_WITHOUT_WORKERS:
                    raise self._cluster.failure("the Dask cluster has no worker") from None
            except ImportError as error:
                raise self._cluster.failure(f"each Dask worker needs eatif {__version__}: {error}") from None
            except (CancelledError, OSError):
                raise self._cluster.failure("the Dask scheduler has stopped answering") from None
            except Exception as error:
                self._cluster.require_scheduler()
                return error

    def result(self) -> Any:
        return self._result

    def cancel(self) -> None:
        self._future.release()


class _Call:
    """Unpickling it makes the call."""

    def __init__(self, function: Callable[..., Any], *arguments: Any) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return self._call


def _run(version: str, call: bytes) -> Any:
    if version != __version__:
        raise ImportError(f"one has {__version__}")
    function, arguments = pickle.loads(call)
    return function(*arguments)
