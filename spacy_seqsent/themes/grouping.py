"""Groups unit vectors by cosine: many small k-means groups, merged by average linkage."""

import numpy as np

from .encoder import unit_rows

_MOST_SEEDS, _ROUNDS = 400, 4


def group_sums(vectors: np.ndarray, group: np.ndarray, count: int) -> np.ndarray:
    order = group.argsort(kind="stable")
    present, firsts = np.unique(group[order], return_index=True)
    sums = np.zeros((count, vectors.shape[1]), np.float32)
    sums[present] = np.add.reduceat(vectors[order], firsts)
    return sums


def find_groups(vectors: np.ndarray, linkage: float) -> np.ndarray:
    """Each vector's group. Two groups stay apart if their mean similarity is under `linkage`."""
    if len(vectors) <= _MOST_SEEDS:
        small = np.arange(len(vectors))
    else:
        centres = vectors[np.linspace(0, len(vectors) - 1, _MOST_SEEDS).astype(int)]
        for _ in range(_ROUNDS):
            small = (vectors @ centres.T).argmax(axis=1)
            centres = unit_rows(group_sums(vectors, small, _MOST_SEEDS))
        small = np.unique(small, return_inverse=True)[1]
    sizes = np.bincount(small).astype(np.float32)
    means = group_sums(vectors, small, len(sizes)) / sizes[:, None]
    return np.unique(merge_similar(means, sizes, linkage)[small], return_inverse=True)[1]


def merge_similar(means: np.ndarray, sizes: np.ndarray, linkage: float) -> np.ndarray:
    """For each group, the first of those that average linkage joins it to."""
    similarity = means @ means.T
    np.fill_diagonal(similarity, -np.inf)
    sizes, merged = sizes.copy(), np.arange(len(sizes))
    while len(sizes):
        kept, gone = sorted(divmod(int(similarity.argmax()), len(sizes)))
        if similarity[kept, gone] < linkage:
            break
        share = sizes[kept] / (sizes[kept] + sizes[gone])
        mean = share * similarity[kept] + (1 - share) * similarity[gone]
        similarity[kept] = similarity[:, kept] = mean
        similarity[gone] = similarity[:, gone] = -np.inf
        sizes[kept] += sizes[gone]
        merged[merged == gone] = kept
    return merged
