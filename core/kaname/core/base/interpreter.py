"""Every change that Kaname's programs make to the process. Importing the library makes none.

Each stays for as long as its benchmark in tests/benchmarks/ is worse without it. docs/figures.md has the figures.
"""

import builtins
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# One for each BLAS that numpy may have been built with.
_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def use_one_blas_thread() -> None:
    """Call it before numpy loads. Kaname's matrices are small, and starting the threads delays a launch."""
    for name in _THREAD_COUNTS:
        os.environ.setdefault(name, "1")


@contextmanager
def undoing_import_hooks() -> Iterator[None]:
    """PySide hooks every later import to read the module's source, for a feature that Kaname does not use."""
    plain_import = builtins.__import__
    try:
        yield
    finally:
        builtins.__import__ = plain_import


def switch_threads_often() -> None:
    """While a worker runs Python, the window's thread waits this long at each of a repaint's hundreds of calls."""
    # Windows waits in whole milliseconds.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0001)


def put_off_full_collections() -> None:
    """One holds up every thread, for a tenth of a second with thousands of articles.

    It would find little: a story holds no cycles, and goes as soon as its articles do.
    """
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 1_000_000)
