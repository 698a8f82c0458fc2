"""Time `seqsent_opinions` against en_core_web_sm without NER.

python benchmarks/opinion_speed.py --data FOLDER
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import spacy

REVIEWS, SENTENCES, REPEATS = 600, 200, 3


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    path = parser.parse_args().data / "dmaste/amazon/toy.txt"
    texts = [line.partition(" #### ")[2] for line in path.read_text("utf-8").splitlines()[:REVIEWS]]
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    docs = list(nlp.pipe(texts[:20]))
    docs.clear()
    base = seconds(lambda: docs.extend(nlp.pipe(texts)))
    n_tokens = sum(map(len, docs))
    sentences = [next(doc.sents).text for doc in docs[:SENTENCES]]
    singles = []
    single_base = seconds(lambda: singles.extend(map(nlp, sentences)))
    print(f"{'':26}µs a token   share   ms for one sentence   share")
    row = "{:26}{:10.1f}{:8.1%}{:22.2f}{:8.1%}".format
    print(row("en_core_web_sm, no NER", 1e6 * base / n_tokens, 1, 1e3 * single_base / SENTENCES, 1))
    for method in ("mixed", "rules", "paper"):
        step = nlp.create_pipe("seqsent_opinions", config={"method": method})
        batched = min(seconds(lambda s=step: list(s.pipe(docs))) for _ in range(REPEATS))
        single = min(seconds(lambda s=step: list(map(s, singles))) for _ in range(REPEATS))
        figures = 1e6 * batched / n_tokens, batched / base, 1e3 * single / SENTENCES
        print(row(f"opinions, {method}", *figures, single / single_base))


if __name__ == "__main__":
    main()
