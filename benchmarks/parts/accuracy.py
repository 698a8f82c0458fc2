"""Each system's balanced accuracy on the unseen domains. Nothing here is timed."""

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from statistics import mean

from scripts.evaluate_polarity import unseen_accuracy

from .. import Table
from ..inputs import Inputs
from ..processes import workers
from ..race import Reader
from ..systems import DISTILBERT, systems

COLUMN = "Accuracy, %"


def measure(inputs: Inputs) -> dict[str, Table]:
    with workers(2) as pool:
        results = {
            name: pool.submit(_accuracy, entrant.build, inputs, name == DISTILBERT)
            for name, entrant in systems(inputs).items()
        }
    return {"systems": {name: {COLUMN: result.result()} for name, result in results.items()}}


def _accuracy(build: Callable[[], Reader], inputs: Inputs, is_slow: bool) -> float:
    reader = cache(build)

    def score(texts: Sequence[str]) -> list[float]:
        return list(reader().many(texts))

    scorer = partial(_cached, score, inputs.work / "distilbert") if is_slow else score
    return 100 * mean(unseen_accuracy(scorer, inputs.data).values())


def _cached(score: Callable, folder: Path, texts: Sequence[str]) -> list[float]:
    path = folder / f"{hashlib.sha256(json.dumps(texts).encode()).hexdigest()}.json"
    if not path.exists():
        folder.mkdir(exist_ok=True)
        path.write_text(json.dumps(score(texts)), "utf-8")
    return json.loads(path.read_text("utf-8"))
