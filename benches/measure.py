"""Times every implementation on one case, and checks every result."""

from dataclasses import dataclass
from statistics import median
from time import perf_counter

import baselines
import numpy as np
from cases import Case
from interfaces import get_interfaces
from native import Batch, support
from operations import FillLabels, Implementation, wrap_c

# Implementations alternate, so that machine noise affects them all. The best round counts.
ROUND_COUNT = 6
SECONDS_PER_ROUND = 0.01
MAX_SECONDS_PER_CASE = 10
# A baseline this many times slower than the best of its kind is not timed again.
ELIMINATION_RATIO = 2

Times = dict[str, float]


@dataclass(frozen=True)
class Result:
    """Times are in nanoseconds per cell. Baselines with an incorrect result have none."""

    case: Case
    cell_count: int
    memory_bound: float
    interfaces: Times
    hand_written: Times
    libraries: Times
    original: Times
    incorrect: list[str]

    @property
    def baselines(self) -> Times:
        return self.hand_written | self.libraries

    @property
    def time(self) -> float:
        return next(iter(self.interfaces.values()))

    @property
    def best_baseline(self) -> str:
        return min(self.baselines, key=self.baselines.__getitem__)

    @property
    def speedup(self) -> float:
        return self.baselines[self.best_baseline] / self.time


def time_round(implementation: Implementation, batch: Batch, actual: Batch) -> float:
    """Leaves the implementation's result in `actual`."""
    seconds: list[float] = []
    deadline = perf_counter() + SECONDS_PER_ROUND
    while not seconds or perf_counter() < deadline:
        np.copyto(actual, batch)
        seconds.append(implementation(actual))
    # Not the minimum, because the thread clock of a virtual machine sometimes loses time.
    return median(seconds) * 1e9 / batch.size


def measure_case(case: Case) -> Result:
    operation, batch = case.operation, case.generate()
    expected, actual = operation.compute_expected(batch), batch.copy()
    interfaces = get_interfaces(operation)
    hand_written = baselines.get_hand_written(operation)
    libraries = baselines.get_libraries(operation)
    original = baselines.get_original(operation) if batch.shape[1:] == (200, 200) else {}
    touch_each_cell = wrap_c("time_baseline", support.touch_each_cell, operation)

    active = interfaces | hand_written | libraries | original
    times = dict.fromkeys(active, np.inf)
    memory_bound, incorrect = np.inf, []
    deadline = perf_counter() + MAX_SECONDS_PER_CASE
    for _ in range(ROUND_COUNT):
        if perf_counter() > deadline:
            break
        memory_bound = min(memory_bound, time_round(touch_each_cell, batch, actual))
        for name, implementation in list(active.items()):
            times[name] = min(times[name], time_round(implementation, batch, actual))
            # No published label filler follows the same definition, so those are only timed.
            is_checked = name in interfaces or not isinstance(operation, FillLabels)
            if is_checked and not np.array_equal(actual, expected):
                if name in interfaces | hand_written:
                    raise SystemExit(f"{name} gives an incorrect result on {case.name}")
                incorrect.append(name)
                del active[name], times[name]
        for kind in hand_written, libraries:
            for name in kind.keys() & active.keys():
                # fill_voids is also reported on its own, for small crops.
                if (name, case.group) != ("fill_voids", "crops") and times[
                    name
                ] > ELIMINATION_RATIO * min(times.get(n, np.inf) for n in kind):
                    del active[name]

    kinds = interfaces, hand_written, libraries, original
    ours, by_hand, published, first = ({n: times[n] for n in kind if n in times} for kind in kinds)
    return Result(case, batch[0].size, memory_bound, ours, by_hand, published, first, incorrect)
