"""Minesweeper hints."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import convert_array
from ._cells import BYTE, find_nonzero


def count_mines(mines: ArrayLike, *, mine_value: int = 255) -> NDArray[np.uint8]:
    """Counts the mines among each cell's eight neighbours.

    Args:
        mines: A 2-D array in which the nonzero cells are mines. It is never changed.
        mine_value: What a mine becomes in the result: 9 to 255, so that it is not a count.

    Examples:
        >>> count_mines([[1, 0, 0], [0, 0, 1]], mine_value=9)
        array([[9, 2, 1],
               [1, 2, 9]], dtype=uint8)
    """
    array = convert_array("mines", mines)
    if array.ndim != 2:
        raise ValueError(f"mines must have 2 axes, not {array.ndim}")
    if not isinstance(mine_value, int | np.integer):
        raise TypeError(f"mine_value must be an integer, not {mine_value!r}")
    if not 9 <= mine_value <= 255:
        raise ValueError(f"mine_value must be from 9 to 255, not {mine_value}")
    cells: NDArray[np.uint8] = find_nonzero(array).view(BYTE)
    # Hints do not depend on the order of the axes.
    _native.count_mines(cells if cells.flags.c_contiguous else cells.T, mine_value)
    return cells
