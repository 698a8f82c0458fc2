"""Each other language that has bundled weights, on sentences of M-ABSA."""

from functools import partial
from pathlib import Path
from statistics import median

import spacy_seqsent

from .. import Table
from ..inputs import Inputs, shuffled
from ..timer import seconds

WARM_UP, BATCH, ROUNDS, SINGLES = 2_000, 1_000, 3, 300


def measure(inputs: Inputs) -> dict[str, Table]:
    models = Path(spacy_seqsent.__file__).with_name("models").glob("*/polarity.msgpack")
    codes = sorted({path.parent.name for path in models} - {"en"})
    return {"languages": {f"`{code}`": _measure(code, inputs) for code in codes}}


def _measure(code: str, inputs: Inputs) -> dict[str, float]:
    files = sorted(inputs.data.glob(f"m_absa/*/{code}/*.txt"))
    lines = (line for file in files for line in file.read_text("utf-8").splitlines())
    unread = iter(shuffled(dict.fromkeys(line.partition("####")[0] for line in lines)))
    nlp = spacy_seqsent.load(code)
    readers = {
        "`predict`": partial(spacy_seqsent.predict, nlp),
        "`nlp.pipe`": lambda texts: [doc._.seqsent.score for doc in nlp.pipe(texts)],
    }

    def take(count: int) -> list[str]:
        return [next(unread) for _ in range(inputs.sized(count))]

    row = {}
    for name, read in readers.items():
        read(take(WARM_UP))
        speeds = []
        for batch in (take(BATCH) for _ in range(ROUNDS)):
            elapsed = seconds(partial(read, batch))
            speeds.append(sum(len(nlp.make_doc(text)) for text in batch) / elapsed)
        row[f"{name}, tokens/s"] = median(speeds)
    singles = take(SINGLES)
    elapsed = seconds(lambda: [spacy_seqsent.predict(nlp, [text]) for text in singles])
    return {**row, "`predict` on one sentence, ms": 1e3 * elapsed / len(singles)}
