"""Telling open pages that something changed.

Each page listens to a few channels. A message holds only the names of channels, so it gives nothing away: each page
that hears it gets its own view. With Redis, a message reaches every server process. Without, there is only one.
"""

import asyncio
import hashlib
import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import redis
import redis.asyncio
from django.conf import settings
from django.db import models, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from smg.common.redis_client import redis_client

logger = logging.getLogger(__name__)

# This process's open streams, by channel, and the event loop that they wait in.
_listeners: dict[str, set[asyncio.Event]] = defaultdict(set)
_loop: asyncio.AbstractEventLoop | None = None


def table_channel(table_id: int) -> str:
    """Moves that everyone at one table sees."""
    return f"table-{table_id}"


def seat_channel(table_id: int, seat: int) -> str:
    """At a whole class's table, what only this seat sees: its sealed move, and its teammates' typing."""
    return f"seat-{table_id}-{seat}"


def room_channel(lesson_id: int) -> str:
    """Who sits where, and whether play is on."""
    return f"room-{lesson_id}"


def whole_table(table_id: int, lesson_id: int) -> list[str]:
    """The channels that every screen at a table hears."""
    return [table_channel(table_id), room_channel(lesson_id)]


def console_channel(lesson_id: int) -> str:
    """Everything that happens in a lesson."""
    return f"console-{lesson_id}"


def deletion_channel(lesson_id: int) -> str:
    """The lesson is gone, so its streams should end."""
    return f"deletion-{lesson_id}"


def announce(*channels: str) -> None:
    """Wake the pages that listen to these channels, once the current transaction commits."""
    transaction.on_commit(lambda: _send(" ".join(channels)))


@receiver(post_delete, sender="lessons.Lesson")
def _announce_deletion(instance: models.Model, **signal: object) -> None:
    """A signal, since a lesson also goes with its class, with its facilitator, and with age."""
    announce(deletion_channel(instance.pk))


def _topic() -> str:
    """Redis shares its topics among all its databases, so each site has its own."""
    return "smg-lessons-" + hashlib.sha256(f"lessons {settings.SECRET_KEY}".encode()).hexdigest()[:12]


def _send(channels: str) -> None:
    if settings.REDIS_URL:
        try:
            redis_client().publish(_topic(), channels)
        except redis.RedisError:
            logger.warning("Redis is not answering, so boards will update only as pages poll")
    elif _loop:
        _loop.call_soon_threadsafe(_wake, channels)


def _wake(channels: str) -> None:
    for channel in channels.split():
        for listener in _listeners.get(channel, ()):
            listener.set()


@contextmanager
def listening(channels: list[str]) -> Iterator[asyncio.Event]:
    """Gives an event, which is set whenever one of these channels is announced."""
    changed = asyncio.Event()
    for channel in channels:
        _listeners[channel].add(changed)
    try:
        yield changed
    finally:
        for channel in channels:
            _listeners[channel].discard(changed)
            if not _listeners[channel]:
                del _listeners[channel]


async def relay() -> None:
    """Pass announcements on to this process's streams. It runs for the life of a server, even if Redis restarts."""
    global _loop
    _loop = asyncio.get_running_loop()
    while settings.REDIS_URL:
        try:
            await _relay_from_redis()
        except (redis.RedisError, OSError):
            await asyncio.sleep(1)


async def _relay_from_redis() -> None:
    # The shared client would block the event loop, so this has a connection of its own.
    async with redis.asyncio.Redis.from_url(settings.REDIS_URL) as client, client.pubsub() as messages:
        await messages.subscribe(_topic())
        while True:
            message = await messages.get_message(ignore_subscribe_messages=True, timeout=30)
            if message:
                _wake(message["data"].decode())
