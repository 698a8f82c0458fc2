"""The pretrained models that the bundled weights learn from, each pinned to one revision."""

from typing import Any

ROBERTA = "FacebookAI/roberta-base"
DISTILROBERTA = "distilbert/distilroberta-base"
E5 = "intfloat/e5-small-v2"
MPNET = "sentence-transformers/all-mpnet-base-v2"
MINILM = "sentence-transformers/all-MiniLM-L12-v2"
MULTILINGUAL_MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISIONS = {
    MINILM: "a50ef00143b4d5391434df20ae11632588ac25be",
    MULTILINGUAL_MINILM: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    ROBERTA: "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    DISTILROBERTA: "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b",
    E5: "ffb93f3bd4047442299a41ebb6fa998a38507c52",
    MPNET: "e8c3b32edf5434bc2275fc9bab85f82640a19130",
}


def load_teacher(kind: Any, name: str, **options: Any) -> Any:
    """`kind` is a class of transformers, such as AutoModel or AutoTokenizer."""
    return kind.from_pretrained(name, revision=REVISIONS[name], **options)
