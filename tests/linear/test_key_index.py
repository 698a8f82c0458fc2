import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from spacy_seqsent.linear.index import KeyIndex, distinct

hashes = st.one_of(st.integers(0, 2**64 - 1), st.integers(0, 20), st.just(2**64 - 1))


@given(st.sets(hashes, max_size=50), st.lists(hashes, max_size=20))
def test_agrees_with_a_dict(keys, others):
    rows = {key: row for row, key in enumerate(sorted(keys))}
    wanted = [*rows, *others]
    found = KeyIndex(np.array(list(rows), np.uint64)).find(np.array(wanted, np.uint64))
    assert found.tolist() == [rows.get(key, -1) for key in wanted]


@given(st.lists(st.integers(0, 5) | st.integers(0, 2**64 - 1)))
def test_distinct_keys_come_in_order_and_give_the_keys_back(keys):
    found, places = distinct(np.array(keys, np.uint64))
    assert found.tolist() == list(dict.fromkeys(keys))
    assert found[places].tolist() == keys
