from accounts import classes, signin
from smg.coursework import moves
from tests.support.reading import words
from tests.support.tabs import open_tab


def cards_on(tab):
    """Each card's password, by username."""
    found = {}
    for card in tab.page.select(".sign-in-card"):
        found[words(card.select_one("[data-username]"))] = words(card.select_one("[data-password]"))
    return found


def class_page(cast):
    return open_tab(cast.teacher, "class", cast.classroom)


def test_a_card_signs_its_student_in(cast):
    cards = cards_on(class_page(cast).press("Make 3 cards"))
    assert len(cards) == 3
    assert signin.check_sign_in(cast.cleo.username, cards[cast.cleo.username]) == cast.cleo


def test_only_those_without_a_card_get_one(cast):
    [printed] = classes.issue_cards([cast.ada])
    assert set(cards_on(class_page(cast).press("Make 2 cards"))) == {cast.ben.username, cast.cleo.username}
    assert signin.check_sign_in(cast.ada.username, printed.password) == cast.ada


def test_making_cards_again_leaves_printed_ones_working(cast):
    older = class_page(cast)
    cards = cards_on(class_page(cast).press("Make 3 cards"))
    assert "Everyone has had a card" in older.press("Make 3 cards").text
    assert signin.check_sign_in(cast.ada.username, cards[cast.ada.username]) == cast.ada


def test_replacing_every_card_stops_the_old_ones(cast):
    old, *_ = classes.issue_cards([cast.ada, cast.ben, cast.cleo])
    assert len(cards_on(class_page(cast).press("Replace every card"))) == 3
    assert signin.check_sign_in(cast.ada.username, old.password) is None


def test_one_lost_card_is_replaced_alone(cast):
    cards = cards_on(open_tab(cast.teacher, "student", cast.ben).press("Make a new card"))
    assert list(cards) == [cast.ben.username]


def test_a_student_who_was_withdrawn_meanwhile_gets_none(cast):
    page = open_tab(cast.teacher, "student", cast.ben)
    moves.withdraw(cast.ben, cast.teacher)
    assert "No card was made." in page.press("Make a new card").text


def test_reloading_shows_the_same_passwords(cast):
    page = class_page(cast).press("Make 3 cards")
    assert cards_on(page.reload()) == cards_on(page)


def test_a_card_names_the_team_and_the_site(cast):
    text = open_tab(cast.teacher, "student", cast.cleo).press("Make a new card").text
    assert "Cleo Example Foxes Go to http://testserver/" in text
    assert "works on this computer only" not in text
