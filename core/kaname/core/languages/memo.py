"""A cache for work that is done once per distinct word."""

from collections.abc import Callable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_CAPACITY = 200_000


class Memo(dict[_Key, _Value]):
    """Unlike `lru_cache`, it does no bookkeeping on a hit, and nearly every token of a text is a hit."""

    def __init__(self, compute: Callable[[_Key], _Value]) -> None:
        super().__init__()
        self._compute = compute

    def __missing__(self, key: _Key) -> _Value:
        if len(self) >= _CAPACITY:
            self.clear()
        value = self[key] = self._compute(key)
        return value
