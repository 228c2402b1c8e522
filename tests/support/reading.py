"""Reading a page as a student does: its words, not its context."""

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
