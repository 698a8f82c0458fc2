"""How often the bundled parser and en_core_web_sm agree with the teacher, on held-out passages."""

import spacy
from spacy.scorer import Scorer
from spacy.tokens import DocBin
from spacy.training import Example

from spacy_seqsent.pipes.loading import load_parser

from ..command import Work, run


def main(work: Work) -> None:
    held_out = DocBin().from_disk(work / "teacher_parses/000.spacy")
    for nlp in (spacy.load("en_core_web_sm", exclude=["ner", "lemmatizer"]), load_parser()):
        taught = list(held_out.get_docs(nlp.vocab))
        examples = list(map(Example, nlp.pipe(doc.text for doc in taught), taught))
        scores = {
            **Scorer.score_token_attr(examples, "tag"),
            **Scorer.score_deps(examples, "dep", getter=_label, ignore_labels=["punct"]),
            **Scorer.score_spans(examples, "sents"),
        }
        names = ("tag_acc", "dep_uas", "dep_las", "sents_f")
        print(f"{nlp.meta['name']:12}", *(f"{name} {scores[name]:.1%}" for name in names))


def _label(token: spacy.tokens.Token, attribute: str) -> str:
    return token.dep_


if __name__ == "__main__":
    run(main)
