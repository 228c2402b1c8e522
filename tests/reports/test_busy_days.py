"""What students read after several actions on one day."""

from decimal import Decimal
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import User
from smg.market.models import Market
from smg.market.replay.disguise import disguise
from smg.market.store import save_market
from smg.reports import security_history
from smg.trading.audit import audit
from smg.trading.restatement import restate
from tests.support.busy_day import busy_day, random_busy_day
from tests.support.calculator import check_explanation
from tests.support.cast import api_of, browser_of
from tests.support.paper import NO_COSTS
from tests.support.reading import open_page, rows, team_page, words

MERGER = ["PAR,cash_out,50", "PAR,exchange,3:2,BUY", "BUY,rename,,PAR"]


def merged(cast, side):
    cast.start(save_market("Busy", "replay", cast.teacher, busy_day(MERGER, PAR=50)), **NO_COSTS)
    cast.go("10-01 10:00").order(side, 94, "PAR")
    return cast.go("10-05 20:00")


def test_a_mergers_lines_tell_the_cash_and_the_two_companies_apart(cast):
    assert rows(team_page(merged(cast, "buy"), "history/").table)[:3] == [
        "Oct 5 Merger: received 141 shares of PAR Buyer Biscuits $50.00 $0.00",
        "Oct 5 Merger: 94 shares of PAR exchanged Parent Pickles $0.00",
        "Oct 5 Merger: cash received for 94 shares of PAR 94 shares × $50.00 +$4,700.00",
    ]


@pytest.mark.parametrize(
    ("side", "line"),
    [
        ("buy", "Merger: cash received for 94 shares of PAR Oct 5 $3,760.00 $4,700.00"),
        ("short", "Merger: cash owed for 94 shares of PAR Oct 5 $4,700.00 $3,760.00"),
    ],
)
def test_its_cash_is_a_realized_gain_on_its_share_of_the_cost(cast, side, line):
    (shown,) = rows(team_page(merged(cast, side), "gains/").table)
    assert shown.startswith(line)
    assert shown.endswith("+$940.00" if side == "buy" else "−$940.00")


def test_the_old_company_is_said_to_have_paid_both(cast):
    old = merged(cast, "buy").competition.market.securities.get(symbol="PAR")
    assert [said for _, said in security_history.past_actions(cast.competition.view(), old.pk)] == [
        "In the merger, owners also got $50.00 a share in cash",
        "Merged into another company, 3-for-2",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_every_line_is_explained_and_a_restatement_changes_none(cast, seed):
    rng = Random(seed)
    cast.start(save_market("Busy", "replay", cast.teacher, random_busy_day(rng)), **NO_COSTS)
    cast.go("10-01 10:00")
    for symbol in "ABCDE":
        cast.order(rng.choice(["buy", "short"]), rng.randint(10, 99), symbol)
    cast.go("10-06 20:00")
    for entry in cast.otters.entries.exclude(kind="mark").filter(order=None):
        check_explanation(team_page(cast, f"history/{entry.pk}/"))
    assert restate(cast.competition, [cast.otters.pk]) == set()
    assert list(audit()) == []


def test_a_disguised_copy_pays_the_same_shares_and_keeps_equity(cast):
    actions = ["PAR,spinoff,1:4,KID", "PAR,cash_out,30", "PAR,exchange,2:1,BUY", "BUY,split,2:1", "BUY,rename,,PAR"]
    masked, key = disguise(busy_day(actions, PAR=25, KID=80), Random(1))
    shown_as = {real: symbol for _, symbol, _, real, _ in key["securities"]}
    first, last = sorted(key["days"])[1:6:4]
    teacher = api_of(cast.teacher)
    terms = {"market": save_market("Masked", "replay", cast.teacher, masked).pk, "starts_on": first, "ends_on": last}
    books = play(teacher, terms, shown_as["PAR"], "buy")
    assert held_in(books) == {shown_as["KID"]: 23, shown_as["BUY"]: 188}
    assert abs(Decimal(books["equity"]) - 100_000) < 2  # Disguised prices are rounded to the cent.


def play(teacher, terms, symbol, side):
    """Through the API: 94 shares at the first open, held to the end."""
    competition = teacher.post("/api/v1/competitions/", terms | {"name": "Busy", "rules": NO_COSTS}).data["id"]
    sent = {"name": "Seals", "students": [{"first": "Eve", "last": "Example"}]}
    team = teacher.post(f"/api/v1/competitions/{competition}/teams/", sent).data
    student = User.objects.get(username=team["students"][0]["username"])
    api_of(student).post(f"/api/v1/teams/{team['id']}/orders/", {"side": side, "symbol": symbol, "quantity": 94})
    teacher.post(f"/api/v1/competitions/{competition}/advance/", {"to": f"{terms['ends_on']}T23:00:00-04:00"})
    page = open_page(student, f"/teams/{team['id']}/")
    return teacher.get(f"/api/v1/teams/{team['id']}/portfolio/").data | {"page": words(page)}


def held_in(books):
    return {position["symbol"]: position["quantity"] for position in books["positions"]}


@pytest.mark.parametrize("address", ["/markets/", "/api/v1/markets/"])
@pytest.mark.parametrize(("side", "sign"), [("buy", 1), ("short", -1)])
@pytest.mark.parametrize(
    ("folder", "held"),
    [
        ("spinoff-then-reverse-split", {"PAR": 47, "KID": 47}),
        ("cash-out-and-stock", {"BUY": 12}),
        ("buyer-takes-ticker", {"PAR": 47}),
    ],
)
def test_the_recorded_cases(cast, shared, folder, held, side, sign, address):
    paths = (shared / "samples/faults/actions" / folder).glob("*.csv")
    sent = {path.stem: SimpleUploadedFile(path.name, path.read_bytes()) for path in paths} | {"name": folder}
    teacher = api_of(cast.teacher)
    if address == "/markets/":
        browser_of(cast.teacher).post(address, sent)
    else:
        teacher.post(address, sent, format="multipart")
    terms = {"market": Market.objects.get(name=folder).pk, "starts_on": "2026-10-01", "ends_on": "2026-10-06"}
    books = play(teacher, terms, "PAR", side)
    assert held_in(books) == {symbol: sign * shares for symbol, shares in held.items()}
    assert books["equity"] == "100000.00"
    assert "$100,000.00" in books["page"]
