"""The one timer."""

import time
from collections.abc import Callable, Mapping
from statistics import median
from typing import TypeVar

Name = TypeVar("Name")


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start


def take_turns(runs: Mapping[Name, Callable[[int], float]], rounds: int) -> dict[Name, float]:
    """Each run's median figure. A run gets the round's number.

    Every round calls them all, so that a drift in the machine's speed falls on all alike.
    """
    figures = [{name: run(number) for name, run in runs.items()} for number in range(rounds)]
    return {name: median(row[name] for row in figures) for name in runs}
