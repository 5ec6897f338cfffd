"""Prepares the array that holds a result, and passes it to the native code."""

import numpy as np

from . import _native
from ._arguments import Array, Holes, Value, convert_value

BOOL, BYTE = np.dtype(bool), np.dtype(np.uint8)


def find_nonzero(array: Array) -> Array:
    """Returns a new bool array whose bytes are all 0 or 1, unlike those of some bool arrays."""
    return (array.view(BYTE) if array.dtype == BOOL else array).astype(BOOL)


def find_foreground(array: Array, background: Value, out: Array | None) -> Array:
    """Sets `out`, or else a new bool array, to 0 on the background and to 1 elsewhere."""
    if out is not None and out.dtype == array.dtype == BOOL and background.bits == 0:
        return copy_cells(array, out)
    foreground: Array
    if background.is_nan:
        foreground = np.equal(array, array, out=out)
    else:
        foreground = np.not_equal(array, background.scalar, out=out)
    return foreground


def copy_cells(array: Array, out: Array | None) -> Array:
    if out is None:
        return array.copy("K")
    if out is not array:
        np.copyto(out, array)
    return out


def has_one_bit_pattern(value: Value) -> bool:
    """True may be any nonzero byte, and floats have two zeros and many NaNs."""
    kind = value.scalar.dtype.kind
    return kind in "iu" or (kind == "b" and value.bits == 0)


def fill_mask(mask: Array, order: list[int] | None, holes: Holes) -> None:
    """Works in place on an array of 0 and 1, of any dtype."""
    cells = mask if mask.itemsize <= 8 else find_nonzero(mask)
    fill_cells(cells, order, holes, 0, convert_value("fill_value", 1, cells.dtype).bits)
    copy_cells(cells, mask)


def fill_cells(
    cells: Array, order: list[int] | None, holes: Holes, background: int, fill_value: int | None
) -> None:
    """Works in place on bit patterns. Without a `fill_value`, the cells are labels."""
    target = cells if cells.flags.forc or not has_interleaved_axes(cells) else cells.copy()
    _native.fill(target.transpose(order) if order else target, holes, background, fill_value)
    copy_cells(target, cells)


def has_interleaved_axes(array: Array) -> bool:
    """Only stride tricks give such a layout, which the native code rejects."""
    span = array.itemsize
    for stride, length in sorted(zip(map(abs, array.strides), array.shape, strict=True)):
        if length > 1 and stride < span:
            return array.size > 0
        span += (length - 1) * stride
    return False
