"""Parquet: one file, or a folder of parts with Hive-style `key=value` subfolders."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from spacy.util import minibatch

from ...extras import from_extra
from ..errors import InputError
from ..table import SAMPLE_ROWS, Row, Table, as_text, encodable, unique_names
from .base import Layout, ReadOptions

with from_extra("parquet", "Parquet"):
    import pyarrow as pa
    import pyarrow.parquet as pq

_BATCH_ROWS = 2000
_ROW_GROUP_BYTES = 4_000_000
_HIVE_NULL = "__HIVE_DEFAULT_PARTITION__"
_TYPES = {"text": pa.string(), "float": pa.float64(), "int": pa.int64(), "bool": pa.bool_()}
_TYPES["opinions"] = pa.list_(
    pa.struct(
        [(name, pa.string()) for name in ("topic", "topic_text", "opinion", "polarity")]
        + [("score", pa.float64()), ("negation", pa.string()), ("hypothetical", pa.bool_())]
        + [("column", pa.string())]
    )
)
_TYPES["mentions"] = pa.list_(
    pa.struct(
        [("theme", pa.string()), ("polarity", pa.string()), ("request", pa.bool_())]
        + [(name, pa.string()) for name in ("quote", "column")]
    )
)


def read(path: Path, options: ReadOptions) -> Table:
    return read_parts(path.parent, [path])


def read_parts(folder: Path, parts: Sequence[Path]) -> Table:
    partitions = [_partition(part.relative_to(folder)) for part in parts]
    try:
        schemas, sizes = zip(*map(_schema_and_size, parts), strict=True)
        schema, n_rows = pa.unify_schemas(schemas, promote_options="permissive"), sum(sizes)
    except pa.ArrowException as error:
        raise InputError(f"This is not readable Parquet ({error}). Export it again.") from None
    # Partition keys stay text: read as numbers, `store=007` would lose its zeros.
    periods = {field.name: unit for field in schema if (unit := _period_unit(field))}
    types = {f.name: pa.string() if f.name in periods else _roomy(f.type) for f in schema}
    types |= {key: pa.string() for keys in partitions for key in keys if key not in types}

    def record_batches() -> Iterator[tuple[Any, dict[str, str | None]]]:
        for part, keys in zip(parts, partitions, strict=True):
            try:
                with _opened(part) as file:
                    for batch in file.iter_batches(_BATCH_ROWS, use_threads=False):
                        yield batch, keys
            except (pa.ArrowException, OSError) as error:
                raise InputError(f"{part} is damaged ({error}). Export it again.") from None

    def cells(batch: Any, keys: dict[str, str | None]) -> list[list[Any]]:
        try:
            stored = {
                name: _periods(array, periods[name]) if name in periods else array.to_pylist()
                for name, array in zip(batch.schema.names, batch.columns, strict=True)
            }
        except (OverflowError, ValueError) as error:
            raise InputError(f"A cell cannot be read ({error}). Correct or drop it.") from None
        columns = (stored.get(name) or [keys.get(name)] * len(batch) for name in types)
        return list(map(list, zip(*columns, strict=True)))

    step = n_rows // SAMPLE_ROWS + 1
    return Table(
        columns=list(types),
        rows=lambda: (Row(row) for batch in record_batches() for row in cells(*batch)),
        n_rows=n_rows,
        notes=["Parquet" if len(parts) == 1 else f"{len(parts):,} Parquet files"],
        types=list(types.values()),
        sample=[row for batch, keys in record_batches() for row in cells(batch[::step], keys)],
    )


def _roomy(kind: Any) -> Any:
    """Each part numbers its own categories, and together they may need a wider number."""
    if pa.types.is_dictionary(kind) and kind.index_type.bit_width < 32:
        return pa.dictionary(pa.int32(), kind.value_type, kind.ordered)
    return kind


def _period_unit(field: Any) -> str | None:
    """pandas stores a month or a quarter as a count of them since 1970."""
    stated = field.metadata or {}
    if getattr(field.type, "extension_name", None) == "pandas.period":
        return str(field.type.freq)
    if stated.get(b"ARROW:extension:name") == b"pandas.period":
        return str(json.loads(stated[b"ARROW:extension:metadata"])["freq"])
    return None


def _periods(array: Any, unit: str) -> list[str | None]:
    def shown(count: int) -> str:
        if unit.startswith("Q"):
            return f"{1970 + count // 4}Q{count % 4 + 1}"
        if unit == "W-SUN":
            return f"{np.datetime64(7 * count - 10, 'D')}/{np.datetime64(7 * count - 4, 'D')}"
        numpy_unit: Any = {"A": "Y", "min": "m"}.get(name := unit.split("-")[0], name)
        if numpy_unit not in ("Y", "M", "D", "h", "m", "s"):
            raise ValueError(f"it is a period of {unit}")
        return str(np.datetime64(count, numpy_unit))

    return [None if n is None else shown(n) for n in getattr(array, "storage", array).to_pylist()]


@contextmanager
def _opened(part: Path) -> Iterator[Any]:
    # Python opens the file, since Arrow takes only names that are valid UTF-8.
    with part.open("rb") as file:
        yield pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)


def _schema_and_size(part: Path) -> tuple[Any, int]:
    with _opened(part) as file:
        return file.schema_arrow, file.metadata.num_rows


def _partition(relative: Path) -> dict[str, str | None]:
    pairs = (folder.split("=", 1) for folder in relative.parts[:-1] if "=" in folder)
    return {unquote(key): None if value == _HIVE_NULL else unquote(value) for key, value in pairs}


class ParquetWriter:
    nested = True

    def __init__(self, path: Path, layout: Layout, suffix: str) -> None:
        types = [*_copied_types(layout), *(_TYPES[kind] for kind in layout.added.values())]
        names = unique_names([encodable(name) for name in layout.columns])
        self._schema = pa.schema(zip(names, types, strict=True))
        self._file = path.open("wb")
        self._writer = pq.ParquetWriter(self._file, self._schema)
        self._waiting: list[Any] = []

    def write(self, rows: Iterable[Sequence[Any]]) -> None:
        if columns := list(zip(*rows, strict=True)):
            arrays = list(map(_array, columns, self._schema.types))
            self._waiting.append(pa.record_batch(arrays, schema=self._schema))
        if sum(batch.nbytes for batch in self._waiting) > _ROW_GROUP_BYTES:
            self._flush()

    def _flush(self) -> None:
        self._writer.write_table(pa.Table.from_batches(self._waiting, self._schema))
        self._waiting.clear()

    def finish(self) -> None:
        with self._file, self._writer:
            self._flush()

    def abandon(self) -> None:
        with self._file:
            self._writer.close()


def _array(cells: Sequence[Any], kind: Any) -> Any:
    if kind == pa.string():
        cells = [None if cell is None else encodable(as_text(cell)) for cell in cells]
    return pa.array(cells, kind)


def _copied_types(layout: Layout) -> list[Any]:
    """The source's own types, or else the narrowest that hold every cell. Text holds anything."""
    source = layout.source
    if source.types is not None:
        return [source.types[i] for i in layout.copied]
    types = [pa.null()] * len(layout.copied)
    for rows in minibatch(source.rows() if layout.copied else (), _BATCH_ROWS):
        for column, position in enumerate(layout.copied):
            if types[column] != pa.string():
                types[column] = _widen(types[column], [row.cells[position] for row in rows])
    return [pa.string() if kind == pa.null() else kind for kind in types]


def _widen(kind: Any, cells: list[Any]) -> Any:
    python_types = {type(cell) for cell in cells} - {type(None)}
    # Arrow would coerce these mixtures and lose something: True to 1.0, a time of day to a date.
    if len(python_types) > 1 and python_types != {int, float}:
        return pa.string()
    if any(type(cell) is int and abs(cell) > 2**53 for cell in cells):
        only_ints = python_types == {int} and kind in (pa.null(), pa.int64())
        if not only_ints:
            return pa.string()
    try:
        schemas = [pa.schema({"cell": kind}), pa.schema({"cell": pa.array(cells).type})]
        widened = pa.unify_schemas(schemas, promote_options="permissive").types[0]
    except (pa.ArrowException, OverflowError, UnicodeError):
        return pa.string()
    # Parquet cannot store a record with no fields.
    return pa.string() if "struct<>" in str(widened) else widened
