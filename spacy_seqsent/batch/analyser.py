"""Run a loaded pipeline over a chunk of rows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

from spacy.language import Language

from ..columns.texts import Text
from ..pipes import storage, weights
from ..pipes.bundled import theme_encoder
from ..pipes.explanation import token_weights
from ..pipes.statements import statements_by_doc
from ..pipes.themes import ThemesPipe
from ..polarity.labels import signed_labels
from ..themes.encoder import Encoder
from ..themes.theme import Themes
from .assembly import AnalysedText, assemble
from .model import PROBE, opinions_step
from .results import Result

#: spaCy never forgets a word, so a pipeline that has met this many new ones is loaded afresh.
MOST_NEW_WORDS = 40_000
#: So is one that has read this much, since words can be of any length.
MOST_CHARS = 20_000_000


class ThemeBasis(NamedTuple):
    """What matching a pipeline's statements with themes takes."""

    lang: str
    encoder: Encoder
    #: Those of its own pipe `seqsent_themes`, if it has one.
    themes: Themes | None


def _theme_basis(nlp: Language) -> ThemeBasis | None:
    """None where the language has no encoder."""
    lang, own = nlp.lang or "", [p for _, p in nlp.components if isinstance(p, ThemesPipe)]
    if own:
        return ThemeBasis(lang, own[-1].learned, own[-1].themes)
    has_encoder = weights.has_bundled(ThemesPipe.kind, lang)
    return ThemeBasis(lang, theme_encoder(lang), None) if has_encoder else None


class Analyser:
    def __init__(
        self, nlp: Language, *, for_report: bool = False, for_themes: bool = False
    ) -> None:
        self.nlp, self.lang = nlp, nlp.lang or "xx"
        probe = nlp(PROBE)
        #: Whether its labels tell praise from complaint.
        self.has_polarity_labels = bool(signed_labels(tuple(storage.results(probe)["polarity"][0])))
        self.theme_basis = _theme_basis(nlp) if for_themes and self.has_polarity_labels else None
        self._for_report = for_report
        self._words_at_start = len(nlp.vocab)
        self._chars = 0

    @property
    def needs_reloading(self) -> bool:
        new_words = len(self.nlp.vocab) - self._words_at_start
        return new_words > MOST_NEW_WORDS or self._chars > MOST_CHARS

    def __call__(
        self, rows: Sequence[Sequence[Text]], others: Mapping[str | None, Analyser] | None = None
    ) -> list[Result]:
        """One result for each row's texts. A row that fails does not take the others with it.

        A text goes to one of `others` if that is for its language.
        """
        try:
            return self._analyse(rows, others or {})
        except Exception as error:
            if len(rows) > 1:
                return [result for row in rows for result in self([row], others)]
            longest = max((text.text for text in rows[0]), key=len, default="")
            if len(longest) > self.nlp.max_length:
                return [Result.failed(too_long(longest, self.nlp))]
            return [Result.failed(f"{type(error).__name__}: {error}")]

    def _analyse(
        self, rows: Sequence[Sequence[Text]], others: Mapping[str | None, Analyser]
    ) -> list[Result]:
        texts: dict[Analyser, list[Text]] = defaultdict(list)
        for text in chain.from_iterable(rows):
            texts[others.get(text.language, self)].append(text)
        # A row is matched with the themes of one language.
        analysed = {x: x._read(own, for_themes=x is self) for x, own in texts.items()}
        return [
            assemble([next(analysed[others.get(text.language, self)]) for text in row])
            for row in rows
        ]

    def _read(self, texts: Sequence[Text], *, for_themes: bool) -> Iterator[AnalysedText]:
        docs = list(self.nlp.pipe(text.text for text in texts))
        self._chars += sum(len(text.text) for text in texts)
        shares: list[Any] = [None] * len(docs)
        if self._for_report:
            shares = [of_doc.tolist() for of_doc in token_weights(self.nlp, docs)]
        statements = [b""] * len(docs)
        if self.theme_basis and for_themes:
            statements = statements_by_doc(docs, self.theme_basis.encoder)
        return map(AnalysedText, texts, docs, shares, statements, repeat(self._name_topic))

    def _name_topic(self, words: list[str]) -> str:
        return opinions_step(self.nlp).finder.names.of_answer(words)


def too_long(text: str, nlp: Language) -> str:
    return f"The text has {len(text):,} characters, and the limit is {nlp.max_length:,}. Split it."
