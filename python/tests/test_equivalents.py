"""Runs each row of the table of equivalent calls in docs/python.md, and each stated difference."""

import re
from pathlib import Path

import cv2
import fill_voids
import numpy as np
import pytest
import skimage
from boardsolve import fill_holes, fill_label_holes
from numpy.testing import assert_array_equal
from packaging.version import Version
from scipy import ndimage
from skimage.morphology import remove_small_holes, remove_small_objects
from skimage.segmentation import clear_border

PAGE = Path(__file__).parents[2].joinpath("docs/python.md").read_text()
ROWS = re.findall(r"^\| [^|]+ \| `(.+)` \| `(.+)` \|$", PAGE.replace(r"\|", "|"), re.MULTILINE)
LIBRARY_NAMES = {
    "cv2": cv2,
    "fill_voids": fill_voids,
    "ndimage": ndimage,
    "remove_small_holes": remove_small_holes,
    "remove_small_objects": remove_small_objects,
    "clear_border": clear_border,
}


def test_the_table_is_found():
    assert len(ROWS) == 11


@pytest.mark.parametrize(("theirs", "ours"), ROWS)
@pytest.mark.parametrize("seed", range(5))
def test_equivalent_call(theirs, ours, seed):
    is_old = Version(skimage.__version__) < Version("0.26")
    if ("max_size" if is_old else "area_threshold") in theirs:
        pytest.skip(f"this row is not for scikit-image {skimage.__version__}")
    random = np.random.default_rng(seed)
    mask, volume = random.random((60, 90)) < 0.5, random.random((9, 20, 20)) < 0.7
    names = {"mask": mask, "volume": volume, "image": mask * np.uint8(255), "n": seed + 3, "np": np}
    assert_array_equal(
        eval(ours, names | {"fill_holes": fill_holes}), eval(theirs, names | LIBRARY_NAMES)
    )


def fill_each_label(labels):
    result = labels.copy()
    for label in np.unique(labels[labels != 0]):
        result[ndimage.binary_fill_holes(labels == label)] = label
    return result


def test_a_per_label_loop_differs_only_on_nested_objects():
    labels = np.zeros((7, 14), int)
    labels[:, :7], labels[:, 7:] = 5, 9
    labels[1:6, 1:6] = labels[3, 10] = 0
    assert_array_equal(fill_label_holes(labels), fill_each_label(labels))
    labels[3, 3] = 2
    assert np.argwhere(fill_label_holes(labels) != fill_each_label(labels)).tolist() == [[3, 3]]
    assert fill_label_holes(labels)[3, 3] == 2
