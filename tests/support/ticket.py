"""The order ticket, as a student fills it in."""

from urllib.parse import urlencode

from tests.support.reading import plain_words
from tests.support.tabs import open_tab


def open_ticket(cast, by=None, **typed):
    """The Otters' ticket, already filled in, as Ada sees it."""
    return open_tab(by or cast.ada, "trade", cast.otters, query=urlencode(typed))


def preview_of(ticket):
    return plain_words(ticket.page.select_one("#preview"))


def place_button(ticket):
    """The words on the button that places the order, or None if there is no such button."""
    button = ticket.page.select_one("#place")
    return plain_words(button) if button else None
