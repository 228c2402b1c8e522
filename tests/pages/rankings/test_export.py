from decimal import Decimal

from tests.support.cast import api_of, browser_of
from tests.support.statewide import race, rows_in
from tests.support.tabs import open_tab


def get(statewide, user, page="rankings", **asked):
    return browser_of(user).get(f"/competitions/{statewide.competition.pk}/{page}/", asked)


def test_exported_figures_are_numbers(statewide):
    rows = rows_in(get(race(statewide), statewide.coordinator, export="csv"))
    assert Decimal(rows[0]["Equity"]) * 100 == statewide.otters.statements.latest("day").equity
    assert Decimal(rows[0]["Return (%)"]) == (Decimal(rows[0]["Equity"]) / 1000 - 100).quantize(Decimal("0.0001"))
    assert [int(row["Places gained in a week"]) for row in rows] == [2, 0, -2]


def test_in_a_program_only_its_coordinators_see_other_classes_names(statewide):
    def classes(user):
        reply = api_of(user).get(f"/api/v1/competitions/{statewide.competition.pk}/rankings/?export=csv")
        return [(row["Class"], row["Teacher"]) for row in rows_in(reply)]

    own = ("Period 1", "Ms. Example")
    assert classes(race(statewide).coordinator) == [own, ("Elsewhere", "other"), own]
    for user in (statewide.teacher, statewide.ada):
        assert classes(user) == [own, ("", ""), own]
        assert "Elsewhere" not in get(statewide, user).text


def test_a_row_has_every_column(ranked):
    first = rows_in(get(ranked, ranked.teacher, export="csv"))[0]
    assert first == {
        "Rank": "1",
        "Team": "Foxes",
        "School": "",
        "Region": "",
        "Division": "",
        "Equity": "101000.00",
        "Return (%)": "1.0000",
        "Against the index (%)": "0.0000",
        "Places gained in a week": "",
        "Class": "Period 1",
        "Teacher": "Ms. Example",
        "Town": "",
        "Team ID": str(ranked.foxes.pk),
        "Class ID": str(ranked.classroom.pk),
    }


def test_a_file_is_as_of_the_last_close_even_while_the_market_is_open(ranked):
    assert rows_in(get(ranked.go("10-06 10:00"), ranked.teacher, export="csv"))[0]["Equity"] == "101000.00"


def test_excel_gets_a_workbook(ranked):
    assert "autumn-rankings.xlsx" in get(ranked, ranked.teacher, export="xlsx")["Content-Disposition"]


def test_a_student_who_asks_for_a_file_gets_the_page(ranked):
    assert get(ranked, ranked.ada, export="csv")["Content-Type"].startswith("text/html")


def test_a_filter_that_no_longer_applies_gives_the_page_with_its_warning_and_no_file(ranked):
    tab = open_tab(ranked.teacher, "rankings", ranked.competition, query="region=999&export=csv")
    assert "Part of this link's filter no longer applies" in tab.text
    assert "export" not in tab.address


def test_a_teacher_is_not_given_other_teachers_contacts(statewide):
    reply = get(race(statewide), statewide.teacher, export="contacts")
    assert "Teacher ID" not in reply.getvalue().decode()
