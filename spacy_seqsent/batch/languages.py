"""What is known of a file's languages before its rows are read one by one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..columns.texts import Text, joined
from ..lang.identification import Shares, estimate_shares, identify, refuted_claims


@dataclass(frozen=True)
class FileLanguages:
    shares: Shares = field(default_factory=dict)
    #: The language that the user gave for every row.
    only: str | None = None
    #: The codes in the language column that are no evidence.
    refuted: Sequence[str] = ()

    @classmethod
    def in_sample(cls, rows: Iterable[Sequence[Text]]) -> FileLanguages:
        reviews = [(joined(texts), texts[0].language) for texts in rows if texts]
        refuted = refuted_claims(reviews)
        shares = estimate_shares((text, None if x in refuted else x) for text, x in reviews)
        return cls(shares, refuted=refuted)

    @property
    def commonest(self) -> list[str]:
        return [self.only] if self.only else sorted(self.shares, key=lambda x: -self.shares[x])

    def of(self, texts: Sequence[Text]) -> str | None:
        """The language of most of the row's text."""
        return main_language(self.identified(texts))

    def identified(self, texts: Sequence[Text]) -> list[Text]:
        """Each with the language that it is in, which is the row's unless it is clearly another."""
        stated = None if texts[0].language in self.refuted else texts[0].language
        whole = self.only or identify(joined(texts), self.shares, stated)
        if self.only or len(texts) == 1:
            return [text._replace(language=whole) for text in texts]
        return [x._replace(language=identify(x.text, self.shares, whole) or whole) for x in texts]


def main_language(texts: Sequence[Text]) -> str | None:
    """Bytes are a fairer measure than characters, of which Chinese needs few."""
    sizes = Counter[str | None]()
    for text in texts:
        sizes[text.language] += len(text.text.encode(errors="replace"))
    return max(sizes, key=sizes.__getitem__)
