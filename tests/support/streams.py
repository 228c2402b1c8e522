"""Pages and event streams over real HTTP, as a browser's script uses them."""

import json
import re
from html import unescape
from urllib.parse import urlencode

CSRF = "x" * 32
# Benchmarks time the reading of a page too, and an HTML parser would take longer than the server does.
MOVE_BUTTON = re.compile(r'<button\b[^>]*form="moves"\s+name="move"[^>]*>')
INPUT = re.compile(r"<input\b[^>]*>")
SELECT = re.compile(r"(<select\b[^>]*>)(.*?)</select>", re.DOTALL)
OPTION = re.compile(r"<option\b[^>]*>")
ATTRIBUTE = re.compile(r'\s([\w-]+)(?:="([^"]*)")?')
SET_UP = """
import json
from accounts.models import User
from games.lessons import running
from games.rules import all_games
from tests.support.cast import browser_of, make_class
teacher = User.objects.create(username="{game}", role="teacher")
room = make_class(teacher, "Period 1", Everyone=[f"Kid{{n}}" for n in range({students})])
lesson = running.create(teacher, "{game}", all_games()["{game}"].about.classroom | dict(move_seconds=0), room)
running.start(lesson)
session = lambda seat: browser_of(seat.players.get().user).cookies["sessionid"].value
tables = [list(map(session, table.seats.all())) for table in lesson.tables.all()]
print(json.dumps([lesson.pk, tables]))
"""


def attributes_of(tag):
    return {name: unescape(value) for name, value in ATTRIBUTE.findall(tag)}


def fields_of_the_moves_form(page):
    """As they are drawn."""
    fields = {}
    for tag in INPUT.findall(page):
        if 'form="moves"' in tag:
            field = attributes_of(tag)
            is_sent = "checked" in field or field.get("type") not in ("radio", "checkbox")
            if is_sent and "disabled" not in field:
                fields[field["name"]] = field.get("value", "")
    for tag, contents in SELECT.findall(page):
        if 'form="moves"' in tag:
            options = [attributes_of(option) for option in OPTION.findall(contents)]
            chosen = next((option for option in options if "selected" in option), options[0])
            fields[attributes_of(tag)["name"]] = chosen["value"]
    return fields


class Screen:
    def __init__(self, connect, lesson, session, page="play/"):
        self.connect = connect
        self.connection = connect()
        self.path = f"/lessons/{lesson}/{page}"
        self.page = ""
        self.headers = {"Cookie": f"sessionid={session}; csrftoken={CSRF}", "X-CSRFToken": CSRF}
        self.headers["Referer"] = f"https://{self.connection.host}:{self.connection.port}/"

    def request(self, path, body=None, **headers):
        headers |= self.headers | {"Content-Type": "application/x-www-form-urlencoded"}
        self.connection.request("POST" if body else "GET", path, body and urlencode(body), headers)
        reply = self.connection.getresponse()
        assert reply.status in (200, 204), reply.status
        return reply.read().decode()

    def find(self, pattern):
        found = re.search(pattern, self.page)
        return found[1] if found else ""

    @property
    def version(self):
        return self.find(r'data-version="(.*?)"')

    @property
    def stamp(self):
        return self.find(r'name="stamp" value="(.*?)"')

    def refresh(self, body=None):
        """With a body, it is a move. An unchanged board is not sent again."""
        path = self.path if body else f"{self.path}?version={self.version}"
        self.page = self.request(path, body, **{"HX-Request": "true"}) or self.page
        return self

    def hear(self, board):
        """Take the board that came with an event, or else ask for it."""
        if board:
            self.page = board
        else:
            self.refresh()

    def main_move(self):
        """The one that takes the game on: the dock's primary button, or else its first."""
        dock = self.page[self.page.index('class="dock') : self.page.index('class="alerts')]
        buttons = [button for button in map(attributes_of, MOVE_BUTTON.findall(dock)) if "disabled" not in button]
        primary = [button for button in buttons if "primary" in button.get("class", "").split()]
        return (primary or buttons)[0]["value"]

    def move(self, move):
        return self.refresh(fields_of_the_moves_form(self.page) | {"move": move, "stamp": self.stamp})

    def listen(self):
        """Returns a function that waits for the next event, and gives the board that came with it, if any."""
        connection = self.connect()
        connection.timeout = 10  # less than a heartbeat
        connection.request("GET", self.find(r'data-stream="(.*?)"'), headers={"Cookie": self.headers["Cookie"]})
        reply = connection.getresponse()

        def next_event():
            while not (line := reply.readline()).startswith(b"data:"):
                assert line, "the stream ended"
            data = json.loads(line.removeprefix(b"data:"))
            return data["board"] if isinstance(data, dict) else None

        next_event.close = connection.close
        next_event()
        return next_event
