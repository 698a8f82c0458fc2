"""Fit the bundled polarity weights to people's labels, the teacher's and the sentence frames."""

import random
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import numpy as np
import spacy
import typer
from scipy.sparse import csr_matrix
from sklearn.metrics import balanced_accuracy_score, f1_score
from spacy.strings import hash_string

import spacy_seqsent
from spacy_seqsent.features import Occurrences
from spacy_seqsent.features.people import anonymous_words
from spacy_seqsent.features.valence import classify
from spacy_seqsent.lang.en import people
from spacy_seqsent.lang.en.spelling import read_word_lists
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.linear.presence import LinearWeights, softmax
from spacy_seqsent.linear.selection import naive_bayes_scale
from spacy_seqsent.pipes import weights
from spacy_seqsent.pipes.base import Step
from spacy_seqsent.polarity.features import FeatureSpace
from spacy_seqsent.polarity.model import Block, PolarityModel
from spacy_seqsent.polarity.training import feature_matrix, learn_columns
from spacy_seqsent.syntax.analysis import Analysis
from spacy_seqsent.syntax.tokens import Tokens, batches

from .polarity_counterfactuals import counterfactual_texts
from .polarity_descent import fit_soft
from .polarity_labels import teacher_texts
from .polarity_texts import LABELS, Text, UnseenFilter, labelled_texts, opinion_lexicon

WORDS, VALENCE = "spacy_seqsent.Words.v1", "spacy_seqsent.ValencePatterns.v1"


@dataclass
class Settings:
    """Chosen with --leave-out, one domain at a time."""

    kinds: Sequence[str] = (
        WORDS,
        "spacy_seqsent.WordPairs.v1",
        "spacy_seqsent.WordTriples.v1",
        "spacy_seqsent.GappedPairs.v1",
        VALENCE,
    )
    emphasis: dict[str, float] = field(
        default_factory=lambda: {"before_contrast": 0.6, "after_contrast": 1.2, "concession": 0.5}
    )
    # How much one text of each source counts.
    importance: dict[str, float] = field(
        default_factory=lambda: {
            "dynasent": 1.5,
            "cebab": 0.4,
            "pros_cons": 0.3,
            "subjectivity": 0.3,
            "frames": 0.4,
        }
    )
    # The Amazon reviews are 84% positive.
    importance_by_stars: Sequence[float] = (3.0, 3.0, 0.8, 0.5, 0.35)
    min_count: int = 4
    power: float = 0.5
    damping: float = 1.0
    penalty: float = 0.1
    max_features: int = 220_000
    mild: float = 0.55
    strong: float = 0.88


def training_texts(data: Path, work: Path) -> list[Text]:
    lexicon = [
        Text(
            "lexicon",
            "words",
            word,
            (0.02 + max(-v, 0) * 0.9, 0.96 - abs(v) * 0.9, 0.02 + max(v, 0) * 0.9),
        )
        for word, v in opinion_lexicon(data).items()
    ]
    taught = [row._replace(source=f"teacher:{row.source}") for row in teacher_texts(work)]
    unseen = UnseenFilter(data)
    short = [*lexicon, *counterfactual_texts(), *(row for row in taught if row.domain == "words")]
    return [
        *labelled_texts(data, work),
        *(row for row in taught if row.domain != "words"),
        *(row for row in short if not unseen.repeats(row.text)),
    ]


def analyse(texts: Sequence[Text], parsed_share: float) -> tuple[list[Text], list[Analysis]]:
    """Some texts are parsed and some not, because one set of weights serves both."""
    texts = random.Random(0).sample(texts, len(texts))
    n_parsed = round(len(texts) * parsed_share)
    analyses = []
    for part, load in (
        ((texts[:n_parsed], spacy_seqsent.load), (texts[n_parsed:], _blank))
        if n_parsed
        else ((texts, _blank),)
    ):
        nlp = load()
        pipe: Step = nlp.get_pipe("seqsent")  # type: ignore[assignment]
        for docs in batches(nlp.pipe((row.text for row in part), disable=["seqsent"])):
            analyses.append(Analysis(Tokens(docs)))
            pipe.steps[0].predict(analyses[-1])
            analyses[-1].forget_shared()
    return texts, analyses


def _blank() -> spacy.Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("seqsent")
    return nlp


def impersonal_words(texts: Sequence[Text], lexicon: Collection[str]) -> list[str]:
    """The English word list without names, which are the words mostly capitalised mid-sentence."""
    inside = Counter(
        word
        for row in texts
        if not row.text.islower()
        for word in re.findall(r"(?<=[a-z,] )[A-Za-z][a-z]+", row.text)
    )
    ambiguous = set(people.WORD_CLASSES["word_or_name"])
    return [
        word
        for word in read_word_lists()["english"]
        if word in ambiguous
        or inside[word] > inside[word.capitalize()]
        or (word in lexicon and 3 * inside[word] >= inside[word.capitalize()])
        or word in ("i", "a")
    ]


class ImpersonalSpace(FeatureSpace):
    """Gives no column to a feature with a name, an origin or a faith in it, or an unknown word.

    All of those then count for exactly nothing, so swapping one for another cannot move a score.
    """

    allowed: KeyIndex

    def extract(self, analysis: Analysis, kind: int) -> tuple[Occurrences, np.ndarray]:
        found, keys = super().extract(analysis, kind)
        if len(self.index):
            return found, keys
        known = self.allowed.find(analysis.shared(anonymous_words)) >= 0
        # The last element answers for position -1.
        allowed = np.append(known | ~analysis.tokens.has_letters, True)
        keep = np.logical_and.reduce([allowed[slot] for slot in found.positions])
        return Occurrences(found.keys[keep], [slot[keep] for slot in found.positions]), keys[keep]


class Trainer:
    def __init__(self, texts: list[Text], analyses: list[Analysis], words: list[str]) -> None:
        self.texts, self.analyses = texts, analyses
        self.targets = np.array([row.target for row in texts], np.float32)
        table = analyses[0].tokens.table
        listed = {word for members in table.word_classes.values() for word in members}
        keys = {hash_string(table.stand_ins.get(word, word)) for word in {*words, "'s"}}
        keys |= {hash_string(word) for word in listed - set(table.stand_ins)}
        keys -= {hash_string(word) for word in people.ORIGIN_STAND_INS.values()}
        self.allowed = KeyIndex(np.array(sorted(keys), np.uint64))

    def importance(self, settings: Settings, left_out: Collection[str]) -> np.ndarray:
        return np.array(
            [
                0
                if row.domain in left_out or row.source.removeprefix("teacher:") in left_out
                else settings.importance_by_stars[row.stars - 1]
                if row.source == "dmaste" and row.stars
                else settings.importance.get(row.source, 1)
                for row in self.texts
            ],
            np.float32,
        )

    def matrix(
        self, settings: Settings, kinds: Sequence[str], valence: dict | None = None
    ) -> tuple[FeatureSpace, csr_matrix]:
        space = ImpersonalSpace.from_names(kinds, settings.emphasis)
        space.allowed = self.allowed  # type: ignore[attr-defined]
        if valence:
            space.kinds[VALENCE].restore(valence)
        # A rare word is worth a weight; a rare pair of words is not.
        learn_columns(space, self.analyses, 1 if list(kinds) == [WORDS] else settings.min_count)
        if len(kinds) > 1:
            space.index = KeyIndex(np.union1d(space.index.keys, self.word_keys))
        else:
            self.word_keys = space.index.keys
        return space, feature_matrix(space, self.analyses)

    def solve(
        self,
        features: csr_matrix,
        importance: np.ndarray,
        settings: Settings,
        keep: np.ndarray | float = 1.0,
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray, csr_matrix]:
        """Each feature's scale, the coefficients, the bias, and the rows as the model sees them."""
        memberships = self.targets * importance[:, None]
        scale = naive_bayes_scale(features, memberships, settings.power) * keep
        scale = scale.astype(np.float16).astype(np.float32)
        values = features.data * scale[features.indices]
        rows = csr_matrix((values * values, features.indices, features.indptr), features.shape)
        lengths = np.sqrt(np.asarray(rows.sum(axis=1)).ravel() + settings.damping)
        rows.data = values / lengths.repeat(np.diff(rows.indptr))
        return scale, *fit_soft(rows, self.targets, importance, penalty=settings.penalty), rows

    def valence(self, settings: Settings, importance: np.ndarray) -> dict[str, np.ndarray]:
        """Classes words by the score that a model of single words gives to each one alone."""
        space, features = self.matrix(settings, [WORDS])
        scale, coefficients, bias, _ = self.solve(features, importance, settings)
        words = self.allowed.keys
        columns = space.index.find(words ^ np.uint64(hash_string("word")))
        values = scale / np.sqrt(scale**2 + settings.damping + 1)
        negative, _, positive = softmax((coefficients * values)[:, columns] + bias[:, None])
        classes = classify(positive - negative, settings.mild, settings.strong) * (columns >= 0)
        return {"words": words[classes > 0], "classes": classes[classes > 0]}

    def fit(
        self, settings: Settings, left_out: Collection[str]
    ) -> tuple[PolarityModel, np.ndarray]:
        """The model, and its probabilities for every text."""
        importance = self.importance(settings, left_out)
        space, features = self.matrix(settings, settings.kinds, self.valence(settings, importance))
        return self.prune_and_fit(space, features, importance, settings)

    def prune_and_fit(
        self, space: FeatureSpace, features: csr_matrix, importance: np.ndarray, settings: Settings
    ) -> tuple[PolarityModel, np.ndarray]:
        uses = features.T @ importance
        scale, coefficients, *_ = self.solve(features, importance, settings, uses > 0)
        effect = np.ptp(coefficients, axis=0) * scale * uses**0.25
        effect[space.index.find(self.word_keys)] *= 10
        keep = (effect >= np.sort(effect)[-settings.max_features :][0]) & (effect > 0)
        scale, coefficients, bias, rows = self.solve(features, importance, settings, keep)
        pruned = FeatureSpace(space.kinds, settings.emphasis)
        pruned.index = KeyIndex(space.index.keys[keep])
        linear = LinearWeights(coefficients[:, keep].astype(np.float16), bias)
        block = Block(pruned, scale[keep], settings.damping, linear, np.eye(len(LABELS)))
        probabilities = softmax((rows @ coefficients.T + bias).T).T
        return PolarityModel(LABELS, [block], bias), probabilities

    def report(self, probabilities: np.ndarray, left_out: Collection[str]) -> dict[str, float]:
        """Scores on the left-out texts that people labelled."""
        scores = {}
        groups = np.array([f"{row.domain}/{row.source}" for row in self.texts])
        gold = self.targets.argmax(axis=1)
        clear = self.targets.max(axis=1) >= 0.6
        for group in sorted(set(groups.tolist())):
            if group.split("/")[0] in left_out and "teacher" not in group:
                rows = (groups == group) & clear
                polar = rows & (gold != 1)
                signs = probabilities[polar, 2] > probabilities[polar, 0]
                if polar.any():
                    scores[group] = balanced_accuracy_score(gold[polar] == 2, signs)
                if len(set(gold[rows])) == 3:
                    found = probabilities[rows].argmax(axis=1)
                    scores[f"{group} macro F1"] = f1_score(gold[rows], found, average="macro")
        return {name: round(100 * value, 1) for name, value in scores.items()}


def main(
    data: Annotated[Path, typer.Option()],
    work: Annotated[Path, typer.Option()],
    leave_out: Annotated[list[str] | None, typer.Option(help="A domain or a source.")] = None,
    parsed_share: float = 0.5,
) -> None:
    """With --leave-out, the weights go to the work folder and the left-out scores are printed."""
    texts, analyses = analyse(training_texts(data, work), parsed_share)
    trainer = Trainer(texts, analyses, impersonal_words(texts, opinion_lexicon(data)))
    model, probabilities = trainer.fit(Settings(), leave_out or ())
    path = weights.MODELS / "en" / weights.file_name("polarity")
    if leave_out:
        print(trainer.report(probabilities, leave_out))
        path = work / f"polarity_without_{'_'.join(leave_out)}.msgpack"
    path.write_bytes(weights.pack("polarity", "en", model.state()))


if __name__ == "__main__":
    typer.run(main)
