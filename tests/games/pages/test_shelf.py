from games.lessons import running
from tests.support.lessons import console_of, text_of
from tests.support.tabs import open_tab


def lessons_listed(user):
    return text_of(open_tab(user, "games"), ".lines li")


def test_each_game_says_who_it_is_for(cast):
    assert "Ages 8 and up · 2 to 4 seats · 15 to 30 minutes" in open_tab(cast.ada, "games").text


def test_only_an_adult_is_offered_a_lesson_to_set_up(cast):
    assert "Set up a lesson of Rate Board" in open_tab(cast.teacher, "games").text
    assert "Set up a lesson" not in open_tab(cast.ada, "games").text


def test_a_lesson_is_listed_with_how_far_it_has_come(cast, ready):
    assert lessons_listed(cast.teacher) == ["Commodity Ring, Period 1, Oct 5 Ready to start"]
    console = console_of(ready).press("Start")
    assert lessons_listed(cast.teacher) == ["Commodity Ring, Period 1, Oct 5 Playing"]
    console = console.press("Pause")
    assert lessons_listed(cast.teacher) == ["Commodity Ring, Period 1, Oct 5 Paused"]
    console.press("Last round").press("Stop now")
    assert lessons_listed(cast.teacher) == ["Commodity Ring, Period 1, Oct 5 Finished"]


def test_a_lesson_leads_a_student_to_their_board_and_a_teacher_to_the_console(cast, lesson):
    assert "Your turn" in open_tab(cast.ada, "games").follow("Commodity Ring, Period 1").text
    assert "Period 1: playing" in open_tab(cast.teacher, "games").follow("Commodity Ring, Period 1").text


def test_another_class_sees_nothing_of_it(cast, lesson):
    assert lessons_listed(cast.outsider) == []
    assert lessons_listed(cast.other_teacher) == []


def test_a_lesson_for_guests_is_listed_for_its_teacher_alone(cast, clock):
    running.create(cast.teacher, "rate-board", {}, None)
    assert lessons_listed(cast.teacher) == ["Rate Board, guests, Oct 5 Ready to start"]
    assert lessons_listed(cast.ada) == []
