"""A competition's log, and a team's own part of it."""

from tests.support.programs import listed
from tests.support.tabs import open_tab


def test_an_empty_log(cast):
    assert listed(open_tab(cast.teacher, "log", cast.competition)) == ["Nothing has been done."]


def test_the_newest_entry_is_first_and_leads_to_its_team(cast):
    open_tab(cast.teacher, "audit", cast.otters).press("Warn", reason="Late")
    open_tab(cast.teacher, "audit", cast.foxes).press("Warn", reason="Loud")
    log = open_tab(cast.teacher, "log", cast.competition)
    assert listed(log)[0].startswith("Foxes : Warned this team Loud Ms. Example")
    assert "Audit of Foxes" in log.follow("Foxes").text


def test_a_team_reads_only_its_own_record(cast):
    open_tab(cast.teacher, "audit", cast.otters).press("Warn", reason="Late")
    assert "Warned this team Late" in open_tab(cast.ada, "record", cast.otters).text
    assert "Nothing has been done." in open_tab(cast.cleo, "record", cast.foxes).text


def test_a_teams_record_keeps_the_entries_that_a_correction_replaced(cast):
    order = cast.go("10-05 10:00").order("buy", 10, "CALM")
    open_tab(cast.teacher, "void", order).press("Preview", reason="A slip").press("Post the correction")
    replaced = open_tab(cast.ada, "record", cast.otters).text.partition("Entries that were replaced")[2]
    assert "Oct 5 Bought 10 shares of CALM" in replaced
