import cProfile

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

import spacy_seqsent


def shown(opinions):
    return " ".join(map(repr, opinions))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I like this book.", "(book, like, VOB, positive)"),
        ("The zip broke.", "(zip, broke, SBV, negative)"),
        ("It has a gorgeous screen.", "(screen, gorgeous, ATT, positive)"),
        ("The battery isn't great.", "(battery, isn't great, SBV, negative)"),
        ("The fish was ruined.", "(fish, ruined, SBV, negative)"),
        ("The fish soup was bland.", "(fish soup, bland, SBV, negative)"),
        ("The service was top notch.", "(service, top notch, SBV, positive)"),
        ("It has a lens which is superb.", "(lens, superb, SBV, positive)"),
        ("I had the soup and it was bland.", "(soup, bland, SBV, negative)"),
        ("I hate the noise.", "(noise, hate, VOB, negative)"),
        ("The room was okay.", "(room, okay, SBV, neutral)"),
        ("It is wonderful.", "(None, wonderful, None, positive)"),
        ("There is no legroom.", "(legroom, no, None, negative)"),
        ("There was no queue.", "(queue, no, None, positive)"),
        ("It has plenty of storage.", "(storage, plenty of, None, positive)"),
        ("It is a shame about the noise.", "(noise, shame, None, negative)"),
        ("The ink ran out quickly.", "(ink, ran out, SBV, negative)"),
        ("The base is thin and tasty.", "(base, thin, SBV, positive) (base, tasty, SBV, positive)"),
        ("The base is thin but tasty.", "(base, thin, SBV, negative) (base, tasty, SBV, positive)"),
        ("The parcel is on the table.", ""),
        (
            "The tea and cake were fresh and tasty.",
            "(tea, fresh, SBV, positive) (cake, fresh, SBV, positive) "
            "(tea, tasty, SBV, positive) (cake, tasty, SBV, positive)",
        ),
        (
            "Great location, rude staff.",
            "(location, Great, ATT, positive) (staff, rude, ATT, negative)",
        ),
    ],
)
def test_rules(rules, text, expected):
    assert shown(rules(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I like this book.", "(book, like, VOB, positive)"),
        ("I don't like this book.", "(book, like, VOB, negative)"),
        ("The zip broke.", "(zip, broke, SBV, negative)"),
        ("It has a gorgeous phone screen.", "(screen, gorgeous, ATT, positive)"),
        ("The screen is gorgeous.", ""),
    ],
)
def test_the_papers_literal_rules(make_reader, text, expected):
    assert shown(make_reader(method="paper")(text)) == expected


def test_the_default_finds_the_papers_example(default):
    assert shown(default("I like this book.")) == "(book, like, VOB, positive)"


def test_a_span_never_starts_inside_a_contraction(default):
    opinions = default("The screen is gorgeous, but the battery isn't great.")
    assert [opinion.opinion.text for opinion in opinions] == ["gorgeous", "isn't great"]


@pytest.mark.parametrize("reader", ["rules", "default"])
def test_intensifiers_grade_the_score(request, reader):
    read = request.getfixturevalue(reader)
    weak, plain, strong = (
        read(f"The seat is {degree}comfortable.")[0].score for degree in ("fairly ", "", "very ")
    )
    assert 0 < weak < plain < strong <= 1


@pytest.mark.parametrize("reader", ["rules", "default"])
def test_negation_and_mood_are_recorded(request, reader):
    read = request.getfixturevalue(reader)
    [denied], [wish] = read("The seat is never comfortable."), read("The seat could be softer.")
    assert (denied.negation.text, denied.hypothetical) == ("never", False)
    assert (wish.polarity, wish.hypothetical, wish.committed) == ("negative", True, True)


def test_a_question_commits_to_nothing(rules):
    [asked] = rules("Is the seat comfortable?")
    assert asked.hypothetical and not asked.committed


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The Batteries are great.", "battery"),
        ("The battery life is great.", "battery"),
        ("The lunch boxes are great.", "lunch box"),
        ("The Indian dishes are great.", "dish"),
        ("The hard drive is great.", "hard drive"),
        ("The Wi-Fi is great.", "wifi"),
        ("The lens is great.", "lens"),
        ("The audio quality is great.", "audio"),
        ("The dark mode is great.", "dark mode"),
        ("It works great.", "performance"),
        ("This thing is great.", None),
        ("I love this one.", None),
        ("This product is great.", None),
        ("It is great.", None),
    ],
)
def test_topic_names(rules, text, name):
    assert [opinion.topic_name for opinion in rules(text)] == [name]


def test_an_unknown_method_is_refused(make_reader):
    with pytest.raises(ValueError, match="mixed, rules, paper, extractor"):
        make_reader(method="best")


def test_work_is_linear_in_thousands_of_conjuncts(sm, default):
    def calls(n):
        words = ["food", "was", *["good", "and"] * n]
        heads = [1, 1, *(head for i in range(n) for head in (max(2 * i, 1), 2 * i + 2))]
        deps = ["nsubj", "ROOT", "acomp", "cc", *["conj", "cc"] * (n - 1)]
        doc = Doc(sm.vocab, words, heads=heads, deps=deps, tags=["NN", "VBD", *["JJ", "CC"] * n])
        profile = cProfile.Profile()
        profile.runcall(default.step, doc)
        assert len(doc._.seqsent.opinions) >= n / 2
        return sum(entry.callcount for entry in profile.getstats())

    calls(10)
    assert calls(3000) < 12 * calls(300)


WORDS = """good not too like broke - , . it food top notch enough keeps work more wish than this
of lot well free try""".split()
TAGS = "NN JJ VBZ VBN RB DT IN".split()
DEPS = "nsubj dobj acomp amod compound advmod conj prep pobj relcl xcomp neg det".split()
VOCAB = spacy.blank("en").vocab


@st.composite
def trees(draw):
    """Any words under any tree, as a parser might give on noise."""
    size = draw(st.integers(1, 8))
    order = draw(st.permutations(range(size)))
    heads = {order[0]: order[0]}
    for rank in range(1, size):
        heads[order[rank]] = order[draw(st.integers(0, rank - 1))]
    words, tags, deps = (
        [draw(st.sampled_from(pool)) for _ in range(size)] for pool in (WORDS, TAGS, DEPS)
    )
    deps[order[0]] = "ROOT"
    return Doc(VOCAB, words, tags=tags, deps=deps, heads=[heads[i] for i in range(size)])


@pytest.mark.parametrize("reader", ["rules", "default"])
@given(docs=st.lists(trees(), min_size=2, max_size=4))
def test_any_trees_give_the_same_opinions_alone_and_in_a_batch(request, reader, docs):
    step = request.getfixturevalue(reader).step
    alone = [step(doc)._.seqsent.opinion_offsets for doc in docs]
    assert [doc._.seqsent.opinion_offsets for doc in step.pipe(docs)] == alone
    for doc in docs:
        assert all(
            len(o.opinion) and (o.topic is None or len(o.topic)) for o in doc._.seqsent.opinions
        )


@pytest.mark.parametrize(
    ("topic", "name"),
    [
        ("corridor", "corridor"),
        ("hotel corridor", "hotel corridor"),
        ("Theatre", "theatre"),
        ("accomodations", "accomodation"),
        ("foooood", "food"),
    ],
)
def test_a_topic_is_named_as_the_review_spells_it(nlp_sm, topic, name):
    assert [o.topic_name for o in nlp_sm(f"The {topic} was dirty.")._.seqsent.opinions] == [name]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The employees were rude.", "staff"),
        ("Rude workers.", "staff"),
        ("The staff members were lovely.", "staff"),
        ("The restrooms were filthy.", "bathroom"),
        ("Runs small.", "size"),
        ("This dress runs small.", "size"),
        ("They run a bit narrow.", "size"),
        ("The game runs smoothly.", "game"),
        ("The room was too small.", "room"),
    ],
)
def test_synonyms_and_sizes_share_a_name(nlp_load, text, name):
    assert [opinion.topic_name for opinion in nlp_load(text)._.seqsent.opinions] == [name]


def test_a_topic_map_comes_before_synonyms_and_gathers_them():
    nlp = spacy_seqsent.load(config={"opinions": {"topics": {"people": "staff", "deck": "crew"}}})
    docs = nlp.pipe(["The employees were rude.", "The crew was great."])
    assert [doc._.seqsent.opinions[0].topic_name for doc in docs] == ["people", "deck"]
