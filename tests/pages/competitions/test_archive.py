from smg.trading import clock
from smg.trading.models import Competition, Pace
from tests.support.tabs import open_tab


def settings_page(cast):
    return open_tab(cast.teacher, "settings", cast.competition)


def test_archiving_stops_a_playing_clock(cast):
    clock.play(cast.competition, Pace.HOUR, "America/New_York")
    assert "Autumn is archived." in settings_page(cast).press("Archive it").text
    assert Competition.objects.values_list("archived", "pace").get() == (True, "")


def test_it_can_be_brought_back(cast):
    settings_page(cast).press("Archive it")
    assert "Autumn is back on your list." in settings_page(cast).press("Bring it back").text
    assert not Competition.objects.get().archived


def test_archiving_from_two_tabs_does_not_bring_it_back(cast):
    for tab in [settings_page(cast), settings_page(cast)]:
        tab.press("Archive it")
    assert Competition.objects.get().archived
