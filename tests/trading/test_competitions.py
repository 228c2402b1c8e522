import pytest
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError, call_command
from django.db.models import F

from accounts import classes
from accounts.rosters import ListedStudent
from smg.reports import rankings
from smg.rules.orders import Side
from smg.trading import competitions, orders, teams, terms
from smg.trading.errors import Conflict
from smg.trading.models import Order, Position, Statement, Team
from tests.support.cast import make_class
from tests.support.paper import rules_with


def test_settings_can_change_until_the_first_order(cast):
    competitions.change_rules(cast.competition, rules_with(starting_cash="5000"))
    assert cast.otters.cash == cast.otters.competition.starting_cash == 500000
    cast.order("buy", 10, "NOPE")
    with pytest.raises(Conflict, match="fixed"):
        competitions.change_rules(cast.competition, rules_with())


def test_the_blocked_list_can_change_at_any_time(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM")
    cast.competition.blocked.set(terms.securities_named(cast.competition, ["calm"]))
    assert (cast.order("buy", 10, "CALM").reason, cast.order("sell", 10, "CALM").status) == ("blocked", "filled")


def test_only_a_teams_own_students_trade_for_it(cast):
    for user in (cast.cleo, cast.teacher):
        with pytest.raises(PermissionDenied):
            orders.place_order(cast.otters, user, orders.Ticket(Side.BUY, "CALM", 10))


def test_teams_are_ranked_in_class_and_overall_and_the_teacher_is_not(cast):
    second = make_class(cast.teacher, "Period 2", Owls=["Dev"], Idle=["Eli"])
    cast.start(classrooms=[cast.classroom, second])
    teams.own_portfolio(cast.competition, cast.teacher)
    cast.go("10-05 10:00")
    for student, quantity in (
        (cast.teacher, 900),
        (cast.ada, 300),
        (second.students.get(first="Dev"), 200),
        (cast.cleo, 100),
    ):
        cast.order("buy", quantity, "RISE", by=student)
    ranks = rankings.official_ranks(cast.go("10-05 16:00").competition)
    assert [(rank.team.name, rank.overall, rank.in_class) for rank in ranks] == [
        ("Otters", 1, 1),
        ("Owls", 2, 1),
        ("Foxes", 3, 2),
    ]


def test_changes_to_a_class_reach_its_competition_and_the_portfolio_stays_with_the_team(cast):
    cast.go("10-05 10:00").order("buy", 10, "CALM", by=cast.cleo)
    foxes = cast.foxes
    (late,) = classes.import_students(cast.classroom, [ListedStudent("Late", "Example")])
    moves = {cast.cleo.pk: str(cast.ada.group_id), late.pk: classes.NEW_GROUP}
    classes.rearrange(cast.classroom, "Period 1", {cast.ada.group_id: "Sea Otters"}, moves)
    teams.follow_class(cast.classroom)
    assert cast.team_of(cast.cleo).name == "Sea Otters"
    assert cast.team_of(late).joined_at == cast.competition.now
    assert (foxes.positions.get().quantity, foxes.memberships.count()) == (10, 0)


def test_a_team_that_is_emptied_before_it_trades_goes_away(cast):
    classes.rearrange(cast.classroom, "Period 1", {}, {cast.cleo.pk: ""})
    teams.follow_class(cast.classroom)
    assert [team.name for team in cast.competition.teams.all()] == ["Otters"]


@pytest.mark.parametrize(
    ("model", "change", "named"),
    [
        (Team, {"cash": F("cash") + 1}, "cash is $99,497.05, but the ledger gives $99,497.04 (off by $0.01)"),
        (Team, {"credit_cent_days": 0}, "cash earning interest"),
        (Position, {"quantity": 11}, "the quantity of CALM is 11, but the ledger gives 10"),
        (Position, {"basis": 0}, "the cost basis of CALM"),
        (Statement, {"cash": 0}, "cash on 2026-10-02"),
        (Order, {"filled_quantity": 9}, "is marked as filling 9, but the ledger gives 10"),
        (Order, {"price": 490000}, "is priced at $49.00, but the ledger gives $50.00"),
    ],
)
def test_the_audit_names_each_difference(cast, capsys, model, change, named):
    cast.go("10-02 10:00").order("buy", 10, "CALM")
    cast.go("10-06 16:00")
    call_command("audit")
    model.objects.update(**change)
    with pytest.raises(CommandError):
        call_command("audit")
    assert named in capsys.readouterr().out
