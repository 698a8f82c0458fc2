"""Learned weights on disk: msgpack with a version and a checksum, so loading runs no code."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from operator import index
from pathlib import Path
from typing import Any

import srsly

FORMAT = 1
BUNDLED = "bundled"
MODELS = Path(__file__).parent.parent / "models"


def file_name(step: str) -> str:
    return f"{step}.msgpack"


def bundled_path(step: str, lang: str) -> Path:
    return MODELS / lang / file_name(step)


def has_bundled(step: str, lang: str) -> bool:
    return bundled_path(step, lang).exists()


def bundled_languages(step: str) -> list[str]:
    return sorted(path.parent.name for path in MODELS.glob(f"*/{file_name(step)}"))


def locate(weights: str, step: str, lang: str) -> Path:
    """The file that a `weights` setting names: a bundled one, or one in a saved pipe's folder."""
    if weights == BUNDLED:
        if not has_bundled(step, lang):
            raise ValueError(
                f"The bundled {step} weights are for {', '.join(bundled_languages(step))}, and "
                f"this pipeline's language is {lang!r}. Train weights for it with "
                "spacy_seqsent.fit(nlp, examples), or name trained ones in the setting 'weights'."
            )
        return bundled_path(step, lang)
    path = Path(weights) / file_name(step) if Path(weights).is_dir() else Path(weights)
    if not path.is_file():
        raise ValueError(
            f"The setting 'weights' names {path}, which does not exist. Use {BUNDLED!r}, null, or "
            "the folder of a saved pipe, such as my_pipeline/seqsent."
        )
    return path


def pack(step: str, lang: str, state: dict[str, Any] | None) -> bytes:
    """`state` holds plain values and NumPy arrays; None is an untrained step."""
    body = srsly.msgpack_dumps({"step": step, "lang": lang, "state": state})
    return srsly.msgpack_dumps({"format": FORMAT, "checksum": zlib.crc32(body), "body": body})


def write(data: bytes, step: str, folder: str | Path) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    (Path(folder) / file_name(step)).write_bytes(data)


@contextmanager
def refusing_damage(step: str, source: object) -> Iterator[None]:
    """Gives the errors of decoding one message that says what to do."""
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        raise ValueError(
            f"The {step} weights in {source} are truncated, altered or not spacy-seqsent's. "
            "Restore them from a copy, or train them again."
        ) from error


def unpack(data: bytes, step: str, lang: str, source: object) -> dict[str, Any] | None:
    with refusing_damage(step, source):
        envelope = srsly.msgpack_loads(data)
        version = index(envelope["format"])
        if version == FORMAT and zlib.crc32(envelope["body"]) != envelope["checksum"]:
            raise ValueError("The checksum does not match.")
    if version != FORMAT:
        raise ValueError(
            f"The {step} weights in {source} have format {version}, and this release reads format "
            f"{FORMAT}. Upgrade spacy-seqsent."
        )
    body = srsly.msgpack_loads(envelope["body"])
    if body["step"] != step:
        raise ValueError(f"{source} holds {body['step']} weights, and this pipe needs {step} ones.")
    if body["lang"] != lang:
        raise ValueError(
            f"The {step} weights in {source} are for the language {body['lang']!r}, and this "
            f"pipeline's is {lang!r}. Use a pipeline of that language, or train new weights with "
            "spacy_seqsent.fit(nlp, examples)."
        )
    return body["state"]
