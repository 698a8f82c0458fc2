"""What is known of a file's languages before its rows are read one by one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..columns.texts import Text, joined
from ..lang.identification import Shares, estimate_shares, identify


@dataclass(frozen=True)
class Languages:
    shares: Shares = field(default_factory=dict)
    #: The language that the user gave for every row.
    only: str | None = None

    @classmethod
    def in_sample(cls, rows: Iterable[Sequence[Text]]) -> Languages:
        return cls(estimate_shares((joined(texts), texts[0].language) for texts in rows if texts))

    @property
    def commonest(self) -> list[str]:
        return [self.only] if self.only else sorted(self.shares, key=lambda x: -self.shares[x])

    def of(self, texts: Sequence[Text]) -> str | None:
        """One language for the row, as one person wrote all its texts."""
        return self.only or identify(joined(texts), self.shares, texts[0].language)
