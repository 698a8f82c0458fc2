"""Parse review text with en_core_web_trf, for the bundled parser to learn from.

Shards already in the work folder are kept, so a stopped run resumes.
"""

import argparse
from pathlib import Path

import numpy as np
import spacy
import torch
from spacy.language import Language
from spacy.tokens import Doc, DocBin

from .parser_texts import review_texts

SHARD_TEXTS = 2000


def load_teacher() -> Language:
    """en_core_web_trf in bfloat16, reading each passage in one window."""
    spans = "components.transformer.model.with_spans"
    nlp = spacy.load(
        "en_core_web_trf",
        exclude=["ner", "lemmatizer"],
        config={f"{spans}.window": 256, f"{spans}.stride": 256},
    )
    for layer in nlp.get_pipe("transformer").model.walk():
        for shim in layer.shims:
            encoder = shim._model.to(torch.bfloat16)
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--shards", type=int, default=16, help="the text fills up to 39")
    args = parser.parse_args()
    folder = args.work / "teacher_parses"
    folder.mkdir(parents=True, exist_ok=True)
    texts = review_texts(args.data)
    nlp = load_teacher()
    for shard in range(min(args.shards, -(-len(texts) // SHARD_TEXTS))):
        path = folder / f"{shard:03}.spacy"
        if path.exists():
            continue
        batch = texts[shard * SHARD_TEXTS : (shard + 1) * SHARD_TEXTS]
        docs = parse(nlp, batch)
        DocBin(["ORTH", "NORM", "TAG", "POS", "HEAD", "DEP"], docs=docs).to_disk(path)
        print(path.name, sum(map(len, docs)), "tokens", flush=True)


if __name__ == "__main__":
    main()
