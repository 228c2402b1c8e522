import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.lessons import updates
from games.pages import stream

EXPIRED = 9  # a lesson
TABLE_1 = stream.address(1, "table-1", "room-1")
TABLE_2 = stream.address(1, "table-2", "room-1")
ANOTHER_LESSON = stream.address(2, "console-2")


async def all_but_the_expired(lesson_ids):
    return lesson_ids - {EXPIRED}


class Connection:
    """A browser's end of an event stream, for the tabs that were given these addresses."""

    def __init__(self, *addresses, lessons_in_use=all_but_the_expired, courier=None, session=""):
        self.received = asyncio.Queue()
        self.to_server = asyncio.Queue()
        path = stream.PREFIX + ",".join(address.removeprefix(stream.PREFIX) for address in addresses)
        scope = {"path": path, "headers": [(b"cookie", f"sessionid={session}; csrftoken=secret".encode())]}
        serving = stream.serve(scope, self.to_server.get, self.received.put, lessons_in_use, courier)
        self.served = asyncio.create_task(serving)

    async def next_message(self):
        return await asyncio.wait_for(self.received.get(), timeout=5)

    async def tabs_woken(self, count):
        """The places of the tickets that the next events name."""
        events = [await self.next_message() for _ in range(count)]
        return sorted(int(event["body"].partition(b"data:")[2]) for event in events)

    async def is_quiet(self):
        await asyncio.sleep(0.02)
        return self.received.empty()

    async def has_ended(self):
        message = await self.next_message()
        return not message.get("more_body") and await self.served is None

    async def close(self):
        await self.to_server.put({"type": "http.disconnect"})
        await self.served


async def listen_to(*addresses):
    await updates.relay()
    connection = Connection(*addresses)
    assert (await connection.next_message())["status"] == 200
    assert await connection.tabs_woken(len(addresses)) == list(range(len(addresses)))
    return connection


@pytest.fixture
def run(settings, monkeypatch):
    """Runs a coroutine as a server without Redis would, with announcements sent at once."""
    settings.REDIS_URL = ""
    monkeypatch.setattr(updates, "_loop", None)
    monkeypatch.setattr(updates.transaction, "on_commit", lambda send: send())
    with ThreadPoolExecutor(1) as server:
        yield lambda coroutine: server.submit(asyncio.run, coroutine).result()


@pytest.mark.parametrize(
    ("channel", "woken"), [("table-1", [0]), ("table-2", [1]), ("room-1", [0, 1]), ("console-2", [2]), ("table-3", [])]
)
def test_each_tab_hears_of_its_own_channels_only(run, channel, woken):
    async def scenario():
        connection = await listen_to(TABLE_1, TABLE_2, ANOTHER_LESSON)
        updates.announce(channel)
        assert await connection.tabs_woken(len(woken)) == woken
        assert await connection.is_quiet()
        await connection.close()

    run(scenario())


def test_a_quiet_stream_gets_a_heartbeat(run, monkeypatch):
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.01)

    async def scenario():
        connection = await listen_to(TABLE_1)
        assert await connection.tabs_woken(1) == [0]
        await connection.close()

    run(scenario())


def test_nothing_is_sent_to_a_page_that_has_closed(run):
    async def scenario():
        connection = await listen_to(TABLE_1)
        await connection.close()
        updates.announce("table-1")
        assert await connection.is_quiet()

    run(scenario())


BAD_ADDRESSES = {
    "mistyped": TABLE_1 + "x",
    "edited": TABLE_1.replace("table-1", "table-2"),
    "expired": stream.address(EXPIRED, "table-1"),
    "empty": "",
    "not ASCII": "é:é",
}


@pytest.mark.parametrize("fault", BAD_ADDRESSES)
def test_a_bad_address_is_not_found(run, fault):
    async def scenario():
        assert (await Connection(BAD_ADDRESSES[fault]).next_message())["status"] == 404

    run(scenario())


@pytest.mark.parametrize("fault", BAD_ADDRESSES)
def test_a_bad_ticket_hears_nothing_and_silences_no_other(run, fault):
    async def scenario():
        connection = Connection(BAD_ADDRESSES[fault], TABLE_2)
        assert (await connection.next_message())["status"] == 200
        assert await connection.tabs_woken(1) == [1]
        assert await connection.is_quiet()
        await connection.close()

    run(scenario())


def test_a_stream_takes_only_so_many_tickets(run):
    async def scenario():
        connection = Connection(*[TABLE_1] * (stream.MOST_TICKETS + 1))
        await connection.next_message()
        await connection.tabs_woken(stream.MOST_TICKETS)
        assert await connection.is_quiet()
        await connection.close()

    run(scenario())


def test_a_stream_ends_when_its_own_lesson_is_deleted(run):
    async def scenario():
        connection = await listen_to(TABLE_1)
        updates.announce("deletion-2")
        assert await connection.is_quiet()
        updates.announce("deletion-1")
        assert await connection.has_ended()

    run(scenario())


def test_a_stream_ends_in_time_so_that_its_tickets_are_checked_again(run, monkeypatch):
    monkeypatch.setattr(stream, "LONGEST_SECONDS", 0.05)

    async def scenario():
        connection = await listen_to(TABLE_1)
        assert await connection.has_ended()

    run(scenario())


def test_no_stream_opens_while_the_database_is_away(run):
    async def fail(lesson_ids):
        raise stream.Unavailable

    async def scenario():
        assert (await Connection(TABLE_1, lessons_in_use=fail).next_message())["status"] == 503

    run(scenario())
