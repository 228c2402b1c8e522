"""A game's board as one seat sees it, drawn from a position that a test has set up, with no lesson around it."""

import re
from urllib.parse import urlencode

from bs4 import BeautifulSoup
from django.http import QueryDict
from django.template.loader import render_to_string

from games.pages.reading import read_move
from tests.support.games import Loaded
from tests.support.reading import words

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve", "Fay"]


def news(game, count=1):
    """The last lines that the table was told, with names in place of seats."""
    lines = " ".join(str(line) for line in game.news[-count:])
    return re.sub(r"@(\d)", lambda seat: NAMES[int(seat[1])], lines)


def moves_of(game, seat):
    """The names of the moves that this seat may make."""
    return {choice.name for choice in game.legal(seat)}


def _read(element):
    return re.sub(r" (?=[:.,])", "", words(element))


def _entered(field):
    if field.name == "select":
        return field.option.get("value", field.option.text)
    if field.get("type") in ("checkbox", "radio") and not field.has_attr("checked"):
        return None
    return field.get("value", "")


class Screen:
    """A seat of None is the projector."""

    def __init__(self, game, seat, names=NAMES):
        self.game = game
        self.seat = seat
        can_move = seat is not None and not game.over
        context = {
            "v": game.view(seat),
            "about": game.about,
            "names": names,
            "can_move": can_move,
            "my_turn": can_move and seat in game.waiting(),
            "stamp": "stamp",
            "csrf_token": "token",
        }
        board = render_to_string(f"boards/{game.about.slug}.html", context)
        dock = "" if game.over else render_to_string(f"boards/{game.about.slug}/dock.html", context)
        self.page = BeautifulSoup(f'<div class="dock">{dock}</div><div class="playfield">{board}</div>', "html.parser")

    def text(self, selector):
        return _read(self.page.select_one(selector))

    def texts(self, selector):
        return [_read(element) for element in self.page.select(selector)]

    def buttons(self, within="*"):
        """The labels of those that make a move."""
        return self.texts(f"{within} button[name=move]")

    def press(self, label, *rolls, within="*", **typed):
        """Sends the button's form as a browser would, and returns the game after that move."""
        buttons = self.page.select(f"{within} button[name=move]")
        button = next((button for button in buttons if _read(button).startswith(label)), None)
        assert button is not None, f"There is no button {label!r} among {self.buttons(within)}"

        sent = {field["name"]: _entered(field) for field in self._fields_of(button) if _entered(field) is not None}
        assert set(typed) <= {field["name"] for field in self._fields_of(button)}
        data = QueryDict(urlencode(sent | typed | {"move": button["value"]}))
        if rolls:
            self.game.dice = Loaded(*rolls)
        self.game.play(self.seat, read_move(data, self.game, self.seat))
        return self.game

    def _fields_of(self, button):
        if button.has_attr("form"):
            return self.page.select(f":is(input, select)[form={button['form']}]")
        return button.find_parent("form").select("input, select")
