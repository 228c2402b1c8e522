from datetime import date, timedelta

import pytest
from django.core.exceptions import ValidationError

from smg.market.live import feed
from smg.market.models import CorporateAction, DailyPrice
from smg.reports.account import account_of
from smg.trading import clock, competitions, orders
from smg.trading.errors import Conflict
from smg.trading.models import LedgerEntry, Order, Statement
from tests.support.cast import api_of, browser_of, make_class
from tests.support.fake_yahoo import Listed
from tests.support.markets import at


def outcome(order):
    order.refresh_from_db()
    return order.status, order.reason or order.price


def test_a_real_time_order_gets_the_first_quote_stamped_after_it(live):
    live.yahoo.listed["CALM"].ticks = [(at("10-01 10:59"), 50), (at("10-01 11:00:02"), 51), (at("10-01 11:00:06"), 52)]
    order = live.tick("10-01 11:00").order("buy", 10, "CALM")
    live.tick(seconds=1)
    assert outcome(order) == ("pending", None)
    with pytest.raises(Conflict, match="too late"):
        orders.cancel_order(order, live.cast.ada)
    live.tick(seconds=3)
    assert outcome(order) == ("filled", 510000)
    assert order.entries.get().at == order.quoted_at == at("10-01 11:00:02")


def test_a_delayed_feed_never_gives_a_price_that_was_already_visible(live):
    live.yahoo.delay = timedelta(minutes=15)
    live.yahoo.listed["CALM"].ticks = [(at("10-01 10:45"), 50), (at("10-01 10:58"), 54), (at("10-01 11:01"), 55)]
    order = live.tick("10-01 11:00").order("buy", 10, "CALM")
    assert [outcome(order)[1] for _ in range(4) if live.tick(minutes=5)] == [None, None, None, 550000]


def test_with_no_quote_a_real_time_order_gets_the_close(live):
    live.yahoo.listed["RISE"].ticks = [(at("10-05 09:31"), 100), (at("10-05 16:00"), 109)]
    order = live.tick("10-05 15:00").order("buy", 10, "RISE")
    live.tick("10-05 16:05")
    assert outcome(order) == ("pending", None)
    live.tick("10-05 16:21")
    assert outcome(order) == ("filled", 1100000)


def test_opens_and_closes_wait_until_final_and_later_orders_wait_behind_them(live):
    first = live.tick("10-06 08:00").order("buy", 1200, "RISE")
    second = live.tick("10-06 09:40").order("buy", 500, "CALM")
    other_team = live.order("buy", 10, "CALM", by=live.cast.cleo)
    live.tick(seconds=3)
    assert [outcome(order)[0] for order in (first, second, other_team)] == ["pending", "pending", "filled"]
    with pytest.raises(Conflict, match="too late"):
        orders.cancel_order(first, live.cast.ada)
    assert second.quote == 500000
    live.tick("10-06 10:06")
    assert [outcome(first), outcome(second)] == [("filled", 1200000), ("rejected", "buying_power")]
    assert not live.tick("10-06 16:05").cast.competition.ranks.exists()
    assert live.tick("10-06 16:21").cast.competition.ranks.get(overall=1).equity == 10599500


def test_a_feed_that_runs_late_is_not_believed_until_its_own_clock_is_past_the_bell(live):
    order = live.through("10-06 08:00").order("buy", 10, "RISE")
    live.yahoo.delay = timedelta(minutes=35)
    live.through("10-06 17:00")
    assert (outcome(order), live.cast.otters.statements.get().long_value) == (("filled", 1200000), 125000)


def test_an_order_entered_after_a_split_is_not_rescaled_by_it(live):
    before = live.tick("10-06 20:00").order("buy", 10, "TWIN")
    after = live.at("10-07 09:31").order("buy", 10, "TWIN")
    live.tick(seconds=3).tick("10-07 10:06")
    assert [(outcome(order), order.current_quantity) for order in (before, after)] == [
        (("filled", 400000), 20),
        (("filled", 400000), 10),
    ]


PLAN = [
    ("10-01 08:00", "buy", 100, "DIVI"),
    ("10-01 08:00", "short", 15, "TWIN"),
    ("10-02 12:00", "buy", 100, "FUND"),
    ("10-05 20:00", "buy", 1000, "RISE"),
    ("10-06 20:00", "cover", 5, "TWIN"),
    ("10-07 20:00", "sell", 50, "DIVI"),
]


def books_of(competition):
    entries = LedgerEntry.objects.filter(team__competition=competition).order_by("at", "pk")
    statements = Statement.objects.filter(team__competition=competition).order_by("day")
    return list(entries.values_list("at", "kind", "security__symbol", "quantity", "cash")), list(
        statements.values_list("day", "equity")
    )


@pytest.mark.parametrize("outage", [None, ("10-05 21:30", "10-09 11:00")])
def test_the_live_market_equals_the_replay_even_through_an_outage(live, outage):
    cast = live.cast
    on_the_feed = live.cast.competition
    for symbol in ("DIVI", "TWIN", "RISE", "FUND"):
        orders.look_up(on_the_feed, symbol)
    for when, *order in sorted([*PLAN, *((when,) for when in outage or ())], key=lambda step: step[0]):
        live.through(when)
        if order:
            live.order(*order)
        else:
            live.yahoo.status = 503 if when == outage[0] else 200
    live.through("10-10 08:00")
    cast.start()
    for when, *order in PLAN:
        cast.go(when).order(*order)
    assert len(books_of(on_the_feed)[1]) == 7
    assert books_of(on_the_feed) == books_of(cast.go("10-10 08:00").competition)


def test_during_an_outage_the_site_says_so_and_backs_off(live):
    live.at("10-01 08:00").order("buy", 10, "CALM")
    live.yahoo.status = 429
    live.tick("10-01 11:00")
    assert "have not been coming in" in browser_of(live.cast.ada).get(f"/teams/{live.cast.otters.pk}/").text
    with pytest.raises(Conflict, match="cannot be looked up"):
        live.order("buy", 10, "RISE")
    asked_at = []
    for minute in range(1, 17):
        live.yahoo.requests.clear()
        if live.tick(minutes=1).yahoo.requests:
            asked_at.append(minute)
    assert asked_at == [1, 3, 7, 15]
    live.yahoo.status = 200
    assert (live.tick(minutes=20).cast.otters.cash, feed.state().failing_since) == (9949500, None)


def test_requests_grow_with_symbols_not_with_teams_or_page_views(live):
    def requests_in_a_day(day, students):
        live.through(f"10-{day:02} 07:00")
        for student in students:
            live.order("buy", 10, "CALM", by=student)
        live.yahoo.requests.clear()
        live.through(f"10-{day:02} 11:00")
        for student in students:
            team = live.cast.team_of(student)
            for url in (
                f"/teams/{team.pk}/trade/?symbol=CALM&amount=10",
                f"/competitions/{team.competition_id}/market/CALM/",
            ):
                assert "$50.00" in browser_of(student).get(url).text
        return len(live.through(f"10-{day:02} 22:00").yahoo.requests)

    classroom = make_class(live.cast.teacher, "Big", **{f"T{number}": ["Kid"] for number in range(12)})
    live.cast.start("live", [classroom])
    classroom.students.update(accepted_rules_at=live.yahoo.now)
    students = list(classroom.students.all())
    assert requests_in_a_day(1, students[:1]) == requests_in_a_day(2, students)


def test_with_no_live_competition_the_feed_is_never_asked(cast, yahoo):
    from tasks import jobs

    yahoo.now = at("10-01 11:00")
    for name in jobs.JOBS:
        jobs.run_job(name)
    assert yahoo.requests == []


def test_a_stored_day_is_never_rewritten_and_a_dividend_is_paid_once(live):
    live.at("10-01 08:00").order("buy", 100, "DIVI")
    entry = live.through("10-07 22:00").yahoo.listed["DIVI"]
    entry.bars[date(2026, 10, 6)] = (41, 41)
    entry.dividends = {date(2026, 10, 8): 1}  # the feed corrects the ex-date
    live.through("10-09 22:00")
    assert (
        DailyPrice.objects.get(security__tracking__isnull=False, security__symbol="DIVI", day="2026-10-06").close
        == 400000
    )
    assert list(LedgerEntry.objects.filter(kind="dividend").values_list("cash", flat=True)) == [10000]


def test_a_dividend_reported_late_goes_to_who_held_on_the_ex_date(live):
    entry = live.yahoo.listed["DIVI"]
    dividends = entry.dividends
    entry.dividends = {}
    live.at("10-01 08:00").order("buy", 100, "DIVI")
    live.through("10-07 11:00").order("sell", 100, "DIVI")
    live.order("buy", 500, "DIVI", by=live.cast.cleo)
    live.tick(seconds=3)
    entry.dividends = dividends
    live.through("10-08 22:00")
    assert list(LedgerEntry.objects.filter(kind="dividend").values_list("team__name", "cash")) == [("Otters", 10000)]


def test_a_funds_dividend_comes_with_its_evening_price_and_before_that_days_orders(live):
    live.prices("FUND", {0: (20, 20), 2: (19, 19)}).dividends = {date(2026, 10, 2): 1}
    live.at("10-01 08:00").order("buy", 100, "FUND")
    live.through("10-02 12:00").order("buy", 100, "FUND")
    live.through("10-02 22:00")
    assert list(LedgerEntry.objects.order_by("pk").values_list("kind", "cash")) == [
        ("buy", -200500),
        ("dividend", 10000),
        ("buy", -190500),
    ]
    assert CorporateAction.objects.filter(security__tracking__isnull=False).count() == 1


@pytest.mark.parametrize("fault", ["no prices", "errors"])
def test_one_silent_symbol_blocks_nobody_and_counts_as_not_traded_by_morning(live, fault):
    symbol = "HALT" if fault == "no prices" else "RISE"
    stuck = live.through("10-05 22:00").order("buy", 10, symbol)
    live.order("buy", 10, "CALM", by=live.cast.cleo)
    live.yahoo.broken = live.yahoo.unquoted = {"RISE"}
    live.through("10-06 22:00")
    assert (outcome(stuck), live.cast.foxes.statements.count(), feed.state().failing_since) == (
        ("pending", None),
        1,
        None,
    )
    live.through("10-07 07:00")
    assert (outcome(stuck), live.cast.competition.ranks.count()) == (("rejected", "no_price"), 1)


def test_what_cannot_be_bought_is_refused_with_the_reason(live):
    listed = live.yahoo.listed
    bars = listed["CALM"].bars
    listed |= {
        "PINK": Listed("Pink Co", bars, exchange="PNK"),
        "DEAD": Listed("Dead Co", bars, exchange="YHD"),
        "TRIPL": Listed("Example Daily Bull 3X Shares", bars, "ETF", "PCX"),
        "THIN": Listed("Thin Co", bars, facts={"marketCap": 10**9, "averageDailyVolume3Month": 9999}),
        "VAGUE": Listed("Vague Co", bars, facts={}),
        "BRK-B": Listed("Class B Co", bars),
    }
    live.tick("10-01 11:00")
    placed = [
        live.order("buy", 10, symbol)
        for symbol in ("PINK", "ABROAD", "DEAD", "TRIPL", "THIN", "VAGUE", "brk-b", "BRK.B")
    ]
    live.tick(seconds=3)
    reasons = ["not_listed", "not_listed", "unknown_security", "blocked", "blocked", "small_cap", 500000, 500000]
    assert [outcome(order)[1] for order in placed] == reasons
    assert [
        "over the counter" in placed[0].message,
        "abroad" in placed[1].message,
        "leveraged" in placed[3].message,
    ] == [True] * 3
    assert [holding.quote.listing.symbol for holding in account_of(live.cast.otters).holdings] == ["BRK.B"]
    competitions.change_terms(live.cast.competition, allow_barred=True)
    assert live.order("buy", 10, "TRIPL").status == "pending"


def test_a_student_finds_a_company_by_name_and_a_class_costs_one_search(live):
    url = f"/teams/{live.tick('10-01 11:00').cast.otters.pk}/trade/"
    live.yahoo.requests.clear()
    typing = browser_of(live.cast.ada).get(f"{url}preview/", {"symbol": "rising rock"}, headers={"HX-Request": "true"})
    assert ("Search Nasdaq and the NYSE" in typing.text, live.yahoo.requests) == (True, [])
    for student in (live.cast.ada, live.cast.ben):
        assert 'name="symbol" value="RISE"' in browser_of(student).post(url, {"symbol": "rising rock"}).text
    assert len(live.yahoo.requests) == 1
    browser_of(live.cast.ada).post(url, {"symbol": "RISE"})
    live.tick(minutes=2).at("10-01 11:07")
    assert "5 min ago" in browser_of(live.cast.ada).get(url, {"symbol": "RISE", "amount": 10}).text
    found = api_of(live.cast.ada).get(f"/api/v1/competitions/{live.cast.competition.pk}/search/", {"q": "cereal"})
    assert [row["symbol"] for row in found.data["results"]] == ["CALM"]


def test_the_clock_is_the_wall_clock(live):
    assert live.order("buy", 10, "CALM").reason == "competition_closed"
    with pytest.raises(Conflict, match="real clock"):
        clock.advance(live.cast.competition, at("10-05 10:00"))
    with pytest.raises(ValidationError, match="in the past"):
        live.at("10-02 08:00").cast.start("live")


def test_a_laptop_that_slept_through_the_term_finishes_it(live):
    live.at("10-01 08:00").order("buy", 100, "DIVI")
    live.tick("12-05 12:00").tick(minutes=1)
    assert (live.cast.competition.finished, live.cast.otters.statements.count()) == (True, 42)
    assert Order.objects.get().price == 400000
