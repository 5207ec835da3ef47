"""The window."""

import builtins
import os

# Before numpy loads: Kaname's matrices are small, and starting BLAS's threads would delay the window.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# PySide hooks every later import to read the module's source, for a feature that Kaname does not use.
_plain_import = builtins.__import__
import PySide6  # noqa: E402, F401

builtins.__import__ = _plain_import
