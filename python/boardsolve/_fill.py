"""The two hole-filling functions."""

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import (
    Array,
    Axes,
    check_out,
    convert_array,
    convert_value,
    describe_holes,
    order_axes,
)
from ._cells import (
    BOOL,
    copy_cells,
    fill_cells,
    fill_mask,
    find_foreground,
    find_nonzero,
    has_one_bit_pattern,
)

ZERO, ONE = 0, 1


def fill_holes(
    mask: ArrayLike,
    *,
    connectivity: int = 1,
    max_size: float | None = None,
    include_border: bool = False,
    axes: Axes = None,
    background: float = 0,
    fill_value: float | None = None,
    out: Array | None = None,
) -> Array:
    """Fills the connected components of the background that do not touch the border.

    With default arguments, the result equals that of `scipy.ndimage.binary_fill_holes`.

    Args:
        mask: Anything that `np.asarray` turns into a bool, integer or float array.
        connectivity: Of the background: a rank (1, 2, 3), or a number of neighbours (4 or 8 in
            2-D; 6, 18 or 26 in 3-D).
        max_size: Holes of more cells than this are left as they are.
        include_border: Also fill components that touch the border. Needs `max_size`.
        axes: The 1 to 3 axes to fill along. The others are a batch of independent problems.
        background: The value that holes are made of. NaN matches every NaN.
        fill_value: The value that holes get. The other cells then keep their values and dtype.
        out: A writable array of the same shape for the result. It may be `mask`, which is
            otherwise never changed. Without `fill_value`, it receives 0 and 1 in its own dtype.

    Returns:
        `out`, or else a new array: bool without `fill_value`, and True on foreground and holes.

    Examples:
        >>> fill_holes([[7, 7, 7, 0], [7, 0, 7, 0], [7, 7, 7, 0]])[1]
        array([ True,  True,  True, False])
        >>> fill_holes([[7, 7, 7, 0], [7, 0, 7, 0], [7, 7, 7, 0]], fill_value=9)[1]
        array([7, 9, 7, 0])
    """
    # `is` tests the type too, so anything unusual goes through the checks below.
    is_plain = background is ZERO and fill_value is None and out is None
    is_default = (
        connectivity is ONE and include_border is False and max_size is None and axes is None
    )
    if is_plain and is_default and (small := _native.fill_small_mask(mask)) is not None:
        return small

    array = convert_array("mask", mask)
    order, axis_count = (None, array.ndim) if axes is None else order_axes(axes, array.ndim)
    holes = describe_holes(axis_count, connectivity, max_size, include_border)
    if is_plain:
        cells = find_nonzero(array)
        fill_cells(cells, order, holes, 0, 1)
        return cells

    old = convert_value("background", background, array.dtype)
    new = None if fill_value is None else convert_value("fill_value", fill_value, array.dtype)
    if new is not None and (old.scalar == new.scalar or (old.is_nan and new.is_nan)):
        raise ValueError(f"fill_value={fill_value!r} is the same as background={background!r}")
    target = (
        None if out is None else check_out(out, array.shape, None if new is None else array.dtype)
    )

    if new is None:
        cells = find_foreground(array, old, target)
        fill_mask(cells, order, holes)
    elif has_one_bit_pattern(old):
        cells = copy_cells(array, target)
        fill_cells(cells, order, holes, old.bits, new.bits)
    else:
        foreground = find_foreground(array, old, None)
        filled = foreground.copy("K")
        fill_mask(filled, order, holes)
        cells = copy_cells(array, target)
        np.copyto(cells, new.scalar, where=filled ^ foreground)
    return cells if out is None else out


def fill_label_holes(
    labels: ArrayLike,
    *,
    connectivity: int = 1,
    max_size: float | None = None,
    axes: Axes = None,
    background: int = 0,
    out: Array | None = None,
) -> Array:
    """Gives each hole in a label image the label that encloses it most closely.

    A cavity of a label is a connected component of the cells with other values, which does not
    touch the border. Each hole takes the label of the smallest cavity that contains it; if there is
    none, or a tie, it stays. A cell that is not background never changes.

    `labels` has a bool or integer dtype, which the result keeps. The other arguments are as for
    `fill_holes`.

    Examples:
        >>> fill_label_holes([[1, 1, 1, 2, 2], [1, 0, 1, 0, 2], [1, 1, 1, 2, 2]])[1]
        array([1, 1, 1, 0, 2])
    """
    array = convert_array("labels", labels, "biu")
    order, axis_count = (None, array.ndim) if axes is None else order_axes(axes, array.ndim)
    holes = describe_holes(axis_count, connectivity, max_size, False)
    old = convert_value("background", background, array.dtype)
    if array.dtype == BOOL:
        # There is one label, whatever bytes stand for it.
        return fill_holes(
            array,
            connectivity=connectivity,
            max_size=max_size,
            axes=axes,
            background=background,
            fill_value=not old.bits,
            out=out,
        )
    cells = copy_cells(array, None if out is None else check_out(out, array.shape, array.dtype))
    fill_cells(cells, order, holes, old.bits, None)
    return cells if out is None else out
