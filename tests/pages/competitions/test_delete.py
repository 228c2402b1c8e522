from django.utils import timezone

from smg.trading.models import Competition
from tests.support.prose import each
from tests.support.tabs import open_tab


def question(cast):
    return open_tab(cast.teacher, "delete_competition", cast.competition)


def test_it_counts_what_would_go(cast):
    cast.order("buy", 10, "CALM")
    teams, orders, journals = each(question(cast), "li")
    assert teams.startswith("2 teams, with their portfolios")
    assert (orders, journals) == ("1 order", "0 journal entries")


def test_typing_its_name_in_any_case_deletes_it(cast):
    assert "Autumn is deleted." in question(cast).press("Delete it for good", name=" autumn ").text
    assert not Competition.objects.exists()


def test_another_name_deletes_nothing(cast):
    refused = question(cast).press("Delete it for good", name="Autum")
    assert "Nothing was deleted. Type the competition's name exactly." in refused.text
    assert Competition.objects.exists()


def test_an_order_since_the_count_shows_the_new_count_first(cast):
    stale = question(cast)
    cast.order("buy", 10, "CALM")
    asked_again = stale.press("Delete it for good", name="Autumn")
    assert "1 order" in each(asked_again, "li")
    assert Competition.objects.exists()
    asked_again.press("Delete it for good", name="Autumn")
    assert not Competition.objects.exists()


def test_a_published_competition_says_why_it_stays(cast):
    Competition.objects.update(published_at=timezone.now())
    tab = question(cast)
    assert "Its results are published, so it stays." in tab.text
    assert not tab.page.main.select("button")
