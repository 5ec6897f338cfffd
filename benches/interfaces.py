"""Each way of calling boardsolve. The first one of an operation gives the headline figures."""

import ctypes
from collections.abc import Callable
from functools import partial

import boardsolve as package
import numpy as np
from native import MINE, NO_LIMIT, ZERO, Array, Batch, boardsolve, boardsolve_avx2, call_support
from operations import (
    Fill,
    FillLabels,
    Hints,
    Implementation,
    Operation,
    decode_mask,
    describe_problem,
    encode_mask,
    wrap_c,
    wrap_python,
)

NAMES = ["2-D", "array", "drop-in", "Python", "AVX2"]

LAYOUTS: dict[str, Callable[[Batch], Batch]] = {
    "bytes": lambda batch: batch,
    "16-bit": lambda batch: batch.astype(np.uint16),
    "32-bit": lambda batch: batch.astype(np.uint32),
    "64-bit": lambda batch: batch.astype(np.uint64),
    "Fortran order": np.asfortranarray,
    "alpha channel": lambda batch: np.stack([batch] * 4, -1)[..., 3],
}


def wrap_2d(library: ctypes.CDLL, operation: Operation) -> Implementation:
    name = "count_mines" if isinstance(operation, Hints) else "fill_holes"
    return wrap_c(f"time_{name}", getattr(library, f"boardsolve_{name}"), operation)


def wrap_array(library: ctypes.CDLL, operation: Fill | FillLabels) -> Implementation:
    name = "array_fill_holes" if isinstance(operation, Fill) else "array_fill_label_holes"
    function = getattr(library, f"boardsolve_{name}")

    def run(batch: Batch) -> float:
        cells = LAYOUTS[getattr(operation, "layout", "bytes")](batch)
        first = cells[0]
        fields = first.ctypes.data, first.itemsize, first.ndim
        descriptor = np.array([*fields, *(*first.shape, 0)[:3], *(*first.strides, 0)[:3]], np.intp)
        problem = describe_problem(first.shape, operation)
        seconds = call_support(
            f"time_{name}", function, descriptor, len(cells), cells.strides[0], problem
        )
        np.copyto(batch, cells, "unsafe")
        return seconds

    return run


def wrap_package(operation: Operation) -> Implementation:
    """Each call returns a new array, as in most programs."""
    if isinstance(operation, Hints):
        return wrap_python(
            lambda board: board == MINE,
            package.count_mines,
            lambda board, counts: np.where(board == MINE, board, counts + np.uint8(ZERO)),
        )
    if isinstance(operation, FillLabels):
        return wrap_python(np.asarray, package.fill_label_holes, lambda _, labels: labels)
    function: Callable[[Array], Array] = package.fill_holes
    if operation != Fill():
        max_size = None if operation.max_hole_size == NO_LIMIT else operation.max_hole_size
        function = partial(
            package.fill_holes, connectivity=operation.connectivity, max_size=max_size
        )
    return wrap_python(encode_mask, function, decode_mask)


def get_c_interfaces(library: ctypes.CDLL, operation: Operation) -> dict[str, Implementation]:
    if isinstance(operation, FillLabels) or isinstance(operation, Fill) and operation.is_volume:
        return {"array": wrap_array(library, operation)}
    interfaces = {"2-D": wrap_2d(library, operation)}
    if isinstance(operation, Fill):
        interfaces["array"] = wrap_array(library, operation)
    if operation in (Fill(), Hints()):
        function = library.solve if operation == Fill() else library.minesweeper
        interfaces["drop-in"] = wrap_c("time_drop_in", function, operation)
    return interfaces


def get_interfaces(operation: Operation) -> dict[str, Implementation]:
    interfaces = get_c_interfaces(boardsolve, operation)
    if getattr(operation, "layout", "bytes") == "bytes":
        interfaces["Python"] = wrap_package(operation)
    if boardsolve_avx2:
        interfaces["AVX2"] = next(iter(get_c_interfaces(boardsolve_avx2, operation).values()))
    return interfaces
