"""The window."""

from kaname.core.base.interpreter import undoing_import_hooks, use_one_blas_thread

# Here, since every other module of the window loads numpy or Qt.
use_one_blas_thread()
with undoing_import_hooks():
    import PySide6  # noqa: F401
