"""The command's themes file, in which a theme may have wordings in several languages."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..lang.identification import identify
from ..lang.names import code_of
from ..tables.errors import InputError
from ..themes.files import from_mapping, read_content, write_mapping
from ..themes.theme import Theme, Themes

#: By language. None holds the themes whose wordings name no language.
ThemesByLanguage = Mapping[str | None, Themes]
_EXAMPLE = "long wait: {wordings: {en: [slow service], es: [servicio lento]}}"


def read_themes(path: Path) -> ThemesByLanguage:
    try:
        parts = _split(read_content(path), path)
        return {language: from_mapping(part, str(path)) for language, part in parts.items()}
    except ValueError as error:
        raise InputError(str(error)) from None


def _split(content: Any, path: Path) -> dict[str | None, Any]:
    if not (isinstance(content, Mapping) and content):
        return {None: content}
    parts: dict[str | None, dict[str, Any]] = defaultdict(dict)
    for name, entry in content.items():
        if not (isinstance(entry, Mapping) and isinstance(entry.get("wordings"), Mapping)):
            parts[None][name] = entry
            continue
        for language, wordings in entry["wordings"].items():
            if (code := code_of(str(language))) is None:
                raise ValueError(
                    f"The theme {name!r} in {path} has wordings for {language!r}, which is no "
                    f"language. Write them as in `{_EXAMPLE}`."
                )
            parts[code][name] = {**entry, "wordings": wordings}
    return parts


def placed(given: ThemesByLanguage, languages: Collection[str]) -> dict[str, Themes]:
    """By language. A wording that names none goes to the one of these that it is written in."""
    found = {code: list(themes) for code, themes in given.items() if code}
    plain, first = given.get(None, ()), next(iter(languages))
    shares = dict.fromkeys(languages, 1 / len(languages))
    usual = identify(". ".join(x for t in plain for x in t.wordings or [t.name]), shares)

    def language_of(wording: str) -> str:
        own = identify(wording, shares, usual) if len(languages) > 1 else first
        return next(code for code in (own, usual, first) if code in languages) or first

    for theme in plain:
        wordings = defaultdict(list)
        for wording in theme.wordings:
            wordings[language_of(wording)].append(wording)
        for code in wordings or [language_of(theme.name)]:
            found.setdefault(code, []).append(replace(theme, wordings=tuple(wordings[code])))
    return {code: Themes(themes) for code, themes in found.items()}


def write_themes(by_language: Mapping[str, Themes], path: Path, *, is_mixed: bool) -> None:
    """For reviews in one language, the file is one that `seqsent_themes` reads too."""
    if not is_mixed:
        Themes(theme for themes in by_language.values() for theme in themes).to_disk(path)
        return
    content: dict[str, dict[str, Any]] = {}
    for code, themes in by_language.items():
        for theme in themes:
            entry = content.setdefault(theme.name, _entry(theme))
            entry["wordings"][code] = list(theme.wordings)
    write_mapping(content, path)


def _entry(theme: Theme) -> dict[str, Any]:
    return {"kind": theme.kind, "wordings": {}} if theme.kind else {"wordings": {}}
