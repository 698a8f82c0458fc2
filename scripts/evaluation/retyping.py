"""Retype reviews in ways that change no meaning, and count those whose results change."""

import random
import re
import textwrap
from collections.abc import Callable, Iterable
from typing import Annotated

import typer
from spacy.language import Language

from ..command import Data, Metrics, run, write_metrics
from ..corpora import rated
from ..pipelines import load_pipeline

GREETINGS = ["Hi, ", "Hello team,\n\n", "Dear Sir or Madam,\n", "Good morning! ", "Hi there Sam,\n"]
SIGN_OFFS = [
    " Thanks, John",
    "\n\nBest regards,\nPriya Nair",
    "\nKind regards\nTom",
    "\n\nMany thanks,\nA. Okafor\n\nSent from my iPhone",
    "\n\nYours sincerely,\nMrs Lee",
    "\nCheers!",
]
_APOSTROPHE = re.compile(r"(?<=[A-Za-z])['’](?=[a-z])")

RETYPINGS: dict[str, Callable[[str, random.Random], str]] = {
    "greeting": lambda text, rng: rng.choice(GREETINGS) + text,
    "sign-off": lambda text, rng: text + rng.choice(SIGN_OFFS),
    "wrapped": lambda text, rng: textwrap.fill(
        text, rng.choice([40, 60, 72, 80]), break_long_words=False, break_on_hyphens=False
    ),
    "double spaces": lambda text, rng: text.replace(" ", "  "),
    "apostrophe as a space": lambda text, rng: _APOSTROPHE.sub(" ", text),
    "apostrophe left out": lambda text, rng: _APOSTROPHE.sub("", text),
}


def findings(nlp: Language, texts: Iterable[str]) -> list[tuple]:
    """Each text's label, and its topics with their polarities."""
    found = []
    for doc in nlp.pipe(texts):
        opinions = doc._.seqsent.opinions if doc.has_annotation("DEP") else ()
        topics = {(o.topic_name, o.polarity) for o in opinions if o.topic_name}
        found.append((doc._.seqsent.label, topics))
    return found


def changed_shares(nlp: Language, texts: list[str]) -> dict[str, dict[str, float]]:
    """Shares of the reviews that each retyping alters at all."""
    plain = dict(zip(texts, findings(nlp, texts), strict=True))
    shares = {}
    for name, retype in RETYPINGS.items():
        rng = random.Random(0)
        typed = {text: new for text in texts if (new := retype(text, rng)) != text}
        pairs = list(zip(map(plain.get, typed), findings(nlp, typed.values()), strict=True))
        shares[name] = {
            "reviews": len(pairs),
            "label": sum(before[0] != after[0] for before, after in pairs) / len(pairs),
            "label or topics": sum(before != after for before, after in pairs) / len(pairs),
        }
    return shares


def main(
    pipelines: list[str],
    data: Data,
    development: Annotated[bool, typer.Option(help="Use the development sets.")] = False,
    size: Annotated[int, typer.Option(help="Reviews from each set.")] = 400,
    out: Metrics = None,
) -> None:
    sets = (rated.development_sets if development else rated.test_sets)(data)
    rows = (row for rows in sets.values() for row in random.Random(0).sample(rows, size))
    texts = list(dict.fromkeys(" ".join(text.split()) for text, _ in rows))
    results = {name: changed_shares(load_pipeline(name), texts) for name in pipelines}
    for name, by_retyping in results.items():
        for retyping, shares in by_retyping.items():
            print(name, retyping, {key: round(value, 3) for key, value in shares.items()})
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
