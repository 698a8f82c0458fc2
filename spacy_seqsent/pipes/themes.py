"""The pipe `seqsent_themes`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc

from ..themes.theme import Themes
from . import bundled, storage
from .base import LearnedStep, Step
from .weights import BUNDLED

if TYPE_CHECKING:
    from ..themes.encoder import Encoder
    from ..themes.matching import ThemeMatcher


@Language.factory(
    "seqsent_themes", default_config={"themes": None, "weights": BUNDLED}, assigns=["doc.spans"]
)
def make_themes(
    nlp: Language,
    name: str,
    *,
    themes: str | dict[str, Any] | list[str] | None,
    weights: str | None,
) -> "ThemesPipe":
    return ThemesPipe(nlp, name, themes=themes, weights=weights)


class ThemesPipe(LearnedStep["Encoder"]):
    """Marks the mentions of a set of themes. It is saved like our steps, but never fitted."""

    kind = "themes"

    def __init__(self, nlp: Language, name: str, *, themes: Any, weights: str | None) -> None:
        super().__init__(nlp, name, weights=weights)
        self._setting = themes
        self._themes: Themes | None = None
        self._matcher: ThemeMatcher | None = None
        if isinstance(themes, str):
            # A saved pipeline holds its themes, and must load when their file is gone.
            with suppress(ValueError, OSError):
                self.set_themes(themes)
        elif themes is not None:
            self.set_themes(themes)

    @property
    def steps(self) -> tuple[Step, ...]:
        return ()

    @property
    def themes(self) -> Themes:
        if self._themes is None and self._setting is not None:
            self.set_themes(self._setting)
        if self._themes is None:
            raise ValueError(
                f"The pipe {self.name!r} has no themes. Name a file in its setting 'themes', or "
                "call its set_themes with what spacy_seqsent.find_themes gives."
            )
        return self._themes

    def set_themes(self, themes: Themes | str | Path | Mapping[str, Any]) -> None:
        """Replace the themes with found ones, a file's, or a mapping from names to examples."""
        from ..themes.files import as_themes

        self._themes, self._matcher = as_themes(themes), None

    @property
    def matcher(self) -> "ThemeMatcher":
        from ..themes.matching import ThemeMatcher

        if self._matcher is None:
            self._matcher = ThemeMatcher(self.themes, self.learned, self.lang)
        return self._matcher

    def _annotate(self, docs: Sequence[Doc]) -> None:
        from .statements import statements_of

        matcher = self.matcher
        found = matcher.mentions(statements_of(docs, self.learned), len(docs))
        for doc, mentions in zip(docs, found, strict=True):
            storage.writable_results(doc)["themes"] = mentions

    def encode(self, model: "Encoder") -> dict[str, Any]:
        from ..themes.files import to_mapping

        is_set = self._themes is not None or self._setting is not None
        return {"encoder": model.state, "themes": to_mapping(self.themes) if is_set else None}

    def decode(self, state: dict[str, Any]) -> "Encoder":
        from ..themes.encoder import Encoder

        if state["themes"] is not None:
            self.set_themes(state["themes"])
        self._matcher = None
        # An encoder with a plain list of names has other layers, and needs other thresholds.
        if not isinstance(state["encoder"]["names"], bytes):
            return bundled.theme_encoder(self.lang)
        return Encoder(state["encoder"])

    def _read_named(self, setting: str) -> "Encoder | None":
        # The setting 'weights' names an encoder. Themes that were saved beside it stay behind.
        own = self._themes
        encoder = super()._read_named(setting)
        self._themes = own
        return encoder
