"""Corrections against a competition that had the right data all along."""

from datetime import date, timedelta
from random import Random

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import DatabaseError, transaction

from smg.market import calendar
from smg.market.store import save_market
from smg.oversight import corrections, publishing
from smg.oversight.corrections import posting
from smg.rules import settling
from smg.rules.day import Statement as Figures
from smg.rules.money import to_price
from smg.rules.orders import Side, Status
from smg.rules.securities import ActionKind
from smg.rules.settings import Pricing
from smg.rules.trades import trade
from smg.trading import audit, books, clock, interventions, orders, ranks
from smg.trading.errors import Conflict
from smg.trading.models import LedgerEntry, LogEntry, Order
from tasks import jobs
from tests.support.cast import api_of, browser_of
from tests.support.markets import ACTIONS, at, market_data
from tests.support.tabs import open_tab

SESSIONS = calendar.sessions_between(date(2026, 9, 30), date(2026, 11, 30))
PLAYED = SESSIONS[1:26]
SYMBOLS = ("CALM", "RISE", "FALL")


def fix(cast, correction):
    cast.competition.refresh_from_db()
    return posting.post(cast.competition, cast.teacher, correction, "Checked").changes


def reprice(cast, symbol, day, opening=None, close=None, by=None, **options):
    prices = [price and to_price(price) for price in (opening, close)]
    cast.competition.refresh_from_db()
    return corrections.price(cast.competition, by or cast.teacher, symbol, date(2026, 10, day), *prices, **options)


def books_of(team):
    """All that a team can see of its money, without the ids that differ between markets."""
    positions = team.positions.order_by("security__symbol").values_list("security__symbol", *books.HOLDING)
    entries = LedgerEntry.objects.filter(team=team).values_list("at", "kind", "cash", "quantity", "fees", "gain")
    return {
        "account": (team.cash, team.margin_call_since, team.first_fill_on),
        "positions": list(positions),
        "entries": sorted(entries),
        "statements": list(team.statements.order_by("day").values_list(*Figures._fields)),
        "ranks": list(team.ranks.order_by("day").values_list("day", "overall", "by_other_measure", "equity")),
    }


def random_bars(random):
    bars = {}
    level = dict.fromkeys(SYMBOLS, 6000)
    for session in SESSIONS:
        for symbol in SYMBOLS:
            opening = max(800, round(level[symbol] * random.uniform(0.95, 1.05)))
            level[symbol] = max(800, round(opening * random.uniform(0.88, 1.1)))
            bars[session.day, symbol] = (opening, level[symbol])
    return bars


def market_of(cast, bars, actions=""):
    rows = [f"{day},{symbol},{opening / 100},{close / 100}" for (day, symbol), (opening, close) in bars.items()]
    rows += [f"{session.day},IDX,,1000" for session in SESSIONS]
    securities = "symbol,name,kind,exchange,market_cap\nIDX,Index,index,,\n"
    securities += "".join(f"{symbol},{symbol} Co,stock,NYSE,9000000000\n" for symbol in SYMBOLS)
    prices = "\n".join(["date,symbol,open,close", *rows])
    actions = ACTIONS.splitlines()[0] + "\n" + actions
    return save_market("M", "replay", cast.teacher, market_data(securities=securities, prices=prices, actions=actions))


def play(cast, tickets):
    """Enter each ticket at its moment. Returns the orders that filled, by the ticket's number."""
    placed = {}
    for number, (moment, student, ticket) in tickets.items():
        clock.advance(cast.competition, moment)
        placed[number] = orders.place_order(cast.team_of(student), student, ticket, "")
    cast.go("11-08 12:00")
    for order in placed.values():
        order.refresh_from_db()
    return {number: order for number, order in placed.items() if order.status == Status.FILLED}


def random_tickets(cast, random):
    """Both teams borrow heavily on the first morning, so that interest and margin calls come into it."""
    tickets = [
        (PLAYED[0].opens_at, cast.ada, orders.Ticket(Side.BUY, "FALL", 2000)),
        (PLAYED[0].opens_at, cast.cleo, orders.Ticket(Side.SHORT, "RISE", 1800)),
    ]
    for session in sorted(random.choices(PLAYED, k=14)):
        student = random.choice([cast.ada, cast.cleo])
        side = random.choice(list(Side))
        symbol = {Side.SELL: "FALL", Side.COVER: "RISE"}.get(side) or random.choice(SYMBOLS)
        moment = session.opens_at + timedelta(hours=random.choice([-1, 1, 9]))
        tickets.append((moment, student, orders.Ticket(side, symbol, random.randint(10, 300))))
    return dict(enumerate(sorted(tickets, key=lambda ticket: ticket[0])))


def a_mistake(cast, random, kind, bars):
    """The wrong prices, the missing action, and how to make the correction once it has been played."""
    day = random.choice(PLAYED[1:12]).day
    symbol = random.choice(SYMBOLS[1:])
    if kind == "price":
        right = [cents * 100 for cents in bars[day, symbol]]
        wrong = bars | {(day, symbol): tuple(round(cents * random.uniform(0.6, 1.5)) for cents in bars[day, symbol])}
        return wrong, "", lambda: corrections.price(cast.competition, cast.teacher, symbol, day, *right)
    value = {"dividend": f"{random.randint(1, 300) / 100}", "split": random.choice(["2:1", "3:2", "4:5"])}[kind]
    terms = (symbol, day, ActionKind(kind), value)
    return bars, f"{day},{symbol},{kind},{value},", lambda: corrections.action(cast.competition, cast.teacher, *terms)


def fill_whatever_the_checks_say(portfolio, order, quotes, point, rules):
    """T6, written apart from the product: a sell or cover is cut to the shares held."""
    held = portfolio.position(order.security).quantity
    quote = quotes[order.security]
    most = {
        Side.SELL: held,
        Side.COVER: -held,
        Side.BUY: order.quantity * (held >= 0),
        Side.SHORT: order.quantity * (held <= 0),
    }
    if (quantity := min(order.quantity, most[order.side])) > 0:
        trade(portfolio, order.side, quantity, quote, point, rules, order.id)
    return order.filled(order.quantity, quote.price, point)


@pytest.mark.parametrize("kind", ["price", "dividend", "split", "void"])
@pytest.mark.parametrize("seed", range(6))
def test_restating_gives_the_books_of_a_competition_that_was_right_all_along(cast, monkeypatch, kind, seed):
    random = Random(f"{kind}{seed}")
    pricing = list(Pricing)[seed % 2]
    bars = random_bars(random)
    wrong, action, correction = (bars, "", None) if kind == "void" else a_mistake(cast, random, kind, bars)
    tickets = random_tickets(cast, random)
    cast.start(market_of(cast, wrong), pricing=pricing)
    filled = play(cast, tickets)
    before = [books_of(cast.otters), books_of(cast.foxes)]
    posted = set(LedgerEntry.every.values_list("pk", "cash", "quantity"))
    cast.competition.refresh_from_db()
    fix(cast, correction() if correction else corrections.void(filled.pop(random.choice(list(filled)[:4]))))
    restated = [books_of(cast.otters), books_of(cast.foxes)]
    assert restated != before
    assert posted <= set(LedgerEntry.every.values_list("pk", "cash", "quantity"))
    assert list(audit.audit()) == []

    # The same tickets, entered day by day on the right data. None may be refused or resized for a split.
    cast.start(market_of(cast, bars, action), pricing=pricing)
    monkeypatch.setattr(settling, "try_order", fill_whatever_the_checks_say)
    monkeypatch.setattr("smg.rules.actions.adjust_order", lambda order, *action: order)
    assert play(cast, {number: tickets[number] for number in filled}).keys() == filled.keys()
    assert [books_of(cast.otters), books_of(cast.foxes)] == restated


def test_a_preview_changes_nothing_and_the_correction_does_what_it_showed(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.go("10-09 20:00")
    before = books_of(cast.otters)
    [shown] = posting.preview(cast.competition, reprice(cast, "RISE", 5, opening=90)).changes
    assert (shown.team, shown.difference) == (cast.otters, 100 * 1000)
    assert books_of(cast.otters) == before
    assert not LogEntry.objects.exists()
    [done] = fix(cast, reprice(cast, "RISE", 5, opening=90))
    assert (done.before, done.after) == (shown.before, shown.after)
    assert cast.otters.orders.get().price == to_price(90)
    assert "Corrected RISE's open to $90.00" in cast.otters.log.get().what


@pytest.fixture
def large(monkeypatch):
    """Makes two teams a crowd."""
    monkeypatch.setattr(posting, "TEAMS_AT_ONCE", 1)
    monkeypatch.setattr(ranks, "TEAM_DAYS_AT_ONCE", 1)


def both_buy_rise(cast):
    cast.start()
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("buy", 300, "RISE", by=cast.cleo)
    return cast.go("10-09 20:00")


def finish_corrections():
    for _ in range(100):
        jobs.continue_corrections()
    assert not posting.unfinished().exists()


def test_a_large_correction_is_worked_off_during_play_and_gives_the_same_books(cast, request):
    def play_on(after_each):
        for day, student in ((12, cast.ada), (13, cast.cleo), (14, cast.ada), (15, cast.cleo)):
            assert cast.go(f"10-{day} 10:00").order("sell", 20, "RISE", by=student).status == Status.FILLED
            after_each()
        finish_corrections()
        return [books_of(cast.otters), books_of(cast.foxes)]

    def rise_was_dear():
        return reprice(both_buy_rise(cast), "RISE", 5, opening=140)

    assert len(fix(cast, rise_was_dear())) == 2
    at_once = play_on(lambda: None)
    assert [books["ranks"][0][1] for books in at_once] == [1, 2], "the correction turns the first ranking round"

    request.getfixturevalue("large")
    correction = rise_was_dear()
    assert posting.post(cast.competition, cast.teacher, correction, "Checked")[:2] == ([], 2)
    assert play_on(jobs.continue_corrections) == at_once
    assert all("Corrected RISE's open" in team.log.get().what for team in (cast.otters, cast.foxes))
    assert list(audit.audit()) == []


def test_a_large_correction_is_previewed_on_the_leaders_and_holds_up_publishing(cast, large):
    competition = both_buy_rise(cast).go("11-30 16:00").competition
    teacher = browser_of(cast.teacher)
    [change], remaining, _ = posting.preview(competition, reprice(cast, "RISE", 5, opening=90))
    assert (change.team, remaining) == (cast.foxes, 1)
    sent = {"symbol": "RISE", "day": "2026-10-05", "open": "90", "reason": "Checked"}
    preview = open_tab(cast.teacher, "correct_price", competition).press("Preview", **sent)
    assert "Up to 2 teams would change" in preview.text
    assert "Teams still to be restated: 2" in preview.press("Post the correction").text
    for waiting_for in ("Teams still to be restated: 1", "Earlier ones, from"):
        jobs.continue_corrections()
        assert waiting_for in teacher.get(f"/competitions/{competition.pk}/awards/").text
        assert api_of(cast.teacher).get(f"/api/v1/competitions/{competition.pk}/dashboard/").json()["correcting"]
        with pytest.raises(Conflict, match="still being worked through"):
            publishing.publish(competition, cast.teacher, "Audited")
    finish_corrections()
    publishing.publish(competition, cast.teacher, "Audited")


def test_a_slice_that_fails_loses_nothing_and_holds_up_no_other_competition(cast, large, monkeypatch):
    first, second = (both_buy_rise(cast).competition for _ in range(2))
    fix(cast, reprice(cast, "RISE", 5, opening=90, everywhere=True))
    with monkeypatch.context() as patch:
        tell = posting._notify_teams
        patch.setattr(posting, "_notify_teams", lambda one, *rest: 1 / 0 if one == second else tell(one, *rest))
        with pytest.raises(ExceptionGroup):
            jobs.continue_corrections()
    assert [len(one.backlogs.get().teams) for one in (first, second)] == [1, 2]
    finish_corrections()
    assert set(Order.objects.values_list("price", flat=True)) == {to_price(90)}
    assert list(audit.audit()) == []


def test_a_team_reinstated_while_old_closes_are_ranked_again_returns_to_all_of_them(cast, large):
    whole = books_of(both_buy_rise(cast).otters)["statements"]
    interventions.act_on_team(cast.otters, cast.teacher, "disqualify", "Shared a password")
    fix(cast, corrections.reprice(cast.foxes.orders.get(), to_price(99)))
    jobs.continue_corrections()
    interventions.act_on_team(cast.otters, cast.teacher, "reinstate", "Appeal upheld")
    finish_corrections()
    assert [day for day, *_ in books_of(cast.otters)["ranks"]] == [day for day, *_ in whole]


def test_voiding_a_buy_cuts_the_sale_and_restoring_it_brings_both_back(cast):
    first = cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("buy", 30, "RISE")
    sale = cast.go("10-07 10:00").order("sell", 120, "RISE")
    refused = cast.order("sell", 50, "RISE")
    cast.go("10-12 20:00")
    before = books_of(cast.otters)
    [change] = fix(cast, corrections.void(first))
    assert [(order, order.cut_to) for order in change.cut] == [(sale, 30)]
    assert not cast.otters.positions.exists()
    with pytest.raises(Conflict, match="stays refused"):
        fix(cast, corrections.restore(refused))
    fix(cast, corrections.restore(first))
    assert books_of(cast.otters) == before
    assert list(audit.audit()) == []


def test_a_forced_sale_that_came_from_a_wrong_price_is_undone(cast):
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    cast.go("10-14 20:00")
    assert cast.otters.positions.get().quantity < 1400
    for day in (6, 7, 8, 9, 12, 13, 14):
        fix(cast, reprice(cast, "FALL", day, 100, 100))
    assert (cast.otters.positions.get().quantity, cast.otters.margin_call_since) == (1400, None)
    assert list(audit.audit()) == []


def test_only_the_markets_owner_corrects_other_competitions_and_never_a_published_one(cast):
    played = []
    for _ in range(3):
        cast.start()
        cast.go("10-05 10:00").order("buy", 100, "RISE")
        played.append(cast.go("11-30 16:00").otters.orders.get())
    publishing.publish(played[0].team.competition, cast.teacher, "Audited")

    def prices():
        views = [order.team.competition.view(at("10-05 10:00")) for order in played]
        fills = [order.team.orders.get().price for order in played]
        assert fills == [view.find("RISE").price for view in views]
        return [price // to_price(1) for price in fills]

    with pytest.raises(PermissionDenied):
        reprice(cast, "RISE", 5, 95, by=cast.coordinator, everywhere=True)
    fix(cast, reprice(cast, "RISE", 5, 95))
    assert prices() == [100, 100, 95]
    fix(cast, reprice(cast, "RISE", 5, 90, everywhere=True))
    assert prices() == [100, 90, 90]


@pytest.mark.parametrize("day", [3, 13], ids=["a Saturday", "not yet played"])
def test_a_price_that_was_never_played_cannot_be_corrected(cast, day):
    with pytest.raises(ValidationError, match="has been played"):
        reprice(cast.go("10-12 20:00"), "RISE", day, close=90)


def test_an_action_entered_by_mistake_can_be_removed(cast):
    cast.go("10-05 10:00").order("buy", 100, "CALM")
    before = books_of(cast.go("10-12 20:00").otters)
    cast.competition.refresh_from_db()
    split = corrections.action(cast.competition, cast.teacher, "CALM", date(2026, 10, 7), ActionKind.SPLIT, "2:1")
    fix(cast, split)
    assert cast.otters.positions.get().quantity == 200
    with pytest.raises(ValidationError, match="already has a split"):
        fix(cast, split)
    entered = corrections.entered_by_hand(cast.competition).get()
    fix(cast, corrections.undo_action(cast.competition, cast.teacher, entered))
    assert books_of(cast.otters) == before


def test_the_log_cannot_be_edited_or_emptied(cast):
    interventions.act_on_team(cast.otters, cast.teacher, "warn", "A rude note")
    for change in (lambda: LogEntry.objects.update(typed_reason=""), lambda: LogEntry.objects.all().delete()):
        with pytest.raises(DatabaseError), transaction.atomic():
            change()
    assert LogEntry.objects.get().reason == "A rude note"
