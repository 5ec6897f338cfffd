"""Bad arguments raise an error that names them, before anything is written."""

import subprocess
import sys

import numpy as np
import pytest
from boardsolve import count_mines, fill_holes, fill_label_holes

RING = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]

SHARED_ERRORS = [
    ({"connectivity": 3}, ValueError, "connectivity .* not 3"),
    ({"connectivity": 6}, ValueError, "connectivity .* not 6"),
    ({"connectivity": "4"}, TypeError, "connectivity .* not '4'"),
    ({"connectivity": True}, TypeError, "connectivity .* not True"),
    ({"max_size": -1}, ValueError, "max_size .* not -1"),
    ({"max_size": np.nan}, ValueError, "max_size .* not nan"),
    ({"max_size": "9"}, TypeError, "max_size .* not '9'"),
    ({"axes": (0, 2)}, ValueError, r"axes=\(0, 2\)"),
    ({"axes": (1, -1)}, ValueError, r"axes=\(1, -1\)"),
    ({"axes": ()}, ValueError, r"axes=\(\)"),
    ({"axes": 0.5}, TypeError, "axes .* not 0.5"),
    ({"background": 256}, ValueError, "background=256"),
    ({"background": -1}, ValueError, "background=-1"),
    ({"background": 0.5}, ValueError, "background=0.5"),
    ({"background": np.nan}, ValueError, "background=nan"),
    ({"background": None}, TypeError, "background .* not None"),
    ({"out": RING}, TypeError, "out .* not list"),
    ({"out": np.zeros((3, 4), np.uint8)}, ValueError, r"out .* not \(3, 4\)"),
    ({"out": np.broadcast_to(np.uint8(0), (3, 3))}, ValueError, "out is read-only"),
]
MASK_ERRORS = [
    ({"fill_value": 0}, ValueError, "fill_value=0 is the same as background=0"),
    ({"fill_value": 2**70}, ValueError, f"fill_value={2**70}"),
    ({"fill_value": "X"}, TypeError, "fill_value .* not 'X'"),
    ({"fill_value": 2, "out": np.zeros((3, 3), bool)}, TypeError, "out .* not bool"),
    ({"include_border": True}, ValueError, "include_border=True needs a finite max_size"),
    ({"include_border": "no", "max_size": 1}, TypeError, "include_border .* not 'no'"),
]


@pytest.mark.parametrize(
    ("function", "keywords", "error", "message"),
    [(fill_holes, *case) for case in SHARED_ERRORS + MASK_ERRORS]
    + [(fill_label_holes, *case) for case in SHARED_ERRORS],
)
def test_bad_keyword(function, keywords, error, message):
    out = np.full((3, 3), 7, np.uint8)
    with pytest.raises(error, match=message):
        function(np.array(RING, np.uint8), **{"out": out} | keywords)
    assert (out == 7).all()


@pytest.mark.parametrize(
    ("function", "argument", "error", "message"),
    [
        (fill_holes, np.ones((2, 2, 2, 2)), ValueError, r"4 axes: pass .* axes=\(-2, -1\)"),
        (fill_holes, 1, ValueError, "0 axes"),
        (fill_holes, [["X"]], TypeError, "mask .* not <U1"),
        (fill_holes, [[1], [1, 0]], ValueError, "mask is not an array"),
        (fill_label_holes, np.ones((3, 3)), TypeError, "labels .* not float64"),
        (count_mines, [1, 0], ValueError, "mines must have 2 axes, not 1"),
        (lambda cells: count_mines(cells, mine_value=8), RING, ValueError, "mine_value .* not 8"),
        (lambda cells: count_mines(cells, mine_value="*"), RING, TypeError, "mine_value"),
    ],
)
def test_bad_input(function, argument, error, message):
    with pytest.raises(error, match=message):
        function(argument)


@pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_AS")
def test_no_memory_raises_memory_error():
    program = """
import resource, numpy, boardsolve
mask = numpy.zeros((20000, 20000), bool)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**24,) * 2)
boardsolve.fill_holes(mask, out=mask)
"""
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert result.stderr.endswith("MemoryError: out of memory\n")
