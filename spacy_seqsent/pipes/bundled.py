"""Bundled weights that serve a pipe without being saved with it."""

from functools import cache
from typing import TYPE_CHECKING, Any

from . import weights

if TYPE_CHECKING:
    from ..polarity.model import PolarityModel
    from ..polarity.targets.model import TargetModel
    from ..themes.encoder import Encoder


def _state(step: str, lang: str) -> Any:
    path = weights.bundled_path(step, lang)
    return weights.unpack(path.read_bytes(), step, lang, path)


@cache
def signing_model(lang: str) -> "PolarityModel | None":
    """The polarity model, where its network has learned to judge opinions."""
    from ..polarity.model import PolarityModel

    if not weights.has_bundled("polarity", lang):
        return None
    model = PolarityModel.from_state(_state("polarity", lang))
    return model if any(block.network for block in model.blocks) else None


@cache
def target_model(lang: str) -> "TargetModel":
    from ..polarity.targets.model import TargetModel

    [block] = _state("polarity", lang)["blocks"]
    return TargetModel(
        block["network"]["words"], block["network"]["vectors"], **_state("targets", lang)
    )


@cache
def earlier_targets(lang: str) -> Any:
    """The target networks of a pipe that was saved without any, as up to release 0.2.0."""
    path = weights.MODELS / lang / "migrations" / "targets_0.2.0.msgpack"
    return weights.unpack(path.read_bytes(), "targets", lang, path)


@cache
def theme_encoder(lang: str) -> "Encoder":
    from ..themes.encoder import Encoder

    if not weights.has_bundled("themes", lang):
        raise ValueError(f"There is no bundled theme encoder for {lang!r}; see docs/themes.md.")
    return Encoder(_state("themes", lang)["encoder"])
