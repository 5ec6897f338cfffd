"""Fast hole filling for masks, volumes and label images, and Minesweeper hints."""

from ._fill import fill_holes, fill_label_holes
from ._hints import count_mines
from ._native import __version__

__all__ = ["__version__", "count_mines", "fill_holes", "fill_label_holes"]
