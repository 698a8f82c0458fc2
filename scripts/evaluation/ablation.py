"""What each part of the default config adds on Pang & Lee's ten folds."""

from pathlib import Path
from statistics import mean
from typing import Any

from spacy_seqsent.pipes.base import steps_of
from spacy_seqsent.pipes.polarity import DEFAULT_CONFIG

from ..command import Metrics, Parsed, run, write_metrics
from .folds import cross_validate, read_folds, splits, untrained

CONFIG = Path("configs/default.cfg")
FEATURES = DEFAULT_CONFIG["features"]
EDG = ["spacy_seqsent.TopicRelated.v1", "spacy_seqsent.EdgCounts.v1"]
VARIANTS: dict[str, dict[str, Any]] = {
    "default, with the bundled prior": {"prior": "bundled"},
    "no prior": {},
    "no prior, no clauses": {"features": FEATURES[:2], "emphasis": {}},
    "no prior, with sub-sequences": {"features": [*FEATURES, "spacy_seqsent.Subsequences.v1"]},
    "no prior, with selection": {
        "selector": {"@misc": "spacy_seqsent.SvmSelector.v1", "kind": "word"}
    },
    "no prior, with EDG": {"features": [*FEATURES, *EDG]},
}


def main(parsed: Parsed, out: Metrics = None) -> None:
    # The paper's rules give the EDG features.
    rules = {"components.seqsent.opinions": {"method": "paper"}}
    variants = {}
    for name, settings in VARIANTS.items():
        polarity = {"components.seqsent.polarity": {"prior": None, **settings}}
        *earlier, variants[name] = steps_of(untrained(CONFIG, {**rules, **polarity}))
    results = cross_validate(earlier, variants, splits(read_folds(parsed), is_private=True))
    means = {name: round(mean(scores), 2) for name, scores in results.items()}
    print(means)
    write_metrics(out, {"accuracy": means, "folds": results})


if __name__ == "__main__":
    run(main)
