import itertools
import os
import random
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_seqsent
from spacy_seqsent.mining import PatternMatcher, TooManyPatternsError, prefixspan

seeded = settings(max_examples=300)
databases = st.lists(st.lists(st.integers(0, 3), max_size=7), max_size=7)
gaps = st.none() | st.integers(0, 2)


def embeddings(sequence, max_gap=None):
    for length in range(1, len(sequence) + 1):
        for places in itertools.combinations(range(len(sequence)), length):
            if max_gap is None or all(b - a <= max_gap + 1 for a, b in itertools.pairwise(places)):
                yield tuple(sequence[i] for i in places), places


def contains(sequence, pattern):
    rest = iter(sequence)
    return all(item in rest for item in pattern)


def padded(patterns):
    width = max(map(len, patterns), default=0)
    rows = [[*pattern, *[-1] * (width - len(pattern))] for pattern in patterns]
    return np.array(rows, int).reshape(len(patterns), width)


def match(patterns, sequences, max_gap=None):
    """{(sequence, pattern): positions in that sequence}"""
    lengths = [len(sequence) for sequence in sequences]
    starts = np.cumsum([0, *lengths])
    found = PatternMatcher(padded(patterns), max_gap=max_gap)(
        np.array([item for sequence in sequences for item in sequence], int),
        np.repeat(np.arange(len(sequences)), lengths),
    )
    result = {
        (row, patterns[pattern]): tuple(at - starts[row] for at in positions if at >= 0)
        for pattern, row, positions in zip(*(column.tolist() for column in found), strict=True)
    }
    assert len(result) == len(found.pattern)
    return result


@seeded
@given(databases, st.integers(1, 3), st.integers(1, 2), st.none() | st.integers(2, 4), gaps)
@pytest.mark.parametrize("closed", [False, True])
def test_agrees_with_brute_force(closed, sequences, support, min_length, max_length, max_gap):
    counts = Counter(p for s in sequences for p in {p for p, _ in embeddings(s, max_gap)})
    expected = {
        p: n
        for p, n in counts.items()
        if n >= support and min_length <= len(p) <= (max_length or 9)
    }
    if closed:
        expected = {
            p: n
            for p, n in expected.items()
            if not any(n == m and p != q and contains(q, p) for q, m in expected.items())
        }
    limits = {"min_length": min_length, "max_length": max_length, "max_gap": max_gap}
    mined = prefixspan(sequences, support, closed=closed, **limits)
    assert dict(mined) == expected
    assert len(mined) == len(expected)


def test_takes_any_hashable_items_from_any_iterables():
    sequences = (iter(row) for row in [[None, (1, 2), "a"], [None, 3.5, (1, 2)], [None], []])
    mined = prefixspan(sequences, 2)
    assert list(mined) == list(mined) == [((None,), 3), (((1, 2),), 2), ((None, (1, 2)), 2)]


def test_a_float_support_is_a_share():
    sequences = [["a"]] * 7 + [["b"]] * 6 + [[]] * 87
    assert dict(prefixspan(sequences, 0.07)) == {("a",): 7}
    assert len(prefixspan(sequences, 1)) == 2
    assert len(prefixspan(sequences, 1.0)) == 0


@pytest.mark.parametrize(
    "setting",
    [
        {"min_support": 0},
        {"min_support": 10.0},
        {"min_support": True},
        {"min_support": "10"},
        {"min_support": float("nan")},
        {"min_length": 0},
        {"max_length": 1, "min_length": 2},
        {"max_gap": -1},
        {"max_patterns": 0},
    ],
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=next(iter(setting))):
        prefixspan(["ab"], **setting)


def test_max_patterns_is_exact():
    assert len(prefixspan(["abcab"], 1, max_patterns=27)) == 27
    with pytest.raises(TooManyPatternsError):
        prefixspan(["abcab"], 1, max_patterns=26)


def test_repeated_long_sequences_are_refused_at_once_but_have_one_closed_pattern():
    sequences = [range(200)] * 1000
    with pytest.raises(TooManyPatternsError, match="max_length"):
        prefixspan(sequences, 10)
    assert list(prefixspan(sequences, 10, closed=True)) == [(tuple(range(200)), 1000)]


def test_one_repeated_item_is_mined_where_that_is_cheap_and_refused_where_it_is_not():
    run = [["a"] * 100_000]
    assert len(prefixspan(run, 1)) == 100_000
    assert len(prefixspan(run, 1, max_gap=0, max_length=3)) == 3
    with pytest.raises(TooManyPatternsError, match=r"too long.*max_length"):
        prefixspan(run, 1, max_gap=0)
    with pytest.raises(TooManyPatternsError, match="up to 10,000 items"):
        prefixspan(run, 1, closed=True)


def test_copies_of_a_long_text_have_one_closed_n_gram():
    mined = prefixspan([range(300)] * 10, 10, max_gap=0, closed=True)
    assert list(mined) == [(tuple(range(300)), 10)]


def test_too_many_items_are_refused_before_they_are_read():
    with pytest.raises(ValueError, match="1,000,000,000 items in 1 sequences"):
        prefixspan([range(10**9)])


def test_buffers_grow():
    assert len(prefixspan([range(17)], 1)) == 2**17 - 1
    sequences = [random.Random(seed).choices("aaaaaaab", k=60) for seed in range(20)]
    ngrams = Counter(
        p for s in sequences for p in {tuple(s[i:j]) for j in range(61) for i in range(j)}
    )
    assert dict(prefixspan(sequences, 1, max_gap=0)) == ngrams
    wide = prefixspan(sequences, 20, max_gap=5, max_length=30)
    assert dict(wide)[("a",) * 30] == 20


def test_mines_where_nothing_can_be_written(tmp_path):
    package = tmp_path / "spacy_seqsent"
    shutil.copytree(
        Path(spacy_seqsent.__file__).parent,
        package,
        ignore=shutil.ignore_patterns("__pycache__", "models"),
    )
    # A file where each cache folder would go stops root too, as permissions would not.
    blocked = package / "mining" / "__pycache__"
    blocked.touch()
    env = {**os.environ, "HOME": str(blocked), "XDG_CACHE_HOME": str(blocked)}
    env.pop("NUMBA_CACHE_DIR", None)
    code = "from spacy_seqsent import mining; print(len(mining.prefixspan(['ab', 'ab'], 2)))"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=env)
    assert output.strip() == b"3"


@seeded
@given(
    st.lists(st.lists(st.integers(0, 3), min_size=1, max_size=4).map(tuple), unique=True),
    st.lists(st.lists(st.integers(-1, 4), max_size=8), max_size=4),
    gaps,
)
def test_matcher_agrees_with_brute_force(patterns, sequences, max_gap):
    expected = {}
    for row, sequence in enumerate(sequences):
        for pattern, places in embeddings(sequence, max_gap):
            if pattern in patterns:
                expected.setdefault((row, pattern), []).append(places)
    found = match(patterns, sequences, max_gap)
    assert found == {key: min(ways, key=lambda way: way[::-1]) for key, ways in expected.items()}


@pytest.mark.parametrize("length", [20, 400])
def test_matches_add_up_to_support(length):
    rng = random.Random(0)
    sequences = [
        rng.choices(range(30), [1 / i**2 for i in range(1, 31)], k=length) for _ in "a" * 40
    ]
    mined = dict(prefixspan(sequences, 5, max_length=3))
    found = match(list(mined), sequences)
    assert Counter(pattern for _, pattern in found) == mined
    assert all(tuple(sequences[row][i] for i in at) == p for (row, p), at in found.items())


@pytest.mark.parametrize("max_gap", [None, 3])
@pytest.mark.parametrize("n_items", [2, 40])
def test_matching_one_huge_sequence_is_bounded(n_items, max_gap):
    patterns = list(itertools.product(range(n_items), repeat=3))
    found = match(patterns, [list(range(n_items)) * (30_000 // n_items)], max_gap)
    assert len(found) == min(len(patterns), n_items * 16 if max_gap else len(patterns))


def test_long_sequences_of_few_items_are_refused_quickly():
    sequences = [random.Random(seed).choices("abcd", k=30_000) for seed in range(10)]
    with pytest.raises(TooManyPatternsError):
        prefixspan(sequences, 10)
    assert len(prefixspan(sequences, 10, max_length=8)) == sum(4**n for n in range(1, 9))
