from datetime import timedelta
from random import Random

from smg.market.replay.disguise import disguise
from smg.market.store import save_market
from smg.trading import clock
from smg.trading.competitions import create_competition
from smg.trading.models import Competition
from tests.support.cast import browser_of
from tests.support.markets import market_data
from tests.support.paper import rules_with


def get(statewide, user, page="rankings", **asked):
    return browser_of(user).get(f"/competitions/{statewide.competition.pk}/{page}/", asked)


def test_a_disguises_key_waits_for_an_archived_competition_that_is_unfinished(cast):
    market = save_market("Masked", "replay", cast.teacher, *disguise(market_data(), Random(1)))
    term = market.first_day + timedelta(weeks=1), market.first_day + timedelta(weeks=2)
    unfinished = create_competition(cast.teacher, "Paused", market, *term, rules_with())
    Competition.objects.filter(pk=unfinished.pk).update(archived=True)
    cast.competition = create_competition(cast.teacher, "Played", market, *term, rules_with(), [cast.classroom])
    clock.advance(cast.competition, cast.competition.ends_at)
    assert get(cast, cast.ada).context["key"] is None
    Competition.objects.filter(pk=unfinished.pk).update(now=unfinished.ends_at, target=unfinished.ends_at)
    assert get(cast, cast.ada).context["key"]


def test_a_finished_competition_with_no_disguise_has_no_key(cast):
    assert get(cast.go("11-30 16:00"), cast.ada).context["key"] is None
