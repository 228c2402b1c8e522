"""Pages and event streams over real HTTP, as a browser's script uses them."""

import re
from urllib.parse import urlencode

CSRF = "x" * 32
SIDE_MOVES = re.compile("vote|offer|borrow|restart|set_job|sell|buy|close|reverse|bid")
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


class Screen:
    def __init__(self, connect, lesson, session):
        self.connect = connect
        self.connection = connect()
        self.path = f"/lessons/{lesson}/play/"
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
        return next(iter(re.findall(pattern, self.page)), "")

    @property
    def version(self):
        return self.find(r'data-version="(.*?)"')

    def refresh(self, body=None):
        """With a body, it is a move. An unchanged board is not sent again."""
        path = self.path if body else f"{self.path}?version={self.version}"
        self.page = self.request(path, body, **{"HX-Request": "true"}) or self.page
        return self

    def main_move(self):
        """One that takes the game on, unlike a trade or a loan."""
        moves = re.findall(r'name="move" value="(.*?)"', self.page)
        return next(move for move in moves if not SIDE_MOVES.match(move)).replace("&amp;", "&")

    def move(self, move):
        fields = dict(re.findall(r'name="(\w+)"\s+value="(\w+)"\s+checked', self.page))
        return self.refresh(fields | {"move": move, "stamp": self.find(r'name="stamp" value="(.*?)"'), "n": 1})

    def listen(self):
        """Returns a function that waits for the next event."""
        connection = self.connect()
        connection.timeout = 10  # less than a heartbeat
        connection.request("GET", self.find(r'data-stream="(.*?)"'))
        reply = connection.getresponse()

        def next_event():
            while not (line := reply.readline()).startswith(b"data:"):
                assert line, "the stream ended"

        next_event.close = connection.close
        next_event()
        return next_event
