"""Fit the polarity weights and patterns of the other languages, as the English ones are fitted."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import spacy
import typer
from spacy.language import Language

from spacy_seqsent.features.valence import classify
from spacy_seqsent.lang import WordClass, get_table
from spacy_seqsent.lang.generic import PERSON
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.pipes import weights
from spacy_seqsent.pipes.loading import blank
from spacy_seqsent.pipes.polarity import make_pooled_sentences
from spacy_seqsent.polarity.model import PolarityModel
from spacy_seqsent.polarity.stars import UNTRAINED, fit_stars
from spacy_seqsent.syntax.analysis import Analysis
from spacy_seqsent.syntax.merged import read_words
from spacy_seqsent.syntax.tokens import batches

from ..command import Data, run
from . import language_texts, polarity_weights, subsequences
from .polarity_texts import Text
from .polarity_vocabulary import MILD, STRONG, hashes

# The settings were chosen on the development sets of scripts/corpora/native.py.
IMPORTANCE = {
    "m_absa": 0.6,
    "written": 3.0,
    "statements": 0.5,
    "minibar": 1.5,
    "lexicon": 2.5,
    "denied": 0.6,
    "faces": 0.3,
}
# How much of a listed word's valence the list decides, and of another's the corpus.
LISTED_SHARE, CORPUS_SHARE = 0.6, 0.7
HELD_OUT = 0.2
_KINDS = [kind for kind in polarity_weights.KINDS if "Triples" not in kind]
N_PATTERNS, MIN_SUPPORT = 1000, 8
_CLOSED_CLASSES: tuple[WordClass, ...] = ("filler", "negator", "intensifier", "turn", "excess")
# Mostly capitalised inside a sentence.
_INSIDE = re.compile(r"(?<=[a-z,] )[^\W\d_]{2,}")


class LanguageVocabulary:
    """The words of the training texts as the features read them, without names and origins."""

    def __init__(self, lang: str, analyses: Sequence[Analysis], names: Collection[str]) -> None:
        table = get_table(lang)

        def read(word: str) -> str:
            return table.read_as(table.normalise(word.lower()))

        self.lexicon = {read(word): value for word, value in language_texts.lexicon(lang).items()}
        self._closed = {read(word) for name in _CLOSED_CLASSES for word in table.word_classes[name]}
        personal = set(map(read, names)) - {word for word, value in self.lexicon.items() if value}
        personal.add(PERSON)
        seen = {read(word) for analysis in analyses for word in set(analysis.tokens.words)}
        self.words = sorted(seen - (personal - self._closed))
        self.index = KeyIndex(np.sort(hashes(self.words)))

    def valence_state(self, corpus_logits: np.ndarray) -> dict[str, np.ndarray]:
        corpus = np.tanh(corpus_logits)
        listed = np.array([self.lexicon.get(word, np.nan) for word in self.words])
        both = LISTED_SHARE * listed + (1 - LISTED_SHARE) * corpus
        classes = classify(np.where(np.isnan(listed), CORPUS_SHARE * corpus, both), MILD, STRONG)
        classes[[word in self._closed for word in self.words]] = 0
        keys = hashes(self.words)[classes > 0]
        return {"words": np.sort(keys), "classes": classes[classes > 0][keys.argsort()]}


class Trainer(polarity_weights.Trainer):
    kinds = (*_KINDS, "spacy_seqsent.WordParts.v1")
    emphasis: Mapping[str, float] = {
        **polarity_weights.EMPHASIS,
        "before_contrast": 0.75,
        "after_contrast": 1.1,
        "first_sentence": 1.3,
        "last_clause": 1.2,
    }
    min_count = 2
    classifier = make_pooled_sentences(
        [1.0], damping=3.0, max_features=48_000, learns_verdict=False
    )

    def importance(self, left_out: Collection[str]) -> np.ndarray:
        """Within each source, praise and blame count alike."""
        sources = np.array([row.source for row in self.texts])
        found = np.zeros(len(sources), np.float32)
        for source, weight in IMPORTANCE.items():
            if len(targets := self.targets[sources == source]):
                negative, _, positive = targets.sum(axis=0)
                side = (negative + positive) / 2
                found[sources == source] = weight * targets @ (side / negative, 1, side / positive)
        found[[row.domain in left_out for row in self.texts]] = 0
        return found


class CharacterTrainer(Trainer):
    kinds = (*_KINDS, "spacy_seqsent.CharacterRuns.v1")


def tokenizers(lang: str) -> list[Language]:
    """One set of Chinese weights serves our tokens, single characters and a segmenter's words."""
    if lang != "zh":
        return [blank(lang)]
    segmenter = spacy.blank("zh")
    segmenter.tokenizer = spacy.load("zh_core_web_sm", enable=[]).tokenizer
    return [blank(lang), segmenter, spacy.blank("zh")]


def analyse(nlp: Language, texts: Sequence[Text]) -> list[Analysis]:
    docs = (nlp.make_doc(row.text) for row in texts)
    return [Analysis(read_words(batch)) for batch in batches(docs)]


def names_in(data: Path) -> set[str]:
    """Translations keep names as they are, and Spanish capitalises little else."""
    inside = Counter(
        word for row in language_texts.translated(data, "es") for word in _INSIDE.findall(row.text)
    )
    return {word.lower() for word in inside if word.istitle() and not inside[word.lower()]}


def make_trainer(data: Path, lang: str) -> Trainer:
    rng, pipelines = random.Random(0), tokenizers(lang)
    shares: dict[int, list[Text]] = defaultdict(list)
    for row in language_texts.training_texts(data, lang):
        if row.stars and rng.random() < HELD_OUT:
            row = row._replace(domain="held out")
        # A listed word is seen only once, so each tokenizer must see it.
        is_word = row.domain == "words"
        for i in range(len(pipelines)) if is_word else [rng.randrange(len(pipelines))]:
            shares[i].append(row)
    texts = [row for i in range(len(pipelines)) for row in shares[i]]
    analyses = [x for i, nlp in enumerate(pipelines) for x in analyse(nlp, shares[i])]
    written = {word for row in texts if row.source != "m_absa" for word in row.text.lower().split()}
    vocabulary = LanguageVocabulary(lang, analyses, names_in(data) - written)
    kind = CharacterTrainer if get_table(lang).unspaced else Trainer
    return kind(texts, analyses, vocabulary)  # type: ignore[arg-type]


def fit(trainer: Trainer, lang: str) -> PolarityModel:
    """The stars are fitted on rated reviews that a first model has not seen."""
    held_out = [row for row in trainer.texts if row.domain == "held out"]
    cues = trainer.fit(["held out"])[0].rating_cues(analyse(blank(lang), held_out))
    stars = fit_stars(UNTRAINED, cues, np.array([row.stars for row in held_out], float))
    return replace(trainer.fit(())[0], stars=stars)


def main(
    data: Data,
    lang: Annotated[list[str] | None, typer.Option(help="All six by default.")] = None,
) -> None:
    for code in lang or language_texts.LANGUAGES:
        trainer = make_trainer(data, code)
        path = weights.bundled_path("polarity", code)
        weights.write(
            weights.pack("polarity", code, fit(trainer, code).state()), "polarity", path.parent
        )
        print(f"Wrote {path} from {len(trainer.texts):,} texts")
        reviews = [row for row in trainer.texts if row.domain != "words"]
        subsequences.bundle_patterns(blank(code), reviews, N_PATTERNS, MIN_SUPPORT)


if __name__ == "__main__":
    run(main)
