"""Our pipelines' balanced accuracy on the unseen domains. Nothing here is timed."""

from collections.abc import Callable, Sequence
from statistics import mean

from scripts.evaluation.polarity import unseen_accuracy

from .. import Table
from ..inputs import Inputs
from ..systems import LOAD, NO_PARSER, PREDICT, QUICKEST, predicting

COLUMN = "Accuracy, %"


def measure(inputs: Inputs) -> dict[str, Table]:
    """`predict` gives the pipeline's own scores, so it serves for both."""
    unparsed, parsed = (accuracy(predicting(parser).many, inputs) for parser in (False, True))
    return {"systems": {QUICKEST: unparsed, NO_PARSER: unparsed, PREDICT: parsed, LOAD: parsed}}


def accuracy(score: Callable[[Sequence[str]], Sequence[float]], inputs: Inputs) -> dict[str, float]:
    return {COLUMN: 100 * mean(unseen_accuracy(score, inputs.data).values())}
