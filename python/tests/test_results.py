"""Results, against recorded cases, SciPy and scikit-image. The cases are model-labelled."""

import doctest
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import boardsolve
import numpy as np
import pytest
from boardsolve import count_mines, fill_holes, fill_label_holes
from numpy.lib.stride_tricks import as_strided
from numpy.testing import assert_array_equal
from PIL import Image
from scipy import ndimage
from skimage.morphology import remove_small_holes

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())
INTEGER_DTYPES = ["?", "u1", "i1", "<u2", ">i2", "<i4", ">u4", "<i8", ">u8"]
DTYPES = [*INTEGER_DTYPES, "f2", "<f4", ">f4", "f8", np.longdouble]
RING = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.uint8)
SEEDS = range(400)


def generate_view(random, values, dtype):
    """A permuted, stepped, flipped and perhaps unaligned view that holds `values`."""
    order, steps = random.permutation(values.ndim), random.choice([1, 1, -1, 2, -3], values.ndim)
    shape = [values.shape[axis] * abs(step) for axis, step in zip(order, steps, strict=True)]
    buffer = np.zeros(np.prod(shape) * np.dtype(dtype).itemsize + 1, np.uint8)
    base = (buffer[1:] if random.random() < 0.3 else buffer[:-1]).view(dtype).reshape(shape)
    view = base[tuple(slice(None, None, step) for step in steps)].transpose(np.argsort(order))
    view[...] = values
    return view


def generate_problem(seed, dtypes):
    random = np.random.default_rng(seed)
    ndim = random.integers(1, 5)
    shape = random.integers(0 if seed % 20 == 0 else 2, [0, 300, 70, 14, 8][ndim], ndim)
    values = (random.random(shape) < random.uniform(0.4, 0.95)) * random.choice(
        [1, 2, 3], shape, p=[0.9, 0.07, 0.03]
    )
    axes = tuple(int(axis) for axis in random.permutation(ndim)[: random.integers(1, 4)])
    rank = int(random.integers(1, len(axes) + 1))
    keywords = {"connectivity": rank, "axes": None if len(axes) == ndim else axes}
    return random, generate_view(random, values, dtypes[seed % len(dtypes)]), axes, keywords


def apply_along_axes(function, array, axes):
    positions = range(-len(axes), 0)
    batch = np.moveaxis(array, axes, positions)
    result = np.zeros(batch.shape, int)
    for index in np.ndindex(batch.shape[: -len(axes)] if array.size else (0,)):
        result[index] = function(batch[index].astype(int))
    return np.moveaxis(result, positions, axes)


def check_every_out(function, random, array, expected, keywords):
    original = array.copy()
    actual = function(array, **keywords)
    assert actual.dtype == expected.dtype
    assert_array_equal(actual, expected)
    out = generate_view(random, np.ones(array.shape), expected.dtype)
    assert function(array, out=out, **keywords) is out
    assert_array_equal(out, expected)
    assert_array_equal(array, original)
    assert function(array, out=array, **keywords) is array
    assert_array_equal(array, expected)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_recorded_case(case):
    array = np.array(case["input"], case["dtype"])
    actual = getattr(boardsolve, case["function"])(array, **case["keywords"])
    assert_array_equal(actual, case["expected"])


@pytest.mark.parametrize("name", ["fill_holes", "fill_label_holes", "count_mines"])
def test_docstring_examples(name):
    (examples,) = doctest.DocTestFinder().find(getattr(boardsolve, name))
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 0 and result.failed == 0


@pytest.mark.parametrize("seed", SEEDS)
def test_fill_holes_matches_scipy(seed):
    random, array, axes, keywords = generate_problem(seed, DTYPES)
    structure = ndimage.generate_binary_structure(len(axes), keywords["connectivity"])
    expected = apply_along_axes(
        lambda cells: ndimage.binary_fill_holes(cells, structure), array, axes
    ).astype(bool)
    if seed % 3 == 0:
        keywords["fill_value"] = 1 if array.dtype == bool else 100
        expected = np.where(expected & (array == 0), keywords["fill_value"], array).astype(
            array.dtype
        )
    check_every_out(fill_holes, random, array, expected, keywords)


@pytest.mark.parametrize("seed", SEEDS)
def test_include_border_matches_scikit_image(seed):
    random, array, axes, keywords = generate_problem(seed, DTYPES)
    options = {"max_size": seed % 9, "connectivity": keywords["connectivity"]}
    expected = apply_along_axes(
        lambda cells: remove_small_holes(cells != 0, **options), array, axes
    ).astype(bool)
    keywords |= {"max_size": seed % 9 + 0.5, "include_border": True}
    check_every_out(fill_holes, random, array, expected, keywords)


def fill_labels_by_definition(labels, structure):
    expected, smallest = labels.copy(), np.full(labels.shape, np.inf)
    is_hole = ndimage.binary_fill_holes(labels, structure) & (labels == 0)
    for label in np.unique(labels[labels != 0]):
        is_cavity = ndimage.binary_fill_holes(labels == label, structure) & (labels != label)
        cavities = ndimage.label(is_cavity, structure)[0]
        area = np.where(is_cavity & is_hole, np.bincount(cavities.ravel())[cavities], np.inf)
        expected[is_hole & (area == smallest)] = 0
        expected[area < smallest] = label
        smallest = np.minimum(smallest, area)
    return expected


@pytest.mark.parametrize("seed", SEEDS)
def test_fill_label_holes_matches_the_definition(seed):
    random, array, axes, keywords = generate_problem(seed, INTEGER_DTYPES)
    if array.dtype.kind == "i":
        np.negative(array, out=array)
    structure = ndimage.generate_binary_structure(len(axes), keywords["connectivity"])
    expected = apply_along_axes(
        lambda cells: fill_labels_by_definition(cells, structure), array, axes
    )
    check_every_out(fill_label_holes, random, array, expected.astype(array.dtype), keywords)


@pytest.mark.parametrize("seed", range(60))
def test_count_mines_matches_a_convolution(seed):
    random = np.random.default_rng(seed)
    mines = random.random(random.integers(1, 200, 2)) < 0.3
    expected = np.where(
        mines, 99, ndimage.convolve(mines * 1, np.ones((3, 3), int), mode="constant")
    )
    actual = count_mines(
        generate_view(random, mines * 7, DTYPES[seed % len(DTYPES)]), mine_value=99
    )
    assert actual.dtype == np.uint8
    assert_array_equal(actual, expected)


def test_neighbour_counts_equal_ranks():
    volume = np.random.default_rng(1).random((12, 12, 12)) < 0.8
    for cells, counts in (volume[0], [4, 8]), (volume, [6, 18, 26]):
        for rank, count in enumerate(counts, 1):
            assert_array_equal(
                fill_holes(cells, connectivity=count), fill_holes(cells, connectivity=rank)
            )


def test_true_may_be_any_nonzero_byte():
    mask = np.array([[255, 2, 3], [4, 0, 5], [6, 7, 8]], np.uint8).view(bool)
    assert_array_equal(fill_holes(mask).view(np.uint8), np.ones((3, 3)))
    assert fill_label_holes(mask).all()
    island = (255 - 255 * RING).view(bool)
    assert not fill_holes(island, background=True, fill_value=False).any()
    assert not fill_label_holes(island, background=True).any()
    assert fill_holes(island, background=True).all()
    assert count_mines(mask)[1, 1] == 8


def test_negative_zero_is_zero_and_nan_is_not():
    cells = np.array([-0.0, np.nan, -0.0, 0.0, 2.5, 0.0])
    assert fill_holes(cells).tolist() == [False, True, True, True, True, False]
    assert_array_equal(fill_holes(cells, fill_value=7), [0, np.nan, 7, 7, 2.5, 0])
    assert_array_equal(fill_holes(cells, background=np.nan, fill_value=7), [0, 7, 0, 0, 2.5, 0])
    assert fill_holes([np.nan, 1, np.nan, 1], background=np.nan).tolist() == [
        False,
        True,
        True,
        True,
    ]


def test_inputs_that_are_not_writable_arrays():
    read_only = RING.copy()
    read_only.flags.writeable = False
    images = [Image.fromarray(RING * 255).convert(mode) for mode in ("1", "L")]
    for mask in RING.tolist(), read_only, np.broadcast_to(RING, (3, 3)), *images:
        assert fill_holes(mask).all()


def test_out_may_overlap_the_input_or_interleave_its_axes():
    cells = np.array([1, 0, 1, 0, 0, 0], np.uint8)
    fill_holes(cells[:-1], fill_value=2, out=cells[1:])
    assert cells.tolist() == [1, 1, 2, 1, 0, 0]
    interleaved = as_strided(np.zeros(20, np.uint8), (3, 3), (3, 4))
    assert fill_holes(RING, out=interleaved).all()


def test_extreme_values():
    largest = np.iinfo(np.uint64).max
    assert fill_holes(RING.astype(np.uint64), fill_value=largest)[1, 1] == largest
    assert fill_label_holes(RING.astype(np.int8) - 1, background=-1)[1, 1] == 0
    assert fill_holes(RING, max_size=10**30).all() and fill_holes(RING, max_size=np.inf).all()


def test_threads_agree():
    masks = np.random.default_rng(1).random((16, 300, 300)) < 0.42
    with ThreadPoolExecutor(8) as pool:
        assert_array_equal(
            list(pool.map(fill_holes, masks)), [ndimage.binary_fill_holes(m) for m in masks]
        )


def test_other_threads_run_during_a_large_call():
    # Only the native code writes to `labels`, so seeing it half done proves that the GIL is free.
    labels = np.tile(RING, (200, 100, 100))
    worker = threading.Thread(
        target=fill_label_holes, args=[labels], kwargs={"axes": (1, 2), "out": labels}
    )
    worker.start()
    states = set()
    while worker.is_alive():
        states.add(tuple(labels[[0, -1], 1, 1]))
    assert (1, 0) in states
