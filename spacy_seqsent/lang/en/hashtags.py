"""Reads a hashtag that runs several words together, as in "#WorstAirlineEver"."""

from collections.abc import Collection, Sequence
from functools import cached_property

from .. import Spelling

_NEGATORS = ("not", "never", "no")
# Further down, the word list has many short strings that are no words.
_N_COMMON, _MAX_LENGTH = 10_000, 40


class Hashtags:
    def __init__(self, words: Sequence[str], opinion_words: Collection[str]) -> None:
        """`words` go from common to rare."""
        self._words, self._opinion_words = words, opinion_words

    def read(self, tag: str) -> tuple[Spelling | None, Spelling] | None:
        """Its first negator, in place of "#", and its first word of praise or blame."""
        # "#Lovelace" is a name.
        if len(tag) > _MAX_LENGTH or tag.istitle() or tag.lower() in self._rank:
            return None
        words = self._split(tag.lower())
        judging = [i for i, word in enumerate(words) if word in self._opinion_words]
        main = judging[0] if judging else len(words) - 1
        negator = next((word for word in words[:main] if word in _NEGATORS), None)
        if not (judging or negator):
            return None
        return (negator, negator) if negator else None, (words[main], words[main])

    def _split(self, text: str) -> list[str]:
        """The fewest words that spell the text, and of those the commonest."""
        best: dict[int, tuple[int, int, list[str]]] = {0: (0, 0, [])}
        for end in range(1, len(text) + 1):
            ways = [
                (count + 1, rarity + self._rank[text[start:end]], [*words, text[start:end]])
                for start, (count, rarity, words) in best.items()
                if self._rank.get(text[start:end], _N_COMMON) < _N_COMMON
            ]
            if ways:
                best[end] = min(ways)
        return best[len(text)][2] if len(text) in best else []

    @cached_property
    def _rank(self) -> dict[str, int]:
        return {word: rank for rank, word in enumerate(self._words)}
