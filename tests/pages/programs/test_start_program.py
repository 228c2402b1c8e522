"""Starting a program."""

from accounts.models import Program
from tests.support.cast import browser_of
from tests.support.tabs import open_tab


def start(cast, name):
    return open_tab(cast.coordinator, "programs").fill_in("Start a program", name=name)


def test_it_opens_with_a_code_and_four_divisions(cast):
    page = start(cast, "Madeup State").send()
    assert page.page.h1.text == "Madeup State"
    assert page.page.select_one("#code").text == Program.objects.get().code
    assert "Grades 4–5 Grades 6–8 Grades 9–12 Adult" in page.text


def test_it_is_listed_for_its_coordinator_alone(cast):
    start(cast, "Madeup State").send()
    assert "Madeup State You coordinate it." in open_tab(cast.coordinator, "programs").text
    assert "Madeup State" not in open_tab(cast.other_coordinator, "programs").text


def test_a_name_that_is_too_long_is_kept_for_fixing(cast):
    page = start(cast, "x" * 101).send()
    assert "at most 100 characters" in page.text
    assert page.value_of("name") == "x" * 101
    assert page.press("Start a program", name="Shorter").page.h1.text == "Shorter"


def test_after_a_refusal_the_other_form_still_works(cast):
    page = start(cast, " ").send()
    assert "You have asked to join" in page.press("Ask to join", code=cast.program.code, school="New High").text


def test_a_teacher_is_not_offered_it_and_cannot_do_it(cast):
    assert "Start a program" not in open_tab(cast.teacher, "programs").text
    assert browser_of(cast.teacher).post(start(cast, "").address, {"name": "Mine"}).status_code == 403
    assert not Program.objects.exists()
