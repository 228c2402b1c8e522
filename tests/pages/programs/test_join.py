"""A teacher asks to join a program."""

from tests.support.tabs import open_tab


def ask(cast, **typed):
    typed = {"code": cast.program.code, "school": "Sample Middle"} | typed
    return open_tab(cast.other_teacher, "programs").press("Ask to join", **typed)


def test_they_wait_for_approval(cast):
    assert "You have asked to join Example State" in ask(cast).text
    joined = cast.other_teacher.participations.get()
    assert (joined.state, joined.school.name) == ("waiting", "Sample Middle")


def test_the_code_can_be_typed_in_small_letters(cast):
    assert "You have asked to join" in ask(cast, code=cast.program.code.lower()).text


def test_a_town_goes_with_the_school(cast):
    ask(cast, town="Madeup")
    assert str(cast.other_teacher.participations.get().school) == "Sample Middle, Madeup"


def test_a_wrong_code_keeps_what_was_typed_and_can_be_fixed(cast):
    page = ask(cast, code="WRONG")
    assert "No program has this code" in page.text
    assert page.value_of("school") == "Sample Middle"
    assert "You have asked to join" in page.press("Ask to join", code=cast.program.code).text


def test_a_school_is_needed(cast):
    assert "This field is required" in ask(cast, school="").text
    assert not cast.other_teacher.participations.exists()


def test_asking_again_does_not_change_their_school(cast):
    ask(cast)
    ask(cast, school="Other High")
    assert cast.other_teacher.participations.get().school.name == "Sample Middle"


def test_no_competition_is_offered_until_they_are_approved(cast):
    cast.join_program(owner=cast.coordinator)
    assert "Autumn" not in ask(cast).text
    cast.admit(cast.other_teacher, "Sample Middle")
    assert "Autumn Example State · Oct 1 to Nov 30, 2026" in open_tab(cast.other_teacher, "programs").text


def test_an_invited_teacher_is_asked_for_her_school(statewide):
    statewide.other_teacher.participations.update(school=None)
    page = open_tab(statewide.other_teacher, "programs").press("Save the school", school="Sample Middle")
    assert "You are in Example State, at Sample Middle." in page.text
    assert "Save the school" not in page.text
