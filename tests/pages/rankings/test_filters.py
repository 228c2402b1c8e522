"""A filter holds, and is named, on the rankings page, in its files and on the projector."""

import re
from datetime import date

import pytest

from smg.oversight.programs import placing
from smg.oversight.programs.placing import Place
from tests.support.cast import browser_of
from tests.support.prose import each
from tests.support.statewide import race, rows_in, words_on
from tests.support.tabs import open_tab


def get(statewide, user, page="rankings", **asked):
    return browser_of(user).get(f"/competitions/{statewide.competition.pk}/{page}/", asked)


def teams_on(reply):
    return re.findall(r"Otters|Foxes|Owls", words_on(reply))


@pytest.mark.parametrize(
    ("parameter", "named", "in_file_name", "expected"),
    [
        ("class", "Class: Period 1 (Ms. Example)", "class-period-1", ["Otters", "Foxes"]),
        ("school_id", "School: Example High (North)", "school-example-high-north", ["Otters", "Foxes"]),
        ("school", "School: sample middle", "school-sample-middle", ["Owls"]),
        ("region", "Region: North", "region-north", ["Otters", "Foxes"]),
        ("division", "Division: Grades 4–5", "division-grades-4-5", ["Foxes"]),
        ("day", "Day: Oct 9, 2026", "day-oct-9-2026", ["Foxes", "Owls", "Otters"]),
        ("measure", "Measure: Against the index", "measure-against-the-index", ["Otters", "Owls", "Foxes"]),
        ("q", "Search: sample", "search-sample", ["Owls"]),
    ],
)
def test_each_filter_holds_and_is_named_everywhere(statewide, parameter, named, in_file_name, expected):
    division = race(statewide).program.divisions.first()
    placing.place_teams(statewide.competition, [statewide.foxes.pk], Place(division=division))
    values = {
        "class": statewide.classroom.pk,
        "school_id": statewide.otters.school_id,
        "school": "sample middle",
        "region": statewide.otters.region_id,
        "division": division.pk,
        "day": date(2026, 10, 10),
        "measure": "vs_benchmark",
        "q": "sample",
    }
    asked = {parameter: values[parameter]}
    page = get(statewide, statewide.coordinator, **asked)
    projector = browser_of(statewide.coordinator).get(re.search(r'href="([^"]+/projector/[^"]*)"', page.text)[1])
    for reply in (page, projector):
        assert named in words_on(reply)
        assert teams_on(reply) == expected
    export = get(statewide, statewide.coordinator, export="csv", **asked)
    assert [row["Team"] for row in rows_in(export)] == expected
    for reply in (export, get(statewide, statewide.coordinator, export="contacts", **asked)):
        assert in_file_name in reply["Content-Disposition"]


def test_a_filtered_list_of_teachers_is_named_with_its_file(statewide):
    url = f"/programs/{statewide.program.pk}/teachers/?region={statewide.otters.region_id}"
    browser = browser_of(statewide.coordinator)
    assert "Region: North" in words_on(browser.get(url))
    export = browser.get(f"{url}&export=csv")
    assert "teachers-region-north" in export["Content-Disposition"]
    assert [(row["Teacher"], row["Class"]) for row in rows_in(export)] == [("Ms. Example", "Period 1")]


def show(statewide, query="", **chosen):
    """Sends the filter form, which is not a post."""
    tab = open_tab(statewide.coordinator, "rankings", statewide.competition, query=query)
    form = tab.fill_in("Show", within="details", **chosen)
    return tab.client.get(form.address, form.values)


def test_the_form_as_it_comes_filters_nothing(statewide):
    reply = show(race(statewide))
    assert teams_on(reply) == ["Otters", "Owls", "Foxes"]
    assert "Show all" not in reply.text


def test_the_form_keeps_the_filters_that_are_in_force(statewide):
    query = (
        f"class={race(statewide).classroom.pk}&region={statewide.otters.region_id}&day=2026-10-09&measure=vs_benchmark"
    )
    shown = words_on(show(statewide, query, q="ers"))
    for kept in ("Class: Period 1", "Region: North", "Day: Oct 9, 2026", "Measure: Against the index", "Search: ers"):
        assert kept in shown


@pytest.mark.parametrize("parameter", ["school_id", "school"])
def test_the_form_keeps_a_school_however_it_was_chosen(statewide, parameter):
    school = {"school_id": race(statewide).otters.school_id, "school": "Example High"}[parameter]
    assert teams_on(show(statewide, f"{parameter}={school}")) == ["Otters", "Foxes"]


def test_a_search_hides_teams_but_keeps_their_places(statewide):
    tab = open_tab(statewide.coordinator, "rankings", race(statewide).competition, query="q=foxes")
    assert each(tab, ".place") == ["3"]


def test_a_region_is_ranked_among_itself(statewide):
    tab = open_tab(
        statewide.coordinator, "rankings", race(statewide).competition, query=f"region={statewide.otters.region_id}"
    )
    assert each(tab, ".place") == ["1", "2"]


@pytest.mark.parametrize("query", ["region=999", "school_id=999", "class=999", "class=abc", "day=soon", "measure=luck"])
def test_a_filter_that_cannot_apply_is_left_out_with_a_warning(ranked, query):
    tab = open_tab(ranked.teacher, "rankings", ranked.competition, query=query)
    assert "Part of this link's filter no longer applies" in tab.text
    assert each(tab, ".place") == ["1", "2"]


def test_a_teacher_cannot_choose_another_teachers_class(statewide):
    reply = get(race(statewide), statewide.teacher, **{"class": statewide.outsider.classroom_id})
    assert "Elsewhere" not in reply.text
    assert teams_on(reply) == ["Otters", "Owls", "Foxes"]


def test_the_form_shows_each_readers_own_search(ranked):
    for text in ("fox", "otter"):
        assert open_tab(ranked.ada, "rankings", ranked.competition, query=f"q={text}").value_of("q") == text


def test_the_form_starts_on_the_competitions_own_measure(cast):
    cast.start(ranking="vs_benchmark")
    assert open_tab(cast.ada, "rankings", cast.competition).value_of("measure") == "vs_benchmark"
