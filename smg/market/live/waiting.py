"""Asking the feed while someone waits for a page. However slow it is, it holds few of the site's threads, briefly."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from django.conf import settings
from django.db import connection

from smg.market.live import feed
from smg.market.live.source import FeedDown, PriceSource
from smg.wording import market as wording

Answer = TypeVar("Answer")

ANSWER_WITHIN_SECONDS = 8.0
STUCK_AFTER_SECONDS = 1.0


class Slots:
    """A limit on calls at once. One more may queue while they keep moving, as when a whole class searches."""

    def __init__(self, count: int) -> None:
        self.free = threading.BoundedSemaphore(count)
        self.last_taken_at = time.monotonic()

    def take(self) -> None:
        """Raises FeedDown if none comes free, and none has been taken for a second."""
        patience = self.last_taken_at + STUCK_AFTER_SECONDS - time.monotonic()
        if not self.free.acquire(timeout=max(patience, 0)):
            raise FeedDown(wording.TOO_MANY_WAITING())
        self.last_taken_at = time.monotonic()

    def give_back(self) -> None:
        self.free.release()


slots = Slots(settings.VIEW_THREADS // 2)


def ask(question: Callable[[PriceSource], Answer]) -> Answer:
    """Raises FeedDown if the answer is late. The question may outlive the page, so it must store nothing itself."""
    slots.take()
    answer: Future[Answer] = Future()
    if connection.in_atomic_block:
        # Another thread would have to wait for this transaction's locks.
        _answer(question, answer)
    else:
        threading.Thread(target=_answer_and_disconnect, args=(question, answer), name="look-up", daemon=True).start()
    if not wait([answer], ANSWER_WITHIN_SECONDS).done:
        raise FeedDown(wording.TOO_SLOW(seconds=f"{ANSWER_WITHIN_SECONDS:g}"))
    return answer.result()


def _answer(question: Callable[[PriceSource], Answer], answer: Future[Answer]) -> None:
    try:
        with feed.calling() as source:
            found = question(source)
        answer.set_result(found)
    except Exception as error:
        answer.set_exception(error)
    finally:
        slots.give_back()


def _answer_and_disconnect(question: Callable[[PriceSource], Answer], answer: Future[Answer]) -> None:
    try:
        _answer(question, answer)
    finally:
        connection.close()
