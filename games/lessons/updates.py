"""Telling open pages that something changed. A message holds nothing else: each page then fetches its own view."""

import asyncio
import hashlib
import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import redis
import redis.asyncio
from django.conf import settings
from django.db import transaction

logger = logging.getLogger(__name__)
_listeners: dict[str, set[asyncio.Event]] = defaultdict(set)
_loop: asyncio.AbstractEventLoop | None = None


def table_channel(table: int) -> str:
    return f"table-{table}"


def room_channel(lesson: int) -> str:
    """Who sits where, and whether play is on."""
    return f"room-{lesson}"


def console_channel(lesson: int) -> str:
    return f"console-{lesson}"


def announce(*channels: str) -> None:
    transaction.on_commit(lambda: _send(" ".join(channels)))


@cache
def _redis() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1)


def _topic() -> str:
    """Redis shares its topics among all its databases, so each site has its own."""
    return "smg-lessons-" + hashlib.sha256(f"lessons {settings.SECRET_KEY}".encode()).hexdigest()[:12]


def _send(channels: str) -> None:
    if settings.REDIS_URL:
        try:
            _redis().publish(_topic(), channels)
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
    """Runs for the life of a server process."""
    global _loop
    _loop = asyncio.get_running_loop()
    while settings.REDIS_URL:
        try:
            async with redis.asyncio.Redis.from_url(settings.REDIS_URL) as client, client.pubsub() as messages:
                await messages.subscribe(_topic())
                while True:
                    if message := await messages.get_message(ignore_subscribe_messages=True, timeout=30):
                        _wake(message["data"].decode())
        except (redis.RedisError, OSError):
            await asyncio.sleep(1)
