"""Sending a whole class its boards down their streams, since forty requests for them would take several times as long.

This is the part that waits in the event loop. `own_boards.draw_for_streams` decides who gets a board, and draws it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple

logger = logging.getLogger(__name__)


class Addressee(NamedTuple):
    """Whom a page was drawn for. Its ticket says so, but that alone gets nobody a board."""

    table_id: int
    player_id: int
    language: str


class Reader(NamedTuple):
    """A page at the other end of a stream, with the cookies that its browser sent when it opened the stream."""

    addressee: Addressee
    session_key: str
    csrf_cookie: str


DrawBoards = Callable[[int, Collection[Reader]], Awaitable[dict[Reader, str]]]


class Batch(NamedTuple):
    readers: set[Reader]
    boards: asyncio.Task[dict[Reader, str]]


class Courier:
    """Gathers the streams that one change has woken, and has their boards drawn together."""

    def __init__(self, draw: DrawBoards) -> None:
        self._draw = draw
        self._gathering: dict[int, Batch] = {}  # by table
        self._one_at_a_time = asyncio.Lock()  # So it takes one of the views' threads, and a busy table's batches merge.

    async def board_for(self, reader: Reader) -> str | None:
        """As it stands after this call began. With None, the page must ask for itself."""
        table_id = reader.addressee.table_id
        if table_id not in self._gathering:
            self._gathering[table_id] = Batch(set(), asyncio.create_task(self._draw_batch(table_id)))
        batch = self._gathering[table_id]
        batch.readers.add(reader)

        boards = await asyncio.shield(batch.boards)  # One stream's closing must not cancel the others' boards.
        return boards.get(reader)

    async def _draw_batch(self, table_id: int) -> dict[Reader, str]:
        async with self._one_at_a_time:
            readers = self._gathering.pop(table_id).readers
            try:
                return await self._draw(table_id, readers)
            except Exception:
                logger.exception("Table %s's boards could not be drawn for its streams", table_id)
                return {}
