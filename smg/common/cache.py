"""The one way that a process remembers what it has read or worked out.

Each value is filed under a revision: anything that differs once the value is out of date, such as a competition's
`ranks_revision`. The caller reads the revision afresh every time. So nothing is ever cleared, and no process can use an
old value, whichever process made the change. Old values simply age out.
"""

from collections.abc import Callable, Hashable, Mapping
from threading import Condition
from typing import Generic, TypeVar

from cachetools import LRUCache, cachedmethod

Value = TypeVar("Value")


class RevisionCache(Generic[Value]):
    def __init__(self, size: int, weigh: Callable[[Value], int] | None = None) -> None:
        """It holds `size` values or, given `weigh`, values whose weights add up to `size`."""
        self._values: LRUCache[Hashable, Value] = LRUCache(size, weigh)
        self._lock = Condition()

    @cachedmethod(
        cache=lambda self: self._values,
        key=lambda self, key, revision, compute: (key, revision),
        condition=lambda self: self._lock,
    )
    def get(self, key: Hashable, revision: Hashable, compute: Callable[[], Value]) -> Value:
        """The remembered value, or else what `compute` returns. Threads that ask at once share one computation."""
        return compute()

    def get_many(
        self, topic: Hashable, revisions: Mapping[int, Hashable], compute: Callable[[set[int]], Value]
    ) -> dict[int, Value]:
        """A value for each id. `compute` is called once with the ids that are missing, and serves for all of them."""
        found = {}
        with self._lock:
            for key, revision in revisions.items():
                value = self._values.get((topic, key, revision))
                if value is not None:
                    found[key] = value
        missing = revisions.keys() - found.keys()
        if missing:
            value = compute(missing)
            with self._lock:
                for key in missing:
                    found[key] = value
                    self._values[topic, key, revisions[key]] = value
        return found
