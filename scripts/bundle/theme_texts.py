"""What the theme encoder learns from: model-written themes, and statements from open reviews."""

import html
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from spacy.tokens import Doc

from spacy_seqsent.syntax.tokens import Tokens, batches
from spacy_seqsent.themes.cutting import is_content, statement_starts
from spacy_seqsent.themes.kinds import Kind
from spacy_seqsent.themes.phrases import blank_pipeline
from spacy_seqsent.themes.theme import KINDS

from ..corpora import sources

OTHER_LANGUAGES = ("de", "es", "fr", "nl", "pt", "zh")
WRITTEN = Path(__file__).with_name("theme_text")
PRODUCTS = ("book", "electronics", "fashion", "grocery", "home", "pet", "toy")
# minibar's third app, Huawei Health, is kept for testing.
APPS = ("Garmin Connect", "Samsung Health")
M_ABSA_DOMAINS = ("coursera", "food", "hotel", "laptop", "phone", "restaurant", "sight")
_REVIEWS_PER_SIDE, _PROS_OR_CONS = 1200, 6000


# How a written review labels a statement that belongs to no named theme.
_MARKS = {
    "-": Kind.COMPLAINT,
    "+": Kind.PRAISE,
    "?": Kind.REQUEST,
    "v": Kind.VERDICT,
    "c": Kind.CONSEQUENCE,
    "s": Kind.STORY,
}


class WrittenTheme(NamedTuple):
    kind: Kind
    statements: list[str]
    headings: set[str]


class Trade(NamedTuple):
    # By name.
    themes: dict[str, WrittenTheme]
    # The statements of no theme, by kind.
    others: dict[Kind, list[str]]
    # Whether its complaints under one heading are opposites, such as "too big" and "too small".
    has_opposites: bool


def _rows(path: Path) -> Iterator[list]:
    """Each line's fields, of which the last is a list. theme_text/README.md has the formats."""
    for line in sources.lines(path) if path.exists() else ():
        *fields, last = map(str.strip, line.split(";"))
        yield [*fields, [item.strip() for item in last.split("|")]]


def trades(lang: str) -> list[Trade]:
    found = []
    for path in sorted((WRITTEN / lang).glob("*.txt")):
        trade = Trade({}, defaultdict(list), path.stem.startswith("opposites"))
        themes, others, _ = trade
        for kind, aspect, name, texts in _rows(path):
            if Kind[kind.upper()] >= Kind.VERDICT:
                others[Kind[kind.upper()]] += texts
            else:
                themes[name] = WrittenTheme(Kind[kind.upper()], texts, {aspect})
        for heading, names in _rows(path.parent / "headings" / path.name):
            for name in names:
                themes[name].headings.add(heading)
        for _, labelled in _rows(path.parent / "reviews" / path.name):
            for text, label in (map(str.strip, item.split("=")) for item in labelled):
                (others[_MARKS[label]] if label in _MARKS else themes[label].statements).append(
                    text
                )
        found.append(trade)
    return found


def stock_names(lang: str) -> dict[str, list[str]]:
    """The names of themes, by kind."""
    names = defaultdict(set)
    for trade in trades(lang):
        for name, theme in trade.themes.items():
            names[theme.kind.name.lower()].add(name)
    for path in (WRITTEN / lang / "names").glob("*.txt"):
        for kind, own in _rows(path):
            names[kind].update(own)
    return {kind: sorted(names[kind]) for kind in KINDS}


def polarity_texts(lang: str) -> list[str]:
    """The text that was written for the polarity weights. It has trades that the reviews lack."""
    if lang == "en":
        folder = WRITTEN.with_name("polarity_text") / "written"
        paths = [*folder.glob("*_sentences.txt"), *folder.glob("*_reviews.txt")]
    else:
        paths = list((WRITTEN.with_name("language_text") / lang).glob("*.txt"))
    lines = (line.partition(";")[2] for path in sorted(paths) for line in sources.lines(path))
    return [text.strip() for line in lines for text in line.split("|")]


def written_texts(lang: str) -> list[str]:
    """Every statement, name and heading, once."""
    texts = [name for names in stock_names(lang).values() for name in names]
    for themes, others, _ in trades(lang):
        for name, theme in themes.items():
            texts += [name, *theme.statements, *sorted(theme.headings)]
        texts += [text for own in others.values() for text in own]
    return list(dict.fromkeys(texts))


def neutral_sentences(data: Path) -> list[str]:
    """Those that at least four of DynaSent's five raters found to hold no sentiment."""
    rows = sources.dynasent(data)
    return [row["sentence"] for row in rows if len(row["label_distribution"]["neutral"]) >= 4]


def app_reviews(data: Path, app: str) -> list[tuple[str, bool]]:
    """Each English review, and whether people labelled it a feature request."""
    rows = sources.csv_rows(data / f"minibar/for_classification/{app}.en.csv")
    return [(row["data"], row["feature_request"] == "1") for row in rows]


def reviews(data: Path, lang: str) -> list[str]:
    texts = _english_reviews(data) if lang == "en" else _translated_reviews(data, lang)
    return list(dict.fromkeys(html.unescape(text).strip() for text in texts))


def _english_reviews(data: Path) -> Iterator[str]:
    rng = random.Random(0)
    for domain in PRODUCTS:
        rows = list(sources.amazon(data, domain))
        rng.shuffle(rows)
        # Complaints are rare here, and vary more than praise.
        for wanted in ((1, 2, 3), (4, 5)):
            texts = [sources.detokenise(text) for stars, text in rows if stars in wanted]
            yield from texts[:_REVIEWS_PER_SIDE]
    yield from (row["description"] for row in sources.cebab(data))
    yield from (row["sentence"] for row in sources.dynasent(data))
    sentences = ElementTree.parse(data / "mams/MAMS-ATSA/raw/train.xml").iter("text")
    yield from (sentence.text or "" for sentence in sentences)
    for side in ("Pros", "Cons"):
        yield from rng.sample(sources.pros_or_cons(data, side), _PROS_OR_CONS)
    for app in APPS:
        yield from (text for text, _ in app_reviews(data, app))
    rows = sources.csv_rows(data / "nhs_fft/v6framework_230831.csv")
    yield from (row["FFT answer"] for row in rows)


def _translated_reviews(data: Path, lang: str) -> Iterator[str]:
    for domain in M_ABSA_DOMAINS:
        for part in ("train", "dev", "test"):
            for line in sources.lines(data / f"m_absa/{domain}/{lang}/{part}.txt"):
                yield line.partition("####")[0]


def tokenised(texts: Iterable[str], lang: str) -> Iterator[tuple[list[Doc], Tokens]]:
    for docs in batches(map(blank_pipeline(lang).tokenizer, texts)):
        yield docs, Tokens(docs)


def statements(texts: Iterable[str], lang: str) -> Iterator[list[str]]:
    """Each text's statements, as the product cuts them."""
    for docs, tokens in tokenised(texts, lang):
        firsts = statement_starts(tokens).nonzero()[0]
        lasts = np.append(firsts[1:], tokens.size) - 1
        says = np.logical_or.reduceat(is_content(tokens), firsts) if len(firsts) else []
        found: list[list[str]] = [[] for _ in docs]
        whole = [doc.text for doc in docs]
        for first, last in zip(firsts[says], lasts[says], strict=True):
            doc = tokens.doc[first]
            found[doc].append(whole[doc][tokens.start_char[first] : tokens.end_char[last]].strip())
        yield from found
