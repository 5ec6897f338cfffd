"""Generates and loads the inputs. A mask is True on the foreground."""

from collections.abc import Iterator
from itertools import pairwise
from math import prod
from pathlib import Path

import numpy as np
import skimage
from native import BACKGROUND, FOREGROUND, MINE, Array, Batch, call_support, list_patterns
from PIL import Image
from scipy import ndimage

# A branch predictor learns one small board, so a batch holds about this many cells.
BATCH_CELL_COUNT = 500_000
SAMPLE_IMAGES = ["page", "text", "coins", "camera", "gravel", "retina"]


def allocate_batch(*shape: int) -> Batch:
    return np.empty((max(1, BATCH_CELL_COUNT // prod(shape)), *shape), np.uint8)


def generate_pattern(name: str, rows: int, cols: int) -> Batch:
    batch, pattern = allocate_batch(rows, cols), list_patterns().index(name)
    for seed, board in enumerate(batch):
        call_support("generate_pattern", pattern, board, rows, cols, seed)
    return batch


def generate_mines(rows: int, cols: int) -> Batch:
    batch = allocate_batch(rows, cols)
    call_support("generate_noise", batch, batch.size, 20, MINE, ord("."), 1)
    return batch


def generate_crops(side: int) -> Batch:
    """Each is one object in its bounding box: a disc with blobs cut out of it."""
    y, x = np.ogrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
    blobs = generate_pattern("blobs", side, side)
    return np.where(
        (y**2 + x**2 < 1.1) & (blobs == BACKGROUND), np.uint8(FOREGROUND), np.uint8(BACKGROUND)
    )


def stack_mirrors(mask: Array) -> Batch:
    """Batches a small mask with its mirror images."""
    cells = np.where(mask, np.uint8(FOREGROUND), np.uint8(BACKGROUND))
    mirrors = [cells, cells[::-1], cells[:, ::-1], cells[::-1, ::-1]]
    return np.ascontiguousarray(mirrors[: max(1, BATCH_CELL_COUNT // cells.size)])


def repeat_tile(tile: str, rows: int, cols: int) -> Array:
    """In `tile`, O is background and / separates rows. The result has a closed frame."""
    mask = np.array([[cell != "O" for cell in row] for row in tile.split("/")])
    return np.pad(
        np.tile(mask, (rows, cols // len(mask[0]) + 1))[: rows - 2, : cols - 2],
        1,
        constant_values=True,
    )


def compute_depth(rows: int, cols: int) -> Array:
    """Each cell's distance from the border."""
    y, x = np.ogrid[:rows, :cols]
    return np.asarray(np.minimum(np.minimum(y, rows - 1 - y), np.minimum(x, cols - 1 - x)))


def generate_concentric_squares(rows: int, cols: int) -> Array:
    return np.asarray(compute_depth(rows, cols) % 2 == 0)


def generate_branches(rows: int, cols: int) -> Array:
    mask = repeat_tile("......../O.O..O.O/O....O.O/OO.OOO.O/.O.O.O.O/O.O.O.O.", rows, cols)
    mask[:, np.arange(cols) % 1024 < 2] = False
    return mask


def generate_serpentine(rows: int, cols: int) -> Array:
    """Vertical bands with many dead ends, joined at alternate ends into one path."""
    tile = "OOOOOOOO/O.OOO.O./....O.O./.O.O.O.O/OOOOOOO./OOOOOOOO/........"
    mask = repeat_tile(tile, cols, rows)
    mask[7:-1:14, -2] = mask[14:-1:14, 1] = mask[0, 1] = False
    return mask.T


def generate_one_zigzag(rows: int, cols: int) -> Array:
    """Many zigzags, of which the border reaches one."""
    mask = repeat_tile("../O./.O/O.", rows, cols)
    mask[rows // 2, :12] = False
    return mask


def generate_zigzags(rows: int, cols: int) -> Array:
    y, x = np.ogrid[:rows, :cols]
    mask = np.asarray((y + abs(x % 4 - 2)) % 3 == 0)
    mask[0] = mask[-1] = mask[:, -1] = True
    return mask


def generate_round_spiral(rows: int, cols: int) -> Array:
    y, x = np.ogrid[:rows, :cols]
    offset = (y - rows / 2) + 1j * (x - cols / 2)
    mask = np.asarray((abs(offset) + np.angle(offset) * 3 / np.pi) % 6 >= 3)
    mask[0] = mask[-1] = mask[:, -1] = True
    return mask


def generate_blobs(*shape: int) -> Array:
    """Smoothed noise, which resembles porous rock."""
    noise = ndimage.gaussian_filter(np.random.default_rng(1).random(shape, np.float32), 2)
    return np.asarray(noise > np.quantile(noise.ravel()[::7], 0.22))


def generate_volume_noise(background_share: float, *shape: int) -> Array:
    return np.asarray(np.random.default_rng(1).random(shape, np.float32) > background_share)


def generate_shells(*shape: int) -> Array:
    """Concentric spheres, of which the outer ones are cut open by the border."""
    z, y, x = np.ogrid[: shape[0], : shape[1], : shape[2]]
    radius = np.sqrt((z - shape[0] / 2) ** 2 + (y - shape[1] / 2) ** 2 + (x - shape[2] / 2) ** 2)
    return np.asarray(radius % 24 < 6)


def generate_tube(*shape: int) -> Array:
    """One tube that runs back and forth along axis 0, the worst order for a raster scan."""
    mask = np.ones(shape, bool)
    rows, cols = range(1, shape[1] - 1, 4), range(1, shape[2] - 1, 4)
    path = [(y, x) for index, y in enumerate(rows) for x in cols[:: (-1) ** index]]
    for index, (start, end) in enumerate(pairwise(path)):
        (top, bottom), (left, right) = map(sorted, zip(start, end, strict=True))
        mask[1:-1, start[0], start[1]] = False
        mask[1 if index % 2 else -2, top : bottom + 1, left : right + 1] = False
    mask[0, 1, 1] = False
    return mask


def generate_cells(label_count: int, *shape: int) -> Array:
    """Touching objects like segmented cells, with gaps between them and 0.5% of cells missing."""
    random = np.random.default_rng(1)
    centres = np.zeros(shape, np.uint32)
    centres.flat[random.choice(centres.size, label_count, False)] = np.arange(label_count) + 1
    distance, nearest = ndimage.distance_transform_edt(centres == 0, return_indices=True)
    radius = 0.7 * (centres.size / label_count) ** (1 / len(shape))
    return np.where((distance < radius) & (random.random(shape) > 0.005), centres[*nearest], 0)


def generate_watershed(label_count: int, *shape: int) -> Array:
    """Objects with one-cell lines of background between them, all inside one more label."""
    cells = generate_cells(label_count, *shape)
    nearest = ndimage.distance_transform_edt(cells == 0, return_indices=True)[1]
    labels = np.pad(
        cells[*nearest][(slice(4, -4),) * len(shape)], 4, constant_values=cells.max() + 1
    )
    structure = ndimage.generate_binary_structure(len(shape), 1)
    return np.where(labels == ndimage.grey_dilation(labels, footprint=structure), labels, 0)


def generate_nuclei(label_count: int, *shape: int) -> Array:
    """Each object holds another label, with a gap between the two."""
    cells = generate_cells(label_count, *shape)
    solid = ndimage.grey_closing(cells, 3)
    is_inside = ndimage.grey_erosion(solid, 3) == ndimage.grey_dilation(solid, 3)
    depth = ndimage.distance_transform_edt(is_inside & (solid > 0))
    return np.where(depth > 10, solid + np.uint32(label_count), np.where(depth > 8, 0, cells))


def generate_label_noise(label_count: int, *shape: int) -> Array:
    return np.random.default_rng(1).integers(label_count + 1, size=shape, dtype=np.uint8)


def generate_concentric_labels(rows: int, cols: int) -> Array:
    """Squares of distinct labels, with background between them."""
    depth = compute_depth(rows, cols)
    return np.where(depth % 2 == 0, depth // 2 + 1, 0).astype(np.uint16)


def threshold_image(image: Image.Image) -> Array:
    pixels = np.asarray(image.convert("L"))
    return np.asarray(pixels <= skimage.filters.threshold_otsu(pixels))


def load_sample_images() -> Iterator[tuple[str, Array]]:
    for name in SAMPLE_IMAGES:
        yield name, threshold_image(Image.fromarray(getattr(skimage.data, name)()))


def load_images(directory: Path) -> Iterator[tuple[str, Array]]:
    for path in sorted(directory.iterdir()):
        if path.suffix.lower() in Image.registered_extensions():
            yield path.stem, threshold_image(Image.open(path))


def load_arrays(directory: Path) -> Iterator[tuple[str, Array]]:
    for path in sorted(directory.glob("*.npz")):
        yield path.stem, np.load(path)["cells"]
