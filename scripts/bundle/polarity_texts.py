"""The labelled texts that the bundled polarity weights learn from."""

import html
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import srsly

from ..corpora import sources
from ..corpora.unseen import read_unseen

LABELS = ("negative", "neutral", "positive")
Target = tuple[float, float, float]

NEGATIVE, NEUTRAL, POSITIVE = (0.96, 0.03, 0.01), (0.08, 0.86, 0.06), (0.01, 0.03, 0.96)
# A statement out of its review is often a fact that only leans to a side.
LEANING = {"praise": (0.02, 0.13, 0.85), "complaint": (0.85, 0.13, 0.02)}
BY_STARS = {
    1: (0.98, 0.015, 0.005),
    2: (0.9, 0.07, 0.03),
    3: (0.45, 0.3, 0.25),
    4: (0.04, 0.07, 0.89),
    5: (0.005, 0.015, 0.98),
}
# An unseen text of this many words counts as repeated even inside a longer training text.
CONTAINED_WORDS = 6
BENCHMARKS = Path(__file__).parents[2] / "benchmarks"
_SENTENCE_END = re.compile(r"(?<=[a-z)\"][.!?])\s+|(?<=[.!?]{2})\s+|<br />")


class Text(NamedTuple):
    source: str
    domain: str
    text: str
    target: Target
    stars: float | None = None
    # Parts with targets of their own, between character offsets.
    spans: tuple[tuple[int, int, Target], ...] = ()


def sentences_of(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]


def product_reviews(data: Path) -> Iterator[Text]:
    for domain in sources.AMAZON_DOMAINS:
        for stars, text in sources.amazon(data, domain):
            yield Text("dmaste", domain, sources.detokenise(text), BY_STARS[stars], stars)


def _restaurants(data: Path) -> Iterator[Text]:
    for row in sources.cebab(data):
        if row["review_majority"].isdigit():
            stars = int(row["review_majority"])
            yield Text("cebab", "restaurant", row["description"], BY_STARS[stars], stars)
    for row in sources.dynasent(data):
        votes = [len(row["label_distribution"][label]) for label in LABELS]
        negative, neutral, positive = (count / sum(votes) for count in votes)
        yield Text("dynasent", "restaurant", row["sentence"], (negative, neutral, positive))


def _films(data: Path) -> Iterator[Text]:
    for part in ("dev", "test", "train"):
        for row in sources.imdb_pairs(data, part):
            target = POSITIVE if row["Sentiment"] == "Positive" else NEGATIVE
            yield Text("imdb_counterfactual", "film", row["Text"], target)
    for label, target in (("pos", POSITIVE), ("neg", NEGATIVE)):
        for text in sources.film_sentences(data, label):
            yield Text("sentence_polarity", "film", text.strip(), target)
    for line in sources.lines(data / "subjectivity/plot.tok.gt9.5000"):
        yield Text("subjectivity", "film", sources.detokenise(line.strip()), NEUTRAL)


def _snippets(data: Path) -> Iterator[Text]:
    for side, target in (("Pros", POSITIVE), ("Cons", NEGATIVE)):
        for text in sources.pros_or_cons(data, side):
            # Under "Cons", "none" is praise; without the heading it is not a complaint.
            if not re.search(r"\b(none|nothing|any|n/a|everything|cons|pros)\b", text, re.I):
                yield Text("pros_cons", "electronics", text.strip(), target)
    for kind, domain in (("amazonReviewSnippets", "electronics"), ("tweets", "social")):
        for rating, text in sources.vader_snippets(data, kind):
            # Raters kept within about 0.7 of zero for a plain statement.
            low, high = (1 / (1 + math.exp(4 * (0.7 - sign * rating))) for sign in (-1, 1))
            text = re.sub(r"@anonymous|http://url_removed", "", text).strip()
            yield Text("vader", domain, text, (low, 1 - low - high, high))


def opinion_lexicon(data: Path) -> dict[str, float]:
    """Hu & Liu's words, at -1 or 1, and VADER's, at their mean rating scaled to that range."""
    ratings = sources.vader_lexicon(data).items()
    lexicon = {word: max(-1.0, min(1.0, rating / 2.5)) for word, rating in ratings}
    for side, sign in (("negative", -1.0), ("positive", 1.0)):
        lexicon.update(dict.fromkeys(sources.hu_liu_words(data, side), sign))
    return lexicon


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[a-z0-9]+", text.lower().replace("'", "").replace("<br />", " ")))


class UnseenFilter:
    """Tells whether a text repeats one of the evaluation texts that training must never see."""

    def __init__(self, data: Path) -> None:
        # The sets have no public address, and whoever lacks them cannot score on them either.
        sets = read_unseen(data) if (data / "unseen_domains").exists() else {}
        self.texts = {_words(text) for rows in sets.values() for text, _ in rows}
        cases = (
            case for path in BENCHMARKS.glob("*cases.jsonl") for case in srsly.read_jsonl(path)
        )
        self.cases = {_words(case["text"]) for case in cases}
        self.by_opening = defaultdict(list)
        for words in self.texts:
            if len(words) >= CONTAINED_WORDS:
                self.by_opening[words[:CONTAINED_WORDS]].append(words)

    def is_case(self, text: str) -> bool:
        """Frames can spell out one of the benchmark's short sentences by chance."""
        return _words(text) in self.cases

    def repeats(self, text: str) -> bool:
        words = _words(text)
        return (bool(words) and words in self.texts) or any(
            words[i : i + len(unseen)] == unseen
            for i in range(len(words))
            for unseen in self.by_opening.get(words[i : i + CONTAINED_WORDS], ())
        )


def labelled_texts(data: Path, work: Path) -> list[Text]:
    cache = work / "polarity_texts.msgpack"
    if not cache.exists():
        work.mkdir(parents=True, exist_ok=True)
        srsly.write_msgpack(cache, [tuple(row) for row in _read_texts(data)])
    return [Text(*row) for row in srsly.read_msgpack(cache)]


def _read_texts(data: Path) -> list[Text]:
    unseen = UnseenFilter(data)
    distinct = {
        row.text: row._replace(text=html.unescape(row.text).strip())
        for read in (product_reviews, _restaurants, _films, _snippets)
        for row in read(data)
    }
    return [row for row in distinct.values() if row.text and not unseen.repeats(row.text)]
