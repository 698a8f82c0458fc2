import pytest
import spacy

import spacy_seqsent
from spacy_seqsent.pipes import weights

THEMES = {"long wait": [], "price": [], "missing items": ["they left out my drink"]}


@pytest.fixture(scope="module")
def nlp(marking):
    return marking(THEMES)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We stood in line for nearly an hour.", [("long wait", "negative")]),
        ("Our food came out really fast.", []),
        ("Far too expensive for what you get.", [("price", "negative")]),
        ("Very affordable.", [("price", "positive")]),
        ("Awful. They forgot my fries.", [("missing items", "negative")]),
        ("Overpriced and so slow.", [("price", "negative"), ("long wait", "negative")]),
        ("We went there on a Tuesday. The carpet is hideous.", []),
        ("Es muy caro y el servicio es lento.", []),
    ],
)
def test_themes_are_matched_by_meaning(nlp, text, expected):
    assert [(m.theme, m.polarity) for m in nlp(text)._.seqsent.themes] == expected


def test_a_mention_has_its_span_and_its_wording(nlp):
    (mention,) = nlp("Terrible, and they forgot my drink again!")._.seqsent.themes
    assert mention.span.text == "they forgot my drink again"
    assert (mention.wording, mention.request) == ("they left out my drink", False)


def test_requests_are_flagged_and_the_rest_have_a_theme_of_their_own(marking):
    nlp = marking({"dark mode": [], "others": {"kind": "request"}})
    doc = nlp("Great app. Please add a dark theme. I wish it could export to a spreadsheet.")
    found = [(m.theme, m.request) for m in doc._.seqsent.themes]
    assert found == [("dark mode", True), ("others", True)]


def test_a_whole_review_as_an_example_stands_for_its_fitting_part(marking):
    long = "We came for a birthday, and the staff were lovely, but the car park was full."
    nlp = marking({"parking": [long, "nowhere to park"]})
    assert nlp("The car park was full.")._.seqsent.themes
    assert not nlp("The staff were lovely.")._.seqsent.themes


@pytest.mark.parametrize(
    "content",
    [
        b"long wait: [waited 40 minutes, slow service]\nprice: []\n",
        b"\xef\xbb\xbflong wait: waited 40 minutes, slow service\r\nprice:\r\n",
        "long wait:\n  - waited 40 minutes\n  - slow service\nprice: null".encode("utf-16"),
        b'{"long wait": ["waited 40 minutes", "slow service"], "price": []}',
    ],
)
def test_files_as_people_type_them(marking, tmp_path, content):
    (tmp_path / "themes.yml").write_bytes(content)
    themes = marking(tmp_path / "themes.yml").get_pipe("seqsent_themes").themes
    wait = spacy_seqsent.Theme("long wait", ("waited 40 minutes", "slow service"))
    assert list(themes) == [wait, spacy_seqsent.Theme("price")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no themes file"),
        ("", "empty"),
        ("price", "must map names"),
        ("price: []\nPrice: [dear]", "twice"),
        ("price: [[dear]]", "'price'.*list of examples"),
        ("price: {kind: moan}", "kind 'moan'"),
        ("price: {examples: [dear]}", "field 'examples'"),
        ("\n".join(f"t{i}: []" for i in range(1001)), "limit of 1,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_file_names_its_fault(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "themes.yml").write_text(content)
    nlp = spacy_seqsent.load(parser=False)
    nlp.add_pipe("seqsent_themes", config={"themes": str(tmp_path / "themes.yml")})
    with pytest.raises(ValueError, match=cause):
        nlp("Too dear.")


@pytest.mark.parametrize("as_file", [True, False])
def test_themes_are_saved_with_the_pipe(tmp_path, as_file):
    themes = {"Price: too high (vs. 2024)": ["costs $5 more"], "100% slow": {"kind": "complaint"}}
    path = tmp_path / "themes.yml"
    nlp = spacy_seqsent.load(parser=False)
    path.write_text(repr(themes))
    nlp.add_pipe("seqsent_themes", config={"themes": str(path) if as_file else themes})
    nlp.to_disk(tmp_path / "saved")
    path.unlink()
    (mention,) = spacy.load(tmp_path / "saved")("Far too expensive.")._.seqsent.themes
    assert mention.theme == "Price: too high (vs. 2024)"


def test_a_pipe_saved_with_the_earlier_encoder_keeps_its_themes():
    encoder = {"names": ["slow service"], "sizes": [8, 4, 4], "parameters": [{}] * 14}
    saved = weights.pack("themes", "en", {"encoder": encoder, "themes": {"price": []}})
    nlp = spacy_seqsent.load(parser=False)
    nlp.add_pipe("seqsent_themes").from_bytes(saved)
    assert [mention.theme for mention in nlp("Far too expensive.")._.seqsent.themes] == ["price"]


def test_missing_steps_are_named(nlp_blank):
    with pytest.raises(ValueError, match="pipe 'seqsent_themes'"):
        nlp_blank("Too dear.")._.seqsent.themes  # noqa: B018
    nlp = spacy.blank("en")
    pipe = nlp.add_pipe("seqsent_themes")
    with pytest.raises(ValueError, match="has no themes"):
        nlp("Too dear.")
    pipe.set_themes(THEMES)
    with pytest.raises(ValueError, match="'seqsent' or 'seqsent_polarity'"):
        nlp("Too dear.")


def test_fitting_leaves_the_themes_alone(marking, reviews):
    nlp = spacy_seqsent.fit(marking(THEMES), reviews)
    assert [m.theme for m in nlp("Far too expensive.")._.seqsent.themes] == ["price"]


def test_what_an_example_says_belongs_under_any_name(marking):
    nlp = marking({"project B": ["rude staff", "dirty room", "slow wifi", "no parking"]})
    assert len(nlp("The staff were rude. The wifi is slow.")._.seqsent.themes) == 2


def test_examples_can_give_a_name_its_side(marking):
    nlp = marking({"noise": ["noisy room", "loud traffic"], "price": ["too expensive"]})
    doc = nlp("The room was lovely and quiet. Very affordable.")
    assert [mention.theme for mention in doc._.seqsent.themes] == ["price"]
    assert [m.theme for m in nlp("The room was very loud.")._.seqsent.themes] == ["noise"]
