"""What the four steps lose or gain on the bundled parser, against en_core_web_sm's parses."""

import sys
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer
from spacy.language import Language

sys.path.insert(0, str(Path(__file__).parent.parent))

from scripts.evaluate_clauses import score_cuts
from scripts.evaluate_opinions import evaluate, make_step
from scripts.evaluate_polarity import load_pipeline, unseen_accuracy
from scripts.treebank import read_trees
from scripts.triplets import ASTE, DMASTE_UNSEEN, parsed_triplets

Scores = dict[str, float]


def triplet_f1(nlp: Language, data: Path, dev: bool) -> Scores:
    step, part = make_step(nlp), "dev" if dev else "test"
    return {
        name: evaluate(step, parsed_triplets(nlp, data, None, name, part))["opinions_f"]
        for name in (*ASTE, *DMASTE_UNSEEN)
    }


def polarity_accuracy(nlp: Language, data: Path, dev: bool) -> Scores:
    return unseen_accuracy(lambda texts: [doc._.seqsent.score for doc in nlp.pipe(texts)], data)


def clause_f1(nlp: Language, data: Path, dev: bool) -> Scores:
    """The treebank marks SBAR edges only, so coordinated clauses stay uncut."""
    with nlp.select_pipes(disable="seqsent"):
        nlp.add_pipe("seqsent_clauses", config={"coordination": False})
        scores = {
            domain: score_cuts(nlp, list(read_trees(data, domain))).fscore
            for domain in (("dialogue", "forum") if dev else ("review",))
        }
        nlp.remove_pipe("seqsent_clauses")
    return scores


def main(
    data: Annotated[Path, typer.Option()],
    dev: Annotated[bool, typer.Option(help="Score development data; skip polarity.")] = False,
) -> None:
    pipelines = [load_pipeline(name) for name in ("en_core_web_sm", "load")]
    pipelines[0].remove_pipe("lemmatizer")
    print(f"{'':28}{'sm':>6}{'load()':>8}{'gain':>7}")
    for measure in (triplet_f1, clause_f1) if dev else (triplet_f1, clause_f1, polarity_accuracy):
        theirs, ours = (measure(nlp, data, dev) for nlp in pipelines)
        for scores in (theirs, ours):
            scores["mean"] = mean(scores.values())
        for name in ours:
            before, after = 100 * theirs[name], 100 * ours[name]
            print(f"{measure.__name__:19}{name:9}{before:6.1f}{after:8.1f}{after - before:+7.1f}")


if __name__ == "__main__":
    typer.run(main)
