"""Reading a page as a student does: its words, not its context."""

from copy import copy
from decimal import Decimal

from bs4 import BeautifulSoup

from tests.support.cast import browser_of


def open_page(user, url):
    response = browser_of(user).get(url)
    assert response.status_code == 200
    return BeautifulSoup(response.text, "html.parser").main


def team_page(cast, path=""):
    return open_page(cast.ada, f"/teams/{cast.otters.pk}/{path}")


def words(element):
    return " ".join(element.get_text(" ").split())


def rows(table):
    return [words(row) for row in table.select("tbody tr, tfoot tr")]


def number(text):
    return Decimal(text.translate(str.maketrans("−", "-", "$,%+ ")))


def plain_words(element):
    """Its words as they are displayed: with no space added at a tag, and without the meanings of terms."""
    shown = copy(element)
    for meaning in shown.select(".meaning"):
        meaning.decompose()
    for block in shown.select("p, li, div, dt, dd, th, td, small, h1, h2, h3"):
        block.insert_before(" ")
        block.insert_after(" ")
    return " ".join(shown.get_text().split())


def facts(element):
    """Each label in a list of facts, with what stands beside it."""
    found = {}
    for label in element.select("dt"):
        found[plain_words(label)] = " ".join(plain_words(value) for value in label.find_next_siblings("dd"))
    return found
