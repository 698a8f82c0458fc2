import pickle
import subprocess
import sys

import pytest
import spacy
import srsly
from spacy.tokens import Doc

import spacy_seqsent

TEXTS = ["I like this book.", "The screen is gorgeous.<br />The battery isn't great.", ""]


@pytest.fixture(scope="module")
def nlp():
    return spacy_seqsent.load()


def results(docs):
    return [
        (
            [(token.text, token.tag_, token.dep_, token.head.i) for token in doc],
            doc._.seqsent.label,
            opinions(doc),
        )
        for doc in docs
    ]


def opinions(doc):
    return [(str(o.topic), o.opinion.text, o.relation, o.polarity) for o in doc._.seqsent.opinions]


def test_raw_and_ready_tokenised_text(nlp):
    for text in ("I like this book.", Doc(nlp.vocab, ["I", "like", "this", "book", "."])):
        assert opinions(nlp(text)) == [("book", "like", "VOB", "positive")]


def test_a_first_answer_needs_no_heavy_library():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['sklearn', 'torch']))\n"
        "import spacy_seqsent; print(spacy_seqsent.load()('I like this book.')._.seqsent.label)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "positive"


def test_settings_reach_the_steps():
    doc = spacy_seqsent.load(config={"spans_key": "parts"})(TEXTS[0])
    assert [span.text for span in doc.spans["parts"]] == [TEXTS[0]]


def test_without_the_parser_it_gives_all_but_opinions():
    nlp = spacy_seqsent.load(parser=False)
    doc = nlp("Great screen.<br />The battery is awful, and it died.")
    assert nlp.pipe_names == ["seqsent"]
    assert doc[3].text == "<br />"
    assert [clause._.seqsent.label for clause in doc._.seqsent.clauses][:2] == [
        "positive",
        "negative",
    ]
    with pytest.raises(ValueError, match="parser"):
        opinions(doc)


@pytest.mark.parametrize("blank", ["\n", "  ", "<br /><br />", "\r\n\r\n"])
def test_spacing_changes_no_opinion(nlp, blank):
    sentences = ["Highly recommended!", "The hinge squeaks.", "Will order again.", "So good!"]
    spaced = nlp(blank + blank.join(sentences) + blank)
    assert opinions(spaced) == opinions(nlp(" ".join(sentences))) != []
    assert opinions(nlp(blank)) == []


def test_it_saves_and_pickles(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    from_bytes = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    for copy in (spacy.load(tmp_path), from_bytes, pickle.loads(pickle.dumps(nlp))):
        assert results(copy.pipe(TEXTS)) == results(nlp.pipe(TEXTS))


def test_it_packages(nlp, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    command = [sys.executable, "-m", "spacy", "package", "saved", ".", "--build", "none"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    folder = tmp_path / "en_seqsent-0.0.0"
    assert "spacy-seqsent" in str(srsly.read_json(folder / "meta.json")["requirements"])
    packaged = spacy.load(folder / "en_seqsent/en_seqsent-0.0.0")
    assert results(packaged.pipe(TEXTS)) == results(nlp.pipe(TEXTS))


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_several_processes(nlp):
    assert results(nlp.pipe(TEXTS * 2, n_process=2, batch_size=2)) == results(nlp.pipe(TEXTS * 2))


def test_it_takes_other_pipes(sm):
    nlp = spacy_seqsent.load()
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "ITEM", "pattern": "book"}])
    nlp.add_pipe("lemmatizer", source=sm)
    nlp.add_pipe("merge_noun_chunks")
    doc = nlp("I liked this book.")
    assert [entity.label_ for entity in doc.ents] == ["ITEM"]
    assert doc[1].lemma_ == "like"
    assert opinions(doc) == [("this book", "liked", "VOB", "positive")]


def test_initialising_other_pipes_leaves_the_parser_as_it_is():
    nlp = spacy_seqsent.load()
    before = results(nlp.pipe(TEXTS))
    nlp.initialize()
    assert results(nlp.pipe(TEXTS)) == before
