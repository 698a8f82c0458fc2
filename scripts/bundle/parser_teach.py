"""Parse review text with en_core_web_trf, for the bundled parser to learn from.

Shards already in the work folder are kept, so a stopped run resumes.
"""

from typing import Annotated

import numpy as np
import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc, DocBin

from ..command import Data, Work, run
from ..precision import fastest_dtype
from .parser_texts import review_texts

SHARD_TEXTS = 2000


def load_teacher() -> Language:
    """en_core_web_trf, reading each passage in one window."""
    spans = "components.transformer.model.with_spans"
    nlp = spacy.load(
        "en_core_web_trf",
        exclude=["ner", "lemmatizer"],
        config={f"{spans}.window": 256, f"{spans}.stride": 256},
    )
    for layer in nlp.get_pipe("transformer").model.walk():
        for shim in layer.shims:
            encoder = shim._model.to(fastest_dtype())
            encoder.register_forward_hook(_widen_outputs)
    return nlp


def _widen_outputs(encoder, inputs, output):
    # NumPy, which the tagger and parser run on, has no bfloat16.
    output.all_outputs[:] = [layer.float() for layer in output.all_outputs]


def parse(nlp: Language, texts: list[str]) -> list[Doc]:
    docs = [nlp.make_doc(text) for text in texts]
    pieces = nlp.get_pipe("transformer").model.get_ref("piece_encoder").predict(docs)
    # Passages of like length waste no time on padding.
    docs = [docs[i] for i in np.argsort([len(ids.data) for ids in pieces], kind="stable")]
    for doc in nlp.pipe(docs, batch_size=16):
        doc._.trf_data = None
    return docs


def main(
    data: Data,
    work: Work,
    shards: Annotated[int, typer.Option(help="The text fills up to 39.")] = 16,
) -> None:
    folder = work / "teacher_parses"
    folder.mkdir(parents=True, exist_ok=True)
    texts = review_texts(data)
    nlp = load_teacher()
    for shard in range(min(shards, -(-len(texts) // SHARD_TEXTS))):
        path = folder / f"{shard:03}.spacy"
        if path.exists():
            continue
        batch = texts[shard * SHARD_TEXTS : (shard + 1) * SHARD_TEXTS]
        docs = parse(nlp, batch)
        DocBin(["ORTH", "NORM", "TAG", "POS", "HEAD", "DEP"], docs=docs).to_disk(path)
        print(path.name, sum(map(len, docs)), "tokens", flush=True)


if __name__ == "__main__":
    run(main)
