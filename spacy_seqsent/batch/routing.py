"""Send each row to the pipeline of its language. Workers run this."""

from __future__ import annotations

import gc
import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence

from ..columns.texts import Text
from ..lang.generic import ANY_LANGUAGE
from ..lang.names import name_of
from ..pipes.weights import has_bundled
from ..tables.errors import InputError
from .analyser import Analyser, ThemeBasis
from .languages import main_language
from .model import Model
from .results import Result

#: Short texts do not tell these apart, so a user's model for one reads the others too.
_SISTERS = ({"id", "ms"}, {"bs", "hr", "sr"}, {"nb", "nn"})


def reads(lang: str, language: str) -> bool:
    """Whether a pipeline for `lang` is given the rows in this language."""
    return lang in (language, ANY_LANGUAGE) or any({lang, language} <= x for x in _SISTERS)


class Router:
    """The user's pipelines are loaded at once, and a bundled one when a row first needs it."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._named: dict[str, Analyser] = {}
        self._bundled: dict[str, Analyser] = {}
        for name in model.names:
            analyser = self._load(name)
            if self._named.setdefault(analyser.lang, analyser) is not analyser:
                raise InputError(
                    f"Two models are for {name_of(analyser.lang)}. Give one for each language."
                )

    def _load(self, name: str | None, lang: str = "en") -> Analyser:
        model = self._model
        nlp = model.load(name, lang)
        return Analyser(nlp, for_report=model.for_report, for_themes=model.for_themes)

    @property
    def named_languages(self) -> list[str]:
        return list(self._named)

    @property
    def needs_reloading(self) -> bool:
        return any(x.needs_reloading for x in [*self._named.values(), *self._bundled.values()])

    def analyser(self, language: str | None) -> Analyser | None:
        """None where no model reads the language. Text with no letters goes to the main one."""
        if language is None:
            likeliest = [*self._model.languages.commonest, *self._named, "en"]
            return next(filter(None, map(self.analyser, likeliest)), None)
        readers = [code for code in self._named if reads(code, language)]
        if readers:
            return self._named[min(readers, key=lambda x: (x != language, x == ANY_LANGUAGE))]
        # Beside labels of the user's own, those of a bundled model would mean something else.
        is_comparable = all(analyser.has_polarity_labels for analyser in self._named.values())
        if not (is_comparable and has_bundled("polarity", language)):
            return None
        with _loading:
            if language not in self._bundled:
                self._bundled[language] = self._load(None, language)
        return self._bundled[language]

    def __call__(self, rows: Sequence[Sequence[Text]]) -> list[Result]:
        by_language: dict[str | None, list[int]] = defaultdict(list)
        rows = [texts and self._model.languages.identified(texts) for texts in rows]
        for i, texts in enumerate(rows):
            if texts:
                by_language[main_language(texts)].append(i)
        results = [Result() for _ in rows]
        for language, own in by_language.items():
            found = self._analyse([rows[i] for i in own], language)
            for i, result in zip(own, found, strict=True):
                results[i] = result._replace(language=language)
        return results

    def _analyse(self, rows: Sequence[Sequence[Text]], language: str | None) -> list[Result]:
        if (analyser := self.analyser(language)) is None:
            return [Result()] * len(rows)
        others = {
            code: other
            for code in {text.language for texts in rows for text in texts}
            if (other := self.analyser(code)) and other.has_polarity_labels
        }
        return analyser(rows, others if analyser.has_polarity_labels else None)


_loaded: dict[str, Router] = {}
_loading = threading.Lock()


def analyse_chunk(model: Model, rows: Sequence[Sequence[Text]]) -> list[Result]:
    return router_for(model)(rows)


def theme_bases(model: Model, languages: Iterable[str | None]) -> dict[str | None, ThemeBasis]:
    """For those languages that can have themes. Only workers need to have the models."""
    analysers = {language: router_for(model).analyser(language) for language in languages}
    return {language: x.theme_basis for language, x in analysers.items() if x and x.theme_basis}


def router_for(model: Model) -> Router:
    """The process keeps its latest pipelines between calls."""
    key = model.fingerprint
    with _loading:
        if _loaded and (key not in _loaded or _loaded[key].needs_reloading):
            _loaded.clear()
            # A pipeline is full of cycles, and two of them at once would double the memory.
            gc.collect()
        if not _loaded:
            _loaded[key] = Router(model)
        return _loaded[key]
