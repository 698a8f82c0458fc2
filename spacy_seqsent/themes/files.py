"""Themes as a YAML or JSON file, and as a plain mapping."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from ..opinions.files import read_mapping
from .theme import KINDS, Theme, Themes

MAX_THEMES, MAX_WORDINGS, MAX_WORDING_CHARS = 1000, 10_000, 10_000
_EXAMPLE = "long wait: [waited 40 minutes, slow service]"
_HEADER = """\
# Themes for spacy-seqsent. Statements are matched with the wordings, by meaning.
# Rename a theme, delete it, or merge two by moving the wordings of one to the other.
# Add your own as `name: [an example, another]`, or as `name: []`.
"""
# How YAML spells a missing value. The loader keeps every value as text.
_NOTHING = (None, "", "~", "null")


def as_themes(given: Themes | str | Path | Mapping[str, Any]) -> Themes:
    if isinstance(given, str | Path):
        return from_mapping(read_content(Path(given)), str(given))
    return given if isinstance(given, Themes) else from_mapping(given, "the themes given")


def read_content(path: Path) -> Any:
    if not path.exists() or path.is_dir():
        raise ValueError(f"There is no themes file {path}.")
    return read_mapping(path, _EXAMPLE)


def write_mapping(content: Mapping[str, Any], path: Path) -> None:
    text = yaml.safe_dump(
        content, allow_unicode=True, sort_keys=False, default_flow_style=None, width=96
    )
    path.write_text(_HEADER + text, encoding="utf-8")


def to_mapping(themes: Iterable[Theme]) -> dict[str, Any]:
    return {
        theme.name: {"kind": theme.kind, "wordings": list(theme.wordings)}
        if theme.kind
        else list(theme.wordings)
        for theme in themes
    }


def from_mapping(content: object, source: str) -> Themes:
    """A plain list of names will do too."""
    if isinstance(content, list) and all(isinstance(name, str) for name in content):
        content = dict.fromkeys(content)
    if not isinstance(content, Mapping):
        raise ValueError(f"{source} must map names to examples, as in `{_EXAMPLE}`.")
    themes = Themes(
        _theme(" ".join(str(name).split()), entry, source) for name, entry in content.items()
    )
    if len({theme.name for theme in themes}) < len(themes) or not all(t.name for t in themes):
        raise ValueError(f"Each theme in {source} needs a name of its own.")
    if len(themes) > MAX_THEMES or sum(len(theme.wordings) for theme in themes) > MAX_WORDINGS:
        raise ValueError(
            f"{source} is over the limit of {MAX_THEMES:,} themes and {MAX_WORDINGS:,} examples."
        )
    return themes


def _theme(name: str, entry: Any, source: str) -> Theme:
    where, kind = f"The theme {name!r} in {source}", None
    if isinstance(entry, Mapping):
        if unknown := set(entry) - {"kind", "wordings"}:
            raise ValueError(f"{where} has a field {min(unknown)!r}. Use 'kind' and 'wordings'.")
        kind = None if entry.get("kind") in _NOTHING else str(entry["kind"]).strip().lower()
        if kind not in (None, *KINDS):
            raise ValueError(f"{where} has the kind {kind!r}. Use one of: {', '.join(KINDS)}.")
        entry = entry.get("wordings")
    if entry in _NOTHING:
        entry = []
    elif isinstance(entry, str):
        entry = entry.replace("，", ",").split(",")
    if not isinstance(entry, list | tuple) or not all(isinstance(text, str) for text in entry):
        raise ValueError(f"{where} must have a list of examples, as in `{_EXAMPLE}`.")
    if max(map(len, [name, *entry])) > MAX_WORDING_CHARS:
        raise ValueError(f"{where} has an example of over {MAX_WORDING_CHARS:,} characters.")
    wordings = (" ".join(text.split()) for text in entry)
    return Theme(name, tuple(dict.fromkeys(filter(None, wordings))), kind)
