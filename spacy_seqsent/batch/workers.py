"""Where chunks of text are analysed: in this process, in local processes, or on Dask."""

from __future__ import annotations

import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ..extras import from_extra
from ..tables.errors import InputError
from .model import Model
from .process import start_worker

#: About two seconds of work. With less than this to do, a worker only pays for its start-up.
CHARS_PER_WORKER = 700_000
#: How long a cluster may have no workers, as while it starts or scales up.
_PATIENCE_SECONDS = 120

T = TypeVar("T")
Pending = Callable[[], T]


class Workers(NamedTuple):
    #: Starts a task on the model, and returns the function that waits for its result.
    submit: Callable[[Callable[[Model], Any]], Pending[Any]]
    #: How many chunks can be worked on at once, now.
    capacity: Callable[[], int]


def gainful_workers(characters: int) -> int:
    if characters < 2 * CHARS_PER_WORKER:
        return 1
    # joblib's count honours container quotas and CPU affinity, and the standard library's doesn't.
    from joblib import cpu_count

    return min(int(cpu_count()), characters // CHARS_PER_WORKER)


def start_workers(
    model: Model, count: int, scheduler: str | None
) -> AbstractContextManager[Workers]:
    if scheduler is not None:
        return _cluster(model, scheduler)
    if count > 1:
        return _processes(model, count)
    return nullcontext(Workers(lambda task: partial(task, model), lambda: 0))


@contextmanager
def _processes(model: Model, count: int) -> Iterator[Workers]:
    if sys.platform == "win32":
        # There, a pool can wait on no more.
        count = min(count, 61)
    # Spawn on every platform: a fork would copy the progress bar's thread and the open journal.
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), start_worker)
    try:
        yield Workers(lambda task: pool.submit(task, model).result, lambda: count)
    except BrokenProcessPool:
        raise InputError(
            "A worker process died, perhaps for lack of memory. Run the command again to resume, "
            "with fewer --workers if it happens again."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(model: Model, address: str) -> Iterator[Workers]:
    with from_extra("dask", "--scheduler"):
        import distributed
    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address} ({error}).") from None

    def wait(future: distributed.Future) -> Any:
        while True:
            try:
                return future.result(timeout=_PATIENCE_SECONDS)
            except distributed.TimeoutError:
                if not client.nthreads():
                    raise InputError(
                        f"The scheduler at {address} has no workers. Start one."
                    ) from None

    def submit(task: Callable[[Model], Any]) -> Pending[Any]:
        # In a partial, Dask takes the texts as they are, and does not search them for task keys.
        return partial(wait, client.submit(partial(task, model), pure=False))

    try:
        with client:
            yield Workers(submit, lambda: sum(client.nthreads().values()))
    except (
        distributed.KilledWorker,
        distributed.CancelledError,
        distributed.comm.CommClosedError,
    ) as error:
        raise InputError(
            f"The cluster failed ({error}). Run the command again to resume."
        ) from None
