"""A theme, and the set of them that is found in a corpus or read from a file."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

COMPLAINT, PRAISE, REQUEST = KINDS = ("complaint", "praise", "request")


@dataclass(frozen=True)
class Theme:
    """One thing that somebody could act on. The last three fields describe a corpus."""

    name: str
    # The phrases that statements are matched with, by meaning. Found ones are commonest first.
    wordings: tuple[str, ...] = ()
    # One of `KINDS`. With None, the name is a wording too, and tells which sides may match.
    kind: str | None = None
    # How many reviews mention it.
    count: int = 0
    # The things that it is said of.
    topics: tuple[str, ...] = ()
    quotes: tuple[str, ...] = ()

    @property
    def takes_other_requests(self) -> bool:
        """A request theme with no wordings holds every request that fits no other."""
        return self.kind == REQUEST and not self.wordings


class Themes(tuple[Theme, ...]):
    def to_disk(self, path: str | Path) -> None:
        """Write YAML to rename, merge and delete in. It holds no quote."""
        from .files import to_mapping, write_mapping

        write_mapping(to_mapping(self), Path(path))


def commonest_first(themes: Iterable[Theme]) -> Themes:
    return Themes(sorted(themes, key=lambda t: (t.takes_other_requests, -t.count, t.name)))
