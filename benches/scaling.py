"""Time per cell and peak scratch memory, at the usual size and at ten times that. Linux only."""

import ctypes
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import inputs
import numpy as np
from interfaces import get_c_interfaces
from native import Array, boardsolve
from operations import Fill, FillLabels, Hints, Operation

COLUMNS = ["input", "shape", "ns per cell", "scratch MB", "scratch bits per cell"]


def read_memory_status(field: str) -> int:
    return 1024 * int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def measure_input(name: str, operation: Operation, cells: Array) -> list[str]:
    implementation = next(iter(get_c_interfaces(boardsolve, operation).values()))
    batch = cells.copy()[np.newaxis]
    # Releases freed pages and resets the peak, so that the peak's rise is the scratch memory.
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    before = read_memory_status("VmRSS")
    seconds = []
    for _ in range(3):
        np.copyto(batch[0], cells)
        seconds.append(implementation(batch))
    scratch = read_memory_status("VmHWM") - before
    figures = min(seconds) * 1e9 / cells.size, scratch / 1e6, 8 * scratch / cells.size
    return [name, "x".join(map(str, cells.shape)), *(f"{figure:.2f}" for figure in figures)]


def tile_labels(count: int) -> Array:
    """`count` x `count` copies of one image, each with its own labels."""
    tile = inputs.generate_cells(300, 1000, 1000)
    copies = [
        [np.where(tile, tile + 300 * (y * count + x), 0) for x in range(count)]
        for y in range(count)
    ]
    return np.block(copies)


def measure_rows() -> Iterator[list[str]]:
    boards: list[tuple[str, Operation, Callable[[int, int], Array]]] = [
        ("blobs", Fill(), partial(inputs.generate_pattern, "blobs")),
        ("blobs, limit 64", Fill(8, 64), partial(inputs.generate_pattern, "blobs")),
        ("maze", Fill(), partial(inputs.generate_pattern, "maze")),
        ("hints", Hints(), inputs.generate_mines),
    ]
    for name, operation, generate in boards:
        for side in 2000, 20_000:
            yield measure_input(name, operation, generate(side, side)[0])
    for count in 1, 10:
        yield measure_input("labels", FillLabels(4), tile_labels(count))
    cube = inputs.stack_mirrors(inputs.generate_blobs(256, 256, 256))[0]
    for name, fill in ("blobs", Fill(6)), ("blobs, limit 64", Fill(6, 64)):
        for count in 1, 4:
            yield measure_input(name, fill, np.tile(cube, (count,) * 3))
