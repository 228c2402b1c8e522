import pytest

from smg.market.store import save_market
from smg.reports import history
from smg.reports.account import account_of
from tests.support.busy_day import busy_day
from tests.support.markets import SECURITIES, market_data
from tests.support.paper import NO_COSTS


@pytest.fixture
def mixed(cast):
    """A short that was partly covered, a dividend, a split, a buy-out and a week's interest."""
    cast.go("10-05 10:00")
    for order in [("short", 100, "RISE"), ("buy", 100, "DIVI"), ("buy", 15, "TWIN"), ("buy", 10, "GONE")]:
        cast.order(*order)
    cast.go("10-06 10:00").order("cover", 50, "RISE")
    return cast.go("10-12 10:00").otters


def lines_of(team):
    return history.as_lines(team, history.transactions(team))


def after(cast, side, actions, **opens):
    """The lines that some actions on PAR add for a team that traded 25 shares of it at $100."""
    cast.start(save_market("Busy", "replay", cast.teacher, busy_day(actions, **opens)), **NO_COSTS)
    cast.go("10-01 10:00").order(side, 25, "PAR")
    return [line for line in lines_of(cast.go("10-05 10:00").otters) if not line.is_trade and line.listing]


def test_a_shorts_daily_marks_are_not_listed(mixed):
    assert [line.title for line in lines_of(mixed)][:5] == [
        "Interest earned on cash",
        "10 shares of GONE cashed out",
        "TWIN split 2-for-1",
        "Dividend from DIVI",
        "Covered 50 shares of RISE",
    ]


def test_a_closed_position_has_its_cost_and_proceeds(mixed):
    closed = history.as_lines(mixed, history.realized(mixed))
    assert [(line.cost, line.proceeds) for line in closed] == [(25500, 30000), (600500, 499740)]


def test_the_totals_add_up_to_the_result(mixed):
    totals = history.totals(mixed)
    account = account_of(mixed)
    assert totals.realized + totals.dividends + totals.interest + account.unrealized == account.gain


@pytest.mark.parametrize(
    ("side", "action", "titles"),
    [
        ("buy", "PAR,spinoff,1:5,BUY", ["Spin-off: received 5 shares of BUY", "Spin-off from PAR"]),
        ("short", "PAR,spinoff,1:5,BUY", ["Spin-off: now owe 5 shares of BUY", "Spin-off from PAR"]),
        ("short", "PAR,exchange,2:1,BUY", ["Merger: now owe 50 shares of BUY", "Merger: 25 shares of PAR exchanged"]),
    ],
)
def test_a_delivery_of_shares_has_a_line_for_each_company(cast, side, action, titles):
    opens = {"PAR": 90} if "spinoff" in action else {}
    assert [line.title for line in after(cast, side, [action], BUY=50, **opens)] == titles


@pytest.mark.parametrize(
    ("side", "detail"),
    [("buy", "25 shares became 37, with cash for the part of a share left over"), ("short", "25 shares became 37")],
)
def test_only_an_owner_gets_cash_for_part_of_a_share(cast, side, detail):
    [split] = after(cast, side, ["PAR,split,3:2"], PAR=66)
    assert split.detail == detail


def test_a_dividend_keeps_the_decimals_that_it_was_declared_to(cast):
    [dividend] = after(cast, "buy", ["PAR,dividend,0.123456"], PAR=100)
    assert (dividend.detail, dividend.cash) == ("25 shares × $0.123456", 309)


def test_a_bond_that_matures(cast):
    securities = SECURITIES.replace("4,2031-04-15", "4,2026-10-08")
    cast.start(save_market("Maturing", "replay", cast.teacher, market_data(securities=securities)), bonds=True)
    cast.go("10-02 10:00").order("buy", 1000, "TBOND")
    cash = {line.title: line.cash for line in lines_of(cast.go("10-08 20:00").otters)}
    assert cash["TBOND matured and repaid $1,000 of face value"] == 100_000


def test_a_margin_calls_cover_says_so(cast):
    cast.start(margin_call_days=0, maintenance="0.6")
    cast.go("10-05 10:00").order("short", 1490, "RISE")
    assert lines_of(cast.go("10-05 16:00").otters)[0].title.startswith("Margin call: Covered ")


def test_a_cover_at_a_loss_says_so(cast):
    cast.go("10-05 10:00").order("short", 100, "RISE")
    cast.go("10-06 10:00").order("cover", 10, "RISE")
    assert lines_of(cast.otters)[0].detail == "$1,000.00 loss on the short since it was last settled, $5.00 commission"


def test_a_teams_costs_count_interest_paid_and_not_interest_earned(cast):
    cast.go("10-09 10:00").order("buy", 2500, "CALM")
    cast.order("buy", 10, "CALM", by=cast.cleo)
    cast.go("10-10 10:00")
    costs = history.costs_by_team(cast.otters.entries.all() | cast.foxes.entries.all())
    assert costs == {cast.otters.pk: 980, cast.foxes.pk: 500}
