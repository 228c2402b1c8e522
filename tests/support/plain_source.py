"""Sources that serve the fake Yahoo's world directly: never late, never limited, and with no bar left out."""

from fractions import Fraction

from smg.market import calendar
from smg.market.live.source import BENCHMARK, History, Profile, Tick
from smg.rules.securities import Bar, Kind
from tests.support import fake_yahoo

KINDS = {"EQUITY": Kind.STOCK, "ETF": Kind.ETF, "MUTUALFUND": Kind.FUND}


def ticks(dollars):
    return Fraction(str(dollars)) * 10_000


def listed(symbol):
    return fake_yahoo.world().listed.get("^GSPC" if symbol == BENCHMARK else symbol)


def opened(entry, by):
    sessions = (calendar.session_on(day) for day in sorted(entry.bars))
    return [session for session in sessions if session.opens_at <= by]


class Released:
    """Only the five methods, with bare quotes and no stamp on a history. Today's bar is unfinished until the close."""

    def seen(self):
        return fake_yahoo.world().now

    def search(self, text):
        return []

    def describe(self, symbol):
        entry = listed(symbol)
        return entry and Profile(symbol, entry.name, KINDS[entry.type], "NYSE", 9 * 10**9, 10**6)

    def quotes(self, symbols):
        fake_yahoo.world().requests.append(("quotes", len(symbols)))
        found = {}
        for symbol in filter(listed, symbols):
            last = opened(listed(symbol), self.seen())[-1]
            found[symbol] = Tick(self.bar(listed(symbol), last).close, min(self.seen(), last.closes_at))
        return found

    def history(self, symbol, since):
        fake_yahoo.world().requests.append(("history", symbol))
        return self.served(symbol, since, self.seen())

    def treasury_yields(self, since):
        return {}

    def bar(self, entry, session):
        opening, close = (int(ticks(price)) for price in entry.bars[session.day])
        return Bar(session.day, opening, close if self.seen() >= session.closes_at else opening + 1)

    def served(self, symbol, since, by):
        entry = listed(symbol)
        history = History()
        for session in opened(entry, by) if entry else []:
            day = session.day
            if day >= since:
                history.bars[day] = self.bar(entry, session)
            if day in entry.dividends:
                history.dividends[day] = ticks(entry.dividends[day])
            if day in entry.splits:
                history.splits[day] = Fraction(*entry.splits[day])
        return history


class Perfect(Released):
    counts_requests = True  # and it makes none
    requests_per_hour = 10**6

    def served(self, symbol, since, by):
        history = super().served(symbol, since, by)
        if history.bars:
            history.as_of = min(by, calendar.session_on(max(history.bars)).closes_at)
        return history
