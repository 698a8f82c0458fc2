"""Reads stretched and misspelt English as the word that was meant, and tells English from not."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from ..generic import rules

WORD_LISTS = Path(__file__).with_name("words.txt")

_VARIANTS = {
    variant: word
    for word, *variants in map(
        str.split,
        """not n't nt; love luv; great gr8 grt; sucks sux; good gud; awesome awsm osm;
        worst wrost wrst; please plz pls; thanks thnx thanx; excellent a+ a++ a+++""".split(";"),
    )
    for variant in variants
}
# These match the letters to drop: all but one of a run, and all but two.
_REPEATS = re.compile(r"(.)(?=\1)")
_STRETCH = re.compile(r"(.)(?=\1\1)")
_DOUBLED = re.compile(r"(.)\1")
# The tokenizer splits off "n't" only after the usual apostrophes, and not after garbled ones.
_UNSPLIT_NEGATION = re.compile(r"([a-z]+n)(?:'t|â€|&#(?:39|x27|8217);t|&(?:apos|rsquo);t|[?;\"]t)")
# It also leaves "great!fast" in one piece.
_MISSING_SPACE = re.compile(r"[.!?;:()]+")
_VOWELS = "aeiou"
# A shorter word is one slip away from too many others.
_MIN_LENGTH_TO_MEND = 6
# Further down, the list holds names and misspellings ("cooridor"), so nothing is mended to those.
_N_COMMON = 9_400
_ENGLISH, _SHARED, _ACCENTED, _FOREIGN = 4, 1, -3, -6
# The parts of British words, and how Americans spell them.
_AMERICAN = {
    **{
        f"{start}our": f"{start}or"
        for start in """arm behavi cand clam col endeav fav ferv flav harb hon hum lab neighb od
        parl rig rum sav splend vap vig""".split()
    },
    **rules("""centre>center theatre>theater fibre>fiber metre>meter litre>liter calibre>caliber
    lustre>luster meagre>meager sombre>somber defence>defense offence>offense licence>license
    pretence>pretense marvellous>marvelous sceptic>skeptic mould>mold skilful>skillful cosy>cozy
    cosie>cozie aluminium>aluminum jewellery>jewelry pyjama>pajama cheque>check"""),
}
# "Advertise", "prise" and "surprise" are American too.
# Each branch opens with a letter of its own, which makes the search three times as quick.
_BRITISH = re.compile(
    "".join(
        f"{first}(?:{'|'.join(part[1:] for part in parts)})|"
        for first, parts in groupby(sorted(_AMERICAN), itemgetter(0))
    )
    + r"s(?<=...[iy]s)(?<!advertis)(?<!pris)(?=(?:e[dsr]?|ers|ing\w*|a[bt]\w+)$)"
)


def read_word_lists() -> dict[str, list[str]]:
    """Each list follows a line "# name", commonest word first."""
    sections = (part.split() for part in WORD_LISTS.read_text("utf-8").split("# ")[1:])
    return {name: words for name, *words in sections}


class Speller:
    def __init__(self, lists: Mapping[str, Sequence[str]], also_known: Iterable[str] = ()) -> None:
        """The lists are "english"; "opinion", the words that slips are mended to; "foreign", the
        common words of other languages; and "shared", those of them that are English too."""
        self._lists = lists
        self._nativeness = {
            **dict.fromkeys(lists["foreign"], _FOREIGN),
            **dict.fromkeys(lists["english"], _ENGLISH),
            **dict.fromkeys(also_known, _ENGLISH),
            **dict.fromkeys(lists["shared"], _SHARED),
        }

    def normalise(self, word: str) -> str:
        word = _VARIANTS.get(word, word)
        if word.isalnum() and word.isascii():
            return word if word in self._nativeness or not word.isalpha() else self.mend(word)
        negation = _UNSPLIT_NEGATION.fullmatch(word)
        if negation and (contraction := f"{negation[1]}t") in self._nativeness:
            return contraction
        if word in self._nativeness:
            return word
        if not word.isascii():
            # The tokenizer leaves the newer emoji attached to their neighbours.
            symbols = [char for char in word if unicodedata.category(char) in ("So", "Sk", "Cn")]
            return word.strip("".join(symbols) + "\u200d") or word[0]
        parts = _MISSING_SPACE.split(word)
        if all(part in self._nativeness for part in parts):
            return next((part for part in parts if part in self._opinion), word)
        return word

    def nativeness(self, word: str) -> int:
        if word.isascii() or word in self._nativeness:
            return self._nativeness.get(word, 0)
        if unicodedata.normalize("NFKD", word)[0].isascii():
            return _ACCENTED
        # A script with no spaces puts a whole phrase in one token.
        return _FOREIGN * min(1 + len(word) // 4, 16)

    def american(self, word: str) -> str:
        """The American spelling of a British word, if that is a known word."""
        if not _BRITISH.search(word):
            return word
        spelt = _BRITISH.sub(lambda part: _AMERICAN.get(part[0], "z"), word)
        return spelt if spelt in self._nativeness else word

    def mend(self, word: str) -> str:
        """The word that an unknown one most likely stands for, or itself."""
        has_repeats = _DOUBLED.search(word)
        if has_repeats and _STRETCH.search(word):
            doubled, bare = _STRETCH.sub("", word), _REPEATS.sub("", word)
            single = self._by_skeleton.get(bare, bare if bare in self._nativeness else doubled)
            return doubled if doubled in self._opinion or doubled == "too" else single
        if len(word) < _MIN_LENGTH_TO_MEND:
            return word
        found = self._by_skeleton.get(_REPEATS.sub("", word) if has_repeats else word)
        # A slip changes the length by one at most, and can only swap the last letter.
        alike = () if found else self._by_consonants.get(_consonants(word), ())
        close = [near for near in alike if abs(len(near) - len(word)) < 2 and near[-1] in word[-2:]]
        if not close:
            return found or word
        return next((near for near in _one_slip(word) if near in close), word)

    @cached_property
    def _by_consonants(self) -> dict[bytes, list[str]]:
        found: dict[bytes, list[str]] = {}
        for word in self._opinion:
            found.setdefault(_consonants(word), []).append(word)
        return found

    @cached_property
    def _opinion(self) -> frozenset[str]:
        return frozenset(self._lists["opinion"])

    @cached_property
    def _by_skeleton(self) -> dict[str, str]:
        """Of the common words, the commonest for each spelling with no letter repeated."""
        words = self._lists["english"][:_N_COMMON][::-1]
        skeletons = _REPEATS.sub("", " ".join(words)).split()
        return dict(zip(skeletons, words, strict=True))


def _consonants(word: str) -> bytes:
    """No slip changes these or the first letter, so they rule out most words without trying any."""
    letters = word.encode()
    return letters[:1] + bytes(sorted(letters.translate(None, _VOWELS.encode())))


def _one_slip(word: str) -> Iterator[str]:
    """Slips inside the word only: first letters are seldom wrong, and last ones inflect."""
    for i in range(1, len(word) - 1):
        start, letter, rest = word[:i], word[i], word[i + 1 :]
        yield start + rest[0] + letter + rest[1:]
        if letter in _VOWELS:
            yield start + rest
        for vowel in _VOWELS:
            yield start + vowel + letter + rest
            if letter in _VOWELS:
                yield start + vowel + rest
