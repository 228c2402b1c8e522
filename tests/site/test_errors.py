from django.test import Client

from tests.support.cast import api_of, browser_of
from tests.support.tabs import open_tab


def test_another_teams_page_is_not_found_and_does_not_say_that_it_exists(cast):
    theirs = open_tab(cast.ada, "summary", cast.foxes)
    nobodys = open_tab(cast.ada, "summary", 999_999)
    assert theirs.response.status_code == 404
    assert theirs.text == nobodys.text


def test_a_refusal_gives_its_reason(cast):
    assert "You cannot do that This page is for teachers." in open_tab(cast.ada, "new_competition").text


def test_an_unknown_address_in_the_api_is_answered_in_json(cast):
    reply = api_of(cast.teacher).get("/api/v1/nothing/")
    assert reply.status_code == 404
    assert reply.json() == {"detail": "Not found. There is no such page, or it belongs to another team or class."}


def test_a_form_without_its_cookie_says_what_to_do(db):
    reply = Client(enforce_csrf_checks=True).post("/sign-in/", {"username": "example", "password": "right horse"})
    assert reply.status_code == 403
    assert "This site needs cookies to be allowed." in reply.text


def test_an_address_with_a_null_character_is_refused(cast):
    reply = browser_of(cast.teacher).get("/programs/?q=%00")
    assert reply.status_code == 400
    assert "a character that is not text" in reply.text


def test_a_name_that_the_site_does_not_go_by_is_explained(db):
    reply = Client().get("/sign-in/", headers={"Host": "elsewhere.example"})
    assert reply.status_code == 400
    assert "SMG_ALLOWED_HOSTS" in reply.text
