"""The cases that the benchmark times, by group."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import inputs
import numpy as np
from interfaces import LAYOUTS
from native import NO_LIMIT, Array, Batch, list_patterns
from operations import Fill, FillLabels, Hints, Operation

LIMITED = Fill(8, 64)

# Inputs that defeat a flood fill, a work queue or repeated raster scans.
ADVERSARIAL: dict[str, tuple[Callable[[int, int], Array], Fill]] = {
    "bars": (partial(inputs.repeat_tile, "O."), LIMITED),
    "stripes": (partial(inputs.repeat_tile, "O/."), LIMITED),
    "concentric squares": (inputs.generate_concentric_squares, Fill(4, 64)),
    "checkerboard": (partial(inputs.repeat_tile, "O./.O"), Fill(4, 64)),
    "diagonal chains": (lambda r, c: inputs.repeat_tile("O./.O/..", r, c + 1)[:, 1:], Fill(8)),
    "branches": (inputs.generate_branches, Fill(8)),
    "serpentine": (inputs.generate_serpentine, Fill(8)),
    "zigzags": (inputs.generate_zigzags, Fill()),
    "one zigzag": (inputs.generate_one_zigzag, Fill(8)),
    "round spiral": (inputs.generate_round_spiral, Fill()),
}

LABELS: list[tuple[str, Callable[..., Array], int, tuple[int, ...]]] = [
    ("cells", inputs.generate_cells, 300, (1024, 1024)),
    ("cells", inputs.generate_cells, 100_000, (3000, 3000)),
    ("cells", inputs.generate_cells, 500, (128, 160, 200)),
    ("cells", inputs.generate_cells, 500, (500, 500, 5)),
    ("watershed basins", inputs.generate_watershed, 300, (1024, 1024)),
    ("watershed basins", inputs.generate_watershed, 200, (100, 128, 150)),
    ("cells with nuclei", inputs.generate_nuclei, 1000, (2000, 2000)),
    ("values of noise", inputs.generate_label_noise, 5, (500, 500)),
]


@dataclass(frozen=True)
class Case:
    group: str
    name: str
    operation: Operation
    generate: Callable[[], Batch]


def format_name(name: str, shape: Iterable[int], fill: Fill) -> str:
    parts = [name, "x".join(map(str, shape))]
    if fill.connectivity not in (4, 6):
        parts.append(f"{fill.connectivity}-connected")
    if fill.layout != "bytes":
        parts.append(fill.layout)
    if fill.max_hole_size != NO_LIMIT:
        parts.append(f"limit {fill.max_hole_size}")
    return ", ".join(parts)


def make_mask_case(
    group: str, name: str, shape: tuple[int, ...], fill: Fill, generate: Callable[..., Array]
) -> Case:
    name = format_name(name, shape, fill)
    return Case(group, name, fill, lambda: inputs.stack_mirrors(generate(*shape)))


def make_pattern_case(group: str, name: str, shape: tuple[int, int], fill: Fill) -> Case:
    generate = partial(inputs.generate_pattern, name, *shape)
    return Case(group, format_name(name, shape, fill), fill, generate)


def make_hints_case(group: str, rows: int, cols: int) -> Case:
    generate = partial(inputs.generate_mines, rows, cols)
    return Case(group, f"20% mines, {rows}x{cols}", Hints(), generate)


def list_image_cases(group: str, images: list[tuple[str, Array]]) -> Iterator[Case]:
    for suffix, fill in ("", Fill()), (" with a limit", LIMITED):
        for name, mask in images:
            for polarity, cells in (name, mask), (f"{name} inverted", ~mask):
                name_and_shape = format_name(polarity, mask.shape, fill)
                yield Case(
                    group + suffix, name_and_shape, fill, partial(inputs.stack_mirrors, cells)
                )


def make_label_case(
    group: str, name: str, shape: tuple[int, ...], generate: Callable[..., Array]
) -> Case:
    operation = FillLabels(2 * len(shape))
    name = format_name(name, shape, Fill())
    return Case(group, name, operation, lambda: np.ascontiguousarray(generate(*shape))[np.newaxis])


def list_array_cases() -> Iterator[Case]:
    cube = 200, 200, 200
    volumes: dict[str, Callable[..., Array]] = {
        "blobs": inputs.generate_blobs,
        "shells": inputs.generate_shells,
        "noise 31%": partial(inputs.generate_volume_noise, 0.315),
        "winding tube": inputs.generate_tube,
    }
    for name, generate in volumes.items():
        for fill in Fill(6), Fill(6, 64), Fill(26):
            yield make_mask_case("volumes", name, cube, fill, generate)
    yield make_mask_case(
        "volumes", "noise 10%", cube, Fill(26), partial(inputs.generate_volume_noise, 0.1)
    )
    for shape in (5, 1000, 1000), (1000, 5, 1000), (1000, 1000, 5), (40, 40, 40), (64, 512, 512):
        yield make_mask_case("volumes", "blobs", shape, Fill(6), inputs.generate_blobs)
    for layout in LAYOUTS:
        yield make_mask_case(
            "layouts", "blobs", cube, Fill(6, layout=layout), inputs.generate_blobs
        )
    for kind, generate, count, size in LABELS:
        yield make_label_case("labels", f"{count:,} {kind}", size, partial(generate, count))
    yield make_label_case(
        "labels", "1,000 concentric", (3999, 3999), inputs.generate_concentric_labels
    )


def list_added_array_cases(directory: Path) -> Iterator[Case]:
    for name, cells in inputs.load_arrays(directory):
        if cells.dtype == bool:
            for fill in Fill(2 * cells.ndim), Fill(2 * cells.ndim, 64):
                generate = partial(inputs.stack_mirrors, cells)
                yield Case("added volumes", format_name(name, cells.shape, fill), fill, generate)
            continue
        for labels in [cells, cells[len(cells) // 2]][: cells.ndim - 1]:
            yield make_label_case("added labels", name, labels.shape, labels.reshape)


def list_cases(image_directory: Path | None, array_directory: Path | None) -> Iterator[Case]:
    yield from list_image_cases("real images", list(inputs.load_sample_images()))
    if image_directory:
        yield from list_image_cases("added images", list(inputs.load_images(image_directory)))
    for side in 200, 2100:
        for name in list_patterns():
            yield make_pattern_case("patterns", name, (side, side), Fill())
    for name, (generate, fill) in ADVERSARIAL.items():
        for shape in (1024, 1024), (720, 1080), (3238, 3238):
            yield make_mask_case("adversarial", name, shape, fill, generate)
    yield make_mask_case("adversarial", "bars", (320, 32768), LIMITED, ADVERSARIAL["bars"][0])
    for side in 4, 8, 20:
        for name in "noise 30%", "noise 50%", "noise 70%":
            yield make_pattern_case("tiny boards", name, (side, side), Fill())
    for shape in (9, 9), (16, 30), (100, 100), (2048, 2048), (16384, 16384):
        yield make_hints_case("hints", *shape)
    for name in "noise 30%", "noise 50%", "spiral", "maze":
        yield make_pattern_case("other shapes", name, (1000, 1000), Fill(8))
    for shape in (
        *[(100_000, 3), (3, 100_000), (40, 40), (64, 64), (70, 70), (5000, 33), (50_000, 64)],
        *[(20_000, 300), (40, 50_000), (1000, 4096)],
    ):
        for name in "blobs", "noise 60%":
            yield make_pattern_case("other shapes", name, shape, Fill())
        yield make_hints_case("other shapes", *shape)
    for side in 12, 32, 64, 128, 256, 512:
        yield Case(
            "crops", f"one object, {side}x{side}", Fill(), partial(inputs.generate_crops, side)
        )
    yield from list_array_cases()
    if array_directory:
        yield from list_added_array_cases(array_directory)
