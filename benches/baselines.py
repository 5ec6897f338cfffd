"""What boardsolve is compared with: hand-written C, and published libraries."""

import ctypes
from functools import partial

import cc3d
import cv2
import fastmorph
import fill_voids
import numpy as np
from native import BACKGROUND, BUILD_DIRECTORY, FOREGROUND, MINE, NO_LIMIT, ZERO, Array, support
from operations import (
    Fill,
    FillLabels,
    Hints,
    Implementation,
    Operation,
    decode_mask,
    encode_mask,
    wrap_c,
    wrap_python,
)
from scipy import ndimage

cv2.setNumThreads(1)


def get_hand_written(operation: Operation) -> dict[str, Implementation]:
    if isinstance(operation, Hints):
        functions = {"rolling sums": support.count_by_rolling_sums}
    elif isinstance(operation, FillLabels):
        functions = {}
    elif operation.is_volume:
        functions = {"union-find": support.fill_volume_by_union_find}
    else:
        functions = {"union-find": support.fill_board_by_union_find}
        if operation.max_hole_size == NO_LIMIT:
            functions["scanline"] = support.fill_by_scanlines
    return {name: wrap_c("time_baseline", f, operation) for name, f in functions.items()}


def get_libraries(operation: Operation) -> dict[str, Implementation]:
    if isinstance(operation, Hints):
        return {"OpenCV boxFilter": wrap_box_filter()}
    if isinstance(operation, FillLabels):
        return {
            "fill_voids per box": wrap_python(np.copy, fill_each_box, lambda _, labels: labels),
            "fill_voids per box with a hole": wrap_python(
                np.copy, fill_each_box_with_a_hole, lambda _, labels: labels
            ),
            "fastmorph": wrap_python(
                lambda labels: np.atleast_3d(labels.T),
                lambda labels: fastmorph.fill_holes_v2(labels, parallel=1)[0],
                lambda board, labels: labels.reshape(board.T.shape).T,
            ),
        }
    if operation.max_hole_size != NO_LIMIT:
        name = "cc3d" if operation.is_volume else "OpenCV labelling"
        return {name: wrap_labelling_with_areas(operation)}
    connectivity, structure = operation.connectivity, operation.structure
    libraries = {
        "SciPy": wrap_python(
            encode_mask, lambda mask: ndimage.binary_fill_holes(mask, structure), decode_mask
        )
    }
    if connectivity in (4, 6):
        libraries["fill_voids"] = wrap_python(
            lambda board: encode_mask(board).T,
            lambda mask: fill_voids.fill(mask, in_place=True),
            lambda board, mask: decode_mask(board, mask.T),
        )

    def decode_labels(board: Array, labels: Array) -> Array:
        return decode_mask(board, labels[(slice(1, -1),) * board.ndim] != labels.flat[0])

    if operation.is_volume:
        label = partial(cc3d.connected_components, connectivity=connectivity, binary_image=True)
        return libraries | {"cc3d": wrap_python(pad_background, label, decode_labels)}
    return libraries | {
        "Leptonica": wrap_c("time_leptonica", support.pixHolesByFilling, operation),
        "OpenCV floodFill": wrap_python(
            pad_background,
            lambda padded: cv2.floodFill(padded, None, (0, 0), (2,), flags=connectivity)[1],
            decode_labels,
        ),
        "OpenCV labelling": wrap_python(
            pad_background,
            lambda padded: cv2.connectedComponents(padded, connectivity=connectivity)[1],
            decode_labels,
        ),
    }


def get_original(operation: Operation) -> dict[str, Implementation]:
    path = BUILD_DIRECTORY / "original.so"
    if operation != Fill() or not path.exists():
        return {}
    return {"original": wrap_c("time_drop_in", ctypes.CDLL(str(path)).solve, operation)}


def pad_background(board: Array) -> Array:
    return np.pad(board == BACKGROUND, 1, constant_values=True).view(np.uint8)


def wrap_box_filter() -> Implementation:
    return wrap_python(
        lambda board: (board == MINE).view(np.uint8),
        lambda mines: cv2.boxFilter(
            mines, -1, (3, 3), dst=mines, normalize=False, borderType=cv2.BORDER_CONSTANT
        ),
        lambda board, sums: np.where(board == MINE, board, sums + np.uint8(ZERO)),
    )


def fill_each_box(labels: Array) -> Array:
    for label, box in enumerate(ndimage.find_objects(labels), 1):
        if box is not None:
            labels[box][fill_voids.fill((labels[box] == label).T, in_place=True).T] = label
    return labels


def fill_each_box_with_a_hole(labels: Array) -> Array:
    """Finds the holes of all labels together first, which pays where there are few."""
    is_hole = fill_voids.fill((labels != 0).T, in_place=True).T & (labels == 0)
    for label, box in enumerate(ndimage.find_objects(labels) if is_hole.any() else [], 1):
        if box is not None and is_hole[box].any():
            is_filled = fill_voids.fill((labels[box] == label).T, in_place=True).T
            labels[box][is_filled & is_hole[box]] = label
    return labels


def wrap_labelling_with_areas(fill: Fill) -> Implementation:
    def label_components(mask: Array) -> tuple[Array, Array]:
        if fill.is_volume:
            labels = cc3d.connected_components(
                mask, connectivity=fill.connectivity, binary_image=True
            )
            return labels, np.bincount(labels.ravel())
        _, labels, stats, _ = cv2.connectedComponentsWithStats(mask, connectivity=fill.connectivity)
        return labels, stats[:, cv2.CC_STAT_AREA]

    def decode(board: Array, output: tuple[Array, Array]) -> Array:
        labels, areas = output
        is_hole = areas <= fill.max_hole_size
        for axis in range(board.ndim):
            is_hole[labels.take([0, -1], axis)] = False
        return np.where(is_hole[labels], FOREGROUND, board)

    return wrap_python(lambda board: (board == BACKGROUND).view(np.uint8), label_components, decode)
