from smg.trading import competitions, suspensions, teams
from smg.trading.models import Competition, Team
from tests.support.cast import make_class
from tests.support.prose import each
from tests.support.reading import rows
from tests.support.tabs import open_tab


def overview(cast, user=None):
    return open_tab(user or cast.teacher, "competition", cast.competition)


def badges(cast):
    return each(overview(cast), "tbody tr:first-child .badge")


def test_teams_are_listed_best_first_with_their_students(cast):
    cast.go("10-05 10:00").order("buy", 100, "RISE", by=cast.cleo)
    tab = overview(cast.go("10-05 16:00"))
    assert rows(tab.page.table) == [
        "1 Foxes Cleo Example Trading $100,995.00 +1.00%",
        "– Otters Ada Example, Ben Example No trades yet – –",
    ]
    assert "Ranked at the close on Mon, Oct 5, 2026" in tab.text


def test_the_clock_counts_the_days_played(cast):
    assert "3 of 42 trading days played · ends Mon, Nov 30, 2026" in overview(cast.go("10-05 16:00")).text


def test_a_team_that_has_just_traded_waits_for_its_rank(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert badges(cast) == ["Ranked at the next close"]


def test_only_pending_orders_are_counted(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    cast.go("10-05 20:00").order("buy", 10, "RISE")
    assert badges(cast) == ["1 pending", "Trading"]


def test_a_margin_call_is_shown(cast):
    cast.go("10-05 10:00").order("buy", 1400, "FALL")
    assert badges(cast.go("10-06 16:00")) == ["Margin call", "Trading"]


def test_a_disqualified_team_is_not_said_to_be_trading(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    Team.objects.filter(name="Otters").update(disqualified=True)
    assert badges(cast) == ["Disqualified"]


def test_with_several_classes_each_team_has_its_place_in_its_class(cast):
    other = make_class(cast.teacher, "Period 2", Owls=["Dev"])
    teams.enter_class(cast.competition, other)
    cast.go("10-05 10:00").order("buy", 100, "RISE")
    cast.order("buy", 10, "CALM", by=other.students.get())
    second = rows(overview(cast.go("10-05 16:00")).page.table)[1]
    assert second.startswith("2 Owls Dev Example Period 2 1st in class")


def test_a_class_with_no_teams_is_offered_a_way_to_form_them(cast):
    cast.start(classrooms=[make_class(cast.teacher, "Period 2")])
    assert each(overview(cast), ".empty a") == ["Form teams in Period 2", "Add a class"]


def test_a_student_is_taken_to_their_team(cast):
    assert overview(cast, cast.ada).path == f"/teams/{cast.otters.pk}/"


def test_a_student_who_has_left_their_team_is_taken_to_their_journal(cast):
    cast.ada.memberships.all().delete()
    assert overview(cast, cast.ada).path == f"/competitions/{cast.competition.pk}/journal/"


def test_a_teacher_in_someone_elses_competition_cannot_move_the_clock(cast):
    tab = overview(cast.join_program(owner=cast.coordinator))
    assert "Mx. Sample moves the clock. The market next opens on Thu, Oct 1, 9:30 a.m. ET." in tab.text
    assert not tab.page.main.select("form")


def test_a_live_competition_says_when_the_market_closes(live):
    tab = overview(live.tick("10-01 11:00").cast)
    assert "It runs by itself on today's prices. The market closes on Thu, Oct 1, 4:00 p.m. ET." in tab.text


def test_a_finished_competition_leads_to_its_rankings(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    assert each(overview(cast.go("11-30 16:00")), ".notice") == ["The competition is over. See the final rankings."]
    assert badges(cast) == ["Finished"]


def test_an_archived_competition_has_no_buttons_for_its_clock(cast):
    competitions.set_archived(cast.competition, True)
    tab = overview(cast)
    assert each(tab, ".notice") == ["It is archived, so its clock is stopped. Bring it back to play on."]
    assert not tab.page.main.select("form")


def test_a_clock_that_is_still_moving_says_where_to(cast):
    Competition.objects.update(target=cast.competition.ends_at)
    assert "The clock is moving to Mon, Nov 30, 4:00 p.m. ET" in overview(cast).text


def test_the_owner_is_told_of_suspensions(cast):
    suspensions.suspend(cast.competition, "CALM", "A check", cast.teacher)
    assert each(overview(cast), ".notice") == ["1 suspended security can be settled with a click."]
