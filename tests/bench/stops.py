"""A national close with a standing order waiting at a fifth of the teams, against one with none."""

from statistics import median

from tests.bench.close import NATION, SESSIONS, Country
from tests.bench.common import report
from tests.support.services import kill

# A third each are stops, trailing stops and limits, 2% from the last close. So some fill, and many trails move.
STANDING_ORDERS = """
INSERT INTO trading_order (team_id, side, symbol, security_id, quantity, entered_at, due_at, status,
  key, note, reason, forced, created_at, good_until, stop, trail, best_price, best_at, "limit")
SELECT DISTINCT ON (team_id) team_id, 'sell', 'S', security_id, 10, %(entered)s, %(entered)s, 'pending',
  '', '', '', false, now(), '2026-12-11',
  CASE WHEN team_id %% 3 = 0 THEN close * 98 / 100 END,
  CASE WHEN team_id %% 3 = 1 THEN 20000 END,
  CASE WHEN team_id %% 3 = 1 THEN close END,
  CASE WHEN team_id %% 3 = 1 THEN %(entered)s END,
  CASE WHEN team_id %% 3 = 2 THEN close * 102 / 100 END
FROM trading_position JOIN market_dailyprice USING (security_id)
WHERE team_id %% 5 = 2 AND quantity > 0 AND day = %(day)s
ORDER BY team_id, hashint8(team_id * 4096 + security_id)
"""
CANCEL = "UPDATE trading_order SET status = 'cancelled', reason = 'by_team' WHERE status = 'pending'"
OUTCOMES = """
SELECT count(*), count(*) FILTER (WHERE status = 'filled'), count(*) FILTER (WHERE best_at > entered_at)
FROM trading_order WHERE good_until IS NOT NULL
"""
# Each kind has two days of each week, and neither has a Monday, which also posts interest.
WITH_STOPS = (2, 5, 8, 9)
WITHOUT = (3, 4, 7, 10)


def close_with_stops(nation, number):
    before = SESSIONS[number - 1]
    nation.sql.execute(STANDING_ORDERS, {"entered": before.closes_at, "day": before.day})
    seconds = nation.close(number)[0]
    nation.sql.execute(CANCEL)
    return seconds


def run(services, postgres):
    nation = Country(services, postgres, NATION)
    nation.sql.execute("""UPDATE trading_competition SET settings = settings || '{"standing_orders": true}'""")
    times = {}
    for number in range(max(WITHOUT) + 1):
        times[number] = close_with_stops(nation, number) if number in WITH_STOPS else nation.close(number)[0]
    kill(nation.worker)

    orders, filled, moved = (count // len(WITH_STOPS) for count in nation.sql.execute(OUTCOMES).fetchone())
    assert orders == NATION // 5
    assert filled > 0
    assert moved > 0
    with_stops = median(times[number] for number in WITH_STOPS)
    without = median(times[number] for number in WITHOUT)
    report("Close with stops", f"{with_stops:.1f} s", f"{without:.1f} s with none", with_stops / without, "at most 1.3")
    print(f"  Of {orders:,} waiting each day, {filled:,} filled and {moved:,} trailing stops moved", flush=True)
