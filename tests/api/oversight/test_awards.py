"""Reading and publishing the award lists."""

import pytest

from tests.support.cast import api_of
from tests.support.programs import END, competition_url
from tests.support.statewide import rows_in


@pytest.fixture
def ended(statewide):
    """Only Otters traded. They are in the Adult division."""
    statewide.competition.teams.update(division=statewide.program.divisions.get(name="Adult"))
    statewide.go("10-05 10:00").order("buy", 100, "RISE")
    return statewide.go(END)


def awards(statewide, user, **asked):
    return api_of(user).get(competition_url(statewide, "awards/"), asked)


def publish(statewide, **sent):
    return api_of(statewide.coordinator).post(competition_url(statewide, "publish/"), sent)


def test_titles_are_in_words_before_and_after_publishing(ended):
    before = awards(ended, ended.coordinator).json()["results"]
    assert [award["title"] for award in before] == [
        "Overall",
        "Division: Adult",
        "Region: North",
        "One per school",
        "Return for the risk taken (Sharpe ratio)",
    ]
    assert publish(ended, reason="Audited").status_code == 204
    assert awards(ended, ended.outsider).json()["results"] == before


def test_others_get_an_empty_list_until_it_is_published(ended):
    assert [awards(ended, user).json()["count"] for user in (ended.teacher, ended.ada)] == [0, 0]


def test_only_the_coordinator_gets_the_file_with_contacts(ended):
    publish(ended, reason="Audited")
    assert rows_in(awards(ended, ended.coordinator, export="csv"))[0]["Teacher"] == "Ms. Example"
    assert awards(ended, ended.teacher, export="csv")["Content-Type"] == "application/json"


def test_publishing_needs_a_reason_and_happens_once(ended):
    replies = [publish(ended), publish(ended, reason="Audited"), publish(ended, reason="Again")]
    assert [reply.status_code for reply in replies] == [400, 204, 409]


def test_nothing_is_published_before_the_end(statewide):
    reply = publish(statewide, reason="Early")
    assert reply.json() == {"detail": "Results can be published once the competition has ended."}
