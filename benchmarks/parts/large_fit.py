"""Fitting to all of the IMDb reviews."""

from .. import Table
from ..inputs import Inputs
from .fitting import measure_sizes


def measure(inputs: Inputs) -> dict[str, Table]:
    return measure_sizes(inputs, [inputs.sized(len(inputs.imdb()))])
