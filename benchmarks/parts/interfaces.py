"""Each pipe and function alone, given what comes before it."""

from collections.abc import Callable
from functools import partial

from spacy.language import Language
from spacy.tokens import Doc

import spacy_seqsent
from scripts.pipelines import BUNDLED, load_parser

from .. import Table
from ..inputs import SENTENCES, Inputs
from ..race import Entrant, Reader, race

CORPUS, SM = "Airline", "en_core_web_sm"
THEMES = {"late flight": ["delayed by hours"], "seats": [], "food": [], "crew": []}
TOKENS = 8_000


def measure(inputs: Inputs) -> dict[str, Table]:
    builders = {
        "the bundled tokenizer": partial(_whole, _no_pipes),
        "`seqsent_parser`": partial(_pipe, _no_pipes, "seqsent_parser"),
        "`seqsent`": partial(_pipe, partial(load_parser, BUNDLED), "seqsent"),
        "`seqsent_themes`": partial(_pipe, spacy_seqsent.load, "seqsent_themes", themes=THEMES),
        "reading every result": partial(_per_doc, read_everything),
        "`explain`": partial(_per_doc, spacy_seqsent.explain),
        "`toward`": partial(_per_doc, _toward),
        "`token_weights`": partial(_per_batch, spacy_seqsent.token_weights),
        "`to_frame`": partial(_per_batch, _to_frame),
    }
    entrants = {name: Entrant(build, TOKENS) for name, build in builders.items()}
    times = race(entrants, inputs, [CORPUS, SENTENCES])
    costs = {
        name: {
            "In batches, µs a token": 1e6 * row[CORPUS],
            f"{SENTENCES}, ms": 1e3 * row[SENTENCES],
        }
        for name, row in times.items()
    }
    return {"interfaces": costs, "added": _added_to_sm(inputs)}


def read_everything(nlp: Language, doc: Doc) -> object:
    view = doc._.seqsent
    clause_scores = [clause._.seqsent.score for clause in view.clauses]
    return view.label, view.score, view.mixed, view.subsequences, view.opinions, clause_scores


def _added_to_sm(inputs: Inputs) -> Table:
    load = partial(load_parser, SM)
    entrants = {
        SM: Entrant(partial(_whole, load), TOKENS // 2),
        "added": Entrant(partial(_pipe, load, "seqsent"), TOKENS // 2),
    }
    alone, added = race(entrants, inputs, [CORPUS, SENTENCES]).values()
    columns = {"In batches, %": CORPUS, f"{SENTENCES}, %": SENTENCES}
    return {"`seqsent`": {name: 100 * added[key] / alone[key] for name, key in columns.items()}}


def _toward(nlp: Language, doc: Doc) -> object:
    thing = next((token for token in doc if token.pos_ == "NOUN"), doc[0])
    return spacy_seqsent.toward(nlp, doc[thing.i : thing.i + 1]).score


def _no_pipes() -> Language:
    nlp = load_parser(BUNDLED)
    nlp.remove_pipe("seqsent_parser")
    return nlp


def _whole(load: Callable[[], Language]) -> Reader:
    nlp = load()
    return Reader(nlp.pipe, nlp)


def _pipe(load_earlier: Callable[[], Language], factory: str, **config: object) -> Reader:
    nlp = load_earlier()
    pipe = nlp.create_pipe(factory, config=config)
    batched = partial(pipe.pipe, batch_size=nlp.batch_size)
    return Reader(batched, pipe, lambda texts: list(nlp.pipe(texts)))


def _per_doc(function: Callable[[Language, Doc], object]) -> Reader:
    nlp = spacy_seqsent.load()
    one = partial(function, nlp)
    return Reader(partial(map, one), one, lambda texts: list(nlp.pipe(texts)))


def _per_batch(function: Callable[[Language, list[Doc]], list]) -> Reader:
    nlp = spacy_seqsent.load()
    many = partial(function, nlp)
    return Reader(many, lambda doc: many([doc]), lambda texts: list(nlp.pipe(texts)))


def _to_frame(nlp: Language, docs: list[Doc]) -> object:
    return spacy_seqsent.to_frame(docs)
