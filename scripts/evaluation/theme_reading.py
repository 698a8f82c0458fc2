"""Write out the mentions in 300 negative reviews beside their complaints, for a reader to judge.

benchmarks/complaints.jsonl has the complaints, which were model-labelled before any theme was seen.
"""

from pathlib import Path

import srsly

import spacy_seqsent

from ..command import Data, Out, run
from ..corpora import themes as theme_corpora
from .themes import apply

COMPLAINTS = Path("benchmarks/complaints.jsonl")


def main(data: Data, out: Out) -> None:
    nlp, labelled = spacy_seqsent.load(), list(srsly.read_jsonl(COMPLAINTS))
    sheet = []
    for corpus, texts in theme_corpora.exports(data).items():
        docs = list(nlp.pipe(texts))
        own = [review for review in labelled if review["corpus"] == corpus]
        chosen = [docs[review["row"] - 1] for review in own]
        found = apply(nlp, spacy_seqsent.find_themes(docs), chosen)
        for review, mentions in zip(own, found, strict=True):
            said = [[mention.theme, mention.span.text] for mention in mentions]
            sheet.append({**review, "mentions": said})
    srsly.write_jsonl(out, sheet)


if __name__ == "__main__":
    run(main)
