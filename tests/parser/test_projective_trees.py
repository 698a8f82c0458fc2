from functools import cache
from itertools import accumulate, product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from spacy_seqsent.parser.trees import best_heads


def ancestors(heads, word):
    found = [word]
    while heads[found[-1]] not in found:
        found.append(heads[found[-1]])
    return found


def is_projective_tree(heads):
    """By the definition: one root above all, and every word under an arc is below its head."""
    roots = [word for word, head in enumerate(heads) if word == head]
    return (
        len(roots) == 1
        and all(roots[0] in ancestors(heads, word) for word in range(len(heads)))
        and all(
            head in ancestors(heads, between)
            for word, head in enumerate(heads)
            for between in range(min(word, head) + 1, max(word, head))
        )
    )


@cache
def all_trees(length):
    return np.array(list(filter(is_projective_tree, product(range(length), repeat=length))))


def decode(table, lengths):
    bounds = np.array([0, *accumulate(lengths)])
    heads = best_heads(lambda rows: table[rows[:, :, None], rows[:, None, :]], bounds)
    return [
        (start, heads[start : start + n] - start) for start, n in zip(bounds, lengths, strict=False)
    ]


def random_scores(seed, lengths):
    return np.random.default_rng(seed).normal(size=(sum(lengths),) * 2).astype(np.float32)


def test_every_choice_of_favourite_heads_gives_the_nearest_tree():
    choices = np.array(list(product(range(5), repeat=5)))
    scores = np.eye(5, dtype=np.float32)[choices]
    bounds = np.arange(len(choices) + 1) * 5
    found = best_heads(lambda rows: scores[rows[:, 0] // 5], bounds).reshape(-1, 5) % 5
    assert all(map(is_projective_tree, found.tolist()))
    most_kept = (choices[:, None] == all_trees(5)).sum(axis=2).max(axis=1)
    assert (found == choices).sum(axis=1).tolist() == most_kept.tolist()


@given(st.lists(st.integers(1, 6), min_size=1, max_size=5), st.integers(0, 10**6))
def test_each_sentence_gets_its_best_tree(lengths, seed):
    table = random_scores(seed, lengths)
    for start, heads in decode(table, lengths):
        trees = all_trees(len(heads))
        totals = table[start + np.arange(len(heads)), start + trees].sum(axis=1)
        assert heads.tolist() == trees[totals.argmax()].tolist()


def test_long_sentences_of_many_lengths_get_trees():
    lengths = [100, 1, 37, 99, 2, 64, 100, 100, 90, 80, 7]
    for _, heads in decode(random_scores(0, lengths), lengths):
        assert is_projective_tree(heads.tolist())
