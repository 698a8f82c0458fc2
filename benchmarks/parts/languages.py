"""Each other bundled language on sentences of M-ABSA, and what finding the language costs."""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import spacy_seqsent

from .. import Table
from ..inputs import Inputs, shuffled
from ..processes import python
from ..timer import seconds

WARM_UP, BATCH, ROUNDS, SINGLES = 2_000, 1_000, 3, 300
ENGLISH_ROWS, RUNS = 3_000, 2


def measure(inputs: Inputs) -> dict[str, Table]:
    models = Path(spacy_seqsent.__file__).with_name("models").glob("*/polarity.msgpack")
    codes = sorted({path.parent.name for path in models} - {"en"})
    return {
        "languages": {f"`{code}`": _measure(code, inputs) for code in codes},
        "identification": _identification(inputs),
    }


def _identification(inputs: Inputs) -> Table:
    """`analyze` on an English file, and the same when it is told the language. Runs alternate."""
    with TemporaryDirectory() as folder:
        file = inputs.write_export(
            Path(folder, "reviews.csv"), max(100, inputs.sized(ENGLISH_ROWS))
        )
        out = file.with_name("result.csv")
        analyze = ("-m", "spacy_seqsent", "analyze", file, "--out", out, "--workers", 1)
        rounds = [
            (python(*analyze), python(*analyze, "--language", "en"))
            for _ in range(inputs.sized(RUNS))
        ]
    found, told = map(min, zip(*rounds, strict=True))
    row = {"Finding it, s": found, "`--language en`, s": told, "Added, %": 100 * (found / told - 1)}
    return {"English product reviews": row}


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
