"""A live competition of any size, written straight into PostgreSQL. It runs inside the site's own Django."""

import json
from datetime import date, timedelta
from fractions import Fraction
from random import Random

from django.db import connection

from accounts.models import Role, User
from smg.market import calendar
from smg.market.data import MarketData
from smg.market.models import Tracking
from smg.market.store import save_market
from smg.oversight.programs import labels, membership
from smg.rules.schedule import midnight
from smg.rules.securities import Action, ActionKind, Bar, Kind, Listing
from smg.rules.settings import Rules
from smg.trading.models import Competition, Team
from tests.support.cast import browser_of

SECURITIES = 2000
HOLDINGS = 10
REGIONS = 50
TEAMS_PER_CLASS = 10
TEAMS_PER_SCHOOL = 30
STARTS = date(2026, 9, 8)
BOUGHT = date(2026, 10, 30)
ENDS = date(2026, 12, 11)


def made_up_market(securities, first, last, seed=1):
    """Random walks between $20 and $200. Each pays a dividend once in 63 trading days."""
    random = Random(seed)
    days = [session.day for session in calendar.sessions_between(first, last)]
    listings = [Listing(0, "^GSPC", "Example Index", Kind.INDEX)]
    listings += [Listing(n, f"S{n}", f"Example {n}", Kind.STOCK, "NYSE", 10**9) for n in range(1, securities + 1)]
    data = MarketData(listings, {})
    for listing in listings:
        cents = random.randint(2000, 20_000)
        for number, day in enumerate(days):
            opening = cents
            cents = round(cents * random.gauss(1, 0.01))
            data.bars.setdefault(listing.id, []).append(Bar(day, 100 * opening if listing.id else None, 100 * cents))
            if listing.id and number and (number + listing.id) % 63 == 0:
                data.actions.append(Action(day, listing.id, ActionKind.DIVIDEND, Fraction(2500)))
    return data


# One team in five has a short. One in a hundred has borrowed so much that it is on margin call.
TEAMS = """
CREATE TEMPORARY TABLE bought AS
SELECT team, team * {holdings} + slot AS fill, security_id, open, quantity, quantity * open / 100 AS value,
  CASE WHEN quantity > 0 THEN 'buy' ELSE 'short' END AS side
FROM generate_series(1, %(teams)s) team, generate_series(0, {holdings} - 1) slot, market_dailyprice,
  LATERAL (SELECT CASE WHEN team %% 100 = 1 THEN 400000000 ELSE 85000000 END / open
    * CASE WHEN slot = 0 AND team %% 5 = 0 THEN -1 ELSE 1 END AS quantity) size
WHERE day = %(day)s
  AND security_id = %(first)s + slot * {per_slot} + abs(hashint4(team * 16 + slot)::bigint) %% {per_slot}
ORDER BY team;

INSERT INTO accounts_school (id, program_id, name, key, town, region_id)
SELECT n + 1, %(program)s, 'Example School ' || n, 'example school ' || n, '', %(region)s + n %% {regions}
FROM generate_series(0, %(teams)s / {school_size}) n;

INSERT INTO trading_team (id, group_id, competition_id, name, classroom_id, school_id, region_id, division_id,
  ranked, disqualified, renamed, frozen, joined_at, done_through, cash, first_fill_on,
  credit_cent_days, debit_cent_days)
SELECT team, team, %(competition)s, 'Team ' || team, team / {class_size} + 1, team / {school_size} + 1,
  %(region)s + team / {school_size} %% {regions}, %(division)s + team / {school_size} %% 3, true, false, false, false,
  %(joined)s, %(at)s, 10000000 - sum(greatest(value, 0) + 500), %(day)s, 0, 0
FROM bought GROUP BY team ORDER BY team;

INSERT INTO trading_position (team_id, security_id, quantity, basis, mark)
SELECT team, security_id, quantity, value + 500, greatest(-value, 0) FROM bought;

INSERT INTO trading_order (id, team_id, side, symbol, security_id, quantity, price, entered_at, due_at, settled_at,
  status, key, note, reason, forced, created_at, filled_quantity, source)
SELECT fill, team, side, 'S' || security_id - %(first)s + 1, security_id, abs(quantity), open, %(joined)s, %(at)s,
  %(at)s, 'filled', '', '', '', false, now(), abs(quantity), 'open' FROM bought;
SELECT setval('trading_order_id_seq', max(fill)) FROM bought;

INSERT INTO trading_ledgerentry (team_id, security_id, order_id, kind, rule, at, day, posted_at, cash, quantity, basis,
  mark, fees, gain, price, inputs)
SELECT team, security_id, fill, side, 'O3', %(at)s, %(day)s, now(),
  -greatest(value, 0) - 500, quantity, value + 500, greatest(-value, 0), 500, 0, open,
  jsonb_build_object('gross', abs(value), 'accrued', 0, 'commission', 500, 'sec_fee', 0) FROM bought;
""".format(
    class_size=TEAMS_PER_CLASS,
    school_size=TEAMS_PER_SCHOOL,
    holdings=HOLDINGS,
    per_slot=SECURITIES // HOLDINGS,
    regions=REGIONS,
)

# Each school has one teacher, and each team three students.
PEOPLE = f"""
INSERT INTO accounts_user (id, username, role, first, last, password, email, sis_id, is_active, is_operator)
SELECT %(owner)s + 1 + n, 'teacher' || n, 'teacher', 'Mx. Example', '', '', '', '', true, false
FROM generate_series(0, %(teams)s / {TEAMS_PER_SCHOOL}) n;
SELECT setval('accounts_user_id_seq', max(id)) FROM accounts_user;
INSERT INTO accounts_participant (program_id, teacher_id, approved)
SELECT %(program)s, id, true FROM accounts_user WHERE role = 'teacher';

INSERT INTO accounts_classroom (id, name, teacher_id, active_at)
SELECT n + 1, 'Period ' || n %% 6 + 1, %(owner)s + 1 + n * {TEAMS_PER_CLASS} / {TEAMS_PER_SCHOOL}, now()
FROM generate_series(0, %(teams)s / {TEAMS_PER_CLASS}) n;
INSERT INTO trading_competition_classrooms (competition_id, classroom_id)
SELECT %(competition)s, id FROM accounts_classroom;
INSERT INTO accounts_group (id, name, classroom_id) SELECT id, name, classroom_id FROM trading_team;

INSERT INTO accounts_user (username, role, first, last, password, email, sis_id, is_active, is_operator,
  classroom_id, group_id)
SELECT 'kid' || id || '.' || n, 'student', 'Kid', '', '', '', '', true, false, classroom_id, id
FROM trading_team, generate_series(1, 3) n ORDER BY id;
INSERT INTO trading_membership (competition_id, team_id, user_id, notices_from)
SELECT %(competition)s, group_id, id, now() FROM accounts_user WHERE role = 'student';
INSERT INTO trading_enrollment (competition_id, student_id, classroom_id, team_id, began_at)
SELECT %(competition)s, id, classroom_id, group_id, %(joined)s FROM accounts_user WHERE role = 'student';
"""


def build(teams, bought=BOUGHT):
    """Every team bought its holdings at one day's open: usually a Friday's, eight weeks into the term."""
    owner = User.objects.create(username="coordinator", role=Role.COORDINATOR)
    program = membership.create_program(owner, "Example Nation")
    labels.add(program, regions=[f"Region {n}" for n in range(REGIONS)])
    market = save_market("Live market", "live", owner, made_up_market(SECURITIES, STARTS - timedelta(days=7), ENDS))
    never = midnight(date(2099, 1, 1))
    opened = calendar.session_on(bought).opens_at
    Tracking.objects.bulk_create(
        Tracking(security=security, checked_through=never, final_through=never, next_fetch_at=never)
        for security in market.securities.all()
    )
    competition = Competition.objects.create(
        name="National game",
        owner=owner,
        program=program,
        market=market,
        starts_on=STARTS,
        ends_on=ENDS,
        ends_at=calendar.session_on(ENDS).closes_at,
        settings=Rules().to_json(),
        now=opened,
        target=opened,
    )
    values = {
        "teams": teams,
        "owner": owner.pk,
        "program": program.pk,
        "competition": competition.pk,
        "first": market.securities.get(symbol="S1").pk,
        "region": program.regions.first().pk,
        "division": program.divisions.first().pk,
        "day": bought,
        "at": opened,
        "joined": midnight(STARTS),
    }
    with connection.cursor() as cursor:
        cursor.execute("SET session_replication_role = replica")  # no checks of foreign keys, only while building
        cursor.execute(TEAMS + PEOPLE, values)
        cursor.execute("VACUUM ANALYZE")


def session_of(username):
    return browser_of(User.objects.get(username=username)).cookies["sessionid"].value


def sign_in_students(count):
    """Prints a team and a session for each, from all over the country."""
    teams = Random(1).sample(range(1, Team.objects.count() + 1), count)
    print(json.dumps([(team, session_of(f"kid{team}.1")) for team in teams]))
