"""Our matrix products are small, so on a busy machine BLAS threads only wait for each other."""

from functools import cached_property
from threading import Lock
from typing import Any


class _OneBlasThread:
    """The limit is the whole process's, so the last of our threads to leave lifts it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._n_inside = 0
        self._limited: list[tuple[Any, int]] = []

    @cached_property
    def _libraries(self) -> list[Any]:
        from threadpoolctl import ThreadpoolController

        return ThreadpoolController().select(user_api="blas").lib_controllers

    def __enter__(self) -> None:
        with self._lock:
            if not self._n_inside:
                counts = ((library, library.num_threads) for library in self._libraries)
                self._limited = [(library, n) for library, n in counts if n and n > 1]
                for library, _ in self._limited:
                    library.set_num_threads(1)
            self._n_inside += 1

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._n_inside -= 1
            if not self._n_inside:
                for library, n in self._limited:
                    library.set_num_threads(n)


one_blas_thread = _OneBlasThread()
