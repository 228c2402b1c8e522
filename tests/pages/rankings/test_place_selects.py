"""The ranking filter's lists of regions and divisions, which are read and drawn once, and then remembered."""

from smg.oversight.programs import labels, places
from tests.support.programs import region
from tests.support.tabs import open_tab


def rankings(statewide, query=""):
    return open_tab(statewide.coordinator, "rankings", statewide.competition, query=query)


def regions(statewide):
    return [option.text for option in rankings(statewide).page.select("select[name=region] option")]


def test_they_follow_each_change_to_the_regions(statewide):
    assert regions(statewide) == ["Any region", "North", "South"]
    labels.add(statewide.program, regions=["East <1>"])
    assert regions(statewide) == ["Any region", "North", "South", "East <1>"]
    places.change(region(statewide, "North"), name="Upstate")
    places.remove(region(statewide, "East <1>"))
    assert regions(statewide) == ["Any region", "Upstate", "South"]


def test_one_readers_choice_is_not_shown_to_the_next(statewide):
    south = str(region(statewide, "South").pk)
    chosen = [rankings(statewide, query).value_of("region") for query in (f"region={south}", "", "region=999999")]
    assert chosen == [south, "", ""]
