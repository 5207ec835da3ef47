"""The window."""

import os

# Before numpy loads: Kaname's matrices are small, and starting BLAS's threads would delay the window.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
