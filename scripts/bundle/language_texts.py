"""The labelled texts that the polarity weights of the other languages learn from."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from spacy_seqsent.lang import emoji, get_table

from ..corpora import sources
from .polarity_texts import BY_STARS, NEGATIVE, POSITIVE, Target, Text

LANGUAGES = ("de", "es", "fr", "nl", "pt", "zh")
WRITTEN = Path(__file__).with_name("language_text")
TRADES = Path(__file__).with_name("theme_text")
# minibar's third app, Huawei Health, is a test set.
APPS = ("Garmin Connect", "Samsung Health")
# How a word is denied, and how strongly that turns praise and blame.
_NEGATORS = {
    "de": ["nicht", "nicht so", "kein", "nie", "ohne"],
    "es": ["no", "no es", "nada", "sin", "nunca"],
    "fr": ["pas", "n'est pas", "pas très", "aucun", "sans"],
    "nl": ["niet", "niet zo", "geen", "nooit", "zonder"],
    "pt": ["não", "não é", "nada", "sem", "nunca"],
    "zh": ["不", "不太", "不是很", "没有", "没"],
}
_DENIED_PRAISE, _DENIED_BLAME = -0.8, 0.55
_PLAIN = (0.12, 0.76, 0.12)
_SIDES = {"complaint": (0.85, 0.13, 0.02), "praise": (0.02, 0.13, 0.85), "story": _PLAIN}
_ASPECT_SIGN = re.compile(r"'(pos|neg|neu|con)\w*'\]", re.IGNORECASE)


def target_of(value: float) -> Target:
    """`value` runs from -1 to 1."""
    return 0.02 + 0.9 * max(-value, 0), 0.96 - 0.9 * abs(value), 0.02 + 0.9 * max(value, 0)


def lexicon(lang: str) -> dict[str, float]:
    """Model-written words and phrases, each with a value from -1 to 1."""
    classes = get_table(lang).word_classes
    values = {
        **dict.fromkeys(classes["praise"], 0.75),
        **dict.fromkeys(classes["blame"], -0.75),
        **dict.fromkeys(classes["strong_praise"], 1.0),
        **dict.fromkeys(classes["strong_blame"], -1.0),
    }
    for name in ("words.txt", "phrases.txt"):
        for value, items in _fields(WRITTEN / lang / name):
            values.update(dict.fromkeys(items, (-1.0, -0.75, 0.0, 0.75, 1.0)[int(value) + 2]))
    return values


def training_texts(data: Path, lang: str) -> list[Text]:
    return [*translated(data, lang), *written(lang), *app_reviews(data, lang), *words(lang)]


def translated(data: Path, lang: str) -> Iterator[Text]:
    """M-ABSA's sentences. The share of praise among their aspects is the target."""
    for path in sorted(data.glob(f"m_absa/*/{lang}/*.txt")):
        domain = path.parent.parent.name
        for line in sources.lines(path):
            text, _, aspects = line.partition("####")
            signs = [sign.lower() for sign in _ASPECT_SIGN.findall(aspects)]
            targets = [{"pos": POSITIVE, "neg": NEGATIVE}.get(sign, _PLAIN) for sign in signs]
            negative, neutral, positive = (
                sum(column) / len(column) for column in zip(*targets or [_PLAIN], strict=True)
            )
            yield Text("m_absa", domain, text.replace("NULL", ""), (negative, neutral, positive))


def written(lang: str) -> Iterator[Text]:
    for path in sorted((WRITTEN / lang).glob("reviews*.txt")):
        for stars, items in _fields(path):
            yield Text("written", "reviews", " ".join(items), BY_STARS[int(stars)], int(stars))
    for path in sorted((TRADES / lang).glob("*.txt")):
        for line in sources.lines(path):
            kind, *_, items = map(str.strip, line.split(";"))
            for item in items.split("|") if kind in _SIDES else ():
                yield Text("statements", path.stem, item.partition("=")[0].strip(), _SIDES[kind])


def app_reviews(data: Path, lang: str) -> Iterator[Text]:
    for app in APPS if lang == "fr" else ():
        for row in sources.csv_rows(data / f"minibar/for_classification/{app}.fr.csv"):
            stars = int(row["score"])
            yield Text("minibar", "apps", row["data"], BY_STARS[stars], stars)


def words(lang: str) -> Iterator[Text]:
    """Each listed word alone, and denied."""
    rng, table = random.Random(0), get_table(lang)
    space, negators = "" if table.unspaced else " ", set(table.word_classes["negator"])
    for item, value in lexicon(lang).items():
        yield Text("lexicon", "words", item, target_of(value))
        parts = list(item) if table.unspaced else item.split()
        if value and len(parts) <= (2 if table.unspaced else 1) and negators.isdisjoint(parts):
            denied = target_of(_DENIED_PRAISE if value > 0 else _DENIED_BLAME)
            yield Text("denied", "words", rng.choice(_NEGATORS[lang]) + space + item, denied)
    for face, read_as in emoji.STAND_INS.items():
        yield Text("faces", "words", face, target_of(0.9 if read_as == ":)" else -0.9))


def _fields(path: Path) -> Iterator[tuple[str, list[str]]]:
    for line in sources.lines(path):
        first, _, items = line.partition(";")
        yield first.strip(), [item.strip() for item in items.split("|") if item.strip()]
