"""The operations that are timed, and their expected results, which SciPy computes."""

from collections.abc import Callable
from dataclasses import dataclass
from time import thread_time
from typing import Any

import numpy as np
from native import BACKGROUND, FOREGROUND, MINE, NO_LIMIT, ZERO, Array, Batch, call_support
from scipy import ndimage

# Processes a batch in place, and returns the seconds that it took without format conversions.
Implementation = Callable[[Batch], float]


@dataclass(frozen=True)
class Fill:
    connectivity: int = 4
    max_hole_size: int = NO_LIMIT
    # How the array interface gets the cells: a key of `interfaces.LAYOUTS`. Baselines get bytes.
    layout: str = "bytes"

    @property
    def is_volume(self) -> bool:
        return self.connectivity not in (4, 8)

    @property
    def structure(self) -> Array:
        axes, rank = {4: (2, 1), 8: (2, 2), 6: (3, 1), 18: (3, 2), 26: (3, 3)}[self.connectivity]
        return np.asarray(ndimage.generate_binary_structure(axes, rank))

    def compute_expected(self, batch: Batch) -> Batch:
        structure = np.pad(self.structure[np.newaxis], [(1, 1)] + [(0, 0)] * (batch.ndim - 1))
        components = ndimage.label(batch == BACKGROUND, structure)[0]
        is_hole = np.bincount(components.ravel()) <= min(self.max_hole_size, batch.size)
        for axis in range(1, batch.ndim):
            is_hole[components.take([0, -1], axis)] = False
        return np.where(is_hole[components], FOREGROUND, batch)


@dataclass(frozen=True)
class Hints:
    def compute_expected(self, batch: Batch) -> Batch:
        mines = (batch == MINE).view(np.uint8)
        counts = ndimage.correlate(mines, np.ones((1, 3, 3)), mode="constant")
        return np.where(mines, batch, counts + ZERO)


@dataclass(frozen=True)
class FillLabels:
    connectivity: int

    def compute_expected(self, batch: Batch) -> Batch:
        return np.stack([self.fill_by_definition(labels) for labels in batch])

    def fill_by_definition(self, labels: Array) -> Array:
        structure = Fill(self.connectivity).structure
        is_hole = ndimage.binary_fill_holes(labels, structure) & (labels == 0)
        expected, smallest = labels.copy(), np.full(labels.shape, labels.size)
        for label, box in enumerate(ndimage.find_objects(labels), 1):
            if box is None or not is_hole[box].any():
                continue
            cavities = ndimage.label(labels[box] != label, structure)[0]
            areas = np.bincount(cavities.ravel())
            for axis in range(labels.ndim):
                areas[cavities.take([0, -1], axis)] = labels.size
            area = np.where(is_hole[box], areas[cavities], labels.size)
            expected[box][is_hole[box] & (area == smallest[box])] = 0
            expected[box][area < smallest[box]] = label
            np.minimum(smallest[box], area, out=smallest[box])
        return expected


Operation = Fill | FillLabels | Hints


def describe_problem(shape: tuple[int, ...], operation: Operation) -> Array:
    """The `problem` structure of baselines.h."""
    connectivity = getattr(operation, "connectivity", 4)
    max_hole_size = getattr(operation, "max_hole_size", NO_LIMIT)
    return np.array([*(1, *shape)[-3:], connectivity, max_hole_size], np.uintp)


def wrap_c(timer: str, function: object, operation: Operation) -> Implementation:
    return lambda batch: call_support(
        timer, function, batch, len(batch), describe_problem(batch.shape[1:], operation)
    )


def wrap_python(
    encode: Callable[[Array], Any],
    function: Callable[[Any], Any],
    decode: Callable[[Array, Any], Array],
) -> Implementation:
    """Times `function` alone. `decode` takes the original board and the function's result."""

    def run(batch: Batch) -> float:
        inputs = [encode(board) for board in batch]
        start = thread_time()
        outputs = [function(encoded) for encoded in inputs]
        seconds = thread_time() - start
        for board, output in zip(batch, outputs, strict=True):
            board[:] = decode(board, output)
        return seconds

    return run


def encode_mask(board: Array) -> Array:
    return np.asarray(board != BACKGROUND)


def decode_mask(_: Array, mask: Array) -> Array:
    return np.where(mask, np.uint8(FOREGROUND), np.uint8(BACKGROUND))
