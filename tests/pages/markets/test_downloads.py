from smg.market.models import Build
from tests.support.reading import rows
from tests.support.uploads import FLAT, downloads, preview_of


def test_each_file_is_listed_in_the_preview(cast):
    tab = preview_of(cast, {"EXMP.csv": FLAT})
    assert "Check the prices for Mine" in tab.text
    assert rows(tab.page.table) == [
        "Benchmark index.csv Oct 2, 2026 to Oct 6, 2026 Not counted",
        "EXMP.csv Oct 2, 2026 to Oct 6, 2026 No dividends Keep EXMP",
    ]


def test_a_file_that_cannot_be_read_is_named_and_nothing_is_kept(cast):
    tab = preview_of(cast, {"EXMP.csv": FLAT, "ODD.csv": "nonsense"})
    assert "Nothing was saved. ODD.csv: Line 1: The header row needs a Date and a Close column." in tab.text
    assert tab.value_of("name") == "Mine"
    assert not Build.objects.exists()


def test_a_fault_in_the_benchmark_names_its_file(cast):
    tab = preview_of(cast, {"EXMP.csv": FLAT}, index="Date,Close\n2026-10-02,1000\n")
    assert "index.csv: It has prices for fewer than two trading days." in tab.text


def test_a_file_from_other_years_than_the_benchmark_is_refused(cast):
    tab = preview_of(cast, {"OLD.csv": FLAT.replace("2026-10", "2020-10")})
    assert "OLD.csv: OLD shares no dates with the benchmark's, 2026-10-02 to 2026-10-06." in tab.text


def test_at_least_one_price_file_is_required(cast):
    assert "This field is required." in preview_of(cast, {}).text
    assert not Build.objects.exists()


def test_the_files_can_be_sent_again_from_the_refusal(cast):
    refused = preview_of(cast, {"ODD.csv": "nonsense"})
    assert "Check the prices for Mine" in refused.press("Upload", **downloads({"EXMP.csv": FLAT})).text


def test_the_preview_leads_back_for_other_files(cast):
    assert preview_of(cast, {"EXMP.csv": FLAT}).follow("Start again").path == "/markets/downloads/"
