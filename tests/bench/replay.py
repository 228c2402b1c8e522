"""A term's replay for a class, through the API on SQLite, beside backtrader holding the same portfolios."""

from datetime import date
from random import Random
from statistics import median

import backtrader
import pandas

from smg.market import calendar
from tests.bench.common import add_teams, report, teacher_with_market, timed
from tests.bench.nation import made_up_market

TEAMS = 40
HOLDINGS = 10
SECURITIES = 60
SHARES = 40
ROUNDS = 5
BEFORE, *TERM = calendar.sessions_between(date(2026, 8, 31), date(2026, 12, 31))[:71]
PORTFOLIOS = [Random(team).sample(range(1, SECURITIES + 1), HOLDINGS) for team in range(TEAMS)]


class Hold(backtrader.Strategy):
    def nextstart(self):
        for feed in self.datas:
            self.buy(feed, SHARES)


def with_backtrader(frames):
    for portfolio in PORTFOLIOS:
        engine = backtrader.Cerebro(stdstats=False)
        engine.broker.setcash(100_000)
        engine.addstrategy(Hold)
        for security in portfolio:
            engine.adddata(backtrader.feeds.PandasDirectData(dataname=frames[security]))
        engine.run()
        assert [position.size for position in engine.broker.positions.values()] == [SHARES] * HOLDINGS


def frame_of(bars):
    rows = [(bar.open, max(bar[1:]), min(bar[1:]), bar.close, 0, 0) for bar in bars]
    columns = ["open", "high", "low", "close", "volume", "openinterest"]
    return pandas.DataFrame(rows, pandas.to_datetime([bar.day for bar in bars]), columns) / 10_000


def with_smg(site, teacher):
    """The orders wait for the first open, so their fills are timed too."""
    term = {"name": "Term", "market": 1, "starts_on": str(TERM[0].day), "ends_on": str(TERM[-1].day)}
    path = f"competitions/{teacher.post('competitions/', term)['id']}/"
    for (team, student), portfolio in zip(add_teams(site, teacher, path, TEAMS), PORTFOLIOS, strict=True):
        for security in portfolio:
            student.post(f"teams/{team}/orders/", {"side": "buy", "symbol": f"S{security}", "quantity": SHARES})
    seconds = timed(teacher.post, f"{path}advance/", {"to": TERM[-1].closes_at.isoformat()}, 200)
    assert student.send(f"/api/v1/teams/{team}/portfolio/").count(b'"symbol"') == HOLDINGS
    return seconds


def run(services, postgres):
    site = services.site("replay")
    market = made_up_market(SECURITIES, BEFORE.day, TERM[-1].day)
    teacher = teacher_with_market(site, SECURITIES, BEFORE.day, TERM[-1].day)
    frames = {security: frame_of(bars) for security, bars in market.bars.items() if security}
    rounds = [(with_smg(site, teacher), timed(with_backtrader, frames)) for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    report("Replay of 70 days", f"{ours:.2f} s", f"{theirs:.2f} s for backtrader", ours / theirs, "at most 0.5")
