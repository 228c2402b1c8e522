"""A browser comes to an action's address after signing in again. It must land on a page, with nothing done."""

from tests.support.cast import browser_of
from tests.support.routes import ROUTES
from tests.support.stored_text import everything_stored
from tests.support.subjects import subjects_of, url_of
from tests.support.tabs import open_tab

# Scripts call the first. The rest are not reached by signing in, or must say that their cards are no longer kept.
ONLY_POSTED = {"save_draft", "sign_out", "stop_viewing", "cards", "replace_cards", "replace_card"}


def test_opening_any_action_leads_to_a_page_and_changes_nothing(cast):
    subjects = subjects_of(cast)
    browser = browser_of(cast.teacher)
    before = everything_stored(leaving_out=["django_session"])
    replies = {}
    for row in ROUTES:
        if row.startswith("POST") and "api:" not in row:
            replies[row.split()[1]] = browser.get(url_of(row, subjects))
    assert {name for name, reply in replies.items() if reply.status_code == 405} == ONLY_POSTED
    assert everything_stored(leaving_out=["django_session"]) == before


def test_the_page_gets_as_many_of_the_actions_arguments_as_it_takes(cast):
    competition = f"/competitions/{cast.competition.pk}/"
    assert open_tab(cast.ada, "watch", cast.competition, "CALM").path == f"{competition}market/CALM/"
    assert open_tab(cast.teacher, "add_class", cast.competition, cast.classroom).path == f"{competition}settings/"
    assert open_tab(cast.teacher, "delete_market", cast.market).path == "/markets/"
