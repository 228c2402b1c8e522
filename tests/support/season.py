"""A program's season, and reading its pages and files."""

import csv
import re
from datetime import date
from html import unescape

from smg.market.models import DailyPrice
from smg.oversight import awards
from smg.reports import rankings


def race(season):
    """Otters finish first, Owls second and Foxes third. Until October 12, Foxes lead."""
    season.go("10-05 10:00").order("buy", 100, "RISE", by=season.cleo)
    season.order("buy", 10, "CALM")
    season.order("buy", 50, "RISE", by=season.outsider)
    season.go("10-12 20:00").competition.refresh_from_db()
    DailyPrice.objects.filter(security__symbol="CALM", day__gte=date(2026, 10, 14)).update(open=550_000, close=550_000)
    season.go("10-13 10:00").order("buy", 1000, "CALM")
    season.order("short", 400, "CALM", by=season.cleo)
    season.go("10-14 20:00").competition.refresh_from_db()
    return season


def table(season, **selection):
    season.competition.refresh_from_db()
    chosen = rankings.Selection(**selection)
    return [(row.place, row.team.name, row.moved) for row in rankings.Standings(season.competition, chosen)[:]]


def won(season):
    season.competition.refresh_from_db()
    return [(award.title, award.place, award.team.name) for award in awards.award_lists(season.competition)]


def words_on(reply):
    """A page's text, without its tags."""
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", reply.text)).split())


def hidden_fields(reply):
    """What a page carries for its forms, less the key that would have each answered by a redirect."""
    found = re.findall(r'<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?', reply.text)
    return {name: unescape(value) for name, value in found if name != "form_key"}


def rows_in(reply):
    return list(csv.DictReader(reply.getvalue().decode("utf-8-sig").splitlines()))
