from accounts import classes, signin
from tests.support.tabs import open_tab


def page_of_ben(cast):
    return open_tab(cast.teacher, "student", cast.ben)


def test_a_withdrawn_student_leaves_the_team_and_cannot_sign_in(cast):
    [card] = classes.issue_cards([cast.ben])
    assert page_of_ben(cast).press("Withdraw").text.startswith("Ben Example Withdrawn")
    assert not cast.ben.memberships.exists()
    assert signin.check_sign_in(cast.ben.username, card.password) is None


def test_a_withdrawn_student_is_signed_out(cast):
    home = open_tab(cast.ben, "home")
    page_of_ben(cast).press("Withdraw")
    assert home.reload().path == "/sign-in/"


def test_no_card_is_offered_for_a_withdrawn_student(cast):
    assert "Make a new card" not in page_of_ben(cast).press("Withdraw").text


def test_a_second_tab_does_not_bring_the_student_back(cast):
    older = page_of_ben(cast)
    page_of_ben(cast).press("Withdraw")
    assert "Withdrawn" in older.press("Withdraw").text


def test_a_restored_student_is_on_the_same_team_with_the_same_card(cast):
    [card] = classes.issue_cards([cast.ben])
    page_of_ben(cast).press("Withdraw").press("Restore")
    assert cast.team_of(cast.ben) == cast.otters
    assert signin.check_sign_in(cast.ben.username, card.password) == cast.ben


def test_a_co_teacher_can_withdraw_but_is_not_offered_erasing(cast, colleague):
    after = open_tab(colleague, "student", cast.ben).press("Withdraw")
    assert "Restore Export their data" in after.text
    assert not after.page.select("a.danger")
