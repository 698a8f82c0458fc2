"""Each part is a module whose `measure(inputs)` returns tables, by their names in docs/speed.md."""

from importlib import import_module

from .. import Table
from ..inputs import Inputs

DEFAULT = (
    "peers",
    "accuracy",
    "interfaces",
    "start",
    "scaling",
    "commands",
    "mining",
    "fitting",
    "workflow",
)
# These take minutes each.
ON_REQUEST = ("memory", "large_fit", "themes")


def measure(name: str, inputs: Inputs) -> dict[str, Table]:
    return import_module(f"{__name__}.{name}").measure(inputs)
