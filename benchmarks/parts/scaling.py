"""What ten times the input costs `load()`, on texts of awkward shapes."""

import re
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import count, cycle, islice
from statistics import mean

from spacy.language import Language

import spacy_seqsent

from .. import Table
from ..inputs import Inputs
from ..timer import seconds, take_turns
from .interfaces import read_everything

TOKENS, REVIEWS, ROUNDS = 1_500, 200, 3
# From a size to texts. Real text is read on from where the last call stopped.
Shape = Callable[[int], list[str]]
Work = Callable[[list[str]], object]
_NUMBERS = count()


def measure(inputs: Inputs) -> dict[str, Table]:
    nlp, reviews = spacy_seqsent.load(), inputs.texts("Apps")
    words, unread = cycle(re.findall(r"[a-z]+", " ".join(reviews).lower())), cycle(reviews)
    shapes: dict[str, Shape] = {
        "Run-on text": lambda n: [" ".join(islice(words, n))],
        "Conjuncts": partial(_repeated, "the food is ", "good and cheap and slow and ", 6),
        "One repeated phrase": partial(_repeated, "", "not bad at all, ", 5),
        "Only emoji": partial(_repeated, "", "😍😡👍", 3),
        "One huge token": partial(_repeated, "", "great", 1),
    }
    analyse = partial(_analyse, nlp)
    corpus_work: dict[str, Work] = {
        "A corpus": analyse,
        "A corpus, with `predict`": partial(spacy_seqsent.predict, nlp),
        "A corpus, with `find_themes`": lambda texts: spacy_seqsent.find_themes(nlp.pipe(texts)),
    }
    for work in corpus_work.values():
        work(reviews[-100:])
    table = {name: _compare(analyse, shape, inputs.sized(TOKENS)) for name, shape in shapes.items()}
    for name, work in corpus_work.items():
        table[name] = _compare(work, lambda n: list(islice(unread, n)), inputs.sized(REVIEWS))
    return {"scaling": table}


def _repeated(opening: str, unit: str, unit_tokens: int, tokens: int) -> list[str]:
    # The number keeps the tokenizer from remembering the text.
    return [f"{opening}{unit * (tokens // unit_tokens)}{next(_NUMBERS)}"]


def _compare(work: Work, shape: Shape, size: int) -> dict[str, float]:
    def time(n: int, _round: int) -> float:
        """Ten small inputs to a large one, so that each bears its share of garbage collection."""
        return mean(seconds(partial(work, shape(n))) for _ in range(10 * size // n))

    sizes = (size, 10 * size)
    small, large = take_turns({n: partial(time, n) for n in sizes}, ROUNDS).values()
    little, much = (_peak_megabytes(work, shape(n)) for n in sizes)
    return {
        "Small, s": small,
        "Large, s": large,
        "Time, ratio": large / small,
        "Small, MB": little,
        "Large, MB": much,
        "Memory, ratio": much / little,
    }


def _analyse(nlp: Language, texts: list[str]) -> None:
    for doc in nlp.pipe(texts):
        read_everything(nlp, doc)
        if len(texts) == 1:
            spacy_seqsent.explain(nlp, doc)


def _peak_megabytes(work: Work, texts: list[str]) -> float:
    """NumPy and spaCy both allocate through Python, so tracemalloc sees them."""
    tracemalloc.start()
    work(texts)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
