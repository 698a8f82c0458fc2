"""Loops that Numba compiles on their first call, and then keeps on disk.

Numba renews its cache only when a loop's own file changes, so a loop reads no other file's
constants. Each new mix of argument types is compiled anew, so a loop's callers keep to one.
"""

import gc
import logging
from collections.abc import Callable
from functools import cache, partial, wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
_PACKAGE = __name__.partition(".")[0]
# `_read_cached` uses private names, so later releases keep their own, slower way.
_NEWEST_TESTED_NUMBA = (0, 68)


class CollectionPaused:
    """For a short piece of work that makes many objects, and frees them itself or keeps them."""

    def __enter__(self) -> None:
        self._collects = gc.isenabled()
        if self._collects:
            gc.disable()

    def __exit__(self, *error: object) -> None:
        if self._collects:
            gc.enable()


def compiled(function: Function) -> Function:
    """An index out of range is an error, as a user's own splitter or feature kind may give one."""
    return _on_first_call(function, boundscheck=True)


def compiled_unchecked(function: Function) -> Function:
    """For the hottest loops, whose callers make every array that they index."""
    return _on_first_call(function, boundscheck=False)


def _on_first_call(function: Function, boundscheck: bool) -> Function:
    """Imports Numba only when called, because every spaCy pipeline imports our pipes."""
    loop = None

    @wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal loop
        if loop is not None:
            return loop(*arguments)
        # Numba makes many objects as it starts, and searching them for garbage takes a fifth of
        # that time.
        with CollectionPaused():
            loop = jit(function, boundscheck=boundscheck, error_model="numpy")
            # Later calls from its own module then go straight to it.
            function.__globals__[function.__name__] = loop
            return loop(*arguments)

    return cast(Function, call)


def jit(function: Callable[..., Any], **options: Any) -> Any:
    """For loops that call each other, in a module that is imported only when it is needed."""
    import numba

    _listen_for_compiling()
    try:
        loop = numba.njit(cache=True, nogil=True, **options)(function)
    except RuntimeError:  # Neither the package nor the user's cache folder is writable.
        return numba.njit(nogil=True, **options)(function)
    if numba.version_info.short <= _NEWEST_TESTED_NUMBA and hasattr(loop, "_cache"):
        loop._cache.load_overload = partial(_read_cached, loop._cache)
    return loop


def _read_cached(own_cache: Any, signature: Any, context: Any) -> Any:
    """As Numba reads a compiled loop, but without first importing all that it takes to compile
    one, SciPy's linear algebra included. That is a quarter of what we add to a start."""
    from numba.core.runtime import rtsys

    rtsys.initialize(context)
    with own_cache._guard_against_spurious_io_errors():
        return own_cache._load_overload(signature, context)


@cache
def _listen_for_compiling() -> None:
    from numba.core import event

    class Listener(event.Listener):
        def on_start(self, compiling: Any) -> None:
            dispatcher = compiling.data["dispatcher"]
            if dispatcher.py_func.__module__.startswith(f"{_PACKAGE}."):
                _explain_wait(dispatcher.stats.cache_path is not None)

        def on_end(self, compiling: Any) -> None:
            pass

    event.register("numba:compile", Listener())


@cache
def _explain_wait(is_cached: bool) -> None:
    logging.getLogger(__name__).warning(
        "spacy-seqsent is compiling its inner loops, which takes a few seconds. %s",
        "Later runs will reuse them."
        if is_cached
        else "To keep them for later runs, set NUMBA_CACHE_DIR to a folder that you can write to.",
    )
