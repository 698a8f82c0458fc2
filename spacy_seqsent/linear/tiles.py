"""A matrix product whose running sums stay in the processor's vector registers.

Numba cannot work that out from plain loops, so the innermost are written for LLVM, which fits them
to the host. It imports Numba, so it is imported only when it is needed.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .compiled import compiled_unchecked

# Rows that are multiplied together, so that each weight is loaded once for them all.
_HEIGHT = 6
# Of one number, in bytes.
_SIZE = 4
_FLOAT, _INT = ir.FloatType(), ir.IntType(32)


def _fill_columns(
    builder: Any, inputs: list[Any], columns: list[Any], shape: Any, width: int
) -> None:
    """For this many columns. `columns` points to their first in each row of what the sums start
    from, in each row of the outputs, and in the weights, which have this `shape`."""
    vector = ir.VectorType(_FLOAT, width)
    multiply_add = cgutils.get_or_insert_function(
        builder.module, ir.FunctionType(vector, [vector] * 3), f"llvm.fmuladd.v{width}f32"
    )
    *rows, _ = [builder.bitcast(row, vector.as_pointer()) for row in columns]
    starts, outputs, weights = rows[:_HEIGHT], rows[_HEIGHT:], columns[-1]
    sums = [cgutils.alloca_once_value(builder, builder.load(row, align=4)) for row in starts]
    with cgutils.for_range(builder, shape[0]) as loop:
        start = builder.gep(weights, [builder.mul(loop.index, shape[1])])
        line = builder.load(builder.bitcast(start, vector.as_pointer()), align=4)
        for row, total in zip(inputs, sums, strict=True):
            value = builder.load(builder.gep(row, [loop.index]))
            first = builder.insert_element(vector(None), value, _INT(0))
            spread = builder.shuffle_vector(first, first, ir.VectorType(_INT, width)(None))
            builder.store(builder.call(multiply_add, [spread, line, builder.load(total)]), total)
    for row, total in zip(outputs, sums, strict=True):
        builder.store(builder.load(total), row, align=4)


def _define_tile(typing: Any, addresses: Any, weights: Any, n_inputs: Any, n_outputs: Any) -> Any:
    """`addresses` holds those of `_HEIGHT` rows of inputs, of what their sums start from, and
    of their outputs."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        listed, address, *shape = arguments
        data = context.make_array(addresses)(context, builder, listed).data
        found = [builder.load(cgutils.gep(builder, data, i)) for i in range(3 * _HEIGHT)]
        pointers = [builder.inttoptr(each, _FLOAT.as_pointer()) for each in (*found, address)]
        # Only AVX-512 has the registers for the wider tiles.
        has_room = "+avx512f" in context.codegen().magic_tuple()[2]
        start = shape[1].type(0)
        for width in (64, 32, 16, 4, 1) if has_room else (16, 4, 1):
            end = builder.and_(shape[1], start.type(-width))
            with cgutils.for_range_slice(builder, start, end, start.type(width)) as (column, _):
                columns = [builder.gep(each, [column]) for each in pointers[_HEIGHT:]]
                _fill_columns(builder, pointers[:_HEIGHT], columns, shape, width)
            start = end

    return types.void(addresses, types.intp, types.intp, types.intp), generate


_fill_tile: Any = intrinsic(_define_tile)


@compiled_unchecked
def fill_affine(
    inputs: np.ndarray,
    sources: np.ndarray,
    weights: np.ndarray,
    table: np.ndarray,
    rows: np.ndarray,
    outputs: np.ndarray,
) -> None:
    """See `affine.fill_stacked`."""
    size, n_maps, n_sources = sources.shape
    n_inputs, n_outputs = weights.shape[1] // n_sources, weights.shape[2]
    first_input, first_output = np.intp(inputs.ctypes.data), np.intp(outputs.ctypes.data)
    addresses, n_terms = np.empty(3 * _HEIGHT, np.intp), rows.shape[2]
    for own in range(n_maps):
        for first in range(0, size, _HEIGHT):
            end = first + _HEIGHT if first + _HEIGHT < size else size
            for i in range(first, end if n_terms > 1 else first):
                for j in range(n_outputs):
                    outputs[i, own, j] = 0
                for term in range(n_terms):
                    row = np.uintp(rows[i, own, term])
                    for j in range(n_outputs):
                        outputs[i, own, j] += table[row, j]
            for source in range(n_sources):
                for k in range(_HEIGHT):
                    # A short tile repeats its last row, which writes the same sums again.
                    i = first + k if first + k < end else end - 1
                    start = output = first_output + (i * n_maps + own) * n_outputs * _SIZE
                    if source == 0 and n_terms == 1:
                        start = np.intp(table.ctypes.data) + rows[i, own, 0] * n_outputs * _SIZE
                    addresses[k] = first_input + sources[i, own, source] * inputs.shape[1] * _SIZE
                    addresses[_HEIGHT + k], addresses[2 * _HEIGHT + k] = start, output
                offset = (own * n_sources + source) * n_inputs * n_outputs * _SIZE
                _fill_tile(addresses, np.intp(weights.ctypes.data) + offset, n_inputs, n_outputs)
