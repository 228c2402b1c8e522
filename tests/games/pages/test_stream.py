import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.lessons import updates
from games.pages import stream
from games.pages.delivery import Addressee, Courier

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

    async def next_board(self):
        name, data = (await self.next_message())["body"].decode().strip().split("\n")
        assert name == "event: board"
        return json.loads(data.removeprefix("data: "))

    async def is_quiet(self):
        await asyncio.sleep(0.02)
        return self.received.empty()

    async def has_ended(self):
        message = await self.next_message()
        return not message.get("more_body") and await self.served is None

    async def close(self):
        await self.to_server.put({"type": "http.disconnect"})
        await self.served


async def listen_to(*addresses, **options):
    await updates.relay()
    connection = Connection(*addresses, **options)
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


# A whole class's boards


def address_of(seat):
    return stream.address(1, f"seat-1-{seat}", boards_for=Addressee(table_id=1, player_id=100 + seat, language="en"))


class Artist:
    """Draws a board for everyone but those who have signed out, and counts its batches."""

    def __init__(self):
        self.batches = []
        self.may_finish = asyncio.Event()
        self.may_finish.set()
        self.courier = Courier(self.draw)

    async def draw(self, table_id, readers):
        self.batches.append(len(readers))
        await self.may_finish.wait()
        return {
            reader: f"<p>\n{reader.addressee.player_id} {reader.session_key} {reader.csrf_cookie}</p>"
            for reader in readers
            if reader.session_key != "ended"
        }

    async def listen(self, seats):
        return [await listen_to(address_of(seat), courier=self.courier, session=f"key{seat}") for seat in range(seats)]


@pytest.mark.parametrize("channel", ["table-1", "room-1"])
def test_forty_boards_are_drawn_together_and_each_goes_to_its_own_stream(run, channel):
    async def scenario():
        artist = Artist()
        connections = await artist.listen(40)
        updates.announce(channel)
        for seat, connection in enumerate(connections):
            assert await connection.next_board() == {"place": 0, "board": f"<p>\n{100 + seat} key{seat} secret</p>"}
        assert await connections[0].is_quiet()
        assert artist.batches == [40]

    run(scenario())


def test_a_sealed_move_wakes_one_seat_and_draws_nothing(run):
    async def scenario():
        artist = Artist()
        mover, classmate = await artist.listen(2)
        updates.announce("seat-1-0", "console-1")
        assert await mover.tabs_woken(1) == [0]
        assert await classmate.is_quiet()
        assert artist.batches == []

    run(scenario())


def test_a_page_that_is_refused_its_board_is_told_to_ask(run):
    async def scenario():
        connection = await listen_to(TABLE_2, address_of(0), courier=Artist().courier, session="ended")
        updates.announce("table-1")
        assert await connection.tabs_woken(1) == [1]

    run(scenario())


def test_pages_are_told_to_ask_if_drawing_fails(run, caplog):
    async def fail(table_id, readers):
        raise ValueError

    async def scenario():
        connection = await listen_to(address_of(0), courier=Courier(fail))
        updates.announce("table-1")
        assert await connection.tabs_woken(1) == [0]

    run(scenario())
    assert "could not be drawn" in caplog.text


def test_a_change_during_a_drawing_gets_another_and_a_closed_page_spoils_neither(run):
    async def scenario():
        artist = Artist()
        leaver, stayer = await artist.listen(2)
        artist.may_finish.clear()
        updates.announce("table-1")
        assert await stayer.is_quiet()

        await leaver.close()
        updates.announce("table-1")
        assert await stayer.is_quiet()
        artist.may_finish.set()
        await stayer.next_board()
        await stayer.next_board()
        assert artist.batches == [2, 1]

    run(scenario())


def test_a_page_that_is_sent_boards_still_gets_heartbeats(run, monkeypatch):
    monkeypatch.setattr(stream, "HEARTBEAT_SECONDS", 0.01)

    async def scenario():
        (connection,) = await Artist().listen(1)
        assert await connection.tabs_woken(1) == [0]

    run(scenario())
