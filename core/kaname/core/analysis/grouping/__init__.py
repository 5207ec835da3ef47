"""Articles sorted into stories. docs/grouping.md has the method."""

from kaname.core.analysis.grouping.pile import Pile

__all__ = ["Pile"]
