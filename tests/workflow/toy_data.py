"""Tiny data sets in the layouts of the public ones, made from the project's model-written text."""

import csv
import io
import json
import random
import zipfile
from fnmatch import fnmatch
from pathlib import Path

PRAISE = "good great lovely excellent friendly tasty".split()
BLAME = "bad poor awful rude slow noisy".split()
THINGS = "room soup screen staff battery film app handle".split()
TRADES = Path(__file__).parents[2] / "scripts/bundle/theme_text"
SIZE = 8


def reviews(name):
    """Stars and text. In each text, the second token is a topic and the fourth its opinion."""
    rng = random.Random(name)
    for _ in range(SIZE):
        stars, (thing, other) = rng.choice([1, 2, 4, 5]), rng.sample(THINGS, 2)
        first, second = rng.sample(PRAISE if stars > 3 else BLAME, 2)
        ending = rng.choice([f". We think that the {other} is {second} .", "."])
        yield stars, f"The {thing} was {first} {ending}"


def _side(stars, negative="negative", positive="positive"):
    return positive if stars > 3 else negative


def _lines(line):
    return lambda name: "".join(f"{line(*review)}\n" for review in reviews(name))


def _table(row, delimiter=","):
    def write(name):
        rows, text = [row(*review) for review in reviews(name)], io.StringIO()
        writer = csv.DictWriter(text, rows[0], delimiter=delimiter, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    return write


def _cebab(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for part in ("train_inclusive", "dev", "test"):
            rows = [
                {"id": "1", "is_original": True, "description": text, "review_majority": f"{stars}"}
                for stars, text in reviews(part)
            ]
            archive.writestr(f"CEBaB-v1.1/{part}.json", json.dumps(rows))
    return data.getvalue()


def _dynasent(stars, text):
    votes = {"negative": [], "neutral": [], "positive": []}
    votes["neutral" if stars == 2 else _side(stars)] = list("abcde")
    return json.dumps({"sentence": text, "label_distribution": votes})


def _mams(name):
    sentences = (
        f"<sentence><text>{text}</text><aspectTerm from='4' to='{text.index(' was')}' "
        f"polarity='{_side(stars)}'/></sentence>"
        for stars, text in reviews(name)
    )
    return f"<sentences>{''.join(sentences)}</sentences>"


def _tree(stars, text):
    _, thing, _, word, *_ = text.split()
    clause = f"(S (NP (DT the) (NN {thing})) (VP (VBD was) (JJ {word})))"
    return f"(S (NP (PRP We)) (VP (VBD said) (SBAR (IN that) {clause})) (. .))"


def _translated(name):
    lang = name.split("/")[2]
    trade = random.Random(name).choice(sorted((TRADES / lang).glob("*.txt")))
    rows = (line.split(";") for line in trade.read_text("utf-8").splitlines())
    signs = {"praise": "positive", "complaint": "negative"}
    return "".join(
        f"{texts.split('|')[0].strip()}####[['NULL', 'general', '{signs[kind.strip()]}']]\n"
        for kind, *_, texts in rows
        if kind.strip() in signs
    )


WRITERS = {
    "sentence_polarity/*": _lines(lambda stars, text: text.lower()),
    "subjectivity/*": _lines(lambda stars, text: f"we saw the {text.split()[1]} ."),
    "opinion_lexicon/negative*": lambda name: "\n".join(BLAME),
    "opinion_lexicon/positive*": lambda name: "\n".join(PRAISE),
    "pros_cons/*": _lines(lambda stars, text: f"<Pros>{text}</Pros>"),
    "dmaste/amazon/*": _lines(lambda stars, text: f"{stars} #### {text}"),
    "dmaste/dataset/*": _lines(
        lambda stars, text: f"{text}####[([1], [3], '{_side(stars, 'NEG', 'POS')}')]"
    ),
    "cebab/*": _cebab,
    "dynasent/*": _lines(_dynasent),
    "imdb_counterfactual/*": _table(
        lambda stars, text: {"Sentiment": _side(stars).title(), "Text": text}, "\t"
    ),
    "vader/vader_lexicon.txt": lambda name: "good\t1.9\nawful\t-2.8\n",
    "vader/*": _lines(lambda stars, text: f"1\t{stars - 3}\t{text}"),
    "mctb/*": _lines(_tree),
    "mams/*": _mams,
    "minibar/*": _table(
        lambda stars, text: {"data": text, "score": stars, "feature_request": int(stars == 2)}
    ),
    "nhs_fft/*": _table(lambda stars, text: {"FFT answer": text, "Comment sentiment": 6 - stars}),
    "m_absa/*": _translated,
}


def toy_file(name):
    """The bytes of the file that has this path in the data folder."""
    content = next(write for pattern, write in WRITERS.items() if fnmatch(name, pattern))(name)
    return content if isinstance(content, bytes) else content.encode()
