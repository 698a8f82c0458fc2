import pytest
import spacy
import srsly
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_seqsent


@pytest.fixture
def saved(nlp_blank, tmp_path):
    nlp_blank.to_disk(tmp_path)
    return tmp_path / "seqsent" / "polarity.msgpack"


def flip_a_bit(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-100], flip_a_bit, lambda data: b"", lambda data: b"not weights"]
)
def test_damaged_weights_are_refused(saved, damage):
    saved.write_bytes(damage(saved.read_bytes()))
    with pytest.raises(ValueError, match=r"polarity\.msgpack are truncated, altered"):
        spacy.load(saved.parent.parent)


@pytest.fixture(scope="module")
def small(reviews):
    """A pipeline of a few kilobytes, so that damage often hits its framing."""
    nlp = spacy.blank("en")
    nlp.add_pipe("seqsent", config={"polarity": {"prior": None}, "opinions": {"weights": None}})
    return spacy_seqsent.fit(nlp, reviews[:10])


@settings(max_examples=300)
@given(st.data())
def test_no_damage_gives_a_wrong_score(small, data):
    pipe = small.get_pipe("seqsent")
    intact, expected = pipe.polarity.to_bytes(), small("A gorgeous screen.").cats
    at = data.draw(st.integers(0, 40) | st.integers(0, len(intact) - 1))
    rest = data.draw(st.sampled_from([intact[at + 1 :], intact[at:], b""]))
    try:
        pipe.polarity.from_bytes(intact[:at] + data.draw(st.binary(max_size=1)) + rest)
    except ValueError as error:
        assert "Restore them" in str(error) or "Upgrade" in str(error)
    assert small("A gorgeous screen.").cats == expected


def test_truncated_bytes_of_the_whole_pipe_are_refused(small):
    pipe = small.get_pipe("seqsent")
    with pytest.raises(ValueError, match="truncated, altered"):
        pipe.from_bytes(pipe.to_bytes()[:-1])


def test_a_missing_file_is_named(saved):
    saved.unlink()
    with pytest.raises(FileNotFoundError, match=r"lacks its polarity weights.*polarity\.msgpack"):
        spacy.load(saved.parent.parent)


def test_a_newer_format_is_refused(saved):
    srsly.write_msgpack(saved, {**srsly.read_msgpack(saved), "format": 99})
    with pytest.raises(ValueError, match=r"format 99.*Upgrade"):
        spacy.load(saved.parent.parent)


def test_another_steps_file_is_refused(saved):
    saved.write_bytes(saved.with_name("subsequences.msgpack").read_bytes())
    with pytest.raises(ValueError, match="holds subsequences weights"):
        spacy.load(saved.parent.parent)


def test_a_doc_in_a_newer_format_is_refused(nlp_blank):
    doc = nlp_blank("Good.")
    doc.spans["seqsent"].attrs["format"] = 99
    with pytest.raises(ValueError, match=r"format 99.*Upgrade"):
        doc._.seqsent.label  # noqa: B018


def test_a_missing_weights_folder_is_named():
    nlp = spacy.blank("en")
    nlp.add_pipe("seqsent", config={"weights": "no_such_folder"})
    with pytest.raises(ValueError, match="no_such_folder, which does not exist"):
        nlp("Good.")
