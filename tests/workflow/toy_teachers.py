"""Tiny untrained teachers. transformers and spaCy read a folder that has a model's name."""

import numpy as np
import spacy
from tokenizers import ByteLevelBPETokenizer
from tokenizers.processors import RobertaProcessing
from transformers import RobertaConfig, RobertaModel, RobertaTokenizerFast

SPECIAL = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]


def write_encoders(folder, names, texts):
    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator(texts, vocab_size=600, special_tokens=SPECIAL, show_progress=False)
    pieces.post_processor = RobertaProcessing(("</s>", 2), ("<s>", 0))
    tokenizer = RobertaTokenizerFast(tokenizer_object=pieces, model_max_length=500)
    # The theme encoder keeps 128 of its teacher's directions.
    sizes = {"hidden_size": 128, "intermediate_size": 8, "num_attention_heads": 1}
    # One teacher gives stars as it is.
    sizes["num_labels"] = 5
    encoder = RobertaModel(RobertaConfig(vocab_size=len(tokenizer), num_hidden_layers=2, **sizes))
    for name in names:
        tokenizer.save_pretrained(folder / name)
        encoder.save_pretrained(folder / name)


def write_word_vectors(folder, texts):
    nlp, rng = spacy.blank("en"), np.random.default_rng(0)
    for word in sorted({word for text in texts for word in text.lower().split()}):
        nlp.vocab.set_vector(word, rng.normal(size=32).astype(np.float32))
    nlp.to_disk(folder / "en_core_web_md")
