"""Real-time orders that fill at once, from 16 clients, beside a view that locks a row and makes four writes."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from statistics import median

from tests.bench.common import add_teams, report, teacher_with_market, timed

CLIENTS = 16
ORDERS_EACH = 40
HOLDINGS = 10
ROUNDS = 5


def trade(client, path):
    for number in range(ORDERS_EACH):
        side = "sell" if number // HOLDINGS == 2 or (number // HOLDINGS == 3 and client.holds) else "buy"
        order = client.post(path, {"side": side, "symbol": f"S{number % HOLDINGS + 1}", "quantity": 10})
        assert order["status"] == "filled", order
    client.holds = True


def run(services, postgres):
    site = services.site("orders", postgres)
    site.env["REDIS_URL"] = services.redis()
    teacher = teacher_with_market(site, 60, date(2026, 9, 30), date(2026, 12, 11))
    teacher.post("competitions/", {"name": "Term", "market": 1, "starts_on": "2026-10-01", "ends_on": "2026-12-11"})
    teams, clients = zip(*add_teams(site, teacher, "competitions/1/", CLIENTS), strict=True)
    teacher.post("competitions/1/advance/", {"to": "2026-11-02T11:00:00-05:00"}, 200)
    for client in clients:
        client.holds = False

    def rate(path):
        with ThreadPoolExecutor(CLIENTS) as pool:
            return CLIENTS * ORDERS_EACH / timed(lambda: list(pool.map(trade, clients, map(path.format, teams))))

    rounds = [(rate("teams/{}/orders/"), rate("floor/{}/")) for _ in range(ROUNDS + 1)]
    ours, floor = map(median, zip(*rounds[1:], strict=True))
    report(
        "Real-time orders", f"{ours:.0f}/s, no errors", f"{floor:.0f}/s for a bare view", ours / floor, "at least 0.5"
    )
