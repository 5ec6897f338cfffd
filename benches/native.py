"""The C libraries that `make bench` builds: boardsolve, and the C half of the benchmark."""

import ctypes
import os
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
# Boards or volumes of one shape, stacked along axis 0.
Batch = Array

ROOT = Path(__file__).resolve().parent.parent
BUILD_DIRECTORY = ROOT / "target" / "bench"
LIBRARY_PATH = BUILD_DIRECTORY / "prefix" / "lib" / "libboardsolve.so"
BACKGROUND, FOREGROUND, MINE, ZERO = b"OX*0"
NO_LIMIT = ctypes.c_size_t(-1).value

support = ctypes.CDLL(str(BUILD_DIRECTORY / "libnative.so"))
support.get_pattern_name.restype = ctypes.c_char_p
boardsolve = ctypes.CDLL(str(LIBRARY_PATH))


def get_simd_level(library: ctypes.CDLL) -> str:
    library.boardsolve_simd_level.restype = ctypes.c_char_p
    return str(library.boardsolve_simd_level().decode())


def load_capped_at_avx2() -> ctypes.CDLL:
    """The level is chosen once, so a second level takes a second copy of the library."""
    copy = ctypes.CDLL(str(shutil.copy(LIBRARY_PATH, BUILD_DIRECTORY / "capped.so")))
    os.environ["BOARDSOLVE_SIMD"] = "avx2"
    get_simd_level(copy)
    del os.environ["BOARDSOLVE_SIMD"]
    return copy


boardsolve_avx2 = load_capped_at_avx2() if get_simd_level(boardsolve) == "avx512" else None


def call_support(name: str, *arguments: object) -> float:
    """Passes arrays as pointers and integers as size_t. Only a timer's result has a meaning."""

    def convert(argument: object) -> object:
        if isinstance(argument, np.ndarray):
            return ctypes.c_void_p(argument.ctypes.data)
        return ctypes.c_size_t(argument) if isinstance(argument, int) else argument

    function = getattr(support, name)
    function.restype = ctypes.c_double
    return float(function(*map(convert, arguments)))


def list_patterns() -> list[str]:
    names: list[str] = []
    while name := support.get_pattern_name(len(names)):
        names.append(name.decode())
    return names
