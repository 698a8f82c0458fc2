"""Groups of unit vectors."""

import numpy as np


def group_sums(vectors: np.ndarray, group: np.ndarray, count: int) -> np.ndarray:
    order = group.argsort(kind="stable")
    present, firsts = np.unique(group[order], return_index=True)
    sums = np.zeros((count, vectors.shape[1]), np.float32)
    sums[present] = np.add.reduceat(vectors[order], firsts)
    return sums


def merge_similar(vectors: np.ndarray, weights: np.ndarray, linkage: float) -> np.ndarray:
    """For each vector, the first of its group, by weighted average linkage on the cosine."""
    similarity = vectors @ vectors.T
    np.fill_diagonal(similarity, -np.inf)
    weights, merged = weights.copy(), np.arange(len(weights))
    while len(weights):
        kept, gone = sorted(divmod(int(similarity.argmax()), len(weights)))
        if similarity[kept, gone] < linkage:
            break
        share = weights[kept] / (weights[kept] + weights[gone])
        mean = share * similarity[kept] + (1 - share) * similarity[gone]
        similarity[kept] = similarity[:, kept] = mean
        similarity[gone] = similarity[:, gone] = -np.inf
        weights[kept] += weights[gone]
        merged[merged == gone] = kept
    return merged
