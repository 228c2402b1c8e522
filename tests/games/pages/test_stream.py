import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.lessons import updates
from games.pages import stream


class Connection:
    """A browser's end of an event stream."""

    def __init__(self, address):
        self.received = asyncio.Queue()
        self.to_server = asyncio.Queue()
        self.served = asyncio.create_task(stream.serve({"path": address}, self.to_server.get, self.received.put))

    async def next_message(self):
        return await asyncio.wait_for(self.received.get(), timeout=5)

    async def is_quiet(self):
        await asyncio.sleep(0.02)
        return self.received.empty()

    async def close(self):
        await self.to_server.put({"type": "http.disconnect"})
        await self.served


async def listen_to(channel):
    await updates.relay()
    connection = Connection(stream.address(channel))
    assert (await connection.next_message())["status"] == 200
    assert (await connection.next_message())["body"] == b"retry: 1000\ndata: changed\n\n"
    return connection


@pytest.fixture
def run(settings, monkeypatch):
    """Runs a coroutine as a server without Redis would, with announcements sent at once."""
    settings.REDIS_URL = ""
    monkeypatch.setattr(updates, "_loop", None)
    monkeypatch.setattr(updates.transaction, "on_commit", lambda send: send())
    with ThreadPoolExecutor(1) as server:
        yield lambda coroutine: server.submit(asyncio.run, coroutine).result()


def test_a_page_hears_of_its_own_table_only(run):
    async def scenario():
        connection = await listen_to("table-1")
        updates.announce("table-2")
        assert await connection.is_quiet()
        updates.announce("console-1", "table-1")
        assert b"data: changed" in (await connection.next_message())["body"]
        await connection.close()

    run(scenario())


def test_a_quiet_stream_gets_a_heartbeat(run, monkeypatch):
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.01)

    async def scenario():
        connection = await listen_to("table-1")
        assert b"data: changed" in (await connection.next_message())["body"]
        await connection.close()

    run(scenario())


def test_nothing_is_sent_to_a_page_that_has_closed(run):
    async def scenario():
        connection = await listen_to("table-1")
        await connection.close()
        updates.announce("table-1")
        assert await connection.is_quiet()

    run(scenario())


def test_a_mistyped_address_is_not_found(run):
    async def scenario():
        connection = Connection(stream.address("table-1") + "x")
        assert (await connection.next_message())["status"] == 404

    run(scenario())
