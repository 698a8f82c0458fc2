"""The other tools' accuracy, which no change of ours moves. The first run takes many minutes."""

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from .. import Table
from ..inputs import Inputs
from ..processes import isolated
from ..race import Reader
from ..systems import PEERS, TEXTCAT, textcat, trained_textcat
from .accuracy import accuracy


def measure(inputs: Inputs) -> dict[str, Table]:
    builders = {name: entrant.build for name, entrant in PEERS.items()}
    builders[TEXTCAT] = partial(textcat, trained_textcat(inputs))
    rows = {name: isolated(_accuracy, name, build, inputs) for name, build in builders.items()}
    return {"systems": rows}


def _accuracy(name: str, build: Callable[[], Reader], inputs: Inputs) -> dict[str, float]:
    reader, folder = cache(build), inputs.work / "peer_scores"

    def score(texts: Sequence[str]) -> list[float]:
        digest = hashlib.sha256(json.dumps([name, texts]).encode()).hexdigest()
        path = Path(folder, f"{digest}.json")
        if not path.exists():
            folder.mkdir(exist_ok=True)
            path.write_text(json.dumps(list(reader().many(texts))), "utf-8")
        return json.loads(path.read_text("utf-8"))

    return accuracy(score, inputs)
