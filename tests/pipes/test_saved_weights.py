import pytest
import spacy
import srsly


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
