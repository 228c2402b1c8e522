"""Playing the `statewide` competition, and reading its rankings, awards and files."""

import csv
import re
from datetime import date
from html import unescape

from smg.market.models import DailyPrice
from smg.oversight import awards
from smg.reports import rankings


def race(statewide):
    """Otters finish first, Owls second and Foxes third. Until October 12, Foxes lead."""
    statewide.go("10-05 10:00").order("buy", 100, "RISE", by=statewide.cleo)
    statewide.order("buy", 10, "CALM")
    statewide.order("buy", 50, "RISE", by=statewide.outsider)
    statewide.go("10-12 20:00").competition.refresh_from_db()
    DailyPrice.objects.filter(security__symbol="CALM", day__gte=date(2026, 10, 14)).update(open=550_000, close=550_000)
    statewide.go("10-13 10:00").order("buy", 1000, "CALM")
    statewide.order("short", 400, "CALM", by=statewide.cleo)
    statewide.go("10-14 20:00").competition.refresh_from_db()
    return statewide


def table(statewide, **selection):
    statewide.competition.refresh_from_db()
    chosen = rankings.Selection(**selection)
    return [(row.place, row.team.name, row.moved) for row in rankings.Standings(statewide.competition, chosen)[:]]


def won(statewide):
    statewide.competition.refresh_from_db()
    return [(award.title, award.place, award.team.name) for award in awards.award_lists(statewide.competition)]


def words_on(reply):
    """A page's text, without its tags."""
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", reply.text)).split())


def rows_in(reply):
    return list(csv.DictReader(reply.getvalue().decode("utf-8-sig").splitlines()))
