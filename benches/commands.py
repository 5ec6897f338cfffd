"""Times both commands from a file to /dev/null, on 50 MB of each form, and checks the output."""

import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter

import numpy as np
from inputs import generate_pattern
from native import BUILD_DIRECTORY, MINE, Array, call_support
from operations import Fill, Hints

COLUMNS = ["input", "MB", "seconds", "`tr` seconds", "original seconds"]
INPUT_PATH = BUILD_DIRECTORY / "input.txt"
ORIGINAL_PATH = BUILD_DIRECTORY / "original_minesweeper"
INPUT_SIZE = 50_000_000


def format_rows(board: Array) -> bytes:
    return np.pad(board, ((0, 0), (0, 1)), constant_values=ord("\n")).tobytes()


def format_json(board: Array) -> bytes:
    cells = format_rows(board)[:-1].replace(b"X", b'"X",').replace(b"O", b'"O",')
    return b"[[" + cells[:-1].replace(b",\n", b"],[") + b"]]\n"


def format_strings(board: Array) -> bytes:
    return b'["' + format_rows(board)[:-1].replace(b"\n", b'","') + b'"]\n'


def format_braces(board: Array) -> bytes:
    table = bytes.maketrans(b'[]"', b"{}'")
    return b"char[][] board = " + format_json(board).translate(table).replace(b",", b", ")


def format_on_one_line(board: Array) -> bytes:
    return (
        b"%d %d\n" % board.shape + board.tobytes().replace(b"X", b"X ").replace(b"O", b"O ") + b"\n"
    )


Formatter = Callable[[Array], bytes]
# The side of a board, and how to format the input and the output.
SOLVE_FORMS: dict[str, tuple[int, Formatter, Formatter]] = {
    "one board as rows": (7070, format_rows, format_rows),
    "one board as JSON": (3535, format_json, format_json),
    "JSON lists": (200, format_json, format_json),
    "declarations with braces": (200, format_braces, format_json),
    "NumPy's form": (200, lambda board: format_json(board).replace(b",", b" "), format_json),
    "lists without quotes": (200, lambda board: format_json(board).replace(b'"', b""), format_json),
    "rows as strings": (200, format_strings, format_strings),
    "pasted examples": (
        20,
        lambda board: (
            b"Input: board = %bOutput: %bExplanation: none.\n" % (2 * (format_json(board),))
        ),
        format_json,
    ),
    "size headers and rows": (200, lambda board: b"200 200\n" + format_rows(board), format_rows),
    "size headers and one line": (200, format_on_one_line, format_rows),
}


def time_command(command: list[str | Path], expected: bytes) -> str:
    def run(output: int) -> bytes:
        with INPUT_PATH.open("rb") as stdin:
            return subprocess.run(command, stdin=stdin, stdout=output, check=True).stdout

    if run(subprocess.PIPE) != expected:
        raise SystemExit(f"{command[0]} gives an incorrect result")
    times = []
    for _ in range(3):
        start = perf_counter()
        run(subprocess.DEVNULL)
        times.append(perf_counter() - start)
    return f"{min(times):.3f}"


def measure_input(operation: str, name: str, text: bytes, expected: bytes) -> list[str]:
    INPUT_PATH.write_bytes(text)
    has_original = "UVa" in name and ORIGINAL_PATH.exists()
    return [
        f"`{operation}`, {name}",
        f"{len(text) / 1e6:.0f}",
        time_command([BUILD_DIRECTORY / "prefix/bin/boardsolve", operation], expected),
        time_command(["tr", ".", "0"], text.replace(b".", b"0")),
        time_command([ORIGINAL_PATH], expected) if has_original else "",
    ]


def measure_rows() -> Iterator[list[str]]:
    cells = np.empty(INPUT_SIZE, np.uint8)
    call_support("generate_noise", cells, cells.size, 20, MINE, ord("."), 1)
    fields = cells.reshape(-1, 100, 100)
    text = b"".join(b"100 100\n" + format_rows(field) for field in fields) + b"0 0\n"
    results = enumerate(Hints().compute_expected(fields), 1)
    expected = b"\n".join(
        b"Field #%d:\n" % number + format_rows(field) for number, field in results
    )
    yield measure_input("minesweeper", "UVa fields of 100x100", text, expected)
    spaced = text.replace(b".", b". ").replace(b"*", b"* ")
    yield measure_input("minesweeper", "UVa fields with spaces", spaced, expected)
    field = cells.reshape(1, 5000, -1)
    expected = format_rows(Hints().compute_expected(field)[0])
    yield measure_input("minesweeper", "one field, no header", format_rows(field[0]), expected)

    for name, (side, format_input, format_output) in SOLVE_FORMS.items():
        boards = generate_pattern("blobs", side, side)
        text = b"".join(map(format_input, boards))
        repeats = max(1, round(INPUT_SIZE / len(text)))
        outputs = [format_output(board) for board in Fill().compute_expected(boards)] * repeats
        separator = b"\n" if format_output is format_rows else b""
        yield measure_input("solve", name, text * repeats, separator.join(outputs))
