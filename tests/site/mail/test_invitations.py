"""From the operator's form, through a mail server, to a signed-in account."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.mailing_site import PASSWORD, SENDER, account, address_of, link_in
from tests.support.plain_browser import PlainBrowser
from tests.support.smtp import UNKNOWN_DOMAIN

pytestmark = pytest.mark.database


def test_the_mailed_link_makes_an_account_and_signs_it_in(school):
    answer = school.people_page().press("Invite a teacher", email=address_of("alder"))
    assert "It has been mailed to alder@school.example" in answer.text
    [message] = school.mail.sent_to(address_of("alder"))
    assert message["From"] == SENDER
    assert "Zoë Example invites you" in message.get_content()
    assert link_in(message) == answer.html.select_one("#link")["value"]

    home = PlainBrowser().open(link_in(message)).press("Create my account", **account("alder"))
    assert home.signed_in_as == "Alder"
    assert school.sign_in("alder", PASSWORD).signed_in_as == "Alder"


def test_a_form_that_is_sent_again_mails_once(school):
    form = school.people_page()

    def invite(_):
        return form.press("Invite a teacher", email=address_of("birch"))

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(invite, range(2)))
    answers.append(invite("later"))
    answers.append(school.operator.open(answers[0].url))
    [message] = school.mail.sent_to(address_of("birch"))
    assert {answer.html.select_one("#link")["value"] for answer in answers} == {link_in(message)}


def test_a_used_link_is_refused_even_from_a_page_that_was_already_open(school):
    link = school.invite("cedar")
    left_open = PlainBrowser().open(link)
    PlainBrowser().open(link).press("Create my account", **account("cedar"))
    for refusal in (PlainBrowser().open(link), left_open.press("Create my account", **account("intruder"))):
        assert refusal.status == 404
        assert "This link no longer works" in refusal.text
    assert school.sign_in("intruder", PASSWORD).signed_in_as is None


def test_signing_up_twice_over_ends_signed_in(school):
    form = PlainBrowser().open(school.invite("dogwood"))
    assert [form.press("Create my account", **account("dogwood")).signed_in_as for _ in range(2)] == ["Dogwood"] * 2


def test_a_mistake_in_the_form_does_not_use_up_the_link(school):
    form = PlainBrowser().open(school.invite("elm"))
    answer = form.press("Create my account", **account("elm") | {"username": "operator"})
    assert "That username is taken" in answer.text
    assert answer.press("Create my account", **account("elm")).signed_in_as == "Elm"


def test_a_teacher_with_an_account_accepts_with_it(school):
    browser = school.add_teacher("fir")
    browser.open(school.invite("fir", "coordinator")).press("Accept, as Fir")
    assert "fir@school.example Coordinator" in school.people_page().text


def test_two_people_who_accept_at_once_get_one_place_and_one_refusal(school):
    browsers = [school.add_teacher(username) for username in ("ginkgo", "hazel")]
    for _ in range(5):
        link = school.invite("ginkgo")
        forms = [browser.open(link) for browser in browsers]
        with ThreadPoolExecutor() as pool:
            answers = pool.map(lambda form: form.press("Accept"), forms)
        assert sorted(answer.status for answer in answers) == [200, 404]


@pytest.mark.parametrize("address", [f"ivy@{UNKNOWN_DOMAIN}", "ivy@school"])
def test_the_inviter_is_told_when_no_mail_went(school, address):
    answer = school.people_page().press("Invite a teacher", email=address)
    assert f"It could not be mailed to {address}" in answer.text
    assert "Create your account" in PlainBrowser().open(answer.html.select_one("#link")["value"]).text
