"""A real benepar parser, with a tiny transformer, learns a few trees by heart."""

import string
import warnings

import pytest
import spacy
from spacy.tokens import DocBin

TREES = [
    """(TOP (S (SBAR (IN Although) (S (NP (JJ grand) (JJ new) (NN technology)) (VP (VBZ exists)
    (SBAR (WHNP (WDT that)) (S (VP (VBZ makes) (S (NP (NP (DT the) (JJ technical) (NNS sequences))
    (, ,) (PP (VBG including) (NP (JJ several) (JJ mechanical) (NNS sharks))) (, ,))
    (ADJP (JJ obsolete))))))))) (, ,) (NP (NP (NN none)) (PP (IN of) (NP (PRP it)))) (VP (MD could)
    (VP (VB improve) (NP (DT the) (NN film)) (SBAR (IN because) (S (NP (PRP it)) (ADVP (RB only))
    (VP (MD would) (VP (VB lead) (PP (TO to) (NP (NN overkill))))))))) (. .)))""",
    """(TOP (S (S (NP (PRP It)) (VP (VBZ fits))) (, ,) (CC but) (S (NP (PRP we)) (VP (VBP hate)
    (NP (PRP it)))) (. .)))""",
]
MAX_SUB_WORDS = 64

# benepar 0.2.0 and torch-struct use forms that torch and transformers now warn about.
pytestmark = pytest.mark.filterwarnings(
    "ignore:::torch", "ignore:::benepar", "ignore:::transformers"
)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        pytest.importorskip("benepar")
        return train_parser(tmp_path_factory.mktemp("benepar"))


def train_parser(folder):
    import torch
    from benepar.decode_chart import ChartDecoder
    from benepar.nkutil import HParams
    from benepar.parse_chart import ChartParser
    from nltk import Tree
    from transformers import BertConfig, BertModel, BertTokenizerFast

    class Example:
        def __init__(self, brackets):
            self.tree = Tree.fromstring(brackets)
            self.words = self.tree.leaves()
            self.space_after = [True] * len(self.words)

    examples = [Example(brackets) for brackets in TREES]
    words = sorted({word.lower() for example in examples for word in example.words})
    letters = [prefix + letter for prefix in ("", "##") for letter in string.ascii_lowercase]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *letters]
    (folder / "vocab.txt").write_text("\n".join(pieces), "utf-8")
    BertTokenizerFast(folder / "vocab.txt", model_max_length=MAX_SUB_WORDS).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    config = BertConfig(
        len(pieces), num_hidden_layers=1, max_position_embeddings=MAX_SUB_WORDS, **sizes
    )
    BertModel(config).save_pretrained(folder)
    hparams = HParams(
        d_model=64,
        d_label_hidden=64,
        use_chars_lstm=False,
        use_pretrained=True,
        pretrained_model=str(folder),
        use_encoder=False,
        predict_tags=False,
        force_root_constituent=True,
    )
    labels = ChartDecoder.build_vocab([example.tree for example in examples])
    parser = ChartParser(None, labels, None, hparams).eval()
    [(_, batch)] = parser.encode_and_collate_subbatches(examples, 1000)
    gold = batch["span_labels"]
    optimizer = torch.optim.Adam(parser.parameters(), 0.01)
    # Labelling each span on its own is far quicker than benepar's loss, and enough to memorise.
    for _ in range(120):
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(parser(batch)[0][gold >= 0], gold[gold >= 0]).backward()
        optimizer.step()
    torch.save({"config": parser.config, "state_dict": parser.state_dict()}, folder / "parser.pt")
    return str(folder / "parser.pt")


def make_nlp(model, **config):
    nlp = spacy.blank("en")
    splitter = {"@misc": "spacy_seqsent.BeneparSplitter.v1", "model": model}
    nlp.add_pipe("seqsent_clauses", config={"splitter": splitter, **config})
    return nlp


def texts(doc):
    return [clause.text for clause in doc._.seqsent.clauses]


def test_table_4_3_and_its_doc_serialises(model):
    clauses = [
        "Although grand new technology exists",
        "that makes the technical sequences, including several mechanical sharks, obsolete,",
        "none of it could improve the film",
        "because it only would lead to overkill.",
    ]
    nlp = make_nlp(model, coordination=False)
    doc = nlp(" ".join(clauses))
    assert texts(doc) == clauses
    data = DocBin(docs=[doc], store_user_data=True).to_bytes()
    [loaded] = DocBin(store_user_data=True).from_bytes(data).get_docs(nlp.vocab)
    assert texts(loaded) == clauses


def test_coordination_and_whitespace_tokens(model):
    text = "It  fits, but we hate it."
    assert texts(make_nlp(model)(text)) == ["It  fits,", "but we hate it."]
    assert texts(make_nlp(model, coordination=False)(text)) == [text]


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n ",
        "it fits \u200b \u0301 \x00",
        "it " * 300,
        "abcdefghijklmnop " * 20,
        "z" * 5000 + " it",
    ],
    ids=["empty", "blank", "dropped words", "many words", "many sub-words", "long word"],
)
def test_text_that_benepar_itself_cannot_take(model, text):
    doc = make_nlp(model)(text)
    assert "".join(clause.text_with_ws for clause in doc._.seqsent.clauses) == text


@pytest.mark.usefixtures("model")
def test_a_missing_model_says_how_to_get_one():
    with pytest.raises(ValueError, match=r"benepar\.download"):
        make_nlp("no_such_model")("It fits.")
