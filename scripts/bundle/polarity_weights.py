"""Fit the linear polarity weights to people's labels, the teachers' and model-written text."""

import random
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import spacy
import typer
from sklearn.metrics import balanced_accuracy_score, f1_score
from spacy.strings import hash_string

import spacy_seqsent
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.linear.presence import softmax
from spacy_seqsent.linear.soft_labels import Gold
from spacy_seqsent.pipes import weights
from spacy_seqsent.pipes.base import steps_of
from spacy_seqsent.pipes.polarity import make_pooled_sentences
from spacy_seqsent.polarity.columns import learn_columns
from spacy_seqsent.polarity.features import FeatureSpace
from spacy_seqsent.polarity.model import PolarityModel
from spacy_seqsent.polarity.pooled.matrix import SentenceMatrix
from spacy_seqsent.syntax.analysis import Analysis
from spacy_seqsent.syntax.merged import read_words
from spacy_seqsent.syntax.tokens import batches

from ..command import Data, Work, run
from .polarity_additions import added_texts, every_wording, review_parts, stories
from .polarity_counterfactuals import bare_topics, counterfactual_texts
from .polarity_labels import teacher_texts
from .polarity_ratings import rated_passages
from .polarity_texts import LABELS, Text, UnseenFilter, labelled_texts, opinion_lexicon
from .polarity_vocabulary import EnglishVocabulary, ImpersonalSpace, hashes

LINEAR_WEIGHTS = "polarity_linear.msgpack"
# The settings below were chosen on domains left out with --leave-out.
WORDS, *_, VALENCE = KINDS = [
    f"spacy_seqsent.{name}.v1"
    for name in ("Words", "WordPairs", "WordTriples", "GappedPairs", "ValencePatterns")
]
EMPHASIS = {
    "before_contrast": 0.6,
    "after_contrast": 1.2,
    "concession": 0.4,
    "condition": 0.75,
    "last_clause": 1.8,
}
# How much one text of each source counts.
IMPORTANCE = {
    "cebab": 0.4,
    "complaint": 0.3,
    "composed": 0.25,
    "dynasent": 1.5,
    "framed": 0.5,
    "frames": 0.4,
    "lexicon": 2.0,
    "minibar": 3.0,
    "nhs_fft": 0.7,
    "parts": 0.7,
    "passages": 1.2,
    "praise": 0.4,
    "pros_cons": 0.3,
    "rated": 2.0,
    "reviews": 1.2,
    "sentences": 1.5,
    "story": 3.0,
    "subjectivity": 0.3,
    "teacher:cebab": 1.5,
    "teacher:dmaste": 1.5,
    # These are for the network. To the linear weights, half a sentence is a misleading one.
    "teacher:halves": 0.0,
    "teacher:imdb_counterfactual": 2.0,
    "teacher:minibar": 1.5,
    "teacher:words": 0.6,
    "topics": 12.0,
    "wordings": 0.5,
}
# The Amazon reviews are 84% positive.
IMPORTANCE_BY_STARS = {1: 3.0, 2: 3.0, 3: 0.8, 4: 0.5, 5: 0.35}
MIN_COUNT, PENALTY = 4, 0.5
# A rare word is worth a weight; a rare pair of words is not.
WORD_WORTH = 10.0


def training_texts(data: Path, work: Path, lexicon: Mapping[str, float]) -> list[Text]:
    def teaches_only_a_topic(row: Text) -> bool:
        """A bare "Battery life" under Cons would make a complaint of the word battery."""
        words = re.findall("[a-z]+", row.text.lower()) if row.source == "pros_cons" else None
        return words is not None and not any(
            w in lexicon or w in ("no", "not", "too") for w in words
        )

    def target(value: float) -> tuple[float, float, float]:
        return 0.02 + 0.9 * max(-value, 0), 0.96 - 0.9 * abs(value), 0.02 + 0.9 * max(value, 0)

    unseen = UnseenFilter(data)
    made = [
        *(Text("lexicon", "words", word, target(value)) for word, value in lexicon.items()),
        *counterfactual_texts(),
        *bare_topics(),
        *(row._replace(source=f"teacher:{row.source}") for row in teacher_texts(work)),
        *rated_passages(work),
        *stories(),
    ]
    added = added_texts(data)[0]
    return [
        *(row for row in labelled_texts(data, work) if not teaches_only_a_topic(row)),
        *(row for row in made if not unseen.repeats(row.text)),
        *added,
        *review_parts(added),
        *every_wording(data, random.Random(0)),
    ]


def analyse(texts: Sequence[Text], parsed_share: float) -> list[Analysis]:
    """Some texts are parsed and some not, because one set of weights serves both."""
    blank = spacy.blank("en")
    blank.add_pipe("seqsent")
    cut = round(len(texts) * parsed_share)
    analyses = []
    for nlp, part in ((spacy_seqsent.load(), texts[:cut]), (blank, texts[cut:])):
        for docs in batches(nlp.pipe((row.text for row in part), disable=["seqsent"])):
            analyses.append(Analysis(read_words(docs)))
            steps_of(nlp)[0].predict(analyses[-1])
            analyses[-1].forget_shared()
    return analyses


def importance_of(row: Text, left_out: Collection[str]) -> float:
    if row.domain in left_out or row.source.removeprefix("teacher:") in left_out:
        return 0
    if row.source == "dmaste" and row.stars:
        return IMPORTANCE_BY_STARS[row.stars]
    return IMPORTANCE.get(row.source, 1)


class Trainer:
    """The other languages change these settings in a subclass."""

    kinds: Sequence[str] = KINDS
    emphasis: Mapping[str, float] = EMPHASIS
    min_count, classifier = MIN_COUNT, make_pooled_sentences([PENALTY])

    def __init__(
        self, texts: list[Text], analyses: list[Analysis], vocabulary: EnglishVocabulary
    ) -> None:
        self.texts, self.analyses, self.vocabulary = texts, analyses, vocabulary
        self.targets = np.array([row.target for row in texts], np.float32)
        self.word_space = self._space([WORDS])
        learn_columns(self.word_space, analyses, 1)
        self.word_matrix = SentenceMatrix.read(self.word_space, analyses)

    def importance(self, left_out: Collection[str]) -> np.ndarray:
        return np.array([importance_of(row, left_out) for row in self.texts], np.float32)

    def fit(self, left_out: Collection[str]) -> tuple[PolarityModel, np.ndarray]:
        """The model, and its probabilities for every text."""
        gold = Gold(self.targets, self.importance(left_out), 0 * self.targets)
        space, word_keys = self._space(self.kinds), self.word_space.index.keys
        space.kinds[VALENCE].restore(self.vocabulary.valence_state(self._word_logits(gold)))
        learn_columns(space, self.analyses, self.min_count)
        space.index = KeyIndex(np.union1d(space.index.keys, word_keys))
        worth = np.where(np.isin(space.index.keys, word_keys), WORD_WORTH, 1)
        matrix, [penalty] = SentenceMatrix.read(space, self.analyses), self.classifier.grid
        solution = self.classifier.solve(matrix, LABELS, gold, penalty, worth)
        block = solution.block(space)
        model = PolarityModel(LABELS, [block], block.label_map @ block.weights.bias)
        return model, softmax(solution.logits.T).T

    def report(self, probabilities: np.ndarray, left_out: Collection[str]) -> dict[str, float]:
        """Balanced accuracy, and macro F1, on the left-out texts that people clearly labelled."""
        scores = {}
        groups = np.array([f"{row.domain}/{row.source}" for row in self.texts])
        gold, clear = self.targets.argmax(axis=1), self.targets.max(axis=1) >= 0.6
        for group in sorted(set(groups.tolist())):
            if set(group.split("/")) & set(left_out) and "teacher" not in group:
                rows = (groups == group) & clear
                polar = rows & (gold != 1)
                if polar.any():
                    signs = probabilities[polar, 2] > probabilities[polar, 0]
                    scores[group] = balanced_accuracy_score(gold[polar] == 2, signs)
                if len(set(gold[rows])) == len(LABELS):
                    found = probabilities[rows].argmax(axis=1)
                    scores[f"{group} macro F1"] = f1_score(gold[rows], found, average="macro")
        return {name: round(100 * value, 1) for name, value in scores.items()}

    def _space(self, kinds: Sequence[str]) -> FeatureSpace:
        space = ImpersonalSpace(FeatureSpace.from_names(kinds, self.emphasis).kinds, self.emphasis)
        space.vocabulary = self.vocabulary
        return space

    def _word_logits(self, gold: Gold) -> np.ndarray:
        """What each word alone adds to the log-odds, in a model of single words."""
        classifier = replace(self.classifier, learns_verdict=False)
        columns, scale, _, linear, *_ = classifier.solve(
            self.word_matrix, LABELS, gold, *classifier.grid
        )
        negative, _, positive = linear.coefficients
        # The last answers for a word with no column.
        logits = np.zeros(len(self.word_space.index) + 1)
        logits[columns] = (positive - negative) * scale / np.sqrt(scale**2 + 2)
        keys = hashes(self.vocabulary.words) ^ np.uint64(hash_string("word"))
        return logits[self.word_space.index.find(keys)]


def make_trainer(data: Path, work: Path, parsed_share: float) -> Trainer:
    lexicon = opinion_lexicon(data)
    texts = training_texts(data, work, lexicon)
    random.Random(0).shuffle(texts)
    return Trainer(texts, analyse(texts, parsed_share), EnglishVocabulary(texts, lexicon))


def save(model: PolarityModel, path: Path) -> None:
    path.write_bytes(weights.pack("polarity", "en", model.state()))


def main(
    data: Data,
    work: Work,
    leave_out: Annotated[list[str] | None, typer.Option(help="A domain or a source.")] = None,
    parsed_share: float = 0.4,
) -> None:
    """Each --leave-out fits weights without it, scores them on it, and saves them under --work."""
    trainer = make_trainer(data, work, parsed_share)
    if not leave_out:
        save(trainer.fit(())[0], work / LINEAR_WEIGHTS)
    for name in leave_out or ():
        model, probabilities = trainer.fit([name])
        print(trainer.report(probabilities, [name]))
        save(model, work / f"polarity_without_{name}.msgpack")


if __name__ == "__main__":
    run(main)
