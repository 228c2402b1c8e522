"""From "Forgotten password", through a mail server, to a signed-in account."""

import pytest

from tests.support.mailing_site import PASSWORD, address_of
from tests.support.plain_browser import PlainBrowser

pytestmark = pytest.mark.database
NEW_PASSWORD = "fresh chalk 43"


def ask_for_a_link(school, who):
    return school.open("/password/forgot/").press("Send me a link", who=who)


def resets_sent_to(school, username):
    return [message for message in school.mail.sent_to(address_of(username)) if "password" in message["Subject"]]


def choose(form, password=NEW_PASSWORD, again=None):
    return form.press("Save it and sign in", new_password1=password, new_password2=again or password)


def test_the_mailed_link_sets_a_password_and_signs_in_here_alone(school):
    elsewhere = school.add_teacher("alder")
    assert "a link is on its way" in ask_for_a_link(school, "ALDER@school.example").text
    assert choose(PlainBrowser().open(school.last_link_to("alder"))).signed_in_as == "Alder"
    assert school.open("/", elsewhere).signed_in_as is None
    assert school.sign_in("alder", PASSWORD).signed_in_as is None
    assert school.sign_in("alder", NEW_PASSWORD).signed_in_as == "Alder"


def test_forms_that_are_sent_twice_mail_once_and_end_signed_in(school):
    school.add_teacher("birch")
    form = school.open("/password/forgot/")
    for _ in range(2):
        form.press("Send me a link", who="birch")
    ask_for_a_link(school, "birch")
    assert len(resets_sent_to(school, "birch")) == 1
    form = PlainBrowser().open(school.last_link_to("birch"))
    assert [choose(form).signed_in_as for _ in range(2)] == ["Birch"] * 2


def test_a_used_link_is_refused_even_from_a_page_that_was_already_open(school):
    school.add_teacher("cedar")
    ask_for_a_link(school, "cedar")
    link = school.last_link_to("cedar")
    left_open = PlainBrowser().open(link)
    choose(PlainBrowser().open(link))
    for refusal in (PlainBrowser().open(link), choose(left_open, "another one 44")):
        assert "This link no longer works" in refusal.text
    assert school.sign_in("cedar", NEW_PASSWORD).signed_in_as == "Cedar"


def test_a_mistake_in_the_form_does_not_use_up_the_link(school):
    school.add_teacher("dogwood")
    ask_for_a_link(school, "dogwood")
    answer = choose(PlainBrowser().open(school.last_link_to("dogwood")), again="something else 45")
    assert "didn’t match" in answer.text
    assert choose(answer).signed_in_as == "Dogwood"


def test_another_link_can_be_had_as_soon_as_the_last_is_used(school):
    school.add_teacher("elm")
    ask_for_a_link(school, "elm")
    choose(PlainBrowser().open(school.last_link_to("elm")))
    ask_for_a_link(school, "elm")
    assert choose(PlainBrowser().open(school.last_link_to("elm")), "another one 44").signed_in_as == "Elm"


def test_mail_that_failed_can_be_asked_for_again_at_once(school):
    school.add_teacher("fir")
    school.mail.is_full = True
    ask_for_a_link(school, "fir")
    school.mail.is_full = False
    ask_for_a_link(school, "fir")
    assert len(resets_sent_to(school, "fir")) == 1


def test_a_closed_or_unknown_account_gets_the_same_answer_and_no_mail(school):
    school.add_teacher("ginkgo")
    school.site.python("from accounts.models import User; User.objects.filter(username='ginkgo').update(is_active=0)")
    sent = len(school.mail.messages)
    for who in ("ginkgo", "nobody"):
        assert "a link is on its way" in ask_for_a_link(school, who).text
    assert len(school.mail.messages) == sent
