"""Kaname without the window. docs/python.md describes these names; all others may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kaname.core.base.messages import KanameError, Notice
    from kaname.core.digesting import Digest, digest, open_digest
    from kaname.core.exporters import export
    from kaname.core.model.decisions import (
        Accept,
        Cut,
        Dismiss,
        Exclude,
        Headline,
        Hold,
        Order,
        Pin,
        Release,
        Restore,
        Reword,
        Settle,
        SwitchOff,
    )
    from kaname.core.model.document import Document
    from kaname.core.model.house_style import HouseStyle
    from kaname.core.pipeline import open_summary, save_summary, summarize
    from kaname.core.readers import read
    from kaname.core.review.summary import Summary

__all__ = [
    "Accept",
    "Cut",
    "Digest",
    "Dismiss",
    "Document",
    "Exclude",
    "Headline",
    "Hold",
    "HouseStyle",
    "KanameError",
    "Notice",
    "Order",
    "Pin",
    "Release",
    "Restore",
    "Reword",
    "Settle",
    "Summary",
    "SwitchOff",
    "digest",
    "export",
    "open_digest",
    "open_summary",
    "read",
    "save_summary",
    "summarize",
]

_MODULES = {
    **dict.fromkeys(
        "Accept Cut Dismiss Exclude Headline Hold Order Pin Release Restore Reword Settle SwitchOff".split(),
        "model.decisions",
    ),
    "Document": "model.document",
    "HouseStyle": "model.house_style",
    "KanameError": "base.messages",
    "Notice": "base.messages",
    "Summary": "review.summary",
    **dict.fromkeys(["Digest", "digest", "open_digest"], "digesting"),
    "export": "exporters",
    "read": "readers",
    **dict.fromkeys(["open_summary", "save_summary", "summarize"], "pipeline"),
}


def __getattr__(name: str) -> object:
    """Import on first use, so that the window and --help do not wait for scipy."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
