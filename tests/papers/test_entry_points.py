import pkgutil
from importlib import import_module
from importlib.metadata import distribution

import catalogue

from spacy_seqsent import papers


def test_each_registered_name_has_an_entry_point():
    """Nothing imports `papers`, so a saved pipeline can reach it in no other way."""
    for module in pkgutil.iter_modules(papers.__path__):
        import_module(f"{papers.__name__}.{module.name}")
    registered = {
        name: function
        for (*namespace, name), function in catalogue.REGISTRY.items()
        if namespace == ["spacy", "misc"] and function.__module__.startswith(papers.__name__)
    }
    listed = distribution("spacy-seqsent").entry_points.select(group="spacy_misc")
    assert registered and registered == {entry.name: entry.load() for entry in listed}
