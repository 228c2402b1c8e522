from datetime import timedelta

from django.utils import timezone

from accounts.models import Classroom, User
from smg.trading import competitions
from tests.support.cast import make_class
from tests.support.reading import words
from tests.support.tabs import open_tab


def cards(user):
    return [words(card) for card in open_tab(user, "home").page.select("a.card")]


def first_step(user):
    return words(open_tab(user, "home").page.select_one("main .primary"))


def test_a_new_teacher_is_sent_to_make_a_class(cast):
    assert first_step(cast.other_teacher) == "Make a class"


def test_a_teacher_with_a_class_is_sent_to_start_a_competition(cast):
    make_class(cast.other_teacher, "Period 2", Owls=["Dev"])
    assert first_step(cast.other_teacher) == "Start a competition"
    assert cards(cast.other_teacher) == ["Period 2 1 student · 1 team"]


def test_competitions_and_classes_are_listed(cast):
    assert cards(cast.teacher) == [
        "Autumn Market closed 2 teams · Round numbers Oct 1, 2026 to Nov 30, 2026",
        "Period 1 3 students · 2 teams",
    ]


def test_the_teachers_own_portfolio_is_not_counted(cast):
    open_tab(cast.teacher, "competition", cast.competition).press("My portfolio")
    assert "2 teams" in cards(cast.teacher)[0]


def test_a_deactivated_student_is_not_counted(cast):
    User.objects.filter(pk=cast.ben.pk).update(is_active=False)
    assert cards(cast.teacher)[1] == "Period 1 2 students · 2 teams"


def test_only_its_owner_sees_a_replay_markets_name(cast):
    cast.join_program(owner=cast.coordinator)
    assert "2 teams · Replay market" in cards(cast.coordinator)[0]


def test_an_archived_competition_is_folded_away(cast):
    competitions.set_archived(cast.competition, True)
    assert words(open_tab(cast.teacher, "home").page.details) == "Archived competitions Autumn"
    assert cards(cast.teacher) == ["Period 1 3 students · 2 teams"]


def test_a_coordinator_is_led_to_their_program(cast):
    assert first_step(cast.coordinator) == "Start your program"
    name = cast.program.name
    assert name in open_tab(cast.coordinator, "home").follow(name).text


def test_a_class_unused_for_a_year_can_be_kept(cast):
    classroom = make_class(cast.other_teacher, "Last year", Owls=["Dev"])
    Classroom.objects.filter(pk=classroom.pk).update(active_at=timezone.now() - timedelta(days=400))
    page = open_tab(cast.other_teacher, "home")
    erased_on = timezone.localtime() + timedelta(days=30)
    assert f"will be erased after {erased_on:%B} {erased_on.day}, {erased_on.year}." in page.text
    page.press("Keep it another year")
    assert "will be erased" not in page.reload().text
