"""Keeps the training texts' words out of a saved pipeline's string store.

spaCy adds every word that it reads to `nlp.vocab.strings`, saves them all, and can remove none.
"""

import traceback
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import srsly
from spacy.language import Language
from spacy.strings import StringStore


def without_adding_strings(nlp: Language, work: Callable[[], None]) -> None:
    """Run `work` in a memory zone. It must keep none of the Docs that it makes."""
    if nlp.vocab.in_memory_zone:  # type: ignore[attr-defined]
        return work()
    failure = None
    with nlp.memory_zone():
        try:
            work()
        except BaseException as error:
            # An exception would leave the zone open, and its frames hold Docs that are freed.
            traceback.clear_frames(error.__traceback__)
            failure = error
    if failure is not None:
        raise failure


def save_without_texts(nlp: Language) -> None:
    """Make this one pipeline save only the strings that it needs.

    Docs made before a fit or scored after it add words too, and spaCy gives a pipe no say in how
    the vocabulary is saved.
    """
    vars(nlp).update(to_disk=partial(_to_disk, nlp), to_bytes=partial(_to_bytes, nlp))


def _needed_strings(nlp: Language) -> StringStore:
    """The pipes' labels and the vectors' words. Pipes add their rules' strings as they load."""
    strings = nlp.vocab.strings
    labels = (label for _, pipe in nlp.components for label in getattr(pipe, "labels", ()))
    words = (strings[key] for key in nlp.vocab.vectors.key2row if key in strings)
    return StringStore([*(label for label in labels if isinstance(label, str)), *words])


def _to_disk(nlp: Language, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
    exclude = list(exclude)
    type(nlp).to_disk(nlp, path, exclude=[*exclude, "strings"])
    if not {"vocab", "strings"} & set(exclude):
        _needed_strings(nlp).to_disk(Path(path) / "vocab" / "strings.json")


def _to_bytes(nlp: Language, *, exclude: Iterable[str] = ()) -> bytes:
    exclude = list(exclude)
    parts = srsly.msgpack_loads(type(nlp).to_bytes(nlp, exclude=[*exclude, "strings"]))
    if not {"vocab", "strings"} & set(exclude):
        vocab = srsly.msgpack_loads(parts["vocab"])
        parts["vocab"] = srsly.msgpack_dumps({"strings": _needed_strings(nlp).to_bytes(), **vocab})
    return srsly.msgpack_dumps(parts)
