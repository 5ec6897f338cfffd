"""Times boardsolve beside its baselines, checks every result, and prints Markdown tables."""

import argparse
import re
from collections.abc import Iterable
from pathlib import Path
from statistics import geometric_mean

import commands
import interfaces
import native
import plots
import scaling
from cases import list_cases
from measure import Result, Times, measure_case


def print_table(title: str, columns: list[str], rows: Iterable[list[str]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def format_mean(pairs: Iterable[tuple[Times, float | None]]) -> str:
    """The geometric mean of the best baseline's time over ours, where both exist."""
    ratios = [min(times.values()) / time for times, time in pairs if times and time]
    return f"{geometric_mean(ratios):.1f}" if ratios else ""


def format_interfaces(results: list[Result]) -> list[str]:
    return [
        format_mean((result.baselines, result.interfaces.get(name)) for result in results)
        for name in interfaces.NAMES
    ]


def format_case(result: Result) -> list[str]:
    times = result.memory_bound, result.time, result.baselines[result.best_baseline]
    baseline = result.best_baseline + "".join(f" ({name} is wrong)" for name in result.incorrect)
    return [result.case.name, *(f"{t:.3f}" for t in times), baseline, *format_interfaces([result])]


def format_summary(group: str, results: list[Result]) -> list[str]:
    worst = min(results, key=lambda result: result.speedup)
    return [
        group,
        format_mean((result.libraries, result.time) for result in results),
        format_mean((result.hand_written, result.time) for result in results),
        format_mean((result.baselines, result.time) for result in results),
        f"{worst.speedup:.1f} ({worst.case.name})",
    ]


def format_crop(result: Result) -> list[str]:
    times = result.interfaces["Python"], result.libraries["fill_voids"]
    per_call = (f"{time * result.cell_count / 1000:.1f}" for time in times)
    return [result.case.name, *per_call, f"{times[1] / times[0]:.1f}"]


def print_summaries(groups: dict[str, list[Result]]) -> None:
    columns = ["group", "best library", "hand-written C", "best of both", "worst case"]
    print_table("Summary", columns, (format_summary(*item) for item in groups.items()))
    rows = ([group, *format_interfaces(results)] for group, results in groups.items())
    print_table("Interfaces", ["group", *interfaces.NAMES], rows)
    if crops := groups.get("crops"):
        columns = ["case", "fill_holes, µs per call", "fill_voids.fill, µs per call", "speedup"]
        print_table("Python on small crops", columns, map(format_crop, crops))
    patterns = [result for result in groups.get("patterns", []) if result.original]
    if ratios := [r.original["original"] / r.interfaces["drop-in"] for r in patterns]:
        row = ["patterns, 200x200", f"{geometric_mean(ratios):.0f}", f"{min(ratios):.0f}"]
        print_table("solve beside the original", ["group", "geometric mean", "worst case"], [row])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--images", type=Path, help="a directory of images to add")
    parser.add_argument("--arrays", type=Path, help="a directory of .npz masks and labels to add")
    parser.add_argument("--only", default="", help="a regular expression for groups and cases")
    parser.add_argument("--draw", action="store_true", help="redraw the pictures in docs/")
    arguments = parser.parse_args()
    print(f"SIMD level {native.get_simd_level(native.boardsolve)}. Times are in ns per cell.")
    print("The other numbers are speedups over the best correct baseline.")

    cases = [
        c
        for c in list_cases(arguments.images, arguments.arrays)
        if re.search(arguments.only, f"{c.group} {c.name}")
    ]
    groups: dict[str, list[Result]] = {}
    for group in dict.fromkeys(case.group for case in cases):
        groups[group] = [measure_case(case) for case in cases if case.group == group]
        columns = ["case", "memory bound", "boardsolve", "baseline", "best", *interfaces.NAMES]
        print_table(group.capitalize(), columns, map(format_case, groups[group]))
    if re.search(arguments.only, "commands"):
        print_table("Commands", commands.COLUMNS, commands.measure_rows())
    if re.search(arguments.only, "scaling"):
        print_table("Scaling", scaling.COLUMNS, scaling.measure_rows())
    print_summaries(groups)
    if arguments.draw:
        plots.draw_chart(groups)
        plots.draw_example()


if __name__ == "__main__":
    main()
