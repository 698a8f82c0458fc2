"""Times several readers of text against each other, each in a process of its own.

None then gains from another's caches, or pays to collect another's garbage.
"""

from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

import spacy

from . import Table
from .inputs import SENTENCES, Inputs
from .processes import workers
from .timer import seconds, take_turns

ROUNDS = 4
# A call for each sentence is so much slower that a round holds this share of the tokens.
SENTENCE_SHARE = 0.05


class Reader(NamedTuple):
    """Its two interfaces must read their results, because some results are lazy."""

    many: Callable[[Sequence[Any]], Iterable[Any]]
    one: Callable[[Any], Any]
    # Turns texts into their input, and is not timed.
    prepare: Callable[[Sequence[str]], Sequence[Any]] = list


class Entrant(NamedTuple):
    build: Callable[[], Reader]
    # How much it reads in a round, so that slow and quick ones take about as long.
    tokens: int


def race(entrants: Mapping[str, Entrant], inputs: Inputs, workloads: Sequence[str]) -> Table:
    """CPU seconds for a token in batches or, in the workload SENTENCES, for a call."""
    table: Table = {name: {} for name in entrants}
    tokenizer = spacy.blank("en").tokenizer
    with ExitStack() as stack:
        processes = {name: stack.enter_context(workers()) for name in entrants}
        for workload in workloads:
            texts, singly = inputs.texts(workload), workload == SENTENCES
            lengths = list(map(len, tokenizer.pipe(texts)))
            runs, building = {}, []
            for name, (build, tokens) in entrants.items():
                building.append(processes[name].submit(_build, build))
                budget = inputs.sized(tokens * (SENTENCE_SHARE if singly else 1))
                runs[name] = partial(_turn, processes[name], texts, lengths, budget, singly)
            for built in building:
                built.result()
            for warm_up in runs.values():
                warm_up(ROUNDS)
            for name, figure in take_turns(runs, ROUNDS).items():
                table[name][workload] = figure
    return table


def _turn(
    process: Executor, texts: list[str], lengths: list[int], budget: int, singly: bool, number: int
) -> float:
    """Each round has texts of its own."""
    share = slice(number, None, ROUNDS + 1)
    count = bisect(list(accumulate(lengths[share])), budget) + 1
    chosen, n_tokens = texts[share][:count], sum(lengths[share][:count])
    return process.submit(_read, chosen, singly).result() / (len(chosen) if singly else n_tokens)


# The one reader of a worker process.
_reader: Reader


def _build(build: Callable[[], Reader]) -> None:
    global _reader
    _reader = build()


def _read(texts: list[str], singly: bool) -> float:
    prepared = _reader.prepare(texts)
    read = partial(map, _reader.one) if singly else _reader.many
    return seconds(lambda: deque(read(prepared), maxlen=0))
