import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from smg.common.cache import RevisionCache


def test_a_value_is_kept_while_its_revision_holds():
    cache = RevisionCache(10)
    assert cache.get("ranks", 1, lambda: "first") == "first"
    assert cache.get("ranks", 1, lambda: "second") == "first"


def test_a_new_revision_is_computed_afresh():
    cache = RevisionCache(10)
    cache.get("ranks", 1, lambda: "first")
    assert cache.get("ranks", 2, lambda: "second") == "second"


def test_two_caches_share_nothing():
    RevisionCache(10).get("ranks", 1, lambda: "first")
    assert RevisionCache(10).get("ranks", 1, lambda: "second") == "second"


def test_the_value_used_longest_ago_makes_room():
    cache = RevisionCache(2)
    for key in ("old", "kept", "new"):
        cache.get(key, 1, lambda: "first")
    assert cache.get("kept", 1, lambda: "second") == "first"
    assert cache.get("old", 1, lambda: "second") == "second"


def test_a_value_too_heavy_to_keep_is_still_returned():
    cache = RevisionCache(3, weigh=len)
    assert cache.get("ranks", 1, lambda: "heavy") == "heavy"
    assert cache.get("ranks", 1, lambda: "new") == "new"


def test_a_failure_is_not_remembered():
    cache = RevisionCache(10)
    with pytest.raises(ZeroDivisionError):
        cache.get("ranks", 1, lambda: 1 / 0)
    assert cache.get("ranks", 1, lambda: "second") == "second"


def test_threads_that_ask_at_once_share_one_computation():
    cache = RevisionCache(10)
    started = threading.Event()
    finish = threading.Event()

    def slow():
        started.set()
        finish.wait(10)
        return "first"

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(cache.get, "ranks", 1, slow)
        started.wait(10)
        second = pool.submit(cache.get, "ranks", 1, lambda: "second")
        with pytest.raises(TimeoutError):
            second.result(timeout=0.05)
        finish.set()
    assert [first.result(), second.result()] == ["first", "first"]


def test_only_the_ids_that_are_new_or_changed_are_computed():
    cache = RevisionCache(10)
    cache.get_many("prices", {1: "a", 2: "a"}, sorted)
    found = cache.get_many("prices", {1: "a", 2: "b", 3: "a"}, sorted)
    assert found == {1: [1, 2], 2: [2, 3], 3: [2, 3]}


def test_ids_are_kept_apart_by_topic():
    cache = RevisionCache(10)
    cache.get_many("prices", {1: "a"}, lambda ids: "prices")
    assert cache.get_many("actions", {1: "a"}, lambda ids: "actions") == {1: "actions"}
