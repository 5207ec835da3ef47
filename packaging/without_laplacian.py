"""Runs first in the frozen app, so that `scipy.sparse.csgraph` loads without scipy's linear algebra.

Only csgraph's `laplacian` needs that, and with its own copy of OpenBLAS it would add 40 MB. Kaname does not use it.
"""

import sys
from types import ModuleType

_stand_in = sys.modules["scipy.sparse.csgraph._laplacian"] = ModuleType("scipy.sparse.csgraph._laplacian")
vars(_stand_in)["laplacian"] = None
