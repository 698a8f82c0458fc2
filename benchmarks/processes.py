"""Fresh processes, and the memory that they take."""

import os
import platform
import re
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import suppress
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import psutil

from .timer import seconds

T = TypeVar("T")
WITHOUT_TORCH = str(Path(__file__).parent / "without_torch")
SAMPLING_SECONDS = 0.1


def set_environment() -> None:
    """Later processes get one thread each, and no torch."""
    for library in ("OMP", "OPENBLAS", "MKL", "RAYON"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    # An installed package is compiled, so a checkout must be too.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    sys.path.insert(0, WITHOUT_TORCH)
    paths = [WITHOUT_TORCH, os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


def allow_torch() -> None:
    """For this process, which runs a peer that needs it."""
    sys.path[:] = [folder for folder in sys.path if folder != WITHOUT_TORCH]


def describe_machine() -> str:
    processor = platform.processor()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text("utf-8"))[0]
    return (
        f"{processor}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}, spaCy {version('spacy')}"
    )


def workers(count: int = 1) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, get_context("spawn"))


def isolated(function: Callable[..., T], *arguments: object) -> T:
    with workers() as worker:
        return worker.submit(function, *arguments).result()


def python(*arguments: object) -> float:
    """Run Python with these arguments. Returns the elapsed seconds, from start to exit."""
    command = [sys.executable, *map(str, arguments)]

    def run() -> None:
        result = subprocess.run(command, capture_output=True)
        if result.returncode:
            output = (result.stdout + result.stderr).decode(errors="replace")
            raise RuntimeError(f"{command} failed:\n{output}")

    return seconds(run, time.perf_counter)


def with_peak_memory(function: Callable[..., T], *arguments: object) -> tuple[T, float]:
    """Its result, and the most megabytes that any one process which it starts holds."""
    peak = 0
    with ThreadPoolExecutor(1) as thread:
        call = thread.submit(function, *arguments)
        while wait([call], SAMPLING_SECONDS).not_done:
            for child in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    peak = max(peak, child.memory_info().rss)
    return call.result(), peak / 1e6
