"""App reviews, survey answers and model-written text for the polarity weights."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..corpora import sources
from .polarity_counterfactuals import FACT, sentence_from
from .polarity_texts import BY_STARS, LEANING, NEGATIVE, POSITIVE, Text, UnseenFilter
from .polarity_written import is_development, rated_reviews, written_reviews, written_sentences

FRAMES = Path(__file__).with_name("polarity_text") / "sentences.txt"
TRADES = Path(__file__).with_name("theme_text") / "en"
# minibar's third app, Huawei Health, is a development set.
APPS = ("Garmin Connect", "Samsung Health")
PER_FRAME, WORDINGS_PER_FRAME, COMPOSED_PER_TRADE, HELD_OUT = 80, 600, 100, 0.15
_TARGETS = {"positive": POSITIVE, "negative": NEGATIVE, "neutral": FACT}
_SIDES = {"positive": "praise", "negative": "complaint"}


def added_texts(data: Path) -> tuple[list[Text], list[Text]]:
    """The training texts, and the rated ones that are held out to fit the stars on."""
    rng, unseen = random.Random(0), UnseenFilter(data)
    made = [*_rated(data), *_trade_reviews(), *_statements(rng), *_framed(rng), *_composed(rng)]
    written = [*written_sentences(), *written_reviews(), *rated_reviews()]
    made += [row for row in written if not is_development(row.text)]
    training: list[Text] = []
    held_out: list[Text] = []
    for row in made:
        if not (unseen.repeats(row.text) or (row.source != "minibar" and unseen.is_case(row.text))):
            is_held_out = row.source == "minibar" and rng.random() < HELD_OUT
            (held_out if is_held_out else training).append(row)
    return training, held_out + [row for row in written if row.stars and is_development(row.text)]


def every_wording(data: Path, rng: random.Random) -> list[Text]:
    """More of the labelled frames: a linear model learns "rates … low" only by seeing that pair."""
    frames, unseen = _frames(), UnseenFilter(data)
    texts = []
    for name, target in _TARGETS.items():
        for frame in frames[name]:
            made = (sentence_from(frame, rng) for _ in range(WORDINGS_PER_FRAME))
            texts += [Text("wordings", "frames", text, target) for text in made]
    return [row for row in texts if not (unseen.repeats(row.text) or unseen.is_case(row.text))]


def _rated(data: Path) -> Iterator[Text]:
    for app in APPS:
        for row in sources.csv_rows(data / f"minibar/for_classification/{app}.en.csv"):
            stars = int(row["score"])
            yield Text("minibar", "apps", row["data"], BY_STARS[stars], stars)
    for row in sources.csv_rows(data / "nhs_fft/v6framework_230831.csv"):
        # A short answer, such as "Nothing", takes its side from the question. 3 is mixed or none.
        if row["Comment sentiment"] in ("1", "2", "4", "5") and len(row["FFT answer"].split()) > 5:
            target = BY_STARS[6 - int(row["Comment sentiment"])]
            yield Text("nhs_fft", "health", row["FFT answer"], target)


def _fields(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each line's first field, and the items of its last."""
    for line in sources.lines(path):
        first, *_, items = line.split(";")
        yield first.strip(), [item.partition("=")[0].strip() for item in items.split("|")]


def _trade_reviews() -> Iterator[Text]:
    for path in sorted((TRADES / "reviews").glob("*.txt")):
        for stars, items in _fields(path):
            yield Text(
                "trade_reviews", path.stem, " ".join(items), BY_STARS[int(stars)], int(stars)
            )


def trade_statements() -> Iterator[tuple[str, dict[str, list[str]]]]:
    """Each trade's statements, by kind."""
    for path in sorted(TRADES.glob("*.txt")):
        by_kind = defaultdict(list)
        for kind, items in _fields(path):
            by_kind[kind] += items
        yield path.stem, by_kind


def _as_sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:].rstrip('.')}."


def _statements(rng: random.Random) -> Iterator[Text]:
    for trade, by_kind in trade_statements():
        for kind, target in LEANING.items():
            for text in by_kind[kind]:
                typed = _as_sentence(text) if rng.random() < 0.7 else text
                yield Text(kind, trade, typed, target)


def review_parts(texts: Iterable[Text]) -> Iterator[Text]:
    """The labelled parts as texts, for the linear weights, which learn from no spans.

    A part keeps any "but" after it, or a feature that ends in one would take its praise away.
    """
    for row in texts:
        for start, end, target in row.spans:
            joint = " but" * row.text.startswith(" but ", end)
            yield Text("parts", row.domain, row.text[start:end] + joint, target)


def stories() -> list[Text]:
    """Plain facts from the same trades, without which any fact would come to sound like a fault."""
    return [
        Text("story", trade, _as_sentence(text), FACT)
        for trade, by_kind in trade_statements()
        for text in by_kind["story"]
    ]


def _frames() -> dict[str, list[str]]:
    lists = (part.strip().splitlines() for part in FRAMES.read_text("utf-8").split("# ")[1:])
    return {name: frames for name, *frames in lists}


def _framed(rng: random.Random) -> Iterator[Text]:
    for name, frames in _frames().items():
        for frame in frames * PER_FRAME if not name.endswith("opening") else ():
            yield Text("framed", "frames", sentence_from(frame, rng), _TARGETS[name.split()[0]])


def _composed(rng: random.Random) -> Iterator[Text]:
    """Reviews that start on one side and end with a verdict for the other."""
    frames = _frames()
    for trade, by_kind in trade_statements():
        for _ in range(COMPOSED_PER_TRADE if by_kind["praise"] else 0):
            side, other = rng.sample(sorted(_SIDES), 2)
            against = rng.sample(by_kind[_SIDES[other]], rng.randint(1, 2))
            reasons = rng.sample(by_kind[_SIDES[side]], rng.randint(1, 2))
            if rng.random() < 0.4:
                reasons[0] = f"{rng.choice(['But', 'However,'])} {reasons[0]}"
            sentences = list(map(_as_sentence, [*against, *reasons]))
            if rng.random() < 0.3:
                sentences[0] = sentence_from(rng.choice(frames[f"{other} opening"]), rng)
            sentences.append(sentence_from(rng.choice(frames[f"{side} verdict"]), rng))
            yield Text("composed", trade, " ".join(sentences), _TARGETS[side])
