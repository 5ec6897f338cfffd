from typing import Any

import numpy as np
from numpy.typing import NDArray

__version__: str

def fill(
    cells: NDArray[Any], holes: tuple[int, int, int, bool], background: int, fill_value: int | None
) -> None: ...
def count_mines(cells: NDArray[np.uint8], mine_value: int) -> None: ...
def fill_small_mask(mask: object) -> NDArray[np.bool_] | None: ...
