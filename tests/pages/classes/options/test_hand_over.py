from django.utils import timezone

from accounts.models import Classroom, User
from games.lessons import running
from smg.coursework import moves, sharing
from smg.trading import plans
from smg.trading.models import Competition
from tests.support.tabs import open_tab


def options(cast):
    return open_tab(cast.teacher, "class_options", cast.classroom)


def test_a_class_that_is_handed_over_keeps_its_grades(cast, term, colleague):
    plans.change_for_every_class(cast.competition, cast.teacher, {"holdings_goal": 10})
    term.ada_trades()
    before = term.scores()
    options(cast).press("Hand the class over", to=colleague.pk, stay_on=None)
    assert term.scores() == before
    assert list(colleague.classrooms.all()) == [cast.classroom]
    assert cast.classroom not in cast.teacher.taught()
    assert Competition.objects.get().owner == cast.teacher, "her other class is in it too"
    moves.withdraw(User.objects.get(pk=cast.ben.pk), colleague)


def test_its_own_competition_goes_with_it(cast, colleague):
    options(cast).press("Hand the class over", to=colleague.pk)
    assert Competition.objects.get().owner == colleague
    assert cast.classroom in cast.teacher.taught()
    assert cast.market.name not in open_tab(colleague, "home").text
    assert cast.market.name in open_tab(cast.teacher, "home").text


def test_in_a_program_the_coordinator_is_asked_to_approve_the_new_teacher(cast, colleague):
    cast.join_program(owner=cast.coordinator)
    options(cast).press("Hand the class over", to=colleague.pk)
    assert not cast.program.participants.get(teacher=colleague).approved
    assert cast.competition.log.get().what == "Handed a class to other"


def test_the_class_must_be_shared_first(cast):
    assert "Share the class with its new teacher first." in options(cast).text


def test_the_teacher_is_told_whose_class_it_is(cast, colleague):
    assert "Period 1 is now other's class." in options(cast).press("Hand the class over", to=colleague.pk).text


def test_someone_who_is_no_longer_a_co_teacher_is_refused(cast, colleague):
    page = options(cast)
    sharing.stop_sharing(cast.classroom, cast.teacher)
    assert "Select a valid choice" in page.press("Hand the class over", to=colleague.pk).text
    assert Classroom.objects.get().teacher == cast.teacher


def test_the_pages_other_form_works_after_a_refusal(cast, colleague):
    again = options(cast).press("Hand the class over", to="")
    assert "yours alone again" in again.press("Stop sharing").text


def test_a_teacher_whom_the_program_removed_cannot_be_given_a_class_in_it(cast, colleague):
    cast.join_program(owner=cast.coordinator)
    cast.program.participants.create(teacher=colleague, removed_at=timezone.now())
    assert "other cannot have a class in Example State" in options(cast).press("Hand the class", to=colleague.pk).text
    assert Classroom.objects.get().teacher == cast.teacher


def test_its_board_games_go_with_it(cast, colleague):
    running.create(cast.teacher, "futures-pit", {}, cast.classroom)
    options(cast).press("Hand the class over", to=colleague.pk)
    assert cast.classroom.lessons.get().facilitator == colleague
