"""What holds results back, and what cannot reach them afterwards (D5)."""

from datetime import date

import pytest

from smg.oversight import corrections, publishing
from smg.oversight.corrections import posting
from smg.oversight.programs import placing
from smg.oversight.programs.placing import Place
from smg.rules.money import to_price
from smg.rules.securities import ActionKind
from smg.trading import competitions, interventions, suspensions
from smg.trading.audit import audit
from smg.trading.errors import Conflict
from smg.trading.models import Team
from tests.support.cast import api_of
from tests.support.programs import END
from tests.support.statewide import race, won
from tests.support.tabs import open_tab


def final_equity(cast):
    return cast.otters.ranks.order_by("day").last().equity


@pytest.fixture
def suspended(cast):
    """Otters hold 100 RISE, which is suspended at $100 and really ends at $125."""
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    return suspensions.suspend(cast.competition, "RISE", "Checking", cast.teacher)


def test_results_wait_for_a_suspended_holding_and_resuming_restates_the_last_close(cast, suspended):
    with pytest.raises(Conflict, match="Teams hold RISE"):
        publishing.publish(cast.go(END).competition, cast.teacher, "Checked")
    before = final_equity(cast)
    preview = open_tab(cast.teacher, "suspensions", cast.competition).press("Resume trading")
    assert "+$2,500.00" in preview.text
    assert final_equity(cast) == before
    preview.press("Post the correction")
    assert final_equity(cast) == before + 2500_00
    publishing.publish(cast.competition, cast.teacher, "Checked")
    assert list(audit()) == []


def test_a_cash_out_after_the_end_is_paid_at_the_last_close(cast, suspended):
    before = final_equity(cast.go(END))
    url = f"/api/v1/competitions/{cast.competition.pk}/suspensions/{suspended.pk}/settle/"
    assert api_of(cast.teacher).post(url, {"kind": "cash_out", "value": "100"}).status_code == 200
    assert not cast.otters.positions.exists()
    assert final_equity(cast) - before in (20, 21), "the last day's interest on $10,000"
    assert api_of(cast.teacher).post(url, {}).status_code == 409
    assert list(audit()) == []


def test_settled_on_the_last_day_it_takes_effect_at_the_last_close(cast, suspended):
    page = open_tab(cast.teacher, "suspensions", cast.go("11-30 12:00").competition)
    assert "At the last close: Resume" in page.press("Resume trading").text
    assert cast.go(END).otters.statements.order_by("day").last().long_value == 12_500_00
    assert publishing.obstacles(cast.competition) == []


def test_a_suspension_that_nobody_holds_is_no_obstacle_but_a_frozen_team_is(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    suspensions.suspend(cast.competition, "RISE", "Checking", cast.teacher)
    assert publishing.obstacles(cast.go(END).competition) == []
    Team.objects.filter(name="Otters").update(frozen=True)
    with pytest.raises(Conflict, match="A fault has paused Otters"):
        publishing.publish(cast.competition, cast.teacher, "Checked")


def test_a_change_to_the_market_itself_does_not_reach_published_prices(cast):
    def everywhere(correction):
        posting.post(cast.competition, cast.teacher, correction, "Why")

    def action(symbol, kind, value):
        return corrections.action(cast.competition, cast.teacher, symbol, date(2026, 10, 20), kind, value, "", True)

    def seen_in_the_first():
        view = first.view()
        ids = [view.find(symbol).listing.id for symbol in ("CALM", "RISE")]
        return [(view.actions(security), view.history(security), view.quotes(ids)[security]) for security in ids]

    first = cast.go("10-05 10:00").competition
    cast.order("buy", 10, "CALM")
    everywhere(action("RISE", ActionKind.DIVIDEND, "1"))
    publishing.publish(cast.go(END).competition, cast.teacher, "Checked")
    before = seen_in_the_first()

    second = cast.start()
    cast.go("10-21 10:00")
    everywhere(corrections.undo_action(second, cast.teacher, corrections.entered_by_hand(second).get()))
    everywhere(corrections.price(second, cast.teacher, "CALM", date(2026, 10, 5), None, to_price(60), True))
    everywhere(action("CALM", ActionKind.CASH_OUT, "1"))
    assert seen_in_the_first() == before
    assert second.view().find("CALM").ended


def test_conditions_that_change_the_winners_are_logged_and_no_empty_list_is_published(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    open_tab(cast.teacher, "terms", cast.go(END).competition).press("Save", min_trades=70)
    assert cast.competition.log.get().what == "Changed the conditions for awards: fewest trades, from 0 to 70"
    assert "fewest trades, from 0 to 70" in open_tab(cast.ada, "summary", cast.otters).text
    assert "Publish" not in open_tab(cast.teacher, "awards", cast.competition).text
    with pytest.raises(Conflict, match="nothing to publish"):
        publishing.publish(cast.competition, cast.teacher, "Checked")


def test_published_results_stay_fixed(statewide):
    with pytest.raises(Conflict, match="once the competition has ended"):
        publishing.publish(race(statewide).competition, statewide.coordinator, "Early")
    publishing.publish(statewide.go("11-30 16:00").competition, statewide.coordinator, "Audited")
    published = won(statewide)
    by = statewide.coordinator
    competition = statewide.competition
    void = corrections.void(statewide.otters.orders.first())
    for change in (
        lambda: interventions.act_on_team(statewide.otters, by, "disqualify", "Late"),
        lambda: posting.post(competition, by, void, "Late"),
        lambda: competitions.change_terms(competition, min_trades=9),
    ):
        with pytest.raises(Conflict, match="published"):
            change()
    assert placing.place_teams(competition, [statewide.otters.pk], Place(school="Elsewhere")) == 0
    assert won(statewide) == published
