"""Checks and converts arguments. Each error names the parameter and its value."""

import math
import sys
from collections.abc import Sequence
from functools import lru_cache
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
Axes = int | Sequence[int] | None
# The number of axes, a cell's number of neighbours, the size limit, and include_border.
Holes = tuple[int, int, int, bool]

NO_LIMIT = 2 * sys.maxsize + 1
# By number of axes: the number of neighbours for each accepted `connectivity`.
NEIGHBOUR_COUNTS = {
    1: {1: 2, 2: 2},
    2: {1: 4, 2: 8, 4: 4, 8: 8},
    3: {1: 6, 2: 18, 3: 26, 6: 6, 18: 18, 26: 26},
}


def convert_array(name: str, value: ArrayLike, kinds: str = "biuf") -> Array:
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} is not an array: {error}") from None
    if array.dtype.kind not in kinds:
        expected = "a bool, integer or float" if "f" in kinds else "a bool or integer"
        raise TypeError(f"{name} must have {expected} dtype, not {array.dtype}")
    return array


class Value(NamedTuple):
    scalar: Array
    # The scalar's bytes, as the native code compares and stores them.
    bits: int
    is_nan: bool


def convert_value(name: str, value: float, dtype: np.dtype[Any]) -> Value:
    """A float dtype may round the value; no other may change it."""
    if not isinstance(value, int | float | np.integer | np.floating | np.bool_):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if (converted := encode_value(value, dtype)) is None:
        raise ValueError(f"{name}={value!r} is not a value of dtype {dtype}")
    return converted


# This takes longer than filling a small array, and programs use few values.
@lru_cache(typed=True)
def encode_value(value: float, dtype: np.dtype[Any]) -> Value | None:
    try:
        with np.errstate(over="raise", invalid="raise"):
            scalar = np.array(value).astype(dtype)
    except ArithmeticError:
        return None
    if dtype.kind != "f" and scalar.item() != np.array(value).item():
        return None
    return Value(scalar, int.from_bytes(scalar.tobytes(), sys.byteorder), bool(np.isnan(scalar)))


def check_out(out: object, shape: tuple[int, ...], dtype: np.dtype[Any] | None) -> Array:
    """Without a `dtype`, any dtype that can hold 0 and 1 will do."""
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
    if dtype is not None and out.dtype != dtype:
        raise TypeError(f"out must have the input's dtype, {dtype}, not {out.dtype}")
    if out.shape != shape:
        raise ValueError(f"out must have the input's shape, {shape}, not {out.shape}")
    if not out.flags.writeable:
        raise ValueError("out is read-only")
    return convert_array("out", out)


def order_axes(axes: Axes, ndim: int) -> tuple[list[int], int]:
    """Returns a permutation that puts the batch axes first, and the number of other axes."""
    chosen: list[Any] = list(np.atleast_1d(np.asarray(axes, object)))
    if not all(isinstance(axis, Integral) for axis in chosen):
        raise TypeError(f"axes must be an integer or a sequence of integers, not {axes!r}")
    problem_axes = {int(axis) % ndim for axis in chosen if -ndim <= axis < ndim}
    if len(problem_axes) != len(chosen) or not 1 <= len(chosen) <= 3:
        raise ValueError(f"axes={axes!r} must name 1 to 3 different axes of a {ndim}-D array")
    return sorted(range(ndim), key=problem_axes.__contains__), len(chosen)


def describe_holes(
    axis_count: int, connectivity: int, max_size: float | None, include_border: bool
) -> Holes:
    counts = NEIGHBOUR_COUNTS.get(axis_count)
    if counts is None:
        advice = ": pass the 1 to 3 spatial ones, such as axes=(-2, -1)" if axis_count else ""
        raise ValueError(f"the input has {axis_count} axes{advice}")
    if type(connectivity) is not int and not isinstance(connectivity, np.integer):
        raise TypeError(f"connectivity must be an integer, not {connectivity!r}")
    if connectivity not in counts:
        raise ValueError(
            f"connectivity must be one of {list(counts)} for {axis_count} axes, not {connectivity}"
        )
    limit = NO_LIMIT if max_size is None else convert_max_size(max_size)
    if include_border is not False:
        if not isinstance(include_border, int | np.bool_) or include_border not in (0, 1):
            raise TypeError(f"include_border must be a bool, not {include_border!r}")
        include_border = bool(include_border)
        if include_border and limit == NO_LIMIT:
            raise ValueError(f"include_border=True needs a finite max_size, not {max_size}")
    return axis_count, counts[connectivity], limit, include_border


def convert_max_size(max_size: float) -> int:
    is_number = type(max_size) is int or (isinstance(max_size, Real) and type(max_size) is not bool)
    if not is_number:
        raise TypeError(f"max_size must be a number or None, not {max_size!r}")
    if not max_size >= 0:
        raise ValueError(f"max_size must be at least 0, not {max_size}")
    return NO_LIMIT if max_size == math.inf else min(int(max_size), NO_LIMIT - 1)
