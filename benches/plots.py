"""The README's two pictures."""

from statistics import geometric_mean

import boardsolve
import numpy as np
from inputs import generate_cells, generate_pattern
from matplotlib import colormaps
from matplotlib.figure import Figure
from measure import Result
from native import BACKGROUND, ROOT
from PIL import Image

DOCS_DIRECTORY = ROOT / "docs"
WHITE, DARK, ORANGE = (255, 255, 255), (45, 55, 72), (237, 137, 54)


def draw_chart(groups: dict[str, list[Result]]) -> None:
    # The chart shows only what every run has.
    groups = {name: results for name, results in groups.items() if not name.startswith("added")}
    figure = Figure(figsize=(7.5, 4), layout="constrained")
    axes = figure.subplots()
    for line, results in enumerate(groups.values()):
        ratios = [result.speedup for result in results]
        mean = geometric_mean(ratios)
        axes.plot(ratios, [line] * len(ratios), "o", color="#2b6cb0", alpha=0.4, markersize=5)
        axes.plot(mean, line, "|", color="#c05621", markersize=16, markeredgewidth=3)
        axes.annotate(
            f"{mean:.1f}x", (mean, line), (4, 5), textcoords="offset points", color="#c05621"
        )
    axes.axvline(1, color="gray", linewidth=1)
    axes.set_xscale("log")
    ticks = [0.2, 0.5, 1, 2, 5, 10, 20, 50, 100]
    axes.set_xticks(ticks, [f"{tick}x" for tick in ticks])
    axes.set_yticks(range(len(groups)), list(groups))
    axes.set_ylim(len(groups) - 0.5, -0.7)
    axes.set_xlabel("Speedup over the best baseline of each case (dots), and geometric mean (bar)")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(DOCS_DIRECTORY / "speed.png", dpi=110)


def draw_example() -> None:
    """A mask and a label image, each before and after."""
    masks = generate_pattern("blobs", 150, 190) != BACKGROUND
    mask = max(masks, key=lambda mask: np.sum(boardsolve.fill_holes(mask) ^ mask))
    palette = np.array([WHITE, DARK, ORANGE])
    panels = [palette[mask * 1], palette[2 * boardsolve.fill_holes(mask) - mask]]
    labels = generate_cells(9, 50, 63)
    labels[np.random.default_rng(2).random(labels.shape) < 0.08] = 0
    palette = np.vstack([WHITE, colormaps["tab10"](range(9), bytes=True)[:, :3]])
    for cells in labels, boardsolve.fill_label_holes(labels):
        panels.append(palette[cells].repeat(3, 0).repeat(3, 1))
    padded = [np.pad(panel, ((0, 0), (6, 6), (0, 0)), constant_values=255) for panel in panels]
    Image.fromarray(np.hstack(padded).astype(np.uint8)).save(
        DOCS_DIRECTORY / "before-after.png", optimize=True
    )
