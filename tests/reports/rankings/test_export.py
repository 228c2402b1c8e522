from io import BytesIO

import openpyxl

from smg.reports.rankings import export
from smg.trading import interventions
from tests.support.cast import api_of, browser_of
from tests.support.statewide import race


def test_an_exported_team_name_is_never_a_formula(statewide):
    interventions.act_on_team(race(statewide).otters, statewide.coordinator, "rename", "Testing", "=1+1")
    url = f"/competitions/{statewide.competition.pk}/rankings/?export="
    browser = browser_of(statewide.coordinator)
    cell = openpyxl.load_workbook(BytesIO(browser.get(url + "xlsx").getvalue())).active["B2"]
    assert (cell.data_type, cell.value.lstrip("'")) == ("s", "=1+1")
    assert "1,'=1+1,Example High,North" in browser.get(url + "csv").getvalue().decode()


def test_only_those_who_run_a_competition_export_a_very_long_ranking(statewide, monkeypatch):
    monkeypatch.setattr(export, "MOST_EXPORTED", 2)
    path = f"/competitions/{race(statewide).competition.pk}/rankings/?export=csv"
    assert len(browser_of(statewide.coordinator).get(path).text.splitlines()) == 4
    assert "at most 2 teams" in browser_of(statewide.teacher).get(path, follow=True).text
    assert api_of(statewide.ada).get(f"/api/v1{path}").status_code == 400
    assert len(browser_of(statewide.teacher).get(f"{path}&school=Example High").text.splitlines()) == 3
