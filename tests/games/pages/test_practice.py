from games.lessons import play
from games.lessons.models import Lesson, Table
from tests.support.lessons import console_of, text_of
from tests.support.tabs import open_tab


def practice(user, label="Practice Commodity Ring"):
    return open_tab(user, "games").press(label)


def test_practice_is_against_three_bots_with_no_timer(cast):
    board = practice(cast.ada)
    assert text_of(board, ".seat-name") == ["Ada E (you)", "Bot 2", "Bot 3", "Bot 4"]
    assert text_of(board, ".timer") == []


def test_a_teacher_can_practice_too(cast):
    assert "Ms. Example (you)" in practice(cast.teacher).text


def test_practice_has_no_console(cast):
    practice(cast.ada)
    practice(cast.teacher)
    assert console_of(cast.ada.lessons.get()).response.status_code == 403
    assert console_of(cast.teacher.lessons.get()).response.status_code == 404


def test_an_unfinished_game_can_be_carried_on(cast):
    board = practice(cast.ada)
    assert open_tab(cast.ada, "games").follow("Carry on Commodity Ring").path == board.path
    assert "Carry on" not in open_tab(cast.ben, "games").text


def test_a_finished_game_cannot(cast):
    practice(cast.ada)
    play.stop(Table.objects.get().pk)
    assert "Carry on" not in open_tab(cast.ada, "games").text


def test_starting_again_replaces_only_that_game(cast):
    practice(cast.ada, "Practice Rate Board")
    first = practice(cast.ada)
    practice(cast.ada, "Start again Commodity Ring").press("Discard it")
    assert [lesson.game for lesson in Lesson.objects.all()] == ["commodity-ring", "rate-board"]
    assert first.reload().response.status_code == 404


def test_starting_again_asks_first(cast):
    first = practice(cast.ada)
    question = practice(cast.ada, "Start again Commodity Ring")
    assert "You have not finished your game of Commodity Ring." in question.text
    assert question.follow("Carry on with it").path == first.path


def test_a_page_from_before_the_game_began_asks_too(cast):
    old_page = open_tab(cast.ada, "games")
    first = practice(cast.ada)
    assert "You have not finished" in old_page.press("Practice Commodity Ring").text
    assert first.reload().response.status_code == 200


def test_an_answer_about_one_game_does_not_discard_a_later_one(cast):
    practice(cast.ada)
    old_question = practice(cast.ada, "Start again Commodity Ring")
    second = practice(cast.ada, "Start again Commodity Ring").press("Discard it")
    assert "You have not finished" in old_question.press("Discard it").text
    assert second.reload().response.status_code == 200


def test_a_finished_game_is_replaced_without_asking(cast):
    first = practice(cast.ada)
    play.stop(Table.objects.get().pk)
    assert first.reload().press("Play again").path == f"/lessons/{Lesson.objects.get().pk}/play/" != first.path
