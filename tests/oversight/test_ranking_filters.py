"""A filter holds, and is named, on the rankings page, in its files and on the projector."""

import re
from datetime import date, timedelta
from decimal import Decimal
from random import Random

import pytest

from accounts.models import Classroom, User
from smg.market.replay.disguise import disguise
from smg.market.store import save_market
from smg.oversight import placing
from smg.trading import clock
from smg.trading.competitions import create_competition
from smg.trading.models import Competition, Team
from tests.support.cast import api_of, browser_of
from tests.support.markets import market_data
from tests.support.paper import rules_with
from tests.support.season import race, rows_in, words_on


def get(season, user, page="rankings", **asked):
    return browser_of(user).get(f"/competitions/{season.competition.pk}/{page}/", asked)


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
def test_each_filter_holds_and_is_named_everywhere(season, parameter, named, in_file_name, expected):
    division = race(season).program.divisions.first()
    placing.place_teams(season.competition, [season.foxes.pk], {"division": division})
    values = {
        "class": season.classroom.pk,
        "school_id": season.otters.school_id,
        "school": "sample middle",
        "region": season.otters.region_id,
        "division": division.pk,
        "day": date(2026, 10, 10),
        "measure": "vs_benchmark",
        "q": "sample",
    }
    asked = {parameter: values[parameter]}
    page = get(season, season.coordinator, **asked)
    projector = browser_of(season.coordinator).get(re.search(r'href="([^"]+/projector/[^"]*)"', page.text)[1])
    for reply in (page, projector):
        assert named in words_on(reply)
        assert teams_on(reply) == expected
    export = get(season, season.coordinator, export="csv", **asked)
    assert [row["Team"] for row in rows_in(export)] == expected
    for reply in (export, get(season, season.coordinator, export="contacts", **asked)):
        assert in_file_name in reply["Content-Disposition"]


def test_a_filtered_list_of_teachers_is_named_with_its_file(season):
    url = f"/programs/{season.program.pk}/teachers/?region={season.otters.region_id}"
    browser = browser_of(season.coordinator)
    assert "Region: North" in words_on(browser.get(url))
    export = browser.get(f"{url}&export=csv")
    assert "teachers-region-north" in export["Content-Disposition"]
    assert [(row["Teacher"], row["Class"]) for row in rows_in(export)] == [("Ms. Example", "Period 1")]


def test_exported_figures_are_numbers(season):
    rows = rows_in(get(race(season), season.coordinator, export="csv"))
    assert Decimal(rows[0]["Equity"]) * 100 == season.otters.statements.latest("day").equity
    assert Decimal(rows[0]["Return (%)"]) == (Decimal(rows[0]["Equity"]) / 1000 - 100).quantize(Decimal("0.0001"))
    assert [int(row["Places gained in a week"]) for row in rows] == [2, 0, -2]


def test_in_a_program_only_its_coordinators_see_other_classes_names(season):
    def classes(user):
        reply = api_of(user).get(f"/api/v1/competitions/{season.competition.pk}/rankings/?export=csv")
        return [(row["Class"], row["Teacher"]) for row in rows_in(reply)]

    own = ("Period 1", "Ms. Example")
    assert classes(race(season).coordinator) == [own, ("Elsewhere", "other"), own]
    for user in (season.teacher, season.ada):
        assert classes(user) == [own, ("", ""), own]
        assert "Elsewhere" not in get(season, user).text


def test_teams_that_look_alike_are_numbered(season):
    race(season)
    Team.objects.update(name="Bulls")
    Competition.objects.update(public=True)
    classmates = {str(season.otters.pk), str(season.foxes.pk)}
    for page in ("rankings", "projector", "teams", "awards"):
        assert set(re.findall(r"Bulls #(\d+)", words_on(get(season, season.coordinator, page)))) == classmates
    public = words_on(browser_of(None).get(f"/leaderboard/{season.competition.pk}/"))
    assert len(set(re.findall(r"Bulls #(\d+)", public))) == 3


def test_namesake_schools_are_shown_with_their_regions(season):
    race(season).admit(season.other_teacher, "Example High", "South")
    Team.objects.filter(name="Owls").update(name="Otters")
    for page in ("rankings", "projector", "awards"):
        shown = words_on(get(season, season.coordinator, page))
        assert "Otters Example High (North)" in shown
        assert "Otters Example High (South)" in shown


def test_classes_and_teachers_of_one_name_are_told_apart(season):
    race(season)
    season.admit(season.other_teacher, "Example High", "North")
    Classroom.objects.update(name="Period 1")
    page = words_on(get(season, season.coordinator))
    assert ("Period 1 (Ms. Example)" in page, "Period 1 (other)" in page) == (True, True)
    User.objects.filter(pk=season.other_teacher.pk).update(first="Ms. Example")
    assert f"Period 1 (Ms. Example) #{season.classroom.pk}" in words_on(get(season, season.coordinator))
    assert f"Ms. Example #{season.teacher.pk}" in words_on(get(season, season.coordinator, "teams"))
    contacts = rows_in(get(season, season.coordinator, export="contacts"))
    assert len({row["Teacher ID"] for row in contacts}) == 2


def test_a_disguises_key_waits_for_an_archived_competition_that_is_unfinished(cast):
    market = save_market("Masked", "replay", cast.teacher, *disguise(market_data(), Random(1)))
    term = market.first_day + timedelta(weeks=1), market.first_day + timedelta(weeks=2)
    unfinished = create_competition(cast.teacher, "Paused", market, *term, rules_with())
    Competition.objects.filter(pk=unfinished.pk).update(archived=True)
    cast.competition = create_competition(cast.teacher, "Played", market, *term, rules_with(), [cast.classroom])
    clock.advance(cast.competition, cast.competition.ends_at)
    assert get(cast, cast.ada).context["key"] is None
    Competition.objects.filter(pk=unfinished.pk).update(now=unfinished.ends_at, target=unfinished.ends_at)
    assert get(cast, cast.ada).context["key"]
