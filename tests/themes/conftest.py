import random

import pytest

import spacy_seqsent

# Model-written, and none of it is in the encoder's training text as it stands here.
SAID = {
    "wait": [
        "We waited {n} minutes for a table.",
        "The service was very slow.",
        "It took {n} minutes to get our drinks.",
        "Such a long wait.",
    ],
    "rude": [
        "The staff were rude.",
        "Our cashier was so rude to my mother.",
        "Very rude staff.",
        "The manager had a nasty attitude.",
    ],
    "cold": [
        "My soup was cold.",
        "The food was cold again.",
        "The pasta arrived lukewarm.",
        "The soup was stone cold.",
    ],
    "friendly": [
        "The staff were friendly.",
        "Such friendly staff.",
        "Everyone was kind and welcoming.",
    ],
    "vegan": [
        "Please add vegan options.",
        "I wish you had more vegan options.",
        "It would be nice to have a vegan dish.",
    ],
}
VERDICTS = ["Worst place ever.", "Never again.", "Zorba Grill is terrible.", "I hate this place."]
OPENINGS = ["We came on day {i} of our trip.", "This was visit number {i}.", "Party of {i}."]


@pytest.fixture(scope="session")
def cafe_reviews():
    """200 (what it is about, text) pairs. Waiting is the commonest."""
    rng = random.Random(0)
    reviews = []
    for i, about in enumerate(["wait"] * 70 + ["rude", "cold", "friendly"] * 35 + ["vegan"] * 25):
        closing = "I love this place." if about in ("friendly", "vegan") else rng.choice(VERDICTS)
        text = f"{rng.choice(OPENINGS)} {rng.choice(SAID[about])} {closing}"
        reviews.append((about, text.format(i=i, n=rng.randrange(25, 60))))
    rng.shuffle(reviews)
    return reviews


@pytest.fixture(scope="session")
def marking():
    """A pipeline that marks these themes."""

    def make(themes, parser=False):
        nlp = spacy_seqsent.load(parser=parser)
        nlp.add_pipe("seqsent_themes").set_themes(themes)
        return nlp

    return make
