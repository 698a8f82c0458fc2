"""A corpus's statements with their words, and what the use of a word tells of it."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, filterfalse, islice, pairwise

from ..lang import TypingHabits, WordClass, get_table
from .encoder import Encoder
from .roots import root
from .statements import Review, from_bytes

# What fewer reviews say could identify their authors.
MIN_SUPPORT = 3
# The root of every negation.
NEGATION = "-"
_WORD, _CHARACTER = r"[^\W_]+(?:'[^\W_]+)*", r"[^\W_]"
# In these languages every noun has a capital.
_CAPITALISE_NOUNS = {"de"}
_APOSTROPHES = str.maketrans("’‘`´", "''''")
# The share of reviews that must say "this hotel" for "hotel" to be the product's own noun.
_OWN_NOUN_SHARE = 0.01
_NOUN_SHARE = 0.15
_NOISE_STATEMENTS, _NOISE_PAIRS, _NOISE_RATIO = 1000, 10, 2

WordTuple = tuple[str, ...]


class StatementCorpus:
    """A language without spaces is read by the character, whatever segmented it."""

    def __init__(self, reviews: Sequence[Review], encoder: Encoder, lang: str) -> None:
        self.reviews, self.encoder, self.lang = reviews, encoder, lang
        self.statements = found = from_bytes([review.statements for review in reviews])
        self.review: list[int] = found.review.tolist()
        places = zip(self.review, found.start.tolist(), found.end.tolist(), strict=True)
        self.texts = [reviews[i].text[start:end] for i, start, end in places]
        self._table = get_table(lang)
        self.classes = self._table.word_classes
        self.space = "" if self._table.unspaced else " "
        self.gaps = {*self.classes.get("filler", ()), *self.classes.get("wording_gap", ())}
        self._negators = set(self.classes.get("negator", ()))
        # The French "l'eau" is two words.
        elisions = sorted(word for word in self.gaps if word.endswith("'"))
        words = f"(?i:{'|'.join(elisions)})|{_WORD}" if elisions else _WORD
        self._find = re.compile(words if self.space else _CHARACTER).findall
        self._plain = [t if t.isascii() else t.translate(_APOSTROPHES) for t in self.texts]
        if habits := self._table.typing_habits:
            self._plain = list(_with_apostrophes(self._plain, habits))
        self.words: list[WordTuple] = list(map(self.split, self._plain))
        self.counts = Counter(chain.from_iterable(self.words))

    def split(self, phrase: str) -> WordTuple:
        return tuple(self._find(phrase.lower()))

    def content(self, words: WordTuple) -> WordTuple:
        return tuple(filterfalse(self.gaps.__contains__, words))

    def join(self, words: WordTuple) -> str:
        if self.lang in _CAPITALISE_NOUNS:
            words = tuple(w.capitalize() if w in self._capitalised else w for w in words)
        return self.space.join(words).replace("' ", "'")

    def roots(self, words: Iterable[str]) -> set[str]:
        return {self.root(word) for word in words if word not in self.gaps}

    def root(self, word: str) -> str:
        """All the negations are one, since "can't log in" names "unable to log in" as well."""
        return NEGATION if word in self._negators or word.endswith("n't") else root(word)

    @property
    def is_noise(self) -> bool:
        """Whether pairs of words recur no more than they would by chance."""
        statements = self.words[:_NOISE_STATEMENTS]
        words = list(chain.from_iterable(statements))
        random.Random(0).shuffle(words)
        remaining = iter(words)
        shuffled = [tuple(islice(remaining, len(own))) for own in statements]
        by_chance = _repeated_pairs(shuffled)
        return by_chance >= _NOISE_PAIRS and _repeated_pairs(statements) < _NOISE_RATIO * by_chance

    @cached_property
    def plain_words(self) -> set[str]:
        """Those that the encoder knows, and that are no names. No other enters a wording."""
        known = set(self.encoder.vocabulary.words)
        listed = self.gaps.union(self.classes.get("cannot_end", ()))
        return {
            word
            for word in self.counts
            if word in listed or self._table.read_as(word.removesuffix("'s")) in known
        } - self._names()

    def _names(self) -> set[str]:
        if self.lang not in _CAPITALISE_NOUNS:
            return self._capitalised
        # A person may follow an article too, so only the stock names can vouch for a noun.
        stock = chain.from_iterable(self.encoder.stock_names.values())
        nouns = self.roots(chain.from_iterable(map(self.split, stock)))
        return {word for word in self._capitalised if self.root(word) not in nouns}

    @cached_property
    def _capitalised(self) -> set[str]:
        """The words that mostly have a capital inside a statement."""
        later = (
            word
            for text in self._plain
            if not (text[1:].islower() or text.isupper())
            for word in self._find(text)[1:]
        )
        capitalised = Counter(
            word.lower() for word in later if word[0].isupper() and word[1:2].isalpha()
        )
        inner = self.counts - Counter(words[0] for words in self.words if words)
        return {word for word, count in capitalised.items() if 2 * count > inner[word] + 1}

    @cached_property
    def root_counts(self) -> Counter[str]:
        uses: Counter[str] = Counter()
        for word in self.plain_words:
            uses[self.root(word)] += self.counts[word]
        return uses

    @cached_property
    def own_nouns(self) -> set[str]:
        """What the reviews call the thing reviewed, such as "app" or "dress"."""
        least = max(MIN_SUPPORT, _OWN_NOUN_SHARE * len(self.reviews))
        pointed, named = self._heads_after("demonstrative"), self._determined
        nouns = {word for word, n in pointed.items() if n >= least and 2 * n > named[word]}
        return nouns | {f"{noun}s" for noun in nouns}

    def things_in(self, row: int) -> set[str]:
        """The nouns of a statement: opinions' topics, or with no parse, words that follow "the"."""
        if self.space:
            return self._things.intersection(self.words[row])
        text = self.texts[row]
        return self._things.intersection(
            text[i : i + size] for size in (2, 3, 4) for i in range(len(text))
        )

    @cached_property
    def _things(self) -> set[str]:
        topics = Counter(
            topic.lower().rpartition(" ")[2] for review in self.reviews for topic in review.topics
        )
        if not self.space:
            return {topic for topic, count in topics.items() if count >= MIN_SUPPORT}
        # An opinion's topic may be a verb, as in "works well", which never follows "the".
        found = topics + self._determined
        nouns = {
            word
            for word, count in found.items()
            if count >= _NOUN_SHARE * self.counts[word]
            and self._determined[word] >= 0.03 * self.counts[word]
        }
        kinds: list[WordClass] = ["vague_topic", "unnamed_topic", "says_little"]
        vague = {word for kind in kinds for word in self.classes.get(kind, ())}
        return (nouns & self.plain_words) - self.own_nouns - self.gaps - vague

    @cached_property
    def _determined(self) -> Counter[str]:
        return self._heads_after("determiner")

    def _heads_after(self, word_class: WordClass) -> Counter[str]:
        """How often each word stands between one of a class and the end of its phrase."""
        leads, ends = set(self.classes.get(word_class, ())), {"", *self.gaps}
        return Counter(
            word
            for words in self.words
            if not leads.isdisjoint(words)
            for lead, word, following in zip(words, words[1:], (*words[2:], ""), strict=False)
            if lead in leads and following in ends and word not in ends
        )


def _with_apostrophes(texts: Iterable[str], habits: TypingHabits) -> Iterator[str]:
    """Joins "can t" and "it s" wherever the pipeline reads them as contractions."""
    ending = rf" +({'|'.join(map(re.escape, sorted(habits.endings)))})\b(?!['-])"
    has_ending, pair = re.compile(ending).search, re.compile(rf"\b(\w+){ending}")

    def as_meant(match: re.Match[str]) -> str:
        if (meant := habits.contraction(match[1], match[2])) is None:
            return match[0]
        first, second = meant
        return (first[0] if first else match[1]) + second[0]

    return (pair.sub(as_meant, text) if has_ending(text) else text for text in texts)


def _repeated_pairs(statements: Sequence[WordTuple]) -> int:
    counts = Counter(chain.from_iterable(map(pairwise, statements)))
    return sum(count * (count - 1) // 2 for count in counts.values())
