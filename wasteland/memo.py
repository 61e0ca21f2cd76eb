from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")


class Overtaken(Exception):  # noqa: N818 - not an error
    """Someone saved while a value was being made, so its key no longer stands for it."""


class Memo(Generic[T]):
    """This process's most recent values. A key must stand for all that its value is made from.

    So nothing is ever invalidated. Unlike Django's cache it does not pickle, so a value is shared
    and must not be changed. Nothing is kept if `make` raises.
    """

    def __init__(self, most: int) -> None:
        self._slot: Callable[[Hashable], list[T]] = lru_cache(most)(lambda key: [])

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if not (slot := self._slot(key)):
            slot.append(make())
        return slot[0]
